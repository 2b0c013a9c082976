//! The hint, and the solution being played.

use brickfall_engine::{Action, Brick, Key, Lock, coach::Situation};

use super::{Command, Report, Trainer};
use crate::model::learn::{
    moment::{Moment, Verdict},
    unsolved::Unsolved,
};

/// Milliseconds before each press of a solution, and between the steps of a held key.
const PRESS: u64 = 600;
const REPEAT: u64 = 45;

/// What the words beside the wall say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    /// The hint is for the brick that hold brings in.
    HoldFirst,
    /// The hint has taken back the bricks that had left the known solution.
    WentBack,
    /// The solution is being played, and this was its last press.
    Showing(Option<Key>),
    /// Help was asked for, and there is none.
    Unsolved(Unsolved),
}

#[derive(Debug)]
pub(super) struct Hint {
    pub place: Brick,
    went_back: bool,
}

#[derive(Debug)]
pub(super) struct Showing {
    /// The presses that are over.
    done: usize,
    last: Option<Key>,
    pub next_at: u64,
}

impl Trainer {
    pub fn help(&self) -> Option<Help> {
        if let Some(showing) = &self.showing {
            return Some(Help::Showing(showing.last));
        }
        if self.is_unanswered {
            return self.exercise.unsolved.map(Help::Unsolved);
        }
        let hint = self.hint.as_ref()?;
        let needs_hold = self.moment.game.falling()?.shape != hint.place.shape;
        needs_hold.then_some(Help::HoldFirst).or(hint.went_back.then_some(Help::WentBack))
    }

    /// Marks the next brick of the solution, from the last position that this try shares with it.
    pub(super) fn give_hint(&mut self) {
        self.is_unanswered = self.exercise.solution.is_empty();
        let line = self.exercise.line();
        let next_lock = |entry: &Moment| line.iter().find(|(known, _)| known.is_like(entry)).map(|&(_, lock)| lock);
        let mut entries = self.entries.iter().enumerate().rev();
        let Some((brick, lock)) = entries.find_map(|(brick, entry)| Some((brick, next_lock(entry)?))) else { return };
        if self.moment.verdict == Some(Verdict::Solved) {
            return;
        }
        let went_back = brick + 1 < self.entries.len();
        if went_back || self.showing.is_some() || !self.can_reach(&lock) {
            self.go_back_to(brick);
        }
        self.hint = Some(Hint { place: lock.brick, went_back });
        self.commands.push(Command::Report(Report::Helped));
    }

    /// Whether the brick in play, or the one that hold brings in, can still lock like that.
    fn can_reach(&self, lock: &Lock) -> bool {
        let Some(situation) = Situation::of(&self.moment.game).filter(|_| self.moment.verdict.is_none()) else {
            return false;
        };
        let leads_there = |hold| situation.way_to(hold, lock.brick, lock.clear.spin).is_some();
        leads_there(false) || self.moment.allows(Action::Hold) && leads_there(true)
    }

    pub(super) fn show_solution(&mut self) {
        self.is_unanswered = self.exercise.solution.is_empty();
        if !self.is_unanswered {
            self.keys.clear();
            self.go_back_to(0);
            self.showing = Some(Showing { done: 0, last: None, next_at: self.tick + PRESS });
            self.commands.push(Command::Report(Report::Helped));
        }
    }

    /// Takes the solution's next step, if it is due.
    pub(super) fn show_on(&mut self) {
        let Some(showing) = self.showing.as_mut().filter(|showing| showing.next_at <= self.tick) else { return };
        if let Some(&key) = self.exercise.solution.get(showing.done) {
            showing.last = self.moment.allows(key.action()).then_some(key);
            let (events, goes_on) = self.moment.step(key);
            self.commands.extend(events.into_iter().map(Command::Show));
            showing.done += usize::from(!goes_on);
            showing.next_at = self.tick + if goes_on { REPEAT } else { PRESS };
        }
        if showing.done == self.exercise.solution.len() {
            (self.showing, self.moment.verdict) = (None, Some(Verdict::Shown));
        }
    }
}
