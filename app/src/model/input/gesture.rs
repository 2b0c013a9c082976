//! One finger on the wall, from positions to actions.

use brickfall_engine::Action;

/// A touch that stays within this many pixels, and ends within this many milliseconds, is a tap.
const TAP_DISTANCE: i32 = 10;
const TAP_TIME: u64 = 350;
/// A flick covers this many pixels, and is still going at this many a second as it ends.
const FLICK_DISTANCE: i32 = 40;
const FLICK_SPEED: u64 = 700;
/// How far back the speed at the end is measured, in milliseconds.
const FLICK_WINDOW: u64 = 80;
/// A step needs at least this much travel, however small the cells are.
const LEAST_STEP: i32 = 18;

/// Where a finger is, in pixels to the right of the wall's middle and downward, and when.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub x: i32,
    pub y: i32,
    pub time: u64,
}

#[derive(Debug)]
pub struct Gesture {
    step: i32,
    first: Point,
    /// Where the last step was taken.
    anchor: Point,
    /// The positions within the flick window, and the last one before it.
    recent: Vec<Point>,
    strayed: bool,
}

impl Gesture {
    /// A finger comes down on a wall whose cells are `cell` pixels wide.
    pub fn begin(at: Point, cell: i32) -> Self {
        Self { step: cell.max(LEAST_STEP), first: at, anchor: at, recent: vec![at], strayed: false }
    }

    /// The steps that a move takes. Travel counts along one axis at a time, so drift does nothing.
    pub fn moved(&mut self, to: Point) -> Vec<Action> {
        self.strayed |= (to.x - self.first.x).abs().max((to.y - self.first.y).abs()) > TAP_DISTANCE;
        self.recent.push(to);
        while self.recent.get(1).is_some_and(|point| point.time + FLICK_WINDOW <= to.time) {
            self.recent.remove(0);
        }
        let (right, down) = (to.x - self.anchor.x, to.y - self.anchor.y);
        let (action, steps) = if right.abs() >= down.abs() {
            (if right < 0 { Action::Left } else { Action::Right }, right.abs() / self.step)
        } else {
            (Action::SoftDrop, down / self.step)
        };
        if steps != 0 {
            match action.shift() {
                Some(direction) => {
                    (self.anchor.x, self.anchor.y) = (self.anchor.x + direction * steps * self.step, to.y);
                }
                None => (self.anchor.x, self.anchor.y) = (to.x, self.anchor.y + steps * self.step),
            }
        }
        vec![action; steps.max(0) as usize]
    }

    /// The finger lifts: the last steps, then a turn for a tap, or a hard drop or hold for a flick.
    pub fn end(mut self, at: Point) -> Vec<Action> {
        let mut actions = self.moved(at);
        let from = self.recent[0];
        let (right, down, time) = (at.x - from.x, at.y - from.y, at.time.saturating_sub(from.time).max(1));
        let is_flick = (at.y - self.first.y).abs() >= FLICK_DISTANCE
            && down.abs() > 2 * right.abs()
            && u64::from(down.unsigned_abs()) * 1000 / time >= FLICK_SPEED;
        if !self.strayed && at.time <= self.first.time + TAP_TIME {
            actions.push(if at.x < 0 { Action::Anticlockwise } else { Action::Clockwise });
        } else if is_flick {
            actions.push(if down > 0 { Action::HardDrop } else { Action::Hold });
        }
        actions
    }
}

#[cfg(test)]
mod tests {
    use Action::*;

    use super::*;

    /// Drags in straight lines through `(x, y, time)`, sampled every 10 ms, on cells of 30 px.
    fn drag(path: &[(i32, i32, i32)]) -> Vec<Action> {
        let point = |(x, y, time): (i32, i32, i32)| Point { x, y, time: time as u64 };
        let mut gesture = Gesture::begin(point(path[0]), 30);
        let mut actions = Vec::new();
        for pair in path.windows(2) {
            let [(x0, y0, t0), (x1, y1, t1)] = [pair[0], pair[1]];
            for t in (t0..t1).step_by(10) {
                actions.extend(gesture.moved(point((
                    x0 + (x1 - x0) * (t - t0) / (t1 - t0),
                    y0 + (y1 - y0) * (t - t0) / (t1 - t0),
                    t,
                ))));
            }
        }
        [actions, gesture.end(point(path[path.len() - 1]))].concat()
    }

    #[test]
    fn a_tap_turns_toward_its_half_and_a_long_press_does_nothing() {
        assert_eq!(drag(&[(-40, 0, 0), (-38, 3, 90)]), [Anticlockwise]);
        assert_eq!(drag(&[(40, 0, 0), (40, 0, 90)]), [Clockwise]);
        assert_eq!(drag(&[(40, 0, 0), (40, 0, 800)]), []);
    }

    #[test]
    fn a_fast_sideways_swipe_that_drifts_down_only_moves() {
        assert_eq!(drag(&[(0, 0, 0), (150, 60, 70)]), [Right; 5]);
    }

    #[test]
    fn a_slow_drag_down_is_a_soft_drop_and_a_flick_is_a_hard_one() {
        assert_eq!(drag(&[(0, 0, 0), (20, 95, 600)]), [SoftDrop; 3]);
        assert_eq!(drag(&[(0, 0, 0), (20, 95, 80)]), [SoftDrop, SoftDrop, SoftDrop, HardDrop]);
        assert_eq!(drag(&[(0, 0, 0), (0, 95, 80), (0, 95, 400)]), [SoftDrop; 3]);
    }

    #[test]
    fn one_stroke_can_move_and_then_drop_and_a_flick_up_holds() {
        assert_eq!(drag(&[(0, 0, 0), (-65, 0, 300), (-65, 75, 380)]), [Left, Left, SoftDrop, SoftDrop, HardDrop]);
        assert_eq!(drag(&[(0, 0, 0), (5, -80, 70)]), [Hold]);
    }
}
