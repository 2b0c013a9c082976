//! The result screen.

use leptos::prelude::*;

use super::share::Share;
use crate::{
    browser::{
        bus::{self, Notice, PageEvent},
        dom,
        driver::Controls,
        notice,
        reactive::{effect, on_mount},
        storage::{self, store},
    },
    env::{env, t},
    model::{
        env::Host,
        input::control::Control,
        play::{outcome::Outcome, setup::Setup, solo::Finished},
        scores::{games::FINISHED, naming::Naming},
        text::Text,
    },
    scores::NameForm,
    widgets::{buttons::tap, paragraph::Paragraph, report::ReportTiles},
};

/// The game on the result screen, and whether its player has a name.
#[derive(Clone, Copy)]
pub(super) struct Results {
    outcome: RwSignal<Option<Outcome>>,
    naming: RwSignal<Naming>,
    /// Who won, if there was a rival.
    race: RwSignal<String>,
}

impl Results {
    pub fn new() -> Self {
        let (outcome, naming) =
            (RwSignal::<Option<Outcome>>::new(None), RwSignal::new(Naming::new(env().name.as_deref())));
        let race = RwSignal::default();
        let refresh = move || {
            let delayed = notice::is_raised(Notice::Scores);
            outcome.update(|outcome| outcome.iter_mut().for_each(|outcome| outcome.refresh(&store(), delayed)));
        };
        effect(refresh);
        on_mount(move || {
            if env().player.is_none() {
                naming.set(Naming::new(store().last_name().as_deref()));
            }
        });
        // Another tab may be the one that gets the server's answer.
        storage::watch(FINISHED, move |_| refresh());
        bus::listen(move |event| match event {
            PageEvent::Named(name) => naming.update(|naming| *naming = naming.chosen(name)),
            PageEvent::GameSaved(name) => {
                naming.update(|naming| naming.saved_as(name.as_deref()));
                refresh();
            }
            PageEvent::RaceResult(words) => race.set(words),
            PageEvent::GameStored | PageEvent::GameRefused => refresh(),
            _ => {}
        });
        Self { outcome, naming, race }
    }

    /// A new game has begun.
    pub fn clear(self) {
        self.outcome.set(None);
        self.race.set(String::new());
        self.naming.update(|naming| *naming = Naming::new(naming.name()));
    }

    /// Stores a game and shows it. Returns the result in words, for a screen reader.
    pub fn take(self, setup: Setup, finished: Finished) -> String {
        let (outcome, text) = (Outcome::record(&store(), setup, finished), &env().text);
        let words = [outcome.heading(text), outcome.headline(text), outcome.details(text), outcome.comparison(text)];
        if outcome.is_new_best() {
            bus::send(&PageEvent::PersonalBest);
        }
        self.outcome.set(Some(outcome));
        bus::send(&PageEvent::GameStored);
        words.join("\n")
    }

    /// Some words about the game, which are empty while there is none.
    fn words(self, say: fn(&Outcome, &Naming, &Text) -> String) -> Signal<String> {
        Signal::derive(move || {
            self.outcome
                .read()
                .as_ref()
                .map(|outcome| say(outcome, &self.naming.read(), &env().text))
                .unwrap_or_default()
        })
    }
}

#[component]
pub(super) fn ResultScreen(results: Results, controls: Controls) -> impl IntoView {
    let heading = results.words(|outcome, _, text| outcome.heading(text));
    let best =
        results.words(|outcome, _, text| if outcome.is_new_best() { String::new() } else { outcome.comparison(text) });
    let new_best =
        results.words(|outcome, _, text| if outcome.is_new_best() { outcome.comparison(text) } else { String::new() });
    let account = results.words(|outcome, naming, text| match naming {
        Naming::JustNamed(_) if outcome.is_for_the_board() => text.get("game.get_recovery_code"),
        Naming::Named(_) if outcome.is_for_the_board() => text.get("game.not_you"),
        _ => String::new(),
    });
    let asks = move || {
        results.naming.get() == Naming::Asking && results.outcome.read().as_ref().is_some_and(Outcome::is_for_the_board)
    };
    let share = results.words(|outcome, naming, text| {
        // Else the link is to this page, less any replay that its fragment carries.
        let path = outcome.public_path(naming.name().is_some()).map(|path| env().home.clone() + &path);
        [outcome.share_text(text), dom::absolute(&path.unwrap_or_default())].join("\n")
    });
    let rows = move || results.outcome.read().as_ref().map(|outcome| outcome.report(&env().text)).unwrap_or_default();
    let compared = results
        .words(|outcome, _, text| if outcome.is_compared() { text.get("figures.compared") } else { String::new() });
    let replay = results.words(|outcome, _, _| env().home.clone() + &outcome.replay_link());
    view! {
        <div class=move || if new_best.read().is_empty() { "screen result" } else { "screen result celebrates" }>
            <div class="part">
                <h2>{move || heading.get()}</h2>
                <Paragraph class="headline" text=results.words(|outcome, _, text| outcome.headline(text)) />
                <Paragraph class="details" text=results.words(|outcome, _, text| outcome.details(text)) />
                <Paragraph class="race-result" text=results.race />
                <Paragraph class="best" text=best />
                <Paragraph class="best new" text=new_best />
                <div role="status">
                    <Paragraph class="standing" text=results.words(|outcome, naming, text| outcome.status(naming.name(), text)) />
                </div>
                <button class="link" data-open="settings" data-group="account" hidden=move || account.read().is_empty()>
                    {move || account.get()}
                </button>
            </div>
            <div class="part">
                <NameForm asks naming=results.naming controls />
                <button class="go" data-control="start" on:click=tap(controls, Control::Start)>{t("game.play_again")}</button>
                <div class="pass-on" hidden=env().host == Host::Embed>
                    <a class="link" href=move || replay.get()>{t("game.watch")}</a>
                    <Share text=share label="game.share" />
                </div>
            </div>
            <div class="part statistics">
                <ReportTiles rows />
                <Paragraph class="compared" text=compared />
            </div>
        </div>
    }
}
