//! The short lists of games beside the wall, which change as games are played.

use brickfall_engine::{Date, Ranking};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    browser::{
        bus::{self, PageEvent},
        clock, http,
        reactive::{on_mount, spawn},
        storage::store,
    },
    env::{env, t},
    model::{
        api::{Leaderboard, ScoreRow},
        scores::history::{Entry, KEPT},
        text::format,
        variant::Variant,
    },
};

/// How many of the latest games are listed under the best one.
const LATEST: usize = 4;
const DATE_STYLE: &str = r#"{"month":"short","day":"numeric","hour":"numeric","minute":"2-digit"}"#;

/// Which games a list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Listing {
    /// The server's leaderboard.
    Top,
    /// This browser's best.
    Device,
    /// This browser's best one and its latest.
    Yours,
}

#[derive(Clone, Debug, Default)]
struct Row {
    place: String,
    label: String,
    label_link: Option<String>,
    /// Why the game is on no leaderboard.
    remark: String,
    value: String,
    replay_link: Option<String>,
    mine: bool,
}

/// It starts with the rows of `top`, and keeps up with the games that are played on the page.
#[component]
pub fn ScoreList(mode: Variant, listing: Listing, top: Vec<ScoreRow>) -> impl IntoView {
    let rows = RwSignal::new(top_rows(mode, top));
    let fetch = move || {
        spawn(async move {
            if let Ok(board) = http::get::<Leaderboard>(&format!("scores/{}?limit={KEPT}", mode.id())).await {
                rows.try_set(top_rows(mode, board.rows));
            }
        });
    };
    let load = move || rows.set(own_rows(mode, listing));
    if listing != Listing::Top {
        on_mount(load);
    }
    bus::listen(move |event| match (event, listing) {
        (PageEvent::GameSaved(_) | PageEvent::Named(_), Listing::Top) => fetch(),
        (PageEvent::GameStored | PageEvent::GameRefused, Listing::Device | Listing::Yours) => load(),
        _ => {}
    });
    let row = |row: Row| {
        view! {
            <tr class=if row.mine { "me" } else { "" }>
                <td>{row.place}</td>
                <th scope="row"><a href=row.label_link>{row.label}</a><small>{row.remark}</small></th>
                <td><a href=row.replay_link>{row.value}</a></td>
            </tr>
        }
    };
    view! {
        <table class=if listing == Listing::Yours { "short games" } else { "short scores" }>
            <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
        </table>
        <p class="no-games">{t(if listing == Listing::Top { "scores.none_on_top" } else { "scores.none_here" })}</p>
    }
}

fn top_rows(mode: Variant, top: Vec<ScoreRow>) -> Vec<Row> {
    let ranking = mode.ranking().unwrap_or(Ranking::Score);
    let link = |kind: &str, id: &str| [&env().home, kind, id, "/"].concat();
    let row = |row: ScoreRow| Row {
        place: row.rank.to_string(),
        label_link: Some(link("player/", &row.player)),
        label: row.name,
        remark: String::new(),
        value: format::value(ranking, if ranking == Ranking::Time { row.time.into() } else { row.score }),
        replay_link: row.replay.map(|id| link("replay/", &id)),
        mine: row.mine,
    };
    top.into_iter().map(row).collect()
}

fn own_rows(mode: Variant, listing: Listing) -> Vec<Row> {
    let (games, ranking) = (store().history(mode), mode.ranking().unwrap_or(Ranking::Score));
    let today = mode.is_daily().then(|| Date::from_unix_millis(clock::unix()).days());
    let row = |(id, game): &Entry| Row {
        label: clock::local_time(game.ended as f64, DATE_STYLE),
        remark: game.refused.clone().or(game.unranked.map(|reason| t(reason.text_key()))).unwrap_or_default(),
        value: match game.value {
            None if ranking == Ranking::Time && game.reached_goal => format::time(game.time),
            None if ranking == Ranking::Time => t("scores.no_time"),
            value => format::value(ranking, value.unwrap_or(game.score)),
        },
        replay_link: Some(match &game.standing {
            Some(standing) if game.replay.is_empty() => [&env().home, "replay/", &standing.id, "/"].concat(),
            _ => [&env().home, "replay/#game=", id].concat(),
        }),
        ..Row::default()
    };
    let best = games.best(ranking, today);
    if listing == Listing::Device {
        return (1_u32..).zip(best).map(|(place, game)| Row { place: place.to_string(), ..row(game) }).collect();
    }
    let best = best.first().map(|game| Row { label: t("scores.your_best"), mine: true, ..row(game) });
    best.into_iter().chain(games.latest().iter().take(LATEST).map(row)).collect()
}
