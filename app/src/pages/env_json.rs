//! The [`Env`] that a page carries for its islands, with only the text that they read.

use super::{Body, Page, editor, learn, practice, room, standings};
use crate::{env::env, model::env::Env};

/// The tables of the catalogue that the wasm reads on any page.
const UPKEEP_TABLES: [&str; 2] = ["problem", "trouble"];
/// The tables that it reads beside those wherever there are games or scores.
const BROWSER_TABLES: [&str; 3] = ["game", "mode", "scores"];
/// The tables that it reads beside those in a game.
const GAME_TABLES: [&str; 5] = ["control", "key", "touch", "lesson", "figures"];
/// The tables that it reads beside those in the settings dialog.
const DIALOG_TABLES: [&str; 6] = ["page", "control", "key", "settings", "notice", "account"];
/// The tables that it reads beside those in the replay viewer.
const VIEWER_TABLES: [&str; 4] = ["viewer", "coach", "boards", "figures"];
/// The tables that it reads beside those on each page of live play.
const LIVE_TABLES: [&str; 3] = ["versus", "guest", "closed"];

pub(super) fn env_json(page: &Page) -> String {
    let own = match page.body {
        Body::Article(_) if page.has_puzzle() => [&learn::STAGE_TABLES[..], &["posed"]].concat(),
        Body::Article(_) if page.leaders.is_empty() => return env_with(&UPKEEP_TABLES),
        Body::Replay(_) => VIEWER_TABLES.to_vec(),
        Body::Play(mode) => [&GAME_TABLES, practice::tables(mode)].concat(),
        Body::Versus => [&GAME_TABLES[..], &["versus"]].concat(),
        Body::Lessons => [&learn::STAGE_TABLES[..], &["course"]].concat(),
        Body::Puzzles => [&learn::STAGE_TABLES[..], &["puzzles", "puzzle_link"]].concat(),
        Body::Editor => [&learn::STAGE_TABLES[..], &editor::TABLES].concat(),
        Body::Rooms => [&LIVE_TABLES[..], &["hub"]].concat(),
        Body::Room(_) => [&GAME_TABLES[..], &LIVE_TABLES, &room::TABLES].concat(),
        Body::Quick => [&GAME_TABLES[..], &LIVE_TABLES, &["quick"]].concat(),
        Body::Events(_) => vec!["event"],
        Body::Standings(_) | Body::Projector(_) => standings::TABLES.to_vec(),
        Body::Event(_) => [&GAME_TABLES[..], &["event", "bracket"]].concat(),
        Body::Embed => GAME_TABLES.to_vec(),
        _ => Vec::new(),
    };
    let dialog: &[_] = if page.has_dialog() { &DIALOG_TABLES } else { &[] };
    env_with(&[&UPKEEP_TABLES, &BROWSER_TABLES[..], dialog, &own].concat())
}

fn env_with(tables: &[&str]) -> String {
    let env = env();
    let sent = Env { text: env.text.only(tables), ..Env::clone(&env) };
    // Escaped so that no name or setting can close the script element.
    serde_json::to_string(&sent).unwrap_or_default().replace('<', "\\u003c")
}
