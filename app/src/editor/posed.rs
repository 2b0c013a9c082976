//! A puzzle in a site's own page: a picture, until the reader asks to play it.

use brickfall_engine::{Block, puzzle::Puzzle};
use leptos::{html, prelude::*};
use web_sys::MouseEvent;

use crate::{
    board::sample,
    browser::{dom, reactive::soon},
    env::{env, fill, link, t},
    learn::Stage,
    model::{
        editor::{brush::COLUMNS, letters},
        learn::{exercise::Exercise, words},
        puzzle_link::{self, Posed},
        route::Route,
    },
};

#[component]
pub fn InPage(posed: Posed) -> impl IntoView {
    let is_playing = RwSignal::new(false);
    // With a modifier, the link opens in a new tab as any other does.
    let play = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            is_playing.set(true);
        }
    };
    move || match is_playing.get() {
        true => {
            let exercise = Exercise::new(posed.puzzle.clone(), &posed.solution);
            view! { <Playing exercise /> }.into_any()
        }
        false => poster(&posed.puzzle, play),
    }
}

#[component]
fn Playing(exercise: Exercise) -> impl IntoView {
    let holder = NodeRef::<html::Div>::new();
    holder.on_load(|holder| soon(move || dom::reveal(&holder)));
    view! { <div class="holder" node_ref=holder><Stage exercise=Some(exercise) is_inline=true /></div> }.into_any()
}

/// The stack and the goal, with a link to the puzzle page.
pub fn poster(puzzle: &Puzzle, on_click: impl Fn(MouseEvent) + Send + 'static) -> AnyView {
    let start = puzzle.start();
    let row = |row: &[Option<Block>]| row.iter().map(|cell| cell.map_or('.', Block::letter)).collect::<String>();
    let rows: Vec<_> = start.blocks.chunks(COLUMNS).chain([&[None; COLUMNS][..]; 2]).rev().map(row).collect();
    let bricks = letters(&[start.hold.as_slice(), &start.queue].concat());
    let href = link(&Route::Puzzles) + &puzzle_link::fragment(&puzzle.to_draft());
    view! {
        <div class="puzzle-poster">
            {sample(&rows.join(" "))}
            <div>
                <p><b>{words::goal(puzzle.task(), &env().text)}</b></p>
                <p>{fill("posed.bricks", &[("bricks", &bricks)])}</p>
                <a class="button primary" href=href on:click=on_click>{t("posed.play")}</a>
            </div>
        </div>
    }
    .into_any()
}
