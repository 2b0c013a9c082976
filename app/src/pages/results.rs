//! What the tables of games on leaderboards and players' pages have in common.

use brickfall_engine::{Figure, Millis, Ranking};
use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{
    env::{link, t},
    model::{play::figures, route::Route, text::format, variant::Variant},
};

pub(super) fn is_race(mode: Variant) -> bool {
    mode.ranking() == Some(Ranking::Time)
}

/// The figure that a mode is ranked by.
pub(super) fn figure(mode: Variant, value: u64) -> String {
    format::value(mode.ranking().unwrap_or(Ranking::Score), value)
}

/// Bricks a second.
pub(super) fn pace(bricks: u32, time: Millis) -> String {
    figures::text(Figure::Pace, figures::hundredths(u64::from(bricks) * 1000, time))
}

pub(super) fn rank(rank: u32, approximate: bool) -> Markup {
    let number = format::number(rank.into());
    if approximate {
        view! { <abbr title=t("board.approximate")>"≈"</abbr>{number} }.markup()
    } else if rank <= 3 {
        view! { <span class="medal" data-rank=rank>{number}</span> }.markup()
    } else {
        number.markup()
    }
}

pub(super) fn rating(value: i32, is_provisional: bool) -> Markup {
    let mark = is_provisional.then(|| view! { <abbr class="unsure" title=t("ladder.provisional_rating")>"?"</abbr> });
    view! { {value.to_string()} {mark} }.markup()
}

/// The score of a match.
pub(super) fn rounds([first, second]: [u8; 2]) -> String {
    format!("{first}–{second}")
}

/// Each column is its key under `board` and its cells' class.
pub(super) fn headings(columns: &[(&str, &'static str)]) -> Markup {
    let heading = |&(key, class): &(&str, _)| view! { <th scope="col" class=class>{t(&format!("board.{key}"))}</th> };
    columns.iter().map(heading).collect_view().markup()
}

/// After the [`headings`], a last column holds the replays.
pub(super) fn table(columns: &[(&str, &'static str)], rows: Markup) -> Markup {
    view! {
        <table class="scores">
            <thead>
                <tr>
                    {headings(columns)}
                    <th scope="col" class="watch"><span class="visually-hidden">{t("page.replay")}</span></th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
    .markup()
}

/// The ways from one page of a profile's list to the next. `words` is the table that has `newer` and `older`.
pub(super) fn paging(page: usize, last: usize, words: &str, href: fn(usize) -> String) -> Option<Markup> {
    let button = |page: usize, rel: &'static str, key: &str| {
        view! { <a class="button" rel=rel href=href(page)>{t(&format!("{words}.{key}"))}</a> }
    };
    let newer = (page > 1).then(|| button(page - 1, "prev", "newer"));
    let older = (page < last).then(|| button(page + 1, "next", "older"));
    (last > 1).then(|| view! { <p class="paging">{newer} {older}</p> }.markup())
}

pub(super) fn replay_cell(replay: Option<&str>) -> Markup {
    watch_cell(replay.map(|id| link(&Route::Replay(id.to_owned()))))
}

pub(super) fn watch_cell(href: Option<String>) -> Markup {
    let watch = href.map(|href| view! { <a href=href>{t("board.watch")}</a> });
    view! { <td class="watch">{watch}</td> }.markup()
}
