//! Telling the player what could not be kept.

use leptos::prelude::*;

use crate::{
    browser::{bus::Notice, notice, reactive::effect},
    env::t,
};

#[component]
pub fn Notices() -> impl IntoView {
    view! { <div class="notices" role="status">{Notice::ALL.map(|kind| view! { <Trouble kind /> })}</div> }
}

/// One that has been dismissed stays away.
#[component]
fn Trouble(kind: Notice) -> impl IntoView {
    let (shown, dismissed) = (RwSignal::new(false), RwSignal::new(false));
    effect(move || shown.set(notice::is_raised(kind) && !dismissed.get()));
    view! {
        <p data-notice=kind.name() hidden=move || !shown.get()>
            {t(&format!("trouble.{}", kind.name()))}
            <button aria-label=t("trouble.dismiss") on:click=move |_| dismissed.set(true)>"×"</button>
        </p>
    }
}
