//! A knock-out's page. Its matches are played in rooms, so it has no game.

use leptos::prelude::*;

use super::{bracket::BracketRounds, entering::EntryForm, modules::Facts, watch::Watch};
use crate::{
    browser::{http, reactive::spawn},
    env::{env, link, t},
    model::{
        event::{BoutRoom, EventView, knock_out},
        route::Route,
    },
    widgets::paragraph::Paragraph,
};

#[component]
pub fn KnockOutPage(first: EventView) -> impl IntoView {
    let (watch, trouble) = (Watch::new(first), RwSignal::new(String::new()));
    let state = Memo::new(move |_| knock_out::own_state(&watch.view.read(), watch.now.get(), &env().text));
    let go_to_room = move |_| {
        let path = format!("events/{}/room", watch.id());
        // A room that has ended cannot say which event it was for.
        let way_back = format!("#event={}", watch.id());
        trouble.set(String::new());
        spawn(async move {
            match http::send("POST", &path, &()).await {
                Ok(BoutRoom { code }) => _ = window().location().assign(&(link(&Route::Room(code)) + &way_back)),
                Err(failure) => _ = trouble.try_set(failure.message(&env().text)),
            }
        });
    };
    view! {
        <section class="module event-door">
            <EntryForm watch />
            <div role="status">
                <Paragraph class="why-wait" text=move || state.read().0.clone() />
                <Paragraph class="error" text=trouble />
            </div>
            <button class="primary to-room" hidden=move || !state.read().1 on:click=go_to_room>{t("bracket.to_room")}</button>
            <a href=link(&Route::Standings(watch.id()))>{t("event.standings")}</a>
        </section>
        <Facts watch />
        <BracketRounds watch />
    }
    .into_any()
}
