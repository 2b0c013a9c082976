//! Hints, and the counting and drilling of finesse.

use brickfall_engine::{Brick, Event, Input, Key, Rules, finesse};

use super::{Command, Solo};
use crate::model::{
    coach::advice::{Advice, Place},
    env::Host,
    play::controller::Controller,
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
    /// A finger or a click moved this brick. Those cannot hold a key, so finesse does not judge it.
    pub stepped: bool,
    /// What the wall marks: the hint, or where the drill's brick was going.
    pub place: Option<Brick>,
    advice: Option<Advice>,
    /// The tick until which the advice outlasts its brick.
    kept_until: u64,
    /// Counts the bricks, so that an answer about an earlier one is known as such.
    question: u32,
    /// The last brick's place and shortest keys, if it wasted presses.
    fault: Option<(Brick, Vec<Key>)>,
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
                let fault = if self.counts && !self.stepped { finesse::fault(rules, &lock) } else { None };
                self.faults += fault.as_ref().map_or(0, |fault| fault.wasted);
                self.fault = fault.map(|fault| (lock.brick, fault.shortest));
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
        (self.question, self.stepped, self.place) = (self.question + 1, false, None);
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

    pub(super) fn starts_as_practice(&self) -> bool {
        self.origin.is_some() || self.coaching.drills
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
    pub(super) fn take_hint(&mut self, question: u32, answer: Option<Place>) {
        let falling = self.game().and_then(|game| game.falling());
        let Some(falling) = falling.filter(|_| question == self.coaching.question) else { return };
        let Some(place) = answer.and_then(|answer| answer.brick(&self.setup.rules)) else {
            return self.advise(Some(Advice::Failed), NOTICE);
        };
        if let Some(run) = self.run.as_mut().filter(|run| !run.practice) {
            run.practice = true;
            self.input(Input::Unranked);
            self.save();
        }
        self.coaching.place = Some(place);
        self.advise((place.shape != falling.shape).then_some(Advice::Hold), 0);
    }

    /// Takes back a brick that wasted presses, and shows how it goes.
    pub(super) fn redo(&mut self) {
        if let Some((place, keys)) = self.coaching.fault.take() {
            self.input(Input::Undo);
            self.coaching.place = Some(place);
            self.advise(Some(Advice::Redo(keys)), 0);
        }
    }

    fn advise(&mut self, advice: Option<Advice>, at_least: u64) {
        (self.coaching.advice, self.coaching.kept_until) = (advice, self.now.tick + at_least);
        self.commands.push(Command::Tick);
    }
}
