//! Wires a match's controller to its devices, its workers and its storage, and carries out its commands.

use brickfall_engine::{Ending, Event};
use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsValue;

use super::{brains::Brains, hud::Hud};
use crate::{
    browser::{
        audio::Audio,
        bus::{self, PageEvent},
        clock, dom,
        driver::Driver,
        focus,
        listener::on_window,
        preferences,
        reactive::soon,
        storage::{self, store},
    },
    env::{env, t},
    model::{
        play::{
            announce::Announcer,
            controller::{Controller, Message, State},
            versus::{
                Choices, Command, Contest, News, Versus,
                narrator::{self, Narrator},
                outcome::Outcome,
                plate::counted,
                saved::{MATCH, SavedMatch, target_name},
                sound,
            },
            waiting::Waiting,
        },
        replay::link,
    },
    play::visit,
};

#[derive(Clone, Copy)]
pub(super) struct Session {
    driver: Driver<Versus>,
    hud: Hud,
    root: NodeRef<html::Section>,
    audio: Audio,
    brains: Brains,
    narrator: StoredValue<Narrator>,
}

impl Session {
    pub fn open(driver: Driver<Versus>, hud: Hud, root: NodeRef<html::Section>) {
        let name = env().name.clone().or_else(|| store().last_name()).unwrap_or_default();
        let (choices, mistakes) = Choices::after(store().beaten()).with_query(&dom::query);
        let origin = Contest::taken_over(&dom::fragment, &name, choices.level);
        let mut mistakes: Vec<_> = mistakes.iter().map(|mistake| mistake.message(&env().text)).collect();
        if origin.is_none() && dom::fragment(link::REPLAY).is_some() {
            mistakes.push(t("versus.bad_link"));
        }
        hud.notice.set(mistakes.join("\n"));

        let (audio, brains) = (Audio::attach(), Brains::new(driver));
        let session = Self { driver, hud, root, audio, brains, narrator: StoredValue::default() };
        let versus = Versus::new(choices, &name, &preferences::current(), store(), visit::new_tab());
        driver.start(versus, session.performer());

        let controls = driver.controls();
        visit::attach_devices(controls);
        visit::reload_for_other_moments();
        bus::listen(move |event| {
            if let PageEvent::FocusGame = event {
                session.focus();
            }
        });
        storage::watch(MATCH, move |id| {
            driver.tell(News::Claimed(id.to_owned(), store().read(MATCH, id).map(|saved: SavedMatch| saved.tab)));
        });
        on_window(ev::pageshow, move |event| {
            if event.persisted() {
                hud.notice.set(String::new());
                driver.tell(News::Returned);
                session.resume();
            }
        });

        if let Some(origin) = origin {
            driver.tell(News::TakeOver(Box::new(origin)));
        }
        session.resume();
        driver.send(Message::Attend);
        visit::pass_on_early_start(controls);
    }

    /// Offers the controller the match that this page had, or else the last one, unless a link asks for another.
    fn resume(self) {
        if self.driver.with(Versus::state) != Some(State::Ready) {
            return;
        }
        let own = visit::own_game().and_then(|id| store().saved_match(&id));
        let last = || dom::fragment(link::REPLAY).is_none().then(|| store().match_for(&dom::query))?;
        if let Some(saved) = own.or_else(last) {
            self.driver.tell(News::Resume(Box::new(saved)));
        }
    }

    /// What follows each message. It draws the player's wall, and all else waits until those cells are written.
    fn performer(self) -> impl FnMut(&Versus, Vec<Command>) + Send + Sync {
        let mut drawn_state = State::Loading;
        move |versus, commands| {
            let entered = Some(versus.state()).filter(|&state| std::mem::replace(&mut drawn_state, state) != state);
            match versus.contest() {
                Some(contest) if entered.is_none() && only_moves(&commands, contest.me()) => {
                    self.hud.seats[0].show_move(contest.my_game(), versus.shows_ghost());
                }
                _ => self.hud.show_mine(versus),
            }
            soon(move || self.carry_out(commands, entered));
        }
    }

    fn show_rivals(self, versus: &Versus, commands: &[Command]) {
        let ends = |command: &Command| matches!(command, Command::Tick | Command::Show(_, Event::Over(_)));
        if commands.iter().any(ends) {
            self.hud.show_standing(versus);
        }
        for (number, seat) in self.hud.taken().into_iter().skip(1) {
            match versus.contest().and_then(|contest| contest.round().seats().get(number)) {
                Some(recorder) if only_moves(commands, number) => seat.show_move(recorder.game(), false),
                recorder => seat.show(recorder, false),
            }
        }
    }

    fn carry_out(self, commands: Vec<Command>, entered: Option<State>) {
        // The match may have been unmounted since.
        if self.driver.with(|versus| self.show_rivals(versus, &commands)).is_none() {
            return;
        }
        let mut spoken: Vec<String> = entered.and_then(|state| self.enter(state)).into_iter().collect();
        let shown =
            |command: &Command| if let Command::Show(seat, event) = *command { Some((seat, event)) } else { None };
        let events: Vec<_> = commands.iter().filter_map(shown).collect();
        if !events.is_empty() {
            spoken.extend(
                self.driver.with(|versus| Some(self.play(versus.contest()?, &events))).flatten().unwrap_or_default(),
            );
        }
        spoken.extend(commands.into_iter().filter_map(|command| self.obey(command)));
        self.audio.set_danger(self.hud.status.read_untracked().in_danger);
        if !spoken.is_empty() {
            self.hud.speech.say(spoken.join("\n"));
        }
    }

    /// Returns what a screen reader is to hear of it.
    fn obey(self, command: Command) -> Option<String> {
        let hud = self.hud;
        match command {
            Command::Tick | Command::Show(..) => {}
            Command::Started => {
                hud.notice.set(String::new());
                bus::send(&PageEvent::GameStarted);
            }
            Command::Chosen(choices) => {
                hud.notice.set(String::new());
                _ = window()
                    .history()
                    .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&choices.query())));
                // `page.js` keeps the links to other languages in step with the address.
                dom::dispatch(&window(), "brickfall:address", "");
            }
            Command::Aimed(target) => {
                return Some([t("versus.target"), t(&format!("versus.target_{}", target_name(target)))].join(" "));
            }
            Command::RoundOver(winner) => {
                let plates = hud.plates.get_untracked();
                if winner.is_some() && winner == plates.first().map(|mine| mine.seat) {
                    self.audio.play(Event::Over(Ending::Goal));
                }
                return Some(narrator::verdict(winner, &plates, &env().text));
            }
            Command::Say(key) if hud.status.read_untracked().state == State::Ready => hud.notice.set(t(key)),
            Command::Say(key) => hud.seats[0].announcement.show(t(key), 0),
            Command::Page(control) => visit::change_page(control),
            Command::LoadBrains(count) => self.brains.load(count),
            Command::Ask(bot, question) => self.brains.ask(bot, &question),
            Command::Save => _ = self.driver.with(save),
            Command::Forget(id) => store().remove(MATCH, &id),
            Command::Finished { is_record } => {
                return self.driver.with(|versus| Some(self.finish(versus.contest()?, is_record)))?;
            }
        }
        None
    }

    /// Shows and sounds what has happened, and returns what a screen reader is to hear of it.
    fn play(self, contest: &Contest, events: &[(usize, Event)]) -> Vec<String> {
        let (me, env, mut spoken) = (contest.me(), env(), Vec::new());
        for &(number, event) in events {
            // Lasting to the end of a round is not yet winning it.
            if number == me && event != Event::Over(Ending::Goal) {
                self.audio.play(event);
            }
            self.audio.play_notes(sound::notes(event, number == me));
        }
        for (number, seat) in self.hud.taken() {
            // A rival's wall shows only its clears, or it would flash all the time at the edge of the eye.
            let matters = |event: &Event| match event {
                Event::Lock(lock) => number == me || lock.clear.rows != 0,
                Event::Level(_) => number == me,
                _ => false,
            };
            let own: Vec<_> =
                events.iter().filter(|(of, _)| *of == number).map(|&(_, event)| event).filter(matters).collect();
            let Some(recorder) = contest.round().seats().get(number).filter(|_| !own.is_empty()) else { continue };
            seat.play(&own, recorder.stats());
            if number == me {
                spoken.push(Announcer { stats: recorder.stats(), pace: None, text: &env.text }.words(&own, true));
            }
        }
        let (plates, waiting) = (self.hud.plates.read_untracked(), Waiting::of(contest.my_game()).rows());
        spoken.extend(self.narrator.write_value().tell(events, &plates, waiting, clock::tick(), &env.text));
        spoken.retain(|words| !words.is_empty());
        spoken
    }

    /// Shows the result, and returns it in words.
    fn finish(self, contest: &Contest, is_record: bool) -> String {
        let outcome = Outcome::of(contest.played(), contest.me(), &env().text);
        let record = contest.level().filter(|_| is_record);
        let remark =
            record.map(|level| counted(&env().text, "versus.record", level.number().into())).unwrap_or_default();
        if is_record {
            bus::send(&PageEvent::PersonalBest);
        }
        let words = [outcome.heading.as_str(), &remark].join("\n");
        self.hud.outcome.set(outcome);
        self.hud.remark.set(remark);
        words
    }

    /// Returns what a screen reader is to hear of it.
    fn enter(self, state: State) -> Option<String> {
        self.audio.follow(state);
        if let Some(root) = self.root.get_untracked().filter(|_| state.is_running()) {
            dom::reveal(&root);
        }
        if state.is_running() || state == State::Over && document().has_focus() == Ok(true) {
            self.focus();
        }
        matches!(state, State::Countdown | State::Playing | State::Paused)
            .then(|| t(&format!("game.spoken_{}", state.name())))
    }

    fn focus(self) {
        if let Some(root) = self.root.get_untracked() {
            focus::give_to(&root);
        }
    }
}

/// Whether nothing of a seat but its falling brick can have changed.
fn only_moves(commands: &[Command], seat: usize) -> bool {
    commands.iter().all(|command| match *command {
        Command::Tick => false,
        Command::Show(of, event) => of != seat || matches!(event, Event::Shift | Event::Turn),
        _ => true,
    })
}

fn save(versus: &Versus) {
    if let Some((id, saved)) = versus.saved() {
        store().write(MATCH, id, &saved);
        visit::set_own_game(id);
    }
}
