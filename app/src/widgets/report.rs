//! A game's figures, as tiles or as a module.

use leptos::prelude::*;

use crate::{env::t, model::play::report::Row};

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

#[component]
pub fn ReportModule(rows: Vec<Row>, class: &'static str) -> impl IntoView {
    let rows = rows.into_iter().map(|row| view! { <div><dt>{row.label}</dt><dd>{row.value}</dd></div> });
    view! {
        <section class=["module replay-figures", class].join(" ")>
            <h2>{t("page.figures")}</h2>
            <dl>{rows.collect_view()}</dl>
        </section>
    }
}
