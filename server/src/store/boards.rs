//! Reading leaderboards. Pages go by key and ranks by tally, so neither slows as a board grows.

use std::{fmt, str::FromStr};

use sqlx::{AnyConnection, FromRow, Row, any::AnyRow};

use super::{Result, Store, bests::band};
use crate::{
    clock::Millis,
    random,
    ranked::{Game, Leaderboard},
};

/// Ranks up to here are always exact.
const EXACT_RANKS: i64 = 10_000;
/// Further down, a band with more players than this is not counted through.
const CROWDED_BAND: i64 = 1_000;

/// A point in a board's order: by result, then the earlier game. As text, it is a page's cursor.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub(super) sort: i64,
    pub(super) played: Millis,
    pub(super) game: String,
}

impl Game {
    pub(super) fn place(&self) -> Option<Place> {
        self.ranked_sort().map(|sort| Place { sort, played: self.played, game: self.id.clone() })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}_{}", self.sort, self.played, self.game)
    }
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let read = || {
            let (sort, rest) = text.split_once('_')?;
            let (played, game) = rest.split_once('_').filter(|(_, game)| random::is_id(game))?;
            Some(Self { sort: sort.parse().ok()?, played: played.parse().ok()?, game: game.to_owned() })
        };
        read().ok_or("it is not the `next` of an earlier page")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank {
    pub number: u32,
    pub approximate: bool,
}

/// A listed player's best game.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub player: String,
    pub name: String,
    pub game: Game,
}

impl FromRow<'_, AnyRow> for Entry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self { player: row.try_get("player")?, name: row.try_get("name")?, game: Game::from_row(row)? })
    }
}

/// Consecutive rows of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Slice {
    pub first: Rank,
    pub entries: Vec<Entry>,
    /// Where the following rows start, if there are any.
    pub next: Option<Place>,
}

/// Selects up to `$5` entries of board `$1` on one side of the place `($2, $3, $4)`, nearest first.
macro_rules! entries {
    ($side:literal, $order:literal) => {
        concat!(
            "SELECT games.*, players.name FROM (
                 SELECT sort, played, game FROM bests
                 WHERE board = $1 AND listed = 1 AND (sort, played, game) ",
            $side,
            " ($2, $3, $4)
                 ORDER BY sort ",
            $order,
            ", played ",
            $order,
            ", game ",
            $order,
            " LIMIT $5
             ) AS page JOIN games ON games.id = page.game JOIN players ON players.id = games.player
             ORDER BY page.sort, page.played, page.game"
        )
    };
}

impl Store {
    /// Up to `limit` rows from the top, or from just after a place.
    pub async fn page(&self, board: &Leaderboard, after: Option<&Place>, limit: u32) -> Result<Slice> {
        let connection = &mut *self.readers()?.acquire().await?;
        let top = Place { sort: i64::MIN, played: 0, game: String::new() };
        let entries = fetch(connection, entries!(">", "ASC"), board, after.unwrap_or(&top), limit + 1).await?;
        let first = match (after, entries.first().and_then(|entry| entry.game.place())) {
            (Some(_), Some(place)) => rank(connection, board, &place).await?,
            _ => Rank { number: 1, approximate: false },
        };
        Ok(Slice::cut(first, entries, limit))
    }

    /// Up to `limit` rows with a player's in the middle; none if the board does not show the player.
    pub async fn around(&self, board: &Leaderboard, player: &str, limit: u32) -> Result<Option<Slice>> {
        let connection = &mut *self.readers()?.acquire().await?;
        let Some((place, true)) = best(connection, board, player).await? else { return Ok(None) };
        let own = rank(connection, board, &place).await?;
        let mut entries = fetch(connection, entries!("<", "DESC"), board, &place, (limit - 1) / 2).await?;
        let above = entries.len() as u32;
        entries.extend(fetch(connection, entries!(">=", "ASC"), board, &place, limit + 1 - above).await?);
        Ok(Some(Slice::cut(Rank { number: own.number.saturating_sub(above).max(1), ..own }, entries, limit)))
    }
}

impl Slice {
    /// `entries` holds one more than `limit` if the board goes on.
    fn cut(first: Rank, mut entries: Vec<Entry>, limit: u32) -> Self {
        let more = entries.len() > limit as usize;
        entries.truncate(limit as usize);
        let next = entries.last().filter(|_| more).and_then(|entry| entry.game.place());
        Self { first, entries, next }
    }
}

async fn fetch(
    connection: &mut AnyConnection,
    statement: &'static str,
    board: &Leaderboard,
    place: &Place,
    limit: u32,
) -> Result<Vec<Entry>> {
    let query = sqlx::query_as(statement).bind(board.key()).bind(place.sort).bind(place.played).bind(&place.game);
    Ok(query.bind(i64::from(limit)).fetch_all(connection).await?)
}

/// The place of a player's best game on a board, and whether the board shows it.
pub(super) async fn best(
    connection: &mut AnyConnection,
    board: &Leaderboard,
    player: &str,
) -> Result<Option<(Place, bool)>> {
    let query = sqlx::query_as("SELECT sort, played, game, listed FROM bests WHERE player = $1 AND board = $2");
    let row: Option<(_, _, _, i64)> = query.bind(player).bind(board.key()).fetch_optional(connection).await?;
    Ok(row.map(|(sort, played, game, listed)| (Place { sort, played, game }, listed == 1)))
}

/// One more than the number of listed bests that come before `place`.
pub(super) async fn rank(connection: &mut AnyConnection, board: &Leaderboard, place: &Place) -> Result<Rank> {
    let band = band(place.sort);
    let tallies = sqlx::query_as(
        "SELECT (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies WHERE board = $1 AND band < $2),
                COALESCE((SELECT players FROM tallies WHERE board = $1 AND band = $2), 0)",
    );
    let (above, beside): (i64, i64) = tallies.bind(board.key()).bind(band).fetch_one(&mut *connection).await?;
    let rank =
        |ahead: i64, approximate| Rank { number: u32::try_from(above + ahead + 1).unwrap_or(u32::MAX), approximate };
    if above >= EXACT_RANKS && beside > CROWDED_BAND {
        return Ok(rank(beside / 2, true));
    }
    let count = sqlx::query_scalar(
        "SELECT COUNT(*) FROM (
             SELECT 1 FROM bests
             WHERE board = $1 AND listed = 1 AND sort >= $2 AND sort <= $3 AND (sort, played, game) < ($3, $4, $5)
             ORDER BY sort, played, game LIMIT $6
         ) AS ahead",
    );
    let count = count.bind(board.key()).bind(band).bind(place.sort).bind(place.played).bind(&place.game);
    let ahead: i64 = count.bind(EXACT_RANKS).fetch_one(connection).await?;
    Ok(if ahead < EXACT_RANKS { rank(ahead, false) } else { rank((ahead + beside) / 2, true) })
}
