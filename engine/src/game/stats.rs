//! The statistics that players compare.

use std::sync::Arc;

use crate::incoming::Exchange;
use crate::{Clear, Lock, Millis, Rules, Spin, finesse};

/// A game's statistics, as `docs/rules.md` defines them. A brick that was undone counts in none.
///
/// [`Recorder::stats`](crate::replay::Recorder::stats) has them for a game in play, and
/// [`Stats::of`] for a replay. A clone is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The bricks locked.
    pub bricks: u32,
    /// The keys pressed.
    pub keys: u32,
    /// The holds that took effect.
    pub holds: u32,
    /// The bricks that [`finesse::wasted`] judged.
    pub judged_bricks: u32,
    /// Those among them that wasted no press.
    pub clean_bricks: u32,
    /// The presses that the others wasted.
    pub wasted_presses: u32,
    /// The singles, doubles, triples and quads, with or without a spin.
    pub clears: [u32; 4],
    /// The full T-spins, whether or not they cleared a row.
    pub t_spins: u32,
    /// The mini T-spins, likewise.
    pub mini_t_spins: u32,
    /// The highest [`Clear::combo`]: 1 for two clearing bricks in a row.
    pub longest_combo: u32,
    /// The running back-to-back chain: 1 after two quads or spins in a row, and 0 once it is broken.
    pub back_to_back: u32,
    /// The highest that `back_to_back` has been.
    pub longest_back_to_back: u32,
    /// The perfect clears.
    pub perfect_clears: u32,
    /// The time played, without the countdown, at the 10th line, the 20th and so on.
    pub splits: Arc<[Millis]>,
    /// The garbage that the locks moved.
    pub exchange: Exchange,
}

impl Stats {
    /// The lines from one split to the next.
    pub const SPLIT_LINES: u32 = 10;

    /// Counts a lock that happened after `time` of play.
    pub(super) fn count_lock(&mut self, rules: &Rules, lock: &Lock, time: Millis) {
        if let Some(wasted) = finesse::wasted(rules, lock) {
            self.judged_bricks += 1;
            self.clean_bricks += u32::from(wasted == 0);
            self.wasted_presses += wasted;
        }
        self.t_spins += u32::from(lock.clear.spin == Spin::Full);
        self.mini_t_spins += u32::from(lock.clear.spin == Spin::Mini);
        if lock.clear.lines() > 0 {
            self.count_clear(&lock.clear, time);
        }
    }

    fn count_clear(&mut self, clear: &Clear, time: Millis) {
        self.clears[clear.lines() as usize - 1] += 1;
        self.perfect_clears += u32::from(clear.perfect);
        self.longest_combo = self.longest_combo.max(clear.combo);
        self.back_to_back = if clear.back_to_back { self.back_to_back + 1 } else { 0 };
        self.longest_back_to_back = self.longest_back_to_back.max(self.back_to_back);

        let [singles, doubles, triples, quads] = self.clears;
        let lines = singles + 2 * doubles + 3 * triples + 4 * quads;
        if lines / Self::SPLIT_LINES > self.splits.len() as u32 {
            self.splits = self.splits.iter().copied().chain([time]).collect();
        }
    }
}
