//! The small second wall of a race. It follows the game's clock, and has none of its own.

use brickfall_engine::{Frame, Ranking, Rules};
use leptos::{ev, prelude::*};

use crate::{
    board::{self, Board, Wall},
    browser::{
        bus::{self, PageEvent, Part},
        dom, focus,
        listener::on_window,
        reactive::{on_mount, set_if_changed},
        storage::store,
    },
    env::{env, t},
    model::{
        replay::race::{Progress, Rival},
        replay_link,
        scores::games,
        variant::Variant,
    },
};

#[derive(Clone, Copy)]
struct Race {
    mode: Variant,
    board: Board,
    rival: StoredValue<Option<Rival>>,
    /// The rival is the player's best game, which may change from one game to the next.
    is_own: StoredValue<bool>,
    heading: RwSignal<String>,
    /// What the module that offers a race says.
    status: RwSignal<String>,
    standing: RwSignal<(&'static str, String)>,
}

/// The rival, and the module that offers one. The style sheet shows one or the other, by `html[data-rival]`.
#[component]
pub fn RaceModule(mode: Variant) -> impl IntoView {
    let rules = Rules::from(mode);
    let race = Race {
        mode,
        board: Board::new(&rules),
        rival: StoredValue::new(None),
        is_own: StoredValue::new(false),
        heading: RwSignal::default(),
        status: RwSignal::new(t("race.about")),
        standing: RwSignal::default(),
    };
    on_mount(move || race.follow_link());
    on_window(ev::hashchange, move |_| race.follow_link());
    bus::listen(move |event| match event {
        PageEvent::Open(Part::Rival, _) => race.race_best(),
        PageEvent::GameStarted if race.is_own.get_value() && race.rival.with_value(Option::is_some) => race.race_best(),
        PageEvent::Progress(progress) => race.follow(progress),
        _ => {}
    });
    view! {
        <section class=format!("rival pacer {}", board::shape_classes(&rules)) aria-label=t("race.rival")>
            <h2>{move || race.heading.get()}</h2>
            <Wall board=race.board />
            <p data-standing=move || race.standing.with(|standing| standing.0)>{move || race.standing.get().1}</p>
            <button aria-label=t("race.stop") title=t("race.stop") on:click=move |_| race.set(None, "race.about")>"×"</button>
        </section>
        <section class="module practice race">
            <h2>{t("race.title")}</h2>
            <p role="status">{move || race.status.get()}</p>
            <button data-open="rival">{t("race.my_best")}</button>
        </section>
    }
}

impl Race {
    fn follow_link(self) {
        if let Some(replay) = dom::fragment(replay_link::RIVAL) {
            self.is_own.set_value(false);
            self.set(replay_link::decode(&replay), "race.bad_link");
        }
    }

    fn race_best(self) {
        let games = store().history(self.mode);
        let best = games.best(self.mode.ranking().unwrap_or(Ranking::Score), None);
        self.is_own.set_value(true);
        self.set(best.first().and_then(|(_, game)| games::bytes(&game.replay)), "race.no_best");
    }

    /// Races `replay`, or else says `otherwise`.
    fn set(self, replay: Option<Vec<u8>>, otherwise: &str) {
        let rival = replay.and_then(|replay| Rival::new(&replay, self.mode));
        dom::set_page_data(replay_link::RIVAL, rival.as_ref().map(|_| ""));
        let name = if self.is_own.get_value() {
            t("race.best")
        } else {
            dom::fragment(replay_link::NAME).unwrap_or_else(|| t("race.rival"))
        };
        let heading =
            rival.as_ref().map(|rival| [name].into_iter().chain(rival.result()).collect::<Vec<_>>().join(" · "));
        self.status.set(heading.clone().unwrap_or_else(|| t(otherwise)));
        self.heading.set(heading.unwrap_or_default());
        if let Some(rival) = &rival {
            self.board.draw(&Frame::of(rival.after(0).game(), false));
            self.standing.set(("level", t("race.level")));
        }
        let is_chosen = rival.is_some();
        self.rival.set_value(rival);
        if is_chosen { bus::send(&PageEvent::RivalChosen) } else { focus::leave_clicked_button() }
    }

    fn follow(self, progress: Progress) {
        self.rival.with_value(|rival| {
            let Some(rival) = rival else { return };
            self.board.draw(&Frame::of(rival.after(progress.time).game(), false));
            let standing = rival.standing(progress, &env().text);
            if progress.is_over {
                bus::send(&PageEvent::RaceResult(standing.1.clone()));
            }
            set_if_changed(self.standing, standing);
        });
    }
}
