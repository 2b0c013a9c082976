//! The log of what hosts have done.

use brickfall_app::model::console::Deed;

use super::{Result, Store};
use crate::{clock::Millis, random};

/// What was done, and to whom.
#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    pub deed: Deed,
    pub player: Option<String>,
    pub event: Option<String>,
    /// Fills `{detail}` in the deed's string, so it is in no language: a name, a code or a number.
    pub detail: String,
}

impl Act {
    pub fn new(deed: Deed) -> Self {
        Self { deed, player: None, event: None, detail: String::new() }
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
    /// `host` is the id of the player who did it; none for `brickfall admin`.
    pub async fn log_act(&self, host: Option<&str>, act: Act, now: Millis) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        // Either player may be gone by now.
        sqlx::query(
            "INSERT INTO acts (id, done, by_command, host, deed, player, event, detail) VALUES (
                 $1, $2, $3, (SELECT id FROM players WHERE id = $4), $5, (SELECT id FROM players WHERE id = $6), $7, $8
             )",
        )
        .bind(random::id())
        .bind(now)
        .bind(i64::from(host.is_none()))
        .bind(host.map(str::to_owned))
        .bind(act.deed.name())
        .bind(act.player)
        .bind(act.event)
        .bind(act.detail)
        .execute(&mut *transaction)
        .await?;
        self.commit(transaction).await
    }
}
