//! The screens of live play.

pub mod emotes;
pub mod hub;
pub mod lobby;
mod naming;
pub mod quick;
pub mod room;

use leptos::prelude::window;

use crate::{env::env, model::route::Route};

fn link(route: &Route) -> String {
    env().home.clone() + &route.path()
}

fn go_to(route: &Route) {
    _ = window().location().assign(&link(route));
}
