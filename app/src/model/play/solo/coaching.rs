//! Hints, and the counting and drilling of finesse.

use brickfall_engine::{Action, Brick, Event, Input, Key, Lock, Rules, finesse};

use super::{Command, Solo};
use crate::model::{
    coach::advice::{Advice, Hint},
    env::Host,
    play::controller::Controller,
    scores::games::Unranked,
};

/// How long a notice stays at least, however fast bricks lock.
const NOTICE: u64 = 3000;
/// A question that only has the coach load, while the player reads the warning.
const WARM_UP: u32 = 0;

#[derive(Debug, Default)]
pub(super) struct Coaching {
    counts: bool,
    drills: bool,
    pub faults: u32,
    /// What the wall marks: the hint, or where the drill's brick was going.
    pub place: Option<Brick>,
    advice: Option<Advice>,
    /// The tick until which the advice outlasts its brick.
    kept_until: u64,
    /// Counts the bricks, so that an answer about an earlier one is known as such.
    question: u32,
    /// The last brick's lock and shortest keys, if it wasted presses.
    fault: Option<(Lock, Vec<Key>)>,
}

impl Coaching {
    pub fn start(&mut self, faults: u32) {
        (self.faults, self.kept_until) = (faults, 0);
        self.next_brick(0);
    }

    /// Takes note of an event, and returns whether the drill wants the brick done again.
    pub fn follow(&mut self, event: Event, rules: &Rules, now: u64) -> bool {
        match event {
            Event::Lock(lock) => {
                let fault = if self.counts && !lock.stepped { finesse::fault(rules, &lock) } else { None };
                self.faults += fault.as_ref().map_or(0, |fault| fault.wasted);
                self.fault = fault.map(|fault| (lock, fault.shortest));
                self.next_brick(now);
                return self.drills && self.fault.is_some();
            }
            Event::Undo | Event::Over(_) => self.next_brick(now),
            Event::Hold => {
                self.question += 1;
                // Unless this was the hold that the hint asked for, the hint is for the other brick.
                if self.advice.take_if(|advice| *advice == Advice::Hold).is_none() {
                    self.place = None;
                }
            }
            _ => {}
        }
        false
    }

    fn next_brick(&mut self, now: u64) {
        (self.question, self.place) = (self.question + 1, None);
        self.advice.take_if(|_| now >= self.kept_until);
    }
}

impl Solo {
    /// The presses that this game has wasted.
    pub fn faults(&self) -> u32 {
        self.coaching.faults
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.coaching.advice.as_ref().filter(|_| self.state().is_running())
    }

    pub(super) fn set_finesse(&mut self, choice: &str) {
        let own_page = self.host != Host::Embed;
        self.coaching.drills = own_page && choice == "drill";
        self.coaching.counts = own_page && choice != "off";
    }

    /// What makes each game on this page a practice game from its start.
    pub(super) fn help_at_start(&self) -> Option<Unranked> {
        self.origin.as_ref().map(|_| Unranked::TakenOver).or(self.coaching.drills.then_some(Unranked::Drill))
    }

    /// In a game that counts, the first press only warns.
    pub(super) fn ask_for_hint(&mut self) {
        if self.host == Host::Embed || self.game().and_then(|game| game.falling()).is_none() {
            return;
        }
        if self.is_counting() && self.coaching.advice != Some(Advice::Warning) {
            self.advise(Some(Advice::Warning), NOTICE);
            self.commands.push(Command::Ask(WARM_UP));
        } else {
            self.commands.push(Command::Ask(self.coaching.question));
        }
    }

    /// A hint unranks the game when it is shown, so one that fails or comes late costs nothing.
    pub(super) fn take_hint(&mut self, question: u32, answer: Option<Hint>) {
        if question != self.coaching.question || self.game().and_then(|game| game.falling()).is_none() {
            return;
        }
        let Some((place, holds)) = answer.and_then(|hint| Some((hint.place.brick(&self.setup.rules)?, hint.holds)))
        else {
            return self.advise(Some(Advice::Failed), NOTICE);
        };
        if let Some(run) = self.run.as_mut().filter(|run| run.help.is_none()) {
            run.help = Some(Unranked::Hint);
            self.input(Input::Unranked);
            self.save();
        }
        self.coaching.place = Some(place);
        self.advise(holds.then_some(Advice::Hold), 0);
    }

    /// Takes back a brick that wasted presses, and shows how it goes.
    pub(super) fn redo(&mut self) {
        if let Some((lock, keys)) = self.coaching.fault.take() {
            self.input(Input::Undo);
            if lock.held {
                // The undo took the hold back too.
                self.inputs([Input::Press(Action::Hold), Input::Release(Action::Hold)]);
            }
            self.coaching.place = Some(lock.brick);
            self.advise(Some(Advice::Redo(keys)), 0);
        }
    }

    fn advise(&mut self, advice: Option<Advice>, at_least: u64) {
        (self.coaching.advice, self.coaching.kept_until) = (advice, self.now.tick + at_least);
        self.commands.push(Command::Tick);
    }
}
