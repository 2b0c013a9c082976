//! The bouts of a knock-out: their rooms and their winners.

use std::collections::HashMap;

use brickfall_app::model::event::{Bout, Bracket, Event, Place};
use brickfall_live::{
    protocol::Code,
    room::{BoutId, Finished},
};
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{Result, Store, Transaction, events, seeds};
use crate::{clock::Millis, events::Denial};

impl Store {
    /// None before the draw.
    pub async fn bracket(&self, event: &Event) -> Result<Option<Bracket>> {
        bracket(&mut *self.readers()?.acquire().await?, event).await
    }

    /// Makes `new` the room of a bout, if that is still as it was `seen`. Gives the room that it has afterwards.
    pub async fn set_room(&self, event: &Event, number: usize, seen: &Bout, new: Code) -> Result<String> {
        let mut transaction = self.write_alone().await?;
        let bracket = bracket(&mut transaction, event).await?.unwrap_or_default();
        let bout =
            bracket.bout(number).filter(|bout| bout.is_due() && bout.sides == seen.sides).ok_or(Denial::NoBout)?;
        if let Some(other) = bout.room.clone().filter(|_| bout.room != seen.room) {
            return Ok(other);
        }
        let query = sqlx::query(
            "INSERT INTO bouts (event, number, room) VALUES ($1, $2, $3) ON CONFLICT (event, number) DO UPDATE SET room = $3",
        );
        query.bind(&event.id).bind(number as i64).bind(new.to_string()).execute(&mut *transaction).await?;
        self.commit(transaction).await?;
        Ok(new.to_string())
    }

    /// Sends `seed` on from a bout, whatever was played. Gives the rooms that now decide nothing.
    pub async fn settle(&self, event: &str, number: usize, seed: usize, now: Millis) -> Result<Vec<Code>> {
        let mut transaction = self.write_alone().await?;
        let event = events::require(&mut transaction, event).await?.event;
        let bracket = bracket(&mut transaction, &event).await?.unwrap_or_default();
        let bout = bracket.bout(number).filter(|_| bracket.can_settle(number)).ok_or(Denial::NoBout)?;
        let side = bout.sides.iter().position(|&side| side == Some(seed)).ok_or(Denial::NoBout)?;
        if bout.winner == Some(side) {
            return Ok(Vec::new());
        }
        let query = sqlx::query_scalar("DELETE FROM bouts WHERE event = $1 AND number IN ($2, $3) RETURNING room");
        let query = query.bind(&event.id).bind(number as i64).bind(number as i64 / 2);
        let rooms: Vec<Option<String>> = query.fetch_all(&mut *transaction).await?;
        let query = sqlx::query("INSERT INTO bouts (event, number, winner) VALUES ($1, $2, $3)");
        query.bind(&event.id).bind(number as i64).bind(side as i64).execute(&mut *transaction).await?;
        end_after_final(&mut transaction, &event, now).await?;
        self.commit(transaction).await?;
        Ok(rooms.iter().flatten().filter_map(|room| Code::parse(room)).collect())
    }
}

pub(super) async fn bracket(connection: &mut AnyConnection, event: &Event) -> Result<Option<Bracket>> {
    if !event.format.is_knock_out() {
        return Ok(None);
    }
    let seeds = seeds::all(connection, &event.id).await?;
    let query = sqlx::query(
        "SELECT bouts.*, matches.id AS replay FROM bouts
         LEFT JOIN matches ON matches.id = match_id AND file IS NOT NULL WHERE event = $1",
    );
    let rows = query.bind(&event.id).fetch_all(connection).await?;
    let stored: HashMap<_, _> = rows.iter().map(numbered).collect::<sqlx::Result<_>>()?;
    Ok((!seeds.is_empty()).then(|| Bracket::new(seeds, |number| stored.get(&number).cloned().unwrap_or_default())))
}

fn numbered(row: &AnyRow) -> sqlx::Result<(usize, Bout)> {
    let optional = |column| row.try_get::<Option<i64>, _>(column);
    let bout = Bout {
        sides: [None; 2],
        winner: optional("winner")?.map(|side| side as usize),
        rounds: optional("first_wins")?.zip(optional("second_wins")?).map(|(one, other)| [one as u8, other as u8]),
        room: row.try_get("room")?,
        replay: row.try_get("replay")?,
    };
    Ok((row.try_get::<i64, _>("number")? as usize, bout))
}

/// A bracket as standings, the best first. A place's value and its score are the bouts won.
pub(super) fn places(bracket: &Bracket) -> Vec<Place> {
    let place = |seed: usize| {
        let (player, name) = (bracket.seeds[seed].player.clone()?, bracket.seeds[seed].name.clone()?);
        let (wins, replay) = (bracket.wins(seed).into(), bracket.latest(seed)?.1.replay.clone());
        Some(Place {
            rank: bracket.rank(seed),
            player,
            name,
            value: wins,
            score: wins,
            lines: 0,
            time: 0,
            attempts: 0,
            replay,
        })
    };
    let mut places: Vec<_> = (0..bracket.seeds.len()).filter_map(place).collect();
    places.sort_by_key(|place| place.rank);
    places
}

/// Sends the winner of match `id` on, unless its room is no longer the bout's. A long match counts past the event's end.
pub(super) async fn record(
    transaction: &mut Transaction,
    bout: &BoutId,
    finished: &Finished,
    id: &str,
    now: Millis,
) -> Result<()> {
    let event = events::require(transaction, &bout.event).await?.event;
    let Some(winner) = finished.winner else { return Ok(()) };
    sqlx::query(
        "UPDATE bouts SET room = NULL, winner = $1, first_wins = $2, second_wins = $3, match_id = $4
         WHERE event = $5 AND room = $6",
    )
    .bind(winner as i64)
    .bind(i64::from(finished.wins[0]))
    .bind(i64::from(finished.wins[1]))
    .bind(id)
    .bind(&event.id)
    .bind(bout.room.to_string())
    .execute(&mut **transaction)
    .await?;
    end_after_final(transaction, &event, now).await
}

/// With a champion there is nothing left to wait for.
async fn end_after_final(transaction: &mut Transaction, event: &Event, now: Millis) -> Result<()> {
    let query = sqlx::query(
        "UPDATE events SET ends = $1, grace = 0
         WHERE id = $2 AND EXISTS (SELECT 1 FROM bouts WHERE event = $2 AND number = 1 AND winner IS NOT NULL)",
    );
    query.bind(event.ends.min(now).max(event.starts + 1)).bind(&event.id).execute(&mut **transaction).await?;
    Ok(())
}
