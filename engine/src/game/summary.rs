//! A game in figures.

use super::Game;
use crate::{Goal, Millis};

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The stack left no room.
    TopOut,
    /// The goal was reached, or the time is up. In versus, the seat still stood at the end of its round.
    Goal,
    /// The player ended it, or its replay reached a limit.
    GaveUp,
}

/// A game's figures so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The score.
    pub score: u64,
    /// The lines cleared.
    pub lines: u32,
    /// The level.
    pub level: u32,
    /// The time played, without the countdown.
    pub time: Millis,
    /// The bricks locked.
    pub bricks: u32,
    /// The keys pressed.
    pub keys: u32,
    /// The lines, garbage rows or bricks still to go, where the goal counts any.
    pub left: Option<u32>,
    /// How the game ended, once it has.
    pub ending: Option<Ending>,
}

impl Summary {
    /// Whether the game ended at its goal.
    pub fn reached_goal(&self) -> bool {
        self.ending == Some(Ending::Goal)
    }
}

impl Game {
    /// The figures so far.
    pub fn summary(&self) -> Summary {
        let position = &self.position;
        Summary {
            score: position.score,
            lines: position.lines,
            level: self.level(),
            time: self.time_played(),
            bricks: position.stats.bricks,
            keys: position.stats.keys,
            left: self.left(),
            ending: self.ending,
        }
    }

    pub(super) fn time_played(&self) -> Millis {
        self.now.saturating_sub(self.rules.countdown())
    }

    pub(super) fn level(&self) -> u32 {
        let options = self.rules.options();
        // The line that ends a game begins no level: a Marathon ends in level 15.
        let last_line = if let Goal::Lines(lines) = options.goal { u32::from(lines) - 1 } else { u32::MAX };
        let lines = self.position.lines.min(last_line);
        let earned = match (options.rising, options.goal) {
            (false, _) => 1,
            (true, Goal::Outlast) => self.timed_level,
            (true, _) => (self.rules.policy().level)(self.position.score, lines),
        };
        earned.max(options.level.into())
    }

    pub(super) fn left(&self) -> Option<u32> {
        match self.rules.options().goal {
            Goal::Lines(lines) => Some(u32::from(lines).saturating_sub(self.position.lines)),
            Goal::Bricks(bricks) => Some(u32::from(bricks).saturating_sub(self.position.stats.bricks)),
            Goal::Garbage(_) => Some(self.position.garbage.left.into()),
            Goal::Survive | Goal::Seconds(_) | Goal::Zen | Goal::Outlast => None,
        }
    }
}
