//! What becomes of a finished game: it is stored, shown, sent, and given a name.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::screen::Screen;
use crate::{
    browser::{clock, clock::Alarm, dom, focus, history, http, notice::Notice},
    env::{env, t},
    model::{
        api::{Me, Rename, Standing, Submission},
        controller::Finished,
        env::Host,
        games,
        naming::Naming,
        outcome::Outcome,
        setup::Setup,
        sync::{Failure, Outbox},
    },
    scores::{NAMED, SAVED},
};

pub(super) struct Delivery {
    screen: Screen,
    outbox: RefCell<Outbox>,
    retry: Alarm,
    /// The game on the result screen.
    outcome: RefCell<Option<Outcome>>,
    naming: RefCell<Naming>,
}

impl Delivery {
    pub fn open(screen: Screen) -> &'static Self {
        let naming = RefCell::new(Naming::new(env().name.as_deref()));
        let delivery: &Self = Box::leak(Box::new(Self {
            screen,
            outbox: RefCell::default(),
            retry: Alarm::default(),
            outcome: RefCell::default(),
            naming,
        }));
        delivery.listen();
        if env().host == Host::Server {
            for (id, game) in history::unsent() {
                delivery.outbox.borrow_mut().add(id, game);
            }
            delivery.send();
        }
        delivery
    }

    fn listen(&'static self) {
        self.retry.on_ring(|| self.send());
        dom::listen(&window(), "online", |_: Event| self.send());
        dom::on(NAMED, |name| {
            let naming = self.naming.borrow().chosen(name);
            self.set_naming(naming);
        });
        if let Some(form) = dom::find(".save-score") {
            dom::listen(&form, "submit", |event: Event| {
                event.prevent_default();
                self.save_name();
            });
            dom::listen(&form, "keydown", |event: KeyboardEvent| {
                if event.key() == "Escape" && !event.is_composing() {
                    self.set_naming(Naming::Skipped);
                }
            });
        }
        dom::listen(&document(), "click", |event: Event| {
            if dom::closest(&event, ".save-score .skip-name").is_some() {
                self.set_naming(Naming::Skipped);
            } else if dom::closest(&event, ".result .copy").is_some() {
                self.screen.result.copy_share();
            } else if let Some(notice) =
                dom::closest(&event, "[data-notice] button").and_then(|button| button.parent_element())
            {
                notice.remove();
            }
        });
    }

    /// A new game has begun.
    pub fn clear(&self) {
        self.outcome.take();
        self.naming.replace_with(|naming| Naming::new(naming.name()));
    }

    /// Stores a game, shows its result and sends it, in that order.
    pub fn take(&'static self, setup: Setup, finished: Finished) {
        let Finished { id, game, ticket, .. } = &finished;
        if let Some(ticket) = ticket.clone() {
            let submission = Submission { ticket, replay: game.replay.clone() };
            history::add_unsent(id, &submission);
            self.outbox.borrow_mut().add(id.clone(), submission);
        }
        let mut games = history::load(setup.mode);
        let ranking = setup.mode.ranking();
        let previous_best = ranking.and_then(|ranking| games.best(ranking, game.day).first()?.1.value);
        history::add(setup.mode, &mut games, id, game);
        let place = ranking.and_then(|ranking| games.best(ranking, game.day).iter().position(|(other, _)| other == id));

        let outcome =
            Outcome { setup, previous_best, local_rank: place.map(|place| place + 1), answer: None, finished };
        let text = &env().text;
        self.screen.speak(
            [outcome.heading(text), outcome.headline(text), outcome.details(text), outcome.comparison(text)].join("\n"),
        );
        self.outcome.replace(Some(outcome));
        self.show();
        self.send();
    }

    fn send(&'static self) {
        let Some((id, game)) = self.outbox.borrow_mut().take_turn() else { return };
        self.retry.set(None);
        dom::spawn(async move {
            let answer = http::send::<Standing>("POST", "scores", &game).await;
            if answer == Err(Failure::Later) {
                self.retry.set(Some(clock::tick() + u64::from(self.outbox.borrow_mut().failed())));
                Notice::Scores.show(true);
            } else {
                self.settle(&id, &answer);
            }
            if let Some(outcome) = self.outcome.borrow_mut().as_mut().filter(|outcome| outcome.finished.id == id) {
                outcome.answer = Some(answer);
            }
            self.show();
        });
    }

    fn settle(&'static self, id: &str, answer: &Result<Standing, Failure>) {
        match answer {
            Ok(standing) => {
                self.naming.borrow_mut().saved_as(standing.name.as_deref());
                dom::dispatch(SAVED, "");
            }
            Err(refusal) => {
                if let Some(game) = history::read(id) {
                    history::write(id, &games::FinishedGame { refused: Some(refusal.message(&env().text)), ..game });
                }
            }
        }
        history::remove_unsent(id);
        self.outbox.borrow_mut().settled();
        if self.outbox.borrow().is_empty() {
            Notice::Scores.show(false);
        }
        self.send();
    }

    fn save_name(&'static self) {
        let Some(field) = dom::find(".save-score input").map(JsCast::unchecked_into::<HtmlInputElement>) else {
            return;
        };
        let rename = Rename { name: field.value() };
        if rename.name.trim_ascii().is_empty() {
            return self.screen.result.refuse_name(t("game.name_missing"));
        }
        dom::spawn(async move {
            match http::send("PATCH", "me", &rename).await {
                Ok(Me { name: Some(name), .. }) => dom::dispatch(NAMED, &name),
                answer => self.screen.result.refuse_name(answer.err().unwrap_or(Failure::Later).message(&env().text)),
            }
        });
    }

    fn set_naming(&self, naming: Naming) {
        // The form is about to go, and the keyboard's focus would go with it.
        if let Some(game) = dom::find(".game:has(.save-score:focus-within)") {
            focus::give_to(&game);
        }
        self.naming.replace(naming);
        self.show();
    }

    fn show(&self) {
        if let Some(outcome) = &*self.outcome.borrow() {
            self.screen.result.show(outcome, &self.naming.borrow());
        }
    }
}
