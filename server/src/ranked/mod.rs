//! Ranked games: the ticket that permits one, the referee that checks it, and the boards it stands on.

mod game;
mod leaderboard;
mod referee;
mod refusal;
mod skill;
mod tickets;

pub use self::{
    game::Game,
    leaderboard::{Leaderboard, hidden_until, is_hidden},
    referee::{NotVerified, Referee},
    refusal::Refusal,
    skill::Skill,
    tickets::{AttemptId, Stub, Tickets},
};
