//! What a browser keeps of versus: the matches that are not over, the last result, and the highest level beaten.

use std::sync::Arc;

use brickfall_engine::{
    Millis,
    bot::Level,
    versus::{Match, Round, Target},
};
use serde::{Deserialize, Serialize};

use super::{Choices, Contest};
use crate::model::{scores::games, store::Store};

/// What the keys of unfinished matches begin with. A match's id follows, so tabs never overwrite each other's.
pub const MATCH: &str = "v1:match:";
/// There is one value of this kind: the match that ended last.
const RESULT: &str = "v1:result";
/// There is one value of this kind: the number of a level.
const BEATEN: &str = "v1:beaten";
/// The name of each of [`Target::ALL`], in storage and in the text.
const TARGETS: [&str; 3] = ["random", "attacker", "highest"];

pub fn target_name(target: Target) -> &'static str {
    Target::ALL.iter().zip(TARGETS).find(|&(&known, _)| known == target).map_or(TARGETS[0], |(_, name)| name)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    /// The match file of its finished rounds, in base64.
    pub rounds: String,
    /// The beginning of each seat's replay in the round at hand, in base64.
    pub seats: Vec<String>,
    /// That round's clock, which may have run on since the last input.
    pub clock: Millis,
    /// The player's seat, from 0.
    pub seat: usize,
    pub target: String,
    /// Its page's `?seed=`, as text, since a script would round so large a number.
    pub seed: Option<String>,
    /// The tab that is playing it.
    pub tab: u64,
    /// The Unix time at which it was last played.
    pub played: u64,
}

impl SavedMatch {
    pub(super) fn of(contest: &Contest, target: Target, seed: Option<u64>, tab: u64, played: u64) -> Self {
        Self {
            rounds: games::encode(&contest.played().to_bytes()),
            seats: contest.round().seats().iter().map(|seat| games::encode(&seat.to_bytes())).collect(),
            clock: contest.round().now(),
            seat: contest.me(),
            target: target_name(target).to_owned(),
            seed: seed.map(|seed| seed.to_string()),
            tab,
            played,
        }
    }

    fn open(&self, id: String) -> Option<Resumed> {
        let played = Match::decode(&games::bytes(&self.rounds)?).ok()?;
        let replays: Vec<_> = self.seats.iter().map(|seat| games::decode(seat).map(Arc::new)).collect::<Option<_>>()?;
        let contest = Contest::join(played, Round::resume(&replays, self.clock).ok()?, self.seat)?;
        let target = Target::ALL.iter().copied().find(|&target| target_name(target) == self.target);
        Resumed::new(id, contest, self.seed.as_deref(), target.unwrap_or_default())
    }
}

/// A match that has ended, so that its page still shows the result after a reload or Back.
#[derive(Serialize, Deserialize)]
struct SavedResult {
    id: String,
    /// The match file, in base64.
    file: String,
    /// As in a [`SavedMatch`].
    seat: usize,
    seed: Option<String>,
}

/// A saved match that can go on, or whose result can be shown.
#[derive(Clone, Debug)]
pub struct Resumed {
    pub id: String,
    pub(super) contest: Contest,
    /// What a rematch is played with.
    pub choices: Choices,
    pub(super) target: Target,
}

impl Resumed {
    fn new(id: String, contest: Contest, seed: Option<&str>, target: Target) -> Option<Self> {
        let (bots, first_to) = (contest.bots(), contest.played().first_to());
        let choices =
            Choices { level: contest.level()?, bots, first_to, seed: seed.and_then(|seed| seed.parse().ok()) };
        Some(Self { id, contest, choices, target })
    }
}

impl Store {
    pub(super) fn keep_result(&self, id: &str, contest: &Contest, seed: Option<u64>) {
        let (file, seed) = (games::encode(&contest.played().to_bytes()), seed.map(|seed| seed.to_string()));
        self.write(RESULT, "", &SavedResult { id: id.to_owned(), file, seat: contest.me(), seed });
    }

    /// The match with this id, if it was the last to end.
    pub fn result_of(&self, id: &str) -> Option<Resumed> {
        let result = self.read::<SavedResult>(RESULT, "").filter(|result| result.id == id)?;
        let contest = Contest::ended(Match::decode(&games::bytes(&result.file)?).ok()?, result.seat)?;
        Resumed::new(result.id, contest, result.seed.as_deref(), Target::default())
    }

    /// One that is damaged is discarded.
    pub fn saved_match(&self, id: &str) -> Option<Resumed> {
        let resumed = self.read::<SavedMatch>(MATCH, id)?.open(id.to_owned());
        if resumed.is_none() {
            self.discard(MATCH, id);
        }
        resumed
    }

    /// The match that was played last, of those that a page's query does not contradict. One that
    /// was left in its first countdown has nothing to come back to, and is removed.
    pub fn match_for(&self, query: &dyn Fn(&str) -> Option<String>) -> Option<Resumed> {
        let with_time = |id: String| Some((self.read::<SavedMatch>(MATCH, &id)?.played, id));
        let mut ids: Vec<_> = self.list(MATCH).into_iter().filter_map(with_time).collect();
        ids.sort_unstable();
        let mut matches = ids.iter().rev().filter_map(|(_, id)| self.saved_match(id)).filter(|saved| {
            let has_begun = !saved.contest.played().rounds().is_empty() || !saved.contest.my_game().is_counting_down();
            if !has_begun {
                self.remove(MATCH, &saved.id);
            }
            has_begun
        });
        matches.find(|saved| saved.choices.with_query(query) == (saved.choices, Vec::new()))
    }

    pub fn beaten(&self) -> Option<Level> {
        Level::new(self.read(BEATEN, "")?)
    }

    /// Notes a win, and returns whether the level is the highest so far.
    pub(super) fn beat(&self, level: Level) -> bool {
        let is_highest = self.beaten() < Some(level);
        if is_highest {
            self.write(BEATEN, "", &level.number());
        }
        is_highest
    }
}
