//! What loads on demand.

use brickfall_engine::Mode;
use leptos::prelude::*;

use crate::{browser::dom, settings, viewer};

/// Wakes the settings dialog around it, and shows the small wall for trying out handling.
#[island]
pub fn SettingsPreview() -> impl IntoView {
    dom::after_hydration(settings::attach);
    dom::after_hydration(crate::scores::account::attach);
    view! { <settings::Preview /> }
}

/// `modes` are those that the site has play pages for.
#[island]
pub fn ReplayViewer(file: Option<String>, player: Option<String>, modes: Vec<String>) -> impl IntoView {
    view! { <viewer::Viewer file player modes=modes.iter().filter_map(|name| Mode::named(name)).collect() /> }
}

#[island]
pub fn RaceRival(mode: String) -> impl IntoView {
    view! { <viewer::RivalWall mode=Mode::named(&mode).unwrap_or(Mode::Sprint) /> }
}

#[island]
pub fn BoardExchange() -> impl IntoView {
    view! { <viewer::Boards /> }
}
