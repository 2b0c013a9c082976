//! A room's page without a browser: the real client, on a real socket.

use std::{
    io::ErrorKind,
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::{Duration, Instant},
};

use brickfall_engine::{Action, Input};
use brickfall_live::{
    client::Client,
    protocol::{Frame, Outcome, Phase, Reason, Request, RoomView},
};
use tokio_tungstenite::tungstenite::Error;

use crate::support::{Browser, Socket, eventually, frame_of, message_of, reason_in};

/// A thread keeps it going. Dropping it cuts the connection.
pub struct Page(Arc<Mutex<Inside>>);

struct Inside {
    socket: Socket,
    client: Client,
    opened: Instant,
    /// Once it is closed: with the server's reason, if there was one.
    end: Option<Option<Reason>>,
}

impl Inside {
    fn pump(&mut self) {
        let tick = self.opened.elapsed().as_millis() as u64;
        while self.end.is_none() {
            match self.socket.read() {
                Ok(message) if message.is_close() => self.end = Some(reason_in(&message)),
                Ok(message) => frame_of(message).iter().for_each(|frame| self.client.hear(tick, frame)),
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                Err(_) => self.end = Some(None),
            }
        }
        self.client.advance(tick);
        for frame in self.client.take_frames() {
            self.socket.write(message_of(frame)).ok();
        }
        self.socket.flush().ok();
    }
}

impl Page {
    /// It may be refused.
    pub fn open(browser: &Browser, code: &str) -> Self {
        Self::over(browser.socket(&format!("/api/v1/rooms/{code}/socket?protocol=1")))
    }

    pub fn over(socket: Socket) -> Self {
        socket.get_ref().set_nonblocking(true).unwrap();
        let mut client = Client::default();
        client.connect(0);
        let inside = Arc::new(Mutex::new(Inside { socket, client, opened: Instant::now(), end: None }));
        let weak = Arc::downgrade(&inside);
        thread::spawn(move || {
            while weak.upgrade().is_some_and(|inside| inside.lock().map(|mut inside| inside.pump()).is_ok()) {
                thread::sleep(Duration::from_millis(10));
            }
        });
        Self(inside)
    }

    /// Like a real page, it connects again for as long as the server says that this is worth it.
    pub fn insist(browser: &Browser, code: &str) -> Result<Self, Reason> {
        let mut page = Self::open(browser, code);
        eventually("it is let in, or sent away", || {
            let end = page.inside().end.flatten();
            if end.is_some_and(|reason| !reason.is_final()) {
                thread::sleep(Duration::from_millis(500));
                page = Self::open(browser, code);
            }
            end.is_some_and(Reason::is_final) || page.inside().client.room().is_some()
        });
        let end = page.inside().end.flatten();
        end.map_or(Ok(page), Err)
    }

    #[track_caller]
    pub fn join(browser: &Browser, code: &str) -> Self {
        Self::insist(browser, code).unwrap()
    }

    fn inside(&self) -> MutexGuard<'_, Inside> {
        self.0.lock().unwrap()
    }

    pub fn read<T>(&self, read: impl FnOnce(&Client) -> T) -> T {
        read(&self.inside().client)
    }

    #[track_caller]
    pub fn until(&self, what: &str, has_happened: impl Fn(&Client) -> bool) {
        eventually(what, || {
            let inside = self.inside();
            has_happened(&inside.client) || inside.end.is_some_and(|end| panic!("closed for {end:?} before {what}"))
        });
    }

    #[track_caller]
    pub fn until_room(&self, what: &str, has_happened: impl Fn(&RoomView) -> bool) {
        self.until(what, |client| client.room().is_some_and(&has_happened));
    }

    /// Waits until this round of the room has had its countdown.
    #[track_caller]
    pub fn until_playing(&self, number: u32) {
        self.until("the round is under way", |client| {
            let round = client.round().filter(|round| round.lineup().round == number);
            round.and_then(|round| round.seat(round.my_seat()?).game().falling()).is_some()
        });
    }

    /// Waits for the end of the match, and until it is stored if it is rated.
    #[track_caller]
    pub fn outcome(&self) -> Outcome {
        let is_whole = |room: &RoomView| room.outcome.as_ref().is_some_and(|it| !room.is_rated || it.replay.is_some());
        self.until_room("the match is over", |room| room.phase == Phase::Lobby && is_whole(room));
        self.read(|client| client.room().unwrap().outcome.clone().unwrap())
    }

    /// Waits until the server closes the socket.
    #[track_caller]
    pub fn reason(&self) -> Reason {
        eventually("the socket closes", || self.inside().end.is_some());
        self.inside().end.flatten().expect("the socket broke with no reason")
    }

    pub fn request(&self, request: Request) {
        self.inside().client.request(request);
    }

    /// Past the client, which would never send it.
    pub fn send(&self, frame: Frame) {
        self.inside().socket.write(message_of(frame)).ok();
    }

    pub fn drop_bricks(&self, bricks: usize) {
        let mut inside = self.inside();
        (0..bricks).for_each(|_| inside.client.input(Input::Step(Action::HardDrop)));
    }

    /// Drops bricks on each other until this round is lost.
    #[track_caller]
    pub fn lose(&self, round: u32) {
        self.until_playing(round);
        eventually("the round is lost", || {
            self.drop_bricks(1);
            self.read(|client| client.round().is_some_and(|it| it.end().is_some() || it.lineup().round > round))
        });
    }

    /// Drops a brick, and waits until `rival` has seen it land.
    #[track_caller]
    pub fn is_seen_by(&self, rival: &Self) {
        let seat = self.read(|client| client.round().unwrap().my_seat().unwrap());
        let bricks = |client: &Client| client.round().map_or(0, |round| round.seat(seat).game().summary().bricks);
        let before = self.read(bricks);
        self.drop_bricks(1);
        rival.until("the brick is seen", |client| bricks(client) > before);
    }
}
