//! The bodies of `/api/v1/events`, shared by the server and the browser.

use serde::{Deserialize, Serialize};

use super::{Bracket, Event};

/// An event as it stands, for the player who asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct EventView {
    pub event: Event,
    /// The server's time, in milliseconds since 1970.
    pub now: i64,
    /// How many players have entered.
    pub entrants: u32,
    /// How many of them have a place.
    pub placed: u32,
    /// The standings from the top, as far as was asked for.
    pub places: Vec<Place>,
    /// None unless the player who asked has entered.
    pub own: Option<Entry>,
    /// A knock-out's, once it is drawn.
    pub bracket: Option<Bracket>,
}

/// Where a player of a knock-out meets their rival.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct BoutRoom {
    /// The room's page is `/play/room/{code}/`.
    pub code: String,
}

/// A player's best game in an event. A score of 0 and a race that was not finished take no place.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Place {
    /// Equal results share a rank. Of those, the earlier is listed first.
    pub rank: u32,
    /// The player's public id.
    pub player: String,
    pub name: String,
    /// What it is ranked by: the score, the milliseconds of a race, or the matches won in a knock-out.
    pub value: u64,
    pub score: u64,
    pub lines: u32,
    /// Milliseconds of play.
    pub time: u32,
    /// How many attempts the player has started.
    pub attempts: u32,
    /// The id of the replay, once the standings are final.
    pub replay: Option<String>,
}

/// One player's part in an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Entry {
    /// The player's public id.
    pub player: String,
    pub name: String,
    /// How many attempts the player has started.
    pub attempts: u32,
    /// None if there is no limit.
    pub attempts_left: Option<u32>,
    /// A banned player has no place, and starts no attempt.
    pub is_banned: bool,
    pub place: Option<Place>,
}

/// The public events.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct EventList {
    /// Up to 100, the one that ends last first.
    pub events: Vec<Event>,
    /// The server's time, in milliseconds since 1970.
    pub now: i64,
}

/// Asks for the way into an event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Entering {
    /// Six letters and digits, in any case. A public event can be entered without it.
    #[cfg_attr(feature = "ssr", schema(example = "K7M2QX"))]
    pub code: Option<String>,
}

/// Asks to start an attempt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct AttemptRequest {
    /// Up to 64 letters, digits and hyphens of the client's choice. Asking again with the same key gives the
    /// same attempt, so an answer that was lost costs nothing.
    pub key: Option<String>,
}

/// An attempt that has started, and counts as used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Attempt {
    /// Send the finished game with it to `/api/v1/scores`.
    pub ticket: String,
    /// The seed to play, below 2^53.
    pub seed: u64,
    /// After this one. None if there is no limit.
    pub attempts_left: Option<u32>,
}
