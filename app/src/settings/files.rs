//! Export, import and reset.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

use super::say;
use crate::{
    browser::{dom, files, preferences},
    env::{fill, t},
    model::settings::{
        Settings,
        editing::{self, BadFile},
    },
};

const PICKER: &str = "#settings-backup input[type=file]";

pub(super) fn attach(dialog: &Element) {
    // What a reset took away, so that a second click can bring it back.
    let before_reset: RefCell<Option<Settings>> = RefCell::default();
    dom::listen(dialog, "click", move |event: Event| {
        let Some(button) = dom::closest(&event, "[data-file]") else { return };
        match button.get_attribute("data-file").as_deref() {
            Some("export") => {
                let json = serde_json::to_string_pretty(&preferences::current()).unwrap_or_default();
                files::download("brickfall-settings.json", json.as_bytes());
            }
            Some("import") => dom::find(PICKER).iter().for_each(|picker| picker.click()),
            _ => {
                let current = preferences::current();
                let restored = before_reset.take().filter(|_| current == Settings::default());
                say(&t(if restored.is_some() { "notice.restored" } else { "notice.reset" }));
                replace(&restored.unwrap_or_default());
                before_reset.replace(Some(current));
            }
        }
    });
    if let Some(picker) = dom::find(PICKER).map(JsCast::unchecked_into::<HtmlInputElement>) {
        dom::listen(&picker.clone(), "change", move |_: Event| {
            if let Some(file) = picker.files().and_then(|files| files.get(0)) {
                dom::spawn(import(file));
            }
            picker.set_value("");
        });
    }
}

fn replace(settings: &Settings) {
    preferences::change(&preferences::current().patch_to(settings));
}

async fn import(file: web_sys::File) {
    let text = dom::settle(file.text()).await.and_then(|text| text.as_string()).unwrap_or_default();
    let name = file.name();
    let (key, detail) = match editing::import(&text) {
        Ok(settings) => {
            replace(&settings);
            ("notice.imported", String::new())
        }
        Err(BadFile::Syntax { line }) => ("notice.file_syntax", line.to_string()),
        Err(BadFile::NotSettings) => ("notice.file_foreign", String::new()),
        Err(BadFile::Newer) => ("notice.file_newer", String::new()),
        Err(BadFile::TooLarge) => ("notice.file_large", String::new()),
        Err(BadFile::Value(bad)) => ("notice.file_value", bad.name),
    };
    say(&fill(key, &[("file", &name), ("detail", &detail)]));
}
