//! Checked options, and what follows from them.

mod bricks;
mod classic;
mod modern;
mod options;
pub(crate) mod policy;
pub(crate) mod scoring;
mod srs;

pub use self::options::{Goal, Kicks, Options, OptionsError, RuleSet};
use self::policy::{Entry, Policy};
use crate::bitboard::HEADROOM;
use crate::{Bitboard, Brick, Facing, Mask, Millis, Mode, Shape, Spin, Turn, Wall};

const COUNTDOWN: Millis = 1500;

/// [`Options`] that are known to be in range. A [`Mode`] converts into its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules(Options);

/// A turn that found room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turned {
    /// The brick after the turn.
    pub brick: Brick,
    /// Which offset fitted, 0 being the unshifted one.
    pub kick: usize,
    /// The spin that it scores if it locks there.
    pub spin: Spin,
}

impl Rules {
    /// Checks the options.
    pub fn new(options: Options) -> Result<Self, OptionsError> {
        options.check().map(|()| Self(options))
    }

    /// The options.
    pub const fn options(&self) -> &Options {
        &self.0
    }

    /// An empty wall.
    pub fn wall(&self) -> Wall {
        Wall::new(self.0.columns, self.0.rows)
    }

    /// The shapes that are dealt.
    pub fn shapes(&self) -> &'static [Shape] {
        self.policy().shapes
    }

    /// The time before the first brick.
    pub const fn countdown(&self) -> Millis {
        if self.0.race { COUNTDOWN } else { 0 }
    }

    /// Whether turns kick, and a T can spin.
    pub fn has_kicks(&self) -> bool {
        self.policy().kicks
    }

    /// Whether there is a half turn.
    pub fn has_half_turn(&self) -> bool {
        self.has_kicks() && self.0.kicks == Kicks::SrsPlus
    }

    /// A brick whose 4×4 box has its lower-left corner at `x`, `y`, if these rules have its shape.
    pub fn brick(&self, shape: Shape, facing: Facing, x: i32, y: i32) -> Option<Brick> {
        Some(Brick { shape, facing, mask: self.policy().masks.get(shape as usize)?[facing as usize], x, y })
    }

    /// A new brick as the player first sees it, if these rules have its shape and it has room.
    pub fn spawn(&self, board: &Bitboard, shape: Shape) -> Option<Brick> {
        self.spawn_where(shape, |brick| board.fits(brick))
    }

    pub(crate) fn spawn_where(&self, shape: Shape, fits: impl Fn(Brick) -> bool) -> Option<Brick> {
        let (columns, rows) = (i32::from(self.0.columns), i32::from(self.0.rows));
        let brick = self.brick(shape, Facing::Up, 0, 0)?;
        let (entry, mask) = (self.policy().entry, brick.mask);
        let spare = columns - mask.width();
        let (left, bottom) = match entry {
            Entry::Inside => (spare / 2, rows - mask.height()),
            Entry::Peeking => (spare - spare / 2, rows - 1),
            Entry::Above => (spare / 2, rows),
        };
        let brick = brick.moved(left - mask.left(), bottom - mask.bottom());
        let falls = entry == Entry::Above && fits(brick.moved(0, -1));
        fits(brick).then(|| brick.moved(0, -i32::from(falls)))
    }

    /// Turns `brick`, with kicks where the rules have them, unless it has no room.
    ///
    /// ```
    /// use brickfall_engine::{Mode, Rules, Shape, Turn};
    ///
    /// let rules = Rules::from(Mode::Sprint);
    /// let wall = rules.wall();
    /// let lying = wall.bits().landing(rules.spawn(wall.bits(), Shape::I).unwrap());
    /// let standing = rules.turn(wall.bits(), lying, Turn::Clockwise).unwrap();
    /// assert_eq!((standing.brick.bottom(), standing.kick), (0, 4)); // The floor kicks it up.
    /// ```
    pub fn turn(&self, board: &Bitboard, brick: Brick, turn: Turn) -> Option<Turned> {
        if turn == Turn::Half && !self.has_half_turn() {
            return None;
        }
        let unshifted = self.brick(brick.shape, brick.facing.turned(turn), brick.x, brick.y)?;
        let tries = self.offsets(brick, turn).map(|(x, y)| unshifted.moved(x, y));
        let (kick, brick) = tries.enumerate().find(|&(_, brick)| board.fits(brick))?;
        Some(Turned { brick, kick, spin: self.spin(brick, turn, kick, |x, y| board.is_filled(x, y)) })
    }

    /// The places that a turn tries, in order, from the unshifted one.
    pub(crate) fn offsets(&self, brick: Brick, turn: Turn) -> impl Iterator<Item = (i32, i32)> + use<> {
        let kicks = if self.has_kicks() { srs::kicks(self.0.kicks, brick, turn) } else { &[] };
        [(0, 0)].iter().chain(kicks).map(|&(x, y)| (x.into(), y.into()))
    }

    /// The spin that `brick` scores if it locks right after this turn and `kick`.
    pub(crate) fn spin(&self, brick: Brick, turn: Turn, kick: usize, is_filled: impl Fn(i32, i32) -> bool) -> Spin {
        if self.has_kicks() { srs::spin(brick, turn, kick, is_filled) } else { Spin::None }
    }

    /// A shape in the middle of a 4×4 box, rounding left and up.
    pub fn preview(&self, shape: Shape) -> Mask {
        let mask = self.policy().masks[shape as usize][Facing::Up as usize];
        Mask(mask.outline().0 << (4 * ((5 - mask.height()) / 2)) >> ((4 - mask.width()) / 2))
    }

    /// As [`Bitboard::ceiling`].
    pub(crate) fn ceiling(&self) -> i32 {
        i32::from(self.0.rows) + HEADROOM as i32
    }

    pub(crate) fn rows_above(&self) -> usize {
        if self.policy().entry == Entry::Above { 2 } else { 0 }
    }

    pub(crate) fn policy(&self) -> &'static Policy {
        match self.0.rule_set {
            RuleSet::Classic => &classic::POLICY,
            RuleSet::Bricks => &bricks::POLICY,
            RuleSet::Modern => &modern::POLICY,
        }
    }
}

impl From<Mode> for Rules {
    fn from(mode: Mode) -> Self {
        Self(mode.options())
    }
}
