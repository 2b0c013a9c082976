//! The queue for a quick match: a strip over the game that fills the wait, and the offer of a rival.

mod offer;
mod wiring;

use leptos::{html, prelude::*};
use web_sys::MouseEvent;

use self::offer::OfferDialog;
use super::{follow, naming::GuestNameForm};
use crate::{
    browser::{clock, focus, reactive::on_mount},
    env::{env, fill, link, t},
    model::{
        live::{
            name,
            queue::{Line, Queue, Search},
        },
        play::versus::plate,
        route::Route,
    },
    widgets::{buttons::return_focus, paragraph::Paragraph},
};

#[component]
pub fn Quick() -> impl IntoView {
    let queue = RwSignal::new(if env().name.is_some() { Queue::joined(0) } else { Queue::Unnamed });
    // The page's clock, which moves once a second while a time is shown.
    let now = RwSignal::new(0);
    on_mount(move || wiring::attach(queue, now));

    let button = NodeRef::<html::Button>::new();
    let press = move |event: MouseEvent| {
        return_focus(&event);
        match queue.get_untracked() {
            Queue::Outdated => _ = window().location().reload(),
            Queue::Looking(_) => queue.set(Queue::IDLE),
            _ => queue.set(Queue::joined(clock::tick())),
        }
    };
    let (state, headline) = (Memo::new(move |_| queue.read().name()), Memo::new(move |_| t(queue.read().headline())));
    let action = move || queue.read().action();
    let waited = Signal::derive(move || match *queue.read() {
        Queue::Looking(Search { since, .. }) => plate::clock(now.get().saturating_sub(since) as u32),
        _ => String::new(),
    });
    let detail = Memo::new(move |_| match *queue.read() {
        Queue::Looking(Search { line: Line::Up { rating, others }, .. }) => {
            let key = if others == 0 { "quick.alone" } else { "quick.others" };
            fill(key, &[("rating", &name::rating(rating)), ("count", &others.to_string())])
        }
        _ => String::new(),
    });
    let passed = Callback::new(move |()| button.get_untracked().iter().for_each(|button| focus::give_to(button)));
    view! {
        <section class="queue" data-queue=state aria-label=t("quick.title")>
            <div class="queue-words">
                <p role="status">{move || headline.get()}</p>
                <Paragraph class="remark" text=detail />
            </div>
            <p role="timer" aria-label=t("quick.waited") hidden=move || waited.read().is_empty()>{move || waited.get()}</p>
            <button class:primary=move || state.get() == "out" hidden=move || action().is_none() node_ref=button on:click=press>
                {move || action().map(t).unwrap_or_default()}
            </button>
            <a href=link(&Route::Rooms)>{t("quick.rooms")}</a>
        </section>
        <NameDialog queue />
        <OfferDialog queue now passed />
    }
    .into_any()
}

/// Whoever closes it without a name stays out of the queue.
#[component]
fn NameDialog(queue: RwSignal<Queue>) -> impl IntoView {
    let (dialog, is_asked) = (NodeRef::<html::Dialog>::new(), Memo::new(move |_| *queue.read() == Queue::Unnamed));
    follow(dialog, is_asked);
    view! {
        <dialog class="question queue-name" aria-labelledby="needs-name" node_ref=dialog on:close=move |_| queue.update(Queue::skip_name)>
            <h2>{t("quick.title")}</h2>
            <p id="needs-name">{t("quick.needs_name")}</p>
            <GuestNameForm />
            <form method="dialog"><button>{t("quick.not_now")}</button></form>
        </dialog>
    }
    .into_any()
}
