//! Passing a result on.

use js_sys::{Object, Reflect};
use leptos::{html, prelude::*};

use crate::{
    browser::{
        dom, files,
        reactive::{effect, soon, spawn},
    },
    env::t,
};

/// It opens the system's share sheet. Without one the text is copied, and over plain HTTP, where
/// there is no clipboard either, it is selected for the player to copy. `label` is the key of its text.
#[component]
pub fn Share(text: Signal<String>, label: &'static str) -> impl IntoView {
    let (shown, done) = (NodeRef::<html::P>::new(), RwSignal::new(None));
    effect(move || {
        text.track();
        done.set(None);
    });
    let select = move || {
        if let (Some(Some(shown)), Ok(Some(selection))) = (shown.try_get_untracked(), window().get_selection()) {
            _ = selection.select_all_children(&shown);
        }
    };
    let share = move |_| {
        let (text, data) = (text.get_untracked(), Object::new());
        _ = Reflect::set(&data, &"text".into(), &text.as_str().into());
        if let Some(sheet) = dom::call_if_present(&window().navigator(), &["share"], &data) {
            // It fails when the player closes the sheet, which needs no word.
            return spawn(async { _ = dom::settle(sheet).await });
        }
        let copied = files::copy(&text);
        spawn(async move {
            if copied.await {
                done.try_set(Some("game.copied"));
            } else {
                done.try_set(Some("game.selected"));
                soon(select);
            }
        });
    };
    view! {
        <button class="share-button" on:click=share>{move || t(done.get().unwrap_or(label))}</button>
        <p class="share" hidden=move || done.get().is_none() node_ref=shown>{move || text.get()}</p>
    }
}
