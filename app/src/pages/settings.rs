//! The settings dialog's HTML.

use leptos::prelude::*;

use crate::{
    env::{env, t},
    islands::extras::SettingsPreview,
    model::{
        control::{BINDINGS, Binding, Device},
        env::Host,
        settings::{
            editing::PRESETS,
            fields::{self, Field, Kind},
        },
    },
    play::press_button,
    scores::account_forms::Account,
};

#[component]
pub fn SettingsDialog() -> impl IntoView {
    use fields::*;
    let look = rows(&[THEME, SCHEME, GRID, PROJECTION, GHOST, CELL_SIZE, PATTERNS, EFFECTS]);
    let pad = view! { {rows(&[DEAD_ZONE])} {bindings(Device::Pad)} }.into_any();
    view! {
        <div data-entry="extras" data-lazy="">
            <dialog id="settings" aria-labelledby="settings-title">
                <header>
                    <h2 id="settings-title">{t("page.settings")}</h2>
                    <button data-close="">{t("settings.done")}</button>
                </header>
                <div class="groups">
                    {group("look", look)}
                    {group("handling", handling())}
                    {group("keyboard", bindings(Device::Keyboard))}
                    {group("touch", rows(&[TOUCH, LEFT_HANDED, VIBRATION]))}
                    {group("pad", pad)}
                    {group("sound", rows(&[VOLUME, MUTE]))}
                    {group("backup", backup())}
                    {(env().host == Host::Server).then(|| group("account", view! { <Account /> }.into_any()))}
                </div>
                <footer>
                    <p class="unbound" role="status"></p>
                    <p class="said" role="status"></p>
                </footer>
            </dialog>
        </div>
    }
    .into_any()
}

fn group(name: &'static str, inside: AnyView) -> AnyView {
    view! {
        <details id=format!("settings-{name}") open=name == "look">
            <summary>{t(&format!("settings.group_{name}"))}</summary>
            {inside}
        </details>
    }
    .into_any()
}

fn rows(fields: &[Field]) -> AnyView {
    fields.iter().copied().map(row).collect_view().into_any()
}

fn row(field @ Field { name, kind }: Field) -> AnyView {
    let option = |value: String, label: String| view! { <option value=value>{label}</option> };
    let select = |options: Vec<_>| view! { <select data-setting=name name=name>{options}</select> }.into_any();
    let text = &env().text;
    let control = match kind {
        Kind::Switch { .. } => view! { <input type="checkbox" data-setting=name name=name /> }.into_any(),
        Kind::Choice(words) => {
            select(words.iter().map(|&word| option(word.to_owned(), t(&format!("settings.{name}_{word}")))).collect())
        }
        Kind::Theme | Kind::List => {
            let label = |theme: &str| text.find(&format!("settings.theme_{theme}")).unwrap_or(theme).to_owned();
            select(env().themes.iter().map(|theme| option(theme.clone(), label(theme))).collect())
        }
        Kind::Number { min, max, .. } => {
            let kind = if [fields::VOLUME, fields::DEAD_ZONE].contains(&field) { "range" } else { "number" };
            let automatic = (field == fields::CELL_SIZE).then(|| t("settings.automatic"));
            view! { <input type=kind data-setting=name name=name min=min max=max placeholder=automatic /> }.into_any()
        }
    };
    let help = text.find(&format!("settings.{name}_help")).map(|help| view! { <small>{help.to_owned()}</small> });
    view! { <label><span>{t(&format!("settings.{name}"))} {help}</span> {control}</label> }.into_any()
}

fn handling() -> AnyView {
    use fields::*;
    let presets =
        PRESETS.map(|(name, _)| view! { <button data-preset=name>{t(&format!("settings.preset_{name}"))}</button> });
    view! {
        <div class="actions" role="group" aria-label=t("settings.presets")>{presets}</div>
        {rows(&[SHIFT_DELAY, SHIFT_REPEAT, SHIFT_CUT, TIME_UNIT, SOFT_DROP])}
        <div class="preview cols-10 rows-6 has-above" tabindex="0" role="application" data-takes-keys="" aria-labelledby="preview-help">
            <SettingsPreview />
            <div>
                <p id="preview-help">{t("settings.try")}</p>
                <div class="actions">{["left", "soft_drop", "right"].map(press_button)}</div>
            </div>
        </div>
        {rows(&[DROP_GUARD, FINESSE])}
    }
    .into_any()
}

fn bindings(device: Device) -> AnyView {
    let row = |binding: &Binding| {
        view! { <div><dt>{t(&format!("control.{}", binding.name))}</dt><dd data-bound=device.field(binding)></dd></div> }
    };
    view! { <dl class="bindings">{BINDINGS.iter().map(row).collect_view()}</dl> }.into_any()
}

fn backup() -> AnyView {
    view! {
        <div class="actions">
            <button data-file="export">{t("settings.export")}</button>
            <button data-file="import">{t("settings.import")}</button>
            <button data-file="reset">{t("settings.reset")}</button>
            <input type="file" accept=".json,application/json" hidden />
        </div>
    }
    .into_any()
}
