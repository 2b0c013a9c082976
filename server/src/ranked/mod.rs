//! Ranked games: the ticket that permits one, the referee that checks it, and the boards it stands on.

mod board;
mod listing;
mod referee;
mod refusal;
mod tickets;

pub use self::{
    board::{Board, is_hidden},
    listing::{listing, top_rows},
    referee::Referee,
    refusal::Refusal,
    tickets::{Permit, Stub, Tickets},
};
