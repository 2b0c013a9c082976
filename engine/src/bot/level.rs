//! The eight levels: how fast each plays, how far it sees, and how often its fingers slip.

use crate::{Handling, Millis};

/// A bot's strength, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level picks its placements.
#[derive(Clone, Copy, Debug)]
pub(super) enum Style {
    /// Drops bricks straight down and clears rows as they come, as a newcomer does.
    Tidy { look_ahead: usize, holds: bool },
    /// Plays for attack, through `depth` bricks with the `width` best lines at each.
    Attacking { depth: usize, width: usize },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Habits {
    /// The least time that a brick takes.
    pub period: Millis,
    pub handling: Handling,
    pub style: Style,
    /// One brick in so many lands a column off, or turned the wrong way.
    pub slips: Option<u8>,
}

const HABITS: [Habits; 8] = {
    use Style::{Attacking, Tidy};
    const QUICKEST: Handling = Handling::new(30, 0, 0, 0).unwrap();
    const fn habits(period: Millis, handling: Handling, style: Style, slips: Option<u8>) -> Habits {
        Habits { period, handling, style, slips }
    }
    [
        habits(2800, Handling::RELAXED, Tidy { look_ahead: 0, holds: false }, Some(5)),
        habits(1750, Handling::RELAXED, Tidy { look_ahead: 0, holds: false }, Some(18)),
        habits(1300, Handling::STANDARD, Tidy { look_ahead: 1, holds: true }, Some(25)),
        habits(1050, Handling::STANDARD, Attacking { depth: 3, width: 4 }, Some(40)),
        habits(800, Handling::FAST, Attacking { depth: 4, width: 6 }, Some(70)),
        habits(600, Handling::FAST, Attacking { depth: 4, width: 16 }, Some(150)),
        habits(430, QUICKEST, Attacking { depth: 5, width: 60 }, None),
        habits(280, QUICKEST, Attacking { depth: 6, width: 300 }, None),
    ]
};

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] = &[Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number as usize <= HABITS.len() { Some(Self(number)) } else { None }
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The handling that its seat must have.
    pub const fn handling(self) -> Handling {
        self.habits().handling
    }

    /// The least time that it takes for a brick.
    pub const fn period(self) -> Millis {
        self.habits().period
    }

    pub(super) const fn habits(self) -> Habits {
        HABITS[self.0 as usize - 1]
    }
}
