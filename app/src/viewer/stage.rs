//! The replay's wall, with its figures and the keys as they were pressed.

use brickfall_engine::{Action, Frame};
use leptos::prelude::*;

use super::deck::Deck;
use crate::{
    board::{self, Board, Hold, Next, Wall},
    browser::{clock, preferences},
    env::t,
    icons::action_icon,
    model::{advice::name_of, watch::Watch},
    play::Figures,
};

/// The turns above the moves, as they lie under two hands.
const KEYS: [Action; 8] = {
    use Action::*;
    [Hold, Anticlockwise, Clockwise, HalfTurn, Left, SoftDrop, Right, HardDrop]
};

#[component]
pub fn Stage(deck: Deck) -> impl IntoView {
    let rules = deck.setup.rules;
    let (board, figures, ghost) =
        (Board::new(&rules), Figures::new(&deck.setup), preferences::current().shows_ghost(&rules));
    Effect::new(move || {
        deck.watch.with(|watch| {
            board.draw(&Frame::of(watch.game(), ghost));
            figures.show(&deck.setup, &watch.game().summary());
        });
    });
    let running = StoredValue::new(false);
    Effect::new(move || {
        if deck.watch.with(Watch::is_playing) && !running.get_value() {
            running.set_value(true);
            run(deck, board, running, clock::tick());
        }
    });

    let key = move |action: Action| {
        let (name, pressed) = (name_of(action), Memo::new(move |_| deck.watch.with(|watch| watch.is_pressed(action))));
        let title = t(&["control.", name].concat());
        view! { <span data-key=name title=title class:down=move || pressed.get()>{action_icon(name)}</span> }
    };
    view! {
        <section class=format!("game {}", board::shape_classes(&rules)) aria-label=t("viewer.stage")>
            <Wall board />
            <Hold board />
            <Next board />
            {figures.view()}
            <div class="pressed" aria-hidden="true">{KEYS.map(key)}</div>
        </section>
    }
    .into_any()
}

/// Plays a frame at a time, until the replay is paused or closed.
fn run(deck: Deck, board: Board, running: StoredValue<bool>, since: u64) {
    request_animation_frame(move || {
        let now = clock::tick();
        let Some(events) = deck.watch.try_update(|watch| watch.pass((now - since) as f64)) else { return };
        events.into_iter().for_each(|event| board.play(event));
        if deck.watch.with_untracked(Watch::is_playing) {
            run(deck, board, running, now);
        } else {
            running.set_value(false);
        }
    });
}
