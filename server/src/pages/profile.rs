//! Loading a player's profile.

use brickfall_app::{
    model::{console::Screen, variant::Variant},
    pages::player::{self, Best, DailyRun, PastGame, Thinned, Totals},
};

use super::matches;
use crate::{
    clock,
    http::Problem,
    ranked::{Game, Leaderboard, is_hidden},
    state::App,
    store::{PlayDay, Player},
};

/// `modes` are those that the site shows, and the pages are those of games and of matches to list.
pub(super) async fn load(
    app: &App,
    modes: &[Variant],
    id: &str,
    viewer: Option<&Player>,
    page: usize,
    match_page: usize,
) -> Result<player::Player, Problem> {
    let is_own = viewer.is_some_and(|viewer| viewer.id == id);
    let player = app.store.player(id).await?.filter(|player| player.is_listed() || is_own);
    let player = player.ok_or_else(|| Problem::not_found("there is no such player"))?;
    let mut games = app.store.games_of(id).await?;
    let is_shown =
        |game: &Game| game.event.is_none() && modes.contains(&game.mode) && game.version == game.mode.version();
    let latest = app.recent_games as usize;
    let unbroken = games.iter().take(latest).filter(|game| is_shown(game)).count();
    let thinned = (games.len() >= latest).then_some(Thinned { latest, unbroken });
    games.retain(is_shown);

    let now = clock::now();
    let shown = |game: &Game| PastGame {
        mode: game.mode,
        date: game.date,
        value: game.value(),
        lines: game.lines,
        replay: (is_own || !is_hidden(game, now)).then(|| game.id.clone()),
    };
    let mut bests = Vec::new();
    for &mode in modes {
        let ranked = games.iter().filter(|game| game.mode == mode && game.ranked_sort().is_some());
        if let Some(game) = ranked.min_by_key(|game| (game.sort, game.played)) {
            let rank = app.store.rank_of(&Leaderboard::main_for(game), id).await?;
            bests.push(Best { game: shown(game), rank: rank.map(|rank| (rank.number, rank.approximate)) });
        }
    }
    // Totals count the modes that the site has changed or dropped since, too.
    let days = app.store.play_days(id).await?;
    let dailies = days.iter().filter(|day| day.mode.is_daily() && modes.contains(&day.mode)).map(|day| day.date);
    let mut profile = player::Player {
        name: player.name,
        is_own,
        in_console: viewer.filter(|viewer| viewer.is_host).map(|_| Screen::Player.route(id)),
        totals: totals(&days),
        daily_run: DailyRun { days: dailies.collect(), today: clock::date_at(now) },
        matches: matches::load(&app.store, id, match_page).await?,
        bests,
        games: games.iter().map(shown).collect(),
        thinned,
        page,
    };
    // Games are dropped over time, so an old link may name a page that is gone.
    profile.page = page.clamp(1, profile.last_page());
    Ok(profile)
}

fn totals(days: &[PlayDay]) -> Totals {
    let sum = |figure: fn(&PlayDay) -> u64| days.iter().map(figure).sum();
    let mut dates: Vec<_> = days.iter().map(|day| day.date).collect();
    dates.dedup();
    Totals { games: sum(|day| day.games), lines: sum(|day| day.lines), time: sum(|day| day.time), days: dates }
}
