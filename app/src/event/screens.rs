//! What stands over the wall before an attempt and after one.

use leptos::prelude::*;

use super::{entering::EntryForm, session::Session, watch::Watch};
use crate::{
    browser::driver::Controls,
    env::{env, link, t},
    model::{
        event::{
            EventView,
            words::{self, Step},
        },
        input::control::Control,
        play::outcome::Outcome,
        route::Route,
        text::Text,
    },
    widgets::{
        buttons::tap,
        keys::{KeyLabels, KeysOf},
        paragraph::Paragraph,
    },
};

#[component]
pub(super) fn StartScreen(session: Session, controls: Controls, labels: KeyLabels) -> impl IntoView {
    let watch = session.watch;
    view! {
        <div class="screen start">
            <h2>{watch.words(|view, _, _| view.event.title.clone())}</h2>
            <Paragraph class="goal" text=watch.words(|view, _, text| view.event.mode_title(text)) />
            <EntryForm watch />
            <NextAttempt session controls labels label="game.start" />
            <p class="needs-script">{t("game.needs_script")}</p>
        </div>
    }
    .into_any()
}

#[component]
pub(super) fn ResultScreen(session: Session, controls: Controls, labels: KeyLabels) -> impl IntoView {
    let said = move |say: fn(&Outcome, &Text) -> String| {
        Signal::derive(move || {
            session.outcome.read().as_ref().map(|outcome| say(outcome, &env().text)).unwrap_or_default()
        })
    };
    view! {
        <div class="screen result">
            <div class="part">
                <h2>{said(Outcome::heading)}</h2>
                <Paragraph class="headline" text=said(Outcome::headline) />
                <Paragraph class="details" text=said(Outcome::details) />
                <div role="status">
                    <Paragraph class="standing" text=said(|outcome, text| words::delivery(outcome.delivery.as_ref(), text)) />
                </div>
            </div>
            <NextAttempt session controls labels label="game.play_again" />
        </div>
    }
    .into_any()
}

/// Where the player stands, and the button for an attempt or why there is none. `label` is the key of its text.
#[component]
fn NextAttempt(session: Session, controls: Controls, labels: KeyLabels, label: &'static str) -> impl IntoView {
    let watch = session.watch;
    let has_no_button = move || watch.step.get() != Step::Play;
    view! {
        <div class="part next-attempt">
            <Paragraph class="own-place" text=watch.words(|view, _, text| view.own_place(text)) />
            <div role="status">
                <Paragraph class="message" text=session.hud.message />
                <Paragraph class="why-wait" text=why_wait(watch) />
            </div>
            <button class="go" data-control="start" hidden=has_no_button aria-busy=move || session.is_asking.get().to_string()
                on:click=tap(controls, Control::Start)>
                {t(label)}
                <span aria-hidden="true"><KeysOf labels control=Control::Start /></span>
            </button>
            <Paragraph class="attempts-left" text=watch.words(EventView::attempts_left) />
            <Paragraph class="event-clock" text=watch.words(|view, now, text| view.event.clock(now, text)) />
            <a class="link" href=link(&Route::Standings(watch.id()))>{t("event.standings")}</a>
        </div>
    }
    .into_any()
}

pub(super) fn why_wait(watch: Watch) -> Signal<String> {
    Signal::derive(move || if let Step::Wait(why) = watch.step.get() { t(why) } else { String::new() })
}
