//! Export, import and reset.

use leptos::{html, prelude::*};
use web_sys::{Event, File, HtmlInputElement};

use crate::{
    browser::{dom, files, preferences, reactive::spawn},
    env::{env, fill, t},
    model::settings::{
        Settings,
        editing::{self, BadFile},
    },
};

#[component]
pub(super) fn Backup(said: RwSignal<String>) -> impl IntoView {
    let export = |_| {
        let json = serde_json::to_string_pretty(&preferences::current()).unwrap_or_default();
        files::download("brickfall-settings.json", json.as_bytes());
    };
    let picker = NodeRef::<html::Input>::new();
    let picked = move |event: Event| {
        let picker: HtmlInputElement = event_target(&event);
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            spawn(async move { _ = said.try_set(import(file).await) });
        }
        picker.set_value("");
    };
    // What a reset took away, so that a second click can bring it back.
    let before_reset = StoredValue::new(None::<Settings>);
    let reset = move |_| {
        let current = preferences::current();
        let restored = before_reset.get_value().filter(|_| current == Settings::default());
        said.set(t(if restored.is_some() { "notice.restored" } else { "notice.reset" }));
        replace(&restored.unwrap_or_default());
        before_reset.set_value(Some(current));
    };
    view! {
        <div class="actions">
            <button on:click=export>{t("settings.export")}</button>
            <button on:click=move |_| picker.get_untracked().iter().for_each(|picker| picker.click())>{t("settings.import")}</button>
            <button on:click=reset>{t("settings.reset")}</button>
            <input type="file" accept=".json,application/json" hidden node_ref=picker on:change=picked />
        </div>
    }
}

fn replace(settings: &Settings) {
    preferences::change(&preferences::current().patch_to(settings));
}

/// Returns how it went, in words.
async fn import(file: File) -> String {
    let text = dom::settle(file.text()).await.and_then(|text| text.as_string()).unwrap_or_default();
    let (key, detail) = match editing::import(&text, &env().themes) {
        Ok(settings) => {
            replace(&settings);
            ("notice.imported", String::new())
        }
        Err(BadFile::Syntax { line }) => ("notice.file_syntax", line.to_string()),
        Err(BadFile::NotSettings) => ("notice.file_foreign", String::new()),
        Err(BadFile::Empty) => ("notice.file_empty", String::new()),
        Err(BadFile::Newer) => ("notice.file_newer", String::new()),
        Err(BadFile::TooLarge) => ("notice.file_large", String::new()),
        Err(BadFile::Value(bad)) => ("notice.file_value", bad.name),
    };
    fill(key, &[("file", &file.name()), ("detail", &detail)])
}
