//! What pages call each other, and how they link.

use crate::{
    env::env,
    model::{route::Route, variant::Variant},
};

/// The relative link from the page being rendered to `route`, in the same language.
pub(super) fn link(route: &Route) -> String {
    env().home.clone() + &route.path()
}

pub(super) fn mode_title(mode: Variant) -> String {
    // A stored game may be of a named mode that the site no longer has.
    env().text.find(&format!("mode.{}.title", mode.name())).unwrap_or(mode.name()).to_owned()
}
