//! Everything that a key or a button can be bound to.

use brickfall_engine::Action;

/// A key, pad button or finger.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Key(String),
    Pad(u32),
    Pointer(i32),
}

/// Something a player can ask for, from any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play(Action),
    Start,
    Pause,
    Restart,
    End,
    Undo,
    Hint,
    Grid,
    Theme,
    FullScreen,
    /// Changes whom the player attacks, in a match with several rivals.
    Target,
}

/// A control's name in settings and text, and what it is bound to until the player says otherwise.
#[derive(Debug, PartialEq)]
pub struct Binding {
    pub control: Control,
    pub name: &'static str,
    /// Physical keys, as `KeyboardEvent.code`.
    pub keys: &'static [&'static str],
    /// Buttons of the standard gamepad mapping.
    pub buttons: &'static [&'static str],
}

const fn bind(
    control: Control,
    name: &'static str,
    keys: &'static [&'static str],
    buttons: &'static [&'static str],
) -> Binding {
    Binding { control, name, keys, buttons }
}

#[rustfmt::skip]
pub const BINDINGS: [Binding; 18] = [
    bind(Control::Play(Action::Left),          "left",          &["ArrowLeft"],                       &["14"]),
    bind(Control::Play(Action::Right),         "right",         &["ArrowRight"],                      &["15"]),
    bind(Control::Play(Action::SoftDrop),      "soft_drop",     &["ArrowDown"],                       &["13"]),
    bind(Control::Play(Action::HardDrop),      "hard_drop",     &["Space"],                           &["12"]),
    bind(Control::Play(Action::Clockwise),     "clockwise",     &["ArrowUp", "KeyX"],                 &["1"]),
    bind(Control::Play(Action::Anticlockwise), "anticlockwise", &["KeyZ"],                            &["0"]),
    bind(Control::Play(Action::HalfTurn),      "half_turn",     &["KeyA"],                            &["3"]),
    bind(Control::Play(Action::Hold),          "hold",          &["KeyC", "ShiftLeft", "ShiftRight"], &["4", "5"]),
    bind(Control::Start,                       "start",         &["Enter"],                           &[]),
    bind(Control::Pause,                       "pause",         &["KeyP", "Escape"],                  &["9"]),
    bind(Control::Restart,                     "restart",       &["KeyR"],                            &["8"]),
    bind(Control::End,                         "end",           &["KeyE"],                            &[]),
    bind(Control::Undo,                        "undo",          &["KeyU", "Backspace"],               &["2"]),
    bind(Control::Hint,                        "hint",          &["KeyH"],                            &[]),
    bind(Control::Grid,                        "grid",          &["KeyG"],                            &[]),
    bind(Control::Theme,                       "theme",         &["KeyT"],                            &[]),
    bind(Control::FullScreen,                  "full_screen",   &["KeyF"],                            &[]),
    bind(Control::Target,                      "target",        &["KeyV"],                            &["7"]),
];

impl Control {
    /// Its name in settings and text.
    pub fn name(self) -> &'static str {
        BINDINGS.iter().find(|binding| binding.control == self).map_or("", |binding| binding.name)
    }
}

/// A device whose controls can be rebound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad,
}

impl Device {
    /// The settings field that holds what `binding` is bound to on this device.
    pub fn field(self, binding: &Binding) -> String {
        [self.prefix(), binding.name].concat()
    }

    /// What all those fields begin with.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Keyboard => "keys.",
            Self::Pad => "pad.",
        }
    }

    pub fn defaults(self, binding: &Binding) -> &'static [&'static str] {
        match self {
            Self::Keyboard => binding.keys,
            Self::Pad => binding.buttons,
        }
    }
}
