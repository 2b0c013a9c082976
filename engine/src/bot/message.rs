//! What passes between a pilot and its brain. The bytes are for crossing to a worker, and are no
//! stored format: only the same release reads them.

use super::Level;
use crate::coach::Situation;
use crate::replay::ReplayError;
use crate::replay::bytes::{Reader, checksum, write_number};
use crate::rules::scoring::Streak;
use crate::{Brick, Facing, Kicks, Mode, Rules, Shape, Spin};

/// Added to a brick's coordinates, which may be a little under zero.
const OFFSET: i32 = 4;

/// Where to put the brick, asked with only what a player sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub(super) level: Level,
    /// Decides between moves that are nearly as good, and whether the fingers slip.
    pub(super) luck: u64,
    pub(super) situation: Situation,
}

/// A place for the brick in hand, or for the one that hold brings in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goal {
    pub hold: bool,
    pub brick: Brick,
    pub spin: Spin,
}

/// The answer to one [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The question's [`Question::tag`].
    pub(super) tag: u32,
    /// None if every placement loses.
    pub(super) goal: Option<Goal>,
}

impl Question {
    /// Tells it from others, so that a late answer is not taken for a later question's.
    pub(super) fn tag(&self) -> u32 {
        checksum(self.to_bytes().into_iter())
    }

    /// The question as bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Situation { rules, board, falling, held, can_hold, queue, bag, streak, waiting } = &self.situation;
        let mut bytes = vec![self.level.number(), rules.options().kicks as u8];
        write_number(&mut bytes, self.luck);
        write_brick(&mut bytes, *falling);
        bytes.extend([(*can_hold).into(), *bag, streak.hard.into()]);
        write_number(&mut bytes, streak.clears.into());
        for shapes in [held.as_slice(), queue] {
            bytes.push(shapes.len() as u8);
            bytes.extend(shapes.iter().map(|&shape| shape as u8));
        }
        bytes.push(waiting.len() as u8);
        for number in waiting.iter().flat_map(|&(rows, wait)| [rows, wait]) {
            write_number(&mut bytes, number.into());
        }
        (0..board.height()).for_each(|y| write_number(&mut bytes, board.row(y)));
        bytes
    }

    /// Reads [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::read(&mut Reader::new(bytes)).ok()
    }

    fn read(reader: &mut Reader) -> Result<Self, ReplayError> {
        let level = Level::new(reader.byte()?).ok_or(ReplayError::Damaged)?;
        let rules = Rules::new(crate::Options { kicks: reader.one_of(Kicks::ALL)?, ..Mode::Versus.options() })?;
        let (luck, falling) = (reader.number()?, read_brick(reader)?);
        let (can_hold, bag) = (reader.byte()? != 0, reader.byte()?);
        let streak = Streak { hard: reader.byte()? != 0, clears: reader.number()? };
        let (held, queue) = (read_shapes(reader)?.pop(), read_shapes(reader)?);
        let waiting = (0..reader.byte()?).map(|_| Ok((reader.number()?, reader.number()?)));
        let waiting = waiting.collect::<Result<_, ReplayError>>()?;
        let mut board = rules.wall().bits().clone();
        for y in 0..board.ceiling() {
            let row: u16 = if reader.peek().is_some() { reader.number()? } else { 0 };
            (0..board.columns()).filter(|x| row >> x & 1 == 1).for_each(|x| board.fill(x, y));
        }
        let situation = Situation { rules, board, falling, held, can_hold, queue, bag, streak, waiting };
        if situation.board.fits(falling) { Ok(Self { level, luck, situation }) } else { Err(ReplayError::Damaged) }
    }
}

impl Answer {
    /// The answer as bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        write_number(&mut bytes, self.tag.into());
        if let Some(Goal { hold, brick, spin }) = self.goal {
            bytes.extend([hold.into(), spin as u8]);
            write_brick(&mut bytes, brick);
        }
        bytes
    }

    /// Reads [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let reader = &mut Reader::new(bytes);
        let tag = reader.number().ok()?;
        let Ok(hold) = reader.one_of(&[false, true]) else { return Some(Self { tag, goal: None }) };
        let spin = reader.one_of(&[Spin::None, Spin::Mini, Spin::Full]).ok()?;
        Some(Self { tag, goal: Some(Goal { hold, spin, brick: read_brick(reader).ok()? }) })
    }
}

fn write_brick(bytes: &mut Vec<u8>, brick: Brick) {
    bytes.extend([brick.shape as u8, brick.facing as u8, (brick.x + OFFSET) as u8, (brick.y + OFFSET) as u8]);
}

fn read_brick(reader: &mut Reader) -> Result<Brick, ReplayError> {
    let (shape, facing) = (reader.one_of(Shape::ALL)?, reader.one_of(&Facing::ALL)?);
    let (x, y) = (i32::from(reader.byte()?) - OFFSET, i32::from(reader.byte()?) - OFFSET);
    Rules::from(Mode::Versus).brick(shape, facing, x, y).ok_or(ReplayError::Damaged)
}

fn read_shapes(reader: &mut Reader) -> Result<Vec<Shape>, ReplayError> {
    (0..reader.byte()?).map(|_| reader.one_of(Rules::from(Mode::Versus).shapes())).collect()
}
