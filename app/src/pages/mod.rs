//! The pages, rendered on the server only. `serve` and `export` both fill in a plain [`Page`] and
//! hand it to [`render`], which awaits nothing.

mod article;
mod cards;
mod chart;
pub mod console;
mod daily_run;
mod document;
mod editor;
mod embed;
mod env_json;
mod events;
mod head;
mod header;
mod hosts_only;
mod html;
pub mod ladder;
mod language;
mod layout;
mod learn;
pub mod matches;
mod modes;
mod newcomer;
mod news;
mod not_found;
mod options;
mod page;
mod pictures;
mod play;
pub mod player;
mod practice;
mod prose;
mod quick;
pub mod replay;
mod results;
mod room;
mod rooms;
mod score_lists;
pub mod scores;
pub mod standings;
mod totals;
mod unavailable;
mod versus;

pub use self::{
    document::render,
    language::Language,
    layout::{Edition, Inline, Layout, Module, REVISION_PATH},
    not_found::render_not_found,
    page::{Body, Page, TOP_ROWS},
    prose::*,
};
