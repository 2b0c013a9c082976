//! Line icons, drawn in a box of 24 by 24.

use leptos::prelude::*;

pub fn icon(path: &'static str) -> impl IntoView {
    view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=path></path></svg> }
}

/// The icon of a control that moves the brick.
pub fn action_icon(control: &str) -> impl IntoView + use<> {
    let path = match control {
        "left" => "M19 12H5l6-6M5 12l6 6",
        "right" => "M5 12h14l-6-6M19 12l-6 6",
        "soft_drop" => "M12 5v14l-6-6M12 19l6-6",
        "hard_drop" => "M12 3v13l-6-6M12 16l6-6M5 21h14",
        "clockwise" => "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5",
        "anticlockwise" => "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5",
        "half_turn" => "M5 11a7 7 0 0 1 13-3M18 4v4h-4M19 13a7 7 0 0 1-13 3M6 20v-4h4",
        _ => "M4 13v6h16v-6M12 4v10l-4-4M12 14l4-4",
    };
    icon(path)
}
