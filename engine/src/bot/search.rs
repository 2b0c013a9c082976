//! A beam search through the bricks on show, for the most attack now and to come.

use std::cmp::Reverse;

use super::board::TOP;
use super::network::{Network, ROW, Sums, WIDE};
use super::seen::{Entry, Seen};
use super::state::{self, State};
use super::{Move, Position, patterns};
use crate::reach::{Moves, Reach};
use crate::{Brick, Kicks, Mode, Options, Rules, Shape};

/// What an attack one brick later is worth, in 1024ths.
pub const PATIENCE: i32 = 983;
/// The value of a top-out, for learning from.
pub const TOP_OUT: i32 = -30 * ROW;
/// A line that tops out ranks under any that does not.
const LOST: i32 = i32::MIN / 2;
/// About how many states follow from one.
const BRANCHES: usize = 64;
/// The first moves that are offered, with the best.
const OTHERS: usize = 4;
/// About a fifth of a row.
const MOST_WHIM: u64 = 199;

/// Finds moves. It keeps its working space, so it allocates only when a search is larger than any before.
#[derive(Clone, Debug)]
pub struct Search {
    rules: Rules,
    /// By shape.
    moves: Vec<Moves>,
    reach: Reach,
    pub(super) network: Network,
    seen: Seen,
    /// The lines that were kept after no brick, one brick and so on.
    pub(super) beams: Vec<Vec<Line>>,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The best line of play, as far as it was followed. It is empty if no brick has room.
    pub line: Vec<Move>,
    /// A few other first moves, the most promising first.
    pub others: Vec<Move>,
    /// The states that were valued.
    pub nodes: u64,
    /// What the line is worth.
    #[doc(hidden)]
    pub value: i32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub state: State,
    /// Its place in the beam before, and the move that leads here from there.
    from: Option<(u32, Move)>,
    /// Its attacks so far, the later ones counting for less.
    earned: i32,
    /// `earned` and the value of its state.
    score: i32,
}

/// What all the lines of one beam share.
struct Step {
    /// The brick that the queue offers, if it is known.
    next: Option<Shape>,
    unripe: u8,
    /// What an attack by this brick is worth, in 1024ths.
    worth: i32,
    /// The network's first layer with the bricks after this one.
    sums: Sums,
    width: usize,
    /// The score that a line must pass to be kept.
    bar: i32,
    nodes: u64,
}

impl Line {
    pub fn is_lost(&self) -> bool {
        self.score < LOST / 2
    }
}

impl Search {
    /// A search under the rules of versus with these kicks.
    pub fn new(kicks: Kicks) -> Self {
        let rules = Rules::new(Options { kicks, ..Mode::Versus.options() }).expect("any kicks suit versus");
        let (moves, network) = (Moves::all(&rules), Network::trained());
        Self { rules, moves, reach: Reach::new(), network, seen: Seen::default(), beams: Vec::new() }
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Plays through at most `depth` bricks, and keeps the `width` best lines at each. The same
    /// arguments always give the same result.
    pub fn run(&mut self, position: &Position, depth: usize, width: usize) -> Found {
        self.run_until(position, depth, width, || false).expect("nothing stops it")
    }

    /// The same, but it asks `stop` every few microseconds, and gives up if that says so.
    pub fn run_until(
        &mut self,
        position: &Position,
        depth: usize,
        width: usize,
        mut stop: impl FnMut() -> bool,
    ) -> Option<Found> {
        let Some((reserve, coming)) = self.bricks(position) else {
            return Some(Found { line: Vec::new(), others: Vec::new(), nodes: 0, value: TOP_OUT });
        };
        let depth = depth.min(coming.len()).max(1);
        self.beams.resize_with(self.beams.len().max(depth + 1), Vec::new);
        self.beams.iter_mut().for_each(Vec::clear);
        self.beams[0].push(Line { state: State::of(position, reserve), from: None, earned: 0, score: 0 });

        let (mut nodes, mut worth, mut reached) = (0, 1024, 0);
        while reached < depth && self.beams[reached].iter().any(|line| !line.is_lost()) {
            let mut sums = [0; WIDE];
            let later = coming.get(reached + 1..).unwrap_or_default();
            patterns::of_queue(later, &position.bag, |input| self.network.add(&mut sums, input));
            let unripe = state::waiting(position, |locks| locks > reached as u32);
            let next = coming.get(reached).copied();
            let mut step = Step { next, unripe, worth, sums, width: width.max(1), bar: i32::MIN, nodes };
            self.seen.restart(self.beams[reached].len() * BRANCHES);
            for place in 0..self.beams[reached].len() {
                if stop() {
                    return None;
                }
                self.extend(position, reached, place, &mut step);
            }
            self.beams[reached + 1].sort_unstable_by_key(|line| Reverse(line.score));
            self.beams[reached + 1].truncate(step.width);
            (nodes, worth, reached) = (step.nodes, worth * PATIENCE / 1024, reached + 1);
        }
        let (last, best) = self.beams.iter().enumerate().rev().find_map(|(at, beam)| Some((at, beam.first()?)))?;
        let is_lost = best.is_lost() || last < reached;
        let value = if is_lost { best.earned + TOP_OUT * worth / 1024 } else { best.score };
        let line = self.line_to(last, 0);
        let firsts = self.beams[1].iter().take(OTHERS).filter_map(|first| Some(first.from?.1));
        Some(Found { others: firsts.filter(|first| line.first() != Some(first)).collect(), line, nodes, value })
    }

    /// The reserve, and the bricks that come after it.
    pub(super) fn bricks<'a>(&self, position: &'a Position) -> Option<(Shape, &'a [Shape])> {
        let is_dealt = |shape: &Shape| self.rules.shapes().contains(shape);
        let queue = &position.queue[..position.queue.iter().take_while(|shape| is_dealt(shape)).count()];
        let (&in_hand, rest) = queue.split_first()?;
        Some(position.hold.filter(is_dealt).map_or((in_hand, rest), |held| (held, queue)))
    }

    /// The moves that lead to a line of a beam.
    pub(super) fn line_to(&self, depth: usize, mut place: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        for beam in self.beams[..=depth].iter().rev() {
            if let Some((earlier, played)) = beam[place].from {
                moves.insert(0, played);
                place = earlier as usize;
            }
        }
        moves
    }

    /// Adds to the next beam what can follow from one line.
    fn extend(&mut self, position: &Position, depth: usize, place: usize, step: &mut Step) {
        let line = self.beams[depth][place];
        let State { board, reserve, lifted, .. } = line.state;
        let next = step.next.unwrap_or(reserve);
        let choices = [(next, reserve), (reserve, next)];
        for &(shape, reserve) in &choices[..if line.is_lost() { 0 } else { 1 + usize::from(next != reserve) }] {
            let start = match position.falling.filter(|_| depth == 0) {
                Some(falling) if falling.shape == shape => Some(falling),
                Some(_) if !position.can_hold => None,
                _ => self.entry(&line.state, shape),
            };
            let Some(start) = start else { continue };
            let Self { moves, reach, network, seen, beams, .. } = self;
            let rows = board.rows().iter().map(|&row| row.into());
            reach.resting_places(&moves[shape as usize], rows, start, |brick, spin| {
                let from = Some((place as u32, Move { brick, spin }));
                let mut state = State { reserve, ..line.state };
                let attack = state.lock(Move { brick, spin }, step.unripe) as i32;
                let whim = if depth == 0 { (state.hash().wrapping_mul(position.whim) % MOST_WHIM) as i32 } else { 0 };
                let earned = line.earned + attack * ROW * step.worth / 1024 + whim;
                let score = if brick.bottom() + i32::from(lifted) >= TOP || state.board.blocks_entry(state.lifted) {
                    Some(LOST + earned)
                } else {
                    step.score(&state, earned, network, seen)
                };
                if let Some(score) = score.filter(|&score| score > step.bar) {
                    step.keep(&mut beams[depth + 1], Line { state, from, earned, score });
                }
            });
        }
    }

    /// Where a brick enters, on a board that stands for one lifted by unknown garbage.
    fn entry(&self, state: &State, shape: Shape) -> Option<Brick> {
        let down = -i32::from(state.lifted);
        let is_low = state.board.rows().len() as i32 - down < TOP - 1;
        let fits = |brick: Brick| is_low || state.board.fits(brick.moved(0, down));
        Some(self.rules.spawn_where(shape, fits)?.moved(0, down))
    }
}

impl Step {
    /// The score of a line that ends in `state`, unless one as good has come there before.
    fn score(&mut self, state: &State, earned: i32, network: &Network, seen: &mut Seen) -> Option<i32> {
        let hash = state.hash();
        let entry = seen.entry(hash);
        if entry.hash != hash {
            let mut sums = self.sums;
            patterns::of_state(state, |input| network.add(&mut sums, input));
            *entry = Entry { hash, earned, value: network.value(&sums) };
            self.nodes += 1;
        } else if entry.earned >= earned {
            return None;
        }
        entry.earned = earned;
        Some(earned + entry.value * (self.worth * PATIENCE / 1024) / 1024)
    }

    /// The beam fills to twice its width and is then halved, which costs less than keeping it in order.
    fn keep(&mut self, beam: &mut Vec<Line>, line: Line) {
        beam.push(line);
        if beam.len() == 2 * self.width {
            self.bar = beam.select_nth_unstable_by_key(self.width - 1, |line| Reverse(line.score)).1.score;
            beam.truncate(self.width);
        }
    }
}
