//! One player's bests, progress and recent games.

use brickfall_engine::{Date, Mode};
use leptos::prelude::*;

use super::{chart::chart, header::mode_title, link, results};
use crate::{
    env::t,
    model::route::{Period, Route},
};

const RECENT_ROWS: usize = 30;

pub struct Player {
    /// Only its own player sees the page of one without a name.
    pub name: Option<String>,
    pub is_own: bool,
    /// One for each mode that the player has a result in.
    pub bests: Vec<Best>,
    /// All that are kept, the latest first.
    pub games: Vec<PastGame>,
}

pub struct Best {
    pub game: PastGame,
    /// The place on its board, and whether that is an estimate.
    pub rank: Option<(u32, bool)>,
}

pub struct PastGame {
    pub mode: Mode,
    pub date: Date,
    /// The score, or the milliseconds of a race. A race that was not finished has none.
    pub value: Option<u64>,
    pub lines: u32,
    /// The id of its replay, unless that is still hidden.
    pub replay: Option<String>,
}

pub(super) fn title(player: &Player) -> String {
    player.name.clone().unwrap_or_else(|| t("profile.nameless"))
}

pub(super) fn main(player: &Player) -> AnyView {
    let account = player.is_own.then(|| {
        view! { <button data-open="settings" data-group="account" aria-haspopup="dialog">{t("profile.account")}</button> }
    });
    let charts = player.bests.iter().filter_map(|best| {
        let mode = best.game.mode;
        let games = player.games.iter().rev().filter(|game| game.mode == mode);
        chart(mode, &games.filter_map(|game| Some((game.date, game.value?))).collect::<Vec<_>>())
    });
    let charts: Vec<_> = charts.collect();
    view! {
        <main id="main" class="page board">
            <div class="heading"><h1><bdi>{title(player)}</bdi></h1> {account}</div>
            {(!player.bests.is_empty()).then(|| section("profile.bests", bests(&player.bests)))}
            {(!charts.is_empty()).then(|| section("profile.progress", view! { <div class="charts">{charts}</div> }.into_any()))}
            {section("profile.recent", recent(&player.games))}
        </main>
    }
    .into_any()
}

fn section(heading: &str, inside: AnyView) -> AnyView {
    view! { <section class="module"><h2>{t(heading)}</h2> {inside}</section> }.into_any()
}

fn bests(bests: &[Best]) -> AnyView {
    let rows = bests.iter().map(|best| {
        let rank = best.rank.map(|(rank, approximate)| results::rank(rank, approximate));
        row(&best.game, view! { <td class="number">{rank}</td> }.into_any())
    });
    let columns = [("mode", "name"), ("result", "result"), ("rank", "number"), ("date", "detail")];
    results::table(&columns, rows.collect_view().into_any())
}

fn recent(games: &[PastGame]) -> AnyView {
    if games.is_empty() {
        return view! { <p class="empty">{t("profile.empty")}</p> }.into_any();
    }
    let rows =
        games.iter().take(RECENT_ROWS).map(|game| row(game, view! { <td class="number">{game.lines}</td> }.into_any()));
    let columns = [("mode", "name"), ("result", "result"), ("lines", "number"), ("date", "detail")];
    results::table(&columns, rows.collect_view().into_any())
}

fn row(game: &PastGame, further_cell: AnyView) -> AnyView {
    let board =
        if game.mode.is_daily() { Route::DailyScores(game.date) } else { Route::Scores(game.mode, Period::All) };
    let result = game.value.map_or_else(|| t("profile.unfinished"), |value| results::figure(game.mode, value));
    view! {
        <tr>
            <th scope="row" class="name"><a href=link(&board)>{mode_title(game.mode)}</a></th>
            <td class="result" class:unfinished=game.value.is_none()>{result}</td>
            {further_cell}
            <td class="detail">{game.date.to_string()}</td>
            {results::replay_cell(game.replay.as_deref())}
        </tr>
    }
    .into_any()
}
