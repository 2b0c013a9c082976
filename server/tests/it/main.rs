//! The server's tests, against the real binary, SQLite files and a real PostgreSQL.

#[macro_use]
mod support;

mod attempts;
mod bots;
mod commands;
mod console;
mod durability;
mod guards;
mod live;
mod named_modes;
mod operation;
mod pages;
mod players;
#[cfg(unix)]
mod postgres_urls;
mod ratings;
mod refusals;
mod scores;
mod site;
#[cfg(unix)]
mod sqlite_files;
mod standings;
mod storage;
