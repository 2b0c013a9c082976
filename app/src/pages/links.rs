//! What pages call each other, and how they link.

use brickfall_engine::Mode;

use crate::{
    env::{env, t},
    model::route::Route,
};

/// The relative link from the page being rendered to `route`, in the same language.
pub(super) fn link(route: &Route) -> String {
    env().home.clone() + &route.path()
}

pub(super) fn mode_title(mode: Mode) -> String {
    t(&format!("mode.{}.title", mode.name()))
}
