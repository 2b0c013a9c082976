//! What a profile shows of quick matches: the rating, its history, and each match.

use brickfall_engine::Date;
use brickfall_live::protocol::Rating;
use leptos::prelude::*;

use super::{
    Layout,
    chart::rating_chart,
    html::{IntoMarkup, Markup},
    results,
};
use crate::{
    env::{link, t},
    model::{replay_link, route::Route, text::format},
};

const PAGE_ROWS: usize = 10;

pub struct Matches {
    /// None before the first rated match.
    pub career: Option<Career>,
    /// All that are kept, the latest first.
    pub kept: Vec<PastMatch>,
    /// The page of `kept` to list, from 1. One beyond the end is taken for the last.
    pub page: usize,
}

/// What a player's rated matches have led to.
pub struct Career {
    pub rating: Rating,
    /// The place on the ladder, if it shows the player.
    pub rank: Option<u32>,
    pub matches: u32,
    pub wins: u32,
    /// What the rating has been, the earliest first.
    pub history: Vec<(Date, i32)>,
}

/// A match from the side of the profile's player.
pub struct PastMatch {
    pub date: Date,
    pub seat: usize,
    /// Their id and name. None if they have been deleted or banned.
    pub rival: Option<(String, String)>,
    /// None for a draw.
    pub has_won: Option<bool>,
    /// The rounds won and lost.
    pub rounds: [u8; 2],
    /// The loser left before the end.
    pub was_left: bool,
    /// The rating before and after. None if it was unrated.
    pub change: Option<(Rating, Rating)>,
    /// The id of its replay, unless that was too large to keep.
    pub replay: Option<String>,
}

impl Matches {
    /// The day on which the earliest that is known of was played.
    pub(super) fn first_day(&self) -> Option<Date> {
        let rated = self.career.as_ref().and_then(|career| career.history.first()).map(|&(date, _)| date);
        rated.into_iter().chain(self.kept.last().map(|past| past.date)).min()
    }
}

pub(super) fn sections(layout: &Layout, matches: &Matches, is_own: bool) -> Markup {
    let rating = matches.career.as_ref().map(|career| rating(layout, career, is_own));
    view! { {rating} {(!matches.kept.is_empty()).then(|| list(matches))} }.markup()
}

fn rating(layout: &Layout, career: &Career, is_own: bool) -> Markup {
    let Rating { value, is_provisional } = career.rating;
    let figure = |key: &str, value: Markup| view! { <div><dt>{t(key)}</dt><dd>{value}</dd></div> };
    let count = |count: u32| format::number(count.into()).markup();
    let links = layout.is_live.then(|| {
        let play = is_own.then(|| view! { <a class="button primary" href=link(&Route::Quick)>{t("ladder.play")}</a> });
        view! { <p>{play} <a class="button" href=link(&Route::Ladder)>{t("ladder.title")}</a></p> }
    });
    let label = if is_provisional { "ladder.provisional_rating" } else { "board.rating" };
    view! {
        <section class="module career" id="rating">
            <h2>{t("ladder.rated_play")}</h2>
            <div class="charts">
                <div>
                    <dl>
                        {figure(label, results::rating(value, is_provisional))}
                        {career.rank.filter(|_| layout.is_live).map(|rank| figure("board.rank", count(rank)))}
                        {figure("board.matches", count(career.matches))}
                        {figure("board.won", count(career.wins))}
                    </dl>
                    {links}
                </div>
                {rating_chart(&career.history)}
            </div>
        </section>
    }
    .markup()
}

fn list(matches: &Matches) -> Markup {
    let last_page = matches.kept.len().div_ceil(PAGE_ROWS);
    let page = matches.page.clamp(1, last_page);
    let rows = matches.kept.iter().skip((page - 1) * PAGE_ROWS).take(PAGE_ROWS).map(row);
    let columns = [("rival", "name"), ("outcome", "outcome"), ("rating", "change"), ("date", "detail")];
    view! {
        <section class="module" id="matches">
            <h2>{t("ladder.recent")}</h2>
            {results::table(&columns, rows.collect_view().markup())}
            {results::paging(page, last_page, "ladder", |page| format!("?matches={page}#matches"))}
        </section>
    }
    .markup()
}

fn row(past: &PastMatch) -> Markup {
    let rival = match past.rival.clone() {
        Some((id, name)) => view! { <a href=link(&Route::Player(id))><bdi>{name}</bdi></a> }.markup(),
        None => view! { <i>{t("ladder.nobody")}</i> }.markup(),
    };
    let outcome = past.has_won.map_or("ladder.draw", |has_won| if has_won { "ladder.won" } else { "ladder.lost" });
    let how = match past.has_won.filter(|_| past.was_left) {
        Some(has_won) => {
            view! { <small>{t(if has_won { "ladder.rival_left" } else { "ladder.left" })}</small> }.markup()
        }
        None => results::rounds(past.rounds).markup(),
    };
    let replay = past.replay.clone().map(|id| replay_link::following(link(&Route::Replay(id)), Some(past.seat)));
    let change = match past.change {
        Some((old, new)) => {
            let difference = format!("{:+}", new.value - old.value).replace('-', "−");
            view! { <span class="after">{results::rating(new.value, new.is_provisional)} " "</span> <b>{difference}</b> }
                .markup()
        }
        None => t("ladder.unrated").markup(),
    };
    view! {
        <tr class:won=past.has_won == Some(true)>
            <th scope="row" class="name">{rival}</th>
            <td class="outcome">{t(outcome)} " " {how}</td>
            <td class="change">{change}</td>
            <td class="detail">{past.date.to_string()}</td>
            {results::watch_cell(replay)}
        </tr>
    }
    .markup()
}
