//! An event's board as its pages show it. Unlike on other boards, equal results share a rank.

use brickfall_app::model::event::{Entry, Event, EventView, Phase, Place};
use sqlx::{AnyConnection, FromRow, Row, any::AnyRow};

use super::{
    Result, Store, bouts,
    entrants::{self, Entrant},
};
use crate::{
    clock::Millis,
    ranked::{Game, Leaderboard},
};

/// Selects the listed bests of board `$1`, which is that of event `$2`.
macro_rules! places {
    ($rest:literal) => {
        concat!(
            "SELECT games.*, name, (SELECT COUNT(*) FROM attempts WHERE event = $2 AND player = bests.player) AS attempts
             FROM bests JOIN games ON games.id = bests.game JOIN players ON players.id = bests.player
             WHERE board = $1 AND listed = 1 ",
            $rest
        )
    };
}

impl Store {
    /// Every place, the best first.
    pub async fn standings(&self, event: &Event, now: Millis) -> Result<Vec<Place>> {
        Ok(self.event_view(event.clone(), None, u32::MAX, now).await?.places)
    }

    /// The event with its first `limit` places, for the player whose id is `viewer`.
    pub async fn event_view(&self, event: Event, viewer: Option<&str>, limit: u32, now: Millis) -> Result<EventView> {
        let connection = &mut *self.readers()?.acquire().await?;
        let places = top(connection, &event, limit, now).await?;
        let placed = if places.len() < limit as usize {
            places.len() as u32
        } else {
            ahead(connection, &event, i64::MAX).await?
        };
        let entrants = entrants::count(&mut *connection, &event.id).await?;
        let own = match viewer {
            Some(player) => entry(connection, &event, player, now).await?,
            None => None,
        };
        let bracket = bouts::bracket(connection, &event).await?;
        let mut view = EventView { event, now, entrants, placed, places, own, bracket };
        if let Some(places) = view.bracket.as_ref().map(bouts::places) {
            if let Some(own) = &mut view.own {
                own.place = places.iter().find(|place| place.player == own.player).cloned();
            }
            (view.placed, view.places) = (places.len() as u32, places.into_iter().take(limit as usize).collect());
        }
        Ok(view)
    }
}

fn key(event: &Event) -> String {
    Leaderboard::event_key(&event.id)
}

async fn top(connection: &mut AnyConnection, event: &Event, limit: u32, now: Millis) -> Result<Vec<Place>> {
    let query = sqlx::query(places!("ORDER BY bests.sort, bests.played, bests.game LIMIT $3"));
    let rows = query.bind(key(event)).bind(&event.id).bind(i64::from(limit)).fetch_all(connection).await?;
    let mut places: Vec<Place> = Vec::with_capacity(rows.len());
    for (row, rank) in rows.iter().zip(1..) {
        let place = place(row, rank, event, now)?;
        let tie = places.last().filter(|above| above.value == place.value);
        places.push(Place { rank: tie.map_or(rank, |above| above.rank), ..place });
    }
    Ok(places)
}

async fn entry(connection: &mut AnyConnection, event: &Event, player: &str, now: Millis) -> Result<Option<Entry>> {
    let Some(entrant) = entrants::find(&mut *connection, &event.id, player).await? else { return Ok(None) };
    let query = sqlx::query(places!("AND bests.player = $3")).bind(key(event)).bind(&event.id).bind(player);
    let best = query.fetch_optional(&mut *connection).await?;
    let place = match best {
        Some(row) => Some(place(&row, ahead(connection, event, row.try_get("sort")?).await? + 1, event, now)?),
        None => None,
    };
    let attempts_left = entrant.attempts_left(event);
    let Entrant { player, name, attempts, banned: is_banned, .. } = entrant;
    Ok(Some(Entry { player, name, attempts, attempts_left, is_banned, place }))
}

/// How many places have a better result than `sort`.
async fn ahead(connection: &mut AnyConnection, event: &Event, sort: i64) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT COUNT(*) FROM bests WHERE board = $1 AND listed = 1 AND sort < $2");
    let count: i64 = query.bind(key(event)).bind(sort).fetch_one(connection).await?;
    Ok(count as u32)
}

fn place(row: &AnyRow, rank: u32, event: &Event, now: Millis) -> Result<Place> {
    let game = Game::from_row(row)?;
    Ok(Place {
        rank,
        player: row.try_get("player")?,
        name: row.try_get("name")?,
        value: game.value().unwrap_or_default(),
        score: game.score,
        lines: game.lines,
        time: game.time,
        attempts: row.try_get::<i64, _>("attempts")? as u32,
        replay: (event.phase(now) == Phase::Final).then_some(game.id),
    })
}
