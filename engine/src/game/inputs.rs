//! What each input does.

use std::sync::Arc;

use super::{Ending, Game};
use crate::{Action, Event, Goal, Input, Spin, Turn};

/// How many bricks undo can take back.
const UNDO_DEPTH: usize = 200;

impl Game {
    pub(super) fn take(&mut self, input: Input) {
        match input {
            Input::Press(action) => self.press(action),
            Input::Release(action) => self.release(action),
            Input::Step(action) => {
                if let Some(falling) = &mut self.falling {
                    falling.stepped = true;
                }
                self.count(action);
                self.act(action);
            }
            Input::ReleaseAll | Input::Pause => Action::ALL.iter().for_each(|&action| self.release(action)),
            Input::Handling(handling) => self.handling = handling,
            Input::Undo => self.undo(),
            Input::GiveUp => self.end(Ending::GaveUp),
            Input::Unranked if self.history.is_none() => {
                self.history = Some(Vec::new());
                self.remember();
            }
            Input::Attack(arrival) => {
                self.position.incoming.arrive(arrival, self.now);
                self.events.push(Event::Attacked(arrival));
            }
            Input::Outlast if self.rules.options().goal == Goal::Outlast => self.end(Ending::Goal),
            Input::Unranked | Input::Outlast => {}
        }
    }

    fn press(&mut self, action: Action) {
        if self.is_down(action) {
            return;
        }
        self.down |= 1 << action as u8;
        self.count(action);
        if let Some(direction) = action.shift() {
            self.auto_shift.press(direction, self.now, self.handling);
        }
        if action == Action::SoftDrop {
            self.soft_dropping = true;
            self.restart_fall(true);
        } else {
            self.act(action);
        }
    }

    fn release(&mut self, action: Action) {
        if !self.is_down(action) {
            return;
        }
        self.down &= !(1 << action as u8);
        if let Some(direction) = action.shift() {
            self.auto_shift.release(direction, self.now);
        }
        if action == Action::SoftDrop {
            self.stop_soft_drop();
        }
    }

    fn count(&mut self, action: Action) {
        if let Some(falling) = &mut self.falling {
            self.position.stats.keys += 1;
            falling.presses += u32::from(action.shift().is_some() || action.turn().is_some());
        }
    }

    /// Does an action once.
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Left => self.shift(-1),
            Action::Right => self.shift(1),
            Action::SoftDrop => self.fall(true),
            Action::HardDrop => self.hard_drop(),
            Action::Clockwise => self.turn(Turn::Clockwise),
            Action::Anticlockwise => self.turn(Turn::Anticlockwise),
            Action::HalfTurn => self.turn(Turn::Half),
            Action::Hold => self.hold(),
        }
    }

    fn turn(&mut self, turn: Turn) {
        if let Some(turned) = self.falling().and_then(|brick| self.rules.turn(self.wall().bits(), brick, turn)) {
            self.move_to(turned.brick, turned.spin, Event::Turn);
            self.auto_shift.hold_off(self.now, self.handling.shift_cut());
        }
    }

    fn hard_drop(&mut self) {
        let Some(falling) = &mut self.falling else { return };
        let landing = self.position.wall.bits().landing(falling.brick);
        let rows = falling.brick.y.abs_diff(landing.y);
        if rows > 0 {
            (falling.brick, falling.spin) = (landing, Spin::None);
        }
        self.position.earn(2 * self.rules.policy().scoring.per_row() * u64::from(rows));
        self.lock(Some(rows));
    }

    fn hold(&mut self) {
        let Some(brick) = self.falling().filter(|_| self.can_hold()) else { return };
        let shape = self.position.held.replace(brick.shape).unwrap_or_else(|| self.position.queue.take());
        self.position.hold_used = true;
        self.position.stats.holds += 1;
        self.events.push(Event::Hold);
        self.enter(shape);
    }

    /// Notes the position with the falling brick, for undo.
    pub(super) fn remember(&mut self) {
        if let (Some(history), Some(falling)) = (&mut self.history, self.falling) {
            if history.len() > UNDO_DEPTH {
                history.remove(0);
            }
            history.push(Arc::new((self.position.clone(), falling.brick.shape)));
        }
    }

    fn undo(&mut self) {
        let Some(history) = &mut self.history else { return };
        if history.len() > 1 {
            history.pop();
        }
        let Some((position, shape)) = history.last().map(|last| (last.0.clone(), last.1)) else { return };
        self.position = position;
        self.events.push(Event::Undo);
        self.enter(shape);
    }
}
