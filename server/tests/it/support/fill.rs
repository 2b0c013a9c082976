//! Large boards, made in SQL.

use brickfall_engine::{Mode, Ranking};

use super::Db;

/// Puts `players` players on a mode's board of all time, each with one game. Player `n`, counted
/// from 1, has `n` in 16 digits as id and name, and the result that the SQL `value` gives.
pub fn fill_board(db: &Db, mode: Mode, players: u32, value: &str) {
    let sign = if mode.ranking() == Some(Ranking::Time) { "" } else { "-" };
    let mode = mode.name();
    // The store's `band`, which drops all but the eight highest bits.
    let shifts = (1..32).rev().map(|bits| format!("WHEN ABS(sort) >= {} THEN {bits}", 128_i64 << bits));
    let shift = format!("CASE {} ELSE 0 END", shifts.collect::<Vec<_>>().join(" "));
    // PostgreSQL would keep each version of a tally that one transaction makes, so it counts once.
    let (before, after) = match db.postgres {
        Some(_) => (
            "SET session_replication_role = replica;",
            "INSERT INTO tallies SELECT board, band, COUNT(*) FROM bests GROUP BY board, band;",
        ),
        None => ("PRAGMA cache_size = -500000;", ""),
    };
    db.sql(&format!(
        "{before}
         CREATE TEMPORARY TABLE made AS
             WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {players})
             SELECT n, SUBSTR(CAST(10000000000000000 + n AS TEXT), 2) AS id, CAST({sign}({value}) AS BIGINT) AS sort FROM numbers;
         INSERT INTO players SELECT id, id, id, id, '{{}}', NULL, 0, 0 FROM made;
         INSERT INTO games SELECT id, id, '{mode}', 1, 0, n, ABS(sort), 40, ABS(sort), sort, 100, NULL FROM made;
         INSERT INTO bests SELECT id, '{mode}/1/all/1970-01-01', sort, n, id, (sort >> ({shift})) << ({shift}), 1, NULL FROM made;
         {after}"
    ));
}
