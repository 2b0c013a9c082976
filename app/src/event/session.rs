//! Wires an event's controller to its devices, its storage and its server, and carries out its commands.

use brickfall_engine::{Event, Game};
use leptos::{ev, html, prelude::*};

use super::{feed, watch::Watch};
use crate::{
    browser::{
        audio::Audio,
        bus::{self, Notice, PageEvent},
        driver::Driver,
        http,
        listener::on_window,
        notice, preferences,
        reactive::{effect, set_if_changed, soon, spawn},
        storage::{self, store},
    },
    env::{env, fill, t},
    model::{
        event::{
            Attempt, AttemptRequest,
            attempts::{Attempts, Command, News, Terms},
            kept,
            words::Step,
        },
        failure::Failure,
        play::{
            controller::{Controller, State},
            outcome::Outcome,
            solo::{self, Finished},
        },
        scores::games::{FINISHED, SAVED, SavedGame},
    },
    play::{Hud, visit},
};

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub watch: Watch,
    pub hud: Hud,
    /// The attempt on the result screen.
    pub outcome: RwSignal<Option<Outcome>>,
    pub is_asking: RwSignal<bool>,
    driver: Driver<Attempts>,
    root: NodeRef<html::Section>,
}

impl Session {
    pub fn new(watch: Watch, driver: Driver<Attempts>, hud: Hud, root: NodeRef<html::Section>) -> Self {
        Self { watch, hud, outcome: RwSignal::new(None), is_asking: RwSignal::new(false), driver, root }
    }

    pub fn open(self) {
        let Self { driver, hud, .. } = self;
        let controller = Attempts::new(hud.setup.get_untracked(), &preferences::current(), store(), visit::new_tab());
        driver.start(controller, self.performer(Audio::attach()));
        visit::attach_devices(driver.controls());
        driver.tell(News::Terms(self.terms()));
        effect(move || {
            let terms = self.terms();
            untrack(|| driver.tell(News::Terms(terms)));
        });

        feed::attach(self.watch, driver, Memo::new(move |_| hud.status.read().state));
        effect(move || self.follow_delivery());
        // Another tab may be the one that gets the server's answer.
        storage::watch(FINISHED, move |_| untrack(|| self.follow_delivery()));
        bus::listen(move |event| match event {
            PageEvent::FocusGame => visit::focus_game(self.root),
            PageEvent::GameSaved(_) | PageEvent::GameRefused => untrack(|| self.follow_delivery()),
            _ => {}
        });
        storage::watch(SAVED, move |name| self.let_go(name));
        on_window(ev::pageshow, move |event| {
            if event.persisted() {
                driver.tell(News::Solo(solo::News::Returned));
                self.resume();
            }
        });
        self.resume();
        visit::pass_on_early_start(driver.controls());
    }

    fn terms(self) -> Terms {
        let may_start = self.watch.step.get() == Step::Play;
        let view = self.watch.view.read();
        let cut_off = Some(self.watch.tick_of(view.event.cut_off()));
        Terms { may_start, is_unlimited: view.event.attempts.is_none(), cut_off }
    }

    fn resume(self) {
        if let Some((name, saved)) = store().saved_attempt(&self.watch.id()) {
            self.driver.tell(News::Solo(solo::News::Resume(name, saved)));
        }
    }

    /// Another tab has written the saved game of this name.
    fn let_go(self, name: &str) {
        let own = self.driver.with(|attempts| attempts.solo().id().map(str::to_owned)).flatten();
        if let Some(id) = own.filter(|id| self.name(id) == name) {
            let tab = store().read(SAVED, name).map(|saved: SavedGame| saved.tab);
            self.driver.tell(News::Solo(solo::News::Claimed(id, tab)));
        }
    }

    fn name(self, id: &str) -> String {
        kept::name(&self.watch.id(), id)
    }

    /// What follows each message. It draws first: whatever else there is to do waits until the cells are written.
    fn performer(self, audio: Audio) -> impl FnMut(&Attempts, Vec<Command>) + Send + Sync {
        let (mut drawn_state, mut drawn_brick) = (State::Loading, None);
        move |attempts, commands| {
            let solo = attempts.solo();
            let (state, brick) = (solo.state(), solo.game().and_then(Game::falling));
            let entered = (state != drawn_state).then_some(state);
            let is_move =
                |each: &Command| matches!(each, Command::Solo(solo::Command::Show(Event::Shift | Event::Turn)));
            if entered.is_some() || !commands.iter().all(is_move) {
                self.hud.show(solo);
            } else if brick != drawn_brick {
                self.hud.show_move(solo);
            }
            set_if_changed(self.is_asking, attempts.is_asking());
            (drawn_state, drawn_brick) = (state, brick);
            if entered.is_some() || !commands.is_empty() {
                soon(move || self.carry_out(commands, entered, audio));
            }
        }
    }

    fn carry_out(self, commands: Vec<Command>, entered: Option<State>, audio: Audio) {
        // The game may have been unmounted since.
        let Some(state) = self.driver.with(Attempts::state) else { return };
        if let Some(state) = entered {
            audio.follow(state);
            self.enter(state);
        }
        let mut events = Vec::new();
        for command in commands {
            match command {
                Command::Ask(key) => self.ask(key),
                Command::Solo(solo::Command::Started) => {
                    self.outcome.set(None);
                    bus::send(&PageEvent::GameStarted);
                }
                Command::Solo(solo::Command::Show(event)) => {
                    audio.play(event);
                    events.push(event);
                }
                Command::Solo(solo::Command::Say(key)) if state == State::Ready => self.hud.message.set(t(key)),
                Command::Solo(solo::Command::Say(key)) => self.hud.announcement.show(t(key), 0),
                Command::Solo(solo::Command::Page(control)) => visit::change_page(control),
                Command::Solo(solo::Command::Save(id, saved)) => store().write(SAVED, &self.name(&id), &saved),
                Command::Solo(solo::Command::Forget(id)) => store().remove(SAVED, &self.name(&id)),
                Command::Solo(solo::Command::Finished(finished)) => self.finish(*finished),
                Command::Solo(solo::Command::Tick | solo::Command::FetchTickets(_) | solo::Command::Ask(_)) => {}
            }
        }
        let stats = self.driver.with(|attempts| attempts.solo().recorder().map(|recorder| recorder.stats().clone()));
        if let Some(Some(stats)) = stats {
            self.hud.play(&events, &stats);
        }
        audio.set_danger(self.hud.status.read_untracked().in_danger);
    }

    fn enter(self, state: State) {
        visit::turn_to_game(self.root, state);
        if state != State::Ready {
            self.hud.speech.say(t(&format!("game.spoken_{}", state.name())));
        }
    }

    fn ask(self, key: String) {
        self.hud.message.set(String::new());
        let path = format!("events/{}/attempts", self.watch.id());
        spawn(async move {
            let answer = http::send::<Attempt>("POST", &path, &AttemptRequest { key: Some(key) }).await;
            match &answer {
                Ok(_) => {}
                Err(Failure::Later) => _ = self.hud.message.try_set(t("event.unreachable")),
                Err(refusal) => _ = self.hud.message.try_set(refusal.message(&env().text)),
            }
            self.driver.tell(News::Answer(answer));
            self.watch.refresh();
        });
    }

    fn finish(self, finished: Finished) {
        let finished = Finished { id: self.name(&finished.id), ..finished };
        store().send_attempt(&self.watch.id(), &finished);
        let (outcome, text) = (Outcome::unrecorded(self.hud.setup.get_untracked(), finished), &env().text);
        self.hud.speech.say([outcome.heading(text), outcome.headline(text), outcome.details(text)].join("\n"));
        self.outcome.set(Some(outcome));
        bus::send(&PageEvent::GameStored);
    }

    /// After a reload there is no result screen, and the start screen tells of a refusal.
    fn follow_delivery(self) {
        let is_delayed = notice::is_raised(Notice::Scores);
        self.outcome.update(|outcome| outcome.iter_mut().for_each(|outcome| outcome.refresh(&store(), is_delayed)));
        let is_ready = self.driver.with(Attempts::state) == Some(State::Ready);
        if let Some(reason) = store().refused_attempt(&self.watch.id()).filter(|_| is_ready) {
            self.hud.message.set(fill("game.refused", &[("reason", &reason)]));
        }
    }
}
