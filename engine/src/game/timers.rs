//! What a game does by itself: the countdown, gravity, auto-shift and lock delay.
//!
//! A timer is due only while it can act. A brick held against the wall costs nothing, so the work
//! for a replay is bounded by what happens in it and not by how long it lasts.

use super::{Ending, Game};
use crate::rules::policy::{Micros, SoftDrop};
use crate::{Brick, Event, Goal, Millis, Spin};

/// The time played at which a versus round ends: ten minutes.
pub const ROUND_TIME: Millis = 10 * 60 * 1000;
/// The time from one level of a versus round to the next.
pub const LEVEL_TIME: Millis = 30_000;

/// The least time that a brick lasts before it locks by itself. Without one, instant handling could
/// play without end in one millisecond.
const SHORTEST_LIFE: Millis = 1;
/// The same for Zen, which never tops out. Without it, a tiny replay with one held key could make
/// its reader play millions of bricks.
const SHORTEST_ZEN_LIFE: Millis = 500;

#[derive(Clone, Copy)]
pub(super) enum Timer {
    TimeUp,
    Level,
    Begin,
    Fall,
    Shift(i32),
    Lock,
}

impl Game {
    pub(super) fn run_timers(&mut self, to: Millis) {
        while let Some((due, timer)) = self.next_timer()
            && due <= to.max(self.now)
        {
            self.now = due;
            match timer {
                Timer::TimeUp => self.end(Ending::Goal),
                Timer::Level => {
                    self.timed_level += 1;
                    self.events.push(Event::Level(self.level()));
                }
                Timer::Begin => self.begin(),
                Timer::Fall => self.fall_on_time(),
                Timer::Shift(direction) => {
                    self.shift(direction);
                    self.auto_shift.hold_off(self.now, self.handling.shift_repeat());
                }
                Timer::Lock => self.lock(None),
            }
        }
        if self.ending.is_none() {
            self.now = self.now.max(to);
        }
    }

    /// The earliest timer. Of two in the same millisecond, the one listed first here wins.
    pub(super) fn next_timer(&self) -> Option<(Millis, Timer)> {
        if self.ending.is_some() {
            return None;
        }
        let Some(falling) = &self.falling else {
            return Some((self.rules.countdown(), Timer::Begin));
        };
        let mut next = None;
        let mut offer = |due: Option<Millis>, timer| {
            if let Some(due) = due.map(|due| due.max(self.now))
                && due < next.map_or(Millis::MAX, |(earliest, _)| earliest)
            {
                next = Some((due, timer));
            }
        };
        let (options, begin) = (self.rules.options(), self.rules.countdown());
        match options.goal {
            Goal::Seconds(seconds) => offer(Some(begin + Millis::from(seconds) * 1000), Timer::TimeUp),
            Goal::Outlast => {
                offer(Some(begin + ROUND_TIME), Timer::TimeUp);
                offer(options.rising.then(|| begin + self.timed_level * LEVEL_TIME), Timer::Level);
            }
            _ => {}
        }
        let step = falling.fall_at.and_then(|micros| micros.div_ceil(1000).try_into().ok());
        if !falling.resting {
            offer(step, Timer::Fall);
        }
        if let Some((direction, due)) = self.auto_shift.due()
            && self.wall().bits().fits(falling.brick.moved(direction, 0))
        {
            offer(Some(due), Timer::Shift(direction));
        }
        if falling.resting {
            offer(falling.lock_at, Timer::Lock);
            if self.soft_dropping && self.rules.policy().soft_drop != SoftDrop::Handling {
                offer(step, Timer::Lock);
            }
        }
        next
    }

    fn gravity(&self) -> Option<Micros> {
        self.rules.options().gravity.then(|| (self.rules.policy().fall_time)(self.level()))
    }

    /// The time a row of fall takes now, if the brick falls at all.
    fn fall_time(&self) -> Option<u64> {
        let soft = self.soft_dropping.then(|| match self.rules.policy().soft_drop {
            SoftDrop::Handling => 1_000_000_u32.checked_div(self.handling.soft_drop().into()).unwrap_or(0),
            SoftDrop::Firm(time) => time,
        });
        self.gravity().into_iter().chain(soft).min().map(u64::from)
    }

    /// Sets the fall timer to one full row's time from now, or to now if `at_once`.
    pub(super) fn restart_fall(&mut self, at_once: bool) {
        let wait = if at_once { Some(0) } else { self.fall_time() };
        if let Some(falling) = &mut self.falling {
            falling.fall_at = wait.map(|wait| u64::from(self.now) * 1000 + wait);
        }
    }

    /// Goes back to gravity, timed from the last row of fall. Timed from now, tapping soft drop
    /// could keep a brick in the air.
    pub(super) fn stop_soft_drop(&mut self) {
        let quick = self.fall_time();
        self.soft_dropping = false;
        let longer = self.fall_time().zip(quick).map(|(slow, quick)| slow - quick);
        if let Some(falling) = &mut self.falling {
            falling.fall_at = falling.fall_at.zip(longer).map(|(at, longer)| at + longer);
        }
    }

    fn fall_on_time(&mut self) {
        let fall_time = self.fall_time();
        if let Some(falling) = &mut self.falling {
            falling.fall_at = falling.fall_at.zip(fall_time).map(|(at, time)| at + time);
        }
        self.fall(self.soft_dropping);
    }

    /// Moves the brick down a row if there is room.
    pub(super) fn fall(&mut self, by_player: bool) {
        let Some(falling) = self.falling.as_mut().filter(|falling| !falling.resting) else { return };
        falling.brick = falling.brick.moved(0, -1);
        falling.spin = Spin::None;
        falling.lock_at = None;
        if falling.brick.y < falling.lowest {
            (falling.lowest, falling.moves) = (falling.brick.y, 0);
        }
        if by_player {
            self.position.earn(self.rules.policy().scoring.per_row());
        }
        self.settle();
    }

    /// Moves the brick one column if there is room.
    pub(super) fn shift(&mut self, direction: i32) {
        if let Some(brick) = self.falling().map(|brick| brick.moved(direction, 0))
            && self.wall().bits().fits(brick)
        {
            self.move_to(brick, Spin::None, Event::Shift);
        }
    }

    /// Puts the brick where a shift or a turn took it.
    pub(super) fn move_to(&mut self, brick: Brick, spin: Spin, event: Event) {
        let Some(falling) = &mut self.falling else { return };
        (falling.brick, falling.spin) = (brick, spin);
        falling.moves += 1;
        if self.rules.policy().lock_resets.is_some() {
            falling.lock_at = None;
        }
        self.events.push(event);
        self.settle();
    }

    /// Starts the lock delay of a brick that rests, and gravity for one that has left the ground.
    pub(super) fn settle(&mut self) {
        let (policy, gravity) = (self.rules.policy(), self.gravity());
        let Some(falling) = &mut self.falling else { return };
        let was_resting = falling.resting;
        falling.resting = !self.position.wall.bits().fits(falling.brick.moved(0, -1));
        if falling.resting && falling.lock_at.is_none() {
            let out_of_resets = policy.lock_resets.is_some_and(|resets| falling.moves >= resets);
            let delay = gravity.map(|gravity| if out_of_resets { 0 } else { (policy.lock_delay)(gravity) });
            let life = if self.rules.options().goal == Goal::Zen { SHORTEST_ZEN_LIFE } else { SHORTEST_LIFE };
            falling.lock_at =
                delay.map(|delay| self.now.saturating_add(delay).max(falling.entered.saturating_add(life)));
        } else if was_resting && !falling.resting {
            self.restart_fall(false);
        }
    }
}
