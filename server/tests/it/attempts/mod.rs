//! Events that are played in attempts.

mod accounts;
mod commands;
mod served;

use crate::support::{Browser, Server};

fn entrant(server: &Server, event: &str, name: &str) -> Browser {
    let player = server.player(name);
    player.enter(event, None).ok();
    player
}

/// Each place as its rank and name.
fn places(browser: &Browser, event: &str) -> Vec<String> {
    browser.event(event).places.iter().map(|place| format!("{} {}", place.rank, place.name)).collect()
}
