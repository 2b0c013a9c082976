//! Wires a solo controller to its devices, its storage and its server, and carries out its commands.

use brickfall_engine::{Event, Game, Goal, Millis, Ranking, Summary};
use leptos::{ev, html, prelude::*};
use serde::Serialize;

use super::{address, hud::Hud, result::Results, resume, visit};
use crate::{
    browser::{
        audio::Audio,
        bus::{self, PageEvent},
        coach::CoachWorker,
        dom,
        driver::Driver,
        http,
        listener::on_window,
        preferences,
        reactive::{soon, spawn},
        storage::{self, store},
    },
    env::{env, t},
    model::{
        api::TicketRequest,
        play::{
            controller::{Controller, Message, State},
            report::Tally,
            setup::Setup,
            solo::{Command, News, Solo},
        },
        replay::race::Progress,
        replay_link,
        scores::games::{self, SAVED, SavedGame},
        variant::Variant,
    },
    scores,
};

#[derive(Clone, Copy)]
pub(super) struct Session {
    setup: Setup,
    driver: Driver<Solo>,
    hud: Hud,
    results: Results,
    root: NodeRef<html::Section>,
    audio: Audio,
    coach: CoachWorker,
}

/// The `detail` of the events for embedders.
#[derive(Serialize)]
struct Report<'a> {
    mode: &'a str,
    score: u64,
    lines: u32,
    level: u32,
    time: Millis,
    left: u32,
}

impl Session {
    pub fn open(mode: Variant, driver: Driver<Solo>, hud: Hud, results: Results, root: NodeRef<html::Section>) {
        let (setup, origin) = address::follow(mode, hud);
        let coach = CoachWorker::new(move |question, answer| {
            driver.tell(News::Hint(question, answer.and_then(|json| serde_json::from_str(&json).ok())));
        });
        let session = Self { setup, driver, hud, results, root, audio: Audio::attach(), coach };
        let tab = visit::new_tab();
        driver.start(Solo::new(setup, env().host, &preferences::current(), store(), tab), session.performer());

        let controls = driver.controls();
        visit::attach_devices(controls);
        bus::listen(move |event| session.hear(&event));
        storage::watch(SAVED, move |id| {
            driver.tell(News::Claimed(id.to_owned(), store().read(SAVED, id).map(|saved: SavedGame| saved.tab)));
        });
        on_window(ev::pageshow, move |event| {
            if event.persisted() {
                hud.message.set(String::new());
                driver.tell(News::Returned);
                resume::offer(setup, driver);
            }
        });
        spawn(async move { _ = scores::sync_games(setup.mode).await });

        if let Some(origin) = origin {
            driver.tell(News::TakeOver(Box::new(origin)));
        }
        driver.send(Message::Attend);
        resume::offer(setup, driver);
        visit::pass_on_early_start(controls);
    }

    fn hear(self, event: &PageEvent) {
        match event {
            PageEvent::FocusGame => visit::focus_game(self.root),
            PageEvent::RivalChosen => {
                visit::reveal_game(self.root);
                // Or Enter would press the button that has just gone.
                visit::focus_game(self.root);
                let under_way = |solo: &Solo| solo.game().filter(|game| game.ending().is_none()).map(Game::summary);
                if let Some(Some(summary)) = self.driver.with(under_way) {
                    tell_rival(summary, false);
                }
            }
            PageEvent::AskForGame => {
                if let Some((replay, clock)) = self.replay_so_far() {
                    bus::send(&PageEvent::Game(games::encode(&replay), clock));
                }
            }
            _ => {}
        }
    }

    /// What follows each message. It draws first: whatever else there is to do waits until the cells are written.
    fn performer(self) -> impl FnMut(&Solo, Vec<Command>) + Send + Sync {
        let (mut drawn_state, mut drawn_brick, mut has_rival) = (State::Loading, None, false);
        move |solo, commands| {
            let (state, brick) = (solo.state(), solo.game().and_then(Game::falling));
            let entered = (state != drawn_state).then_some(state);
            let is_move = |command: &Command| matches!(command, Command::Show(Event::Shift | Event::Turn));
            if entered.is_some() || !commands.iter().all(is_move) {
                self.hud.show(solo);
                has_rival = dom::page_data(replay_link::RIVAL).is_some();
            } else if brick != drawn_brick {
                self.hud.show_move(solo);
            }
            (drawn_state, drawn_brick) = (state, brick);
            if entered.is_some() || !commands.is_empty() {
                soon(move || self.carry_out(commands, entered, has_rival));
            }
        }
    }

    fn carry_out(self, commands: Vec<Command>, entered: Option<State>, has_rival: bool) {
        // The game may have been unmounted since.
        let Some((state, summary)) = self.driver.with(|solo| (solo.state(), solo.game().map(Game::summary))) else {
            return;
        };
        if let Some(state) = entered {
            self.enter(state);
        }
        let mut events = Vec::new();
        let is_over = commands.iter().any(|command| matches!(command, Command::Finished(_)));
        for command in commands {
            match command {
                Command::Started => {
                    self.results.clear();
                    self.set_pace();
                    bus::send(&PageEvent::GameStarted);
                    self.report("brickfall:start", summary);
                }
                Command::Tick => {}
                Command::Ask(question) => {
                    if let Some((replay, clock)) = self.replay_so_far() {
                        self.coach.ask(question, "hint", &replay, clock);
                    }
                }
                Command::Show(event) => {
                    self.audio.play(event);
                    events.push(event);
                    if matches!(event, Event::Lock(lock) if lock.clear.rows != 0) {
                        self.report("brickfall:clear", summary);
                    }
                }
                Command::Say(key) if state == State::Ready => self.hud.message.set(t(key)),
                Command::Say(key) => self.hud.announcement.show(t(key), 0),
                Command::Page(control) => visit::change_page(control),
                Command::FetchTickets(count) => self.fetch_tickets(count),
                Command::Save(id, saved) => resume::save(&id, saved),
                Command::Forget(id) => store().remove(SAVED, &id),
                Command::Finished(finished) => {
                    self.hud.speech.say(self.results.take(self.setup, *finished));
                    self.report("brickfall:over", summary);
                }
            }
        }
        if let Some(Some(stats)) = self.driver.with(|solo| solo.recorder().map(|recorder| recorder.stats().clone())) {
            self.hud.play(&events, &stats);
        }
        self.audio.set_danger(self.hud.status.read_untracked().in_danger);
        // A rival who is chosen on the result screen has not raced that game.
        if let Some(summary) = summary.filter(|_| has_rival && (is_over || state != State::Over)) {
            tell_rival(summary, is_over);
        }
    }

    fn enter(self, state: State) {
        self.audio.follow(state);
        visit::turn_to_game(self.root, state);
        if state != State::Ready {
            self.hud.speech.say(t(&format!("game.spoken_{}", state.name())));
        }
    }

    /// A race to a number of lines is paced against the player's best.
    fn set_pace(self) {
        if matches!(self.setup.rules.options().goal, Goal::Lines(_)) && self.setup.measure() == Ranking::Time {
            let best = store().history(self.setup.mode).best_replay(Ranking::Time, None).as_ref().and_then(Tally::of);
            self.hud.pace.set_value(Some(best.map(|best| best.stats.splits).unwrap_or_default()));
        }
    }

    fn replay_so_far(self) -> Option<(Vec<u8>, Millis)> {
        self.driver.with(|solo| solo.recorder().map(|recorder| (recorder.to_bytes(), recorder.game().now())))?
    }

    fn fetch_tickets(self, count: u32) {
        let (driver, request) = (self.driver, TicketRequest { mode: self.setup.mode.id().to_owned(), count });
        spawn(
            async move { driver.tell(News::Tickets(http::send("POST", "tickets", &request).await.unwrap_or_default())) },
        );
    }

    /// Tells other scripts on the page, such as the embed's, how the game stands.
    fn report(self, event: &str, summary: Option<Summary>) {
        if let Some(Summary { score, lines, level, time, left, .. }) = summary {
            let report = Report { mode: self.setup.mode.name(), score, lines, level, time, left: left.unwrap_or(0) };
            dom::dispatch(&document(), event, &serde_json::to_string(&report).unwrap_or_default());
        }
    }
}

fn tell_rival(Summary { score, time, left, .. }: Summary, is_over: bool) {
    bus::send(&PageEvent::Progress(Progress { score, time, left: left.unwrap_or(0), is_over }));
}
