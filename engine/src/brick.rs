//! The falling piece.

use crate::Mask;

/// Which brick it is. `U` occurs only in the `bricks` rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is named for the letter it looks like")]
#[non_exhaustive]
pub enum Shape {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
    U,
}

impl Shape {
    /// Every shape. Replays and the random generator count them in this order.
    pub const ALL: &[Self] = &[Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z, Self::U];

    /// The shape's lower-case letter.
    pub const fn letter(self) -> char {
        b"ijlostzu"[self as usize] as char
    }

    /// The shape with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.letter() == letter.to_ascii_lowercase())
    }

    /// The shape that it looks like in a mirror.
    pub(crate) const fn mirrored(self) -> Self {
        match self {
            Self::J => Self::L,
            Self::L => Self::J,
            Self::S => Self::Z,
            Self::Z => Self::S,
            other => other,
        }
    }
}

/// How far a brick has been turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facing {
    /// As it entered: state `0`.
    Up,
    /// One turn clockwise: state `R`.
    Right,
    /// Half a turn: state `2`.
    Down,
    /// One turn anticlockwise: state `L`.
    Left,
}

impl Facing {
    /// Every facing, clockwise from the first.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The facing after a turn.
    pub(crate) const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// A turn that a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A quarter turn to the right.
    Clockwise = 1,
    /// Two quarter turns at once.
    Half = 2,
    /// A quarter turn to the left.
    Anticlockwise = 3,
}

/// A brick at a place on the wall. [`Rules::brick`](crate::Rules::brick) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Brick {
    /// Which brick it is.
    pub shape: Shape,
    /// How far it has been turned.
    pub facing: Facing,
    /// Its cells within its 4×4 box.
    pub mask: Mask,
    /// The box's leftmost column, which may be outside the wall.
    pub x: i32,
    /// The box's lowest row, which may be under the floor.
    pub y: i32,
}

impl Brick {
    /// The same brick, `right` columns and `up` rows away.
    #[must_use]
    pub const fn moved(self, right: i32, up: i32) -> Self {
        Self { x: self.x + right, y: self.y + up, ..self }
    }

    /// The cells it covers, as `(x, y)`, by column and then by row.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (0..16)
            .map(|cell| (cell / 4, cell % 4))
            .filter(move |&(x, y)| self.mask.covers(x, y))
            .map(move |(x, y)| (self.x + x, self.y + y))
    }

    /// The lowest row it covers.
    pub const fn bottom(self) -> i32 {
        self.y + self.mask.bottom()
    }

    /// Whether the two cover the same columns with the same outline, however high they are.
    pub(crate) fn lines_up_with(self, other: Self) -> bool {
        self.x + self.mask.left() == other.x + other.mask.left() && self.mask.outline() == other.mask.outline()
    }

    /// Whether the two cover the same cells, as an S does when it is turned twice.
    pub(crate) fn covers_same_cells(self, other: Self) -> bool {
        self.lines_up_with(other) && self.bottom() == other.bottom()
    }
}
