//! The table of settings: each field's name, the values it takes and its default.

use brickfall_engine::Handling;
use serde_json::Value;

use crate::model::input::thumbs;

/// One setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub kind: Kind,
}

/// The values that a [`Field`] takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Switch {
        default: bool,
    },
    /// One of some words, the first by default.
    Choice(&'static [&'static str]),
    /// A whole number from `min` to `max`. A default outside that range stands for "automatic".
    Number {
        min: u16,
        max: u16,
        default: u16,
    },
    /// The name of a theme. Which ones exist is up to the site.
    Theme,
    /// Keys or buttons.
    List,
    /// Where each touch button stands.
    Places,
}

/// The most keys or buttons that one control can have.
pub const MOST_BOUND: usize = 8;
const LONGEST_WORD: usize = 64;

impl Kind {
    pub fn accepts(self, value: &Value) -> bool {
        let word = |value: &Value| value.as_str().is_some_and(|word| (1..=LONGEST_WORD).contains(&word.len()));
        match self {
            Self::Switch { .. } => value.is_boolean(),
            Self::Choice(words) => value.as_str().is_some_and(|word| words.contains(&word)),
            Self::Number { min, max, default } => {
                value.as_u64().is_some_and(|n| n == u64::from(default) || (min.into()..=max.into()).contains(&n))
            }
            Self::Theme => word(value),
            Self::List => value.as_array().is_some_and(|list| list.len() <= MOST_BOUND && list.iter().all(word)),
            Self::Places => thumbs::read(value).is_some(),
        }
    }

    /// What [`Self::accepts`] wants, to finish the sentence "it must be".
    pub fn expectation(self) -> String {
        match self {
            Self::Switch { .. } => "true or false".to_owned(),
            Self::Choice(words) => format!("one of {}", words.join(", ")),
            Self::Number { min, max, .. } => format!("a whole number from {min} to {max}"),
            Self::Theme => format!("a theme's name of at most {LONGEST_WORD} bytes"),
            Self::List => format!("a list of at most {MOST_BOUND} names of keys or buttons"),
            Self::Places => "an object with [x, y, size] in percent for each touch button".to_owned(),
        }
    }
}

const fn switch(name: &'static str, default: bool) -> Field {
    Field { name, kind: Kind::Switch { default } }
}

const fn choice(name: &'static str, words: &'static [&'static str]) -> Field {
    Field { name, kind: Kind::Choice(words) }
}

const fn number(name: &'static str, min: u16, max: u16, default: u16) -> Field {
    Field { name, kind: Kind::Number { min, max, default } }
}

pub const THEME: Field = Field { name: "theme", kind: Kind::Theme };
pub const SCHEME: Field = choice("scheme", &["auto", "light", "dark"]);
pub const GRID: Field = switch("grid", true);
pub const PATTERNS: Field = switch("patterns", false);
pub const EFFECTS: Field = switch("effects", true);
pub const PROJECTION: Field = choice("projection", &["row", "follow", "off"]);
pub const GHOST: Field = choice("ghost", &["auto", "on", "off"]);
/// Pixels, or 0 to fit the window.
pub const CELL_SIZE: Field = number("cell", 8, 120, 0);

/// Whether a figure stands beside the wall: where the mode has it, always, or never.
const SHOWN: &[&str] = &["auto", "on", "off"];
pub const SHOW_TIME: Field = choice("show_time", SHOWN);
pub const SHOW_PACE: Field = choice("show_pps", SHOWN);
pub const SHOW_KEYS: Field = choice("show_kpp", SHOWN);
pub const SHOW_FINESSE: Field = switch("show_finesse", false);
pub const SHOW_BRICKS: Field = switch("show_bricks", false);
pub const SHOW_COMBO: Field = switch("show_combo", false);
pub const SHOW_BACK_TO_BACK: Field = switch("show_back_to_back", false);

pub const SHIFT_DELAY: Field = number("das", 0, Handling::MAX.shift_delay(), Handling::STANDARD.shift_delay());
pub const SHIFT_REPEAT: Field = number("arr", 0, Handling::MAX.shift_repeat(), Handling::STANDARD.shift_repeat());
pub const SHIFT_CUT: Field = number("dcd", 0, Handling::MAX.shift_cut(), Handling::STANDARD.shift_cut());
/// Rows a second, or 0 for instant.
pub const SOFT_DROP: Field = number("soft_drop", 0, Handling::MAX.soft_drop(), Handling::STANDARD.soft_drop());
pub const SOFT_DROP_UNIT: Field = choice("soft_drop_unit", &["rows", "sdf"]);
pub const DROP_GUARD: Field = switch("drop_guard", true);
pub const SOFT_DROP_GUARD: Field = switch("soft_drop_guard", false);
pub const TIME_UNIT: Field = choice("time_unit", &["ms", "frames"]);
pub const FINESSE: Field = choice("finesse", &["auto", "count", "drill", "off"]);

pub const TOUCH: Field = choice("touch", &["both", "gestures", "buttons"]);
pub const LEFT_HANDED: Field = switch("lefty", false);
pub const UPRIGHT: Field = Field { name: "buttons_upright", kind: Kind::Places };
pub const SIDEWAYS: Field = Field { name: "buttons_sideways", kind: Kind::Places };
pub const VIBRATION: Field = switch("vibration", false);
/// Percent of a stick's travel.
pub const DEAD_ZONE: Field = number("dead_zone", 10, 90, 50);

pub const VOLUME: Field = number("volume", 0, 100, 40);
pub const MUSIC: Field = switch("music", false);
pub const MUSIC_VOLUME: Field = number("music_volume", 0, 100, 40);
pub const MUTE: Field = switch("mute", false);

/// Every field but the bindings, which are named after their controls.
pub const ALL: &[Field] = &[
    THEME,
    SCHEME,
    GRID,
    PATTERNS,
    EFFECTS,
    PROJECTION,
    GHOST,
    CELL_SIZE,
    SHOW_TIME,
    SHOW_PACE,
    SHOW_KEYS,
    SHOW_FINESSE,
    SHOW_BRICKS,
    SHOW_COMBO,
    SHOW_BACK_TO_BACK,
    SHIFT_DELAY,
    SHIFT_REPEAT,
    SHIFT_CUT,
    SOFT_DROP,
    SOFT_DROP_UNIT,
    DROP_GUARD,
    SOFT_DROP_GUARD,
    TIME_UNIT,
    FINESSE,
    TOUCH,
    LEFT_HANDED,
    UPRIGHT,
    SIDEWAYS,
    VIBRATION,
    DEAD_ZONE,
    VOLUME,
    MUSIC,
    MUSIC_VOLUME,
    MUTE,
];

/// The fields that CSS acts on. Each is a `data-` attribute of `<html>`.
pub const LOOK: [Field; 10] =
    [THEME, SCHEME, GRID, PATTERNS, EFFECTS, PROJECTION, CELL_SIZE, TOUCH, LEFT_HANDED, FINESSE];

/// The kind of the field called `name`, if this release knows it.
pub fn kind_of(name: &str) -> Option<Kind> {
    if name.starts_with("keys.") || name.starts_with("pad.") {
        return Some(Kind::List);
    }
    ALL.iter().find(|field| field.name == name).map(|field| field.kind)
}
