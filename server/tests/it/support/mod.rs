//! Real servers, databases and games for the tests and the benchmarks.

mod browser;
mod database;
mod event;
mod fill;
pub mod games;
mod postgres;
mod redis;
mod server;
mod socket;
mod user;

use std::{
    thread,
    time::{Duration, Instant},
};

pub use self::{
    browser::{Answer, Browser},
    database::{Db, block_on},
    event::{create_event, ticket_of},
    fill::fill_board,
    postgres::{Postgres, free_port, program},
    redis::Redis,
    server::{Process, Server, brickfall, fails, succeeds},
    socket::{Socket, frame_of, message_of, reason_in},
    user::{give_away, leave_root},
};

/// Turns each function of a [`Db`] into two tests: one on SQLite and one on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::support::Db::sqlite()); })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::support::Db::postgres()); })+
        }
    };
}

/// Waits for something that happens by itself. The limit is only there to end a failed test.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < Duration::from_secs(60), "still waiting until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}
