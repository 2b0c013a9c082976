//! The figures of the game that is followed.

use brickfall_engine::Goal;
use leptos::prelude::*;

use super::{open_replay::OpenReplay, seat::seat_name};
use crate::{
    env::{env, fill},
    model::{
        play::report::{self, Tally},
        replay::seats,
    },
    widgets::report::ReportModule,
};

/// In a match, a heading says whose they are, and whose the review under them is.
#[component]
pub fn GameFigures(replay: OpenReplay) -> impl IntoView {
    move || {
        // A stored game's figures come with its page.
        let tally = (!replay.checked().is_stored).then(|| Tally::of(replay.timeline().replay()))??;
        let (rules, focus, text) = (replay.setup.get().rules, replay.focus(), &env().text);
        let is_versus = rules.options().goal == Goal::Outlast;
        let mut rows = if is_versus { seats::rows(tally.stats.exchange, tally.time, text) } else { Vec::new() };
        rows.extend(report::rows(&rules, &tally, None, text));
        let subject = seat_name(replay, focus.seat).map(|name| {
            let round = fill("viewer.round_number", &[("number", &(focus.round + 1).to_string())]);
            view! { <h2 class="subject">{name}<span>{round}</span></h2> }
        });
        Some(view! { {subject}<ReportModule rows class="" /> }.into_any())
    }
}
