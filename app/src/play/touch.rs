//! The buttons under the thumbs. The style sheet shows the ones that a game has a use for.

use leptos::prelude::*;

use crate::{
    browser::{
        driver::Controls,
        preferences,
        reactive::{effect, set_if_changed},
        thumbs,
    },
    model::input::{control::Control, thumbs::BUTTONS},
    widgets::buttons::PressButton,
};

#[component]
pub fn TouchPads(controls: Controls) -> impl IntoView {
    let (field, is_placed, buttons) = (thumbs::field(), RwSignal::new(false), BUTTONS.map(|_| NodeRef::new()));
    let pad = move |(class, first): (&'static str, usize)| {
        let button = |index: usize| view! { <PressButton controls control=Control::Play(BUTTONS[index]) button=buttons[index] /> };
        let class = move || [class, if is_placed.get() { " placed" } else { "" }].concat();
        view! { <div class=class>{(first..first + 4).map(button).collect_view()}</div> }
    };
    effect(move || {
        let places = preferences::with(|settings| settings.places(field()));
        set_if_changed(is_placed, places.is_some());
        for (button, place) in buttons.iter().zip(places.into_iter().flatten()) {
            button.get_untracked().iter().for_each(|button| thumbs::put(button, place));
        }
    });
    [("pad moves", 0), ("pad turns", 4)].map(pad)
}
