//! The figures beside the wall. All are in the page; those that the mode has no use for are hidden.

use brickfall_engine::{Figure, Game, Handling, Summary};
use leptos::prelude::*;

use super::line::Line;
use crate::{
    env::t,
    model::{
        figures::{self, FIGURES},
        setup::Setup,
    },
};

#[derive(Clone, Copy)]
pub struct Figures {
    /// A figure without a heading is hidden.
    headings: [Line; FIGURES.len()],
    values: [Line; FIGURES.len()],
    /// The wasted presses, where they are counted.
    faults: Line,
}

impl Figures {
    pub fn new(setup: &Setup) -> Self {
        let figures =
            Self { headings: Default::default(), values: Default::default(), faults: Line::new("0".to_owned()) };
        figures.reset(setup);
        figures
    }

    /// Shows the figures of `setup` as they stand before a game.
    pub fn reset(self, setup: &Setup) {
        for ((figure, _), heading) in FIGURES.into_iter().zip(self.headings) {
            let key = figures::heading_key(figure, setup.rules.options().goal);
            heading.set(if setup.shows(figure) { t(&key) } else { String::new() });
        }
        self.show(setup, &Game::new(setup.rules, Handling::STANDARD, 0).summary());
    }

    pub fn show(self, setup: &Setup, summary: &Summary) {
        for ((figure, _), line) in FIGURES.into_iter().zip(self.values) {
            line.set(figures::text(figure, figures::value(figure, summary, setup.rules.options().goal)));
        }
    }

    pub fn show_score(self, score: u64) {
        self.values[Figure::Score as usize].set(figures::text(Figure::Score, score));
    }

    pub fn show_faults(self, faults: u32) {
        self.faults.set(faults.to_string());
    }

    pub fn view(self) -> impl IntoView {
        let figure = |index: usize| {
            let (heading, name, value) = match FIGURES.get(index) {
                Some(&(_, name)) => (self.headings[index], name, self.values[index]),
                None => (Line::new(t("game.figure_faults")), "faults", self.faults),
            };
            view! {
                <div hidden=heading.is_empty()>
                    <dt>{heading.text()}</dt>
                    <dd data-stat=name>{value.text()}</dd>
                </div>
            }
        };
        view! { <dl class="figures">{std::array::from_fn::<_, { FIGURES.len() + 1 }, _>(figure)}</dl> }
    }
}
