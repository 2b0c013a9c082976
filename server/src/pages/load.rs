//! The pages that come from the database: leaderboards, the ladder, players and stored replays.

use std::{fmt::Display, str::FromStr};

use axum::http::Uri;
use brickfall_app::{
    model::{
        env::Host,
        route::{Address, ME, Period, Route},
        variant::Variant,
    },
    pages::{
        Body, Page,
        ladder::Ladder,
        replay::{Duel, Opening, Replay},
        scores::{Listing, Scores},
    },
};
use brickfall_engine::{Date, Mode};

use super::{data::visiting_player, events, profile, standings};
use crate::{
    cache::{PageData, Viewer},
    clock::{self, DAY, HOUR},
    http::{Problem, Visitor},
    ranked::Leaderboard,
    site::Site,
    state::App,
    store::{Player, StoredMatch},
};

const ROWS: u32 = 50;
/// The visitor's own row and two on each side.
const OWN_ROWS: u32 = 5;

pub(super) async fn page(
    app: &App,
    site: &Site,
    address: &Address,
    visitor: &Visitor,
    uri: &Uri,
) -> Result<Page, Problem> {
    let player = visiting_player(app, visitor).await?;
    let viewer = player.as_ref();
    let today = clock::date_at(clock::now());
    let body = match &address.route {
        Route::Scores(mode, period) => scores(app, *mode, *period, today, viewer, uri).await?,
        Route::DailyScores(date) if *date <= today => {
            scores(app, Mode::Daily.into(), Period::All, *date, viewer, uri).await?
        }
        Route::Events => events::list(app, viewer).await?,
        Route::Event(id) => events::one(app, id, viewer).await?,
        Route::Standings(id) => standings::load(app, id, viewer).await?,
        Route::Projector(id) => standings::projector(app, id).await?,
        Route::Ladder => ladder(app, viewer, uri).await?,
        Route::Player(id) if id == ME => Body::Newcomer,
        Route::Player(id) => {
            let (games, matches) = (parameter(uri, "page")?.unwrap_or(1), parameter(uri, "matches")?.unwrap_or(1));
            Body::Player(profile::load(app, &site.layout.modes, id, viewer, games, matches).await?)
        }
        Route::Replay(id) => replay(app, id, viewer).await?,
        _ => return Err(Problem::not_found("there is no such page")),
    };
    let mut page = site.page(address.clone(), body, Host::Server);
    PageData { viewer: player.map(Viewer::from), leaders: Vec::new() }.fill_in(&mut page);
    Ok(page)
}

async fn scores(
    app: &App,
    mode: Variant,
    period: Period,
    date: Date,
    viewer: Option<&Player>,
    uri: &Uri,
) -> Result<Body, Problem> {
    let (board, now) = (Leaderboard::new(mode, period, date), clock::now());
    let viewer = viewer.map(|viewer| viewer.id.as_str());
    let after = parameter(uri, "after")?;

    let page = app.store.page(&board, after.as_ref(), ROWS).await?.listing(viewer, now);
    let mut around_me = Vec::new();
    if let Some(id) = viewer
        && !page.rows.iter().any(|row| row.mine)
        && let Some(slice) = app.store.around(&board, id, OWN_ROWS).await?
    {
        around_me = slice.listing(viewer, now).rows;
    }
    let listing = Listing { date, today: clock::date_at(now), is_top: after.is_none(), page, around_me };
    Ok(Body::Scores(Scores { mode, period, listing: Some(listing) }))
}

async fn ladder(app: &App, viewer: Option<&Player>, uri: &Uri) -> Result<Body, Problem> {
    let (viewer, now) = (viewer.map(|viewer| viewer.id.as_str()), clock::now());
    let after = parameter(uri, "after")?.unwrap_or(0);
    let page = app.store.ladder(after, ROWS, viewer, now).await?;
    let around_me = match viewer.filter(|_| !page.rows.iter().any(|row| row.mine)) {
        Some(id) => app.store.ladder_around(id, OWN_ROWS, viewer, now).await?.rows,
        None => Vec::new(),
    };
    Ok(Body::Ladder(Ladder { is_top: after == 0, page, around_me }))
}

async fn replay(app: &App, id: &str, viewer: Option<&Player>) -> Result<Body, Problem> {
    let (now, file) = (clock::now(), Some(format!("api/v1/replays/{id}")));
    let Some((stored, hidden_until)) = app.store.replay_for(id, viewer, now).await? else {
        let stored = app.store.match_for(id, viewer).await?;
        let StoredMatch { played, names, wins, .. } =
            stored.ok_or_else(|| Problem::not_found("there is no such replay"))?;
        let duel = Some(Duel { date: clock::date_at(played), names, wins });
        return Ok(Body::Replay(Replay { file, duel, ..Replay::default() }));
    };
    let opens = hidden_until.map(|opens| Opening {
        date: clock::date_at(opens),
        hour: (opens % DAY / HOUR).unsigned_abs(),
        hours_left: (opens - now).unsigned_abs().div_ceil(HOUR.unsigned_abs()),
        event: stored.game.event.clone(),
    });
    let file = file.filter(|_| opens.is_none());
    let (player, game) = (stored.player.name.clone(), Some((&stored.game).into()));
    let tally = if opens.is_none() { app.tallies.of(stored).await? } else { None };
    Ok(Body::Replay(Replay { file, player, game, duel: None, tally, opens }))
}

/// A parameter of the query. One that makes no sense names no page.
fn parameter<T: FromStr<Err: Display>>(uri: &Uri, name: &str) -> Result<Option<T>, Problem> {
    let mut query = url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    query.find(|(key, _)| key == name).map(|(_, value)| value.parse()).transpose().map_err(Problem::not_found)
}
