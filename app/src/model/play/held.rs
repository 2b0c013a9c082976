//! The keys that are down, and the inputs that a game gets for them. Where those go is up to the caller.

use brickfall_engine::{Action, Event, Game, Input, Millis, RuleSet};

use crate::model::{
    input::control::Source,
    settings::{Settings, fields},
};

/// A hard drop this soon after a brick locked by itself was meant for that brick.
const DROP_GUARD: u64 = 100;

#[derive(Debug, Default)]
pub struct HeldKeys {
    guards_hard_drop: bool,
    guards_soft_drop: bool,
    /// In the order in which they went down.
    down: Vec<(Source, Action)>,
    /// The tick at which a brick last locked by itself.
    self_locked: Option<u64>,
}

impl HeldKeys {
    pub fn take_settings(&mut self, settings: &Settings) {
        self.guards_hard_drop = settings.is_on(fields::DROP_GUARD);
        self.guards_soft_drop = settings.is_on(fields::SOFT_DROP_GUARD);
    }

    pub fn is_down(&self, source: &Source) -> bool {
        self.down.iter().any(|(down, _)| down == source)
    }

    fn holds(&self, action: Action) -> bool {
        self.down.iter().any(|&(_, down)| down == action)
    }

    /// A key goes down. Without a running `game` it is only noted, for the next one.
    pub fn press(&mut self, source: Source, action: Action, game: Option<&Game>, tick: u64) -> Vec<Input> {
        if self.is_down(&source) {
            return Vec::new();
        }
        self.down.push((source, action));
        match game.filter(|_| !self.is_guarded(action, tick)) {
            // With two keys for one action, the second acts even while the first is down.
            Some(game) if game.is_down(action) => vec![Input::Release(action), Input::Press(action)],
            Some(_) => vec![Input::Press(action)],
            None => Vec::new(),
        }
    }

    /// A key goes up. Its action stays held while another key holds it.
    pub fn release(&mut self, source: &Source, game: Option<&Game>) -> Option<Input> {
        let (_, action) = self.down.remove(self.down.iter().position(|(down, _)| down == source)?);
        (!self.holds(action) && game?.is_down(action)).then_some(Input::Release(action))
    }

    /// Forgets every key, when their releases may go elsewhere.
    pub fn clear(&mut self) {
        self.down.clear();
    }

    /// The presses with which a new game begins, for the keys that are still down from before it.
    pub fn carry_over(&mut self) -> Vec<Input> {
        self.self_locked = None;
        let is_shift = |action: &Action| action.shift().is_some();
        let stays_behind = |action| action == Action::HardDrop || action == Action::SoftDrop && self.guards_soft_drop;
        let others = Action::ALL.iter().rev().copied().filter(|action| !is_shift(action) && !stays_behind(*action));
        // The shifts go last, after any hold and turn, and in their own order: the later one wins.
        let shifts = self.down.iter().map(|&(_, action)| action).filter(is_shift);
        others.filter(|&action| self.holds(action)).chain(shifts).map(Input::Press).collect()
    }

    /// The release that keeps a held soft drop from the next brick, if running `game` to `time` and
    /// giving it `input` would bring one. It must come first: an instant drop lands a brick as it enters.
    pub fn guard_soft_drop(&self, game: &Game, time: Millis, input: Option<Input>) -> Option<Input> {
        // In `bricks` a soft drop is what locks the brick, and ends with it anyway.
        let carries = game.is_down(Action::SoftDrop) && game.rules().options().rule_set != RuleSet::Bricks;
        let mut trial = (self.guards_soft_drop && carries).then(|| game.clone())?;
        let events = match input {
            Some(input) => trial.apply(time, input),
            None => trial.advance(time),
        };
        let brings_brick = events.iter().any(|event| matches!(event, Event::Lock(_) | Event::Hold | Event::Undo));
        brings_brick.then_some(Input::Release(Action::SoftDrop))
    }

    pub fn follow(&mut self, event: Event, tick: u64) {
        if let Event::Lock(lock) = event {
            self.self_locked = lock.dropped.is_none().then_some(tick);
        }
    }

    pub fn is_guarded(&self, action: Action, tick: u64) -> bool {
        action == Action::HardDrop && self.guards_hard_drop && self.self_locked.is_some_and(|at| tick < at + DROP_GUARD)
    }
}
