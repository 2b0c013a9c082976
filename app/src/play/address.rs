//! The game that the page's address asks for, which a static page cannot have known when it was rendered.

use brickfall_engine::{Goal, replay::Recorder};
use leptos::{ev, prelude::*};

use super::hud::Hud;
use crate::{
    browser::{dom, listener::on_window},
    env::{env, t},
    model::{env::Host, play::setup::Setup, replay::link, variant::Variant},
};

/// Reads the address and makes the `hud` show it. Returns the game, and the moment of a replay that it starts from.
pub(super) fn follow(mode: Variant, hud: Hud) -> (Setup, Option<Recorder>) {
    let linked = || dom::fragment(link::REPLAY).map(|replay| (replay, dom::fragment(link::AT)));
    let opened = linked();
    let (mut setup, mistakes) = Setup::parse(mode, env().host == Host::Embed, &dom::query);
    let mut origin = opened.clone().and_then(|(replay, at)| link::moment(&replay, at, mode));
    if setup.rules.options().goal == Goal::Zen && dom::query("gravity").is_some() {
        origin = origin.map(|origin| link::with_gravity(origin, setup.rules.options().gravity));
    }
    let mut mistakes: Vec<_> = mistakes.iter().map(|mistake| mistake.message(&env().text)).collect();
    match &origin {
        Some(origin) => setup.rules = *origin.game().rules(),
        None if opened.is_some() => mistakes.push(t("game.bad_link")),
        None => {}
    }
    hud.set_setup(setup);
    hud.message.set(mistakes.join("\n"));
    if origin.is_some() {
        hud.goal.set(t("game.taken_over"));
    }
    // A link to another moment, or Back from one, loads no new page by itself. One to `#options` must not.
    on_window(ev::hashchange, move |_| {
        if linked() != opened && (linked().is_some() || window().location().hash().is_ok_and(|hash| hash.is_empty())) {
            _ = window().location().reload();
        }
    });
    (setup, origin)
}
