//! When a held direction key shifts.

use crate::{Handling, Millis};

/// The charge of the held direction keys. With both down the later press wins, and the earlier
/// key keeps its charge until the later one is released.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    /// The winning direction, and the time from which it shifts.
    active: Option<(i32, Millis)>,
    /// How much charging the opposite direction had left when it was overruled.
    overruled: Option<Millis>,
}

impl AutoShift {
    pub fn press(&mut self, direction: i32, now: Millis, handling: Handling) {
        self.overruled = self.active.map(|(_, due)| due.saturating_sub(now));
        self.active = Some((direction, now.saturating_add(handling.shift_delay().into())));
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
