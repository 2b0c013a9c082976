//! What a line of play does in versus: the attack that it makes, and the garbage that it lets in.

use super::{Situation, weights};
use crate::incoming::MOST_A_BRICK;
use crate::rules::scoring::Streak;
use crate::{Rules, Spin};

/// More waiting rows than this make no difference: they would fill any wall.
const MOST_WAITING: u32 = 64;

/// The default is a game without rivals, where it is worth nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Fight {
    streak: Streak,
    waiting: u32,
    /// The waiting rows that the next lock may let in.
    ripe: u32,
    /// The rows of attack so far, whether they cancelled or were sent.
    pub attack: u32,
    pub cancelled: u32,
    /// Nobody knows their holes beforehand, so they only lift the stack and are never cleared.
    pub entered: u32,
}

impl Fight {
    pub fn of(situation: &Situation) -> Self {
        let rows = |ripe_within| {
            let packets = situation.waiting.iter().take_while(|&&(_, ripe_in)| ripe_in <= ripe_within);
            packets.fold(0, |sum, &(rows, _)| rows.saturating_add(sum).min(MOST_WAITING))
        };
        Self { streak: situation.streak, waiting: rows(u32::MAX), ripe: rows(0), ..Self::default() }
    }

    /// Counts a lock that cleared `lines`. By the one after it, all that waits is taken to be ripe.
    pub fn lock(&mut self, rules: &Rules, lines: i32, spin: Spin, emptied: bool) {
        let is_perfect = emptied && self.entered == 0;
        let attack = rules.policy().scoring.clear(&mut self.streak, (1 << lines) - 1, spin, is_perfect, 1).attack();
        let cancelled = attack.min(self.waiting);
        let entered = if lines == 0 { self.ripe.min(MOST_A_BRICK) } else { 0 };
        self.attack += attack;
        self.cancelled += cancelled;
        self.entered += entered;
        self.waiting -= cancelled + entered;
        self.ripe = self.waiting;
    }

    /// Whether the next quad or T-spin would be back-to-back.
    pub fn has_chain(self) -> bool {
        self.streak.hard
    }

    /// The rows by which the stack will have risen once all that waits has entered.
    pub fn garbage(self) -> i32 {
        (self.entered + self.waiting) as i32
    }

    pub fn value(self) -> i32 {
        weights::ATTACK * self.attack as i32
            + weights::CHAIN * i32::from(self.has_chain())
            + weights::GARBAGE * self.garbage()
    }
}
