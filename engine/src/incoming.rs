//! The garbage that waits beside one wall.

use crate::garbage::Holes;
use crate::{Millis, Wall};

/// The time from an attack's arrival until it may enter.
const RIPENING: Millis = 500;
/// The most rows that enter when one brick locks.
pub(crate) const MOST_A_BRICK: u32 = 8;
/// With this many waiting, a further attack joins the last one. It bounds what a replay can make its reader hold.
const MOST_PACKETS: usize = 64;

/// An attack, as its target's replay records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrival {
    /// The seat that sent it.
    pub from: u8,
    /// Which of that seat's bricks did, from 1.
    pub brick: u32,
    /// Its rows.
    pub rows: u8,
}

impl Arrival {
    /// `rows` that the seat `from` sent with its brick number `brick`.
    pub const fn new(from: u8, brick: u32, rows: u8) -> Self {
        Self { from, brick, rows }
    }
}

/// What still waits of one attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packet {
    /// The attack as it arrived.
    pub arrival: Arrival,
    /// The rows that have neither entered nor been cancelled.
    pub rows: u32,
    /// From when they enter, on the game's clock.
    pub ripe_at: Millis,
    /// Drawn when its first row enters, so that nobody can know it sooner.
    hole: Option<u8>,
}

/// The garbage that one lock moved, or the sum over many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exchange {
    /// The rows of the attack that were left for a rival.
    pub sent: u32,
    /// The rows of the attack that were spent on waiting garbage.
    pub cancelled: u32,
    /// The rows that entered the wall.
    pub entered: u32,
    /// The rows of garbage that were cleared from the wall.
    pub dug: u32,
}

impl Exchange {
    /// The whole attack.
    pub const fn attack(self) -> u32 {
        self.sent.saturating_add(self.cancelled)
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.sent = self.sent.saturating_add(other.sent);
        self.cancelled += other.cancelled;
        self.entered += other.entered;
        self.dug += other.dug;
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Incoming {
    /// Oldest first.
    packets: Vec<Packet>,
    holes: Holes,
}

impl Incoming {
    pub fn new(seed: u64) -> Self {
        Self { packets: Vec::new(), holes: Holes::new(seed) }
    }

    pub fn packets(&self) -> &[Packet] {
        &self.packets
    }

    pub fn arrive(&mut self, arrival: Arrival, now: Millis) {
        let rows = arrival.rows.into();
        if let Some(last) = self.packets.get_mut(MOST_PACKETS - 1) {
            last.rows = last.rows.saturating_add(rows);
        } else if rows > 0 {
            self.packets.push(Packet { arrival, rows, ripe_at: now.saturating_add(RIPENING), hole: None });
        }
    }

    /// Spends an attack on the oldest rows, and returns how many there were.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        let mut cancelled = 0;
        while cancelled < attack && !self.packets.is_empty() {
            self.remove_row();
            cancelled += 1;
        }
        cancelled
    }

    /// Pushes ripe rows into `wall`. Returns how many, and false if the stack hit the ceiling.
    pub fn enter(&mut self, wall: &mut Wall, now: Millis) -> (u32, bool) {
        let mut entered = 0;
        while let Some(packet) = self.packets.first_mut().filter(|packet| packet.ripe_at <= now)
            && entered < MOST_A_BRICK
        {
            let hole = *packet.hole.get_or_insert_with(|| self.holes.next(wall.bits().columns() as u8));
            if !wall.push_garbage(hole.into()) {
                return (entered, false);
            }
            self.remove_row();
            entered += 1;
        }
        (entered, true)
    }

    fn remove_row(&mut self) {
        self.packets[0].rows -= 1;
        if self.packets[0].rows == 0 {
            self.packets.remove(0);
        }
    }
}
