//! What any page with a game does about its tab, its address and its settings.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

use crate::{
    browser::{attention, dom, driver::Controls, focus, gamepad, keyboard, listener::on_window, preferences},
    env::env,
    model::{input::control::Control, play::controller::Message, replay_link, settings::fields},
};

/// A number that tells this tab from others.
pub fn new_tab() -> u64 {
    (js_sys::Math::random() * (1_u64 << 52) as f64) as u64
}

pub fn attach_devices(controls: Controls) {
    keyboard::attach(controls);
    gamepad::attach(controls);
    attention::attach(controls);
    focus::attach();
}

/// `early.js` notes a Start that came before the wasm.
pub fn pass_on_early_start(controls: Controls) {
    if dom::page_data("start").is_some() {
        dom::set_page_data("start", None);
        controls.send(Message::Tap(Control::Start));
    }
}

/// The id of the saved game that this page has played, from the tab's history.
pub fn own_game() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn set_own_game(id: &str) {
    if own_game().as_deref() != Some(id) {
        _ = window().history().and_then(|history| history.replace_state(&JsValue::from_str(id), ""));
    }
}

/// A link to another moment of a replay, or Back from one, loads no new page by itself. One to `#options` must not.
pub fn reload_for_other_moments() {
    let hash = || window().location().hash().unwrap_or_default();
    let linked = move || dom::fragment(replay_link::REPLAY).map(|_| hash());
    let opened = linked();
    on_window(ev::hashchange, move |_| {
        if linked() != opened && (linked().is_some() || hash().is_empty()) {
            _ = window().location().reload();
        }
    });
}

/// Acts on a control that concerns the page and not the game.
pub fn change_page(control: Control) {
    let (settings, env) = (preferences::current(), env());
    match control {
        Control::Grid => preferences::set(fields::GRID.name, (!settings.is_on(fields::GRID)).into()),
        Control::Theme => {
            let current = settings.theme(&env.themes);
            let next = env.themes.iter().skip_while(|theme| *theme != current).nth(1).or(env.themes.first());
            preferences::set(fields::THEME.name, next.cloned().into());
        }
        _ => focus::toggle(),
    }
}
