//! A piece of text that changes, and takes no room while it is empty.

use leptos::prelude::*;

#[component]
pub fn Paragraph(class: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class=class hidden=move || text.read().is_empty()>{move || text.get()}</p> }
}
