//! Replaying a submitted game, and checking it against its ticket.

use std::{num::NonZero, sync::Arc, thread};

use brickfall_app::model::route::Period;
use brickfall_engine::{
    Date,
    replay::{self, Unranked, Verified},
};
use tokio::{sync::Semaphore, task::JoinError};

use super::{Game, Leaderboard, Refusal, tickets::Permit};
use crate::{
    clock::{self, DAY, MINUTE, Millis},
    random,
};

/// How many replays may be waiting or being checked. More are told to come back.
const QUEUE: usize = 128;
/// How far a player's clock may run ahead of the server's.
const SLACK: Millis = 5 * MINUTE;

/// Checks replays off the async threads. The limits on a replay bound the work for each.
pub struct Referee {
    queue: Semaphore,
    workers: Arc<Semaphore>,
}

/// Why the referee returned no game.
#[derive(Debug)]
pub enum NotVerified {
    /// The queue is full.
    Busy,
    Refused(Refusal),
    Crashed(JoinError),
}

impl Default for Referee {
    /// Leaves half of the cores to serve pages.
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self { queue: Semaphore::new(QUEUE), workers: Arc::new(Semaphore::new(cores.div_ceil(2))) }
    }
}

impl Referee {
    /// Returns the game that `replay` proves, and hands the replay back.
    pub async fn verify(&self, permit: Permit, replay: Vec<u8>, now: Millis) -> Result<(Game, Vec<u8>), NotVerified> {
        let _place = self.queue.try_acquire().map_err(|_| NotVerified::Busy)?;
        let worker = self.workers.clone().acquire_owned().await.map_err(|_| NotVerified::Busy)?;
        let judging = tokio::task::spawn_blocking(move || {
            let _worker = worker;
            judge(&permit, &replay, now).map(|game| (game, replay))
        });
        judging.await.map_err(NotVerified::Crashed)?.map_err(NotVerified::Refused)
    }

    pub fn waiting(&self) -> usize {
        QUEUE - self.queue.available_permits()
    }
}

fn judge(permit: &Permit, replay: &[u8], now: Millis) -> Result<Game, Refusal> {
    let Verified { header, summary, unranked, .. } = replay::verify(replay)?;
    let mode = permit.mode;
    if header.mode != mode {
        return Err(Refusal::WrongMode { played: header.mode.name(), permitted: mode.name() });
    }
    if let Some(reason) = unranked {
        return Err(reason.into());
    }
    if Millis::from(summary.time) > now - permit.issued + SLACK {
        return Err(Refusal::LongerThanTicket);
    }
    // Dated at most a day after its ticket, so that a good game cannot be held back for an emptier board.
    let played = now.min(permit.issued + DAY);
    let date = match header.date() {
        Some(date) => open_day(permit, date, now)?,
        None if header.seed == permit.seed && !mode.is_daily() => clock::date_at(played),
        None => return Err(Refusal::WrongSeed),
    };
    let ranking = mode.ranking().ok_or(Unranked::Mode)?;
    let sort = ranking.value(&summary).map(|value| if ranking.beats(1, 0) { -(value as i64) } else { value as i64 });
    Ok(Game {
        id: random::id(),
        mode,
        version: mode.version(),
        date,
        // A Daily ticket has no seed to tie it to its game, so its age must not decide a tie.
        played: if mode.is_daily() { now } else { played },
        score: summary.score,
        lines: summary.lines,
        time: summary.time,
        bricks: Some(summary.bricks),
        sort,
    })
}

fn open_day(permit: &Permit, date: Date, now: Millis) -> Result<Date, Refusal> {
    if now + SLACK < clock::start_of(date) {
        Err(Refusal::DayNotOpen(date))
    } else if Leaderboard::new(permit.mode, Period::Day, date).closes().is_some_and(|closes| now >= closes) {
        Err(Refusal::DayClosed(date))
    } else {
        Ok(date)
    }
}

#[cfg(test)]
mod tests {
    use brickfall_engine::{
        Handling, Input, Mode,
        replay::{Header, Recorder},
    };
    use futures_util::FutureExt;

    use super::*;
    use crate::{clock::HOUR, ranked::Tickets};

    const TODAY: u32 = 20_000;
    const MIDNIGHT: Millis = TODAY as Millis * DAY;

    fn permit(mode: Mode, issued: Millis) -> Permit {
        let tickets = Tickets::new(b"key");
        tickets.check(&tickets.issue(mode, issued).ticket, issued).unwrap()
    }

    fn given_up(mode: Mode, seed: u64) -> Vec<u8> {
        let mut recorder = Recorder::new(Header::new(mode, Handling::STANDARD, seed)).unwrap();
        recorder.apply(4_000, Input::GiveUp);
        recorder.to_bytes()
    }

    #[test]
    fn a_game_is_dated_when_it_arrives_but_at_most_a_day_after_its_ticket() {
        let permit = permit(Mode::Classic, MIDNIGHT);
        let dated =
            |now| judge(&permit, &given_up(Mode::Classic, permit.seed), now).map(|game| (game.played, game.date));
        assert_eq!(dated(MIDNIGHT + HOUR), Ok((MIDNIGHT + HOUR, Date::from_days(TODAY))));
        assert_eq!(dated(MIDNIGHT + 6 * DAY), Ok((MIDNIGHT + DAY, Date::from_days(TODAY + 1))));
    }

    #[test]
    fn a_daily_game_counts_for_its_own_day_until_an_hour_after_it() {
        let (permit, today) = (permit(Mode::Daily, MIDNIGHT - HOUR), Date::from_days(TODAY));
        let date = |now| judge(&permit, &given_up(Mode::Daily, TODAY.into()), now).map(|game| game.date);
        assert_eq!(date(MIDNIGHT - SLACK - 1), Err(Refusal::DayNotOpen(today)));
        assert_eq!(date(MIDNIGHT - SLACK), Ok(today));
        assert_eq!(date(MIDNIGHT + DAY + HOUR - 1), Ok(today));
        assert_eq!(date(MIDNIGHT + DAY + HOUR), Err(Refusal::DayClosed(today)));
    }

    #[tokio::test]
    async fn a_full_queue_turns_a_game_away_at_once() {
        let referee = Referee { queue: Semaphore::new(1), workers: Arc::new(Semaphore::new(0)) };
        let verify = || Box::pin(referee.verify(permit(Mode::Classic, MIDNIGHT), Vec::new(), MIDNIGHT));
        let mut first = verify();
        assert!(first.as_mut().now_or_never().is_none());
        assert!(matches!(verify().now_or_never(), Some(Err(NotVerified::Busy))));
    }
}
