//! What loads on demand.

use brickfall_engine::Mode;
use leptos::prelude::*;

use crate::{model::variant::Variant, settings, viewer};

#[island]
pub fn SettingsDialog() -> impl IntoView {
    view! { <settings::Dialog /> }
}

/// `modes` are the ids of those that the site has play pages for.
#[island]
pub fn ReplayViewer(file: Option<String>, player: Option<String>, modes: Vec<String>) -> impl IntoView {
    view! { <viewer::Viewer file player modes=modes.iter().filter_map(|id| Variant::from_id(id)).collect() /> }
}

#[island]
pub fn RaceRival(mode: String) -> impl IntoView {
    view! { <viewer::RaceModule mode=Variant::from_id(&mode).unwrap_or(Mode::Sprint.into()) /> }
}

#[island]
pub fn ZenToEditor() -> impl IntoView {
    view! { <viewer::WayToEditor /> }
}
