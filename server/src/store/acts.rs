//! The log of what hosts have done.

use brickfall_app::model::console::Deed;
use sqlx::{FromRow, Row, any::AnyRow};

use super::{Result, Store};
use crate::{clock::Millis, players::Name, random};

/// What was done, and to whom.
#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    pub deed: Deed,
    pub player: Option<String>,
    pub event: Option<String>,
    /// It is shown as it is, so it is in no language: a name, a code or a number.
    pub detail: String,
}

/// An act with who did it and when, and with today's names for its ids.
#[derive(Clone, Debug, PartialEq)]
pub struct LoggedAct {
    pub act: Act,
    pub done: Millis,
    pub by_command: bool,
    pub host: Option<String>,
    pub host_name: Option<String>,
    pub player_name: Option<String>,
    pub event_title: Option<String>,
}

impl FromRow<'_, AnyRow> for LoggedAct {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let deed = Deed::named(row.try_get("deed")?).ok_or_else(|| sqlx::Error::Decode("unknown deed".into()))?;
        Ok(Self {
            act: Act {
                deed,
                player: row.try_get("player")?,
                event: row.try_get("event")?,
                detail: row.try_get("detail")?,
            },
            done: row.try_get("done")?,
            by_command: row.try_get::<i64, _>("by_command")? == 1,
            host: row.try_get("host")?,
            host_name: row.try_get("host_name")?,
            player_name: row.try_get("player_name")?,
            event_title: row.try_get("title")?,
        })
    }
}

macro_rules! acts {
    ($rest:literal) => {
        concat!(
            "SELECT acts.*, doer.name AS host_name, subject.name AS player_name, title FROM acts
             LEFT JOIN players AS doer ON doer.id = host LEFT JOIN players AS subject ON subject.id = player
             LEFT JOIN events ON events.id = event ",
            $rest
        )
    };
}

impl Act {
    pub fn new(deed: Deed) -> Self {
        Self { deed, player: None, event: None, detail: String::new() }
    }

    pub fn rename(player: &str, old: Option<&str>, new: &Name) -> Self {
        Self::new(Deed::Rename)
            .player(player)
            .detail(old.map_or_else(|| new.to_string(), |old| format!("{old} → {new}")))
    }

    pub fn player(self, id: &str) -> Self {
        Self { player: Some(id.to_owned()), ..self }
    }

    pub fn event(self, id: &str) -> Self {
        Self { event: Some(id.to_owned()), ..self }
    }

    pub fn detail(self, detail: impl ToString) -> Self {
        Self { detail: detail.to_string(), ..self }
    }
}

impl Store {
    /// `host` is the id of the player who did it; none for `brickfall admin`. It gives the entry's id.
    pub async fn log_act(&self, host: Option<&str>, act: Act, now: Millis) -> Result<String> {
        let (id, mut transaction) = (random::id(), self.write_alone().await?);
        // Either player may be gone by now.
        sqlx::query(
            "INSERT INTO acts (id, done, by_command, host, deed, player, event, detail) VALUES (
                 $1, $2, $3, (SELECT id FROM players WHERE id = $4), $5, (SELECT id FROM players WHERE id = $6), $7, $8
             )",
        )
        .bind(&id)
        .bind(now)
        .bind(i64::from(host.is_none()))
        .bind(host.map(str::to_owned))
        .bind(act.deed.name())
        .bind(act.player)
        .bind(act.event)
        .bind(act.detail)
        .execute(&mut *transaction)
        .await?;
        self.commit(transaction).await?;
        Ok(id)
    }

    pub async fn logged_act(&self, id: &str) -> Result<Option<LoggedAct>> {
        if !random::is_id(id) {
            return Ok(None);
        }
        Ok(sqlx::query_as(acts!("WHERE acts.id = $1")).bind(id).fetch_optional(self.readers()?).await?)
    }

    /// The latest first.
    pub async fn acts(&self, skipped: usize, limit: usize) -> Result<Vec<LoggedAct>> {
        let query = sqlx::query_as(acts!("ORDER BY done DESC, acts.id DESC LIMIT $1 OFFSET $2"));
        Ok(query.bind(limit as i64).bind(skipped as i64).fetch_all(self.readers()?).await?)
    }

    /// Those that were done by a player or to them, the earliest first.
    pub async fn acts_with(&self, player: &str) -> Result<Vec<LoggedAct>> {
        let query = sqlx::query_as(acts!("WHERE host = $1 OR player = $1 ORDER BY done, acts.id"));
        Ok(query.bind(player).fetch_all(self.readers()?).await?)
    }
}
