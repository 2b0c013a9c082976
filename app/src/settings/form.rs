//! The dialog's fields: each shows its setting, and changes it at once.

use serde_json::Value;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

use super::say;
use crate::{
    browser::{dom, preferences},
    env::{env, fill},
    model::settings::{
        Settings,
        editing::{self, PRESETS},
        fields::{self, Field, Kind},
    },
};

pub(super) fn attach(dialog: &Element) {
    preferences::watch(|settings| show(settings, false));
    dom::listen(dialog, "input", |event: Event| _ = take(&event));
    // A number that is still being typed may be out of range for a moment; a finished one may not.
    dom::listen(dialog, "change", |event: Event| {
        say(&take(&event).err().unwrap_or_default());
        show(&preferences::current(), true);
    });
    dom::listen(dialog, "click", |event: Event| {
        let name = dom::closest(&event, "[data-preset]").and_then(|button| button.get_attribute("data-preset"));
        if let Some(&(_, handling)) = PRESETS.iter().find(|(preset, _)| Some(*preset) == name.as_deref()) {
            preferences::change(&editing::preset(handling));
        }
    });
}

/// A `<select>` has the same `value` as an `<input>`.
fn element_of(field: Field) -> Option<Element> {
    dom::find(&format!("[data-setting={}]", field.name)).map(Into::into)
}

fn value_of(element: &Element) -> String {
    js_sys::Reflect::get(element, &"value".into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}

fn in_frames(field: Field, settings: &Settings) -> bool {
    [fields::SHIFT_DELAY, fields::SHIFT_REPEAT, fields::SHIFT_CUT].contains(&field)
        && settings.choice(fields::TIME_UNIT) == "frames"
}

/// A number of the setting's own unit, in the unit that the player chose.
fn shown(field: Field, settings: &Settings, number: u16) -> String {
    if in_frames(field, settings) { editing::to_frames(number).to_string() } else { number.to_string() }
}

/// Fills the fields. The one that is being typed in is left alone, unless `all`.
fn show(settings: &Settings, all: bool) {
    for field in fields::ALL {
        let Some(element) = element_of(field) else { continue };
        let value = match field.kind {
            Kind::Switch { .. } => {
                element.unchecked_ref::<HtmlInputElement>().set_checked(settings.is_on(field));
                continue;
            }
            Kind::Number { .. } if !all && element.matches("[type=number]:focus").unwrap_or(false) => continue,
            Kind::Number { min, max, .. } => {
                _ = element.set_attribute("max", &shown(field, settings, max));
                _ = element.set_attribute("step", if in_frames(field, settings) { "0.1" } else { "1" });
                let number = settings.number(field);
                if number < min { String::new() } else { shown(field, settings, number) }
            }
            Kind::Theme => settings.theme(&env().themes).to_owned(),
            Kind::Choice(_) | Kind::List => settings.choice(field).to_owned(),
        };
        dom::set_value(&element, &value);
    }
    for (name, handling) in PRESETS {
        if let Some(button) = dom::find(&format!("[data-preset={name}]")) {
            _ = button.set_attribute("aria-pressed", &(settings.handling() == handling).to_string());
        }
    }
}

/// Stores the value of the field that `event` came from, or says what is wrong with it.
fn take(event: &Event) -> Result<(), String> {
    let Some(element) = dom::closest(event, "[data-setting]") else { return Ok(()) };
    let name = element.get_attribute("data-setting");
    let Some(field) = fields::ALL.into_iter().find(|field| Some(field.name) == name.as_deref()) else { return Ok(()) };
    let (settings, text) = (preferences::current(), value_of(&element));
    let value: Value = match field.kind {
        Kind::Switch { .. } => element.unchecked_ref::<HtmlInputElement>().checked().into(),
        Kind::Number { min, default, .. } if text.is_empty() && default < min => default.into(),
        Kind::Number { min, max, .. } => {
            let typed = text.parse().ok().filter(|number: &f64| *number >= 0.0);
            let number = typed
                .map(|number| if in_frames(field, &settings) { editing::from_frames(number) } else { number.round() });
            let value = number.map(|number| Value::from(number as u64)).filter(|value| field.kind.accepts(value));
            let label =
                dom::closest(event, "label").and_then(|label| label.first_child()?.first_child()?.text_content());
            let (min, max) = (shown(field, &settings, min), shown(field, &settings, max));
            value.ok_or_else(|| {
                fill("notice.out_of_range", &[("name", &label.unwrap_or_default()), ("min", &min), ("max", &max)])
            })?
        }
        _ => text.into(),
    };
    let mut changed = settings.clone();
    changed.merge(&[(field.name.to_owned(), value)].into_iter().collect());
    preferences::change(&settings.patch_to(&changed));
    Ok(())
}
