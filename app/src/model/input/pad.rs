//! Gamepads, from samples to presses.
//!
//! An *input* is a button or one direction of an axis. Each has a number below 64, and a set of them is a `u64`.

use super::control::Control;

/// The buttons that are read. The axes' inputs come after them, two for each.
const BUTTONS: u32 = 32;
const AXES: usize = 16;

/// The d-pad of the standard mapping.
const UP: u64 = 1 << 12;
const DOWN: u64 = 1 << 13;
const LEFT: u64 = 1 << 14;
const RIGHT: u64 = 1 << 15;
/// The left stick's left, right and down, each with the d-pad's button that it stands in for.
/// Its up stands in for none: that would drop by accident.
const STICK: [(u32, u32); 3] = [(BUTTONS, 14), (BUTTONS + 1, 15), (BUTTONS + 3, 13)];
/// A hat is a d-pad that reports as one axis. These are its positions, evenly spread from -100 to 100.
const HAT: [u64; 8] = [UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN, DOWN | LEFT, LEFT, UP | LEFT];

/// A worn contact bounces for up to 10 ms, which polling can stretch to this.
const BOUNCE: u64 = 12;
/// An axis that has stayed this many milliseconds in its middle, or at an end, rests there.
const REST_IN_MIDDLE: u64 = 300;
const REST_AT_END: u64 = 3000;

/// The name of an input in the settings, such as `3` or `axis2-`.
pub fn code(input: u32) -> String {
    match input.checked_sub(BUTTONS) {
        None => input.to_string(),
        Some(half) => ["axis", &(half / 2).to_string(), if half % 2 == 0 { "-" } else { "+" }].concat(),
    }
}

/// Whether a pad can report an input of this name.
pub fn is_code(name: &str) -> bool {
    (0..u64::BITS).any(|input| code(input) == name)
}

/// What an input does. The left stick does what the d-pad does, unless it is bound itself.
pub fn control_of(bound: &[(String, Control)], input: u32) -> Option<Control> {
    let find = |input| bound.iter().find(|(known, _)| *known == code(input)).map(|&(_, control)| control);
    find(input).or_else(|| find(STICK.iter().find(|(stick, _)| *stick == input)?.1))
}

/// What a pad reports at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    /// It has the standard mapping, in which every axis rests in its middle.
    pub is_standard: bool,
    /// Bit `n` for button `n`.
    pub buttons: u32,
    /// In percent.
    pub axes: [i32; AXES],
}

/// What has been seen of an axis. A side is -1, 0 or 1.
#[derive(Clone, Copy, Debug, Default)]
struct Axis {
    side: i32,
    since: u64,
    rest: i32,
    has_moved: bool,
    /// It rested at an end from the first, as a pedal does, so holding it elsewhere teaches nothing.
    is_settled: bool,
    is_hat: bool,
}

/// One connected pad.
#[derive(Clone, Debug, Default)]
pub struct Pad {
    axes: [Option<Axis>; AXES],
}

impl Pad {
    /// The inputs that are down.
    pub fn read(&mut self, sample: &Sample, dead_zone: i32, tick: u64) -> u64 {
        let mut down = u64::from(sample.buttons);
        let mut travel = [0; AXES];
        for (index, &value) in sample.axes.iter().enumerate() {
            let side = if value.abs() > dead_zone { value.signum() } else { 0 };
            let axis = self.axes[index].get_or_insert(Axis { side, since: tick, rest: side, ..Axis::default() });
            if axis.side != side {
                (axis.side, axis.since, axis.has_moved) = (side, tick, true);
            } else if !axis.is_settled && tick >= axis.since + if side == 0 { REST_IN_MIDDLE } else { REST_AT_END } {
                (axis.rest, axis.is_settled) = (side, side != 0 && !axis.has_moved);
            }
            // Only a hat leaves the range, which it does at rest.
            axis.is_hat |= value.abs() > 110;
            if axis.is_hat {
                down |= (0..).zip(HAT).find(|(at, _)| (at * 200 / 7 - 100 - value).abs() < 5).map_or(0, |hat| hat.1);
            } else if side != 0 && (sample.is_standard || side != axis.rest) {
                travel[index] = value;
            }
        }
        // The left stick counts along its stronger axis alone.
        travel[usize::from(travel[0].abs() >= travel[1].abs())] = 0;
        for (index, value) in (0..).zip(travel) {
            down |= u64::from(value != 0) << (BUTTONS + 2 * index + u32::from(value > 0));
        }
        // Some pads report their d-pad as the stick too.
        STICK.iter().fold(down, |down, (stick, button)| down & !((down >> button & 1) << stick))
    }
}

/// Turns the inputs that are down, on all pads together, into presses and releases.
#[derive(Debug)]
pub struct Presses {
    down: u64,
    /// These went down by accident, and count only once they are pressed anew.
    ignored: u64,
    /// The tick until which each input may still bounce.
    bouncing: [u64; 64],
}

impl Default for Presses {
    fn default() -> Self {
        Self { down: 0, ignored: 0, bouncing: [0; 64] }
    }
}

impl Presses {
    /// The inputs that changed, each with whether it went down. Releases come first.
    pub fn read(&mut self, down: u64, tick: u64) -> Vec<(u32, bool)> {
        self.ignored &= down;
        // The thumb rolled up from a side.
        if down & (LEFT | RIGHT) != 0 {
            self.ignored |= down & !self.down & UP;
        }
        let mut changes = Vec::new();
        for (pressed, inputs) in [(false, self.down & !down), (true, down & !self.down & !self.ignored)] {
            for input in (0..64).filter(|input| inputs >> input & 1 == 1) {
                let bouncing = &mut self.bouncing[input as usize];
                if tick >= *bouncing {
                    *bouncing = tick + BOUNCE + 1;
                    self.down ^= 1 << input;
                    changes.push((input, pressed));
                } else if pressed {
                    self.ignored |= 1 << input;
                }
            }
        }
        changes
    }
}

#[cfg(test)]
mod tests {
    use brickfall_engine::Action;

    use super::*;
    use crate::model::{input::control::Device, settings::Settings};

    /// The codes of what is pressed, with a sample every `step` milliseconds.
    fn presses(step: u64, samples: impl IntoIterator<Item = Sample>) -> Vec<String> {
        let (mut pad, mut presses) = (Pad::default(), Presses::default());
        let read = |(at, sample)| presses.read(pad.read(&sample, 50, at * step), at * step);
        (0..).zip(samples).flat_map(read).filter(|change| change.1).map(|change| code(change.0)).collect()
    }

    fn buttons(buttons: u64) -> Sample {
        Sample { is_standard: true, buttons: buttons as u32, ..Sample::default() }
    }

    /// A pad with no standard mapping, with one axis off zero.
    fn axis(index: usize) -> impl Fn(i32) -> Sample {
        move |value| {
            let mut sample = Sample::default();
            sample.axes[index] = value;
            sample
        }
    }

    #[test]
    fn rolling_from_left_through_up_left_is_no_press_of_up() {
        assert_eq!(presses(20, [LEFT, LEFT | UP, UP, 0].map(buttons)), ["14"]);
        assert_eq!(presses(20, [LEFT, LEFT | UP, UP, 0, UP].map(buttons)), ["14", "12"]);
    }

    #[test]
    fn the_stick_has_a_dead_zone_and_counts_along_one_axis() {
        let stick = |(x, y)| {
            let mut sample = buttons(0);
            sample.axes[..2].copy_from_slice(&[x, y]);
            sample
        };
        assert_eq!(presses(20, [(80, 60), (45, 0), (-20, 90)].map(stick)), ["axis0+", "axis1+"]);
    }

    #[test]
    fn the_stick_works_the_d_pad_but_for_up_until_it_is_bound_itself() {
        let mut bound = Settings::default().controls(Device::Pad);
        let stick = |bound: &[_]| [0, 1, 2, 3].map(|half| control_of(bound, BUTTONS + half));
        let [left, right, down] = [Action::Left, Action::Right, Action::SoftDrop].map(|it| Some(Control::Play(it)));
        assert_eq!(stick(&bound), [left, right, None, down]);
        bound.extend([("axis1-".to_owned(), Control::Pause), ("axis0-".to_owned(), Control::Undo)]);
        assert_eq!(stick(&bound), [Some(Control::Undo), right, Some(Control::Pause), down]);
    }

    #[test]
    fn a_d_pad_that_is_reported_as_the_stick_too_is_pressed_once() {
        assert_eq!(presses(20, [axis(0)(0), Sample { buttons: LEFT as u32, ..axis(0)(-100) }]), ["14"]);
    }

    #[test]
    fn a_hat_is_a_d_pad_whichever_value_it_rests_at() {
        for rest in [328, 128] {
            let values = [0, rest, 71, rest, -42, rest, 14, rest, -100, rest, 0, 42];
            assert_eq!(presses(20, values.map(axis(9))), ["14", "15", "13", "12", "13", "14"]);
        }
    }

    #[test]
    fn a_pedal_is_pressed_only_away_from_its_rest() {
        assert_eq!(presses(20, [-100, -100, 0, 100, 0, -100, -100].map(axis(0))), ["axis0+"]);
        assert_eq!(presses(5000, [-100, -100, 0, 0, -100, 100, 100, -100].map(axis(0))), ["axis0+"], "held for long");
    }

    #[test]
    fn an_axis_whose_first_value_misled_finds_its_rest() {
        assert_eq!(presses(200, [-100, 0, 0, 0, -100].map(axis(0))), ["axis0-"], "a stick that was held");
        assert_eq!(presses(5000, [0, -100, -100, -100, 100, -100].map(axis(0))), ["axis0-", "axis0+"], "a pedal");
    }

    #[test]
    fn a_bounce_is_no_second_press_but_a_quick_tap_is() {
        let count = |samples: &str| presses(4, samples.bytes().map(|at| buttons((at == b'#').into()))).len();
        assert_eq!(["#.#####", "#...#####", "#####.#.#...", "#####...#####"].map(count), [1; 4]);
        assert_eq!(count("#####....#####"), 2);
    }

    #[test]
    fn a_button_that_bounced_as_it_went_down_stays_held() {
        let mut presses = Presses::default();
        let changes = [(1, 0), (0, 4), (1, 8), (1, 50), (0, 54)].map(|(down, tick)| presses.read(down, tick));
        assert_eq!(changes, [vec![(0, true)], vec![], vec![], vec![], vec![(0, false)]]);
    }
}
