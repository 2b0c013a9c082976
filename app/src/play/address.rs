//! The game that the page's address asks for, which a static page cannot have known when it was rendered.

use brickfall_engine::{Goal, replay::Recorder};
use leptos::prelude::*;

use super::{hud::Hud, visit};
use crate::{
    browser::dom,
    env::{env, t},
    model::{env::Host, play::setup::Setup, replay_link, variant::Variant},
};

/// Reads the address and makes the `hud` show it. Returns the game, and the moment of a replay that it starts from.
pub(super) fn follow(mode: Variant, hud: Hud) -> (Setup, Option<Recorder>) {
    let opened = dom::fragment(replay_link::REPLAY);
    let (mut setup, mistakes) = Setup::parse(mode, env().host == Host::Embed, &dom::query);
    let mut origin =
        opened.as_ref().and_then(|replay| replay_link::moment(replay, dom::fragment(replay_link::AT), mode));
    if setup.rules.options().goal == Goal::Zen && dom::query("gravity").is_some() {
        origin = origin.map(|origin| replay_link::with_gravity(origin, setup.rules.options().gravity));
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
    visit::reload_for_other_moments();
    (setup, origin)
}
