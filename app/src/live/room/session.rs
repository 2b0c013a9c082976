//! Wires a room's controller to its devices and its socket, and carries out its commands.

use brickfall_engine::Event;
use brickfall_live::protocol::{Code, Emote, MemberId, VERSION};
use leptos::{html, prelude::*};

use super::hud::Hud;
use crate::{
    browser::{
        bus::{self, PageEvent},
        call::Call,
        clock::{self, Alarm},
        dom,
        driver::Driver,
        files, focus, preferences,
        reactive::soon,
        socket::{Socket, SocketEvent},
    },
    env::{env, link, t},
    model::{
        live::{
            controller::{Command, Live, News, Purpose, Stage},
            emote, name,
            screen::Screen,
        },
        replay_link,
        route::Route,
    },
    play::visit,
    versus::{feedback::Feedback, scoreboard},
};

/// A crowd is drawn at most this often, in milliseconds.
const CROWD_FRAME: u64 = 100;

#[derive(Clone, Copy)]
pub(super) struct Session {
    driver: Driver<Live>,
    hud: Hud,
    root: NodeRef<html::Section>,
    feedback: Feedback,
    socket: Socket,
    call: Call,
    crowd_alarm: Alarm,
}

impl Session {
    pub fn open(code: Code, driver: Driver<Live>, hud: Hud, root: NodeRef<html::Section>) {
        let socket = Socket::open(&format!("api/v1/rooms/{code}/socket?protocol={VERSION}"), move |event| {
            driver.tell(match event {
                SocketEvent::Open => News::Open,
                SocketEvent::Frame(frame) => News::Frame(frame),
                SocketEvent::Down => News::Down,
                SocketEvent::Ended(reason) => News::Ended(reason),
            });
        });
        let (feedback, call, crowd_alarm) = (Feedback::attach(), Call::attach(), Alarm::default());
        let session = Self { driver, hud, root, feedback, socket, call, crowd_alarm };
        crowd_alarm.on_ring(move || _ = driver.with(|live| live.round().map(|round| hud.crowd.draw(round))));
        let live = Live::new(&preferences::current(), take_ready_from_address());
        driver.start(live, move |live, commands| session.perform(live, commands));

        visit::attach_devices(driver.controls());
        bus::listen(move |event| {
            if let PageEvent::FocusGame = event {
                session.focus();
            }
        });
    }

    /// What follows each message. It draws the large wall, and all else waits until those cells are written.
    fn perform(self, live: &Live, commands: Vec<Command>) {
        let changes_more = |command: &Command| match *command {
            Command::Redraw | Command::Tick => true,
            Command::Moved(seat) => seat == live.followed(),
            Command::Show(seat, event) => seat == live.followed() && !matches!(event, Event::Shift | Event::Turn),
            _ => false,
        };
        match live.large() {
            Some(large) if !commands.iter().any(changes_more) => {
                self.hud.seats[0].show_move(large.game(), live.shows_ghost());
            }
            _ => self.hud.show_large(live),
        }
        if !commands.is_empty() {
            soon(move || self.carry_out(commands));
        }
    }

    fn carry_out(self, commands: Vec<Command>) {
        // The room may have been unmounted since.
        let Some(mut spoken) = self.driver.with(|live| self.show(live, &commands)) else { return };
        spoken.extend(commands.into_iter().filter_map(|command| self.obey(command)));
        spoken.retain(|words| !words.is_empty());
        self.feedback.audio.set_danger(self.hud.is_in_danger());
        if !spoken.is_empty() {
            self.hud.speech.say(spoken.join("\n"));
        }
    }

    /// Draws all but the large wall, and plays the events. Returns what a screen reader is to hear of it.
    fn show(self, live: &Live, commands: &[Command]) -> Vec<String> {
        let (hud, redraws, mut spoken) = (self.hud, commands.contains(&Command::Redraw), Vec::new());
        if redraws || commands.contains(&Command::Tick) {
            let before = hud.screen.get_untracked();
            hud.show_screen(live);
            spoken = self.follow_change(&before, &hud.screen.read_untracked());
        }
        let Some(round) = live.round() else { return spoken };
        let (screen, tables) = (hud.screen.read_untracked(), hud.tables());
        let recorders: Vec<_> = round.seats().collect();
        for &(number, seat) in tables.iter().skip(1) {
            if redraws || commands.contains(&Command::Moved(number)) {
                seat.show(recorders.get(number).copied(), false);
            }
        }
        if screen.has_crowd() {
            self.touch_crowd(commands);
        }
        let shown = |command: &Command| match *command {
            Command::Show(seat, event) => Some((seat, event)),
            _ => None,
        };
        let events: Vec<_> = commands.iter().filter_map(shown).collect();
        if !events.is_empty() {
            spoken.extend(self.feedback.play(&recorders, &events, &screen.plates, &hud.seats[..tables.len()]));
        }
        spoken
    }

    fn touch_crowd(self, commands: &[Command]) {
        for command in commands {
            match *command {
                Command::Redraw => self.hud.crowd.forget(),
                Command::Moved(seat) => self.hud.crowd.touch(seat),
                _ => continue,
            }
            self.crowd_alarm.set(Some((clock::tick() / CROWD_FRAME + 1) * CROWD_FRAME));
        }
    }

    /// Returns what a screen reader is to hear of it.
    fn follow_change(self, before: &Screen, now: &Screen) -> Vec<String> {
        if now.stage != before.stage || now.plays() && !before.plays() {
            self.hud.file_trouble.set(String::new());
            // Once the walls are in the page.
            soon(move || self.come_into_view());
        }
        if now.state != before.state {
            self.feedback.audio.follow(now.state);
        }
        let mut spoken = now.spoken_since(before, &env().text);
        if now.stage == Stage::Result && before.stage != Stage::Result {
            spoken.push(self.hud.verdict.read_untracked().heading.clone());
        }
        spoken
    }

    /// Returns what a screen reader is to hear of it.
    fn obey(self, command: Command) -> Option<String> {
        let hud = self.hud;
        match command {
            Command::Redraw | Command::Tick | Command::Moved(_) | Command::Show(..) => {}
            Command::Send(frame) => self.socket.send(&frame),
            Command::Reconnect => self.socket.reconnect(),
            Command::RoundOver(winner) => {
                return Some(self.feedback.end_round(winner, &hud.screen.read_untracked().plates));
            }
            Command::Aimed(target) => return Some(scoreboard::spoken_target(target)),
            Command::Say(key) => {
                hud.seats[0].announcement.show(t(key), 0);
                return Some(t(key));
            }
            Command::Call(key) if document().hidden() || document().has_focus() != Ok(true) => self.call.ring(&t(key)),
            Command::Call(_) => {}
            Command::Emote(member, emote) => return self.show_emote(member, emote),
            Command::File(purpose, file) => self.hand_over(purpose, file),
            Command::Page(control) => visit::change_page(control),
        }
        None
    }

    /// A match's file has the seats of its last round.
    fn hand_over(self, purpose: Purpose, file: Vec<u8>) {
        let seats = self.driver.with(|live| Some(live.round()?.lineup().seats.clone())).flatten();
        let file = name::written_into(file, &seats.unwrap_or_default(), &env().text);
        match purpose {
            Purpose::Save => _ = files::download("live-match.brickfall", &file),
            Purpose::Watch if replay_link::can_carry(&file) => open_in_viewer(&file, self.hud.own_seat.get_untracked()),
            Purpose::Watch => self.hud.file_trouble.set(t("versus.too_long")),
        }
    }

    /// Returns it in words, unless the player is busy with a game.
    fn show_emote(self, member: MemberId, emote: Emote) -> Option<String> {
        let (hud, text, room) = (self.hud, &env().text, self.hud.room.read_untracked());
        let name = name::shown(&room.as_ref()?.members.iter().find(|known| known.id == member)?.name, text);
        let (words, screen) = (emote::shown(emote, text), hud.screen.read_untracked());
        let seat = self.driver.with(|live| live.round()?.lineup().seat_of(member))?;
        let at_wall = seat.filter(|_| screen.stage == Stage::Match).and_then(|seat| {
            let table = hud.tables().iter().position(|&(number, _)| number == seat);
            table.map(|place| hud.emotes[place]).or(hud.crowd.emote(seat))
        });
        match at_wall {
            Some(caption) => caption.show(words.clone(), 0),
            None => hud.talk.add(name.clone(), words.clone()),
        }
        (screen.stage != Stage::Match || screen.is_following).then(|| [name, words].join("\n"))
    }

    fn come_into_view(self) {
        if let Some(root) = self.root.try_get_untracked().flatten().filter(|root| root.offset_parent().is_some()) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus::give_to(&root);
        }
    }

    fn focus(self) {
        if let Some(root) = self.root.get_untracked() {
            dom::reveal(&root);
            focus::give_to(&root);
        }
    }
}

/// The queue sends a player on with `#ready`. It counts once, and not again after a reload.
fn take_ready_from_address() -> bool {
    let (location, is_ready) = (window().location(), dom::fragment("ready").is_some());
    if is_ready {
        let address = location.pathname().unwrap_or_default() + &location.search().unwrap_or_default();
        dom::replace_address(&address);
    }
    is_ready
}

/// In a tab of its own, so that the player keeps their place in the room, or else in this one.
fn open_in_viewer(file: &[u8], seat: Option<usize>) {
    let address = replay_link::following(link(&Route::Viewer) + &replay_link::fragment(file), seat);
    if !matches!(window().open_with_url_and_target(&address, "_blank"), Ok(Some(_))) {
        _ = window().location().assign(&address);
    }
}
