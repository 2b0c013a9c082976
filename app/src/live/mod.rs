//! The screens of live play.

pub mod emotes;
pub mod hub;
pub mod lobby;
mod naming;
pub mod quick;
pub mod room;

use leptos::{html, prelude::*};

use crate::{browser::reactive::effect, env::link, model::route::Route};

fn go_to(route: &Route) {
    _ = window().location().assign(&link(route));
}

/// Keeps a modal dialog open for as long as `is_open` holds.
fn follow(dialog: NodeRef<html::Dialog>, is_open: Memo<bool>) {
    effect(move || match (dialog.get(), is_open.get()) {
        (Some(dialog), true) => _ = dialog.show_modal(),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
}
