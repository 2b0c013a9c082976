//! The tickets that a tab holds in advance, so that no start waits for the network.

use crate::model::api::Ticket;

const BATCH: u32 = 10;
/// Enough to last the round trip for more, however fast a player restarts.
const RESERVE: usize = 5;
const HOUR: u64 = 60 * 60 * 1000;
/// A ticket is good for a week, and its game may have to wait for the server as well.
const USABLE: u64 = 6 * 24 * HOUR;

#[derive(Debug, Default)]
pub struct TicketPool {
    /// Oldest first, each with the Unix time at which it came.
    tickets: Vec<(Ticket, u64)>,
    asking: bool,
}

impl TicketPool {
    /// How many tickets to ask for now, if any. The answer must go to [`Self::receive`].
    pub fn order(&mut self, now: u64) -> Option<u32> {
        let fresh = self.tickets.iter().filter(|(_, came)| now < came + HOUR).count();
        let wanted = !self.asking && fresh < RESERVE;
        self.asking |= wanted;
        wanted.then_some(BATCH)
    }

    /// Takes the server's answer, which is empty if it gave none.
    pub fn receive(&mut self, tickets: Vec<Ticket>, now: u64) {
        self.asking = false;
        if !tickets.is_empty() {
            self.tickets.retain(|(_, came)| now < came + HOUR);
        }
        self.tickets.extend(tickets.into_iter().map(|ticket| (ticket, now)));
    }

    pub fn take(&mut self, now: u64) -> Option<Ticket> {
        self.tickets.retain(|(_, came)| now < came + USABLE);
        (!self.tickets.is_empty()).then(|| self.tickets.remove(0).0)
    }

    /// Whether there is none yet, but some are on their way.
    pub fn is_awaited(&self) -> bool {
        self.asking && self.tickets.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn batch(name: &str) -> Vec<Ticket> {
        (0..BATCH).map(|_| Ticket { ticket: name.to_owned(), seed: Some(1) }).collect()
    }

    #[test]
    fn it_orders_once_and_again_before_it_runs_out() {
        let mut pool = TicketPool::default();
        assert_eq!((pool.order(0), pool.order(0)), (Some(BATCH), None));
        pool.receive(batch("a"), 0);
        let orders: Vec<_> = (0..6).map(|_| pool.take(0).and_then(|_| pool.order(0))).collect();
        assert_eq!(orders, [None, None, None, None, None, Some(BATCH)]);
    }

    #[test]
    fn old_tickets_serve_until_new_ones_replace_them() {
        let mut pool = TicketPool::default();
        pool.receive(batch("old"), 0);
        assert_eq!(pool.order(HOUR), Some(BATCH));
        pool.receive(Vec::new(), HOUR);
        assert_eq!(pool.take(HOUR).unwrap().ticket, "old");
        pool.receive(batch("new"), HOUR);
        assert_eq!(pool.take(HOUR).unwrap().ticket, "new");
        assert_eq!(pool.take(HOUR + USABLE), None);
    }
}
