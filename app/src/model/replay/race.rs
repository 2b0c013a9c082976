//! Racing a replay.

use std::cmp::Ordering;

use brickfall_engine::{
    Goal, Millis, Ranking,
    replay::{Playback, Replay, Timeline},
};
use serde::{Deserialize, Serialize};

use super::opening;
use crate::model::{
    text::{Text, format},
    variant::Variant,
};

/// How the player's own game stands, as its events tell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub score: u64,
    pub time: Millis,
    pub left: u32,
    pub is_over: bool,
}

/// Whether a replay is a whole game of `mode` under its own rules, and that mode has races.
pub fn can_race(replay: &Replay, mode: Variant) -> bool {
    let (header, options) = (replay.header(), mode.options());
    options.race && mode.covers(header) && header.options == options && header.start.is_none() && replay.is_finished()
}

#[derive(Clone, Debug)]
pub struct Rival {
    timeline: Timeline,
    ranking: Ranking,
}

impl Rival {
    pub fn new(bytes: &[u8], mode: Variant) -> Option<Self> {
        let timeline = opening::open(bytes).ok()?;
        let suits = can_race(timeline.replay(), mode);
        Some(Self { timeline, ranking: mode.ranking().filter(|_| suits)? })
    }

    /// Its game after so much play.
    pub fn after(&self, time: Millis) -> Playback {
        self.timeline.seek(time.saturating_add(self.timeline.seek(0).game().rules().countdown()))
    }

    /// What there is to beat, unless it never finished.
    pub fn result(&self) -> Option<String> {
        self.ranking.value(&self.after(Millis::MAX).game().summary()).map(|value| format::value(self.ranking, value))
    }

    /// Whether the player is `ahead`, `behind` or `level`, and that in words. Once their game is over, it is the race's result.
    pub fn standing(&self, own: Progress, text: &Text) -> (&'static str, String) {
        let rival = self.after(if own.is_over { Millis::MAX } else { own.time }).game().summary();
        let counts_bricks = matches!(self.timeline.replay().header().options.goal, Goal::Bricks(_));
        let (unit, ours, theirs) = match self.ranking {
            // Less is better, so the two change places.
            Ranking::Time if own.left == 0 && rival.reached_goal() => ("time", rival.time.into(), own.time.into()),
            Ranking::Time => {
                (if counts_bricks { "bricks" } else { "lines" }, rival.left.unwrap_or(0).into(), own.left.into())
            }
            _ => ("points", own.score, rival.score),
        };
        let side = match ours.cmp(&theirs) {
            Ordering::Less => "behind",
            Ordering::Equal => "level",
            Ordering::Greater => "ahead",
        };
        let (unit, gap) = match (unit, ours.abs_diff(theirs)) {
            (_, 0) => return (side, text.get(if own.is_over { "race.draw" } else { "race.level" })),
            ("time", gap) => (unit, format::seconds(gap)),
            ("lines", 1) => ("line", String::new()),
            ("bricks", 1) => ("brick", String::new()),
            (_, gap) => (unit, format::number(gap)),
        };
        let gap = text.fill(&format!("race.{side}_{unit}"), &[("gap", &gap)]);
        (side, if own.is_over { text.fill(&format!("race.ended_{side}"), &[("gap", &gap)]) } else { gap })
    }
}

#[cfg(test)]
mod tests {
    use brickfall_engine::Mode;

    use super::*;
    use crate::model::{replay::opening::SPRINT, text::english};

    #[test]
    fn a_sprint_is_led_by_lines_and_won_by_time() {
        let rival = Rival::new(SPRINT, Mode::Sprint.into()).unwrap();
        let said = |time, left| rival.standing(Progress { score: 0, time, left, is_over: left == 0 }, &english()).1;
        assert_eq!([said(0, 40), said(0, 39), said(50_000, 3)], ["Even", "1 line ahead", "3 lines behind"]);
        assert_eq!([said(44_590, 0), said(46_597, 0)], ["You won: 0.007 s ahead", "You lost: 2.000 s behind"]);
    }

    #[test]
    fn a_player_who_tops_out_in_the_lead_has_lost() {
        let rival = Rival::new(SPRINT, Mode::Sprint.into()).unwrap();
        let said = |is_over| rival.standing(Progress { score: 0, time: 0, left: 30, is_over }, &english());
        assert_eq!(said(false), ("ahead", "10 lines ahead".to_owned()));
        assert_eq!(said(true), ("behind", "You lost: 30 lines behind".to_owned()));
    }

    #[test]
    fn an_ultra_is_led_by_points() {
        let rival =
            Rival::new(include_bytes!("../../../../engine/tests/replays/ultra.brickfall"), Mode::Ultra.into()).unwrap();
        let score = rival.after(60_000).game().summary().score + 1200;
        assert_eq!(
            rival.standing(Progress { score, time: 60_000, left: 0, is_over: false }, &english()).1,
            "1,200 ahead"
        );
    }

    #[test]
    fn only_a_whole_game_of_the_same_mode_is_a_rival() {
        assert!(Rival::new(SPRINT, Mode::Dig.into()).is_none());
        assert!(Rival::new(&SPRINT[..SPRINT.len() - 16], Mode::Sprint.into()).is_none());
    }
}
