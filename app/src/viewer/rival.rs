//! The small second wall of a race. It follows the game's clock, and has none of its own.

use brickfall_engine::{Frame, Mode, Ranking, Rules};
use leptos::prelude::*;
use web_sys::Event;

use crate::{
    board::{self, Board, Wall},
    browser::{dom, focus, history},
    env::{env, t},
    model::{
        games, link,
        race::{Progress, Rival},
    },
    play,
};

#[derive(Clone, Copy)]
struct Race {
    mode: Mode,
    board: Board,
    rival: StoredValue<Option<Rival>>,
    /// The rival is the player's best game, which may change from one game to the next.
    is_own: StoredValue<bool>,
    heading: RwSignal<String>,
    standing: RwSignal<(&'static str, String)>,
}

#[component]
pub fn RivalWall(mode: Mode) -> impl IntoView {
    let rules = Rules::from(mode);
    let race = Race {
        mode,
        board: Board::new(&rules),
        rival: StoredValue::new(None),
        is_own: StoredValue::new(false),
        heading: RwSignal::default(),
        standing: RwSignal::default(),
    };
    dom::after_hydration(move || race.attach());
    view! {
        <section class=format!("rival {}", board::shape_classes(&rules)) aria-label=t("race.rival")>
            <h2>{move || race.heading.get()}</h2>
            <Wall board=race.board />
            <p data-standing=move || race.standing.with(|standing| standing.0)>{move || race.standing.get().1}</p>
            <button aria-label=t("race.stop") title=t("race.stop") on:click=move |_| race.set(None, "race.about")>"×"</button>
        </section>
    }
}

impl Race {
    fn attach(self) {
        let follow_link = move || {
            if let Some(replay) = dom::fragment(link::RIVAL) {
                self.is_own.set_value(false);
                self.set(link::decode(&replay), "race.bad_link");
            }
        };
        follow_link();
        dom::listen(&window(), "hashchange", move |_: Event| follow_link());
        if let Some(holder) = dom::find("#rival") {
            dom::listen(&holder, "brickfall:open", move |_: Event| self.race_best());
        }
        dom::on("brickfall:start", move |_| {
            if self.is_own.get_value() && self.rival.with_value(Option::is_some) {
                self.race_best();
            }
        });
        dom::on(play::TICK, move |detail| {
            if let Ok(progress) = serde_json::from_str(&detail) {
                self.follow(progress);
            }
        });
    }

    fn race_best(self) {
        let games = history::load(self.mode);
        let best = games.best(self.mode.ranking().unwrap_or(Ranking::Score), None);
        self.is_own.set_value(true);
        self.set(best.first().and_then(|(_, game)| games::bytes(&game.replay)), "race.no_best");
    }

    /// Races `replay`, or else says `otherwise`.
    fn set(self, replay: Option<Vec<u8>>, otherwise: &str) {
        let rival = replay.and_then(|replay| Rival::new(&replay, self.mode));
        dom::set_page_data(play::RIVAL, rival.as_ref().map(|_| ""));
        let name = t(if self.is_own.get_value() { "race.best" } else { "race.rival" });
        let heading =
            rival.as_ref().map(|rival| [name].into_iter().chain(rival.result()).collect::<Vec<_>>().join(" · "));
        dom::set_text(".race [role=status]", &heading.clone().unwrap_or_else(|| t(otherwise)));
        self.heading.set(heading.unwrap_or_default());
        if let Some(rival) = &rival {
            self.board.draw(&Frame::of(rival.after(0).game(), false));
            self.standing.set(("level", t("race.level")));
            // Or Enter would press the button that has just gone.
            dom::find(".game").iter().for_each(focus::give_to);
        } else {
            focus::leave_clicked_button();
        }
        self.rival.set_value(rival);
    }

    fn follow(self, progress: Progress) {
        self.rival.with_value(|rival| {
            let Some(rival) = rival else { return };
            self.board.draw(&Frame::of(rival.after(progress.time).game(), false));
            let standing = rival.standing(progress, &env().text);
            if self.standing.with_untracked(|shown| *shown != standing) {
                self.standing.set(standing);
            }
        });
    }
}
