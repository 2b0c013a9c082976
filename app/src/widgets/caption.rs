//! Words that are shown for a moment, and words for a screen reader.

use leptos::{html, prelude::*};

use crate::browser::dom;

/// A few words that fade. The style sheet says where, and how.
#[derive(Clone, Copy, Default)]
pub struct Caption {
    words: RwSignal<String>,
    node: NodeRef<html::P>,
}

impl Caption {
    /// `grade` is how much was achieved, from 0 to 3.
    pub fn show(self, words: String, grade: u8) {
        self.words.set(words);
        if let Some(node) = self.node.get_untracked() {
            _ = node.set_attribute("data-grade", &grade.to_string());
            dom::replay_animation(&node);
        }
    }

    pub fn view(self, class: &'static str) -> impl IntoView {
        view! { <p class=class aria-hidden="true" node_ref=self.node>{move || self.words.get()}</p> }
    }
}

/// A live region.
#[derive(Clone, Copy, Default)]
pub struct Speech(RwSignal<String>);

impl Speech {
    pub fn say(self, words: String) {
        // A live region is silent about text that has not changed, as with two quads in a row.
        self.0.update(|spoken| *spoken = if *spoken == words { words + " " } else { words });
    }

    pub fn view(self) -> impl IntoView {
        view! { <p class="visually-hidden" role="status">{move || self.0.get()}</p> }
    }
}
