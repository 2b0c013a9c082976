//! A still picture of bricks, which themes draw as they do a wall.

use leptos::prelude::*;

/// `picture` is rows of bricks' letters, top row first, with a dot for an empty cell.
pub fn sample(picture: &str) -> AnyView {
    let cell = |letter: char| view! { <td class=(letter != '.').then(|| letter.to_string())></td> };
    let row = |row: &str| view! { <tr>{row.chars().map(cell).collect_view()}</tr> };
    let rows = picture.split_whitespace().map(row).collect_view();
    view! { <table class="sample" aria-hidden="true"><tbody>{rows}</tbody></table> }.into_any()
}
