//! A room: its people, its matches and its end. It knows no socket and no clock.

mod event;
mod matches;
mod members;
mod requests;
mod series;
mod view;

pub use self::event::{BoutId, Effect, Event, Finished, Person, Saved, Socket, Thought};
use self::{
    members::{Members, Presence},
    series::Series,
    view::Shown,
};
pub use crate::referee::Dice;
use crate::{
    protocol::{
        Bulk, CONFIRM, Code, FORFEIT, HEARTBEAT, MemberId, Outbound, Outcome, Phase, Reason, Report, Setup, Time,
    },
    referee::Referee,
};

/// Time enough to pass a link on from a phone, which drops the socket of a tab that is out of sight.
const EMPTY: Time = 10 * 60 * 1000;
/// The members that a quick match or a bout was made for, by seat.
const PAIR: [MemberId; 2] = [0, 1];

pub enum Kind {
    Open {
        creator: Person,
    },
    /// A rated match of two who were paired.
    Quick {
        players: [Person; 2],
    },
    /// The one match of two who meet in an event's knock-out. It waits for both as long as one is there.
    Bout {
        players: [Person; 2],
        first_to: u8,
        event: String,
    },
}

impl Kind {
    /// The ids of the two who play here, unless anyone may.
    pub fn pair(&self) -> Option<[String; 2]> {
        let (Self::Quick { players } | Self::Bout { players, .. }) = self else { return None };
        Some(players.clone().map(|person| person.player.unwrap_or_default()))
    }
}

pub struct Room {
    code: Code,
    dice: Dice,
    pair: Option<[String; 2]>,
    /// The event whose bout this is.
    event: Option<String>,
    is_rated: bool,
    setup: Setup,
    members: Members,
    phase: Phase,
    /// The match and the round under way, or else the last.
    series: Option<Series>,
    referee: Option<Referee>,
    outcome: Option<Outcome>,
    is_saving: bool,
    is_stopping: bool,
    has_ended: bool,
    shown: Shown,
    now: Time,
    tick_at: Time,
    heartbeat_at: Time,
    occupied_at: Time,
    effects: Vec<Effect>,
}

impl Room {
    pub fn new(code: Code, kind: Kind, dice: Dice, now: Time) -> Self {
        let (pair, usual) = (kind.pair(), Setup::default());
        let (people, phase, setup, event) = match kind {
            Kind::Open { creator } => (vec![creator], Phase::Lobby, usual, None),
            Kind::Quick { players } => (players.into(), Phase::Confirm { until: now + CONFIRM }, usual, None),
            Kind::Bout { players, first_to, event } => {
                (players.into(), Phase::Lobby, Setup { first_to, ..usual }, Some(event))
            }
        };
        let mut members = Members::default();
        people.into_iter().for_each(|person| _ = members.admit(person, false, now));
        Self {
            code,
            dice,
            is_rated: pair.is_some() && event.is_none(),
            pair,
            event,
            setup,
            members,
            phase,
            series: None,
            referee: None,
            outcome: None,
            is_saving: false,
            is_stopping: false,
            has_ended: false,
            shown: Shown::default(),
            now,
            tick_at: now,
            heartbeat_at: now + HEARTBEAT,
            occupied_at: now,
            effects: Vec::new(),
        }
    }

    /// For a quick match of two who have had all of today's rated matches with each other.
    pub fn unrate(&mut self) {
        self.is_rated = false;
    }

    pub fn handle(&mut self, event: Event, now: Time) -> Vec<Effect> {
        if self.has_ended {
            return Vec::new();
        }
        self.now = now.max(self.now);
        match event {
            Event::Wake => self.wake(),
            Event::Join(socket, person) => self.join(socket, person),
            Event::Frame(socket, frame) => self.read(socket, &frame),
            Event::Gone(socket) => self.forget(socket),
            Event::Answer(thought, answer) => self.hear(thought, answer),
            Event::Saved(saved) => self.take_saved(saved),
            Event::Stopping => self.begin_to_stop(),
            Event::Close(reason) => self.end(reason),
        }
        if !self.has_ended {
            self.start_if_all_are_ready();
            self.show_changes();
            if let Some(reason) = self.reason_to_end() {
                self.end(reason);
            }
        }
        std::mem::take(&mut self.effects)
    }

    /// When to send [`Event::Wake`].
    pub fn wake_at(&self) -> Time {
        let own = match self.phase {
            Phase::Lobby => Time::MAX,
            Phase::Round => self.tick_at,
            Phase::Confirm { until } | Phase::Break { until } => until,
        };
        own.min(self.heartbeat_at).min(self.shown.due().unwrap_or(Time::MAX))
    }

    /// The seats of the round under way.
    pub fn seats(&self) -> usize {
        self.referee.as_ref().filter(|_| self.phase == Phase::Round).map_or(0, |referee| referee.lineup().seats.len())
    }

    /// Whether a quick match or a bout has started, and is not over.
    pub fn is_in_rated_match(&self) -> bool {
        self.pair.is_some() && self.is_in_match()
    }

    fn is_in_match(&self) -> bool {
        matches!(self.phase, Phase::Round | Phase::Break { .. })
    }

    fn wake(&mut self) {
        if self.now >= self.heartbeat_at {
            self.heartbeat();
        }
        match self.phase {
            Phase::Round if self.now >= self.tick_at => self.tick(),
            Phase::Break { until } if self.now >= until => self.begin_round(),
            _ => {}
        }
    }

    fn heartbeat(&mut self) {
        self.heartbeat_at = self.now + HEARTBEAT;
        let silent = self.members.iter().filter(|member| !member.is_bot() && self.now >= member.heard + FORFEIT);
        for id in silent.map(|member| member.id).collect::<Vec<_>>() {
            self.dismiss(id, Presence::Gone, Reason::Silent);
        }
        if self.pair.is_some() && self.phase == Phase::Lobby {
            // Being ready for a match that counts expires, since the player may have walked off.
            self.members.iter_mut().for_each(|member| member.is_ready &= self.now < member.readied + CONFIRM);
        }
        if self.members.iter().any(|member| member.socket().is_some()) {
            self.occupied_at = self.now;
        }
        let delays = self.members.players().filter_map(|member| Some((member.id, member.delay?))).collect();
        self.tell_all(Report::Delays(delays));
        // Time alone may have passed the room to another owner.
        self.shown.doubt();
    }

    fn join(&mut self, socket: Socket, person: Person) {
        let member = match self.members.admit(person, self.pair.is_some(), self.now) {
            Ok(member) => member,
            Err(reason) => return self.effects.push(Effect::Close(socket, reason)),
        };
        let (id, older) = (member.id, member.socket());
        (member.presence, member.has_file) = (Presence::Away, false);
        self.effects.extend(older.map(|older| Effect::Close(older, Reason::OtherTab)));
        if let Some((referee, seat)) = seat_in_play(&mut self.referee, self.phase, id) {
            referee.take_over(seat, self.now, &mut self.dice);
        }
        // The others catch up first, so that the next tick suits them and the newcomer alike.
        if self.phase == Phase::Round {
            self.send_news();
        }
        if let Some(member) = self.members.get_mut(id) {
            member.presence = Presence::Here(socket);
        }
        self.occupied_at = self.now;
        self.send(vec![socket], Outbound::Report(Report::Welcome { you: id, now: self.now }));
        self.send(vec![socket], Outbound::Report(Report::Room(self.view())));
        self.send_round(vec![socket]);
        self.shown.forget();
    }

    fn forget(&mut self, socket: Socket) {
        if let Some(member) = self.members.behind(socket) {
            (member.presence, member.delay) = (Presence::Away, None);
            self.shown.doubt();
        }
    }

    /// Closes a socket whose person may come back.
    fn close(&mut self, socket: Socket, reason: Reason) {
        self.effects.push(Effect::Close(socket, reason));
        self.forget(socket);
    }

    /// Takes someone out of the room, and out of its match.
    fn dismiss(&mut self, id: MemberId, presence: Presence, reason: Reason) {
        let Some(member) = self.members.get_mut(id).filter(|member| member.is_in()) else { return };
        self.effects.extend(member.socket().map(|socket| Effect::Close(socket, reason)));
        (member.presence, member.is_ready, member.delay) = (presence, false, None);
        self.leave_match(id, reason);
        self.shown.doubt();
    }

    fn begin_to_stop(&mut self) {
        self.is_stopping = true;
        self.stop_after_round();
        self.show_now();
    }

    fn reason_to_end(&self) -> Option<Reason> {
        let pair_left = || PAIR.iter().filter(|&&id| self.members.get(id).is_none_or(|one| !one.is_in())).count();
        match self.phase {
            _ if self.is_in_match() || self.is_saving => None,
            _ if self.is_stopping => Some(Reason::Stopped),
            Phase::Confirm { until } => (self.now >= until || pair_left() > 0).then_some(Reason::Unconfirmed),
            _ if self.pair.is_some() && pair_left() == PAIR.len() => Some(Reason::Closed),
            _ => (self.now >= self.occupied_at + EMPTY).then_some(Reason::Closed),
        }
    }

    fn end(&mut self, reason: Reason) {
        self.effects.extend(self.members.sockets().into_iter().map(|socket| Effect::Close(socket, reason)));
        self.list(None);
        self.effects.push(Effect::End);
        self.has_ended = true;
    }

    fn send(&mut self, sockets: Vec<Socket>, message: Outbound) {
        if !sockets.is_empty() {
            self.effects.push(Effect::Send(sockets, message.encode()));
        }
    }

    fn tell_all(&mut self, report: Report) {
        self.send(self.members.sockets(), Outbound::Report(report));
    }

    fn send_round(&mut self, sockets: Vec<Socket>) {
        if let Some((lineup, whole)) = self.referee.as_ref().map(|referee| (referee.lineup().clone(), referee.whole()))
        {
            self.send(sockets.clone(), Outbound::Report(Report::Round(lineup)));
            self.send(sockets, Outbound::Bulk(Bulk::Tick(whole)));
        }
    }

    fn send_news(&mut self) {
        let news = self.referee.as_mut().map(Referee::news);
        if let Some(tick) = news.filter(|tick| !tick.updates.is_empty() || tick.end.is_some()) {
            self.send(self.members.sockets(), Outbound::Bulk(Bulk::Tick(tick)));
        }
    }
}

/// The seat that a member has in the round under way.
fn seat_in_play(referee: &mut Option<Referee>, phase: Phase, id: MemberId) -> Option<(&mut Referee, usize)> {
    let referee = referee.as_mut().filter(|_| phase == Phase::Round)?;
    let seat = referee.lineup().seat_of(id)?;
    Some((referee, seat))
}
