//! A room with its pages, on a made-up clock.

mod page;
mod script;

use std::{
    ops::{Index, IndexMut},
    sync::Arc,
};

use brickfall_engine::{
    Frame as Cells,
    bot::Brain,
    replay::{Playback, Replay},
    versus::Match,
};
use brickfall_live::{
    client::Client,
    protocol::{Code, Frame, Game, Listing, Outcome, Phase, Rating, Reason, Request, Setup, Time},
    room::{Effect, Event, Finished, Kind, Person, Room},
};

use self::page::Connection;
pub use self::page::{Ending, Page};

const STEP: Time = 5;
/// The announcement and the countdown.
pub const BEFORE_PLAY: Time = 2200;

/// Seeded chance.
pub struct Luck(pub u64);

impl Luck {
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) % bound
    }
}

pub fn guest(number: usize) -> Person {
    Person { device: number as u64, player: None, name: None, rating: None }
}

pub fn named(number: usize) -> Person {
    let rating = Some(Rating { value: 1500, is_provisional: true });
    Person { player: Some(format!("id{number}")), name: Some(format!("Player {number}")), rating, ..guest(number) }
}

pub struct Table {
    pub room: Room,
    pub now: Time,
    pub pages: Vec<Page>,
    pub luck: Luck,
    pub saves: Vec<Finished>,
    pub listing: Option<Listing>,
    pub has_ended: bool,
    sockets: u64,
    brain: Brain,
}

impl Index<usize> for Table {
    type Output = Page;

    fn index(&self, page: usize) -> &Page {
        &self.pages[page]
    }
}

impl IndexMut<usize> for Table {
    fn index_mut(&mut self, page: usize) -> &mut Page {
        &mut self.pages[page]
    }
}

impl Table {
    pub fn new(kind: Kind, seed: u64) -> Self {
        let mut luck = Luck(seed);
        // A round's seed is the high bits, and must be one that has a script.
        let dice = Box::new(move || luck.below(script::SEEDS) << 11 | luck.below(1 << 11));
        let room = Room::new(Code::parse("K7M2QX").unwrap(), kind, dice, 1000);
        let (pages, saves, listing, brain) = Default::default();
        Self { room, now: 1000, pages, luck: Luck(!seed), saves, listing, has_ended: false, sockets: 0, brain }
    }

    /// A room that so many guests have joined.
    pub fn of(guests: usize, seed: u64) -> Self {
        let mut table = Self::new(Kind::Open { creator: guest(0) }, seed);
        (0..guests).for_each(|number| _ = table.add(guest(number)));
        table.run(100);
        table
    }

    /// A quick match's room that both have joined.
    pub fn quick() -> Self {
        let mut table = Self::new(Kind::Quick { players: [named(0), named(1)] }, 1);
        (0..2).for_each(|number| _ = table.add(named(number)));
        table.run(100);
        table
    }

    pub fn add(&mut self, person: Person) -> usize {
        self.pages.push(Page::new(person));
        self.connect(self.pages.len() - 1);
        self.pages.len() - 1
    }

    /// Any earlier socket is just dropped, and the room is not told.
    pub fn connect(&mut self, page: usize) {
        self.sockets += 1;
        let (socket, tick) = (self.sockets, (self[page].clock)(self.now));
        self[page].connection = Some(Connection::new(socket));
        self[page].client.connect(tick);
        self.tell(Event::Join(socket, self[page].person.clone()));
    }

    /// The line breaks, and only the page notices.
    pub fn cut(&mut self, page: usize) -> Option<u64> {
        self[page].client.disconnect();
        self[page].connection.take().map(|connection| connection.socket)
    }

    pub fn close_tab(&mut self, page: usize) {
        if let Some(socket) = self.cut(page) {
            self.tell(Event::Gone(socket));
        }
        self[page].client = Client::default();
    }

    /// Asks, and waits until all have heard the outcome.
    pub fn ask(&mut self, page: usize, request: Request) {
        self[page].client.request(request);
        self.run(150 + 10 * self.pages.len() as Time);
    }

    /// Hands the room a frame as if from `page`, at once.
    pub fn forge(&mut self, page: usize, frame: Frame) {
        self.tell(Event::Frame(self[page].connection.as_ref().unwrap().socket, frame));
    }

    pub fn set_up(&mut self, game: Game, first_to: u8) {
        self.ask(0, Request::Setup(Setup { game, first_to, is_public: false }));
    }

    /// Everyone is ready. Returns once every page has the new round.
    pub fn start(&mut self) {
        let round = |page: &Page| page.client.round().map(|round| round.lineup().round);
        let last = round(&self[0]);
        self.pages.iter_mut().for_each(|page| page.client.request(Request::Ready(true)));
        self.run_until(|table| table.pages.iter().all(|page| page.connection.is_none() || round(page) != last));
    }

    /// Plays until `page` has heard how the match ended.
    pub fn finish(&mut self, page: usize) -> Outcome {
        self.run_until(|table| table[page].client.room().is_some_and(|room| room.phase == Phase::Lobby));
        self[page].room().outcome.clone().unwrap()
    }

    /// The last match, from the room's file of it, which must verify.
    pub fn file(&mut self, page: usize) -> Match {
        self[page].client.request(Request::File);
        self.run_until(|table| table[page].file.is_some());
        Match::decode(&self[page].file.take().unwrap()).unwrap()
    }

    pub fn run(&mut self, time: Time) {
        (0..time / STEP).for_each(|_| self.step());
    }

    #[track_caller]
    pub fn run_until(&mut self, mut is_done: impl FnMut(&Self) -> bool) {
        let limit = self.now + 15 * 60_000;
        while !is_done(self) {
            assert!(self.now < limit, "it never happened");
            self.step();
        }
    }

    fn step(&mut self) {
        self.now += STEP;
        for page in 0..self.pages.len() {
            self.pages[page].run(self.now, &mut self.luck);
            while let Some(frame) = self.pages[page].connection.as_mut().and_then(|line| line.up.pop(self.now)) {
                self.forge(page, frame);
            }
        }
        if self.room.wake_at() <= self.now {
            self.tell(Event::Wake);
            assert!(self.has_ended || self.room.wake_at() > self.now, "the room would spin");
        }
    }

    pub fn tell(&mut self, event: Event) {
        for effect in self.room.handle(event, self.now) {
            match effect {
                Effect::Send(sockets, frame) => self.deliver(&sockets, &Ok(frame)),
                Effect::Close(socket, reason) => self.deliver(&[socket], &Err(reason)),
                Effect::Think(thought, question) => {
                    let answer = self.brain.answer(&question);
                    self.tell(Event::Answer(thought, Some(answer)));
                }
                Effect::Save(finished) => self.saves.push(*finished),
                Effect::List(listing) => self.listing = listing,
                Effect::End => self.has_ended = true,
            }
        }
    }

    fn deliver(&mut self, sockets: &[u64], item: &Result<Frame, Reason>) {
        for page in &mut self.pages {
            let due = page.due(self.now, &mut self.luck);
            if let Some(connection) = page.connection.as_mut().filter(|line| sockets.contains(&line.socket)) {
                connection.down.push(due, item.clone());
            }
        }
    }
}

/// How each round of a file ends.
pub fn endings(played: &Match) -> Vec<Ending> {
    let wall = |replay: &Arc<Replay>| {
        let mut playback = Playback::new(replay.clone()).unwrap();
        playback.advance(u32::MAX);
        Cells::of(playback.game(), false)
    };
    played.rounds().iter().map(|round| (round.replays.iter().map(wall).collect(), round.winner)).collect()
}
