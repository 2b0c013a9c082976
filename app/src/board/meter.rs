//! The meter of the garbage that waits beside a wall.

use leptos::{html, prelude::*};

use crate::{
    browser::{dom, reactive::effect},
    model::play::waiting::Waiting,
};

/// It is as high as a [`Wall`](super::Wall) in the same element, and belongs to the left of it.
#[component]
pub fn Meter(#[prop(into)] waiting: Signal<Waiting>) -> impl IntoView {
    let meter = NodeRef::<html::Div>::new();
    // The page's policy allows no style attribute in the HTML.
    effect(move || {
        let Waiting { ripe, unripe } = waiting.get();
        if let Some(meter) = meter.get() {
            dom::set_style(&meter, "--ripe", &ripe.to_string());
            dom::set_style(&meter, "--unripe", &unripe.to_string());
        }
    });
    let rows = move || waiting.get().rows();
    view! {
        <div class="meter" aria-hidden="true" node_ref=meter>
            <i class="ripe"></i>
            <i class="unripe"></i>
            <b hidden=move || rows() == 0>{move || rows().to_string()}</b>
        </div>
    }
}
