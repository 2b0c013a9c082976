//! The URL's query, which a static page cannot have known when it was rendered.

use brickfall_engine::{Mode, replay::Recorder};

use super::screen::MESSAGE;
use crate::{
    board::Board,
    browser::dom,
    env::{env, t},
    model::{env::Host, setup::Setup},
};

/// Reads the game that the query asks for, and makes the page show it.
pub(super) fn apply(mode: Mode, origin: Option<&Recorder>, board: Board) -> Setup {
    let (mut setup, mistakes) = Setup::parse(mode, env().host == Host::Embed, &dom::query);
    if let Some(origin) = origin {
        setup.rules = *origin.game().rules();
    }
    if setup.rules != mode.into() {
        board.reshape(&setup.rules);
    }
    if setup.mode != mode {
        dom::set_text(".game .start h2", &t(&["mode.", setup.mode.name(), ".title"].concat()));
    }
    dom::set_text(".game .goal", &setup.goal(&env().text));
    dom::set_text(MESSAGE, &mistakes.iter().map(|mistake| mistake.message(&env().text)).collect::<Vec<_>>().join("\n"));
    for field in dom::find_all("#options [name]") {
        if let Some(value) = field.get_attribute("name").and_then(|name| dom::query(&name)) {
            dom::set_value(&field, &value.to_ascii_lowercase());
        }
    }
    setup
}
