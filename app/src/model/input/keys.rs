//! Which keys are the game's, and what they are called.

use super::control::Control;
use crate::model::text::Text;

/// A key event. Shift is an ordinary key.
#[derive(Clone, Debug, Default)]
pub struct Stroke {
    /// The physical key.
    pub code: String,
    /// What the layout and the locks make of it.
    pub key: String,
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
}

impl Stroke {
    /// What it does. A combination is the browser's, unless it is the system's undo, or the player
    /// moves bricks with that modifier and so is bound to hold it with other play keys.
    pub fn control(&self, bound: &[(String, Control)]) -> Option<Control> {
        let find = |code: &str| bound.iter().find(|(known, _)| known == code).map(|&(_, control)| control);
        // The numpad's Enter, and its arrows without Num Lock, act as their twins until they are bound themselves.
        let control = find(&self.code).or_else(|| find(&self.key).filter(|_| self.code.starts_with("Numpad")));
        let is_ours = |modifier: &str| {
            self.code.starts_with(modifier)
                || matches!(control, Some(Control::Play(_)))
                    && bound.iter().any(|(known, _)| known.starts_with(modifier))
        };
        let held = [("Control", self.control), ("Alt", self.alt), ("Meta", self.meta)];
        let is_free = self.code != "Tab" && held.into_iter().all(|(modifier, down)| !down || is_ours(modifier));
        control.filter(|_| is_free).or(self.is_undo().then_some(Control::Undo))
    }

    /// A shortcut goes by its letter, and by its place on a layout without Latin letters.
    fn is_undo(&self) -> bool {
        let is_z = self.key.eq_ignore_ascii_case("z") || self.code == "KeyZ" && self.key.len() > 1;
        is_z && (self.control || self.meta) && !self.shift && !self.alt
    }

    /// Whether the release of the key `held` may never be reported, as of this event. macOS reports
    /// none while Cmd is down, and Windows only one for the two Shift keys.
    pub fn loses(&self, held: &str) -> bool {
        self.meta && !held.starts_with("Meta") || !self.shift && held.starts_with("Shift")
    }
}

/// What is printed on a key of a US keyboard.
pub fn label(code: &str, text: &Text) -> String {
    if let Some(key) = code.strip_prefix("Numpad") {
        return text.fill("key.numpad", &[("key", &label(key, text))]);
    }
    let named = text.find(&["key.", code].concat());
    named.or(code.strip_prefix("Key")).or(code.strip_prefix("Digit")).unwrap_or(code).to_owned()
}

/// The labels of a control's keys. Twins, such as the two Shift keys, are shown once.
pub fn labels(codes: &[&str], label: &dyn Fn(&str) -> String) -> Vec<String> {
    let mut labels: Vec<_> = codes.iter().map(|code| label(code)).collect();
    labels.dedup();
    labels
}

#[cfg(test)]
mod tests {
    use brickfall_engine::Action;

    use super::*;
    use crate::model::{input::control::Device, settings::Settings, text::english};

    const LEFT: Option<Control> = Some(Control::Play(Action::Left));

    fn plain(code: &str, key: &str) -> Stroke {
        Stroke { code: code.to_owned(), key: key.to_owned(), ..Stroke::default() }
    }

    fn with_control(code: &str, key: &str) -> Stroke {
        Stroke { control: true, ..plain(code, key) }
    }

    fn defaults() -> Vec<(String, Control)> {
        Settings::default().controls(Device::Keyboard)
    }

    #[test]
    fn shortcuts_stay_the_browsers_even_for_a_player_who_turns_with_control() {
        let mut bound = defaults();
        assert_eq!(plain("KeyR", "r").control(&bound), Some(Control::Restart));
        assert_eq!(with_control("ArrowLeft", "ArrowLeft").control(&bound), None);

        let turn = Control::Play(Action::Anticlockwise);
        bound.push(("ControlLeft".to_owned(), turn));
        assert_eq!(with_control("ControlLeft", "Control").control(&bound), Some(turn));
        assert_eq!(with_control("ArrowLeft", "ArrowLeft").control(&bound), LEFT);
        assert_eq!(with_control("KeyZ", "z").control(&bound), Some(turn));
        assert_eq!(with_control("KeyR", "r").control(&bound), None);
    }

    #[test]
    fn tab_is_never_the_games() {
        assert_eq!(plain("Tab", "Tab").control(&[("Tab".to_owned(), Control::Pause)]), None);
    }

    #[test]
    fn a_numpad_key_acts_as_its_twin_until_it_is_bound_itself() {
        let mut bound = defaults();
        assert_eq!(plain("Numpad4", "ArrowLeft").control(&bound), LEFT);
        assert_eq!(plain("Numpad4", "4").control(&bound), None);
        assert_eq!(plain("NumpadEnter", "Enter").control(&bound), Some(Control::Start));
        bound.push(("Numpad4".to_owned(), Control::Hint));
        assert_eq!(plain("Numpad4", "ArrowLeft").control(&bound), Some(Control::Hint));
    }

    #[test]
    fn the_systems_undo_is_undo_on_any_layout() {
        let undoes = |stroke: Stroke| stroke.control(&defaults()) == Some(Control::Undo);
        assert!(undoes(Stroke { meta: true, ..plain("KeyZ", "z") }));
        for (code, key) in [("KeyZ", "z"), ("KeyZ", "Z"), ("KeyW", "z"), ("KeyZ", "я")] {
            assert!(undoes(with_control(code, key)), "{code} as {key}");
        }
        assert!(!undoes(with_control("KeyZ", "w")), "it closes the tab on AZERTY");
        assert!(!undoes(Stroke { shift: true, ..with_control("KeyZ", "Z") }), "it is redo");
    }

    #[test]
    fn a_key_whose_release_may_not_come_is_lost() {
        let lost = |stroke: Stroke| ["ArrowLeft", "ShiftRight", "MetaLeft"].map(|held| stroke.loses(held));
        assert_eq!(lost(Stroke { meta: true, shift: true, ..plain("MetaLeft", "Meta") }), [true, true, false]);
        assert_eq!(lost(plain("ShiftLeft", "Shift")), [false, true, false]);
        assert_eq!(lost(Stroke { shift: true, ..plain("KeyX", "X") }), [false; 3]);
    }

    #[test]
    fn a_numpad_key_is_not_named_like_its_twin() {
        let labels = ["Enter", "NumpadEnter", "Digit4", "Numpad4", "NumpadAdd"].map(|code| label(code, &english()));
        assert_eq!(labels, ["Enter", "Num Enter", "4", "Num 4", "Num +"]);
    }
}
