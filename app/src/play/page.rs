//! Wires a page's game to its devices, its storage and its server, and carries out its commands.

use std::cell::Cell;

use brickfall_engine::{Event, Mode, replay::Recorder};
use leptos::prelude::{document, window};
use web_sys::HtmlElement;

use super::{delivery::Delivery, practice, screen::Screen};
use crate::{
    browser::{
        audio::Audio, dom, driver::Driver, focus, gamepad, http, keyboard, labels, pointer, preferences, storage,
        thinker::Thinker,
    },
    env::{env, t},
    model::{
        api::TicketRequest,
        control::Control,
        controller::{Command, Message, State},
        env::Host,
        games::{self, SavedGame},
        settings::fields,
        setup::Setup,
    },
};

const SAVED: &str = "saved";
const MESSAGE: &str = ".game .message";

pub(super) struct Page {
    driver: &'static Driver,
    screen: Screen,
    game: HtmlElement,
    audio: &'static Audio,
    delivery: &'static Delivery,
    coach: &'static Thinker,
    state: Cell<Option<State>>,
}

impl Page {
    pub fn open(mode: Mode, screen: Screen) {
        let Some(game) = dom::find(".game") else { return };
        let origin = practice::origin(mode);
        let driver = Driver::new(read_setup(mode, origin.as_ref(), screen), env().host);
        let (audio, delivery) = (Audio::attach(), Delivery::open(screen));
        let page: &Self = Box::leak(Box::new(Self {
            driver,
            screen,
            game,
            audio,
            delivery,
            coach: practice::coach(driver),
            state: Cell::new(None),
        }));
        driver.run(|commands| page.perform(commands));

        keyboard::attach(&window(), driver);
        pointer::attach_buttons(&page.game, driver);
        pointer::attach_gestures(&page.game, driver);
        gamepad::attach(driver);
        focus::attach();
        labels::attach();
        page.follow_attention();

        practice::attach(driver, origin);
        driver.send(Message::Attend);
        page.resume_saved_game();
        if dom::page_data("start").is_some() {
            driver.send(Message::Tap(Control::Start));
        }
    }

    /// Pauses when the player turns to anything else.
    fn follow_attention(&'static self) {
        let leave = |_: web_sys::Event| self.driver.send(Message::Leave);
        dom::listen(&window(), "blur", leave);
        dom::listen(&window(), "pagehide", leave);
        dom::listen(&window(), "focus", |_: web_sys::Event| self.driver.send(Message::Attend));
        dom::listen(&document(), "visibilitychange", move |event| {
            if document().hidden() {
                leave(event);
            }
        });
        for (name, elsewhere) in [("focusin", keyboard::TAKES_KEYS), ("click", "[data-open]")] {
            dom::listen(&document(), name, move |event| {
                if dom::closest(&event, elsewhere).is_some() {
                    leave(event);
                }
            });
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
        let state = controller.state();
        let changed = self.state.replace(Some(state)) != Some(state);
        let is_move = |command: &Command| matches!(command, Command::Show(Event::Shift | Event::Turn));
        self.screen.show(&controller, !changed && commands.iter().all(is_move));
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
                    self.tell_host("brickfall:start");
                }
                Command::Tick => {}
                Command::Ask(question) => practice::ask(self.driver, self.coach, question),
                Command::Show(event) => {
                    self.audio.play(event);
                    events.push(event);
                    if matches!(event, Event::Lock(lock) if lock.clear.rows != 0) {
                        self.tell_host("brickfall:clear");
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
                    self.tell_host("brickfall:over");
                }
            }
        }
        self.screen.play(&events);
        if dom::page_data(practice::RIVAL).is_some() {
            self.tell_host(practice::TICK);
        }
    }

    fn enter(&self, state: State) {
        self.audio.follow(state);
        if state.is_running() {
            // Not in an embed, where it would scroll the page around it.
            if env().host != Host::Embed {
                dom::call_if_present(
                    &self.game,
                    &["scrollIntoView"],
                    &js_sys::JSON::parse(r#"{"block":"nearest"}"#).unwrap_or_default(),
                );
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

    /// Tells scripts on the page, such as the embed's, how the game stands.
    fn tell_host(&self, event: &str) {
        let controller = self.driver.controller();
        let Some(game) = controller.game().map(|game| game.summary()) else { return };
        let mode = controller.setup().mode.name();
        let (score, lines, level, time) = (game.score, game.lines, game.level, game.time);
        let left = game.left.unwrap_or(0);
        drop(controller);
        dom::dispatch(
            event,
            &format!(
                r#"{{"mode":"{mode}","score":{score},"lines":{lines},"level":{level},"time":{time},"left":{left}}}"#
            ),
        );
    }
}

/// Applies the URL's query, which a static page cannot have known when it was rendered.
fn read_setup(mode: Mode, origin: Option<&Recorder>, screen: Screen) -> Setup {
    let (mut setup, mistakes) = Setup::parse(mode, env().host == Host::Embed, &dom::query);
    if let Some(origin) = origin {
        setup.rules = *origin.game().rules();
    }
    if setup.rules != mode.into() {
        screen.board.reshape(&setup.rules);
    }
    if setup.mode != mode {
        dom::set_text(".game .start h2", &t(&["mode.", setup.mode.name(), ".title"].concat()));
    }
    dom::set_text(".game .goal", &setup.goal(&env().text));
    dom::set_text(MESSAGE, &mistakes.iter().map(|mistake| mistake.message(&env().text)).collect::<Vec<_>>().join("\n"));
    for field in dom::find_all("#options [name]") {
        if let Some(value) = field.get_attribute("name").and_then(|name| dom::query(&name)) {
            _ = js_sys::Reflect::set(&field, &"value".into(), &value.to_ascii_lowercase().into());
        }
    }
    setup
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
