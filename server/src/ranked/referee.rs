//! Replaying a submitted game, and checking it against its ticket.

use std::{num::NonZero, sync::Arc, thread};

use brickfall_app::model::route::Period;
use brickfall_engine::{
    Date,
    replay::{self, Unranked},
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
    let verified = replay::verify(replay)?;
    let (header, summary, mode) = (&verified.header, verified.summary, permit.mode);
    if header.mode != mode.recorded_as() {
        return Err(Refusal::WrongMode { played: header.mode.name(), permitted: mode.name().to_owned() });
    }
    let ranking = mode.ranking().ok_or(Unranked::Mode)?;
    if let Some(reason) = verified.unranked_under(&mode.options()) {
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
        event: permit.attempt.as_ref().map(|attempt| attempt.event.clone()),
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
    use brickfall_app::model::variant::Variant;
    use brickfall_engine::{
        Goal, Handling, Input, Mode, Start,
        replay::{Header, Recorder},
    };
    use futures_util::FutureExt;

    use super::*;
    use crate::{clock::HOUR, ranked::Tickets};

    const TODAY: u32 = 20_000;
    const MIDNIGHT: Millis = TODAY as Millis * DAY;

    fn permit(mode: impl Into<Variant>, issued: Millis) -> Permit {
        let tickets = Tickets::new(b"key");
        tickets.check(&tickets.issue(mode.into(), issued).ticket, issued).unwrap()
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

    #[test]
    fn a_named_modes_game_is_checked_in_its_options_and_in_every_record() {
        let race = Variant::from_id("cup.modern.10.20.1.lines.20.on.5.srs-plus.time").unwrap();
        let calm = Variant::from_id("cup.classic.8.20.1.none.1.off.1.srs-plus.score").unwrap();
        let judged = |mode: Variant, change: fn(&mut Header), input| {
            let permit = permit(mode, MIDNIGHT);
            let mut header = Header::new(Mode::Custom, Handling::STANDARD, permit.seed);
            header.options = mode.options();
            change(&mut header);
            let mut recorder = Recorder::new(header).unwrap();
            recorder.apply(3_000, input);
            recorder.apply(4_000, Input::GiveUp);
            judge(&permit, &recorder.to_bytes(), MIDNIGHT).map(|game| game.mode)
        };
        let set_up = |change| judged(race, change, Input::ReleaseAll);
        assert_eq!(set_up(|_| {}), Ok(race));
        assert_eq!(set_up(|header| header.options.goal = Goal::Lines(19)), Err(Unranked::Options.into()));
        assert_eq!(set_up(|header| header.options.race = false), Err(Unranked::Options.into()));
        assert_eq!(set_up(|header| header.options.gravity = false), Err(Unranked::Options.into()));
        assert_eq!(set_up(|header| header.start = Some(Start::default())), Err(Unranked::Options.into()));
        assert_eq!(set_up(|header| header.seed += 1), Err(Refusal::WrongSeed));
        assert!(matches!(set_up(|header| header.mode = Mode::Sprint), Err(Refusal::WrongMode { .. })));

        assert_eq!(judged(race, |_| {}, Input::Undo), Err(Unranked::Undo.into()));
        assert_eq!(judged(race, |_| {}, Input::Unranked), Err(Unranked::Marked.into()));
        assert_eq!(judged(race, |_| {}, Input::Pause), Err(Unranked::Paused.into()));
        assert_eq!(judged(calm, |_| {}, Input::Pause), Ok(calm));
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
