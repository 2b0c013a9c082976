//! What the coach's worker is asked, and what it answers.

use brickfall_engine::{
    Game, Millis,
    coach::{self, Coach, Reason, Situation},
    puzzle::{self, Missed},
    replay::Replay,
};
use serde::{Deserialize, Serialize};

use super::advice::{Hint, Place};
use crate::model::text::Text;

/// Gives hints. It keeps the game that it was last asked about, so the next hint does not have to
/// play that game from its start.
#[derive(Default)]
pub struct Hinter(Option<(Replay, Game)>);

impl Hinter {
    /// The best place for a brick in the game whose replay so far is `bytes`.
    pub fn hint(&mut self, bytes: &[u8], clock: Millis) -> Option<Hint> {
        let replay = Replay::decode(bytes).ok()?;
        let (played, mut game) = match self.0.take() {
            Some((known, game)) if goes_on(&known, game.now(), &replay, clock) => (known.records().len(), game),
            _ => (0, replay.header().game().ok()?),
        };
        for record in &replay.records()[played..] {
            game.apply(record.at, record.input);
        }
        game.advance(clock);
        let (_, game) = self.0.insert((replay, game));
        let best = Coach::new(game.rules()).rank(&Situation::of(game)?).next()?;
        Some(Hint { place: Place::of(best.brick), holds: best.uses_hold() })
    }
}

/// Whether `later`, played to `clock`, passes through the end of `earlier` played to `was`.
fn goes_on(earlier: &Replay, was: Millis, later: &Replay, clock: Millis) -> bool {
    let rest = later.records().strip_prefix(earlier.records()).filter(|_| earlier.header() == later.header());
    rest.is_some_and(|rest| rest.first().map_or(clock, |record| record.at) >= was)
}

/// A placement that the review names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Which brick of the game, and when it entered.
    pub number: u32,
    pub at: Millis,
    pub played: Place,
    pub better: Place,
    pub holds: bool,
    /// The key of the reason's text, and the number in it.
    reason: (String, u32),
}

impl Finding {
    pub fn reason(&self, text: &Text) -> String {
        let (key, count) = (["coach.", &self.reason.0].concat(), self.reason.1.to_string());
        // Small numbers have sentences of their own: "two holes".
        text.find(&format!("{key}_{count}")).map_or_else(|| text.fill(&key, &[("count", &count)]), str::to_owned)
    }
}

/// The costliest placements of a replay, the worst first.
pub fn review(bytes: &[u8]) -> Option<Vec<Finding>> {
    let finding = |mistake: coach::Mistake| {
        let (key, count) = match mistake.reason {
            Reason::NoRoom => ("no_room", 0),
            Reason::Holes(holes) => ("holes", holes),
            Reason::MissedSpin => ("missed_spin", 0),
            Reason::MissedClear(lines) => ("missed_clear", lines),
            Reason::MissedRepair => ("missed_repair", 0),
            Reason::Buried => ("buried", 0),
            Reason::Well => ("well", 0),
            Reason::Higher(rows) => ("higher", rows),
            Reason::MissedCancel(rows) => ("missed_cancel", rows),
            Reason::MissedAttack(rows) => ("missed_attack", rows),
            Reason::BrokeChain => ("broke_chain", 0),
            _ => ("rough", 0),
        };
        Finding {
            number: mistake.number,
            at: mistake.at,
            played: Place::of(mistake.played),
            better: Place::of(mistake.better.brick),
            holds: mistake.better.uses_hold(),
            reason: (key.to_owned(), count),
        }
    };
    Some(coach::review(Replay::decode(bytes).ok()?).ok()?.into_iter().map(finding).collect())
}

/// A T-spin or a perfect clear that a game missed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    /// Which brick of the game, and when it entered.
    pub number: u32,
    pub at: Millis,
    /// As it stands in a link.
    pub puzzle: String,
}

pub fn missed(bytes: &[u8]) -> Option<Vec<Chance>> {
    let chance = |Missed { number, at, puzzle, .. }| Chance { number, at, puzzle: puzzle.to_draft().to_string() };
    Some(puzzle::missed(Replay::decode(bytes).ok()?).ok()?.into_iter().map(chance).collect())
}

#[cfg(test)]
mod tests {
    use brickfall_engine::replay::Recorder;

    use super::*;
    use crate::model::{replay::opening::SPRINT, text::english};

    #[test]
    fn a_hint_is_the_same_whatever_was_asked_before() {
        let (replay, mut hinter) = (Replay::decode(SPRINT).unwrap(), Hinter::default());
        for clock in [2000, 2001, 9000, 30_000, 8000, 8000] {
            let recorder = Recorder::resume(&replay, clock).unwrap();
            let situation = Situation::of(recorder.game()).unwrap();
            let best = Coach::new(recorder.game().rules()).rank(&situation).next().unwrap();
            let hint = hinter.hint(&recorder.to_bytes(), clock).unwrap();
            assert_eq!((hint.place.brick(recorder.game().rules()), hint.holds), (Some(best.brick), best.uses_hold()));
        }
    }

    #[test]
    fn findings_have_their_reasons_in_words() {
        let findings = review(SPRINT).unwrap();
        let said: Vec<_> = findings.iter().map(|finding| (finding.number, finding.reason(&english()))).collect();
        let expected = [(54, "Covered 6 holes."), (23, "Covered two holes."), (80, "Covered a hole.")];
        assert_eq!(said, expected.map(|(number, reason)| (number, reason.to_owned())));
    }
}
