//! What any page with a game does about its tab, its focus, its address and its settings.

use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsValue;

use crate::{
    browser::{attention, dom, driver::Controls, focus, gamepad, keyboard, listener::on_window, preferences},
    env::env,
    model::{
        env::Host,
        input::control::Control,
        play::controller::{Message, State},
        replay_link,
        settings::fields,
    },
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

/// Gives the keyboard's focus to the game, whose element is `root`.
pub fn focus_game(root: NodeRef<html::Section>) {
    if let Some(root) = root.get_untracked() {
        focus::give_to(&root);
    }
}

/// Scrolls the game into view. Not in an embed, where it would scroll the page around it.
pub fn reveal_game(root: NodeRef<html::Section>) {
    if let Some(root) = root.get_untracked().filter(|_| env().host != Host::Embed) {
        dom::reveal(&root);
    }
}

/// For a game that has just entered `state`. One that runs comes into view and takes the focus. One that is over takes
/// the focus only if the page has it.
pub fn turn_to_game(root: NodeRef<html::Section>, state: State) {
    if state.is_running() {
        reveal_game(root);
    }
    if state.is_running() || state == State::Over && document().has_focus() == Ok(true) {
        focus_game(root);
    }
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
