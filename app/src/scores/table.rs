//! The short lists of games beside the wall, which change as games are played.

use brickfall_engine::{Date, Mode, Ranking};
use leptos::prelude::*;

use crate::{
    browser::{clock, dom, history, http},
    env::{env, t},
    model::{
        api::{Leaderboard, ScoreRow},
        format,
        games::{FinishedGame, KEPT},
    },
};

/// How many of the latest games are listed under the best one.
const LATEST: usize = 4;

/// Which games a list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// The server's leaderboard.
    Top,
    /// This browser's best.
    Device,
    /// This browser's best one and its latest.
    Yours,
}

impl Listing {
    const ALL: [Self; 3] = [Self::Top, Self::Device, Self::Yours];

    fn name(self) -> &'static str {
        ["top", "device", "yours"][self as usize]
    }
}

#[derive(Clone, Debug, Default)]
struct Row {
    place: String,
    label: String,
    label_link: Option<String>,
    /// Why the server refused the game.
    remark: String,
    value: String,
    replay_link: Option<String>,
    mine: bool,
}

/// A list as the server renders it. [`attach`] keeps it up with the games played on the page.
#[component]
pub fn ScoreTable(mode: Mode, listing: Listing, top: Vec<ScoreRow>) -> impl IntoView {
    view! {
        <table class=if listing == Listing::Yours { "short games" } else { "short scores" }>
            <tbody data-list=listing.name() data-mode=mode.name()>{rows(top_rows(mode, top))}</tbody>
        </table>
        <p class="no-games">{t(if listing == Listing::Top { "scores.none_on_top" } else { "scores.none_here" })}</p>
    }
}

fn rows(rows: Vec<Row>) -> impl IntoView {
    let row = |row: Row| {
        view! {
            <tr class=if row.mine { "me" } else { "" }>
                <td>{row.place}</td>
                <th scope="row"><a href=row.label_link>{row.label}</a><small>{row.remark}</small></th>
                <td><a href=row.replay_link>{row.value}</a></td>
            </tr>
        }
    };
    rows.into_iter().map(row).collect_view()
}

pub fn attach() {
    for body in dom::find_all("[data-list]:not([data-awake])") {
        _ = body.set_attribute("data-awake", "");
        let listing =
            Listing::ALL.into_iter().find(|listing| body.get_attribute("data-list").as_deref() == Some(listing.name()));
        let (Some(listing), Some(mode)) =
            (listing, body.get_attribute("data-mode").and_then(|name| Mode::named(&name)))
        else {
            continue;
        };
        let changes: &[_] = if listing == Listing::Top {
            &[super::SAVED, super::NAMED]
        } else {
            refresh(body.clone(), mode, listing);
            &[history::CHANGED]
        };
        for change in changes {
            let body = body.clone();
            dom::on(change, move |_| refresh(body.clone(), mode, listing));
        }
    }
}

fn refresh(body: web_sys::HtmlElement, mode: Mode, listing: Listing) {
    dom::spawn(async move {
        let fresh = match listing {
            Listing::Top => match http::get::<Leaderboard>(&format!("scores/{}?limit={KEPT}", mode.name())).await {
                Ok(board) => top_rows(mode, board.rows),
                Err(_) => return,
            },
            _ => own_rows(mode, listing),
        };
        body.set_text_content(None);
        rows(fresh).build().mount(&body, None);
    });
}

fn top_rows(mode: Mode, top: Vec<ScoreRow>) -> Vec<Row> {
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

fn own_rows(mode: Mode, listing: Listing) -> Vec<Row> {
    let (games, ranking) = (history::load(mode), mode.ranking().unwrap_or(Ranking::Score));
    let today = mode.is_daily().then(|| Date::from_unix_millis(clock::unix()).days());
    let row = |(id, game): &(String, FinishedGame)| Row {
        label: when(game.ended),
        remark: game.refused.clone().unwrap_or_default(),
        value: match game.value {
            None if ranking == Ranking::Time => t("scores.no_time"),
            value => format::value(ranking, value.unwrap_or(game.score)),
        },
        replay_link: Some([&env().home, "replay/#game=", id].concat()),
        ..Row::default()
    };
    let best = games.best(ranking, today);
    if listing == Listing::Device {
        return (1_u32..).zip(best).map(|(place, game)| Row { place: place.to_string(), ..row(game) }).collect();
    }
    let best = best.first().map(|game| Row { label: t("scores.your_best"), mine: true, ..row(game) });
    best.into_iter().chain(games.latest().iter().take(LATEST).map(row)).collect()
}

/// A Unix time as a date and a time of day, in the page's language and the player's time zone.
fn when(unix: u64) -> String {
    let language = document().document_element().and_then(|html| html.get_attribute("lang")).unwrap_or_default();
    let style = js_sys::JSON::parse(r#"{"month":"short","day":"numeric","hour":"numeric","minute":"2-digit"}"#);
    js_sys::Date::new(&(unix as f64).into()).to_locale_string(&language, &style.unwrap_or_default()).into()
}
