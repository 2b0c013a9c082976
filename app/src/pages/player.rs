//! One player's profile: totals, bests, rating, matches, Daily run, progress and recent games.

use brickfall_engine::Date;
use leptos::prelude::*;

use super::{
    Layout,
    chart::chart,
    daily_run::daily_run,
    html::{IntoMarkup, Markup},
    matches::{self, Matches},
    modes::mode_title,
    newcomer::first_game,
    results,
    totals::totals,
};
pub use super::{daily_run::DailyRun, totals::Totals};
use crate::{
    env::{fill, link, t},
    model::{
        route::{Period, Route},
        variant::Variant,
    },
};

const PAGE_ROWS: usize = 30;

pub struct Player {
    /// Only its own player sees the page of one without a name.
    pub name: Option<String>,
    pub is_own: bool,
    /// For a host, the player's page in the console.
    pub in_console: Option<Route>,
    pub totals: Totals,
    pub daily_run: DailyRun,
    pub matches: Matches,
    /// One for each mode that the player has a result in.
    pub bests: Vec<Best>,
    /// All that are kept, the latest first.
    pub games: Vec<PastGame>,
    /// Set once the server has begun to drop old games.
    pub thinned: Option<Thinned>,
    /// The page of `games` to list, from 1.
    pub page: usize,
}

/// Beyond a player's latest games only their best are kept, which would draw a false trend.
#[derive(Clone, Copy)]
pub struct Thinned {
    /// How many of each player's latest games the server keeps.
    pub latest: usize,
    /// How many of `games`, from the first, are among them.
    pub unbroken: usize,
}

impl Player {
    /// A player without games still has a first page.
    pub fn last_page(&self) -> usize {
        self.games.len().div_ceil(PAGE_ROWS).max(1)
    }
}

pub struct Best {
    pub game: PastGame,
    /// The place on its board, and whether that is an estimate.
    pub rank: Option<(u32, bool)>,
}

pub struct PastGame {
    pub mode: Variant,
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

pub(super) fn main(layout: &Layout, player: &Player) -> Markup {
    let account = player.is_own.then(|| {
        let label = t(if player.name.is_some() { "profile.account" } else { "profile.choose_name" });
        view! { <button data-open="settings" data-group="account" aria-haspopup="dialog">{label}</button> }
    });
    let manage = player.in_console.as_ref().filter(|_| !player.is_own);
    let manage = manage.map(|route| view! { <a class="button" href=link(route)>{t("console.manage")}</a> });
    let first_match = player.matches.first_day();
    let first_day = player.totals.days.first().copied().into_iter().chain(first_match).min();
    let since = first_day.map(|day| view! { <p>{fill("profile.since", &[("date", &day.to_string())])}</p> });
    let content = match (player.totals.games, player.is_own) {
        (0, _) if first_match.is_some() => matches::sections(layout, &player.matches, player.is_own),
        (0, true) => first_game(layout),
        (0, false) => view! { <section class="module">{recent(player)}</section> }.markup(),
        _ => record(layout, player),
    };
    view! {
        <main id="main" class="page board profile-page">
            <div class="heading">
                <div><h1><bdi>{title(player)}</bdi></h1> {since}</div>
                {account}
                {manage}
            </div>
            {content}
        </main>
    }
    .markup()
}

fn record(layout: &Layout, player: &Player) -> Markup {
    let unbroken = player.thinned.map_or(player.games.len(), |thinned| thinned.unbroken);
    let charts = player.bests.iter().filter_map(|best| {
        let mode = best.game.mode;
        let games = player.games.iter().take(unbroken).rev().filter(|game| game.mode == mode);
        chart(
            mode,
            &games.filter_map(|game| Some((game.date, game.value?))).collect::<Vec<_>>(),
            player.thinned.is_some(),
        )
    });
    let charts: Vec<_> = charts.collect();
    let paging = results::paging(player.page, player.last_page(), "profile", |page| format!("?page={page}#games"));
    view! {
        {totals(&player.totals)}
        {(!player.bests.is_empty()).then(|| section("profile.bests", bests(&player.bests)))}
        {matches::sections(layout, &player.matches, player.is_own)}
        {daily_run(layout, &player.daily_run, player.is_own)}
        {(!charts.is_empty()).then(|| section("profile.progress", view! { <div class="charts">{charts}</div> }.markup()))}
        <section class="module" id="games"><h2>{t("profile.recent")}</h2> {recent(player)} {paging}</section>
        {player.thinned.map(|thinned| view! {
            <p class="note">{fill("profile.kept", &[("count", &thinned.latest.to_string())])}</p>
        })}
    }
    .markup()
}

fn section(heading: &str, inside: Markup) -> Markup {
    view! { <section class="module"><h2>{t(heading)}</h2> {inside}</section> }.markup()
}

fn bests(bests: &[Best]) -> Markup {
    let rows = bests.iter().map(|best| {
        let rank = best.rank.map(|(rank, approximate)| results::rank(rank, approximate));
        row(&best.game, view! { <td class="number">{rank}</td> }.markup())
    });
    let columns = [("mode", "name"), ("result", "result"), ("rank", "number"), ("date", "detail")];
    results::table(&columns, rows.collect_view().markup())
}

fn recent(player: &Player) -> Markup {
    let Some(games) = player.games.chunks(PAGE_ROWS).nth(player.page - 1) else {
        return view! { <p class="empty">{t("profile.empty")}</p> }.markup();
    };
    let rows = games.iter().map(|game| row(game, view! { <td class="number">{game.lines}</td> }.markup()));
    let columns = [("mode", "name"), ("result", "result"), ("lines", "number"), ("date", "detail")];
    results::table(&columns, rows.collect_view().markup())
}

fn row(game: &PastGame, further_cell: Markup) -> Markup {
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
    .markup()
}
