//! Links that carry a replay. It stands in the fragment, which no server sees or limits.

use base64ct::{Base64UrlUnpadded, Encoding};
use brickfall_engine::{
    Millis,
    replay::{Recorder, Replay},
};

use super::{route::Route, variant::Variant};

/// The replay to watch or to take over, and the moment of it on the game's clock.
pub const REPLAY: &str = "replay";
pub const AT: &str = "at";
/// The round of a match and the seat in it, both counted from 1.
pub const ROUND: &str = "round";
pub const SEAT: &str = "seat";
/// The id of a game in this browser's storage, to watch.
pub const GAME: &str = "game";
/// The replay to race. While there is one, `<html>` has the `data-` attribute of this name.
pub const RIVAL: &str = "rival";
/// Who played that replay.
pub const NAME: &str = "name";

pub fn encode(replay: &[u8]) -> String {
    Base64UrlUnpadded::encode_string(replay)
}

pub fn decode(text: &str) -> Option<Vec<u8>> {
    Base64UrlUnpadded::decode_vec(text).ok()
}

/// Whether a link can hold this file. Firefox opens no address over 1 MiB, and base64 adds a third.
pub fn can_carry(replay: &[u8]) -> bool {
    replay.len() <= 750_000
}

/// The fragment that opens `replay` in the viewer.
pub fn fragment(replay: &[u8]) -> String {
    format!("#{REPLAY}={}", encode(replay))
}

/// The link to a match, made to follow `seat`, which counts from 0. Without one the viewer chooses.
pub fn following(link: String, seat: Option<usize>) -> String {
    let Some(seat) = seat else { return link };
    format!("{link}{}{SEAT}={}", if link.contains('#') { '&' } else { '#' }, seat + 1)
}

/// The path that plays on from a moment. It carries only the inputs up to there.
pub fn take_over(mode: Variant, recorder: &Recorder) -> String {
    let page = Route::Play(mode).path();
    format!("{page}{}&{AT}={}", fragment(&recorder.to_bytes()), recorder.game().now())
}

/// The path that plays on in one seat of a match, against bots. `round` and `seat` count from 0.
pub fn take_over_match(file: &[u8], round: usize, seat: usize, at: Millis) -> String {
    format!("{}{}&{ROUND}={}&{SEAT}={}&{AT}={at}", Route::Versus.path(), fragment(file), round + 1, seat + 1)
}

/// The path that races `replay`, on the bricks of a `seed` or on new ones.
pub fn race(mode: Variant, replay: &[u8], seed: Option<u64>) -> String {
    let query = seed.map(|seed| format!("?seed={seed}")).unwrap_or_default();
    format!("{}{query}#{RIVAL}={}", Route::Play(mode).path(), encode(replay))
}

/// The moment that a link to the page of `mode` names, if its game can go on from there.
pub fn moment(replay: &str, at: Option<String>, mode: Variant) -> Option<Recorder> {
    let replay = Replay::decode(&decode(replay)?).ok()?;
    let at: Millis = at.map_or(Some(0), |at| at.parse().ok())?;
    Recorder::resume(&replay, at)
        .ok()
        .filter(|recorder| mode.covers(recorder.header()) && recorder.game().ending().is_none())
}

/// A Zen game with its gravity switched, from where it stands.
pub fn with_gravity(origin: Recorder, gravity: bool) -> Recorder {
    let mut header = origin.header().clone();
    if header.options.gravity == gravity {
        return origin;
    }
    (header.options.gravity, header.start) = (gravity, Some(origin.game().to_start()));
    Recorder::new(header).unwrap_or(origin)
}
