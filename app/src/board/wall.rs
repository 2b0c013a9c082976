//! The wall, with the rows above it and the projection under it.

use leptos::prelude::*;

use super::{handle::Board, tables::Tables};

#[component]
pub fn Wall(board: Board) -> impl IntoView {
    let tables = move |Tables { columns, above, wall, projection, .. }: &Tables| {
        vec![
            above.table(*columns, NodeRef::new()),
            wall.table(*columns, NodeRef::new()),
            projection.table(4, board.placement.table),
        ]
    };
    view! {
        <div class="well" node_ref=board.well>
            {move || board.tables.with(tables)}
            {board.effects.view()}
        </div>
    }
}
