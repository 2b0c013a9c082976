//! The ladder: the listed players with a settled rating, the highest first, and then those with a provisional one.

use brickfall_app::model::api::{Ladder, LadderRow};
use sqlx::{FromRow, Row, any::AnyRow};

use super::{Result, Store, ratings::Career};
use crate::clock::Millis;

impl Store {
    /// Up to `limit` rows below the rank `after`. `viewer` is the id of the player who asks.
    pub async fn ladder(&self, after: u32, limit: u32, viewer: Option<&str>, now: Millis) -> Result<Ladder> {
        let query = sqlx::query(
            "SELECT ratings.*, name FROM (
                 SELECT player FROM ratings WHERE listed = 1
                 ORDER BY settled_until <= $1, rating DESC, player LIMIT $2 OFFSET $3
             ) AS page JOIN ratings ON ratings.player = page.player JOIN players ON players.id = page.player
             ORDER BY settled_until <= $1, rating DESC, page.player",
        );
        let found =
            query.bind(now).bind(i64::from(limit) + 1).bind(i64::from(after)).fetch_all(self.readers()?).await?;
        let row = |(index, row): (usize, &AnyRow)| -> sqlx::Result<_> {
            let (Career { skill, matches, wins }, player) =
                (Career::from_row(row)?, row.try_get::<String, _>("player")?);
            Ok(LadderRow {
                rank: after + index as u32 + 1,
                name: row.try_get("name")?,
                mine: viewer == Some(&player),
                player,
                rating: skill.rating().value,
                deviation: skill.at(now).glicko.deviation as u32,
                provisional: row.try_get::<Millis, _>("settled_until")? <= now,
                matches,
                wins,
            })
        };
        let rows = found.iter().take(limit as usize).enumerate().map(row).collect::<sqlx::Result<Vec<_>>>()?;
        Ok(Ladder { next: (found.len() > rows.len()).then(|| (after + limit).to_string()), rows })
    }

    /// Up to `limit` rows with a player's in the middle; none if the ladder does not show the player.
    pub async fn ladder_around(&self, player: &str, limit: u32, viewer: Option<&str>, now: Millis) -> Result<Ladder> {
        match self.ladder_rank(player, now).await? {
            Some(rank) => self.ladder((rank - 1).saturating_sub((limit - 1) / 2), limit, viewer, now).await,
            None => Ok(Ladder::default()),
        }
    }

    /// A player's rank on the ladder, if it shows them.
    pub async fn ladder_rank(&self, player: &str, now: Millis) -> Result<Option<u32>> {
        let query = sqlx::query_scalar(
            "SELECT (
                 SELECT COUNT(*) FROM ratings WHERE listed = 1
                 AND (settled_until <= $2, -rating, player) <= (own.settled_until <= $2, -own.rating, own.player)
             ) FROM ratings AS own WHERE player = $1 AND listed = 1",
        );
        let rank: Option<i64> = query.bind(player).bind(now).fetch_optional(self.readers()?).await?;
        Ok(rank.map(|rank| rank as u32))
    }
}
