//! Saving a verified game exactly once, and taking one away again.

use brickfall_app::model::{api::Standing, play::report::Tally, variant::Variant};
use brickfall_engine::{Date, replay::Replay};
use sqlx::{AnyConnection, FromRow, Row, any::AnyRow};

use super::{
    Error, Player, Result, Store, Transaction, attempts, bests,
    boards::{self, Place, Rank},
    play_days,
    players::claim,
};
use crate::{
    clock::Millis,
    players::DeviceKey,
    random,
    ranked::{Game, Leaderboard, Stub, hidden_until},
};

impl FromRow<'_, AnyRow> for Game {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let number = |column| row.try_get::<i64, _>(column);
        Ok(Self {
            id: row.try_get("id")?,
            mode: Variant::from_id(row.try_get("mode")?).ok_or_else(|| sqlx::Error::Decode("unknown mode".into()))?,
            version: number("version")? as u32,
            date: Date::from_days(number("day")? as u32),
            played: number("played")?,
            score: number("score")? as u64,
            lines: number("lines")? as u32,
            time: number("time")? as u32,
            // `export` reads an older database as it is, without this column and the last.
            bricks: number("bricks").ok().map(|bricks| bricks as u32),
            sort: row.try_get("sort")?,
            event: row.try_get::<Option<String>, _>("event").ok().flatten(),
        })
    }
}

/// A game to save, with its proof and the ticket that it uses up.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub game: Game,
    pub replay: Vec<u8>,
    pub stub: Stub,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Recorded {
    New(Standing),
    /// The same game had come before, and this was its answer.
    Repeat(Standing),
}

#[derive(Clone, Debug)]
pub struct StoredReplay {
    pub game: Game,
    pub player: Player,
    pub bytes: Vec<u8>,
}

impl StoredReplay {
    /// This plays the whole replay. One that cannot be read has none.
    pub fn tally(&self) -> Option<Tally> {
        Tally::of(&Replay::decode(&self.bytes).ok()?)
    }
}

impl Store {
    /// The answer that this very game got before, if its ticket is spent.
    pub async fn earlier_answer(&self, stub: &Stub) -> Result<Option<Standing>> {
        earlier_answer(&mut *self.readers()?.acquire().await?, stub).await
    }

    /// Saves a game for the device's player, who keeps their `recent` latest and their bests.
    pub async fn record(&self, device: &DeviceKey, new: NewGame, recent: u32, now: Millis) -> Result<Recorded> {
        let NewGame { game, replay, stub } = new;
        let mut transaction = self.write_for(device).await?;
        let player = claim(&mut transaction, device, now).await?;
        if player.banned {
            return Err(Error::Banned);
        }
        if !spend(&mut transaction, &stub, &player).await? {
            let answer = earlier_answer(&mut transaction, &stub).await?;
            return answer.map(Recorded::Repeat).ok_or(Error::TicketSpent);
        }
        let standing = standing(&mut transaction, &player, &game).await?;
        insert(&mut transaction, &player, &game, replay).await?;
        if let Some(attempt) = &stub.attempt {
            attempts::finish(&mut transaction, attempt, &player, &game, now).await?;
        }
        play_days::add(&mut transaction, &game).await?;
        for board in Leaderboard::all_for(&game) {
            bests::offer(&mut transaction, &player, &board, &game).await?;
        }
        trim(&mut transaction, &player.id, recent).await?;
        // The stored answer outlives a deleted player, so it holds neither their name nor their id.
        let answer =
            sqlx::query("UPDATE spent SET answer = $1 WHERE ticket = $2").bind(serde_json::to_string(&standing)?);
        answer.bind(&stub.ticket).execute(&mut *transaction).await?;
        self.commit(transaction).await?;
        Ok(Recorded::New(Standing { name: player.name, player: Some(player.id), ..standing }))
    }

    pub async fn replay(&self, id: &str) -> Result<Option<StoredReplay>> {
        if !random::is_id(id) {
            return Ok(None);
        }
        let query = sqlx::query("SELECT games.*, bytes FROM games JOIN replays ON game = id WHERE id = $1");
        let Some(row) = query.bind(id).fetch_optional(self.readers()?).await? else { return Ok(None) };
        let (game, bytes) = (Game::from_row(&row)?, row.try_get("bytes")?);
        let player = self.player(&row.try_get::<String, _>("player")?).await?;
        Ok(player.map(|player| StoredReplay { game, player, bytes }))
    }

    /// A replay that `viewer` may know of, and until when it is hidden from them. Players see their own, unless
    /// it is of an event that is not final. Nobody else sees a banned player's.
    pub async fn replay_for(
        &self,
        id: &str,
        viewer: Option<&Player>,
        now: Millis,
    ) -> Result<Option<(StoredReplay, Option<Millis>)>> {
        let Some(stored) = self.replay(id).await? else { return Ok(None) };
        let is_own = viewer.is_some_and(|viewer| viewer.id == stored.player.id);
        if stored.player.banned && !is_own {
            return Ok(None);
        }
        let until = match &stored.game.event {
            Some(event) => self.event(event).await?.map(|found| found.event.final_at()).filter(|&opens| now < opens),
            None => hidden_until(&stored.game, now).filter(|_| !is_own),
        };
        Ok(Some((stored, until)))
    }

    /// Deletes a game. Where it was a best, the player's next best kept game takes its place.
    pub async fn remove_game(&self, id: &str) -> Result<bool> {
        let mut transaction = self.write_alone().await?;
        let owner = sqlx::query_as("SELECT * FROM players WHERE id = (SELECT player FROM games WHERE id = $1)");
        let Some(player): Option<Player> = owner.bind(id).fetch_optional(&mut *transaction).await? else {
            return Ok(false);
        };
        remove(&mut transaction, &player, id).await?;
        self.commit(transaction).await?;
        Ok(true)
    }
}

pub(super) async fn remove(transaction: &mut Transaction, player: &Player, id: &str) -> Result<()> {
    let vacated = sqlx::query_scalar("SELECT board FROM bests WHERE game = $1 AND player = $2");
    let vacated: Vec<String> = vacated.bind(id).bind(&player.id).fetch_all(&mut **transaction).await?;
    play_days::subtract(transaction, &player.id, id).await?;
    sqlx::query("DELETE FROM games WHERE id = $1").bind(id).execute(&mut **transaction).await?;
    let others = sqlx::query_as::<_, Game>("SELECT * FROM games WHERE player = $1").bind(&player.id);
    for game in others.fetch_all(&mut **transaction).await? {
        for board in Leaderboard::all_for(&game) {
            if vacated.contains(&board.key()) {
                bests::offer(transaction, player, &board, &game).await?;
            }
        }
    }
    Ok(())
}

async fn earlier_answer(connection: &mut AnyConnection, stub: &Stub) -> Result<Option<Standing>> {
    let query =
        sqlx::query_as("SELECT replay, answer, name, id FROM spent LEFT JOIN players ON id = player WHERE ticket = $1");
    let mark: Option<(Vec<u8>, String, _, _)> = query.bind(&stub.ticket).fetch_optional(connection).await?;
    match mark {
        None => Ok(None),
        Some((replay, ..)) if replay != stub.replay => Err(Error::TicketSpent),
        Some((_, answer, name, player)) => Ok(Some(Standing { name, player, ..serde_json::from_str(&answer)? })),
    }
}

/// Marks the ticket as used, unless it is already. Another transaction with the same ticket waits here.
async fn spend(transaction: &mut Transaction, stub: &Stub, player: &Player) -> Result<bool> {
    let query = sqlx::query(
        "INSERT INTO spent (ticket, replay, player, answer, expires) VALUES ($1, $2, $3, '', $4) ON CONFLICT DO NOTHING",
    );
    let query = query.bind(&stub.ticket).bind(&stub.replay).bind(&player.id).bind(stub.expires);
    Ok(query.execute(&mut **transaction).await?.rows_affected() == 1)
}

/// Where a game that is not yet stored stands among the other players' bests.
async fn standing(connection: &mut AnyConnection, player: &Player, game: &Game) -> Result<Standing> {
    let board = Leaderboard::main_for(game);
    let best = boards::best(connection, &board, &player.id).await?;
    // In an event equal results share a rank, so none of them counts as ahead.
    let shared = |place: Place| if game.event.is_some() { Place { played: Millis::MIN, ..place } } else { place };
    let best = best.map(|(best, listed)| (shared(best), listed));
    let mut rank = None;
    if let Some(place) = game.place().map(shared) {
        let own_best_is_ahead = best.as_ref().is_some_and(|(best, listed)| *listed && *best < place);
        let found = boards::rank(connection, &board, &place).await?;
        rank = Some(Rank { number: (found.number - u32::from(own_best_is_ahead)).max(1), ..found });
    }
    let best_rank = match &best {
        Some((best, _)) if game.place().is_none_or(|place| *best < place) => {
            Some(boards::rank(connection, &board, best).await?)
        }
        _ => rank,
    };
    Ok(Standing {
        id: game.id.clone(),
        score: game.score,
        lines: game.lines,
        time: game.time,
        rank: rank.map(|rank| rank.number),
        best_rank: best_rank.map(|rank| rank.number),
        approximate: rank.into_iter().chain(best_rank).any(|rank| rank.approximate),
        previous_best: best.map(|(best, _)| best.sort.unsigned_abs()),
        name: None,
        player: None,
    })
}

async fn insert(transaction: &mut Transaction, player: &Player, game: &Game, replay: Vec<u8>) -> Result<()> {
    sqlx::query(
        "INSERT INTO games (id, player, mode, version, day, played, score, lines, time, sort, bricks, event)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
    )
    .bind(&game.id)
    .bind(&player.id)
    .bind(game.mode.id())
    .bind(i64::from(game.version))
    .bind(i64::from(game.date.days()))
    .bind(game.played)
    .bind(game.score as i64)
    .bind(i64::from(game.lines))
    .bind(i64::from(game.time))
    .bind(game.sort)
    .bind(game.bricks.map(i64::from))
    .bind(game.event.clone())
    .execute(&mut **transaction)
    .await?;
    let query = sqlx::query("INSERT INTO replays (game, bytes) VALUES ($1, $2)");
    query.bind(&game.id).bind(replay).execute(&mut **transaction).await?;
    Ok(())
}

/// Deletes a player's games that are neither among the `recent` latest nor on a board.
pub(super) async fn trim(transaction: &mut Transaction, player: &str, recent: u32) -> Result<()> {
    let query = sqlx::query(
        "DELETE FROM games WHERE player = $1
         AND id NOT IN (SELECT id FROM games WHERE player = $1 ORDER BY played DESC, id DESC LIMIT $2)
         AND id NOT IN (SELECT game FROM bests WHERE player = $1)",
    );
    query.bind(player).bind(i64::from(recent)).execute(&mut **transaction).await?;
    Ok(())
}
