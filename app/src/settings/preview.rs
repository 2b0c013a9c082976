//! A small live wall, for trying out a change of handling.

use brickfall_engine::{Action, Mode, Rules};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::{
    board::{self, Board, Wall},
    browser::{driver::Driver, keyboard::Keyboard, preferences, storage::store},
    env::t,
    model::{
        env::Host,
        input::control::Control,
        play::{controller::Message, setup::Setup, solo::Solo},
    },
    widgets::buttons::PressButton,
};

/// Zen on a low wall and without gravity, so that it neither ends nor moves by itself.
fn setup() -> Setup {
    let mut options = Mode::Zen.options();
    (options.rows, options.gravity, options.hold, options.queue) = (6, false, false, 0);
    Setup { rules: Rules::new(options).unwrap_or(Mode::Zen.into()), ..Setup::new(Mode::Zen) }
}

#[component]
pub(super) fn Preview() -> impl IntoView {
    let (setup, driver) = (setup(), Driver::default());
    let (board, controls) = (Board::new(&setup.rules), driver.controls());
    // As an embed, it stores nothing and calls no server.
    driver.start(Solo::new(setup, Host::Embed, &preferences::current(), store(), 0), move |solo, _| {
        board.draw(&solo.frame());
    });
    let (keyboard, run) = (Keyboard::new(controls), move || controls.send(Message::Tap(Control::Start)));
    // It shows a brick, and waits for its first use.
    run();
    controls.send(Message::Leave);
    let key_down = move |event: KeyboardEvent| {
        // Esc closes the dialog here, as anywhere else in it.
        if event.code() != "Escape" {
            run();
            keyboard.down(&event);
        }
    };
    let buttons = [Action::Left, Action::SoftDrop, Action::Right]
        .map(|action| view! { <PressButton controls control=Control::Play(action) /> });
    view! {
        <div
            class=format!("preview {}", board::shape_classes(&setup.rules))
            tabindex="0"
            role="application"
            aria-labelledby="preview-help"
            on:keydown=key_down
            on:keyup=move |event| keyboard.up(&event)
            on:pointerdown:capture=move |_| run()
            on:focusin=move |_| run()
            // Keys that are down as the focus leaves would stay down for ever.
            on:focusout=move |_| controls.send(Message::Leave)
        >
            <Wall board />
            <div>
                <p id="preview-help">{t("settings.try")}</p>
                <div class="actions">{buttons}</div>
            </div>
        </div>
    }
}
