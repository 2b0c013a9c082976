//! Games on their way to a leaderboard: tickets, what the browser keeps, and what it still has to send.

pub mod games;
pub mod history;
pub mod naming;
pub mod outbox;
pub mod tickets;
