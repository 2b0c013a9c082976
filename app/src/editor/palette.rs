//! The buttons beside the wall.

use brickfall_engine::{Block, puzzle::Draft};
use leptos::prelude::*;

use super::desk::Desk;
use crate::{
    board::sample,
    env::{fill, t},
    model::editor::{brush::Brush, history::History, letters},
    widgets::icons::icon,
};

const ERASER: &str = "M9 20h11M9 20l-5-5L14 5l6 6-9 9M8 11l6 6";

/// The key of a tool's label, its icon's path, whether it can be used, and what it does.
type Tool = (&'static str, &'static str, fn(&History) -> bool, fn(&mut History));

const TOOLS: [Tool; 4] = [
    ("control.undo", "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3", History::can_undo, History::undo),
    ("editor.redo", "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3", History::can_redo, History::redo),
    ("editor.mirror", "M12 3v18M8 7 3 17h5zM16 7l5 10h-5z", |_| true, |history| history.change(Draft::mirror)),
    ("editor.clear", "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13", |_| true, |history| history.change(clear)),
];

fn clear(draft: &mut Draft) {
    draft.start.blocks.clear();
}

/// Radio buttons, so that all ten are one stop for Tab.
#[component]
pub(super) fn Brushes(desk: Desk) -> impl IntoView {
    let choice = move |brush: Brush| {
        let name = match brush {
            Brush::Cell(Block::Brick(shape)) => fill("editor.brush_of", &[("brick", &letters(&[shape]))]),
            _ => t(&format!("editor.brush_{}", brush.letter())),
        };
        let face = match brush {
            Brush::Cell(block) => sample(&block.letter().to_string()),
            Brush::Row => sample("xx.x"),
            Brush::Eraser => icon(ERASER).into_any(),
        };
        view! {
            <label data-brush=brush.letter().to_string() title=name.clone()>
                <input type="radio" name="brush" aria-label=name.clone() prop:checked=move || desk.brush.get() == brush on:change=move |_| desk.brush.set(brush) />
                {face}
            </label>
        }
    };
    view! { <div class="brushes" role="radiogroup" aria-label=t("editor.brushes")>{Brush::all().map(choice).collect_view()}</div> }
        .into_any()
}

/// One that cannot be used is not `disabled`, or it would drop the keyboard's focus.
#[component]
pub(super) fn Tools(desk: Desk) -> impl IntoView {
    let tool = move |(label, path, can, act): Tool| {
        view! {
            <button title=t(label) aria-disabled=move || (!can(&desk.history.read())).to_string() on:click=move |_| desk.update(act)>
                {icon(path)}
                <span>{t(label)}</span>
            </button>
        }
    };
    view! { <div class="edits">{TOOLS.map(tool)}</div> }.into_any()
}
