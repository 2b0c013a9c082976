//! The review's offer of puzzles from the game itself.

use brickfall_engine::puzzle::Task;
use leptos::prelude::*;

use super::{
    diagram::diagram,
    open_replay::{OpenReplay, Verdict},
};
use crate::{
    browser::{coach::CoachWorker, reactive::effect},
    env::{fill, link, t},
    model::{coach::jobs::Chance, puzzle_link, route::Route},
};

#[component]
pub fn OwnPuzzles(replay: OpenReplay) -> impl IntoView {
    let (chances, latest) = (RwSignal::new(Vec::<Chance>::new()), StoredValue::new(0));
    let finder = CoachWorker::new(move |question, answer| {
        if question == latest.get_value() {
            chances.set(answer.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default());
        }
    });
    // It waits for the review, so as not to slow that down.
    effect(move || {
        *latest.write_value() += 1;
        chances.set(Vec::new());
        let suits = || replay.watch.with_untracked(|watch| puzzle_link::in_editor(watch.game()).is_some());
        if matches!(replay.verdict.get(), Verdict::Found(_)) && suits() {
            finder.ask(latest.get_value(), "missed", replay.checked().recording.file(untrack(|| replay.focus())), 0);
        }
    });
    move || chances.read().iter().filter_map(|chance| card(replay, chance)).collect_view()
}

fn card(replay: OpenReplay, chance: &Chance) -> Option<AnyView> {
    let draft = puzzle_link::draft(&chance.puzzle).ok()?;
    let playback = untrack(|| replay.timeline()).seek(chance.at);
    let key = if draft.task == Task::PerfectClear { "coach.missed_perfect_clear" } else { "coach.missed_t_spin" };
    let href = link(&Route::Puzzles) + &puzzle_link::fragment(&draft);
    let card = view! {
        <div class="own-puzzle">
            {diagram(playback.game(), playback.game().wall().bits().height(), None)}
            <p>{fill(key, &[("number", &chance.number.to_string())])}</p>
            <a class="button" href=href>{t("coach.as_puzzle")}</a>
        </div>
    };
    Some(card.into_any())
}
