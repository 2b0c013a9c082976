//! What the tables of games on leaderboards and players' pages have in common.

use brickfall_engine::{Figure, Millis, Ranking};
use leptos::prelude::*;

use super::links::link;
use crate::{
    env::t,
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

pub(super) fn rank(rank: u32, approximate: bool) -> AnyView {
    let number = format::number(rank.into());
    if approximate {
        view! { <abbr title=t("board.approximate")>"≈"</abbr>{number} }.into_any()
    } else if rank <= 3 {
        view! { <span class="medal" data-rank=rank>{number}</span> }.into_any()
    } else {
        number.into_any()
    }
}

/// Each column is its key under `board` and its cells' class. A last one holds the replays.
pub(super) fn table(columns: &[(&str, &'static str)], rows: AnyView) -> AnyView {
    let heading = |&(key, class): &(&str, _)| view! { <th scope="col" class=class>{t(&format!("board.{key}"))}</th> };
    view! {
        <table class="scores">
            <thead>
                <tr>
                    {columns.iter().map(heading).collect_view()}
                    <th scope="col" class="watch"><span class="visually-hidden">{t("page.replay")}</span></th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
    .into_any()
}

pub(super) fn replay_cell(replay: Option<&str>) -> AnyView {
    let watch = replay.map(|id| view! { <a href=link(&Route::Replay(id.to_owned()))>{t("board.watch")}</a> });
    view! { <td class="watch">{watch}</td> }.into_any()
}
