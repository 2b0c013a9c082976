//! The words for what just happened.

use brickfall_engine::{Clear, Event, Millis, Spin, replay::Stats};

use crate::model::text::{Text, format};

/// How much a clear has achieved, from 0 to 3. Its words and effects grow with that.
pub fn grade(clear: Clear) -> u8 {
    let is_hard = clear.lines() == 4 || clear.lines() > 0 && clear.spin == Spin::Full;
    if clear.perfect || is_hard && clear.back_to_back {
        3
    } else if is_hard || clear.combo >= 4 {
        2
    } else {
        u8::from(clear.combo > 0 || clear.spin != Spin::None)
    }
}

pub fn highest_grade(events: &[Event]) -> u8 {
    events.iter().filter_map(Event::lock).map(|lock| grade(lock.clear)).max().unwrap_or(0)
}

/// Finds the words for a game's events.
pub struct Announcer<'a> {
    /// The game's statistics after those events.
    pub stats: &'a Stats,
    /// In a race to a number of lines, the splits of the player's best game, which may have none.
    pub pace: Option<&'a [Millis]>,
    pub text: &'a Text,
}

impl Announcer<'_> {
    /// What to announce, a phrase a line. A plain single, double or triple is announced only if
    /// `spoken`: a screen reader cannot see the rows go.
    pub fn words(&self, events: &[Event], spoken: bool) -> String {
        let mut phrases = Vec::new();
        for event in events {
            match event {
                Event::Lock(lock) => phrases.extend(self.phrases(lock.clear, spoken)),
                Event::Level(level) => phrases.push(self.text.fill("game.level_up", &[("level", &level.to_string())])),
                _ => {}
            }
        }
        phrases.join("\n")
    }

    fn phrases(&self, clear: Clear, spoken: bool) -> impl Iterator<Item = String> {
        let kind = match clear.spin {
            Spin::None if clear.lines() == 4 || spoken && clear.lines() > 0 => Some("clear"),
            Spin::None => None,
            Spin::Mini => Some("mini"),
            Spin::Full => Some("spin"),
        };
        let times = |key, count: u32| self.text.fill(key, &[("count", &count.to_string())]);
        let phrases = [
            kind.map(|kind| self.text.get(&format!("game.{kind}_{}", clear.lines()))),
            clear.back_to_back.then(|| times("game.back_to_back", self.stats.back_to_back)),
            (clear.combo > 0).then(|| times("game.combo", clear.combo)),
            clear.perfect.then(|| self.text.get("game.perfect_clear")),
            self.split(clear),
        ];
        phrases.into_iter().flatten()
    }

    /// The pace against the best game, if this clear has reached a split.
    fn split(&self, clear: Clear) -> Option<String> {
        let (best, &time) = (self.pace?, self.stats.splits.last()?);
        let lines: u32 = (1..).zip(self.stats.clears).map(|(rows, count)| rows * count).sum();
        if lines % Stats::SPLIT_LINES >= clear.lines() {
            return None;
        }
        let (key, figure) = match best.get(self.stats.splits.len() - 1) {
            Some(&best) if time <= best => ("game.split_ahead", format::seconds((best - time).into())),
            Some(&best) => ("game.split_behind", format::seconds((time - best).into())),
            None => ("game.split", format::time(time)),
        };
        Some(self.text.fill(key, &[("lines", &(lines - lines % Stats::SPLIT_LINES).to_string()), ("time", &figure)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::text::english;

    fn clear(lines: u32, spin: Spin) -> Clear {
        let mut clear = Clear::default();
        (clear.rows, clear.spin) = ((1 << lines) - 1, spin);
        clear
    }

    fn phrases(clear: Clear, spoken: bool, stats: &Stats, pace: Option<&[Millis]>) -> Vec<String> {
        Announcer { stats, pace, text: &english() }.phrases(clear, spoken).collect()
    }

    #[test]
    fn everything_that_a_clear_earned_is_named() {
        let (mut clear, mut stats) = (clear(2, Spin::Full), Stats::default());
        (clear.back_to_back, clear.combo, clear.perfect, stats.back_to_back) = (true, 5, true, 3);
        assert_eq!(
            phrases(clear, false, &stats, None),
            ["T-spin double", "Back-to-back ×3", "Combo ×5", "Perfect clear"]
        );
    }

    #[test]
    fn a_small_clear_is_spoken_but_not_shown() {
        let said = |lines, spoken| phrases(clear(lines, Spin::None), spoken, &Stats::default(), None).concat();
        assert_eq!([said(0, true), said(1, false), said(1, true), said(4, false)], ["", "", "Single", "Quad"]);
    }

    #[test]
    fn a_race_gives_its_pace_at_every_tenth_line() {
        let mut stats = Stats::default();
        (stats.clears, stats.splits) = ([19, 1, 0, 0], [9000, 20_000].into());
        let said = |lines, pace| phrases(clear(lines, Spin::None), false, &stats, pace).concat();
        assert_eq!(said(2, Some(&[9500, 20_420])), "20 lines: 0.420 s ahead");
        assert_eq!(said(2, Some(&[9500, 18_000])), "20 lines: 2.000 s behind");
        assert_eq!(said(2, Some(&[])), "20 lines: 0:20.000");
        assert_eq!([said(1, Some(&[])), said(0, Some(&[])), said(2, None)], ["", "", ""]);
    }

    #[test]
    fn a_harder_clear_has_a_higher_grade() {
        let mut chained = clear(4, Spin::None);
        chained.back_to_back = true;
        let clears = [clear(3, Spin::None), clear(1, Spin::Mini), clear(4, Spin::None), clear(2, Spin::Full), chained];
        assert_eq!(clears.map(grade), [0, 1, 2, 2, 3]);
    }
}
