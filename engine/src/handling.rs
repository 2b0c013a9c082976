//! How held keys repeat.

use crate::Millis;

/// A player's auto-shift and soft-drop settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// Milliseconds from a press to the first auto-shift (DAS).
    pub shift_delay: u16,
    /// Milliseconds between auto-shifts, 0 for instant (ARR).
    pub shift_repeat: u16,
    /// Milliseconds that auto-shift waits after a turn or a new brick, 0 for off (DCD).
    pub shift_cut: u16,
    /// Rows a second, 0 for instant.
    pub soft_drop: u16,
}

impl Handling {
    /// For a first game.
    pub const RELAXED: Self = Self { shift_delay: 200, shift_repeat: 50, shift_cut: 0, soft_drop: 15 };
    /// The default.
    pub const STANDARD: Self = Self { shift_delay: 150, shift_repeat: 33, shift_cut: 0, soft_drop: 30 };
    /// Instant shifts and drops.
    pub const FAST: Self = Self { shift_delay: 110, shift_repeat: 0, shift_cut: 0, soft_drop: 0 };
    /// The largest value of each field.
    pub const MAX: Self = Self { shift_delay: 1000, shift_repeat: 500, shift_cut: 500, soft_drop: 1000 };

    /// The handling with these fields, unless one is above [`Handling::MAX`].
    pub const fn new(shift_delay: u16, shift_repeat: u16, shift_cut: u16, soft_drop: u16) -> Option<Self> {
        let in_range = shift_delay <= Self::MAX.shift_delay
            && shift_repeat <= Self::MAX.shift_repeat
            && shift_cut <= Self::MAX.shift_cut
            && soft_drop <= Self::MAX.soft_drop;
        if in_range { Some(Self { shift_delay, shift_repeat, shift_cut, soft_drop }) } else { None }
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// The charge of the held direction keys. The later press wins, and the other's charge waits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct AutoShift {
    /// The winning direction, and the time from which it shifts.
    active: Option<(i32, Millis)>,
    /// How much charging the opposite direction had left when it was overruled.
    overruled: Option<Millis>,
}

impl AutoShift {
    pub fn press(&mut self, direction: i32, now: Millis, handling: Handling) {
        self.overruled = self.active.map(|(_, due)| due.saturating_sub(now));
        self.active = Some((direction, now.saturating_add(handling.shift_delay.into())));
    }

    pub fn release(&mut self, direction: i32, now: Millis) {
        let overruled = self.overruled.take();
        if self.active.is_some_and(|(active, _)| active == direction) {
            self.active = overruled.map(|left| (-direction, now.saturating_add(left)));
        }
    }

    /// The direction that is held, and the time from which it shifts whenever there is room.
    pub fn due(self) -> Option<(i32, Millis)> {
        self.active
    }

    /// Allows no shift in the next `wait` milliseconds.
    pub fn hold_off(&mut self, now: Millis, wait: u16) {
        if let Some((_, due)) = &mut self.active {
            *due = now.saturating_add(wait.into()).max(*due);
        }
    }
}
