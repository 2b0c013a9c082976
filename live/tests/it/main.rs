//! Rooms and their pages, joined by simulated lines.

mod bouts;
mod cheats;
mod garbage;
mod quick;
mod reports;
mod rooms;
mod simulation;
mod table;
mod wire;
