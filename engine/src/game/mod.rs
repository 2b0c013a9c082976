//! One game, from its first brick to its end.

mod auto_shift;
mod inputs;
mod locking;
mod position;
mod start;
mod stats;
mod summary;
mod timers;

use std::sync::Arc;

use self::auto_shift::AutoShift;
use self::position::Position;
pub use self::start::{Start, StartError};
pub use self::stats::Stats;
pub use self::summary::{Ending, Summary};
pub use self::timers::{LEVEL_TIME, ROUND_TIME};
use crate::incoming::Packet;
use crate::rules::scoring::Streak;
use crate::{Action, Brick, Event, Goal, Handling, Input, Millis, Rules, Shape, Spin, Wall};

/// A game in progress, or at its end.
///
/// How time is sliced makes no difference: one step of ten seconds equals ten thousand of a
/// millisecond. Within a millisecond, timers run first and then inputs in their order.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    handling: Handling,
    now: Millis,
    /// The level that the clock has reached, in versus.
    timed_level: u32,
    position: Position,
    falling: Option<Falling>,
    /// The actions that are down, one bit each.
    down: u8,
    auto_shift: AutoShift,
    soft_dropping: bool,
    ending: Option<Ending>,
    /// Each recent brick as it entered, the falling one last; none while there is no undo.
    history: Option<Vec<Arc<(Position, Shape)>>>,
    /// Off unless asked for, since judging finesse costs more than playing the brick.
    keeps_stats: bool,
    events: Vec<Event>,
}

/// The brick in play, with its timers.
#[derive(Clone, Copy, Debug)]
struct Falling {
    brick: Brick,
    entered: Millis,
    /// The spin that it scores if it locks now.
    spin: Spin,
    /// Whether it cannot fall.
    resting: bool,
    /// The microsecond of its next row of fall, so that fractions of a millisecond carry over.
    fall_at: Option<u64>,
    /// Set when it comes to rest; cleared by falling, and by a move where moves restart the delay.
    lock_at: Option<Millis>,
    /// The lowest its box has been, and the moves since it got there.
    lowest: i32,
    moves: u32,
    presses: u32,
    stepped: bool,
}

impl Game {
    /// A game on an empty wall.
    pub fn new(rules: Rules, handling: Handling, seed: u64) -> Self {
        Self::at(rules, handling, Position::new(&rules, seed, &Start::default()))
    }

    /// A game from a given position. The seed deals the bricks after the position's own.
    pub fn from_start(rules: Rules, handling: Handling, seed: u64, start: &Start) -> Result<Self, StartError> {
        start.check(&rules)?;
        Ok(Self::at(rules, handling, Position::new(&rules, seed, start)))
    }

    fn at(rules: Rules, handling: Handling, position: Position) -> Self {
        let mut game = Self {
            rules,
            handling,
            now: 0,
            timed_level: 1,
            position,
            falling: None,
            down: 0,
            auto_shift: AutoShift::default(),
            soft_dropping: false,
            ending: None,
            history: (rules.options().goal == Goal::Zen).then(Vec::new),
            keeps_stats: false,
            events: Vec::new(),
        };
        game.run_timers(0);
        game
    }

    /// Lets time pass up to `to`, and returns what happened. Time never runs backward.
    pub fn advance(&mut self, to: Millis) -> &[Event] {
        self.events.clear();
        self.run_timers(to);
        &self.events
    }

    /// Lets time pass up to `at`, applies `input` there, and returns what happened. A time in the
    /// past counts as now.
    pub fn apply(&mut self, at: Millis, input: Input) -> &[Event] {
        self.advance(at);
        self.apply_now(input);
        &self.events
    }

    /// Applies `input` unless the game is over, and adds to the events of the last advance.
    pub(crate) fn apply_now(&mut self, input: Input) {
        if self.ending.is_none() {
            self.take(input);
            self.run_timers(self.now);
        }
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    /// The same game, counting its [`Stats`] from here on.
    pub(crate) fn keeping_stats(self) -> Self {
        Self { keeps_stats: true, ..self }
    }

    pub(crate) fn stats(&self) -> &Stats {
        &self.position.stats
    }

    /// When the game will next change by itself, if it will.
    pub fn next_due(&self) -> Option<Millis> {
        self.next_timer().map(|(due, _)| due)
    }

    /// The game's clock, which includes the countdown and stops at the end.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// Whether the first brick is still to come.
    pub fn is_counting_down(&self) -> bool {
        self.falling.is_none() && self.ending.is_none()
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The handling in force.
    pub fn handling(&self) -> Handling {
        self.handling
    }

    /// The stack, without the falling brick.
    pub fn wall(&self) -> &Wall {
        &self.position.wall
    }

    /// The falling brick.
    pub fn falling(&self) -> Option<Brick> {
        self.falling.map(|falling| falling.brick)
    }

    /// The coming bricks that the player can see, soonest first.
    pub fn queue(&self) -> &[Shape] {
        self.position.queue.shown()
    }

    pub(crate) fn bag(&self) -> u8 {
        self.position.queue.bag()
    }

    pub(crate) fn streak(&self) -> Streak {
        self.position.streak
    }

    /// Whether its combo and its back-to-back stand as those of `other` do.
    pub fn has_streak_of(&self, other: &Self) -> bool {
        self.streak() == other.streak()
    }

    /// The garbage that waits beside the wall, oldest first.
    pub fn waiting(&self) -> &[Packet] {
        self.position.incoming.packets()
    }

    /// The brick in hold.
    pub fn held(&self) -> Option<Shape> {
        self.position.held
    }

    /// Whether hold can be used before the next lock.
    pub fn can_hold(&self) -> bool {
        self.rules.options().hold && !self.position.hold_used
    }

    /// Whether an action has been pressed and not released.
    pub fn is_down(&self, action: Action) -> bool {
        self.down & 1 << action as u8 != 0
    }

    /// The position as the start of another game, with the falling brick first in its queue.
    pub fn to_start(&self) -> Start {
        self.position.to_start(self.falling().map(|brick| brick.shape))
    }
}
