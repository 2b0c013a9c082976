//! Scores and names, where the browser has a part in sending or showing them.

mod best;
mod courier;
mod list;
mod name_form;
mod sync;
mod upkeep;

pub use self::{
    best::MyBest,
    courier::{Courier, name_chosen, send_all},
    list::{Listing, ScoreList},
    name_form::NameForm,
    sync::sync_games,
    upkeep::Upkeep,
};
