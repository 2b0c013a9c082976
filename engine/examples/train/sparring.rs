//! Two copies of the bot that play each other without end, and the lessons that come of it.
//!
//! A seat searches, picks one of the lines that the search kept, and plays all of it while garbage
//! comes in. Its next search then says what that line's end was really worth. Were it to search
//! after every brick, it would only see states that suit the bricks behind them, and learn to trust luck.

use std::collections::VecDeque;

use brickfall_engine::Shape;
use brickfall_engine::bot::training::{self, PATIENCE, ROW, TOP_OUT};
use brickfall_engine::bot::{Board, Move, Position, Search};

use crate::learner::Lesson;
use crate::random::Random;

/// The brick in hand and those on show.
const KNOWN: usize = 6;
/// The bricks after which the seats' paces are drawn anew.
const BOUT: usize = 300;

#[derive(Default)]
pub struct Tally {
    pub bricks: u32,
    pub attack: u32,
    pub top_outs: u32,
}

pub struct Sparring {
    seats: [Seat; 2],
    /// The share of the bricks that the first seat plays.
    share: f64,
    /// The share of the attacks that arrive, so that it also learns to play alone.
    arriving: f64,
    pub tally: Tally,
}

struct Seat {
    position: Position,
    /// The shapes that are left to deal.
    bag: Vec<Shape>,
    plan: VecDeque<Move>,
    /// The rows that have entered since the plan was made.
    lifted: i32,
    /// The inputs for where the plan ends.
    guessed: Option<[Vec<u16>; 2]>,
    /// As [`Position::waiting`].
    waiting: VecDeque<(u32, u32)>,
    /// The bricks that pass before an attack is ripe.
    ripening: u32,
    /// Other front ends may tell a bot neither what waits nor what is in the bag.
    sees_waiting: bool,
    sees_bag: bool,
}

impl Sparring {
    pub fn new(random: &mut Random) -> Self {
        Self { seats: [Seat::new(random), Seat::new(random)], share: 0.5, arriving: 1.0, tally: Tally::default() }
    }

    /// Plays one brick.
    pub fn play(&mut self, search: &mut Search, width: usize, random: &mut Random, lessons: &mut Vec<Lesson>) {
        if random.below(BOUT) == 0 {
            self.share = 0.5 + 0.14 * random.uniform();
            self.arriving = if random.below(5) == 0 { 0.2 * random.uniform() } else { 1.0 };
        }
        let [first, second] = &mut self.seats;
        let (seat, rival) = if random.uniform() < self.share { (first, second) } else { (second, first) };
        // A player who is lifted far thinks again, and does not follow a plan into the top.
        if seat.plan.is_empty() || seat.lifted > 0 && seat.position.board.rows().len() > 12 {
            seat.think(search, width, random, lessons);
        }
        let Some((attack, sent)) = seat.play(random) else {
            seat.learn(TOP_OUT, lessons);
            *seat = Seat::new(random);
            self.tally.top_outs += 1;
            return;
        };
        if sent > 0 && random.uniform() < self.arriving {
            rival.waiting.push_back((sent, rival.ripening));
        }
        self.tally.bricks += 1;
        self.tally.attack += attack;
        // A seat that never tops out would never see an empty wall again.
        if seat.plan.is_empty() && random.below(BOUT / 2) == 0 {
            seat.think(search, width, random, lessons);
            *seat = Seat::new(random);
        }
    }
}

impl Seat {
    fn new(random: &mut Random) -> Self {
        let mut seat = Self {
            position: Position::new(Board::new([]), Vec::new()),
            bag: Vec::new(),
            plan: VecDeque::new(),
            lifted: 0,
            guessed: None,
            waiting: VecDeque::new(),
            ripening: random.below(5) as u32,
            sees_waiting: random.below(2) == 0,
            sees_bag: random.below(8) > 0,
        };
        seat.deal(random);
        seat
    }

    fn deal(&mut self, random: &mut Random) {
        while self.position.queue.len() < KNOWN || self.bag.is_empty() {
            if self.bag.is_empty() {
                self.bag = Shape::ALL[..7].to_vec();
            } else {
                self.position.queue.push(self.bag.swap_remove(random.below(self.bag.len())));
            }
        }
    }

    fn learn(&mut self, value: i32, lessons: &mut Vec<Lesson>) {
        lessons.extend(self.guessed.take().into_iter().flatten().map(|inputs| Lesson { inputs, value }));
    }

    /// What is left of the position's `value` once the rest of the plan has had its share.
    fn after_plan(&self, value: i32) -> i32 {
        let mut position = self.position.clone();
        self.plan.iter().fold(value, |value, planned| {
            let attack = position.play(Move::new(planned.brick.moved(0, self.lifted), planned.spin)).unwrap_or(0);
            (value - attack as i32 * ROW) * 1024 / PATIENCE
        })
    }

    fn think(&mut self, search: &mut Search, width: usize, random: &mut Random, lessons: &mut Vec<Lesson>) {
        self.position.waiting = self.waiting.iter().copied().filter(|_| self.sees_waiting).collect();
        self.position.bag = self.bag.iter().copied().filter(|_| self.sees_bag).collect();
        let found = search.run(&self.position, KNOWN, width);
        self.learn(self.after_plan(found.value), lessons);
        // The search's last step decides most, so it gets the most lessons.
        let depth = (1 + random.below(KNOWN + 2)).min(found.line.len());
        let place = (random.below(3) == 0).then(|| random.below(width));
        (self.plan, self.lifted) = (found.line.iter().copied().take(1).collect(), 0);
        if let Some(guess) = training::guess(search, &self.position, &found.line, depth, place).filter(|_| depth > 0) {
            (self.plan, self.guessed) = (guess.moves.into(), Some(guess.inputs));
        }
    }

    /// Plays the plan's next move. Returns its attack and what was left of it to send, unless the seat tops out.
    fn play(&mut self, random: &mut Random) -> Option<(u32, u32)> {
        let planned = self.plan.pop_front()?;
        let brick = planned.brick.moved(0, self.lifted);
        if brick.bottom() >= 20 {
            return None;
        }
        let attack = self.position.play(Move::new(brick, planned.spin))?;
        let sent = attack - self.take(attack, |_| true).iter().sum::<u32>();
        if self.position.combo == 0 {
            for rows in self.take(8, |locks| locks == 0) {
                let garbage = std::iter::repeat_n(!(1 << random.below(10)), rows as usize);
                self.position.board = Board::new(garbage.chain(self.position.board.rows().iter().copied()));
                self.lifted += rows as i32;
            }
        }
        self.waiting.iter_mut().for_each(|(_, locks)| *locks = locks.saturating_sub(1));
        self.deal(random);
        let has_room = self.position.board.rows().iter().skip(20).take(2).all(|row| row & 0b00_0111_1000 == 0);
        has_room.then_some((attack, sent))
    }

    /// Takes up to `most` of the oldest waiting rows while they are `due`, and returns them by attack.
    fn take(&mut self, mut most: u32, due: impl Fn(u32) -> bool) -> Vec<u32> {
        let mut taken = Vec::new();
        while let Some((rows, _)) = self.waiting.front_mut().filter(|(_, locks)| most > 0 && due(*locks)) {
            let part = most.min(*rows);
            (*rows, most) = (*rows - part, most - part);
            taken.push(part);
            self.waiting.retain(|&(rows, _)| rows > 0);
        }
        taken
    }
}
