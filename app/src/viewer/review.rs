//! The coach's review: the charts, and the placements that cost most.

use brickfall_engine::Brick;
use leptos::prelude::*;

use super::{
    chart::Charts,
    diagram::diagram,
    open_replay::{OpenReplay, Verdict},
    own_puzzles::OwnPuzzles,
    transport::seconds,
};
use crate::{
    browser::reactive::effect,
    env::{env, fill, t},
    model::{coach::jobs::Finding, play::waiting::Waiting},
};

/// `coach` has the coach look at a game's file.
#[component]
pub fn Review(replay: OpenReplay, coach: Callback<Vec<u8>>) -> impl IntoView {
    let ask = move || coach.run(replay.checked().recording.file(replay.focus()).to_vec());
    effect(ask);
    let status = move || {
        t(match replay.verdict.get() {
            Verdict::Thinking => "coach.thinking",
            Verdict::Failed => "coach.failed",
            Verdict::Found(findings) if findings.is_empty() => "coach.clean",
            Verdict::Found(_) => "coach.found",
        })
    };
    view! {
        <section class="module review">
            <h2>{t("coach.review")}</h2>
            <Charts replay />
            <OwnPuzzles replay />
            <p role="status">{status}</p>
            <Show when=move || replay.verdict.get() == Verdict::Failed>
                <button on:click=move |_| ask()>{t("page.try_again")}</button>
            </Show>
            <ol>{move || replay.findings().iter().filter_map(|finding| card(replay, finding)).collect_view()}</ol>
        </section>
    }
    .into_any()
}

/// What the player did, beside what the coach would do.
fn card(replay: OpenReplay, finding: &Finding) -> Option<AnyView> {
    let (rules, at) = (&replay.setup.get().rules, finding.at);
    let (played, better) = (finding.played.brick(rules)?, finding.better.brick(rules)?);
    let playback = replay.timeline().seek(at);
    let top_of = |brick: Brick| brick.bottom() + brick.mask.height();
    let top = playback.game().wall().bits().height().max(top_of(played)).max(top_of(better));
    let figure = |brick, caption| view! { <figure>{diagram(playback.game(), top, Some(brick))}<figcaption>{t(caption)}</figcaption></figure> };
    let time = seconds(at.saturating_sub(replay.span().0));
    let mut when = fill("coach.when", &[("number", &finding.number.to_string()), ("time", &time)]);
    if let rows @ 1.. = Waiting::of(playback.game()).rows() {
        when = [when, fill("coach.waiting", &[("count", &rows.to_string())])].join(" · ");
    }
    let show = move |_| {
        replay.watch.update(|watch| {
            watch.set_playing(false);
            watch.seek(at);
        });
        replay.theatre.get_untracked().iter().for_each(|theatre| theatre.scroll_into_view_with_bool(false));
    };
    let card = view! {
        <li>
            <h3>{finding.reason(&env().text)}</h3>
            <button class="when" on:click=show>{when}</button>
            {figure(played, "coach.played")}
            {figure(better, if finding.holds { "coach.better_held" } else { "coach.better" })}
            {replay.take_over_link(at).map(|link| view! { <a class="button" href=link>{t("coach.try_again")}</a> })}
        </li>
    };
    Some(card.into_any())
}
