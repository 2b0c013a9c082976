//! What pages call a mode.

use crate::{env::env, model::variant::Variant};

pub(super) fn mode_title(mode: Variant) -> String {
    // A stored game may be of a named mode that the site no longer has.
    env().text.find(&format!("mode.{}.title", mode.name())).unwrap_or(mode.name()).to_owned()
}
