//! The wall, with the rows above it and the projection under it.

use leptos::prelude::*;

use super::{Board, Tables};

#[component]
pub fn Wall(board: Board) -> impl IntoView {
    let tables = |tables: &Tables| {
        vec![tables.above.table(tables.columns), tables.wall.table(tables.columns), tables.projection.table(4)]
    };
    view! {
        <div class="well" node_ref=board.well>
            {move || board.tables.with(tables)}
            <i class="trail"></i>
            <i class="flash"></i>
            <i class="sweep"></i>
            <i class="glow"></i>
        </div>
    }
}
