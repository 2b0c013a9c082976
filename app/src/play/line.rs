//! A piece of text that changes, and takes no room while it is empty.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Line(RwSignal<String>);

impl Line {
    pub fn new(text: String) -> Self {
        Self(RwSignal::new(text))
    }

    /// Changes the text, and leaves the DOM alone if it is the same.
    pub fn set(self, text: String) {
        if self.0.with_untracked(|shown| *shown != text) {
            self.0.set(text);
        }
    }

    /// The text, for a view. Every line gives the same type, so the wasm holds its code once.
    pub fn text(self) -> impl Fn() -> String + Send + Sync + Copy {
        move || self.0.get()
    }

    pub fn is_empty(self) -> impl Fn() -> bool + Send + Sync + Copy {
        move || self.0.with(String::is_empty)
    }

    pub fn paragraph(self, class: &'static str) -> impl IntoView {
        view! { <p class=class hidden=self.is_empty()>{self.text()}</p> }
    }
}

impl Default for Line {
    fn default() -> Self {
        Self::new(String::new())
    }
}
