//! Pages around a real room, with a made-up clock and no sockets.

use std::collections::VecDeque;

use brickfall_engine::{Action, bot::Brain};
use brickfall_live::{
    protocol::{Code, Frame, Game, Reason, Request, Setup},
    room::{Effect, Event, Kind, Person, Room, Saved, Socket},
};

use crate::model::{
    input::control::{Control, Source},
    live::{
        controller::{Command, Live, News},
        screen::{Screen, Verdict},
    },
    play::controller::{Controller, Message, Now, State},
    settings::Settings,
    text::{Text, english},
};

const NAMES: [&str; 6] = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

pub struct Page {
    pub live: Live,
    /// All but its frames.
    pub commands: Vec<Command>,
    /// While this is so, no frame passes either way, and neither end knows.
    pub is_cut_off: bool,
    /// While this is so, it hears the room, but its own frames are lost.
    pub is_unheard: bool,
    socket: Option<Socket>,
}

pub struct Table {
    pub pages: Vec<Page>,
    /// What the store answers for a rated match.
    pub saved: Option<Saved>,
    room: Room,
    for_room: VecDeque<Event>,
    sockets: Socket,
    now: u64,
    text: Text,
}

fn person(page: usize) -> Person {
    let name = NAMES[page].to_owned();
    Person { device: page as u64, player: Some(name.to_lowercase()), name: Some(name), rating: None }
}

impl Table {
    fn of(kind: Kind) -> Self {
        let (mut throws, now) = (0_u64, 10_000);
        let dice = move || {
            throws = throws.wrapping_add(0x9E37_79B9_7F4A_7C15);
            throws
        };
        let room = Room::new(Code::from_random([1; 6]), kind, Box::new(dice), now);
        Self { pages: Vec::new(), saved: None, room, for_room: VecDeque::new(), sockets: 0, now, text: english() }
    }

    /// An open room, which the first page owns.
    pub fn lobby(pages: usize) -> Self {
        let mut table = Self::of(Kind::Open { creator: person(0) });
        (0..pages).for_each(|_| table.join(false));
        table
    }

    /// The room of a quick match, before either player has come.
    pub fn quick() -> Self {
        Self::of(Kind::Quick { players: [person(0), person(1)] })
    }

    /// A match just after its first countdown.
    pub fn playing(pages: usize, game: Game, first_to: u8) -> Self {
        let mut table = Self::lobby(pages);
        table.ask(0, Request::Setup(Setup { game, first_to, is_public: false }));
        table.start();
        table
    }

    pub fn start(&mut self) {
        (0..self.pages.len()).for_each(|page| self.press(page, Control::Start));
        self.wait_until(|table| table.pages[0].live.state() == State::Playing);
    }

    pub fn join(&mut self, is_eager: bool) {
        let live = Live::new(&Settings::default(), is_eager);
        self.pages.push(Page { live, commands: Vec::new(), is_cut_off: false, is_unheard: false, socket: None });
        self.connect(self.pages.len() - 1);
    }

    pub fn connect(&mut self, page: usize) {
        self.sockets += 1;
        self.for_room.extend(self.pages[page].socket.replace(self.sockets).map(Event::Gone));
        self.for_room.push_back(Event::Join(self.sockets, person(page)));
        self.hear(page, News::Open);
    }

    pub fn send(&mut self, page: usize, message: Message) {
        let commands = self.pages[page].live.handle(Now { tick: self.now, unix: 0 }, message);
        self.carry_out(page, commands);
    }

    pub fn hear(&mut self, page: usize, news: News) {
        let commands = self.pages[page].live.hear(Now { tick: self.now, unix: 0 }, news);
        self.carry_out(page, commands);
    }

    pub fn ask(&mut self, page: usize, request: Request) {
        self.hear(page, News::Request(request));
    }

    pub fn tell_room(&mut self, event: Event) {
        self.for_room.push_back(event);
        self.wait(10);
    }

    fn carry_out(&mut self, page: usize, commands: Vec<Command>) {
        let page = &mut self.pages[page];
        for command in commands {
            match command {
                Command::Send(_) if page.is_cut_off || page.is_unheard => {}
                Command::Send(frame) => self.for_room.extend(page.socket.map(|socket| Event::Frame(socket, frame))),
                command => page.commands.push(command),
            }
        }
    }

    fn deliver(&mut self, sockets: &[Socket], news: Result<Frame, Reason>) {
        for page in 0..self.pages.len() {
            let Page { socket, is_cut_off, .. } = self.pages[page];
            if !is_cut_off && socket.is_some_and(|socket| sockets.contains(&socket)) {
                self.hear(page, news.clone().map_or_else(News::Ended, News::Frame));
            }
        }
    }

    pub fn wait(&mut self, time: u64) {
        for _ in 0..time.div_ceil(10) {
            self.now += 10;
            for page in 0..self.pages.len() {
                if self.pages[page].live.wake_at().is_some_and(|at| at <= self.now) {
                    self.send(page, Message::Wake);
                }
            }
            self.for_room.extend((self.room.wake_at() <= self.now).then_some(Event::Wake));
            while let Some(event) = self.for_room.pop_front() {
                self.room.handle(event, self.now).into_iter().for_each(|effect| self.obey(effect));
            }
        }
    }

    fn obey(&mut self, effect: Effect) {
        match effect {
            Effect::Send(sockets, frame) => self.deliver(&sockets, Ok(frame)),
            Effect::Close(socket, reason) => self.deliver(&[socket], Err(reason)),
            Effect::Think(thought, question) => {
                self.for_room.push_back(Event::Answer(thought, Some(Brain::new().answer(&question))));
            }
            Effect::Save(_) => self.for_room.push_back(Event::Saved(self.saved.take())),
            Effect::List(_) | Effect::End => {}
        }
    }

    /// For two minutes at most.
    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        let until = self.now + 120_000;
        while !holds(self) {
            assert!(self.now < until, "it never came to that");
            self.wait(10);
        }
    }

    pub fn down(&mut self, page: usize, control: Control) {
        self.send(page, Message::Down(Source::Key(control.name().to_owned()), control));
    }

    pub fn up(&mut self, page: usize, control: Control) {
        self.send(page, Message::Up(Source::Key(control.name().to_owned())));
    }

    pub fn press(&mut self, page: usize, control: Control) {
        self.down(page, control);
        self.up(page, control);
    }

    pub fn top_out(&mut self, page: usize) {
        while self.pages[page].live.state().is_running() {
            self.press(page, Control::Play(Action::HardDrop));
            self.wait(20);
        }
    }

    /// The game in a seat, as a page has it.
    pub fn game(&self, page: usize, seat: usize) -> &brickfall_engine::Game {
        self.pages[page].live.round().unwrap().seat(seat).game()
    }

    pub fn screen(&self, page: usize) -> Screen {
        Screen::of(&self.pages[page].live, &self.text)
    }

    pub fn verdict(&self, page: usize) -> Verdict {
        let client = self.pages[page].live.client();
        Verdict::of(client.room().unwrap(), client.me().unwrap(), &self.text).unwrap()
    }

    pub fn count(&self, page: usize, command: &Command) -> usize {
        self.pages[page].commands.iter().filter(|&given| given == command).count()
    }
}
