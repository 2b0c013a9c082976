//! An event as its players see it: finding it, entering it, playing its attempts and watching its standings.

mod bracket;
mod entering;
mod feed;
mod finding;
mod game;
mod knock_out;
mod local_time;
mod modules;
mod projector;
mod screens;
mod session;
mod standings;
mod watch;

pub use self::{
    finding::CodeForm, game::EventPage, knock_out::KnockOutPage, local_time::LocalTime, projector::Projector,
    standings::StandingsPage,
};
