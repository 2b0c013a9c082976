//! The coach's review: the charts, and the placements that cost most.

use brickfall_engine::Brick;
use leptos::prelude::*;

use super::{
    chart::Charts,
    deck::{Deck, Verdict},
    diagram::diagram,
    transport::seconds,
};
use crate::{
    browser::dom,
    env::{env, fill, t},
    model::{thinking::Finding, watch::Watch},
};

#[component]
pub fn Review(deck: Deck) -> impl IntoView {
    let status = move || {
        t(match deck.verdict.get() {
            Verdict::Thinking => "coach.thinking",
            Verdict::Failed => "coach.failed",
            Verdict::Found(findings) if findings.is_empty() => "coach.clean",
            Verdict::Found(_) => "coach.found",
        })
    };
    view! {
        <section class="module review">
            <h2>{t("coach.review")}</h2>
            <Charts deck />
            <p role="status">{status}</p>
            <ol>{move || deck.findings().iter().filter_map(|finding| card(deck, finding)).collect_view()}</ol>
        </section>
    }
    .into_any()
}

/// What the player did, beside what the coach would do.
fn card(deck: Deck, finding: &Finding) -> Option<AnyView> {
    let (rules, at) = (&deck.setup.rules, finding.at);
    let (played, better) = (finding.played.brick(rules)?, finding.better.brick(rules)?);
    let playback = deck.opened().timeline.seek(at);
    let top_of = |brick: Brick| brick.bottom() + brick.mask.height();
    let top = playback.game().wall().bits().height().max(top_of(played)).max(top_of(better));
    let figure = |brick, caption| view! { <figure>{diagram(playback.game(), top, Some(brick))}<figcaption>{t(caption)}</figcaption></figure> };
    let time = seconds(at.saturating_sub(deck.watch.with_untracked(Watch::span).0));
    let show = move |_| {
        deck.watch.update(|watch| {
            watch.set_playing(false);
            watch.seek(at);
        });
        dom::find(".theatre").iter().for_each(|theatre| theatre.scroll_into_view_with_bool(false));
    };
    let card = view! {
        <li>
            <h3>{finding.reason(&env().text)}</h3>
            <button class="when" on:click=show>{fill("coach.when", &[("number", &finding.number.to_string()), ("time", &time)])}</button>
            {figure(played, "coach.played")}
            {figure(better, if finding.holds { "coach.better_held" } else { "coach.better" })}
            {deck.take_over_link(at).map(|link| view! { <a class="button" href=link>{t("coach.try_again")}</a> })}
        </li>
    };
    Some(card.into_any())
}
