//! Racing a replay.

use brickfall_engine::{
    Millis, Mode, Ranking,
    replay::{Playback, Replay, Timeline},
};
use serde::{Deserialize, Serialize};

use super::opening;
use crate::model::text::{Text, format};

/// How the player's own game stands, as its events tell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub score: u64,
    pub time: Millis,
    pub left: u32,
}

/// Whether a replay is a whole game of a mode that has races, under that mode's own rules.
pub fn can_race(replay: &Replay) -> bool {
    let (header, options) = (replay.header(), replay.header().mode.options());
    options.race && header.options == options && header.start.is_none() && replay.is_finished()
}

#[derive(Clone, Debug)]
pub struct Rival {
    timeline: Timeline,
    ranking: Ranking,
}

impl Rival {
    pub fn new(bytes: &[u8], mode: Mode) -> Option<Self> {
        let timeline = opening::open(bytes).ok()?;
        let suits = can_race(timeline.replay()) && timeline.replay().header().mode == mode;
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

    /// Whether the player is `ahead`, `behind` or `level`, and that in words: by points, by lines,
    /// and at the goal by time.
    pub fn standing(&self, own: Progress, text: &Text) -> (&'static str, String) {
        let (now, end) = (self.after(own.time).game().summary(), self.after(Millis::MAX).game().summary());
        let (unit, own, other) = match self.ranking {
            // Less is better, so the two change places.
            Ranking::Time if own.left == 0 && end.reached_goal() => ("time", end.time.into(), own.time.into()),
            Ranking::Time => ("lines", now.left.unwrap_or(0).into(), own.left.into()),
            _ => ("points", own.score, now.score),
        };
        let gap = own.abs_diff(other);
        let (unit, gap) = match (unit, gap) {
            (_, 0) => return ("level", text.get("race.level")),
            ("time", _) => (unit, format!("{}.{:03}", gap / 1000, gap % 1000)),
            ("lines", 1) => ("line", String::new()),
            _ => (unit, format::number(gap)),
        };
        let side = if own > other { "ahead" } else { "behind" };
        (side, text.fill(&format!("race.{side}_{unit}"), &[("gap", &gap)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{replay::opening::SPRINT, text::english};

    #[test]
    fn a_sprint_is_led_by_lines_and_won_by_time() {
        let rival = Rival::new(SPRINT, Mode::Sprint).unwrap();
        let said = |time, left| rival.standing(Progress { score: 0, time, left }, &english()).1;
        assert_eq!([said(0, 40), said(0, 39), said(50_000, 3)], ["Even", "1 line ahead", "3 lines behind"]);
        assert_eq!([said(44_590, 0), said(46_597, 0)], ["0.007 s ahead", "2.000 s behind"]);
    }

    #[test]
    fn an_ultra_is_led_by_points() {
        let rival =
            Rival::new(include_bytes!("../../../../engine/tests/replays/ultra.brickfall"), Mode::Ultra).unwrap();
        let score = rival.after(60_000).game().summary().score + 1200;
        assert_eq!(rival.standing(Progress { score, time: 60_000, left: 0 }, &english()).1, "1,200 ahead");
    }

    #[test]
    fn only_a_whole_game_of_the_same_mode_is_a_rival() {
        assert!(Rival::new(SPRINT, Mode::Dig).is_none());
        assert!(Rival::new(&SPRINT[..SPRINT.len() - 16], Mode::Sprint).is_none());
    }
}
