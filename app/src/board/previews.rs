//! The 4×4 tables of the coming bricks and the held one.

use brickfall_engine::{Mask, Shape};
use leptos::prelude::*;

use super::{Board, Tables, cells, cells::Cells};
use crate::env::t;

pub(super) fn show(table: &Cells, brick: Option<(Shape, Mask)>, usable: bool) {
    table.show(&|index| match brick {
        Some((shape, mask)) if mask.bits() >> (15 - index) & 1 == 1 => {
            if usable {
                cells::letter(shape)
            } else {
                cells::spent(shape)
            }
        }
        _ => "",
    });
}

#[component]
pub fn Next(board: Board) -> impl IntoView {
    previews(board, "tray next-tray", "game.next", "next", |tables| &tables.next)
}

#[component]
pub fn Hold(board: Board) -> impl IntoView {
    previews(board, "tray hold-tray", "game.hold", "hold", |tables| tables.hold.as_slice())
}

fn previews(
    board: Board,
    class: &'static str,
    heading: &str,
    table: &'static str,
    pick: fn(&Tables) -> &[Cells],
) -> impl IntoView + use<> {
    let tables = move |tables: &Tables| pick(tables).iter().map(|cells| cells.table(table, 4)).collect_view();
    view! {
        <div class=class aria-hidden="true">
            <b>{t(heading)}</b>
            <div>{move || board.tables.with(tables)}</div>
        </div>
    }
}
