//! How a replay's game was set up.

use super::ReplayError;
use super::bytes::{Reader, write_handling, write_number};
use crate::{Block, Date, Game, Goal, Handling, Kicks, Mode, Options, RuleSet, Rules, Shape, Start};

const MAGIC: &[u8] = b"BRKF";
const FORMAT: u8 = 1;
/// How a starting position writes an empty cell or an empty hold.
const NOTHING: u8 = b'.';

mod tag {
    pub const END: u8 = 0;
    pub const MODE: u8 = 1;
    pub const SEED: u8 = 2;
    pub const HANDLING: u8 = 3;
    pub const RULES: u8 = 4;
    pub const WALL: u8 = 5;
    pub const LEVEL: u8 = 6;
    pub const GOAL: u8 = 7;
    pub const QUEUE: u8 = 8;
    pub const START: u8 = 9;
}

/// Everything about a game that is known before its first input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// The mode.
    pub mode: Mode,
    /// The options, which in a ranked game are the mode's own.
    pub options: Options,
    /// The handling at the start.
    pub handling: Handling,
    /// The seed of the bricks and the garbage.
    pub seed: u64,
    /// The starting position, unless it is an empty wall.
    pub start: Option<Start>,
}

impl Header {
    /// A game of `mode` under its own options.
    pub fn new(mode: Mode, handling: Handling, seed: u64) -> Self {
        Self { mode, options: mode.options(), handling, seed, start: None }
    }

    /// The day that a Daily game is for.
    pub fn date(&self) -> Option<Date> {
        let days = u32::try_from(self.seed).ok().filter(|&days| self.mode.is_daily() && days <= Date::MAX.days());
        days.map(Date::from_days)
    }

    /// The game at time zero, unless the options or the starting position are unfit.
    pub fn game(&self) -> Result<Game, ReplayError> {
        let start = self.start.clone().unwrap_or_default();
        Ok(Game::from_start(Rules::new(self.options)?, self.handling, self.seed, &start)?)
    }

    /// Whether `bytes` begin as a file of this format does.
    pub(super) fn begins(bytes: &[u8]) -> bool {
        bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(&[FORMAT]))
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let options = &self.options;
        let mut bytes = MAGIC.to_vec();
        bytes.extend([FORMAT, tag::MODE, self.mode as u8]);
        write_number(&mut bytes, self.mode.version().into());
        bytes.push(tag::SEED);
        write_number(&mut bytes, self.seed);
        bytes.push(tag::HANDLING);
        write_handling(&mut bytes, self.handling);
        bytes.extend([tag::RULES, options.rule_set as u8, options.kicks as u8]);
        bytes.extend([tag::WALL, options.columns, options.rows]);
        bytes.extend([tag::LEVEL, options.level, options.rising.into(), options.gravity.into()]);
        bytes.extend([tag::QUEUE, options.queue, options.hold.into()]);
        let count = options.goal.count().unwrap_or(0);
        let kind = goals(count).into_iter().take_while(|&goal| goal != options.goal).count();
        bytes.push(tag::GOAL);
        write_number(&mut bytes, count.into());
        bytes.extend([kind as u8, options.race.into()]);
        if let Some(start) = &self.start {
            bytes.push(tag::START);
            write_start(&mut bytes, start);
        }
        bytes.push(tag::END);
        bytes
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, ReplayError> {
        if reader.take(MAGIC.len()) != Ok(MAGIC) {
            return Err(ReplayError::NotAReplay);
        }
        if reader.byte()? != FORMAT || reader.byte()? != tag::MODE {
            return Err(ReplayError::Newer);
        }
        let mode = match reader.byte()? {
            byte if byte == Mode::Versus as u8 => Mode::Versus,
            byte => *Mode::ALL.get(usize::from(byte)).ok_or(ReplayError::Newer)?,
        };
        let mut header = Self::new(mode, Handling::STANDARD, 0);
        if reader.number::<u32>()? != header.mode.version() {
            return Err(ReplayError::Newer);
        }
        let flag = |reader: &mut Reader| reader.one_of(&[false, true]);
        let options = &mut header.options;
        loop {
            match reader.byte()? {
                tag::END => break,
                tag::SEED => header.seed = reader.number()?,
                tag::HANDLING => header.handling = reader.handling()?,
                tag::RULES => {
                    (options.rule_set, options.kicks) = (reader.one_of(RuleSet::ALL)?, reader.one_of(Kicks::ALL)?);
                }
                tag::WALL => (options.columns, options.rows) = (reader.byte()?, reader.byte()?),
                tag::LEVEL => {
                    (options.level, options.rising, options.gravity) = (reader.byte()?, flag(reader)?, flag(reader)?);
                }
                tag::QUEUE => (options.queue, options.hold) = (reader.byte()?, flag(reader)?),
                tag::GOAL => {
                    let goals = goals(reader.number()?);
                    (options.goal, options.race) = (reader.one_of(&goals)?, flag(reader)?);
                }
                tag::START => header.start = Some(read_start(reader)?),
                _ => return Err(ReplayError::Newer),
            }
        }
        Ok(header)
    }
}

/// Every kind of goal, in the order that the format counts them.
fn goals(count: u16) -> [Goal; 7] {
    use Goal::{Bricks, Garbage, Lines, Outlast, Seconds, Survive, Zen};
    [Survive, Lines(count), Seconds(count), Garbage(count), Bricks(count), Zen, Outlast]
}

pub(super) fn block_byte(block: Option<Block>) -> u8 {
    block.map_or(NOTHING, |block| block.letter() as u8)
}

fn write_start(bytes: &mut Vec<u8>, start: &Start) {
    write_number(bytes, start.score);
    write_number(bytes, start.lines.into());
    bytes.push(block_byte(start.hold.map(Block::Brick)));
    write_number(bytes, start.queue.len() as u64);
    bytes.extend(start.queue.iter().map(|shape| shape.letter() as u8));
    write_number(bytes, start.blocks.len() as u64);
    bytes.extend(start.blocks.iter().copied().map(block_byte));
}

fn read_start(reader: &mut Reader) -> Result<Start, ReplayError> {
    let shape = |letter: u8| Shape::from_letter(letter.into()).ok_or(ReplayError::Newer);
    let mut start = Start { score: reader.number()?, lines: reader.number()?, ..Start::default() };
    start.hold = Some(reader.byte()?).filter(|&letter| letter != NOTHING).map(shape).transpose()?;
    for _ in 0..reader.number::<u16>()? {
        start.queue.push(shape(reader.byte()?)?);
    }
    for _ in 0..reader.number::<u16>()? {
        start.blocks.push(match reader.byte()? {
            NOTHING => None,
            letter => Some(Block::from_letter(letter.into()).ok_or(ReplayError::Newer)?),
        });
    }
    Ok(start)
}
