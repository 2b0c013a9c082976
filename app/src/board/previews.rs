//! The 4×4 tables of the coming bricks and the held one.

use leptos::prelude::*;

use super::{cells::Cells, handle::Board, tables::Tables};
use crate::env::t;

#[component]
pub fn Next(board: Board) -> impl IntoView {
    previews(board, "tray next-tray", "game.next", |tables| &tables.next)
}

#[component]
pub fn Hold(board: Board) -> impl IntoView {
    previews(board, "tray hold-tray", "game.hold", |tables| tables.hold.as_slice())
}

fn previews(board: Board, class: &'static str, heading: &str, pick: fn(&Tables) -> &[Cells]) -> impl IntoView + use<> {
    let tables = move |tables: &Tables| pick(tables).iter().map(|cells| cells.table(4, NodeRef::new())).collect_view();
    view! {
        <div class=class aria-hidden="true">
            <b>{t(heading)}</b>
            <div>{move || board.tables.with(tables)}</div>
        </div>
    }
}
