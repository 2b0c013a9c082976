//! A browser with its player, and the line to its room.

use std::collections::{BTreeMap, VecDeque};

use brickfall_engine::{Event, Frame as Cells, Game, Millis};
use brickfall_live::{
    client::{Client, Happening, RoundView},
    protocol::{Frame, Outbound, Reason, RoomView, Time},
    room::{Person, Socket},
};

use super::{Luck, script};

/// Every wall and the winner, at a round's end.
pub type Ending = (Vec<Cells>, Option<usize>);

/// One way of a connection. It keeps its order, as TCP does.
#[derive(Default)]
pub struct Wire<T>(VecDeque<(Time, T)>);

impl<T> Wire<T> {
    pub fn push(&mut self, at: Time, item: T) {
        self.0.push_back((at, item));
    }

    pub fn pop(&mut self, now: Time) -> Option<T> {
        self.0.pop_front_if(|(at, _)| *at <= now).map(|(_, item)| item)
    }
}

pub struct Connection {
    pub socket: Socket,
    pub up: Wire<Frame>,
    pub down: Wire<Result<Frame, Reason>>,
}

impl Connection {
    pub fn new(socket: Socket) -> Self {
        Self { socket, up: Wire(VecDeque::new()), down: Wire(VecDeque::new()) }
    }
}

pub struct Page {
    pub person: Person,
    pub client: Client,
    pub connection: Option<Connection>,
    /// One way, and the most that is added to it by chance.
    pub delay: Time,
    pub jitter: Time,
    /// Until then, nothing passes.
    pub stalled_until: Time,
    /// Until then, its script does not run at all.
    pub frozen_until: Time,
    /// The time for a brick; none to keep its hands off.
    pub pace: Option<Millis>,
    /// Its steady clock at a time of the room's.
    pub clock: Box<dyn Fn(Time) -> Time>,
    /// What a cheat's page makes of each message before it believes it.
    pub tamper: fn(Outbound) -> Option<Outbound>,
    pub closed: Vec<Reason>,
    pub endings: BTreeMap<u32, Ending>,
    /// What happened to its own seat.
    pub events: Vec<Event>,
    /// All but the games' own.
    pub happenings: Vec<Happening>,
    pub file: Option<Vec<u8>>,
    pub received: usize,
}

impl Page {
    pub fn new(person: Person) -> Self {
        let ahead = person.device * 7_777;
        Self {
            person,
            client: Client::default(),
            connection: None,
            delay: 10,
            jitter: 0,
            stalled_until: 0,
            frozen_until: 0,
            pace: None,
            clock: Box::new(move |now| now + ahead),
            tamper: Some,
            closed: Vec::new(),
            endings: BTreeMap::new(),
            events: Vec::new(),
            happenings: Vec::new(),
            file: None,
            received: 0,
        }
    }

    pub fn room(&self) -> &RoomView {
        self.client.room().unwrap()
    }

    pub fn round(&self) -> &RoundView {
        self.client.round().unwrap()
    }

    pub fn game(&self) -> &Game {
        self.round().seat(self.round().my_seat().unwrap()).game()
    }

    /// The rows of each attack that has arrived.
    pub fn arrivals(&self) -> Vec<u8> {
        let rows = |event: &Event| if let Event::Attacked(arrival) = event { Some(arrival.rows) } else { None };
        self.events.iter().filter_map(rows).collect()
    }

    pub fn sent(&self) -> u32 {
        self.events.iter().filter_map(Event::lock).map(|lock| lock.exchange.sent).sum()
    }

    pub fn due(&self, now: Time, luck: &mut Luck) -> Time {
        self.stalled_until.max(now + self.delay + luck.below(self.jitter + 1))
    }

    pub(super) fn run(&mut self, now: Time, luck: &mut Luck) {
        if now < self.frozen_until {
            return;
        }
        let tick = (self.clock)(now);
        while let Some(arrived) = self.connection.as_mut().and_then(|connection| connection.down.pop(now)) {
            match arrived {
                Ok(frame) => {
                    self.received += frame.bytes().len();
                    let believed = (self.tamper)(Outbound::decode(&frame).unwrap());
                    believed.inspect(|message| self.client.hear(tick, &message.encode()));
                }
                Err(reason) => {
                    self.closed.push(reason);
                    self.connection = None;
                    self.client.disconnect();
                }
            }
            self.look();
        }
        if self.client.wake_at().is_some_and(|at| at <= tick) {
            self.client.advance(tick);
        }
        self.play(tick);
        self.look();
        for frame in self.client.take_frames() {
            let due = self.due(now, luck);
            self.connection.as_mut().unwrap().up.push(due, frame);
        }
    }

    /// Places brick number n at n paces after the countdown, or as soon as it can.
    fn play(&mut self, tick: Time) {
        let Some((pace, round)) = self.pace.zip(self.client.round().filter(|round| round.my_seat().is_some())) else {
            return;
        };
        let (lineup, summary) = (round.lineup(), self.game().summary());
        let due = self.game().rules().countdown() + (summary.bricks + 1) * pace;
        if summary.ending.is_none() && lineup.time_at(self.client.room_time(tick)) >= due {
            let inputs = script::inputs(lineup.game.mode(), lineup.seed, summary.bricks);
            self.client.advance(tick);
            inputs.into_iter().for_each(|input| self.client.input(input));
        }
    }

    fn look(&mut self) {
        for happening in self.client.take_happenings() {
            match happening {
                Happening::Event(seat, event) if self.round().my_seat() == Some(seat) => self.events.push(event),
                Happening::Event(..) | Happening::Moved(_) => {}
                Happening::File(file) => self.file = Some(file),
                Happening::Round | Happening::RoundOver if self.round().end().is_some() => {
                    let walls = self.round().seats().map(|seat| Cells::of(seat.game(), false)).collect();
                    self.endings.insert(self.round().lineup().round, (walls, self.round().winner()));
                }
                other => self.happenings.push(other),
            }
        }
    }
}
