//! From one brick to the next: lock, clear, score, and enter or end.

use super::{Ending, Falling, Game};
use crate::incoming::Exchange;
use crate::rules::policy::{Overflow, SoftDrop};
use crate::{Action, Block, Event, Goal, Lock, Shape, Spin};

impl Game {
    /// Brings in the first brick, with the hold and turns that were held through the countdown.
    pub(super) fn begin(&mut self) {
        self.events.push(Event::Begin);
        self.next_brick();
        for action in [Action::Hold, Action::Clockwise, Action::Anticlockwise, Action::HalfTurn] {
            if self.is_down(action) {
                self.act(action);
            }
        }
    }

    pub(super) fn lock(&mut self, dropped: Option<u32>) {
        let Some(Falling { brick, spin, presses, stepped, .. }) = self.falling.take() else { return };
        let (policy, level) = (self.rules.policy(), self.level());
        let position = &mut self.position;
        let wall = &mut position.wall;
        let (top, height) = (wall.bits().rows(), wall.bits().height());

        let tucked = brick.cells().any(|(x, y)| (y..height).any(|above| wall.bits().is_filled(x, above)));
        let locked_out = policy.overflow == Overflow::LockOut && brick.bottom() >= top;
        for (x, y) in brick.cells().filter(|&(_, y)| y < top || policy.overflow != Overflow::Lost) {
            wall.fill(x, y, Block::Brick(brick.shape));
        }
        let ((rows, dug), spin) = if locked_out { ((0, 0), Spin::None) } else { (wall.clear_full_rows(), spin) };
        let clear = policy.scoring.clear(&mut position.streak, rows, spin, wall.bits().height() == 0, level);
        let cancelled = position.incoming.cancel(clear.attack());
        let (entered, fits) =
            if rows == 0 && !locked_out { position.incoming.enter(wall, self.now) } else { (0, true) };
        let has_room = !locked_out && fits && position.garbage.refill(wall, rows);
        let exchange = Exchange { sent: clear.attack() - cancelled, cancelled, entered, dug };
        position.stats.exchange.add(exchange);
        position.earn(clear.points);
        position.lines = position.lines.saturating_add(clear.lines());
        position.stats.bricks += 1;
        let held = std::mem::take(&mut position.hold_used);

        let lock = Lock { brick, dropped, presses, held, stepped, tucked, clear, exchange };
        if self.keeps_stats {
            let time = self.time_played();
            self.position.stats.count_lock(&self.rules, &lock, time);
        }
        self.events.push(Event::Lock(lock));
        if self.left() == Some(0) {
            return self.end(Ending::Goal);
        }
        if self.level() > level {
            self.events.push(Event::Level(self.level()));
        }
        self.soft_dropping &= policy.soft_drop == SoftDrop::Handling;
        if has_room || self.survives_top_out() {
            self.next_brick();
        }
    }

    fn next_brick(&mut self) {
        let shape = self.position.queue.take();
        self.enter(shape);
        self.remember();
    }

    /// Makes `shape` the falling brick, or tops out.
    pub(super) fn enter(&mut self, shape: Shape) {
        let Some(brick) = self.rules.spawn(self.wall().bits(), shape) else {
            if self.survives_top_out() {
                self.enter(shape);
            }
            return;
        };
        self.falling = Some(Falling {
            brick,
            entered: self.now,
            spin: Spin::None,
            resting: false,
            fall_at: None,
            lock_at: None,
            lowest: brick.y,
            moves: 0,
            presses: 0,
            stepped: false,
        });
        self.restart_fall(false);
        self.settle();
        self.auto_shift.hold_off(self.now, self.handling.shift_cut());
    }

    /// Ends the game, unless it is Zen, where the wall is emptied instead.
    fn survives_top_out(&mut self) -> bool {
        let zen = self.rules.options().goal == Goal::Zen;
        if zen {
            self.position.wall = self.rules.wall();
            self.events.push(Event::Wipe);
        } else {
            self.end(Ending::TopOut);
        }
        zen
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.falling = None;
        self.ending = Some(ending);
        self.events.push(Event::Over(ending));
    }
}
