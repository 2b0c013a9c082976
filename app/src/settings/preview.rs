//! A small live wall, for trying out a change of handling.

use brickfall_engine::{Mode, Rules};
use leptos::prelude::*;
use web_sys::Event;

use crate::{
    board::{Board, Wall},
    browser::{dom, driver::Driver, keyboard, pointer},
    model::{control::Control, controller::Message, env::Host, setup::Setup},
};

/// Zen on a low wall and without gravity, so that it neither ends nor moves by itself.
fn setup() -> Setup {
    let mut options = Mode::Zen.options();
    (options.rows, options.gravity, options.hold, options.queue) = (6, false, false, 0);
    Setup { rules: Rules::new(options).unwrap_or(Mode::Zen.into()), ..Setup::new(Mode::Zen) }
}

#[component]
pub fn Preview() -> impl IntoView {
    let board = Board::new(&setup().rules);
    dom::after_hydration(move || {
        let Some(preview) = dom::find("#settings .preview") else { return };
        // As an embed, it stores nothing and calls no server.
        let driver = Driver::new(setup(), Host::Embed);
        driver.run(move |_| board.draw(&driver.controller().frame()));
        driver.send(Message::Tap(Control::Start));
        keyboard::attach(&preview, driver);
        pointer::attach_buttons(&preview, driver);
        // Keys that are down as the focus leaves would stay down for ever.
        dom::listen(&preview, "focusout", move |_: Event| driver.send(Message::Leave));
        for name in ["focusin", "pointerdown", "keydown"] {
            dom::capture(&preview, name, move |event: Event| {
                driver.send(Message::Tap(Control::Start));
                // Esc closes the dialog here, as anywhere else in it.
                if js_sys::Reflect::get(&event, &"code".into()).is_ok_and(|code| code == "Escape") {
                    event.stop_immediate_propagation();
                }
            });
        }
    });
    view! { <Wall board /> }
}
