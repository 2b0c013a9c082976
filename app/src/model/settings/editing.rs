//! The changes that the settings dialog makes: bindings, presets, times in frames, imported files.

use brickfall_engine::Handling;
use serde_json::Value;

use super::fields::{self, Field, Kind, MOST_BOUND};
use super::{BadSetting, Patch, Settings, VERSION, check};
use crate::model::input::{
    control::{BINDINGS, Binding, Device},
    pad,
};

pub const PRESETS: [(&str, Handling); 3] =
    [("relaxed", Handling::RELAXED), ("standard", Handling::STANDARD), ("fast", Handling::FAST)];
/// A frame in milliseconds.
const FRAME: f64 = 1000.0 / 60.0;
/// The rows a second for each step of a soft-drop factor: 0.05 rows a frame, as in TETR.IO while gravity is low.
const SDF: f64 = 3.0;

pub fn preset(handling: Handling) -> Patch {
    let values = [
        (fields::SHIFT_DELAY, handling.shift_delay()),
        (fields::SHIFT_REPEAT, handling.shift_repeat()),
        (fields::SHIFT_CUT, handling.shift_cut()),
        (fields::SOFT_DROP, handling.soft_drop()),
    ];
    values.into_iter().map(|(field, value)| (field.name.to_owned(), value.into())).collect()
}

/// A setting that is a number, as the player reads and types it: a time may be in frames, and a speed an SDF.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NumberField {
    min: u16,
    max: u16,
    /// The value that an empty field stands for, if there is one.
    automatic: Option<u16>,
    value: u16,
    /// What 1 stands for, where it is typed in another unit than it is stored in.
    unit: Option<f64>,
}

impl NumberField {
    pub fn new(field: Field, settings: &Settings) -> Self {
        let (min, max, default) =
            if let Kind::Number { min, max, default } = field.kind { (min, max, default) } else { (0, 0, 0) };
        let is_time = [fields::SHIFT_DELAY, fields::SHIFT_REPEAT, fields::SHIFT_CUT].contains(&field);
        let in_frames = is_time && settings.choice(fields::TIME_UNIT) == "frames";
        let is_sdf = field == fields::SOFT_DROP && settings.choice(fields::SOFT_DROP_UNIT) == "sdf";
        let unit = in_frames.then_some(FRAME).or(is_sdf.then_some(SDF));
        Self { min, max, automatic: (default < min).then_some(default), value: settings.number(field), unit }
    }

    pub fn text(self, number: u16) -> String {
        match self.unit {
            _ if Some(number) == self.automatic => String::new(),
            Some(unit) => ((f64::from(number) / unit * 10.0).round() / 10.0).to_string(),
            None => number.to_string(),
        }
    }

    pub fn value(self) -> String {
        self.text(self.value)
    }

    pub fn min(self) -> String {
        self.text(self.min)
    }

    pub fn max(self) -> String {
        self.text(self.max)
    }

    pub fn step(self) -> &'static str {
        if self.unit.is_some() { "0.1" } else { "1" }
    }

    /// The value that `typed` stands for, unless it is out of range or no number.
    pub fn read(self, typed: &str) -> Option<u16> {
        if typed.is_empty() {
            return self.automatic;
        }
        let typed: f64 = typed.parse().ok()?;
        let number = (typed * self.unit.unwrap_or(1.0)).round();
        // Zero means instant, so the slowest speed must not be rounded to it.
        let number = if typed > 0.0 { number.max(1.0) } else { number };
        let is_valid =
            (self.min.into()..=self.max.into()).contains(&number) || self.automatic.map(f64::from) == Some(number);
        is_valid.then_some(number as u16)
    }
}

/// Adds a key or button to a control, unless that has its [`MOST_BOUND`] already. If another control
/// had it, that one loses it and is returned.
pub fn bind(
    settings: &Settings,
    device: Device,
    to: &Binding,
    code: &str,
) -> Option<(Patch, Option<&'static Binding>)> {
    let loser = BINDINGS.iter().find(|other| other.name != to.name && settings.bound(device, other).contains(&code));
    let mut patch = loser.map(|loser| unbind(settings, device, loser, code)).unwrap_or_default();
    let mut codes = settings.bound(device, to);
    codes.retain(|known| *known != code);
    codes.push(code);
    let fits = codes.len() <= MOST_BOUND;
    patch.insert(device.field(to), codes.into());
    fits.then_some((patch, loser))
}

pub fn unbind(settings: &Settings, device: Device, from: &Binding, code: &str) -> Patch {
    let codes: Value = settings.bound(device, from).into_iter().filter(|known| *known != code).collect();
    Patch::from_iter([(device.field(from), codes)])
}

/// Why a file cannot be imported.
#[derive(Debug, PartialEq)]
pub enum BadFile {
    /// It is no JSON object. The line is where reading stopped.
    Syntax {
        line: usize,
    },
    /// It is JSON, but names no version, or most of its fields are no settings.
    NotSettings,
    /// It has only a version, so importing it would only take settings away.
    Empty,
    Newer,
    TooLarge,
    Value(BadSetting),
}

/// The most that a player's settings may weigh.
const MAX_BYTES: usize = 64 * 1024;

/// Reads an exported file, on a site with these `themes`.
pub fn import(file: &str, themes: &[String]) -> Result<Settings, BadFile> {
    if file.len() > MAX_BYTES {
        return Err(BadFile::TooLarge);
    }
    let settings: Settings = serde_json::from_str(file).map_err(|error| BadFile::Syntax { line: error.line() })?;
    // Many programs' files have a version, and some a theme. A later release's may have a few fields more.
    let is_known = |(name, value): &(&String, &serde_json::Value)| {
        fields::kind_of(name).is_some() && (*name != fields::THEME.name || themes.iter().any(|theme| *value == theme))
    };
    let known = settings.0.iter().filter(is_known).count();
    match settings.version() {
        None => Err(BadFile::NotSettings),
        Some(version) if version > VERSION => Err(BadFile::Newer),
        Some(_) if settings.0.len() == 1 => Err(BadFile::Empty),
        Some(_) if settings.0.len() - 1 > 2 * known => Err(BadFile::NotSettings),
        Some(_) => check(&settings.0).and_then(|()| check_codes(&settings)).map_err(BadFile::Value).map(|()| settings),
    }
}

/// Refuses a key or button that was typed in a form that no browser sends, and so could never be pressed.
fn check_codes(settings: &Settings) -> Result<(), BadSetting> {
    for device in [Device::Keyboard, Device::Pad] {
        let is_code = |code: &&str| match device {
            Device::Keyboard => {
                let is_shouted = code.len() > 3 && *code == code.to_ascii_uppercase();
                code.len() > 1
                    && code.starts_with(|first: char| first.is_ascii_uppercase())
                    && code.bytes().all(|byte| byte.is_ascii_alphanumeric())
                    && !is_shouted
            }
            Device::Pad => pad::is_code(code),
        };
        if let Some(bad) = BINDINGS.iter().find(|binding| !settings.bound(device, binding).iter().all(is_code)) {
            return Err(BadSetting { name: device.field(bad), kind: Kind::List });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn import(file: &str) -> Result<Settings, BadFile> {
        super::import(file, &["bubble".to_owned()])
    }

    #[test]
    fn a_key_that_another_control_had_is_taken_from_it() {
        let mut settings = Settings::default();
        let (left, hard_drop) = (&BINDINGS[0], &BINDINGS[3]);
        let (patch, loser) = bind(&settings, Device::Keyboard, left, "Space").unwrap();
        settings.merge(&patch);
        assert_eq!(loser.map(|loser| loser.name), Some("hard_drop"));
        assert_eq!(settings.bound(Device::Keyboard, left), ["ArrowLeft", "Space"]);
        assert_eq!(settings.bound(Device::Keyboard, hard_drop), [""; 0]);
    }

    #[test]
    fn a_ninth_key_is_refused() {
        let mut settings = Settings::default();
        for digit in 1..MOST_BOUND {
            settings.merge(&bind(&settings, Device::Keyboard, &BINDINGS[0], &format!("Digit{digit}")).unwrap().0);
        }
        assert_eq!(bind(&settings, Device::Keyboard, &BINDINGS[0], "Space"), None);
        assert!(bind(&settings, Device::Keyboard, &BINDINGS[0], "ArrowLeft").is_some(), "it has that one already");
    }

    #[test]
    fn another_programs_file_is_refused_and_a_later_releases_is_not() {
        assert_eq!(import(r#"{"version": 1, "name": "x"}"#), Err(BadFile::NotSettings));
        assert_eq!(import(r#"{"version": 1, "theme": "dark", "font": 12, "tabs": 4}"#), Err(BadFile::NotSettings));
        assert_eq!(import(r#"{"version": 1, "theme": "dark"}"#), Err(BadFile::NotSettings));
        assert!(import(r#"{"version": 1, "theme": "bubble"}"#).is_ok());
        assert_eq!(import(r#"{"version": 1}"#), Err(BadFile::Empty));
        assert!(import(r#"{"version": 1, "das": 90, "future": true}"#).is_ok());
    }

    fn in_unit(field: Field, unit: Field, word: &str) -> NumberField {
        let mut settings = Settings::default();
        settings.merge(&Patch::from_iter([(unit.name.to_owned(), word.into())]));
        NumberField::new(field, &settings)
    }

    #[test]
    fn frames_come_back_as_they_were_typed() {
        let delay = in_unit(fields::SHIFT_DELAY, fields::TIME_UNIT, "frames");
        for tenths in 0..=600 {
            let frames = (f64::from(tenths) / 10.0).to_string();
            assert_eq!(delay.text(delay.read(&frames).unwrap()), frames);
        }
        assert_eq!(delay.read("10"), Some(167));
    }

    #[test]
    fn an_sdf_is_kept_as_rows_a_second() {
        let speed = in_unit(fields::SOFT_DROP, fields::SOFT_DROP_UNIT, "sdf");
        assert_eq!([speed.value(), speed.max()], ["10", "333.3"]);
        let read = ["6", "40", "0", "0.1", "333.3", "334"].map(|typed| speed.read(typed));
        assert_eq!(read, [Some(18), Some(120), Some(0), Some(1), Some(1000), None]);
    }

    #[test]
    fn only_a_whole_value_in_range_is_read() {
        let [cell, delay] =
            [fields::CELL_SIZE, fields::SHIFT_DELAY].map(|field| NumberField::new(field, &Settings::default()));
        assert_eq!(["20", "200", "7", "", "x"].map(|typed| cell.read(typed)), [Some(20), None, None, Some(0), None]);
        assert_eq!(["0", "-1", "1001", ""].map(|typed| delay.read(typed)), [Some(0), None, None, None]);
    }

    #[test]
    fn a_key_or_button_that_could_never_be_pressed_is_refused() {
        let import = |field: &str, code: &str| import(&format!(r#"{{"version": 1, "{field}": ["{code}"]}}"#));
        for code in ["arrowleft", "ARROWLEFT", "Arrow Left", "ArrowLeft.", "A"] {
            assert!(matches!(import("keys.left", code), Err(BadFile::Value(bad)) if bad.name == "keys.left"), "{code}");
        }
        assert!(import("pad.left", "A").is_err());
        for (field, code) in [
            ("keys.left", "KeyA"),
            ("keys.left", "F12"),
            ("keys.left", "Numpad4"),
            ("pad.left", "14"),
            ("pad.left", "axis9-"),
        ] {
            assert!(import(field, code).is_ok(), "{code}");
        }
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        assert_eq!(import("{\r\n\"version\": 1,\r\n\"das\" 90}"), Err(BadFile::Syntax { line: 3 }));
        assert_eq!(import(r#"{"name": "x"}"#), Err(BadFile::NotSettings));
        assert_eq!(import(r#"{"version": 2}"#), Err(BadFile::Newer));
        assert!(matches!(import(r#"{"version": 1, "das": -1}"#), Err(BadFile::Value(bad)) if bad.name == "das"));
    }
}
