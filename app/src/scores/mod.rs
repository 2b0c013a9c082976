//! Scores and names, where the browser has a part in sending or showing them.

mod courier;
mod list;
mod name_form;
mod sync;

pub use self::{
    courier::Courier,
    list::{Listing, ScoreList},
    name_form::NameForm,
    sync::sync_games,
};
