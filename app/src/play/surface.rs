//! A game's own element, which takes the focus and the fingers.

use leptos::{html, prelude::*};
use web_sys::{Event, PointerEvent};

use crate::{
    board::Board,
    browser::{driver::Controls, gestures::Gestures},
    env::t,
    model::play::controller::State,
};

/// Its children keep their type: erasing it would put all of their rendering code into the wasm, used or not.
#[component]
pub fn Surface(
    class: impl Fn() -> String + Send + Sync + 'static,
    state: impl Fn() -> State + Send + Sync + 'static,
    root: NodeRef<html::Section>,
    board: Board,
    controls: Controls,
    children: TypedChildren<impl IntoView + 'static>,
) -> impl IntoView {
    let gestures = Gestures::new(controls);
    let touch_wall = move |event: PointerEvent| {
        if let Some(well) = board.well.get_untracked().filter(|well| well.contains(Some(&event_target(&event)))) {
            gestures.down(&event, &well.get_bounding_client_rect(), board.columns());
        }
    };
    // A long press would open a menu. And Chrome would take a flick for a scroll that is still
    // gliding, so that the next tap only stops it.
    let keep_from_browser = move |event: &Event| {
        if event.cancelable() && controls.is_running() {
            event.prevent_default();
        }
    };
    view! {
        <section
            class=class
            data-state=move || state().name()
            tabindex="-1"
            aria-label=t("game.label")
            node_ref=root
            on:pointerdown=touch_wall
            on:pointermove=move |event| gestures.moved(&event)
            on:pointerup=move |event| gestures.up(&event)
            on:pointercancel=move |event| gestures.cancel(&event)
            on:touchmove=move |event| keep_from_browser(&event)
            on:contextmenu=move |event| keep_from_browser(&event)
        >
            {children.into_inner()()}
        </section>
    }
}
