//! The draw of a knock-out.

use std::cmp::Reverse;

use brickfall_app::model::event::{Event, Format, Phase, Seed};
use sqlx::AnyConnection;

use super::{Result, Store, Transaction, events};
use crate::{clock::Millis, events::Denial};

impl Store {
    /// Draws the bracket if the knock-out has started, and two had entered by then. Otherwise it waits for its host.
    pub async fn draw_if_due(&self, event: &mut Event, now: Millis) -> Result<()> {
        if event.format.is_knock_out()
            && event.phase(now) == Phase::Running
            && !is_drawn(&mut *self.readers()?.acquire().await?, &event.id).await?
            && self.entrants(&event.id).await?.iter().filter(|one| !one.banned && one.entered < event.starts).count()
                > 1
        {
            *event = self.draw(&event.id, now).await?;
        }
        Ok(())
    }

    /// Seeds those who have entered, closes the entry, and starts the knock-out now. A second time it changes nothing.
    pub async fn draw(&self, id: &str, now: Millis) -> Result<Event> {
        let mut transaction = self.write_alone().await?;
        let event = events::require(&mut transaction, id).await?.event;
        if is_drawn(&mut transaction, id).await? {
            return Ok(event);
        }
        let Format::KnockOut { seeded_by, .. } = &event.format else { return Err(Denial::NoBout.into()) };
        if event.phase(now) > Phase::Running {
            return Err(Denial::Over.into());
        }
        let players = self.by_strength(id, seeded_by.as_deref(), now).await?;
        if players.len() < 2 {
            return Err(Denial::TooFew.into());
        }
        // There can be more, if a ban was lifted.
        for (seed, player) in (0..i64::from(Format::MOST_IN_A_KNOCK_OUT)).zip(players) {
            let query = sqlx::query("INSERT INTO seeds (event, seed, player) VALUES ($1, $2, $3)");
            query.bind(id).bind(seed).bind(player).execute(&mut *transaction).await?;
        }
        let starts = event.starts.min(now);
        let query = sqlx::query("UPDATE events SET starts = $1, is_entry_open = 0 WHERE id = $2");
        query.bind(starts).bind(id).execute(&mut *transaction).await?;
        self.commit(transaction).await?;
        Ok(Event { starts, is_entry_open: false, ..event })
    }

    /// The entrants by their rank in the `earlier` event, then by rating, and then as they entered.
    async fn by_strength(&self, event: &str, earlier: Option<&str>, now: Millis) -> Result<Vec<String>> {
        let places = match self.event(earlier.unwrap_or_default()).await? {
            Some(earlier) => self.standings(&earlier.event, now).await?,
            None => Vec::new(),
        };
        let mut players = Vec::new();
        for entrant in self.entrants(event).await?.into_iter().filter(|entrant| !entrant.banned) {
            let rank = places.iter().find(|place| place.player == entrant.player).map_or(u32::MAX, |place| place.rank);
            players.push(((rank, Reverse(self.rating(&entrant.player, now).await?.value)), entrant.player));
        }
        players.sort_by_key(|(strength, _)| *strength);
        Ok(players.into_iter().map(|(_, player)| player).collect())
    }
}

pub(super) async fn is_drawn(connection: &mut AnyConnection, event: &str) -> Result<bool> {
    let query = sqlx::query("SELECT seed FROM seeds WHERE event = $1 AND seed = 0");
    Ok(query.bind(event).fetch_optional(connection).await?.is_some())
}

/// Empty before the draw.
pub(super) async fn all(connection: &mut AnyConnection, event: &str) -> Result<Vec<Seed>> {
    let query = sqlx::query_as(
        "SELECT id, name FROM seeds LEFT JOIN players ON id = player AND banned = 0 WHERE event = $1 ORDER BY seed",
    );
    let rows: Vec<(Option<String>, Option<String>)> = query.bind(event).fetch_all(connection).await?;
    Ok(rows.into_iter().map(|(player, name)| Seed { player, name }).collect())
}

/// Gives one player's places in brackets to another. Where both have one, the first is left empty.
pub(super) async fn inherit(transaction: &mut Transaction, from: &str, into: &str) -> Result<()> {
    let query = sqlx::query(
        "UPDATE seeds SET player = $1 WHERE player = $2 AND event NOT IN (SELECT event FROM seeds WHERE player = $1)",
    );
    query.bind(into).bind(from).execute(&mut **transaction).await?;
    Ok(())
}
