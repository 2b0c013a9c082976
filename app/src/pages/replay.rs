//! The replay viewer.

use leptos::prelude::*;

use super::Layout;
use crate::{
    env::{fill, t},
    islands::extras::ReplayViewer,
};

#[derive(Default)]
pub struct Replay {
    /// The path of the `.brickfall` file below the site's root. Without one, the viewer opens a
    /// file of the visitor's or the link's fragment.
    pub file: Option<String>,
    /// Who played it.
    pub player: Option<String>,
}

pub(super) fn title(replay: &Replay) -> String {
    replay.player.as_ref().map_or_else(|| t("page.replay"), |name| fill("viewer.by", &[("name", name)]))
}

pub(super) fn main(layout: &Layout, replay: &Replay) -> AnyView {
    let modes = layout.modes.iter().map(|mode| mode.name().to_owned()).collect();
    view! {
        <main id="main" class="viewer-page" data-entry="extras">
            <h1 class="visually-hidden">{title(replay)}</h1>
            <noscript>{t("viewer.needs_script")}</noscript>
            <ReplayViewer file=replay.file.clone() player=replay.player.clone() modes />
        </main>
    }
    .into_any()
}
