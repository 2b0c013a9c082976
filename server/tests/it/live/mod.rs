//! Live play over real sockets. What a room does with its events is tested in `brickfall-live`.

mod closing;
mod guards;
mod knock_out;
#[cfg(unix)]
mod nginx;
mod page;
mod quick;
mod rooms;
mod servers;
#[cfg(unix)]
mod stopping;

use brickfall_live::protocol::{Listing, QueueReport, Reason, Request, Setup};
use serde_json::Value;

use self::page::Page;
use crate::support::{Browser, Db, Redis, Server, Socket, eventually, frame_of, reason_in};

fn public_rooms(browser: &Browser) -> Vec<Listing> {
    serde_json::from_value(browser.get("/api/v1/rooms").json::<Value>()["rooms"].take()).unwrap()
}

/// Two players in the first round of a new room, which `owner` has made.
fn duel(owner: &Browser, guest: &Browser, first_to: u8) -> (String, [Page; 2]) {
    let code = owner.create_room();
    let pages = [owner, guest].map(|browser| Page::join(browser, &code));
    pages[0].request(Request::Setup(Setup { first_to, ..Setup::default() }));
    pages[1].until_room("it is set up", |room| room.setup.first_to == first_to);
    start(&pages, 1);
    (code, pages)
}

fn start(pages: &[Page; 2], round: u32) {
    pages.iter().for_each(|page| page.request(Request::Ready(true)));
    pages.iter().for_each(|page| page.until_playing(round));
}

/// Reads a socket to its end.
#[track_caller]
fn reason(mut socket: Socket) -> Reason {
    loop {
        if let Some(reason) = reason_in(&socket.read().unwrap()) {
            return reason;
        }
    }
}

/// A page in the queue.
struct Seeker(Socket);

impl Seeker {
    fn open(browser: &Browser) -> Self {
        Self(browser.socket("/api/v1/queue?protocol=1"))
    }

    #[track_caller]
    fn waiting(browser: &Browser) -> Self {
        let mut seeker = Self::open(browser);
        assert!(matches!(seeker.report(), QueueReport::Waiting { .. }));
        seeker
    }

    #[track_caller]
    fn report(&mut self) -> QueueReport {
        loop {
            let message = self.0.read().unwrap();
            assert!(!message.is_close(), "{message:?}");
            if let Some(frame) = frame_of(message) {
                return QueueReport::decode(&frame).unwrap();
            }
        }
    }

    /// Waits for the room's code and the rival's name.
    #[track_caller]
    fn matched(mut self) -> (String, String) {
        let mut found = None;
        eventually("a rival is found", || {
            if let QueueReport::Matched { code, rival, .. } = self.report() {
                found = Some((code.into(), rival));
            }
            found.is_some()
        });
        found.unwrap()
    }
}

/// Two players in the room that the queue has made for them.
fn paired(players: [&Browser; 2]) -> (String, [Page; 2]) {
    let [(code, _), (same, _)] = players.map(Seeker::waiting).map(Seeker::matched);
    assert_eq!(code, same);
    let pages = players.map(|player| Page::join(player, &code));
    (code, pages)
}

/// Servers that have met, the oldest first.
fn sharing<const N: usize>(db: &Db, redis: &Redis) -> [Server; N] {
    let servers = [(); N].map(|()| Server::with(db, &["--redis-url", &redis.url()]));
    eventually("they have met", || servers.iter().all(|it| it.output().matches("sharing rooms").count() >= N - 1));
    servers
}
