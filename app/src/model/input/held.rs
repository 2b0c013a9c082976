//! The keys that are down, and the inputs that a game gets for them. Where those go is up to the caller.

use brickfall_engine::{Action, Event, Game, Input};

/// A hard drop this soon after a brick locked by itself was meant for that brick.
const DROP_GUARD: u64 = 100;

/// A key, pad button or finger.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Key(String),
    Pad(u32),
    Pointer(i32),
}

#[derive(Debug, Default)]
pub struct HeldKeys {
    pub guards_hard_drop: bool,
    /// In the order in which they went down.
    down: Vec<(Source, Action)>,
    /// The tick at which a brick last locked by itself.
    self_locked: Option<u64>,
}

impl HeldKeys {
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
        let others =
            Action::ALL.iter().rev().copied().filter(|action| !is_shift(action) && *action != Action::HardDrop);
        // The shifts go last, after any hold and turn, and in their own order: the later one wins.
        let shifts = self.down.iter().map(|&(_, action)| action).filter(is_shift);
        others.filter(|&action| self.holds(action)).chain(shifts).map(Input::Press).collect()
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
