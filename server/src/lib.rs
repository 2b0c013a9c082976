//! The `brickfall` program: server, leaderboard and static-site generator.
//!
//! Imports run one way: `commands` → `routes` → `pages`, `api` → `state` → `cache`, `walls`, `live` → `http` →
//! `store` → `events`, `ranked`, `players`. `export`, `site` and `tbp` know nothing of HTTP.
//!
//! The library is internal. The command line and the HTTP API are what stay stable.

mod api;
mod assets;
mod cache;
mod clock;
mod commands;
mod digest;
mod events;
mod export;
mod housekeeping;
mod http;
mod live;
mod pages;
mod players;
mod random;
mod ranked;
mod routes;
mod site;
mod state;
mod store;
mod tbp;
mod walls;

pub use commands::Cli;

/// For the tests and the benchmarks, which make up times, games and tickets.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        clock::{DAY, HOUR, MINUTE, Millis, date_at, now},
        events::{CheckedPlan, Denial, Plan, PlanError},
        players::{DeviceKey, DeviceSecret, HostLink, RecoveryCode},
        random::{BASE32, id},
        ranked::{AttemptId, Game, Leaderboard, Stub, Tickets},
        site::Source,
        store::{
            Access, Act, Entrant, Error, LocalPlayer, NewGame, Recorded, Slice, Started, Store, StoredAttempt,
            StoredEvent,
        },
    };
}
