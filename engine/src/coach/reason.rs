//! Why one placement is worse than another, in terms that a player can see on the wall.

use super::features::Features;
use super::fight::Fight;
use super::search::Choice;
use super::stack::Stack;
use super::{Coach, Situation};
use crate::{Brick, Spin};

/// What was wrong with a placement, beside the coach's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It left no room for a new brick.
    NoRoom,
    /// It covered this many empty cells.
    Holes(u32),
    /// It passed up a T-spin that clears rows.
    MissedSpin,
    /// It passed up clearing this many rows.
    MissedClear(u32),
    /// It passed up filling or opening a hole.
    MissedRepair,
    /// It put more cells on top of a hole.
    Buried,
    /// It left a narrow well that a quad does not need.
    Well,
    /// It made the stack this many rows higher.
    Higher(u32),
    /// It left a surface that fewer bricks fit.
    Rough,
    /// In versus, it let garbage in where a clear would have cancelled this many waiting rows.
    MissedCancel(u32),
    /// In versus, it passed up an attack of this many rows.
    MissedAttack(u32),
    /// In versus, its clear ended a back-to-back chain.
    BrokeChain,
}

/// What can be seen after a choice.
struct Outcome {
    features: Features,
    lines: u32,
    height: i32,
    topped_out: bool,
    fight: Fight,
}

impl Outcome {
    fn of(coach: &Coach, situation: &Situation, choice: Choice) -> Self {
        let line = coach.outcome(situation, choice);
        let cleared = Stack::of(&situation.board).lock(&situation.rules, choice.brick);
        Self {
            features: Features::of_stack(&situation.rules, &line.stack, 0),
            lines: cleared.map_or(0, |cleared| cleared.lines as u32),
            height: line.stack.height(),
            topped_out: line.topped_out,
            fight: line.fight,
        }
    }
}

/// The plainest way in which `played` is worse than `better`, if there is one to point at.
pub(super) fn reason(coach: &Coach, situation: &Situation, played: Choice, better: Choice) -> Option<Reason> {
    let start = coach.start(situation);
    let before = Features::of_stack(&situation.rules, &start.stack, 0);
    let (yours, best) = (Outcome::of(coach, situation, played), Outcome::of(coach, situation, better));
    // What the played brick added to the stack, and what it left beyond the better one.
    let (added, excess) = (yours.features.minus(before), yours.features.minus(best.features));
    // Where quads pay, a player with a clean stack passes up smaller clears on purpose.
    let least_clear = if situation.rules.policy().scoring.bonuses && before.holes == 0 { 4 } else { 1 };
    // Putting off a quad or a T-spin is no mistake while it stays ready and the stack is not high.
    let ready = |features: Features| if better.spin == Spin::Full { features.slot } else { features.quad_rows };
    let put_off = ready(before) > 0 && ready(added) >= 0 && 4 * yours.height < 3 * situation.board.rows();

    Some(if yours.topped_out && !best.topped_out {
        Reason::NoRoom
    } else if added.holes > 0 && excess.holes >= 1 {
        Reason::Holes(added.holes as u32)
    } else if yours.fight.entered > 0 && best.fight.cancelled > 0 {
        Reason::MissedCancel(best.fight.cancelled)
    } else if start.fight.has_chain() && !yours.fight.has_chain() && best.fight.has_chain() {
        Reason::BrokeChain
    } else if best.lines > yours.lines && put_off {
        return None;
    } else if best.fight.attack >= yours.fight.attack + 2 {
        Reason::MissedAttack(best.fight.attack)
    } else if better.spin == Spin::Full && best.lines > yours.lines {
        Reason::MissedSpin
    } else if best.lines > yours.lines && best.lines >= least_clear {
        Reason::MissedClear(best.lines)
    } else if best.features.holes < before.holes && excess.holes > 0 {
        Reason::MissedRepair
    } else if added.burden > 0 && excess.burden >= 2 {
        Reason::Buried
    } else if added.wells > 0 && excess.wells >= 3 {
        Reason::Well
    } else if yours.lines == best.lines && yours.height >= best.height + 2 {
        Reason::Higher((yours.height - best.height) as u32)
    } else if added.steps > 0 && excess.steps >= 3 {
        Reason::Rough
    } else {
        return None;
    })
}

/// Whether `brick` could be the roof of a T-spin double, laid before the slot's other side.
pub(super) fn begins_a_slot(situation: &Situation, brick: Brick) -> bool {
    let mut stack = Stack::of(&situation.board);
    let clears = stack.lock(&situation.rules, brick).is_none_or(|cleared| cleared.lines > 0);
    let is_open_from = |x: i32, y: i32| (y..=stack.height()).all(|y| !stack.is_filled(x, y));
    let is_roof = |(x, y): (i32, i32)| {
        let has_room = |side: i32| is_open_from(x + side, y - 2) && is_open_from(x + 2 * side, y - 1);
        y >= 2 && !stack.is_filled(x, y - 1) && stack.is_filled(x, y - 2) && (has_room(-1) || has_room(1))
    };
    situation.rules.has_kicks() && !clears && brick.cells().any(is_roof)
}
