//! A leaderboard.

use brickfall_engine::Date;
use leptos::prelude::*;

use super::{
    Layout,
    html::{IntoMarkup, Markup},
    modes::mode_title,
    results,
    score_lists::device_scores,
};
use crate::{
    env::{env, fill, link, t},
    model::{
        api::{Leaderboard, ScoreRow},
        env::Host,
        route::{Period, Route},
        variant::Variant,
    },
};

pub struct Scores {
    pub mode: Variant,
    pub period: Period,
    /// None on a site without a database.
    pub listing: Option<Listing>,
}

/// The part of a board that one page shows.
pub struct Listing {
    /// The day that a Daily board is for.
    pub date: Date,
    pub today: Date,
    /// The page starts at the board's first row.
    pub is_top: bool,
    pub page: Leaderboard,
    /// The visitor's row with its neighbours, if it is on the board but not on this page.
    pub around_me: Vec<ScoreRow>,
}

impl Scores {
    /// The page of a site without a database, which lists this browser's games.
    pub fn on_this_device(mode: Variant) -> Self {
        Self { mode, period: Period::All, listing: None }
    }

    /// The page of an export, which shows the top of a board as it stood `today`.
    pub fn snapshot(mode: Variant, rows: Vec<ScoreRow>, today: Date) -> Self {
        let page = Leaderboard { rows, next: None };
        let listing = Listing { date: today, today, is_top: true, page, around_me: Vec::new() };
        Self { mode, period: Period::All, listing: Some(listing) }
    }
}

pub(super) fn title(scores: &Scores) -> String {
    fill("board.title", &[("mode", &mode_title(scores.mode))])
}

pub(super) fn main(layout: &Layout, scores: &Scores) -> Markup {
    view! {
        <main id="main" class="page board">
            <div class="heading">
                <h1>{title(scores)}</h1>
                <a class="button primary" href=link(&layout.play_route(scores.mode))>
                    {fill("board.play", &[("mode", &mode_title(scores.mode))])}
                </a>
            </div>
            {boards(layout, scores.period, Some(scores.mode))}
            {scores.listing.as_ref().map(|listing| board(scores, listing))}
            {(env().host != Host::Server).then(|| device_scores(scores.mode))}
        </main>
    }
    .markup()
}

/// A tab for each board. `shown` is the mode of the one at hand, or none for the ladder.
pub(super) fn boards(layout: &Layout, period: Period, shown: Option<Variant>) -> Markup {
    let of_mode = |&mode: &Variant| {
        let period = if mode.is_daily() { Period::All } else { period };
        mode.ranking().map(|_| tab(&Route::Scores(mode, period), mode_title(mode), shown == Some(mode)))
    };
    let ladder = layout.is_live.then(|| tab(&Route::Ladder, t("versus.title"), shown.is_none()));
    let events = layout.lists_events.then(|| tab(&Route::Events, t("event.title"), false));
    let tabs = layout.modes.iter().filter_map(of_mode).chain(ladder).chain(events).collect_view();
    view! { <nav class="tabs" aria-label=t("board.modes")>{tabs}</nav> }.markup()
}

/// Leads to the visitor's row, below the page's own.
pub(super) fn jump(rank: u32, approximate: bool) -> Markup {
    view! { <p class="jump"><a href="#you">{t("board.your_place")} " · " {results::rank(rank, approximate)}</a></p> }
        .markup()
}

fn tab(route: &Route, label: String, current: bool) -> Markup {
    view! { <a href=link(route) aria-current=current.then_some("page")>{label}</a> }.markup()
}

fn board(scores: &Scores, listing: &Listing) -> Markup {
    let Listing { page, around_me, .. } = listing;
    let rows = match page.rows.is_empty() {
        true => view! { <p class="empty">{t("board.empty")}</p> }.markup(),
        false => table(scores.mode, &page.rows),
    };
    let own = around_me.iter().find(|row| row.mine).map(|row| jump(row.rank, row.approximate));
    let has_hidden = page.rows.iter().any(|row| row.replay.is_none());
    view! {
        {choice_of_time(scores, listing)}
        {own}
        <section class="module">{rows} {paging(listing.is_top, page.next.as_deref())}</section>
        {(!around_me.is_empty()).then(|| view! {
            <section class="module" id="you"><h2>{t("board.your_place")}</h2> {table(scores.mode, around_me)}</section>
        })}
        <p class="note">
            {t("board.verified")} " " {has_hidden.then(|| t("board.hidden"))}
            {results::is_race(scores.mode).then(|| t("board.pace_means"))}
        </p>
    }
    .markup()
}

/// Which stretch of time the board covers, with the ways to the others.
fn choice_of_time(scores: &Scores, listing: &Listing) -> Markup {
    if env().host != Host::Server {
        return view! { <p class="note">{fill("board.snapshot", &[("date", &listing.today.to_string())])}</p> }
            .markup();
    }
    let tabs = if scores.mode.is_daily() {
        days(scores.mode, listing)
    } else {
        let label = |period: Period| t(&format!("board.{}", period.name()));
        Period::ALL
            .map(|period| tab(&Route::Scores(scores.mode, period), label(period), period == scores.period))
            .into()
    };
    view! { <nav class="tabs periods" aria-label=t("board.periods")>{tabs}</nav> }.markup()
}

/// Today, and the days on each side of the one shown.
fn days(mode: Variant, &Listing { date, today, .. }: &Listing) -> Vec<Markup> {
    let near = [date.days() + 1, date.days(), date.days().saturating_sub(1)].map(Date::from_days);
    let past = near.into_iter().filter(|&day| day < today);
    let past = past.map(|day| tab(&Route::DailyScores(day), day.to_string(), day == date));
    [tab(&Route::Scores(mode, Period::All), t("board.day"), date == today)].into_iter().chain(past).collect()
}

pub(super) fn paging(is_top: bool, next: Option<&str>) -> Option<Markup> {
    let top = (!is_top).then(|| view! { <a class="button" href="./">{t("board.top")}</a> });
    let next = next.map(|place| {
        view! { <a class="button" rel="next" href=format!("?after={place}")>{t("board.next")}</a> }
    });
    (top.is_some() || next.is_some()).then(|| view! { <p class="paging">{top} {next}</p> }.markup())
}

pub(super) fn table(mode: Variant, rows: &[ScoreRow]) -> Markup {
    let row = |row: &ScoreRow| {
        let name = view! { <bdi>{row.name.clone()}</bdi> };
        let name = match env().host {
            Host::Server => view! { <a href=link(&Route::Player(row.player.clone()))>{name}</a> }.markup(),
            Host::Static | Host::Embed => name.markup(),
        };
        let value = if results::is_race(mode) { row.time.into() } else { row.score };
        view! {
            <tr class=row.mine.then_some("mine") aria-current=row.mine.then_some("true")>
                <td class="rank">{results::rank(row.rank, row.approximate)}</td>
                <th scope="row" class="name">{name}</th>
                <td class="result">{results::figure(mode, value)}</td>
                {results::is_race(mode).then(|| view! {
                    <td class="number pace">{row.bricks.map(|bricks| results::pace(bricks, row.time))}</td>
                })}
                <td class="detail">{row.lines}</td>
                <td class="detail">{row.date.clone()}</td>
                {results::replay_cell(row.replay.as_deref())}
            </tr>
        }
    };
    let result: &[_] =
        if results::is_race(mode) { &[("time", "result"), ("pace", "number pace")] } else { &[("score", "result")] };
    let columns =
        [&[("rank", "rank"), ("player", "name")], result, &[("lines", "detail"), ("date", "detail")]].concat();
    results::table(&columns, rows.iter().map(row).collect_view().markup())
}
