//! Ranking placements by where they lead.

use std::cmp::Reverse;

use super::features::Features;
use super::fight::Fight;
use super::reach::resting_places;
use super::stack::Stack;
use super::{Placement, Situation, weights};
use crate::{Brick, Goal, Rules, Shape, Spin};

/// The coming bricks that are played through, where the queue shows as many.
const LOOK_AHEAD: usize = 3;
/// The placements that look best by themselves, and so get a look-ahead.
const SHORTLIST: usize = 8;
/// The lines of play that are followed from each of them.
const BEAM: usize = 2;
/// The cost of topping out, for each brick of the look-ahead that it cuts off. It dwarfs any other.
const TOP_OUT: i32 = 100_000_000;

/// Ranks placements.
#[derive(Clone, Debug)]
pub struct Coach {
    /// As [`Features::to_array`] lists them.
    weights: [i32; Features::COUNT],
    look_ahead: usize,
    /// Attack and waiting garbage count.
    is_versus: bool,
}

/// One way to place the brick in hand.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub hold: bool,
    pub brick: Brick,
    pub spin: Spin,
}

/// The position after a sequence of placements.
#[derive(Clone)]
pub(super) struct Line {
    pub stack: Stack,
    held: Option<Shape>,
    /// Where in the queue the next brick stands.
    next: usize,
    pub fight: Fight,
    /// The weighted features of its locks so far.
    earned: i32,
    /// `earned` plus the weighted features of its stack, and the value of its fight.
    value: i32,
    pub topped_out: bool,
}

impl Coach {
    /// A coach for these rules. In `modern` it builds for quads and T-spins, except where the goal
    /// is to clear rows against the clock. In versus it also values attack, and minds the garbage that waits.
    pub fn new(rules: &Rules) -> Self {
        let options = rules.options();
        let weights = weights::of(options.rule_set);
        let weights = if weights::only_clearing_counts(options) { weights::for_clearing(weights) } else { weights };
        Self { weights: weights.to_array(), look_ahead: LOOK_AHEAD, is_versus: options.goal == Goal::Outlast }
    }

    /// The same coach, looking at most this many bricks ahead. With none it is far faster, and weaker.
    #[must_use]
    pub fn looking_ahead(self, bricks: usize) -> Self {
        Self { look_ahead: bricks.min(LOOK_AHEAD), ..self }
    }

    /// The same coach with other weights, for `examples/tune.rs`. This may change in any release.
    #[doc(hidden)]
    #[must_use]
    pub fn with_weights(self, weights: Features) -> Self {
        Self { weights: weights.to_array(), ..self }
    }

    /// The weights without their names, as the first release offered them to tuners.
    #[doc(hidden)]
    pub fn weights_mut(&mut self) -> &mut [i32] {
        &mut self.weights
    }

    pub(super) fn weights(&self) -> Features {
        Features::from_array(self.weights)
    }

    /// Every set of cells that the next lock can fill, with or without hold, the best first.
    pub fn rank<'a>(&self, situation: &'a Situation) -> impl Iterator<Item = Placement> + use<'a> {
        self.choices(situation).into_iter().filter_map(|(choice, _)| choice.placement(situation))
    }

    /// The choices with their values, the best first. Only the shortlist's values include the look-ahead.
    pub(super) fn choices(&self, situation: &Situation) -> Vec<(Choice, i32)> {
        let start = self.start(situation);
        let mut choices = Vec::new();
        for hold in [false, true] {
            let Some(brick) = situation.brick(hold) else { continue };
            resting_places(&situation.rules, &start.stack, brick, &mut |brick, spin| {
                let choice = Choice { hold, brick, spin };
                choices.push((choice, self.after(situation, &start, Some(situation.falling.shape), choice).value));
            });
        }
        choices.sort_by_key(|&(_, value)| Reverse(value));
        if self.look_ahead > 0 {
            let shortlist = SHORTLIST.min(choices.len());
            for (choice, value) in &mut choices[..shortlist] {
                *value = self.value(situation, *choice);
            }
            choices[..shortlist].sort_by_key(|&(_, value)| Reverse(value));
        }
        choices
    }

    /// The position before any choice.
    pub(super) fn start(&self, situation: &Situation) -> Line {
        let stack = Stack::of(&situation.board);
        let fight = if self.is_versus { Fight::of(situation) } else { Fight::default() };
        Line { stack, held: situation.held, next: 0, fight, earned: 0, value: 0, topped_out: false }
    }

    /// What a choice leads to at once.
    pub(super) fn outcome(&self, situation: &Situation, choice: Choice) -> Line {
        self.after(situation, &self.start(situation), Some(situation.falling.shape), choice)
    }

    /// The value of the best line that is found to follow from `choice`.
    pub(super) fn value(&self, situation: &Situation, choice: Choice) -> i32 {
        let mut beam = vec![self.outcome(situation, choice)];
        for _ in 0..self.look_ahead.min(situation.queue.len()) {
            let mut next = Vec::with_capacity(BEAM + 1);
            for line in &beam {
                self.extend(situation, line, &mut next);
            }
            beam = next;
        }
        beam[0].value
    }

    /// Tries every placement of the brick that follows `line`, and keeps the best in `beam`.
    fn extend(&self, situation: &Situation, line: &Line, beam: &mut Vec<Line>) {
        let Situation { rules, queue, .. } = situation;
        let in_hand = queue.get(line.next).copied();
        let swapped = line.held.or(queue.get(line.next + 1).copied());
        let swapped = swapped.filter(|&shape| rules.options().hold && Some(shape) != in_hand);
        for (hold, shape) in [(false, in_hand), (true, swapped)] {
            let Some(brick) = shape.filter(|_| !line.topped_out).and_then(|shape| line.stack.spawn(rules, shape))
            else {
                continue;
            };
            resting_places(rules, &line.stack, brick, &mut |brick, spin| {
                let mut line = self.after(situation, line, in_hand, Choice { hold, brick, spin });
                line.next += 1;
                keep(beam, line);
            });
        }
        if beam.is_empty() {
            keep(beam, Line { value: line.value - TOP_OUT, topped_out: true, ..line.clone() });
        }
    }

    /// `line` after `choice`. `in_hand` is the brick before any hold, or none past the end of the queue.
    fn after(&self, situation: &Situation, line: &Line, in_hand: Option<Shape>, choice: Choice) -> Line {
        let (rules, mut line) = (&situation.rules, line.clone());
        if choice.hold {
            line.next += usize::from(line.held.is_none());
            line.held = in_hand;
        }
        let cleared = line.stack.lock(rules, choice.brick);
        if let Some(cleared) = cleared {
            line.earned += Features::of_lock(choice.brick, choice.spin, cleared).weighed(&self.weights);
            if self.is_versus {
                line.fight.lock(rules, cleared.lines, choice.spin, line.stack.height() == 0);
            }
        }
        line.topped_out = cleared.is_none() || blocks_entry(rules, &line.stack, line.fight.entered as i32);
        let stack = Features::of_stack(rules, &line.stack, line.fight.garbage());
        line.value = line.earned + stack.weighed(&self.weights) + line.fight.value();
        line.value -= TOP_OUT * i32::from(line.topped_out);
        line
    }
}

impl Choice {
    pub fn placement(self, situation: &Situation) -> Option<Placement> {
        // A spin that clears nothing is not worth more presses.
        let clears = Stack::of(&situation.board).lock(&situation.rules, self.brick).is_some_and(|lock| lock.lines > 0);
        situation.way_to(self.hold, self.brick, if clears { self.spin } else { Spin::None })
    }
}

/// Whether any shape would have no room to enter, over a stack that garbage has `lifted` by so many rows.
/// That counts as a top-out, whichever shape is next.
fn blocks_entry(rules: &Rules, stack: &Stack, lifted: i32) -> bool {
    let fits = |brick: Brick| brick.cells().all(|(x, y)| !stack.is_filled(x, y - lifted));
    stack.height() + lifted + 2 > rules.options().rows.into()
        && rules.shapes().iter().any(|&shape| rules.spawn_where(shape, fits).is_none())
}

/// Adds a line to the beam, best first, if it is good enough and not there already.
fn keep(beam: &mut Vec<Line>, line: Line) {
    let place = beam.partition_point(|kept| kept.value >= line.value);
    if place < BEAM && !beam[..place].iter().any(|kept| kept.held == line.held && kept.stack == line.stack) {
        beam.insert(place, line);
        beam.truncate(BEAM);
    }
}
