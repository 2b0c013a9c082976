//! A page's end of a room. Every `tick` is on the page's steady clock.

mod clock;
mod own;
mod round;

use brickfall_engine::{Event, Input};

pub use self::{clock::RoomClock, own::Own, round::RoundView};
use crate::protocol::{
    Bulk, Emote, Frame, HEARTBEAT, Inbound, Lineup, MemberId, Outbound, Report, Request, RoomView, Time,
};

/// Over two heartbeats.
const STALL: Time = 5000;

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// [`Client::room`] has changed.
    Room,
    /// There is a new [`Client::round`], or the same one anew after connecting.
    Round,
    /// The player's game has begun, or was replaced by the room's. No key is down in it, and its handling may not be
    /// theirs.
    Seated,
    /// This rival's wall has changed.
    Moved(usize),
    /// Something happened to a seat. There are none for the past that a newcomer is sent.
    Event(usize, Event),
    /// Every wall now stands as it did at the round's end.
    RoundOver,
    Delays,
    Emote(MemberId, Emote),
    File(Vec<u8>),
}

#[derive(Debug, Default)]
pub struct Client {
    link: Option<Link>,
    me: Option<MemberId>,
    clock: RoomClock,
    room: Option<RoomView>,
    round: Option<RoundView>,
    /// The round that the next tick is the whole of.
    coming: Option<Lineup>,
    delays: Vec<(MemberId, u16)>,
    frames: Vec<Frame>,
    happenings: Vec<Happening>,
}

/// An open socket.
#[derive(Debug)]
struct Link {
    heard: Time,
    ping_at: Time,
    /// The round at hand came over this socket, so its batches may go back over it.
    has_round: bool,
}

impl Client {
    /// A socket has opened, the first or a later one.
    pub fn connect(&mut self, tick: Time) {
        self.disconnect();
        self.link = Some(Link { heard: tick, ping_at: tick, has_round: false });
        self.advance(tick);
    }

    /// The socket has closed. The player's own game goes on.
    pub fn disconnect(&mut self) {
        (self.link, self.coming) = (None, None);
        self.frames.clear();
    }

    /// Whether the socket is open, but the room has been silent for too long. Close it, and connect anew.
    pub fn is_stalled(&self, tick: Time) -> bool {
        self.link.as_ref().is_some_and(|link| tick >= link.heard + STALL)
    }

    pub fn hear(&mut self, tick: Time, frame: &Frame) {
        let Some(link) = &mut self.link else { return };
        link.heard = tick;
        match (Outbound::decode(frame), self.coming.take()) {
            (Some(Outbound::Bulk(Bulk::Tick(whole))), Some(lineup)) => {
                link.has_round = true;
                let round = self.round.insert(RoundView::new(lineup, self.me));
                round.hear(&whole, &mut Vec::new());
                self.happenings.push(Happening::Round);
                self.happenings.extend(round.own.as_ref().map(|_| Happening::Seated));
            }
            (Some(Outbound::Bulk(Bulk::Tick(news))), None) => {
                self.round.iter_mut().for_each(|round| round.hear(&news, &mut self.happenings));
            }
            (Some(Outbound::Bulk(Bulk::File(file))), _) => self.happenings.push(Happening::File(file)),
            (Some(Outbound::Report(report)), _) => self.take(report, tick),
            (None, _) => {}
        }
        self.advance(tick);
    }

    fn take(&mut self, report: Report, tick: Time) {
        match report {
            Report::Welcome { you, now } => (self.me, self.clock) = (Some(you), RoomClock::new(now, tick)),
            Report::Room(room) => {
                self.room = Some(room);
                self.happenings.push(Happening::Room);
            }
            Report::Round(lineup) => self.coming = Some(lineup),
            Report::Pong { sent, now } => {
                let is_first = self.clock.delay().is_none();
                self.clock.correct(sent, now, tick);
                if is_first {
                    self.ping(tick);
                }
            }
            Report::Delays(delays) => {
                self.delays = delays;
                self.happenings.push(Happening::Delays);
            }
            Report::Emote(member, emote) => self.happenings.push(Happening::Emote(member, emote)),
        }
    }

    /// Lets the player's game run, and sends what is due.
    pub fn advance(&mut self, tick: Time) {
        if self.link.as_ref().is_some_and(|link| tick >= link.ping_at) {
            self.ping(tick);
        }
        if let Some(time) = self.round.as_ref().map(|round| round.lineup().time_at(self.room_time(tick))) {
            self.play(|own| own.advance(time));
        }
    }

    /// Gives the player's game an input, as of the last [`Self::advance`].
    pub fn input(&mut self, input: Input) {
        self.play(|own| own.input(input));
    }

    fn play(&mut self, act: impl FnOnce(&mut Own)) {
        let Some((seat, own)) = self.round.as_mut().and_then(|round| round.my_seat().zip(round.own.as_mut())) else {
            return;
        };
        act(own);
        self.happenings.extend(own.take_events().into_iter().map(|event| Happening::Event(seat, event)));
        // Without a socket it is lost, as the room will play the seat on from what it has.
        if let Some(batch) = own.batch().filter(|_| self.link.as_ref().is_some_and(|link| link.has_round)) {
            self.frames.push(Inbound::Batch(batch).encode());
        }
    }

    fn ping(&mut self, tick: Time) {
        self.link.iter_mut().for_each(|link| link.ping_at = tick + HEARTBEAT);
        self.request(Request::Ping { sent: tick, delay: self.clock.delay() });
    }

    /// It is dropped while there is no socket.
    pub fn request(&mut self, request: Request) {
        if self.link.is_some() {
            self.frames.push(Inbound::Request(request).encode());
        }
    }

    pub fn take_frames(&mut self) -> Vec<Frame> {
        std::mem::take(&mut self.frames)
    }

    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    /// When to call [`Self::advance`].
    pub fn wake_at(&self) -> Option<Time> {
        let game = self.round.as_ref().and_then(|round| {
            let own = round.own.as_ref()?;
            let due = own.next_due().into_iter().chain(own.batch_due()).min()?;
            Some(self.clock.tick_of(round.lineup().zero.saturating_add(due.into())))
        });
        self.link.as_ref().map(|link| link.ping_at).into_iter().chain(game).min()
    }

    pub fn me(&self) -> Option<MemberId> {
        self.me
    }

    pub fn room(&self) -> Option<&RoomView> {
        self.room.as_ref()
    }

    /// The round under way, or else the last.
    pub fn round(&self) -> Option<&RoundView> {
        self.round.as_ref()
    }

    /// A player's round trip, in milliseconds.
    pub fn delay(&self, member: MemberId) -> Option<u16> {
        self.delays.iter().find(|&&(id, _)| id == member).map(|&(_, delay)| delay)
    }

    pub fn room_time(&self, tick: Time) -> Time {
        self.clock.time_at(tick)
    }
}
