//! Events themselves: planning, changing, closing and finding them.

use brickfall_app::model::{
    event::{Event, Format, Phase},
    variant::Variant,
};
use brickfall_engine::Mode;
use brickfall_live::protocol::Code;
use sqlx::{Any, Executor, FromRow, Row, any::AnyRow};

use super::{Result, Store, Transaction, bouts, seeds};
use crate::{
    clock::Millis,
    events::{CheckedPlan, Denial},
    random,
};

/// The first format of the database that has events.
const SINCE: i64 = 5;
const MOST_LISTED: i64 = 100;

/// An event with its secrets.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredEvent {
    pub event: Event,
    pub mode: Variant,
    pub code: Code,
    /// Of every attempt, if all have the same bricks.
    pub(super) seed: Option<i64>,
}

impl FromRow<'_, AnyRow> for StoredEvent {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let optional = |column| row.try_get::<Option<i64>, _>(column);
        let flag = |column| row.try_get::<i64, _>(column).map(|flag| flag == 1);
        let damaged = |what: &str| sqlx::Error::Decode(format!("an event has an unknown {what}").into());
        let (seed, seeded_by) = (optional("seed")?, row.try_get("seeded_by")?);
        let knock_out = |first_to: i64| Format::KnockOut { first_to: first_to as u8, seeded_by };
        let event = Event {
            id: row.try_get("id")?,
            title: row.try_get("title")?,
            mode: row.try_get("mode")?,
            format: optional("first_to")?.map_or(Format::Board, knock_out),
            starts: row.try_get("starts")?,
            ends: row.try_get("ends")?,
            grace: row.try_get("grace")?,
            attempts: optional("attempts")?.map(|attempts| attempts as u32),
            same_bricks: seed.is_some(),
            is_public: flag("is_public")?,
            is_entry_open: flag("is_entry_open")?,
            live_walls: flag("live_walls")?,
        };
        // Only solo modes have an id.
        let mode = if event.format.is_knock_out() { Some(Mode::Versus.into()) } else { event.variant() };
        let mode = mode.ok_or_else(|| damaged("mode"))?;
        let code = Code::parse(row.try_get("code")?).ok_or_else(|| damaged("code"))?;
        Ok(Self { event, mode, code, seed })
    }
}

impl Store {
    pub async fn event(&self, id: &str) -> Result<Option<StoredEvent>> {
        if self.format < SINCE { Ok(None) } else { find(self.readers()?, id).await }
    }

    pub async fn event_by_code(&self, code: Code) -> Result<Option<StoredEvent>> {
        find_by_code(self.readers()?, code).await
    }

    /// All of them, the one that ends last first.
    pub async fn events(&self) -> Result<Vec<StoredEvent>> {
        if self.format < SINCE {
            return Ok(Vec::new());
        }
        Ok(sqlx::query_as("SELECT * FROM events ORDER BY ends DESC, id").fetch_all(self.readers()?).await?)
    }

    /// Of the public ones and those that `viewer` has entered, the ones that end last.
    pub async fn listed_events(&self, viewer: Option<&str>) -> Result<Vec<Event>> {
        let query = sqlx::query_as(
            "SELECT * FROM events WHERE is_public = 1 OR id IN (SELECT event FROM entrants WHERE player = $1)
             ORDER BY ends DESC, id LIMIT $2",
        );
        let query = query.bind(viewer.unwrap_or_default()).bind(MOST_LISTED);
        let stored: Vec<StoredEvent> = query.fetch_all(self.readers()?).await?;
        Ok(stored.into_iter().map(|stored| stored.event).collect())
    }

    pub async fn create_event(&self, plan: &CheckedPlan) -> Result<StoredEvent> {
        let mut transaction = self.write_alone().await?;
        let code = loop {
            let code = Code::from_random(random::bytes());
            if find_by_code(&mut *transaction, code).await?.is_none() {
                break code;
            }
        };
        let stored = write(&mut transaction, &random::id(), code, None, plan).await?;
        self.commit(transaction).await?;
        Ok(stored)
    }

    /// The id, the code and the seed stay. So does all that results depend on, once there are any.
    pub async fn change_event(&self, id: &str, plan: &CheckedPlan, now: Millis) -> Result<StoredEvent> {
        let mut transaction = self.write_alone().await?;
        let StoredEvent { event, code, seed, .. } = require(&mut transaction, id).await?;
        let attempt = sqlx::query("SELECT id FROM attempts WHERE event = $1 LIMIT 1").bind(id);
        let has_begun =
            attempt.fetch_optional(&mut *transaction).await?.is_some() || seeds::is_drawn(&mut transaction, id).await?;
        if has_begun && (&event.mode, &event.format, event.same_bricks) != (&plan.mode, &plan.format, plan.same_bricks)
        {
            return Err(Denial::UnderWay.into());
        }
        // Its replays are out, and with them its seed. A knock-out that ran out of time can go on.
        let bracket = bouts::bracket(&mut transaction, &event).await?;
        if has_begun
            && bracket.is_none_or(|bracket| bracket.champion().is_some())
            && event.phase(now) == Phase::Final
            && (event.starts, event.ends, event.grace, event.attempts)
                != (plan.starts, plan.ends, plan.grace, plan.attempts)
        {
            return Err(Denial::Final.into());
        }
        let stored = write(&mut transaction, id, code, seed, plan).await?;
        self.commit(transaction).await?;
        Ok(stored)
    }

    /// Ends an event now, unless it has ended. The games under way still have the grace period.
    pub async fn close_event(&self, id: &str, now: Millis) -> Result<StoredEvent> {
        self.cut_short(id, now, true).await
    }

    /// Makes the standings final now, whatever games are under way.
    pub async fn finalize_event(&self, id: &str, now: Millis) -> Result<StoredEvent> {
        self.cut_short(id, now, false).await
    }

    async fn cut_short(&self, id: &str, now: Millis, with_grace: bool) -> Result<StoredEvent> {
        let mut transaction = self.write_alone().await?;
        let event = require(&mut transaction, id).await?.event;
        let ends = event.ends.min(now);
        let grace = if with_grace && event.starts <= now { event.grace } else { event.grace.min(now - ends) };
        let query = sqlx::query("UPDATE events SET starts = $1, ends = $2, grace = $3 WHERE id = $4");
        query.bind(event.starts.min(ends - 1)).bind(ends).bind(grace).bind(id).execute(&mut *transaction).await?;
        let stored = require(&mut transaction, id).await?;
        self.commit(transaction).await?;
        Ok(stored)
    }

    /// Those who have entered play on either way.
    pub async fn set_entry_open(&self, id: &str, is_open: bool) -> Result<()> {
        let mut transaction = self.write_alone().await?;
        require(&mut transaction, id).await?;
        if is_open && seeds::is_drawn(&mut transaction, id).await? {
            return Err(Denial::EntryClosed.into());
        }
        let query = sqlx::query("UPDATE events SET is_entry_open = $1 WHERE id = $2");
        query.bind(i64::from(is_open)).bind(id).execute(&mut *transaction).await?;
        self.commit(transaction).await
    }
}

async fn find(database: impl Executor<'_, Database = Any>, id: &str) -> Result<Option<StoredEvent>> {
    if !random::is_id(id) {
        return Ok(None);
    }
    Ok(sqlx::query_as("SELECT * FROM events WHERE id = $1").bind(id).fetch_optional(database).await?)
}

async fn find_by_code(database: impl Executor<'_, Database = Any>, code: Code) -> Result<Option<StoredEvent>> {
    Ok(sqlx::query_as("SELECT * FROM events WHERE code = $1").bind(code.to_string()).fetch_optional(database).await?)
}

pub(super) async fn require(transaction: &mut Transaction, id: &str) -> Result<StoredEvent> {
    Ok(find(&mut **transaction, id).await?.ok_or(Denial::Unknown)?)
}

/// Stores a plan as a new event, or in place of the one with this id.
async fn write(
    transaction: &mut Transaction,
    id: &str,
    code: Code,
    seed: Option<i64>,
    plan: &CheckedPlan,
) -> Result<StoredEvent> {
    let (first_to, seeded_by) = match &plan.format {
        Format::Board => (None, None),
        Format::KnockOut { first_to, seeded_by } => (Some(i64::from(*first_to)), seeded_by.clone()),
    };
    if let Some(earlier) = &seeded_by {
        require(transaction, earlier).await?;
    }
    sqlx::query(
        "INSERT INTO events (id, code, title, mode, starts, ends, grace, attempts, seed, is_public, is_entry_open,
                             live_walls, first_to, seeded_by)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 1, $11, $12, $13)
         ON CONFLICT (id) DO UPDATE SET title = $3, mode = $4, starts = $5, ends = $6, grace = $7, attempts = $8,
                                        seed = $9, is_public = $10, live_walls = $11, first_to = $12, seeded_by = $13",
    )
    .bind(id)
    .bind(code.to_string())
    .bind(&plan.title)
    .bind(&plan.mode)
    .bind(plan.starts)
    .bind(plan.ends)
    .bind(plan.grace)
    .bind(plan.attempts.map(i64::from))
    .bind(plan.same_bricks.then(|| seed.unwrap_or(random::seed() as i64)))
    .bind(i64::from(plan.is_public))
    .bind(i64::from(plan.shows_walls()))
    .bind(first_to)
    .bind(seeded_by)
    .execute(&mut **transaction)
    .await?;
    require(transaction, id).await
}
