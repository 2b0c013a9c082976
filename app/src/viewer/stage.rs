//! The walls of a replay: the followed one with its figures and its keys, and any others beside it.

use brickfall_engine::{Action, Frame, Goal};
use leptos::prelude::*;

use super::{
    open_replay::OpenReplay,
    seat::{Nameplate, OtherSeat, SeatWall},
};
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
    let rules = replay.setup.get_untracked().rules;
    // By place, as `Watch::seat_at` counts them. Following another seat draws other games on the same boards.
    let boards: Vec<Board> = (0..replay.watch.with_untracked(Watch::seats)).map(|_| Board::new(&rules)).collect();
    let (board, figures) = (boards[0], Figures::new(replay.setup));
    let others = boards.iter().enumerate().skip(1).map(|(place, &board)| view! { <OtherSeat replay place board /> });
    let others = others.collect_view();
    keep_drawn(replay, boards, figures);
    keep_running(replay, board);

    let key = move |action: Action| {
        let (name, pressed) =
            (Control::Play(action).name(), Memo::new(move |_| replay.watch.with(|watch| watch.is_pressed(action))));
        let title = t(&["control.", name].concat());
        view! { <span data-key=name title=title class:down=move || pressed.get()>{action_icon(name)}</span> }
    };
    let wall = match rules.options().goal {
        Goal::Outlast => view! { <SeatWall replay place=0 board /> }.into_any(),
        _ => view! { <Wall board /> }.into_any(),
    };
    let shape = move |class| format!("{class} {}", board::shape_classes(&replay.setup.get().rules));
    let game = view! {
        <section class=move || shape("game") aria-label=t("viewer.stage")>
            {wall}
            <Hold board />
            <Next board />
            <FigureList figures />
            <div class="pressed" aria-hidden="true">{KEYS.map(key)}</div>
        </section>
    };
    if others.is_empty() {
        return game.into_any();
    }
    view! {
        <div class="walls">
            <div class="followed"><Nameplate replay place=0 />{game}</div>
            <div class=move || shape("other-seats") role="group" aria-label=t("viewer.others")>{others}</div>
        </div>
    }
    .into_any()
}

fn keep_drawn(replay: OpenReplay, boards: Vec<Board>, figures: Figures) {
    let mut shaped_for = replay.setup.get_untracked().rules;
    let ghost = preferences::current().shows_ghost(&shaped_for);
    effect(move || {
        let rules = replay.setup.read().rules;
        if std::mem::replace(&mut shaped_for, rules) != rules {
            boards.iter().for_each(|board| board.reshape(&rules));
        }
        replay.watch.with(|watch| {
            boards[0].draw(&Frame::of(watch.game(), ghost));
            figures.show(Some(watch.game().summary()), 0);
            for (place, board) in boards.iter().enumerate().skip(1) {
                board.draw_move(&Frame::of(watch.game_at(place), false));
            }
        });
    });
}

fn keep_running(replay: OpenReplay, board: Board) {
    let running = StoredValue::new(false);
    effect(move || {
        if replay.watch.with(Watch::is_playing) && !running.get_value() {
            running.set_value(true);
            run(replay, board, running, clock::tick());
        }
    });
}

/// Plays a frame at a time, until the replay is paused or closed. Only the followed wall has effects.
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
