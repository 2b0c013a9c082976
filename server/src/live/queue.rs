//! The queue for quick matches. Every server has this task, and all send their sockets to the same one's.

use std::{sync::Arc, time::Duration};

use brickfall_live::{
    protocol::{HEARTBEAT, QueueReport, Rating, Reason},
    room::{Kind, Person, Socket},
};
use futures_util::future::join_all;
use tokio::{
    sync::mpsc,
    time::{Instant, MissedTickBehavior, interval, timeout},
};

use super::{
    Live,
    letter::{Call, Letter, Pair, server_of},
    lock,
    mail::Mail,
    matchmaking::{Seeker, pairs},
};
use crate::{clock, store::Store};

struct Queue {
    live: Arc<Live>,
    /// In the order in which they came.
    line: Vec<Waiter>,
}

struct Waiter {
    socket: Socket,
    person: Person,
    player: String,
    rating: Rating,
    since: Instant,
    spent: Vec<String>,
}

pub(super) async fn run(live: Arc<Live>, mut mail: mpsc::Receiver<Mail>) {
    let mut queue = Queue { live, line: Vec::new() };
    let mut heartbeat = interval(Duration::from_millis(HEARTBEAT));
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let mut letters = Vec::new();
    loop {
        tokio::select! {
            _ = mail.recv_many(&mut letters, usize::MAX) => letters.drain(..).for_each(|mail| queue.read(mail)),
            _ = heartbeat.tick(), if !queue.line.is_empty() => queue.line.iter().for_each(|waiter| queue.tell(waiter)),
        }
        queue.pair_off().await;
    }
}

impl Queue {
    fn read(&mut self, mail: Mail) {
        match mail {
            Mail::Call(socket, Call::Join(person)) => {
                self.dismiss(Reason::OtherTab, |waiter| waiter.person.is(&person));
                let (Some(player), Some(rating)) = (person.player.clone(), person.rating) else {
                    return self.live.close(socket, Reason::Unnamed);
                };
                self.line.push(Waiter { socket, person, player, rating, since: Instant::now(), spent: Vec::new() });
                self.line.last().into_iter().for_each(|waiter| self.tell(waiter));
            }
            Mail::Call(socket, Call::Frame(_)) => self.dismiss(Reason::Malformed, |waiter| waiter.socket == socket),
            Mail::Call(socket, Call::Gone) => self.line.retain(|waiter| waiter.socket != socket),
            Mail::Close => {}
            Mail::Parted(server) => self.dismiss(Reason::Unavailable, |waiter| server_of(waiter.socket) == server),
        }
    }

    fn dismiss(&mut self, reason: Reason, is_meant: impl Fn(&Waiter) -> bool) {
        self.line.extract_if(.., |waiter| is_meant(waiter)).for_each(|waiter| self.live.close(waiter.socket, reason));
    }

    fn tell(&self, waiter: &Waiter) {
        let report = QueueReport::Waiting { rating: waiter.rating, others: self.line.len() - 1 };
        self.live.send(vec![waiter.socket], report.encode());
    }

    async fn pair_off(&mut self) {
        let pairs = pairs(&self.line.iter().map(Waiter::seeker).collect::<Vec<_>>());
        let verdicts = join_all(pairs.iter().map(|pair| self.is_found_spent(pair.map(|it| &self.line[it])))).await;
        let mut paired = Vec::new();
        for ([one, other], is_found_spent) in pairs.into_iter().zip(verdicts) {
            if is_found_spent {
                let rival = self.line[other].player.clone();
                self.line[one].spent.push(rival);
                continue;
            }
            let (one, other) = (&self.line[one], &self.line[other]);
            let (sockets, players) = ([one.socket, other.socket], [one.person.clone(), other.person.clone()]);
            let pair = Pair { sockets, players, is_rated: !one.spent.contains(&other.player) };
            // So the rooms spread over the servers as the players do, and one of the two needs no relay.
            if self.live.post(server_of(sockets[0]), Letter::Pair(pair)) {
                paired.extend(sockets);
            }
        }
        self.line.retain(|waiter| !paired.contains(&waiter.socket));
    }

    /// Whether it turns out only now that the two have no rated match left today.
    async fn is_found_spent(&self, [one, other]: [&Waiter; 2]) -> bool {
        let asking = self.live.store.may_be_rated([&one.player, &other.player], clock::now());
        !one.spent.contains(&other.player) && matches!(timeout(Store::PATIENCE, asking).await, Ok(Ok(false)))
    }
}

impl Waiter {
    fn seeker(&self) -> Seeker<'_> {
        Seeker { player: &self.player, rating: self.rating.value, waited: self.since.elapsed(), spent: &self.spent }
    }
}

/// Opens a pair's room on this server, and sends both to it.
pub(super) async fn seat(live: Arc<Live>, Pair { sockets, players, is_rated }: Pair) {
    let code = live.open_room(Kind::Quick { players: players.clone() }, is_rated, None).await.ok();
    for (socket, rival) in sockets.into_iter().zip(players.into_iter().rev()) {
        if let (Some(code), Some(rival), Some(rating)) = (code, rival.name, rival.rating) {
            let address = lock(&live.sockets).address_of(socket);
            address.into_iter().for_each(|address| lock(&live.guesses).note_right(address, code));
            live.send(vec![socket], QueueReport::Matched { code, rival, rating }.encode());
            live.close(socket, Reason::Left);
        } else {
            live.close(socket, Reason::Unavailable);
        }
    }
}
