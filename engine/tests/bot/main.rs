//! The bot: what its search finds, and how its levels play.

mod pilot;
mod search;
mod table;
