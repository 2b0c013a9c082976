//! Wires a page's game to its devices, its storage and its server, and carries out its commands.

use std::cell::Cell;

use brickfall_engine::{Brick, Event, Game, Mode};
use leptos::prelude::{document, window};
use web_sys::HtmlElement;

use super::{
    delivery::Delivery,
    practice, progress, query,
    screen::{MESSAGE, Screen},
};
use crate::{
    browser::{
        attention, audio::Audio, dom, driver::Driver, focus, gamepad, http, keyboard, labels, pointer, preferences,
        storage, thinker::Thinker,
    },
    env::{env, t},
    model::{
        api::TicketRequest,
        control::Control,
        controller::{Command, Message, State},
        env::Host,
        games::{self, SavedGame},
        settings::fields,
    },
};

const SAVED: &str = "saved";

pub(super) struct Page {
    driver: &'static Driver,
    screen: Screen,
    game: HtmlElement,
    audio: &'static Audio,
    delivery: &'static Delivery,
    coach: &'static Thinker,
    /// The state and the brick that were last drawn.
    state: Cell<Option<State>>,
    brick: Cell<Option<Brick>>,
    races: Cell<bool>,
}

impl Page {
    pub fn open(mode: Mode, screen: Screen) {
        let Some(game) = dom::find(".game") else { return };
        let origin = practice::origin(mode);
        let driver = Driver::new(query::apply(mode, origin.as_ref(), screen.board), env().host);
        let (audio, delivery) = (Audio::attach(), Delivery::open(screen));
        let page: &Self = Box::leak(Box::new(Self {
            driver,
            screen,
            game,
            audio,
            delivery,
            coach: practice::coach(driver),
            state: Cell::new(None),
            brick: Cell::new(None),
            races: Cell::new(false),
        }));
        driver.run(|commands| page.perform(commands));

        keyboard::attach(&window(), driver);
        pointer::attach_buttons(&page.game, driver);
        pointer::attach_gestures(&page.game, driver);
        gamepad::attach(driver);
        focus::attach();
        labels::attach();
        attention::attach(driver);

        practice::attach(driver, origin);
        driver.send(Message::Attend);
        page.resume_saved_game();
        if dom::page_data("start").is_some() {
            driver.send(Message::Tap(Control::Start));
        }
    }

    fn resume_saved_game(&'static self) {
        let mode = self.driver.controller().setup().mode;
        for id in storage::list(&games::prefix(SAVED)).into_iter().filter(|id| games::is_of(id, mode)) {
            let key = games::key(SAVED, &id);
            match storage::read::<SavedGame>(&key) {
                Some(saved) if games::decode(&saved.replay).is_none() => storage::discard(&key),
                Some(saved) => self.driver.send(Message::Resume(id, saved)),
                None => {}
            }
        }
        storage::watch(&games::prefix(SAVED), |id| self.driver.send(Message::Claimed(id.to_owned())));
    }

    /// Draws first. Whatever else there is to do waits until the cells are written.
    fn perform(&'static self, commands: Vec<Command>) {
        let controller = self.driver.controller();
        let (state, brick) = (controller.state(), controller.game().and_then(Game::falling));
        let changed = self.state.replace(Some(state)) != Some(state);
        let moved = self.brick.replace(brick) != brick;
        let is_move = |command: &Command| matches!(command, Command::Show(Event::Shift | Event::Turn));
        if changed || !commands.iter().all(is_move) {
            self.screen.show(&controller);
            self.races.set(dom::page_data(practice::RIVAL).is_some());
        } else if moved {
            self.screen.show_move(&controller);
        }
        if changed || !commands.is_empty() {
            dom::soon(move || self.carry_out(commands, changed.then_some(state)));
        }
    }

    fn carry_out(&'static self, commands: Vec<Command>, entered: Option<State>) {
        if let Some(state) = entered {
            self.enter(state);
        }
        let mut events = Vec::new();
        for command in commands {
            match command {
                Command::Started => {
                    self.delivery.clear();
                    progress::report(self.driver, "brickfall:start");
                }
                Command::Tick => {}
                Command::Ask(question) => practice::ask(self.driver, self.coach, question),
                Command::Show(event) => {
                    self.audio.play(event);
                    events.push(event);
                    if matches!(event, Event::Lock(lock) if lock.clear.rows != 0) {
                        progress::report(self.driver, "brickfall:clear");
                    }
                }
                Command::Say(key) if self.state.get() == Some(State::Ready) => dom::set_text(MESSAGE, &t(key)),
                Command::Say(key) => self.screen.announce(t(key)),
                Command::Page(control) => change_page(control),
                Command::FetchTickets(count) => self.fetch_tickets(count),
                Command::Save(id, saved) => storage::write(&games::key(SAVED, &id), &saved),
                Command::Forget(id) => storage::remove(&games::key(SAVED, &id)),
                Command::Finished(finished) => {
                    let setup = *self.driver.controller().setup();
                    self.delivery.take(setup, finished);
                    progress::report(self.driver, "brickfall:over");
                }
            }
        }
        self.screen.play(&events);
        if self.races.get() {
            progress::report(self.driver, practice::TICK);
        }
    }

    fn enter(&self, state: State) {
        self.audio.follow(state);
        if state.is_running() {
            // Not in an embed, where it would scroll the page around it.
            if env().host != Host::Embed {
                dom::reveal(&self.game);
            }
            focus::give_to(&self.game);
        } else if state == State::Over && document().has_focus().unwrap_or(false) {
            focus::give_to(&self.game);
        }
        if state != State::Ready {
            self.screen.speak(t(&["game.spoken_", state.name()].concat()));
        }
    }

    fn fetch_tickets(&'static self, count: u32) {
        let request = TicketRequest { mode: self.driver.controller().setup().mode.name().to_owned(), count };
        dom::spawn(async move {
            let tickets = http::send("POST", "tickets", &request).await.unwrap_or_default();
            self.driver.send(Message::Tickets(tickets));
        });
    }
}

fn change_page(control: Control) {
    let (settings, env) = (preferences::current(), env());
    match control {
        Control::Grid => preferences::set(fields::GRID.name, (!settings.is_on(fields::GRID)).into()),
        Control::Theme => {
            let current = settings.theme(&env.themes);
            let next = env.themes.iter().skip_while(|theme| *theme != current).nth(1).or(env.themes.first());
            preferences::set(fields::THEME.name, next.cloned().into());
        }
        _ => focus::toggle(),
    }
}
