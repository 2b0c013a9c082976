//! A game's figures, as tiles.

use leptos::prelude::*;

use crate::model::play::report::Row;

#[component]
pub fn ReportTiles(#[prop(into)] rows: Signal<Vec<Row>>) -> impl IntoView {
    let tile = |row: Row| {
        view! {
            <div class=if row.is_better { "better" } else { "" }>
                <dt>{row.label}</dt>
                <dd>{row.value}<small>{row.gap}</small></dd>
            </div>
        }
    };
    view! { <dl class="report">{move || rows.get().into_iter().map(tile).collect_view()}</dl> }
}
