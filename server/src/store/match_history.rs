//! Reading stored matches, with their players' names as they are now.

use brickfall_engine::versus::Match;
use sqlx::{AssertSqlSafe, FromRow, Row, any::AnyRow};

use super::{
    Error, Player, Result, Store,
    matches::{self, Change},
};
use crate::{clock::Millis, random};

/// A match as one seat has it, with that seat as `own` and the other as `other`.
const SIDES: &str = "
    SELECT own.*, winner, was_left, LENGTH(file) AS size, other.wins AS losses, rival.id AS rival, rival.name
    FROM seats AS own JOIN matches ON matches.id = own.match_id
    JOIN seats AS other ON other.match_id = own.match_id AND other.seat <> own.seat
    LEFT JOIN players AS rival ON rival.id = other.player AND rival.banned = 0";

/// A match from one player's side.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub id: String,
    pub played: Millis,
    pub seat: usize,
    /// None once deleted.
    pub player: Option<String>,
    /// Their id and name. None if they have been deleted or banned.
    pub rival: Option<(String, String)>,
    /// None for a draw.
    pub has_won: Option<bool>,
    /// The rounds won and lost.
    pub rounds: [u8; 2],
    /// The loser left before the end.
    pub was_left: bool,
    /// None if it is unrated.
    pub change: Option<Change>,
    pub has_file: bool,
}

impl FromRow<'_, AnyRow> for Side {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let number = |column| row.try_get::<i64, _>(column);
        let seat = number("seat")?;
        Ok(Self {
            id: row.try_get("match_id")?,
            played: number("played")?,
            seat: seat as usize,
            player: row.try_get("player")?,
            rival: row.try_get::<Option<_>, _>("rival")?.zip(row.try_get("name")?),
            has_won: row.try_get::<Option<i64>, _>("winner")?.map(|winner| winner == seat),
            rounds: [number("wins")? as u8, number("losses")? as u8],
            was_left: number("was_left")? == 1,
            change: matches::change(row)?,
            has_file: row.try_get::<Option<i64>, _>("size")?.is_some(),
        })
    }
}

/// A match that has a replay.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredMatch {
    pub id: String,
    pub played: Millis,
    /// By seat. A player who has been deleted or banned has none.
    pub names: [Option<String>; 2],
    pub wins: [u8; 2],
}

impl Store {
    /// The matches that a player keeps, the latest first.
    pub async fn matches_of(&self, player: &str) -> Result<Vec<Side>> {
        let query =
            format!("{SIDES} WHERE own.player = $1 AND own.kept = 1 ORDER BY own.played DESC, own.match_id DESC");
        Ok(sqlx::query_as(AssertSqlSafe(query)).bind(player).fetch_all(self.readers()?).await?)
    }

    /// A match that `viewer` may watch: their own, or one with a player whom the boards show.
    pub async fn match_for(&self, id: &str, viewer: Option<&Player>) -> Result<Option<StoredMatch>> {
        if !random::is_id(id) {
            return Ok(None);
        }
        let query = sqlx::query_as(AssertSqlSafe(format!("{SIDES} WHERE own.match_id = $1 ORDER BY own.seat")));
        let sides: Vec<Side> = query.bind(id).fetch_all(self.readers()?).await?;
        let [first, second] = &sides[..] else { return Ok(None) };
        let names = [(first, second), (second, first)].map(|(own, other)| match viewer {
            Some(viewer) if own.player.as_ref() == Some(&viewer.id) => viewer.name.clone(),
            _ => other.rival.clone().map(|(_, name)| name),
        });
        let is_shown = first.has_file && names.iter().any(Option::is_some);
        Ok(is_shown.then(|| StoredMatch { id: id.to_owned(), played: first.played, names, wins: first.rounds }))
    }

    /// The match's file with its names written in, unless it has gone meanwhile.
    pub async fn match_file(&self, stored: &StoredMatch) -> Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar("SELECT file FROM matches WHERE id = $1 AND file IS NOT NULL");
        let file: Option<Vec<u8>> = query.bind(&stored.id).fetch_optional(self.readers()?).await?;
        let names = stored.names.each_ref().map(|name| name.as_deref().unwrap_or_default());
        let named = file.map(|file| Match::with_names(&file, &names)).transpose();
        named.map_err(|error| Error::Database(format!("the stored match {} cannot be read: {error}", stored.id)))
    }
}
