//! The touch buttons, and where a player has put them.

use std::ops::RangeInclusive;

use brickfall_engine::Action::{self, *};
use serde_json::Value;

use super::control::Control;

/// Two by two for the thumb that moves, and then for the one that rotates. Hard drop cannot be taken
/// back, so it is as far from the moves as can be.
pub const BUTTONS: [Action; 8] = [Hold, SoftDrop, Left, Right, HalfTurn, HardDrop, Anticlockwise, Clockwise];
pub const SIZES: RangeInclusive<i32> = 70..=200;

/// A button's middle in percent of the window, and its size in percent of the usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub x: i32,
    pub y: i32,
    pub size: i32,
}

/// One for each of [`BUTTONS`].
pub type Places = [Place; BUTTONS.len()];

impl Place {
    /// Moves and grows it, as far as there is room.
    #[must_use]
    pub fn changed(self, right: i32, down: i32, larger: i32) -> Self {
        let size = (self.size + larger).max(*SIZES.start()).min(*SIZES.end());
        Self { x: (self.x + right).clamp(0, 100), y: (self.y + down).clamp(0, 100), size }
    }
}

/// About where the style sheet puts the buttons, for a player to start from.
pub fn usual(is_upright: bool, is_left_handed: bool) -> Places {
    let (columns, rows) = if is_upright { ([13, 37, 63, 87], [87, 95]) } else { ([6, 15, 85, 94], [68, 88]) };
    std::array::from_fn(|index| {
        let (thumb, row, column) = (index / 4, index / 2 % 2, index % 2);
        // The left-handed layout mirrors the top row, and keeps left to the left of right.
        let column = column ^ usize::from(is_left_handed && row == 0);
        Place { x: columns[2 * (thumb ^ usize::from(is_left_handed)) + column], y: rows[row], size: 100 }
    })
}

/// Reads a setting such as `{"left": [13, 95, 100], …}`, which names every button.
pub fn read(value: &Value) -> Option<Places> {
    let mut places = Places::default();
    for (place, action) in places.iter_mut().zip(BUTTONS) {
        let number =
            |index| Some(u8::try_from(value.get(Control::Play(action).name())?.get(index)?.as_u64()?).ok()?.into());
        *place = Place { x: number(0)?, y: number(1)?, size: number(2)? };
    }
    places.iter().all(|place| place.changed(0, 0, 0) == *place).then_some(places)
}

pub fn write(places: Places) -> Value {
    let entry = |(action, Place { x, y, size })| (Control::Play(action).name(), vec![x, y, size]);
    BUTTONS.into_iter().zip(places).map(entry).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn places_are_read_as_written_unless_one_is_missing_or_out_of_reach() {
        let places = usual(true, false);
        assert_eq!(write(places)["left"], json!([13, 95, 100]));
        assert_eq!(read(&write(places)), Some(places));
        for bad in [json!(null), json!([13, 95]), json!([101, 95, 100]), json!([13, -1, 100]), json!([13, 95, 0])] {
            let mut value = write(places);
            value["left"] = bad;
            assert_eq!(read(&value), None, "{value}");
        }
    }

    #[test]
    fn hard_drop_is_across_the_window_from_left_and_right_for_either_hand() {
        for (is_upright, is_left_handed) in [(true, true), (true, false), (false, true), (false, false)] {
            let [_, _, left, right, _, hard_drop, ..] = usual(is_upright, is_left_handed);
            assert!(left.x < right.x);
            assert!([left, right].iter().all(|shift| (shift.x - hard_drop.x).abs() >= 50));
        }
    }
}
