//! The tickets that a browser holds in advance, so that no start waits for the network and a game
//! that is played offline can rank. They stand in storage, and a tab removes the one that it takes.

use brickfall_engine::Date;
use serde::{Deserialize, Serialize};

use crate::model::{api::Ticket, store::Store, text::Text, variant::Variant};

/// A mode's id follows.
const TICKETS: &str = "v1:tickets:";
const BATCH: u32 = 10;
/// Enough to last the round trip for more, however fast a player restarts.
const RESERVE: usize = 5;
const HOUR: u64 = 60 * 60 * 1000;
const DAY: u64 = 24 * HOUR;
/// How long the server honours a ticket.
const LIFE: u64 = 7 * DAY;
/// A ticket's game may have to wait for the server as well.
const USABLE: u64 = LIFE - DAY;

/// What is left of the server's last answer.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Batch {
    tickets: Vec<Ticket>,
    /// The Unix time at which they came.
    came: u64,
}

/// One tab's use of a mode's tickets.
#[derive(Debug)]
pub struct TicketPool {
    store: Store,
    mode: Variant,
    asking: bool,
    /// Each visit asks at least once, as the stored tickets may be those of a server that has been replaced.
    renewed: bool,
}

impl TicketPool {
    pub fn new(store: Store, mode: Variant) -> Self {
        Self { store, mode, asking: false, renewed: false }
    }

    /// How many tickets to ask for now, if any. The answer must go to [`Self::receive`].
    pub fn order(&mut self, now: u64) -> Option<u32> {
        let wanted = !self.asking && (!self.renewed || self.younger_than(HOUR, now) < RESERVE);
        self.asking |= wanted;
        wanted.then_some(BATCH)
    }

    /// Takes the server's answer, which is empty if it gave none.
    pub fn receive(&mut self, tickets: Vec<Ticket>, now: u64) {
        self.asking = false;
        if !tickets.is_empty() {
            self.renewed = true;
            self.keep(&Batch { tickets, came: now });
        }
    }

    /// A ticket that no other game has had, and the Unix time at which it came.
    pub fn take(&mut self, now: u64) -> Option<(Ticket, u64)> {
        let mut batch = self.batch();
        let ticket = (now < batch.came + USABLE && !batch.tickets.is_empty()).then(|| batch.tickets.remove(0))?;
        self.keep(&batch);
        Some((ticket, batch.came))
    }

    /// Whether tickets are on their way, and none at hand would date its game to today for sure.
    pub fn is_awaited(&self, now: u64) -> bool {
        self.asking && self.younger_than(DAY / 2, now) == 0
    }

    fn younger_than(&self, age: u64, now: u64) -> usize {
        let batch = self.batch();
        if now < batch.came + age { batch.tickets.len() } else { 0 }
    }

    fn batch(&self) -> Batch {
        self.store.read(TICKETS, self.mode.id()).unwrap_or_default()
    }

    fn keep(&self, batch: &Batch) {
        // If storage is full, the write does not reach it. Other tabs must not find the old list there.
        self.store.remove(TICKETS, self.mode.id());
        self.store.write(TICKETS, self.mode.id(), batch);
    }
}

/// What time has done to a ranked game that is not over. These are the rules of the server's referee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lateness {
    /// It will count for this day, which is over.
    EarlierDay(Date),
    /// It is a Daily whose board has closed.
    DayClosed,
    TicketExpired,
}

impl Lateness {
    /// For a game whose ticket `came` at that Unix time, if it ended `now`. A Daily has a `day` of its own.
    pub fn of(came: u64, day: Option<Date>, now: u64) -> Option<Self> {
        let date = day.unwrap_or(Date::from_unix_millis(came + DAY));
        if day.is_some_and(|day| now >= (u64::from(day.days()) + 1) * DAY + HOUR) {
            Some(Self::DayClosed)
        } else if now > came + LIFE {
            Some(Self::TicketExpired)
        } else {
            (date.days() < Date::from_unix_millis(now).days()).then_some(Self::EarlierDay(date))
        }
    }

    pub fn words(self, text: &Text) -> String {
        match self {
            Self::EarlierDay(date) => text.fill("game.late_dated", &[("date", &date.to_string())]),
            Self::DayClosed => text.get("game.late_closed"),
            Self::TicketExpired => text.get("game.late_expired"),
        }
    }
}

#[cfg(test)]
mod tests {
    use brickfall_engine::Mode;

    use super::*;

    fn batch(name: &str) -> Vec<Ticket> {
        (0..BATCH).map(|index| Ticket { ticket: format!("{name}{index}"), seed: Some(1) }).collect()
    }

    fn pool(store: &Store) -> TicketPool {
        TicketPool::new(store.clone(), Mode::Classic.into())
    }

    #[test]
    fn it_orders_once_and_again_before_it_runs_out() {
        let mut pool = pool(&Store::default());
        assert_eq!((pool.order(0), pool.order(0)), (Some(BATCH), None));
        pool.receive(batch("a"), 0);
        let orders: Vec<_> = (0..6).map(|_| pool.take(0).and_then(|_| pool.order(0))).collect();
        assert_eq!(orders, [None, None, None, None, None, Some(BATCH)]);
    }

    #[test]
    fn old_tickets_serve_until_new_ones_replace_them() {
        let mut pool = pool(&Store::default());
        pool.receive(batch("old"), 0);
        assert_eq!(pool.order(HOUR), Some(BATCH));
        pool.receive(Vec::new(), HOUR);
        assert_eq!(pool.take(HOUR).unwrap().0.ticket, "old0");
        pool.receive(batch("new"), HOUR);
        assert_eq!(pool.take(HOUR).unwrap().0.ticket, "new0");
        assert_eq!(pool.take(HOUR + USABLE), None);
    }

    #[test]
    fn tabs_and_later_visits_share_the_tickets_and_never_one_of_them() {
        let store = Store::default();
        let (mut first, mut second) = (pool(&store), pool(&store));
        first.receive(batch("a"), 0);
        let taken = [second.take(0), first.take(0), pool(&store).take(0)].map(|taken| taken.unwrap().0.ticket);
        assert_eq!(taken, ["a0", "a1", "a2"]);
        assert_eq!(TicketPool::new(store, Mode::Sprint.into()).take(0), None);
    }

    #[test]
    fn a_visit_renews_its_tickets_and_waits_only_if_those_at_hand_are_old() {
        let store = Store::default();
        pool(&store).receive(batch("a"), 0);
        let mut visit = pool(&store);
        assert_eq!(visit.order(1), Some(BATCH));
        assert_eq!([1, DAY].map(|now| visit.is_awaited(now)), [false, true]);
    }

    #[test]
    fn a_game_is_late_once_its_day_is_over() {
        let (noon, day) = (DAY / 2, Date::from_days);
        let late = |now| Lateness::of(noon, None, now);
        let earlier = Some(Lateness::EarlierDay(day(1)));
        assert_eq!([2 * DAY - 1, 2 * DAY, noon + LIFE].map(late), [None, earlier, earlier]);
        assert_eq!(late(noon + LIFE + 1), Some(Lateness::TicketExpired));

        let daily = [DAY - 1, DAY, DAY + HOUR].map(|now| Lateness::of(noon, Some(day(0)), now));
        assert_eq!(daily, [None, Some(Lateness::EarlierDay(day(0))), Some(Lateness::DayClosed)]);
    }
}
