//! The order in which bricks come.

use crate::Shape;
use crate::random::{Random, Stream};

/// How a rule set picks its bricks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dealing {
    /// Each brick by itself, all equally likely.
    Uniform,
    /// One of each in a shuffled order, again and again.
    Bag,
}

/// An endless seeded supply of bricks, of which the first few are on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Queue {
    random: Random,
    shapes: &'static [Shape],
    dealing: Dealing,
    shown: usize,
    /// Soonest first, and always more than are shown.
    dealt: Vec<Shape>,
}

impl Queue {
    pub fn new(seed: u64, shapes: &'static [Shape], dealing: Dealing, shown: u8, first: &[Shape]) -> Self {
        let random = Random::new(seed, Stream::Bricks);
        let mut queue = Self { random, shapes, dealing, shown: shown.into(), dealt: first.to_vec() };
        queue.top_up();
        queue
    }

    pub fn take(&mut self) -> Shape {
        let shape = self.dealt.remove(0);
        self.top_up();
        shape
    }

    pub fn shown(&self) -> &[Shape] {
        &self.dealt[..self.shown]
    }

    /// The bricks on show and the rest of their bag.
    pub fn dealt(&self) -> &[Shape] {
        &self.dealt
    }

    /// The shapes that follow those on show in their bag, one bit each, as a player who counts would
    /// know them. There are none where there is no bag.
    pub fn bag(&self) -> u8 {
        let rest = if self.dealing == Dealing::Bag { &self.dealt[self.shown..] } else { &[] };
        rest.iter().fold(0, |bag, &shape| bag | 1 << shape as u8)
    }

    fn top_up(&mut self) {
        let count = self.shapes.len() as u8;
        while self.dealt.len() <= self.shown {
            match self.dealing {
                Dealing::Uniform => self.dealt.push(self.shapes[usize::from(self.random.below(count))]),
                Dealing::Bag => {
                    let start = self.dealt.len();
                    self.dealt.extend_from_slice(self.shapes);
                    for last in (1..count).rev() {
                        let other = self.random.below(last + 1);
                        self.dealt.swap(start + usize::from(last), start + usize::from(other));
                    }
                }
            }
        }
    }
}
