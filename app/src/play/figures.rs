//! The figures beside the wall. All are in the page; those that the mode has no use for are hidden.

use brickfall_engine::{Figure, Game, Handling, Summary};
use leptos::prelude::*;

use crate::{
    browser::reactive::set_if_changed,
    env::t,
    model::play::{
        figures::{self, FIGURES},
        setup::Setup,
    },
};

/// A signal for each figure, so that a soft drop or a tick of the clock writes only one.
#[derive(Clone, Copy)]
pub struct Figures {
    setup: RwSignal<Setup>,
    values: [RwSignal<u64>; FIGURES.len()],
    /// The wasted presses, where they are counted.
    faults: RwSignal<u64>,
}

impl Figures {
    pub fn new(setup: RwSignal<Setup>) -> Self {
        let figures = Self { setup, values: Default::default(), faults: RwSignal::default() };
        figures.show(None, 0);
        figures
    }

    /// Without a `summary`, shows the figures as they stand before a game.
    pub fn show(self, summary: Option<Summary>, faults: u32) {
        let rules = self.setup.read_untracked().rules;
        let summary = summary.unwrap_or_else(|| Game::new(rules, Handling::STANDARD, 0).summary());
        for ((figure, _), value) in FIGURES.into_iter().zip(self.values) {
            set_if_changed(value, figures::value(figure, &summary, rules.options().goal));
        }
        set_if_changed(self.faults, faults.into());
    }

    pub fn show_score(self, score: u64) {
        set_if_changed(self.values[Figure::Score as usize], score);
    }
}

#[component]
pub fn FigureList(figures: Figures) -> impl IntoView {
    let setup = figures.setup;
    let row = move |((figure, name), value): ((Figure, _), RwSignal<u64>)| {
        let heading = move || t(&figures::heading_key(figure, setup.read().rules.options().goal));
        let hidden = move || !setup.read().shows(figure);
        view! { <FigureRow name heading hidden value=move || figures::text(figure, value.get()) /> }
    };
    view! {
        <dl class="figures">
            {FIGURES.into_iter().zip(figures.values).map(row).collect_view()}
            <FigureRow name="faults" heading=t("game.figure_faults") hidden=false value=move || figures.faults.get().to_string() />
        </dl>
    }
}

#[component]
fn FigureRow(
    name: &'static str,
    #[prop(into)] heading: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] hidden: Signal<bool>,
) -> impl IntoView {
    view! {
        <div hidden=move || hidden.get()>
            <dt>{move || heading.get()}</dt>
            <dd data-stat=name>{move || value.get()}</dd>
        </div>
    }
}
