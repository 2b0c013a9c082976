//! The task that owns a room, and carries out its effects.

use std::{
    collections::{HashMap, HashSet},
    mem,
    sync::Arc,
    time::Duration,
};

use brickfall_live::{
    protocol::{Code, Reason, TICK, Time},
    room::{Effect, Event, Finished, Kind, Room, Saved, Socket},
};
use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesUnordered};
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, sleep, sleep_until, timeout},
};

use super::{
    Live,
    letter::{Call, server_of},
    lock,
    mail::Mail,
    stop::Stage,
};
use crate::{clock, random};

/// The seconds before each try at saving a match.
const SAVE_AFTER: [u64; 7] = [0, 1, 2, 4, 8, 15, 30];
const SAVE_PATIENCE: Duration = Duration::from_secs(10);

struct Task {
    live: Arc<Live>,
    code: Code,
    room: Room,
    born: Instant,
    /// Each with its player, if that is one of the pair.
    sockets: HashMap<Socket, Option<String>>,
    /// The players of a quick match or a bout.
    pair: Vec<String>,
    /// Those of them who have lost their socket by a fault between servers, and are not back.
    cut_off: HashSet<String>,
    /// Thoughts and saves under way.
    errands: FuturesUnordered<BoxFuture<'static, Event>>,
    /// As last reported.
    seats: usize,
    is_in_rated_match: bool,
    has_ended: bool,
}

pub(super) fn spawn(live: Arc<Live>, code: Code, kind: Kind, is_rated: bool, mail: mpsc::Receiver<Mail>) {
    let pair = kind.pair().map(Vec::from).unwrap_or_default();
    let mut room = Room::new(code, kind, Box::new(|| u64::from_ne_bytes(random::bytes())), 0);
    if !is_rated {
        room.unrate();
    }
    let mut stage = live.stage.subscribe();
    // A shutdown may have begun while the room was being opened.
    stage.mark_changed();
    live.metrics.rooms.inc();
    let task = Task {
        live,
        code,
        room,
        born: Instant::now(),
        sockets: HashMap::new(),
        cut_off: HashSet::new(),
        pair,
        errands: FuturesUnordered::new(),
        seats: 0,
        is_in_rated_match: false,
        has_ended: false,
    };
    tokio::spawn(task.run(mail, stage));
}

impl Task {
    async fn run(mut self, mut mail: mpsc::Receiver<Mail>, mut stage: watch::Receiver<Stage>) {
        while !self.has_ended {
            let due = self.room.wake_at();
            tokio::select! {
                Some(mail) = mail.recv() => self.read(mail),
                Some(event) = self.errands.next() => self.handle(event),
                Ok(()) = stage.changed() => {
                    let stage = *stage.borrow_and_update();
                    match stage {
                        Stage::Serving => {}
                        Stage::Finishing => self.handle(Event::Stopping),
                        Stage::Closing => self.handle(Event::Close(Reason::Stopped)),
                    }
                }
                () = sleep_until(self.born + Duration::from_millis(due)) => self.handle(Event::Wake),
            }
        }
        // Whoever joined as the room ended is closed with the rest.
        mail.close();
        while let Ok(mail) = mail.try_recv() {
            if let Mail::Call(socket, Call::Join(_)) = mail {
                self.sockets.insert(socket, None);
            }
        }
    }

    fn read(&mut self, mail: Mail) {
        match mail {
            Mail::Call(socket, Call::Join(person)) => {
                let player = person.player.clone().filter(|player| self.pair.contains(player));
                self.cut_off.retain(|other| Some(other) != player.as_ref());
                self.sockets.insert(socket, player);
                self.handle(Event::Join(socket, person));
            }
            Mail::Call(socket, Call::Frame(frame)) if self.sockets.contains_key(&socket) => {
                self.handle(Event::Frame(socket, frame));
            }
            // It is being closed already, or else its joining was lost on the way here.
            Mail::Call(socket, Call::Frame(_)) => self.live.close(socket, Reason::Unavailable),
            Mail::Call(socket, Call::Gone) => self.forget(socket),
            Mail::Close => self.handle(Event::Close(Reason::Closed)),
            Mail::Parted(server) => {
                let theirs: Vec<_> = self.sockets.keys().copied().filter(|&it| server_of(it) == server).collect();
                for socket in theirs {
                    self.cut_off.extend(self.sockets.get(&socket).cloned().flatten());
                    self.live.close(socket, Reason::Unavailable);
                    self.forget(socket);
                }
            }
        }
    }

    fn forget(&mut self, socket: Socket) {
        if self.sockets.remove(&socket).is_some() {
            self.handle(Event::Gone(socket));
        }
    }

    fn handle(&mut self, event: Event) {
        let now = self.born.elapsed().as_millis() as Time;
        if self.seats > 0 && now > self.room.wake_at().saturating_add(TICK) {
            self.live.metrics.late_ticks.inc();
        }
        let effects = self.room.handle(event, now);
        // Report who is playing before any page hears of it, so that a second tab cannot queue first.
        self.report();
        effects.into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn report(&mut self) {
        let (seats, is_rated) = (self.room.seats(), self.room.is_in_rated_match());
        if seats != self.seats {
            self.live.metrics.seats.inc_by(seats as i64 - mem::replace(&mut self.seats, seats) as i64);
        }
        if mem::replace(&mut self.is_in_rated_match, is_rated) != is_rated {
            lock(&self.live.rooms).set_playing(self.code, if is_rated { self.pair.clone() } else { Vec::new() });
            self.live.tell_peers_soon();
        }
    }

    fn is_unfair(&self, finished: &Finished) -> bool {
        (0..2).any(|seat| finished.winner != Some(seat) && self.cut_off.contains(&finished.players[seat]))
    }

    fn carry_out(&mut self, effect: Effect) {
        let live = &self.live;
        match effect {
            Effect::Send(sockets, frame) => live.send(sockets, frame),
            Effect::Close(socket, reason) => {
                self.sockets.remove(&socket);
                live.close(socket, reason);
            }
            Effect::Think(thought, question) => {
                let live = live.clone();
                self.errands.push(async move { Event::Answer(thought, live.bots.think(question).await) }.boxed());
            }
            Effect::Save(finished) if self.is_unfair(&finished) => {
                tracing::warn!("a match is not rated: its loser was cut off by a fault between servers");
                self.errands.push(async { Event::Saved(None) }.boxed());
            }
            Effect::Save(finished) => {
                // On a task of its own, it outlives the room, and a shutdown waits for it.
                let (live, stage) = (live.clone(), live.stage.subscribe());
                let saving = tokio::spawn(async move { save(&live, &finished).inspect(|_| drop(stage)).await });
                self.errands.push(saving.map(|saved| Event::Saved(saved.ok().flatten())).boxed());
            }
            Effect::List(listing) => {
                lock(&live.rooms).list(self.code, listing);
                live.tell_peers_soon();
            }
            Effect::End => self.has_ended = true,
        }
    }
}

/// This also clears up after a room that has panicked.
impl Drop for Task {
    fn drop(&mut self) {
        lock(&self.live.rooms).remove(self.code);
        self.live.tell_peers_soon();
        self.live.metrics.rooms.dec();
        self.live.metrics.seats.dec_by(self.seats as i64);
        self.sockets.keys().for_each(|&socket| self.live.close(socket, Reason::Closed));
    }
}

/// All tries have one id, so a match that was stored without an answer is not stored twice.
async fn save(live: &Live, finished: &Finished) -> Option<Saved> {
    let id = random::id();
    for seconds in SAVE_AFTER {
        sleep(Duration::from_secs(seconds)).await;
        match timeout(SAVE_PATIENCE, live.store.record_match(&id, finished, live.keep, clock::now())).await {
            Ok(Ok(saved)) => {
                tracing::info!(id, "saved a match");
                return Some(saved);
            }
            Ok(Err(cause)) => tracing::warn!(%cause, "saving a match failed"),
            Err(_) => tracing::warn!("saving a match failed: the database does not answer"),
        }
    }
    tracing::error!("gave up saving a match");
    None
}
