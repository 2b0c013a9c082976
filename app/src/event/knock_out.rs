//! A knock-out's page. Its matches are played in rooms, so it has no game.

use leptos::prelude::*;

use super::{entering::EntryForm, link, modules::Facts, screens::why_wait, watch::Watch};
use crate::{
    env::t,
    model::{event::EventView, route::Route},
    widgets::paragraph::Paragraph,
};

#[component]
pub fn KnockOutPage(first: EventView) -> impl IntoView {
    let watch = Watch::new(first);
    view! {
        <section class="module event-door">
            <EntryForm watch />
            <div role="status"><Paragraph class="why-wait" text=why_wait(watch) /></div>
            <a href=link(&Route::Standings(watch.id()))>{t("event.standings")}</a>
        </section>
        <Facts watch />
    }
    .into_any()
}
