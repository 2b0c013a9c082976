//! The figures beside the wall. All are in the page; those that neither the mode nor the player asks for are hidden.

use brickfall_engine::{
    Figure, Game, Handling, Summary,
    replay::{Recorder, Stats},
};
use leptos::prelude::*;

use crate::{
    browser::{preferences, reactive::set_if_changed},
    env::{env, t},
    model::{
        play::{
            figures::{self, EXTRAS, Extra, FIGURES},
            report::Tally,
            setup::Setup,
        },
        settings::Settings,
    },
};

/// A signal for each figure, so that a soft drop or a tick of the clock writes only one.
#[derive(Clone, Copy)]
pub struct Figures {
    setup: RwSignal<Setup>,
    values: [RwSignal<u64>; FIGURES.len()],
    extras: [RwSignal<Option<u64>>; EXTRAS.len()],
    /// They say which figures are shown.
    settings: RwSignal<Settings>,
    /// Those that the page shows elsewhere, or has no use for.
    left_out: &'static [Figure],
    /// The wasted presses, where they are counted.
    faults: RwSignal<u64>,
}

impl Figures {
    /// The figures that the mode has.
    pub fn new(setup: RwSignal<Setup>) -> Self {
        let (values, extras, settings, faults) = Default::default();
        let figures = Self { setup, values, extras, settings, left_out: &[], faults };
        figures.show(None, 0);
        figures.show_extras(None);
        figures
    }

    /// The figures that the player has chosen. They start as the server rendered them.
    pub fn chosen(setup: RwSignal<Setup>) -> Self {
        let figures = Self::new(setup);
        figures.settings.set(env().settings.clone().unwrap_or_default());
        preferences::watch(move |settings| set_if_changed(figures.settings, settings.clone()));
        figures
    }

    pub fn without(self, left_out: &'static [Figure]) -> Self {
        Self { left_out, ..self }
    }

    fn is_shown(self, figure: Figure) -> bool {
        !self.left_out.contains(&figure) && figures::is_shown(figure, &self.setup.read(), &self.settings.read())
    }

    /// How many are shown, the wasted presses aside.
    pub fn count(self) -> usize {
        FIGURES.iter().filter(|&&(figure, _)| self.is_shown(figure)).count()
            + EXTRAS.iter().filter(|extra| self.settings.read().is_on(extra.field)).count()
    }

    pub fn show_extras(self, recorder: Option<&Recorder>) {
        let tally = recorder.map_or_else(|| Tally { stats: Stats::default(), time: 0 }, Tally::so_far);
        for (extra, value) in EXTRAS.iter().zip(self.extras) {
            set_if_changed(value, extra.value(&tally));
        }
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

/// Its `children` are further rows, which come first.
#[component]
pub fn FigureList(figures: Figures, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let setup = figures.setup;
    let row = move |((figure, name), value): ((Figure, _), RwSignal<u64>)| {
        let heading = move || t(&figures::heading_key(figure, setup.read().rules.options().goal));
        let hidden = move || !figures.is_shown(figure);
        view! { <FigureRow name heading hidden value=move || figures::text(figure, value.get()) /> }
    };
    let extra_row = move |(extra, value): (Extra, RwSignal<Option<u64>>)| {
        let (name, field) = (extra.name, extra.field);
        let (heading, hidden) = (t(&["game.figure_", name].concat()), move || !figures.settings.read().is_on(field));
        view! { <FigureRow name heading hidden value=move || extra.text(value.get()) /> }
    };
    view! {
        <dl class="figures">
            {children.map(|children| children())}
            {FIGURES.into_iter().zip(figures.values).map(row).collect_view()}
            {EXTRAS.into_iter().zip(figures.extras).map(extra_row).collect_view()}
            <FigureRow name="faults" heading=t("game.figure_faults") hidden=false value=move || figures.faults.get().to_string() />
        </dl>
    }
}

#[component]
pub fn FigureRow(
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
