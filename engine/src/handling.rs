//! How held keys repeat.

/// A player's auto-shift and soft-drop settings, each known to be in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    shift_delay: u16,
    shift_repeat: u16,
    shift_cut: u16,
    soft_drop: u16,
}

impl Handling {
    /// For a first game.
    pub const RELAXED: Self = Self { shift_delay: 200, shift_repeat: 50, shift_cut: 0, soft_drop: 15 };
    /// The default.
    pub const STANDARD: Self = Self { shift_delay: 150, shift_repeat: 33, shift_cut: 0, soft_drop: 30 };
    /// Instant shifts and drops.
    pub const FAST: Self = Self { shift_delay: 110, shift_repeat: 0, shift_cut: 0, soft_drop: 0 };
    /// The largest value of each setting.
    pub const MAX: Self = Self { shift_delay: 1000, shift_repeat: 500, shift_cut: 500, soft_drop: 1000 };

    /// The handling with these settings, unless one is above [`Handling::MAX`].
    pub const fn new(shift_delay: u16, shift_repeat: u16, shift_cut: u16, soft_drop: u16) -> Option<Self> {
        let in_range = shift_delay <= Self::MAX.shift_delay
            && shift_repeat <= Self::MAX.shift_repeat
            && shift_cut <= Self::MAX.shift_cut
            && soft_drop <= Self::MAX.soft_drop;
        if in_range { Some(Self { shift_delay, shift_repeat, shift_cut, soft_drop }) } else { None }
    }

    /// Milliseconds from a press to the first auto-shift (DAS).
    pub const fn shift_delay(self) -> u16 {
        self.shift_delay
    }

    /// Milliseconds between auto-shifts, 0 for instant (ARR).
    pub const fn shift_repeat(self) -> u16 {
        self.shift_repeat
    }

    /// Milliseconds that auto-shift waits after a turn or a new brick, 0 for off (DCD).
    pub const fn shift_cut(self) -> u16 {
        self.shift_cut
    }

    /// Rows a second, 0 for instant.
    pub const fn soft_drop(self) -> u16 {
        self.soft_drop
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self::STANDARD
    }
}
