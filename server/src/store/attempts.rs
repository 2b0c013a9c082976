//! Attempts in events. Each is stored when it starts, and its result is an ordinary stored game.

use brickfall_app::model::{
    event::{Event, Phase},
    variant::Variant,
};
use sqlx::{FromRow, Row, any::AnyRow};

use super::{Error, Player, Result, Store, StoredEvent, Transaction, entrants, events, games, players::claim};
use crate::{clock::Millis, events::Denial, players::DeviceKey, random, ranked::Game};

#[derive(Clone, Debug, PartialEq)]
pub struct StoredAttempt {
    pub id: String,
    /// The ids of its event and of its player.
    pub event: String,
    pub player: String,
    pub seed: u64,
    pub started: Millis,
    pub finished: Option<Millis>,
    /// The id of its result, while that is kept.
    pub game: Option<String>,
}

/// An attempt that a player may now play.
#[derive(Clone, Debug, PartialEq)]
pub struct Started {
    pub attempt: StoredAttempt,
    pub mode: Variant,
    /// None if the event has no limit.
    pub attempts_left: Option<u32>,
}

impl FromRow<'_, AnyRow> for StoredAttempt {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            event: row.try_get("event")?,
            player: row.try_get("player")?,
            seed: row.try_get::<i64, _>("seed")? as u64,
            started: row.try_get("started")?,
            finished: row.try_get("finished")?,
            game: row.try_get("game")?,
        })
    }
}

impl Store {
    /// Uses up one of the player's attempts, unless they have asked with this `request` before.
    pub async fn start_attempt(&self, device: &DeviceKey, event: &str, request: &str, now: Millis) -> Result<Started> {
        let mut transaction = self.write_for(device).await?;
        let StoredEvent { event, mode, seed, .. } = events::require(&mut transaction, event).await?;
        // This locks the player, so their other devices and other servers count after this one.
        let player = claim(&mut transaction, device, now).await?;
        if player.banned {
            return Err(Error::Banned);
        }
        let entrant = entrants::find(&mut *transaction, &event.id, &player.id).await?.ok_or(Denial::NotEntered)?;
        let left = entrant.attempts_left(&event);
        let earlier = sqlx::query_as("SELECT * FROM attempts WHERE event = $1 AND player = $2 AND request = $3");
        let earlier = earlier.bind(&event.id).bind(&player.id).bind(request);
        if let Some(attempt) = earlier.fetch_optional(&mut *transaction).await? {
            return Ok(Started { attempt, mode, attempts_left: left });
        }
        may_start(&event, left, now)?;
        let seed = seed.map_or_else(random::seed, |seed| seed as u64);
        let (id, event, player) = (random::id(), event.id, player.id);
        sqlx::query("INSERT INTO attempts (id, event, player, request, seed, started) VALUES ($1, $2, $3, $4, $5, $6)")
            .bind(&id)
            .bind(&event)
            .bind(&player)
            .bind(request)
            .bind(seed as i64)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        self.commit(transaction).await?;
        let attempt = StoredAttempt { id, event, player, seed, started: now, finished: None, game: None };
        Ok(Started { attempt, mode, attempts_left: left.map(|left| left - 1) })
    }

    pub async fn attempt(&self, id: &str) -> Result<Option<StoredAttempt>> {
        Ok(sqlx::query_as("SELECT * FROM attempts WHERE id = $1").bind(id).fetch_optional(self.readers()?).await?)
    }

    /// A player's attempts in one event, the earliest first.
    pub async fn attempts_of(&self, event: &str, player: &str) -> Result<Vec<StoredAttempt>> {
        let query = sqlx::query_as("SELECT * FROM attempts WHERE event = $1 AND player = $2 ORDER BY started, id");
        Ok(query.bind(event).bind(player).fetch_all(self.readers()?).await?)
    }
}

fn may_start(event: &Event, attempts_left: Option<u32>, now: Millis) -> std::result::Result<(), Denial> {
    match event.phase(now) {
        _ if event.format.is_knock_out() => Err(Denial::KnockOut),
        Phase::Coming => Err(Denial::NotStarted),
        Phase::Grace | Phase::Final => Err(Denial::Over),
        Phase::Running if attempts_left == Some(0) => Err(Denial::NoAttemptLeft),
        Phase::Running => Ok(()),
    }
}

/// Makes a game that has just been stored the result of its attempt, if that is the player's and came in time.
pub(super) async fn finish(
    transaction: &mut Transaction,
    attempt: &str,
    player: &Player,
    game: &Game,
    now: Millis,
) -> Result<()> {
    let query = sqlx::query_scalar(
        "UPDATE attempts SET finished = $1, game = $2 WHERE id = $3 AND player = $4 AND finished IS NULL RETURNING event",
    );
    let query = query.bind(now).bind(&game.id).bind(attempt).bind(&player.id);
    let event: String = query.fetch_all(&mut **transaction).await?.pop().ok_or(Denial::ForeignAttempt)?;
    let is_late = events::require(transaction, &event).await?.event.phase(now) == Phase::Final;
    if is_late { Err(Denial::TooLate.into()) } else { Ok(()) }
}

/// Gives one player's entries and attempts to another, who already has their games and bests. Where the two together
/// have started more attempts than one may, only the earliest stay, unless the standings are final.
pub(super) async fn inherit(transaction: &mut Transaction, from: &str, into: &Player, now: Millis) -> Result<()> {
    let shared = sqlx::query_as(
        "SELECT events.* FROM events JOIN entrants ON event = id
         WHERE player = $1 AND event IN (SELECT event FROM entrants WHERE player = $2)",
    );
    let shared: Vec<StoredEvent> = shared.bind(&into.id).bind(from).fetch_all(&mut **transaction).await?;
    for statement in [
        "INSERT INTO entrants (event, player, entered, granted) SELECT event, $1, entered, granted FROM entrants
         WHERE player = $2 ON CONFLICT (event, player) DO UPDATE SET granted = entrants.granted + excluded.granted",
        "UPDATE attempts SET player = $1 WHERE player = $2 AND event IN (SELECT event FROM entrants WHERE player = $2)",
    ] {
        sqlx::query(statement).bind(&into.id).bind(from).execute(&mut **transaction).await?;
    }
    for StoredEvent { event, .. } in shared.into_iter().filter(|stored| stored.event.phase(now) != Phase::Final) {
        let entrant = entrants::find(&mut **transaction, &event.id, &into.id).await?;
        let Some((limit, entrant)) = event.attempts.zip(entrant) else { continue };
        let surplus = sqlx::query_scalar(
            "DELETE FROM attempts WHERE event = $1 AND player = $2 AND id NOT IN (
                 SELECT id FROM attempts WHERE event = $1 AND player = $2 ORDER BY started, id LIMIT $3
             ) RETURNING game",
        );
        let surplus = surplus.bind(&event.id).bind(&into.id).bind(i64::from(limit + entrant.granted));
        let surplus: Vec<Option<String>> = surplus.fetch_all(&mut **transaction).await?;
        for game in surplus.into_iter().flatten() {
            games::remove(transaction, into, &game).await?;
        }
    }
    Ok(())
}
