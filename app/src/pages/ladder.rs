//! The ladder of rated matches.

use leptos::prelude::*;

use super::{
    Layout,
    html::{IntoMarkup, Markup},
    results, scores,
};
use crate::{
    env::{link, t},
    model::{
        api::{self, LadderRow},
        route::{Period, Route},
        text::format,
    },
};

/// The part of the ladder that one page shows.
pub struct Ladder {
    /// The page starts at the first row.
    pub is_top: bool,
    pub page: api::Ladder,
    /// The visitor's row with its neighbours, if it is on the ladder but not on this page.
    pub around_me: Vec<LadderRow>,
}

pub(super) fn title() -> String {
    t("ladder.title")
}

pub(super) fn main(layout: &Layout, Ladder { is_top, page, around_me }: &Ladder) -> Markup {
    let own = around_me.iter().find(|row| row.mine);
    let rows = match page.rows.is_empty() {
        true => view! { <p class="empty">{t("ladder.empty")}</p> }.markup(),
        false => table(&page.rows),
    };
    view! {
        <main id="main" class="page board ladder">
            <div class="heading">
                <h1>{title()}</h1>
                <a class="button primary" href=link(&Route::Quick)>{t("ladder.play")}</a>
            </div>
            {scores::boards(layout, Period::All, None)}
            {own.map(|row| scores::jump(row.rank, false))}
            <section class="module">{rows} {scores::paging(*is_top, page.next.as_deref())}</section>
            {own.map(|_| view! {
                <section class="module" id="you"><h2>{t("board.your_place")}</h2> {table(around_me)}</section>
            })}
            <p class="note">{t("ladder.about")}</p>
        </main>
    }
    .markup()
}

/// Provisional ratings stand under a heading of their own, which says why a higher one is below a lower.
fn table(rows: &[LadderRow]) -> Markup {
    let columns =
        [("rank", "rank"), ("player", "name"), ("rating", "result"), ("matches", "number"), ("won", "detail")];
    let group = |rows: &[LadderRow]| {
        let heading = rows[0].provisional.then(|| {
            view! { <tr class="group"><th scope="rowgroup" colspan=columns.len()>{t("ladder.provisional")}</th></tr> }
        });
        view! { <tbody>{heading} {rows.iter().map(row).collect_view()}</tbody> }
    };
    view! {
        <table class="scores">
            <thead><tr>{results::headings(&columns)}</tr></thead>
            {rows.chunk_by(|above, below| above.provisional == below.provisional).map(group).collect_view()}
        </table>
    }
    .markup()
}

fn row(row: &LadderRow) -> Markup {
    view! {
        <tr class=row.mine.then_some("mine") aria-current=row.mine.then_some("true")>
            <td class="rank">{results::rank(row.rank, false)}</td>
            <th scope="row" class="name">
                <a href=link(&Route::Player(row.player.clone()))><bdi>{row.name.clone()}</bdi></a>
            </th>
            <td class="result">{results::rating(row.rating, row.provisional)}</td>
            <td class="number">{format::number(row.matches.into())}</td>
            <td class="detail">{format::number(row.wins.into())}</td>
        </tr>
    }
    .markup()
}
