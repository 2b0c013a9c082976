//! The 4×4 tables of the coming bricks and the held one.

use brickfall_engine::{Mask, Shape};
use leptos::prelude::*;

use super::{Board, Tables, cells, cells::Cells};
use crate::env::t;

/// A table's class, and the same for a brick that stands half a cell left of its middle, or above it.
/// A `:has()` rule could tell these apart too, but the browser would then test it at every move.
type Classes = [&'static str; 3];
pub(super) const NEXT: Classes = ["next", "next odd-width", "next odd-height"];
pub(super) const HOLD: Classes = ["hold", "hold odd-width", "hold odd-height"];

pub(super) fn show(table: &Cells, [plain, odd_width, odd_height]: Classes, brick: Option<(Shape, Mask)>, usable: bool) {
    let Some((shape, mask)) = brick else { return table.show(&|_| "") };
    let class = if usable { cells::letter(shape) } else { cells::spent(shape) };
    table.show(&|index| if mask.bits() >> (15 - index) & 1 == 1 { class } else { "" });
    table.set_class(match (mask.width() % 2, mask.height() % 2) {
        (1, _) => odd_width,
        (_, 1) => odd_height,
        _ => plain,
    });
}

#[component]
pub fn Next(board: Board) -> impl IntoView {
    previews(board, "tray next-tray", "game.next", |tables| &tables.next)
}

#[component]
pub fn Hold(board: Board) -> impl IntoView {
    previews(board, "tray hold-tray", "game.hold", |tables| tables.hold.as_slice())
}

fn previews(board: Board, class: &'static str, heading: &str, pick: fn(&Tables) -> &[Cells]) -> impl IntoView + use<> {
    let tables = move |tables: &Tables| pick(tables).iter().map(|cells| cells.table(4)).collect_view();
    view! {
        <div class=class aria-hidden="true">
            <b>{t(heading)}</b>
            <div>{move || board.tables.with(tables)}</div>
        </div>
    }
}
