//! A player's settings: one versioned JSON document that holds only what they changed.
//!
//! Unknown fields survive, for the newer release that wrote them, and a bad field falls back to
//! its default without taking the others along.

pub mod editing;
pub mod fields;
pub mod working;

use brickfall_engine::{Handling, Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use self::fields::{Field, Kind};
use super::input::{
    control::{BINDINGS, Binding, Control, Device},
    thumbs::{self, Places},
};

/// The version of the document, in its `version` field.
pub const VERSION: u64 = 1;
const VERSION_FIELD: &str = "version";

/// Fields to change. `null` returns a field to its default.
pub type Patch = Map<String, Value>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings(Map<String, Value>);

/// A field whose value this release does not accept.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the setting \"{name}\" must be {}", kind.expectation())]
pub struct BadSetting {
    pub name: String,
    pub kind: Kind,
}

/// Finds the first known field of `patch` that has a bad value.
pub fn check(patch: &Patch) -> Result<(), BadSetting> {
    for (name, value) in patch {
        if let Some(kind) = fields::kind_of(name)
            && !value.is_null()
            && !kind.accepts(value)
        {
            return Err(BadSetting { name: name.clone(), kind });
        }
    }
    Ok(())
}

impl Default for Settings {
    fn default() -> Self {
        let mut fields = Map::new();
        fields.insert(VERSION_FIELD.to_owned(), VERSION.into());
        Self(fields)
    }
}

impl Settings {
    pub fn merge(&mut self, patch: &Patch) {
        self.0.extend(patch.clone().into_iter().filter(|(name, _)| name != VERSION_FIELD));
        self.0.retain(|_, value| !value.is_null());
    }

    /// The patch that turns these settings into `other`.
    pub fn patch_to(&self, other: &Self) -> Patch {
        let mut patch = Patch::new();
        for name in self.0.keys().chain(other.0.keys()).filter(|name| *name != VERSION_FIELD) {
            if self.0.get(name) != other.0.get(name) {
                patch.insert(name.clone(), other.0.get(name).cloned().unwrap_or_default());
            }
        }
        patch
    }

    /// The document's version, if it names one.
    pub fn version(&self) -> Option<u64> {
        self.0.get(VERSION_FIELD)?.as_u64()
    }

    fn stored(&self, name: &str, kind: Kind) -> Option<&Value> {
        self.0.get(name).filter(|value| kind.accepts(value))
    }

    pub fn is_on(&self, field: Field) -> bool {
        let stored = self.stored(field.name, field.kind).and_then(Value::as_bool);
        stored.unwrap_or(field.kind == Kind::Switch { default: true })
    }

    pub fn choice(&self, field: Field) -> &str {
        let default = if let Kind::Choice([first, ..]) = field.kind { first } else { "" };
        self.stored(field.name, field.kind).and_then(Value::as_str).unwrap_or(default)
    }

    pub fn number(&self, field: Field) -> u16 {
        let default = if let Kind::Number { default, .. } = field.kind { default } else { 0 };
        self.stored(field.name, field.kind).and_then(Value::as_u64).map_or(default, |number| number as u16)
    }

    /// Where the touch buttons stand, if the player has moved them.
    pub fn places(&self, field: Field) -> Option<Places> {
        thumbs::read(self.0.get(field.name)?)
    }

    /// The chosen theme if the site has it, and else the first of the site's `themes`.
    pub fn theme<'a>(&self, themes: &'a [String]) -> &'a str {
        let chosen = self.choice(fields::THEME);
        themes.iter().find(|theme| *theme == chosen).or(themes.first()).map_or("", String::as_str)
    }

    /// The `data-` attributes of `<html>`, as field name and value.
    pub fn look(&self, themes: &[String]) -> [(&'static str, String); fields::LOOK.len()] {
        fields::LOOK.map(|field| {
            let value = match field.kind {
                Kind::Theme => self.theme(themes).to_owned(),
                Kind::Switch { .. } => self.is_on(field).to_string(),
                Kind::Number { .. } => self.number(field).to_string(),
                Kind::Choice(_) | Kind::List | Kind::Places => self.choice(field).to_owned(),
            };
            (field.name, value)
        })
    }

    pub fn shows_ghost(&self, rules: &Rules) -> bool {
        match self.choice(fields::GHOST) {
            "auto" => rules.has_kicks(),
            choice => choice == "on",
        }
    }

    pub fn handling(&self) -> Handling {
        Handling::new(
            self.number(fields::SHIFT_DELAY),
            self.number(fields::SHIFT_REPEAT),
            self.number(fields::SHIFT_CUT),
            self.number(fields::SOFT_DROP),
        )
        .unwrap_or_default()
    }

    /// The keys or buttons of one control. A default gives way to the player's own use of that key,
    /// which may be older than the control.
    pub fn bound(&self, device: Device, binding: &Binding) -> Vec<&str> {
        let chosen = self.0.iter().filter(|(name, _)| name.starts_with(device.prefix()));
        let taken = chosen.filter_map(|(_, list)| list.as_array()).flatten();
        let is_free = |&code: &&str| !taken.clone().any(|taken| taken.as_str() == Some(code));
        match self.stored(&device.field(binding), Kind::List).and_then(Value::as_array) {
            Some(list) => list.iter().filter_map(Value::as_str).collect(),
            None => device.defaults(binding).iter().copied().filter(is_free).collect(),
        }
    }

    /// The keys that start a game, with spaces between, for the script that listens until the wasm does.
    pub fn start_keys(&self) -> String {
        let start = BINDINGS.iter().filter(|binding| binding.control == Control::Start);
        start.flat_map(|start| self.bound(Device::Keyboard, start)).collect::<Vec<_>>().join(" ")
    }

    /// Every key or button of a device, with what it does.
    pub fn controls(&self, device: Device) -> Vec<(String, Control)> {
        let mut controls = Vec::new();
        for binding in &BINDINGS {
            for code in self.bound(device, binding) {
                controls.push((code.to_owned(), binding.control));
            }
        }
        controls
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read<T: serde::de::DeserializeOwned>(value: Value) -> T {
        serde_json::from_value(value).unwrap()
    }

    #[test]
    fn a_default_key_gives_way_to_the_players_own_use_of_it() {
        let owners = |settings: Settings| {
            let controls = settings.controls(Device::Keyboard).into_iter();
            controls.filter(|(code, _)| code == "KeyV").map(|(_, control)| control.name()).collect::<Vec<_>>()
        };
        assert_eq!(owners(Settings::default()), ["target"]);
        assert_eq!(owners(read(json!({"version": 1, "keys.hold": ["KeyV"]}))), ["hold"]);
    }

    #[test]
    fn a_bad_field_falls_back_alone() {
        let settings: Settings = read(json!({"das": "soon", "arr": 0, "grid": 7, "keys.left": "KeyJ"}));
        assert_eq!((settings.handling().shift_delay(), settings.handling().shift_repeat()), (150, 0));
        assert!(settings.is_on(fields::GRID));
        assert_eq!(settings.bound(Device::Keyboard, &BINDINGS[0]), ["ArrowLeft"]);
    }

    #[test]
    fn merging_keeps_unknown_fields_and_null_resets() {
        let mut settings: Settings = read(json!({"version": 1, "future": [1], "grid": false}));
        settings.merge(&read(json!({"version": 9, "grid": null, "das": 90})));
        assert_eq!(settings, read(json!({"version": 1, "future": [1], "das": 90})));
    }

    #[test]
    fn a_refusal_names_the_field_and_its_values() {
        let error = check(&read(json!({"future": 1, "projection": "side"}))).unwrap_err();
        assert_eq!(error.to_string(), r#"the setting "projection" must be one of row, follow, off"#);
        assert!(check(&read(json!({"cell": 0, "das": null}))).is_ok());
        assert!(check(&read(json!({"cell": 3}))).is_err());
    }

    #[test]
    fn a_theme_that_the_site_lacks_gives_way_to_its_default() {
        let themes = ["window".to_owned(), "bubble".to_owned()];
        assert_eq!(read::<Settings>(json!({"theme": "bubble"})).theme(&themes), "bubble");
        assert_eq!(read::<Settings>(json!({"theme": "neon"})).theme(&themes), "window");
    }

    #[test]
    fn a_patch_leads_from_one_document_to_another() {
        let mut from: Settings = read(json!({"version": 1, "grid": false, "das": 90}));
        let to = read(json!({"version": 1, "das": 100, "mute": true}));
        from.merge(&from.patch_to(&to));
        assert_eq!(from, to);
    }
}
