//! An event as its players see it: finding it, entering it and playing its attempts.

mod entering;
mod finding;
mod game;
mod knock_out;
mod local_time;
mod modules;
mod screens;
mod session;
mod watch;

pub use self::{finding::CodeForm, game::EventPage, knock_out::KnockOutPage, local_time::LocalTime};
use crate::{env::env, model::route::Route};

fn link(route: &Route) -> String {
    env().home.clone() + &route.path()
}
