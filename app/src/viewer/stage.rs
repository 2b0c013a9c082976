//! The replay's wall, with its figures and the keys as they were pressed.

use brickfall_engine::{Action, Frame};
use leptos::prelude::*;

use super::open_replay::OpenReplay;
use crate::{
    board::{self, Board, Hold, Next, Wall},
    browser::{clock, preferences, reactive::effect},
    env::t,
    model::{input::control::Control, replay::watch::Watch},
    play::{FigureList, Figures},
    widgets::icons::action_icon,
};

/// The turns above the moves, as they lie under two hands.
const KEYS: [Action; 8] = {
    use Action::*;
    [Hold, Anticlockwise, Clockwise, HalfTurn, Left, SoftDrop, Right, HardDrop]
};

#[component]
pub fn Stage(replay: OpenReplay) -> impl IntoView {
    let rules = replay.setup.rules;
    let (board, figures, ghost) =
        (Board::new(&rules), Figures::new(RwSignal::new(replay.setup)), preferences::current().shows_ghost(&rules));
    effect(move || {
        replay.watch.with(|watch| {
            board.draw(&Frame::of(watch.game(), ghost));
            figures.show(Some(watch.game().summary()), 0);
        });
    });
    let running = StoredValue::new(false);
    effect(move || {
        if replay.watch.with(Watch::is_playing) && !running.get_value() {
            running.set_value(true);
            run(replay, board, running, clock::tick());
        }
    });

    let key = move |action: Action| {
        let (name, pressed) =
            (Control::Play(action).name(), Memo::new(move |_| replay.watch.with(|watch| watch.is_pressed(action))));
        let title = t(&["control.", name].concat());
        view! { <span data-key=name title=title class:down=move || pressed.get()>{action_icon(name)}</span> }
    };
    view! {
        <section class=format!("game {}", board::shape_classes(&rules)) aria-label=t("viewer.stage")>
            <Wall board />
            <Hold board />
            <Next board />
            <FigureList figures />
            <div class="pressed" aria-hidden="true">{KEYS.map(key)}</div>
        </section>
    }
    .into_any()
}

/// Plays a frame at a time, until the replay is paused or closed.
fn run(replay: OpenReplay, board: Board, running: StoredValue<bool>, since: u64) {
    request_animation_frame(move || {
        let now = clock::tick();
        let Some(events) = replay.watch.try_update(|watch| watch.pass((now - since) as f64)) else { return };
        events.into_iter().for_each(|event| board.play(event));
        if replay.watch.with_untracked(Watch::is_playing) {
            run(replay, board, running, now);
        } else {
            running.set_value(false);
        }
    });
}
