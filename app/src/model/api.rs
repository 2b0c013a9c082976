//! The bodies of `/api/v1`, shared by the server and the browser.

use serde::{Deserialize, Serialize};

/// Asks for permission to play ranked games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct TicketRequest {
    /// A ranked mode.
    #[cfg_attr(feature = "ssr", schema(example = "sprint"))]
    pub mode: String,
    #[cfg_attr(feature = "ssr", schema(minimum = 1, maximum = 20))]
    pub count: u32,
}

/// The server's permission for one ranked game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Ticket {
    pub ticket: String,
    /// The seed to play, below 2^53. A Daily ticket has none: the date is its seed.
    pub seed: Option<u64>,
}

/// A finished game. It holds no score: the server computes that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Submission {
    pub ticket: String,
    /// The `.brickfall` file in standard base64.
    pub replay: String,
}

/// A saved game, as the server replayed it, and where it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Standing {
    /// The id of the game's replay.
    pub id: String,
    pub score: u64,
    pub lines: u32,
    /// Milliseconds of play.
    pub time: u32,
    /// This game's place among the other players' bests: of all time, or of its date for Daily.
    /// A score of 0 and a race that was not finished have none.
    pub rank: Option<u32>,
    /// Where the player stands on that board with their best game, this one included.
    pub best_rank: Option<u32>,
    /// One of the two ranks is an estimate.
    pub approximate: bool,
    /// The player's best on that board before this game: a score, or milliseconds in a race.
    pub previous_best: Option<u64>,
    /// Whose game it is. Without a name it is saved, but shown on no board.
    pub name: Option<String>,
    /// That player's public id, unless they have been deleted.
    pub player: Option<String>,
}

/// One player's best game on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct ScoreRow {
    pub rank: u32,
    /// The rank is an estimate.
    pub approximate: bool,
    pub name: String,
    /// The player's public id.
    pub player: String,
    /// The id of the replay, unless it is still hidden.
    pub replay: Option<String>,
    pub score: u64,
    pub lines: u32,
    /// Milliseconds of play.
    pub time: u32,
    /// The bricks locked. After an upgrade, an older game has none until the server has counted them.
    pub bricks: Option<u32>,
    /// The UTC day of the game, as `YYYY-MM-DD`.
    pub date: String,
    /// The row belongs to the player who asked.
    pub mine: bool,
}

/// A page of a leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Leaderboard {
    pub rows: Vec<ScoreRow>,
    /// Pass this as `after` to get the following page.
    pub next: Option<String>,
}

/// One player on the ladder of rated matches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct LadderRow {
    pub rank: u32,
    pub name: String,
    /// The player's public id.
    pub player: String,
    /// The Glicko-2 rating.
    pub rating: i32,
    /// How unsure the rating is. It shrinks with each match, and grows with idle time.
    pub deviation: u32,
    /// The deviation is 110 or more. Such rows stand below all others.
    pub provisional: bool,
    /// The rated matches played.
    pub matches: u32,
    /// Those of them that were won.
    pub wins: u32,
    /// The row belongs to the player who asked.
    pub mine: bool,
}

/// A page of the ladder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Ladder {
    pub rows: Vec<LadderRow>,
    /// Pass this as `after` to get the following page.
    pub next: Option<String>,
}

/// Gives the player a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Rename {
    /// From 1 to 24 characters as a reader counts them, and at most 200 bytes.
    #[cfg_attr(feature = "ssr", schema(example = "Mei"))]
    pub name: String,
}

/// The player who asked. A visitor who has saved nothing has no id and no name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Me {
    pub id: Option<String>,
    pub name: Option<String>,
    pub has_recovery_code: bool,
    /// This device's player was deleted on another device. It holds until this one saves something or
    /// starts as a new player.
    #[serde(default)]
    pub deleted: bool,
}

/// The games in one mode of the player who asked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct MyGames {
    /// Their best of all time, or of today for Daily.
    pub best: Option<PlayedGame>,
    /// Up to ten, the latest first.
    pub latest: Vec<PlayedGame>,
}

/// A stored game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct PlayedGame {
    /// The id of its replay.
    pub id: String,
    pub score: u64,
    pub lines: u32,
    /// Milliseconds of play.
    pub time: u32,
    /// The score, or the milliseconds of a race. A race that was not finished has none.
    pub value: Option<u64>,
    /// The moment that it is dated to, in milliseconds since 1970.
    pub ended: u64,
    /// For Daily: its day, in days since 1970.
    pub day: Option<u32>,
    /// Others may watch the replay. Its player always may.
    pub replay_open: bool,
}

/// A code that brings a player to another device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Recovery {
    #[cfg_attr(feature = "ssr", schema(example = "7QK2-M9XD-4TRB-H6WZ-1CNF-8GVA"))]
    pub code: String,
}

/// Makes this device the code's player's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Recover {
    #[cfg_attr(feature = "ssr", schema(example = "7QK2-M9XD-4TRB-H6WZ-1CNF-8GVA"))]
    pub code: String,
    /// Whether this device's present player is merged into the code's. With `false` they stay as they are.
    #[cfg_attr(feature = "ssr", schema(default = true))]
    pub merge: Option<bool>,
}

/// A refusal, sent as `application/problem+json` (RFC 9457).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Problem {
    pub status: u16,
    pub title: String,
    /// The cause, in English.
    pub detail: String,
    /// The cause as a stable word, such as `name-taken`.
    pub code: String,
}
