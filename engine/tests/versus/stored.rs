//! A match of format 1, as the first release with versus wrote it.
//!
//! The file is never written again. The browser tests read the same file and the same `trio.json`.

use std::sync::Arc;

use brickfall_engine::replay::{Playback, Replay};
use brickfall_engine::versus::{Match, Played};
use brickfall_engine::{Block, Millis};
use serde_json::{Value, json};

const TRIO: &[u8] = include_bytes!("../matches/trio.brickfall");

/// Each seat's visible stack at the end, top row first.
fn walls(round: &Played) -> Vec<Vec<String>> {
    let wall = |replay: &Arc<Replay>| {
        let mut playback = Playback::new(Arc::clone(replay)).unwrap();
        playback.advance(Millis::MAX);
        let cell = |x, y| playback.game().wall().get(x, y).map_or('.', Block::letter);
        (0..20).rev().map(|y| (0..10).map(|x| cell(x, y)).collect()).collect()
    };
    round.replays.iter().map(wall).collect()
}

#[test]
fn the_stored_match_has_its_stored_result() {
    let read = Match::decode(TRIO).unwrap();
    let round = |round: &Played| json!({ "end": round.end, "winner": round.winner, "walls": walls(round) });
    let entrants = read.entrants().iter().map(|entrant| json!([entrant.name, entrant.bot.map(|level| level.number())]));
    let found = json!({
        "entrants": entrants.collect::<Value>(),
        "winner": read.winner(),
        "rounds": read.rounds().iter().map(round).collect::<Value>(),
    });
    assert_eq!(found, serde_json::from_str::<Value>(include_str!("../matches/trio.json")).unwrap());
    assert_eq!(read.to_bytes(), TRIO);
}
