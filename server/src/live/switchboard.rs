//! This server's sockets, each with its outbox.

use std::{
    collections::HashMap,
    mem,
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use axum::extract::ws::Message;
use brickfall_live::{
    protocol::{Frame, Reason},
    room::{Person, Socket},
};
use tokio::sync::{mpsc, oneshot};

use super::letter::{Place, ServerId, Turn, socket_on};
use crate::clock::Millis;

/// How many frames may wait for a socket: 25 seconds of ticks.
const MOST_FRAMES: usize = 512;
/// Beyond this an outbox takes no further frame. A long round's beginning, or a match's file, can be some MB.
const MOST_BYTES: usize = 16 << 20;
/// The same for all outboxes of one address. Adding them up is slow, so it is done only for a frame of some size.
const MOST_BY_ADDRESS: usize = 128 << 20;
const LARGE_FRAME: usize = 64 << 10;

pub(super) struct Switchboard {
    server: ServerId,
    lines: HashMap<Socket, Line>,
    count: u32,
    /// The latest [`Turn::at`] of any server.
    latest: Millis,
}

struct Line {
    caller: Caller,
    turn: Turn,
    frames: mpsc::Sender<(Message, usize)>,
    bytes: Arc<AtomicUsize>,
    end: oneshot::Sender<Reason>,
}

pub(super) struct Caller {
    pub person: Person,
    pub address: IpAddr,
    pub place: Place,
    /// The server that holds the place.
    pub host: ServerId,
}

/// A socket's own end of its line.
pub(super) struct Plug {
    pub turn: Turn,
    pub outbox: Outbox,
    pub end: oneshot::Receiver<Reason>,
}

pub(super) struct Outbox {
    frames: mpsc::Receiver<(Message, usize)>,
    bytes: Arc<AtomicUsize>,
    /// The size of the frame that was taken last. It counts until it is written, and the next is asked for.
    taken: usize,
}

impl Outbox {
    /// None once the line is closed, and all that was sent before has been taken.
    pub async fn next(&mut self) -> Option<Message> {
        self.bytes.fetch_sub(mem::take(&mut self.taken), Relaxed);
        let (message, size) = self.frames.recv().await?;
        self.taken = size;
        Some(message)
    }
}

impl Switchboard {
    pub fn new(server: ServerId) -> Self {
        Self { server, lines: HashMap::new(), count: 0, latest: 0 }
    }

    fn lines_from(&self, address: IpAddr) -> impl Iterator<Item = &Line> {
        self.lines.values().filter(move |line| line.caller.address == address)
    }

    pub fn count_from(&self, address: IpAddr) -> usize {
        self.lines_from(address).count()
    }

    pub fn address_of(&self, socket: Socket) -> Option<IpAddr> {
        self.lines.get(&socket).map(|line| line.caller.address)
    }

    pub fn connect(&mut self, caller: Caller, now: Millis) -> Plug {
        (self.count, self.latest) = (self.count.wrapping_add(1), now.max(self.latest + 1));
        let turn = Turn { at: self.latest, socket: socket_on(self.server, self.count) };
        let ((frames, waiting), (end, ended)) = (mpsc::channel(MOST_FRAMES), oneshot::channel());
        let bytes = Arc::<AtomicUsize>::default();
        self.lines.insert(turn.socket, Line { caller, turn, frames, bytes: bytes.clone(), end });
        Plug { turn, outbox: Outbox { frames: waiting, bytes, taken: 0 }, end: ended }
    }

    /// All share the frame's bytes.
    pub fn send(&mut self, sockets: &[Socket], frame: Frame) {
        let size = frame.bytes().len();
        let message = match frame {
            Frame::Text(text) => Message::text(text),
            Frame::Binary(bytes) => Message::binary(bytes),
        };
        sockets.iter().for_each(|&socket| self.push(socket, message.clone(), size));
    }

    pub fn ping(&mut self, socket: Socket) {
        self.push(socket, Message::Ping(Default::default()), 0);
    }

    fn push(&mut self, socket: Socket, message: Message, size: usize) {
        let Some(line) = self.lines.get(&socket) else { return };
        let by_address = || self.lines_from(line.caller.address).map(|line| line.bytes.load(Relaxed)).sum::<usize>();
        let is_full =
            size > LARGE_FRAME && by_address() > MOST_BY_ADDRESS || line.bytes.fetch_add(size, Relaxed) > MOST_BYTES;
        if is_full || line.frames.try_send((message, size)).is_err() {
            self.close(socket, Reason::Slow);
        }
    }

    pub fn close(&mut self, socket: Socket, reason: Reason) {
        if let Some(line) = self.lines.remove(&socket) {
            line.end.send(reason).ok();
        }
    }

    /// Closes each socket for which there is a reason, given its place and that place's server.
    pub fn close_where(&mut self, reason: impl Fn(Place, ServerId) -> Option<Reason>) {
        self.close_each(|line| reason(line.caller.place, line.caller.host));
    }

    pub fn close_older(&mut self, person: &Person, turn: Turn) {
        self.latest = self.latest.max(turn.at);
        self.close_each(|line| (line.turn < turn && line.caller.person.is(person)).then_some(Reason::OtherTab));
    }

    fn close_each(&mut self, reason: impl Fn(&Line) -> Option<Reason>) {
        let doomed: Vec<_> = self.lines.values().filter_map(|line| Some((line.turn.socket, reason(line)?))).collect();
        doomed.into_iter().for_each(|(socket, reason)| self.close(socket, reason));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn person(device: u64) -> Person {
        Person { device, player: None, name: None, rating: None }
    }

    fn connect(board: &mut Switchboard, device: u64, now: Millis) -> Plug {
        let address = IpAddr::from([192, 0, 2, 1]);
        board.connect(Caller { person: person(device), address, place: Place::Queue, host: 1 }, now)
    }

    #[test]
    fn a_reader_that_falls_behind_in_frames_or_in_bytes_is_dropped_alone() {
        for (size, room) in [(10, MOST_FRAMES), (MOST_BYTES / 2 + 1, 2)] {
            let mut board = Switchboard::new(1);
            let (mut slow, mut quick) = (connect(&mut board, 1, 0), connect(&mut board, 2, 0));
            for _ in 0..=room {
                assert!(slow.end.try_recv().is_err());
                board.send(&[slow.turn.socket, quick.turn.socket], Frame::Binary(vec![0; size]));
                assert!(tokio::task::unconstrained(quick.outbox.next()).now_or_never().flatten().is_some());
            }
            assert_eq!((slow.end.try_recv().ok(), quick.end.try_recv().ok()), (Some(Reason::Slow), None));
        }
    }

    #[test]
    fn the_sockets_of_one_address_share_a_limit_that_counts_the_frames_being_written() {
        let mut board = Switchboard::new(1);
        let mut plugs: Vec<_> = (0..10).map(|device| connect(&mut board, device, 0)).collect();
        for plug in &mut plugs {
            board.send(&[plug.turn.socket], Frame::Binary(vec![0; MOST_BYTES]));
            tokio::task::unconstrained(plug.outbox.next()).now_or_never();
        }
        let ends: Vec<_> = plugs.iter_mut().map(|plug| plug.end.try_recv().ok()).collect();
        assert_eq!(ends[8..], [None, Some(Reason::Slow)]);
    }

    #[test]
    fn the_later_of_a_persons_sockets_stays_though_its_servers_clock_is_behind() {
        let (mut here, mut there) = (Switchboard::new(1), Switchboard::new(2));
        let mut older = connect(&mut here, 7, 9000);
        there.close_older(&person(7), older.turn);
        let mut newer = connect(&mut there, 7, 1000);
        for turn in [newer.turn, older.turn] {
            here.close_older(&person(7), turn);
            there.close_older(&person(7), turn);
        }
        assert_eq!((older.end.try_recv().ok(), newer.end.try_recv().ok()), (Some(Reason::OtherTab), None));
    }
}
