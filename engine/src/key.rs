//! The presses that bring a brick to its place.

use crate::Action;

/// One press, as finesse counts them: a tap, or a key held until the brick can go no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// The action happens once.
    Tap(Action),
    /// A shift or the soft drop goes on until the brick is blocked.
    Held(Action),
}

impl Key {
    /// The action that is pressed.
    pub const fn action(self) -> Action {
        let (Self::Tap(action) | Self::Held(action)) = self;
        action
    }
}
