//! Wires a match's controller to its devices, its workers and its storage, and carries out its commands.

use brickfall_engine::Event;
use leptos::{ev, html, prelude::*};

use super::{brains::Brains, feedback::Feedback, hud::Hud, scoreboard};
use crate::{
    browser::{
        bus::{self, PageEvent},
        dom,
        driver::Driver,
        listener::on_window,
        preferences,
        reactive::soon,
        storage::{self, store},
    },
    env::{env, t},
    model::{
        play::{
            controller::{Controller, Message, State},
            versus::{
                Choices, Command, Contest, News, Versus,
                outcome::Outcome,
                saved::{MATCH, SavedMatch},
            },
        },
        replay_link,
        text::counted,
    },
    play::visit,
};

#[derive(Clone, Copy)]
pub(super) struct Session {
    driver: Driver<Versus>,
    hud: Hud,
    root: NodeRef<html::Section>,
    feedback: Feedback,
    brains: Brains,
}

impl Session {
    pub fn open(driver: Driver<Versus>, hud: Hud, root: NodeRef<html::Section>) {
        let name = env().name.clone().or_else(|| store().last_name()).unwrap_or_default();
        let (choices, mistakes) = Choices::after(store().beaten()).with_query(&dom::query);
        let origin = Contest::taken_over(&dom::fragment, &name, choices.level);
        let mut mistakes: Vec<_> = mistakes.iter().map(|mistake| mistake.message(&env().text)).collect();
        if origin.is_none() && dom::fragment(replay_link::REPLAY).is_some() {
            mistakes.push(t("versus.bad_link"));
        }
        hud.notice.set(mistakes.join("\n"));

        let session = Self { driver, hud, root, feedback: Feedback::attach(), brains: Brains::new(driver) };
        let versus = Versus::new(choices, &name, &preferences::current(), store(), visit::new_tab());
        driver.start(versus, session.performer());

        let controls = driver.controls();
        visit::attach_devices(controls);
        visit::reload_for_other_moments();
        bus::listen(move |event| {
            if let PageEvent::FocusGame = event {
                visit::focus_game(session.root);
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
        let own = visit::own_game().and_then(|id| store().saved_match(&id).or_else(|| store().result_of(&id)));
        let last = || dom::fragment(replay_link::REPLAY).is_none().then(|| store().match_for(&dom::query))?;
        if let Some(saved) = own.or_else(last) {
            self.driver.tell(News::Resume(Box::new(saved)));
        }
    }

    /// What follows each message. It draws the player's wall, and all else waits until those cells are written.
    fn performer(self) -> impl FnMut(&Versus, Vec<Command>) + Send + Sync {
        let mut drawn_state = State::Loading;
        move |versus, commands| {
            let entered = Some(versus.state()).filter(|&state| state != drawn_state);
            drawn_state = versus.state();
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
        let changes_standing = |command: &Command| matches!(command, Command::Tick | Command::Show(_, Event::Over(_)));
        if commands.iter().any(changes_standing) {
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
        let new_state = entered.and_then(|state| self.enter(state));
        let mut spoken = self.play(&commands).unwrap_or_default();
        spoken.extend(commands.into_iter().filter_map(|command| self.obey(command)).chain(new_state));
        spoken.retain(|words| !words.is_empty());
        self.feedback.audio.set_danger(self.hud.status.read_untracked().in_danger);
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
                dom::replace_address(&choices.query());
            }
            Command::Aimed(target) => return Some(scoreboard::spoken_target(target)),
            Command::RoundOver(winner) => return Some(self.feedback.end_round(winner, &hud.plates.read_untracked())),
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

    fn play(self, commands: &[Command]) -> Option<Vec<String>> {
        let shown = |command: &Command| match *command {
            Command::Show(seat, event) => Some((seat, event)),
            _ => None,
        };
        let events = Some(commands.iter().filter_map(shown).collect::<Vec<_>>()).filter(|events| !events.is_empty())?;
        let plates = self.hud.plates.read_untracked();
        self.driver.with(|versus| {
            let recorders: Vec<_> = versus.contest()?.round().seats().iter().collect();
            Some(self.feedback.play(&recorders, &events, &plates, &self.hud.seats))
        })?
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
        self.feedback.audio.follow(state);
        visit::turn_to_game(self.root, state);
        matches!(state, State::Countdown | State::Playing | State::Paused)
            .then(|| t(&format!("game.spoken_{}", state.name())))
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
