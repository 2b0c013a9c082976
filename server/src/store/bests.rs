//! Keeping each player's best game on each board.

use super::{Player, Result, Transaction};
use crate::ranked::{Game, Leaderboard};

/// An `INSERT INTO bests` of the given rows, in which a row replaces only a worse one.
macro_rules! unless_worse {
    ($rows:literal) => {
        concat!(
            "INSERT INTO bests (player, board, sort, played, game, band, listed, expires) ",
            $rows,
            " ON CONFLICT (player, board) DO UPDATE
              SET sort = excluded.sort, played = excluded.played, game = excluded.game, band = excluded.band
              WHERE (excluded.sort, excluded.played) < (bests.sort, bests.played)"
        )
    };
}

/// The lowest sort value of the band that holds `sort`. A band is under 1% of its values wide, so
/// a board has few bands, and a band few players, whatever the mode's scale.
pub(super) fn band(sort: i64) -> i64 {
    const SIGNIFICANT_BITS: u32 = 8;
    let dropped = (u64::BITS - sort.unsigned_abs().leading_zeros()).saturating_sub(SIGNIFICANT_BITS);
    sort >> dropped << dropped
}

/// Makes `game` the player's best on `board`, unless they have a better one there.
pub(super) async fn offer(
    transaction: &mut Transaction,
    player: &Player,
    board: &Leaderboard,
    game: &Game,
) -> Result<()> {
    let Some(sort) = game.ranked_sort() else { return Ok(()) };
    sqlx::query(unless_worse!("VALUES ($1, $2, $3, $4, $5, $6, $7, $8)"))
        .bind(&player.id)
        .bind(board.key())
        .bind(sort)
        .bind(game.played)
        .bind(&game.id)
        .bind(band(sort))
        .bind(i64::from(player.is_listed()))
        .bind(board.closes())
        .execute(&mut **transaction)
        .await?;
    Ok(())
}

/// Offers each of one player's bests to another.
pub(super) async fn inherit(transaction: &mut Transaction, from: &str, into: &Player) -> Result<()> {
    sqlx::query(unless_worse!("SELECT $1, board, sort, played, game, band, $2, expires FROM bests WHERE player = $3"))
        .bind(&into.id)
        .bind(i64::from(into.is_listed()))
        .bind(from)
        .execute(&mut **transaction)
        .await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::band;

    #[test]
    fn bands_are_narrow_runs_that_start_at_their_own_value() {
        for sort in (-70_000..70_000).chain([-(1 << 53), 1 << 53]) {
            let start = band(sort);
            assert!(start == sort || start == band(sort - 1), "{sort} is in no run");
            assert_eq!(band(start), start);
            assert!((0..=sort.abs() / 128).contains(&(sort - start)));
        }
    }
}
