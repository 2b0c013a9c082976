//! A gamepad in the standard mapping, from samples to presses.

const UP: u32 = 1 << 12;
const DOWN: u32 = 1 << 13;
const LEFT: u32 = 1 << 14;
const RIGHT: u32 = 1 << 15;

/// What a pad reports at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    /// Bit `n` for button `n`.
    pub buttons: u32,
    /// The left stick, in percent to the right and downward.
    pub stick: (i32, i32),
}

#[derive(Debug, Default)]
pub struct Pad {
    down: u32,
    /// Up was reached by rolling the thumb from a side, and counts only once it is pressed anew.
    rolled_up: bool,
}

impl Pad {
    /// The buttons that changed, each with whether it went down. Releases come first.
    pub fn read(&mut self, sample: Sample, dead_zone: i32) -> Vec<(u32, bool)> {
        let mut down = sample.buttons;
        self.rolled_up = down & UP != 0 && (self.rolled_up || self.down & UP == 0 && down & (LEFT | RIGHT) != 0);
        if self.rolled_up {
            down &= !UP;
        }
        // The stick works the d-pad along its stronger axis. It has no up: that would drop by accident.
        down |= match sample.stick {
            (x, y) if x.abs() > dead_zone && x.abs() >= y.abs() => {
                if x < 0 {
                    LEFT
                } else {
                    RIGHT
                }
            }
            (_, y) if y > dead_zone => DOWN,
            _ => 0,
        };
        let before = std::mem::replace(&mut self.down, down);
        let each = |bits: u32, pressed| {
            (0..32).filter(move |button| bits >> button & 1 == 1).map(move |button| (button, pressed))
        };
        each(before & !down, false).chain(each(down & !before, true)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(samples: impl IntoIterator<Item = Sample>) -> Vec<u32> {
        let mut pad = Pad::default();
        samples
            .into_iter()
            .flat_map(|sample| pad.read(sample, 50))
            .filter(|change| change.1)
            .map(|change| change.0)
            .collect()
    }

    #[test]
    fn rolling_from_left_through_up_left_is_no_press_of_up() {
        let buttons = |buttons| Sample { buttons, stick: (0, 0) };
        assert_eq!(presses([LEFT, LEFT | UP, UP, 0].map(buttons)), [14]);
        assert_eq!(presses([LEFT, LEFT | UP, UP, 0, UP].map(buttons)), [14, 12]);
    }

    #[test]
    fn the_stick_has_a_dead_zone_and_no_up() {
        let stick = |stick| Sample { buttons: 0, stick };
        assert_eq!(presses([(45, 0), (0, -100), (80, 60), (0, 0), (-20, 90)].map(stick)), [15, 13]);
    }
}
