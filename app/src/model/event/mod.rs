//! Events: competitions with a start and an end. Moments are milliseconds since 1970, by the server's clock.

mod api;
pub mod attempts;
mod bracket;
pub mod kept;
pub mod knock_out;
pub mod words;

use serde::{Deserialize, Serialize};

pub use self::{
    api::{Attempt, AttemptRequest, BoutRoom, Entering, Entry, EventList, EventView, Place},
    bracket::{Bout, Bracket, Seed},
};
use super::{route::Route, variant::Variant};

/// The name under which the link to an event's page carries its code.
pub const CODE_PARAMETER: &str = "code";
/// How many places the page that is played on lists.
pub const PLACES_BESIDE_A_GAME: u32 = 10;
/// The most that a page or an answer lists. The file for spreadsheets has all.
pub const MOST_PLACES: u32 = 1000;

/// What anyone may know of an event, which is neither its code nor its seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Event {
    pub id: String,
    pub title: String,
    /// The id of a ranked mode, or `versus` for a knock-out.
    #[cfg_attr(feature = "ssr", schema(example = "sprint"))]
    pub mode: String,
    pub format: Format,
    /// In milliseconds since 1970.
    pub starts: i64,
    /// No attempt starts from this moment on.
    pub ends: i64,
    /// For how many milliseconds after the end a game that began in time still counts.
    pub grace: i64,
    /// How many each player has, if there is a limit.
    pub attempts: Option<u32>,
    /// Every attempt has the same seed.
    pub same_bricks: bool,
    /// It is listed, and entering needs no code.
    pub is_public: bool,
    pub is_entry_open: bool,
    /// The projector shows the leading games as they are played.
    pub live_walls: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Each player's best attempt is ranked.
    Board,
    KnockOut {
        /// The rounds that win a match.
        first_to: u8,
        /// The id of the event whose standings seed the bracket. Without one, ratings do. It is never sent, as that
        /// event may be private.
        #[serde(skip)]
        seeded_by: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Coming,
    Running,
    /// No attempt starts, but those under way still count.
    Grace,
    Final,
}

impl Format {
    pub const MOST_IN_A_KNOCK_OUT: u32 = 64;

    pub fn is_knock_out(&self) -> bool {
        *self != Self::Board
    }
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Self::Coming => "coming",
            Self::Running => "running",
            Self::Grace => "grace",
            Self::Final => "final",
        }
    }
}

impl Event {
    pub fn phase(&self, now: i64) -> Phase {
        match now {
            _ if now >= self.final_at() => Phase::Final,
            _ if now >= self.ends => Phase::Grace,
            _ if now >= self.starts => Phase::Running,
            _ => Phase::Coming,
        }
    }

    /// When the standings become final, and the replays open.
    pub fn final_at(&self) -> i64 {
        self.ends + self.grace
    }

    /// The milliseconds until the next phase, if there is one.
    pub fn time_left(&self, now: i64) -> Option<i64> {
        [self.starts, self.ends, self.final_at()].into_iter().find(|&moment| now < moment).map(|moment| moment - now)
    }

    /// Whether somebody new may enter. The draw of a knock-out closes its entry.
    pub fn takes_entries(&self, now: i64) -> bool {
        self.is_entry_open && self.phase(now) <= Phase::Running
    }

    pub fn variant(&self) -> Option<Variant> {
        Variant::from_id(&self.mode)
    }
}

/// The path, below a language's front page, that lets whoever opens it enter.
pub fn invitation(id: &str, code: &str) -> String {
    format!("{}?{CODE_PARAMETER}={code}", Route::Event(id.to_owned()).path())
}

/// An Ultra from second 10 to second 20 with five seconds of grace.
#[cfg(test)]
pub fn sample() -> Event {
    Event {
        id: "cup".to_owned(),
        title: "Cup".to_owned(),
        mode: "ultra".to_owned(),
        format: Format::Board,
        starts: 10_000,
        ends: 20_000,
        grace: 5_000,
        attempts: Some(2),
        same_bricks: true,
        is_public: true,
        is_entry_open: true,
        live_walls: false,
    }
}

#[cfg(test)]
mod tests {
    use super::{Phase::*, *};

    #[test]
    fn each_phase_begins_at_its_own_moment() {
        let at = |now| (sample().phase(now), sample().time_left(now));
        assert_eq!([9_999, 10_000, 19_999].map(at), [(Coming, Some(1)), (Running, Some(10_000)), (Running, Some(1))]);
        assert_eq!([20_000, 24_999, 25_000].map(at), [(Grace, Some(5_000)), (Grace, Some(1)), (Final, None)]);
    }
}
