//! Who has entered an event.

use brickfall_app::model::event::{Event, Format, Phase};
use brickfall_live::protocol::Code;
use sqlx::{Any, Executor, FromRow, Row, any::AnyRow};

use super::{Error, Result, Store, StoredEvent, events, players::claim};
use crate::{clock::Millis, events::Denial, players::DeviceKey, random};

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// The player's id.
    pub player: String,
    pub name: String,
    pub banned: bool,
    pub entered: Millis,
    /// How many attempts they have started.
    pub attempts: u32,
    /// How many a host has added to the event's own number.
    pub granted: u32,
}

impl Entrant {
    /// None if the event has no limit.
    pub fn attempts_left(&self, event: &Event) -> Option<u32> {
        event.attempts.map(|limit| (limit + self.granted).saturating_sub(self.attempts))
    }
}

impl FromRow<'_, AnyRow> for Entrant {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let number = |column| row.try_get::<i64, _>(column);
        Ok(Self {
            player: row.try_get("player")?,
            name: row.try_get::<Option<String>, _>("name")?.unwrap_or_default(),
            banned: number("banned")? == 1,
            entered: number("entered")?,
            attempts: number("attempts")? as u32,
            granted: number("granted")? as u32,
        })
    }
}

/// Selects the entrants of event `$1`.
macro_rules! entrants {
    ($rest:literal) => {
        concat!(
            "SELECT player, name, banned, entered, granted,
                    (SELECT COUNT(*) FROM attempts WHERE event = $1 AND player = entrants.player) AS attempts
             FROM entrants JOIN players ON id = player WHERE event = $1 ",
            $rest
        )
    };
}

impl Store {
    /// Enters the device's player. For one who has entered, it changes nothing and needs no code.
    pub async fn enter(&self, device: &DeviceKey, event: &str, code: Option<Code>, now: Millis) -> Result<()> {
        // Alone, so that a knock-out's last place is given once.
        let mut transaction = self.write_alone().await?;
        let StoredEvent { event, code: own_code, .. } = events::require(&mut transaction, event).await?;
        let player = claim(&mut transaction, device, now).await?;
        if player.banned {
            return Err(Error::Banned);
        }
        if find(&mut *transaction, &event.id, &player.id).await?.is_some() {
            return Ok(());
        }
        let denial = if !event.is_public && code != Some(own_code) {
            Some(Denial::WrongCode)
        } else if event.phase(now) > Phase::Running {
            Some(Denial::Over)
        } else if !event.takes_entries(now) {
            Some(Denial::EntryClosed)
        } else if event.format.is_knock_out()
            && count(&mut *transaction, &event.id).await? >= Format::MOST_IN_A_KNOCK_OUT
        {
            Some(Denial::Full)
        } else {
            player.name.is_none().then_some(Denial::Nameless)
        };
        denial.map_or(Ok(()), Err)?;
        let query = sqlx::query("INSERT INTO entrants (event, player, entered, granted) VALUES ($1, $2, $3, 0)");
        query.bind(&event.id).bind(&player.id).bind(now).execute(&mut *transaction).await?;
        self.commit(transaction).await
    }

    /// In the order in which they entered, the banned too.
    pub async fn entrants(&self, event: &str) -> Result<Vec<Entrant>> {
        Ok(sqlx::query_as(entrants!("ORDER BY entered, player")).bind(event).fetch_all(self.readers()?).await?)
    }

    pub async fn entrant(&self, event: &str, player: &str) -> Result<Option<Entrant>> {
        find(self.readers()?, event, player).await
    }

    /// The events that a player has entered, the earliest entry first.
    pub async fn events_of(&self, player: &str) -> Result<Vec<StoredEvent>> {
        let query = sqlx::query_as(
            "SELECT events.* FROM entrants JOIN events ON id = event WHERE player = $1 ORDER BY entered, id",
        );
        Ok(query.bind(player).fetch_all(self.readers()?).await?)
    }

    /// Gives an entrant one more attempt than the others have.
    pub async fn grant_attempt(&self, event: &str, player: &str) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        events::require(&mut transaction, event).await?;
        find(&mut *transaction, event, player).await?.ok_or(Denial::NotEntered)?;
        let query = sqlx::query("UPDATE entrants SET granted = granted + 1 WHERE event = $1 AND player = $2");
        query.bind(event).bind(player).execute(&mut *transaction).await?;
        self.commit(transaction).await
    }
}

pub(super) async fn find(
    database: impl Executor<'_, Database = Any>,
    event: &str,
    player: &str,
) -> Result<Option<Entrant>> {
    if !random::is_id(player) {
        return Ok(None);
    }
    Ok(sqlx::query_as(entrants!("AND player = $2")).bind(event).bind(player).fetch_optional(database).await?)
}

/// How many have entered and are not banned.
pub(super) async fn count(database: impl Executor<'_, Database = Any>, event: &str) -> Result<u32> {
    let query =
        sqlx::query_scalar("SELECT COUNT(*) FROM entrants JOIN players ON id = player WHERE event = $1 AND banned = 0");
    let count: i64 = query.bind(event).fetch_one(database).await?;
    Ok(count as u32)
}
