//! Which keys are the game's, and what they are called.

use super::control::Control;
use crate::model::text::Text;

/// The modifiers that were down with a key. Shift is an ordinary key.
#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
}

/// What a physical key does. A combination is the browser's, unless the player moves bricks with
/// that modifier and so is bound to hold it with other play keys.
pub fn control_of(bound: &[(String, Control)], code: &str, modifiers: Modifiers) -> Option<Control> {
    let control = bound.iter().find(|(known, _)| known == code).filter(|_| code != "Tab")?.1;
    let is_ours = |modifier: &str| {
        code.starts_with(modifier)
            || matches!(control, Control::Play(_)) && bound.iter().any(|(known, _)| known.starts_with(modifier))
    };
    let held = [("Control", modifiers.control), ("Alt", modifiers.alt), ("Meta", modifiers.meta)];
    held.into_iter().all(|(modifier, down)| !down || is_ours(modifier)).then_some(control)
}

/// What is printed on a key of a US keyboard.
pub fn label(code: &str, text: &Text) -> String {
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
    use crate::model::{input::control::Device, settings::Settings};

    const CONTROL: Modifiers = Modifiers { control: true, alt: false, meta: false };

    #[test]
    fn shortcuts_stay_the_browsers_even_for_a_player_who_turns_with_control() {
        let mut bound = Settings::default().controls(Device::Keyboard);
        assert_eq!(control_of(&bound, "KeyR", Modifiers::default()), Some(Control::Restart));
        assert_eq!(control_of(&bound, "ArrowLeft", CONTROL), None);

        let turn = Control::Play(Action::Anticlockwise);
        bound.push(("ControlLeft".to_owned(), turn));
        assert_eq!(control_of(&bound, "ControlLeft", CONTROL), Some(turn));
        assert_eq!(control_of(&bound, "ArrowLeft", CONTROL), Some(Control::Play(Action::Left)));
        assert_eq!(control_of(&bound, "KeyR", CONTROL), None);
    }

    #[test]
    fn tab_is_never_the_games() {
        assert_eq!(control_of(&[("Tab".to_owned(), Control::Pause)], "Tab", Modifiers::default()), None);
    }
}
