//! Saving a quick match or a bout exactly once, and letting go of it again.
//!
//! Each of its two players keeps a match while it is among their latest. When neither does, its file goes at once,
//! and the rest after a day: until then it counts against the pair's limit, and cannot be saved a second time.

use brickfall_live::{
    protocol::Rating,
    room::{Finished, Saved},
};
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{Player, Result, Store, Transaction, bouts, ratings};
use crate::clock::{self, DAY, Millis};

/// The rated matches of one pair in a UTC day.
const MOST_A_DAY: i64 = 10;
/// A larger match is rated and listed, but has no replay.
const MOST_FILE_BYTES: usize = 1024 * 1024;

/// A seat's rating before and after a match.
pub(super) type Change = (Rating, Rating);

impl Store {
    /// Whether two players have a rated match left today.
    pub async fn may_be_rated(&self, players: [&str; 2], now: Millis) -> Result<bool> {
        may_be_rated(&mut *self.readers()?.acquire().await?, players, now).await
    }

    /// Saves a match and both ratings. Its players keep their `keep` latest. The same `id` again changes nothing.
    ///
    /// It is unrated beyond the pair's limit, and if a player has been deleted or banned since it began. A bout is
    /// never rated, and sends its winner on.
    pub async fn record_match(&self, id: &str, finished: &Finished, keep: u32, now: Millis) -> Result<Saved> {
        let mut transaction = self.write_alone().await?;
        let [first, second] = &finished.players;
        let players = [player_or_heir(&mut transaction, first).await?, player_or_heir(&mut transaction, second).await?];
        let pair = match &players {
            _ if finished.bout.is_some() => None,
            [Some(first), Some(second)] if first.id != second.id && !first.banned && !second.banned => {
                Some([first, second])
            }
            _ => None,
        };
        if insert(&mut transaction, id, finished).await? {
            let changes = match pair {
                Some([first, second]) if may_be_rated(&mut transaction, [&first.id, &second.id], now).await? => {
                    ratings::rate(&mut transaction, [first, second], finished.winner, now).await?.map(Some)
                }
                _ => [None; 2],
            };
            let players = players.each_ref().map(|player| player.as_ref().map(|player| player.id.as_str()));
            insert_seats(&mut transaction, id, players, finished.wins, changes, now).await?;
            if let Some(bout) = &finished.bout {
                bouts::record(&mut transaction, bout, finished, id, now).await?;
            }
            release(&mut transaction, id).await?;
            for player in players.into_iter().flatten() {
                trim(&mut transaction, player, keep).await?;
            }
        }
        let ratings = changes(&mut transaction, id).await?;
        let may_rate_again = match pair {
            Some([first, second]) => may_be_rated(&mut transaction, [&first.id, &second.id], now).await?,
            None => false,
        };
        self.commit(transaction).await?;
        Ok(Saved { replay: id.to_owned(), ratings, may_rate_again })
    }

    /// Takes a match from both its players, whose ratings stay. False if nobody kept it.
    pub async fn remove_match(&self, id: &str) -> Result<bool> {
        let mut transaction = self.write_alone().await?;
        let query = sqlx::query("UPDATE seats SET kept = 0 WHERE match_id = $1 AND kept = 1");
        let was_kept = query.bind(id).execute(&mut *transaction).await?.rows_affected() > 0;
        let query = sqlx::query("UPDATE bouts SET match_id = NULL WHERE match_id = $1");
        let was_kept = query.bind(id).execute(&mut *transaction).await?.rows_affected() > 0 || was_kept;
        release(&mut transaction, id).await?;
        self.commit(transaction).await?;
        Ok(was_kept)
    }
}

async fn may_be_rated(connection: &mut AnyConnection, [one, other]: [&str; 2], now: Millis) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT COUNT(*) FROM seats AS own JOIN seats AS rival ON rival.match_id = own.match_id AND rival.seat <> own.seat
         WHERE own.player = $1 AND rival.player = $2 AND own.played >= $3 AND own.new_rating IS NOT NULL",
    );
    let today: i64 =
        query.bind(one).bind(other).bind(clock::start_of(clock::date_at(now))).fetch_one(connection).await?;
    Ok(today < MOST_A_DAY)
}

/// The player, or the one they were merged into. Otherwise a merge would be a way to escape a loss.
async fn player_or_heir(connection: &mut AnyConnection, id: &str) -> Result<Option<Player>> {
    // One who deleted themselves under a ban has left a row that only holds their name. Its `seen` is 0.
    let query = sqlx::query_as(
        "SELECT * FROM players WHERE id = COALESCE((SELECT heir FROM heirs WHERE player = $1), $1) AND seen > 0",
    );
    Ok(query.bind(id).fetch_optional(connection).await?)
}

/// False if the match is there already.
async fn insert(transaction: &mut Transaction, id: &str, finished: &Finished) -> Result<bool> {
    let query =
        sqlx::query("INSERT INTO matches (id, winner, was_left, file) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
            .bind(id)
            .bind(finished.winner.map(|seat| seat as i64))
            .bind(i64::from(finished.was_left))
            .bind((finished.file.len() <= MOST_FILE_BYTES).then(|| finished.file.clone()));
    Ok(query.execute(&mut **transaction).await?.rows_affected() == 1)
}

async fn insert_seats(
    transaction: &mut Transaction,
    id: &str,
    players: [Option<&str>; 2],
    wins: [u8; 2],
    changes: [Option<Change>; 2],
    now: Millis,
) -> Result<()> {
    // Two who have been merged into one keep the match once.
    let is_kept = [players[0].is_some(), players[1].is_some() && players[1] != players[0]];
    for seat in 0..2 {
        let (old, new) = changes[seat].unzip();
        let mut query = sqlx::query("INSERT INTO seats VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)")
            .bind(id)
            .bind(seat as i64)
            .bind(players[seat].map(str::to_owned))
            .bind(now)
            .bind(i64::from(is_kept[seat]))
            .bind(i64::from(wins[seat]));
        for rating in [old, new] {
            query = query.bind(rating.map(|rating| i64::from(rating.value)));
            query = query.bind(rating.map(|rating| i64::from(rating.is_provisional)));
        }
        query.execute(&mut **transaction).await?;
    }
    Ok(())
}

async fn changes(connection: &mut AnyConnection, id: &str) -> Result<Option<[Change; 2]>> {
    let seats = sqlx::query("SELECT * FROM seats WHERE match_id = $1 ORDER BY seat").bind(id);
    let changes: Option<Vec<_>> = seats.fetch_all(connection).await?.iter().map(change).collect::<sqlx::Result<_>>()?;
    Ok(changes.and_then(|changes| changes.try_into().ok()))
}

/// Reads it from a row of `seats`.
pub(super) fn change(row: &AnyRow) -> sqlx::Result<Option<Change>> {
    let rating = |value: &str, provisional: &str| -> sqlx::Result<_> {
        let (value, provisional): (Option<i64>, Option<i64>) = (row.try_get(value)?, row.try_get(provisional)?);
        Ok(value.map(|value| Rating { value: value as i32, is_provisional: provisional == Some(1) }))
    };
    Ok(rating("old_rating", "old_provisional")?.zip(rating("new_rating", "new_provisional")?))
}

/// A player lets go of all but their `keep` latest matches.
pub(super) async fn trim(transaction: &mut Transaction, player: &str, keep: u32) -> Result<()> {
    let query = sqlx::query_scalar(
        "UPDATE seats SET kept = 0 WHERE player = $1 AND kept = 1 AND match_id NOT IN (
             SELECT match_id FROM seats WHERE player = $1 AND kept = 1 ORDER BY played DESC, match_id DESC LIMIT $2
         )
         RETURNING match_id",
    );
    let dropped: Vec<String> = query.bind(player).bind(i64::from(keep)).fetch_all(&mut **transaction).await?;
    for id in dropped {
        release(transaction, &id).await?;
    }
    Ok(())
}

/// Deletes a match's file, and leaves the rest for pruning, unless a player or a bracket keeps it.
async fn release(transaction: &mut Transaction, id: &str) -> Result<()> {
    let query = sqlx::query(
        "UPDATE matches SET file = NULL, expires = (SELECT MAX(played) FROM seats WHERE match_id = $1) + $2
         WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = $1 AND kept = 1)
         AND NOT EXISTS (SELECT 1 FROM bouts WHERE match_id = $1)",
    );
    query.bind(id).bind(DAY).execute(&mut **transaction).await?;
    Ok(())
}

/// Gives one player's matches to another, those that are under way too. A match between the two is kept once.
pub(super) async fn inherit(transaction: &mut Transaction, from: &str, into: &str, now: Millis) -> Result<()> {
    for statement in [
        "UPDATE seats SET kept = 0 WHERE player = $2
         AND match_id IN (SELECT match_id FROM seats WHERE player = $1 AND kept = 1)",
        "UPDATE seats SET player = $1 WHERE player = $2",
        "UPDATE heirs SET heir = $1 WHERE heir = $2",
    ] {
        sqlx::query(statement).bind(into).bind(from).execute(&mut **transaction).await?;
    }
    let heir = sqlx::query("INSERT INTO heirs (player, heir, merged) VALUES ($1, $2, $3)");
    heir.bind(from).bind(into).bind(now).execute(&mut **transaction).await?;
    Ok(())
}
