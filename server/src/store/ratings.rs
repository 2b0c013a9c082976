//! Each player's rating, and what it was on earlier days.

use brickfall_engine::Date;
use brickfall_live::protocol::Rating;
use skillratings::glicko2::Glicko2Rating;
use sqlx::{AnyConnection, FromRow, Row, any::AnyRow};

use super::{Player, Result, Store, Transaction};
use crate::{
    clock::{self, Millis},
    ranked::Skill,
};

/// Fractions are stored as whole millionths, which both databases keep and compare alike.
const MILLION: f64 = 1e6;

/// What a player's rated matches have led to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Career {
    /// As of the last of them.
    pub skill: Skill,
    pub matches: u32,
    pub wins: u32,
}

impl FromRow<'_, AnyRow> for Career {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let number = |column| row.try_get::<i64, _>(column);
        let fraction = |column| number(column).map(|millionths| millionths as f64 / MILLION);
        let glicko = Glicko2Rating {
            rating: fraction("rating")?,
            deviation: fraction("deviation")?,
            volatility: fraction("volatility")?,
        };
        let skill = Skill { glicko, time: number("played")? };
        Ok(Self { skill, matches: number("matches")? as u32, wins: number("wins")? as u32 })
    }
}

impl Store {
    /// Before any rated match it is a newcomer's.
    pub async fn rating(&self, player: &str, now: Millis) -> Result<Rating> {
        Ok(skill(&mut *self.readers()?.acquire().await?, player, now).await?.rating())
    }

    /// None before any rated match.
    pub async fn career(&self, player: &str) -> Result<Option<Career>> {
        career(&mut *self.readers()?.acquire().await?, player).await
    }

    /// A player's rating at the end of each day with a rated match, the earliest first.
    pub async fn rating_days(&self, player: &str) -> Result<Vec<(Date, i32)>> {
        let query = sqlx::query_as("SELECT day, rating FROM rating_days WHERE player = $1 ORDER BY day");
        let rows: Vec<(i64, i64)> = query.bind(player).fetch_all(self.readers()?).await?;
        Ok(rows.into_iter().map(|(day, rating)| (Date::from_days(day as u32), rating as i32)).collect())
    }
}

async fn career(connection: &mut AnyConnection, player: &str) -> Result<Option<Career>> {
    Ok(sqlx::query_as("SELECT * FROM ratings WHERE player = $1").bind(player).fetch_optional(connection).await?)
}

async fn skill(connection: &mut AnyConnection, player: &str, now: Millis) -> Result<Skill> {
    Ok(career(connection, player).await?.map_or(Skill::newcomer(now), |career| career.skill.at(now)))
}

/// Rates a match, and returns each seat's rating before and after it.
pub(super) async fn rate(
    transaction: &mut Transaction,
    players: [&Player; 2],
    winner: Option<usize>,
    now: Millis,
) -> Result<[(Rating, Rating); 2]> {
    let before = [skill(transaction, &players[0].id, now).await?, skill(transaction, &players[1].id, now).await?];
    let after = Skill::after_match(before, winner);
    for seat in 0..2 {
        save(transaction, players[seat], after[seat], winner == Some(seat)).await?;
    }
    Ok([0, 1].map(|seat| (before[seat].rating(), after[seat].rating())))
}

async fn save(transaction: &mut Transaction, player: &Player, skill: Skill, has_won: bool) -> Result<()> {
    let millionths = |fraction: f64| (fraction * MILLION).round() as i64;
    sqlx::query(
        "INSERT INTO ratings (player, rating, deviation, volatility, played, settled_until, matches, wins, listed)
         VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $8)
         ON CONFLICT (player) DO UPDATE SET rating = $2, deviation = $3, volatility = $4, played = $5,
         settled_until = $6, matches = ratings.matches + 1, wins = ratings.wins + $7",
    )
    .bind(&player.id)
    .bind(millionths(skill.glicko.rating))
    .bind(millionths(skill.glicko.deviation))
    .bind(millionths(skill.glicko.volatility))
    .bind(skill.time)
    .bind(skill.settled_until())
    .bind(i64::from(has_won))
    .bind(i64::from(player.is_listed()))
    .execute(&mut **transaction)
    .await?;
    sqlx::query(
        "INSERT INTO rating_days (player, day, rating) VALUES ($1, $2, $3)
         ON CONFLICT (player, day) DO UPDATE SET rating = $3",
    )
    .bind(&player.id)
    .bind(i64::from(clock::date_at(skill.time).days()))
    .bind(i64::from(skill.rating().value))
    .execute(&mut **transaction)
    .await?;
    Ok(())
}

/// Two ratings cannot be added up. So `into` ends with the one that rests on more matches, and with its history,
/// and the matches behind the other become unrated ones.
pub(super) async fn inherit(transaction: &mut Transaction, from: &str, into: &Player) -> Result<()> {
    let matches = |career: Option<Career>| career.map_or(0, |career| career.matches);
    let takes_over = matches(career(transaction, from).await?) > matches(career(transaction, &into.id).await?);
    for statement in [
        "DELETE FROM ratings WHERE player = $1",
        "DELETE FROM rating_days WHERE player = $1",
        "UPDATE seats SET old_rating = NULL, old_provisional = NULL, new_rating = NULL, new_provisional = NULL
         WHERE player = $1",
    ] {
        sqlx::query(statement).bind(if takes_over { &into.id } else { from }).execute(&mut **transaction).await?;
    }
    let rating = sqlx::query("UPDATE ratings SET player = $1, listed = $3 WHERE player = $2");
    rating.bind(&into.id).bind(from).bind(i64::from(into.is_listed())).execute(&mut **transaction).await?;
    let days = sqlx::query("UPDATE rating_days SET player = $1 WHERE player = $2");
    days.bind(&into.id).bind(from).execute(&mut **transaction).await?;
    Ok(())
}
