//! The emotes of those who have no wall in sight.

use leptos::prelude::*;

/// The most that are shown at once.
const MOST: usize = 4;

#[derive(Clone)]
struct Line {
    number: u32,
    name: String,
    words: String,
}

/// The latest few, each of which fades by itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Talk(RwSignal<Vec<Line>>);

impl Talk {
    pub fn add(self, name: String, words: String) {
        let mut lines = self.0.write();
        let number = lines.last().map_or(0, |line| line.number.wrapping_add(1));
        lines.push(Line { number, name, words });
        if lines.len() > MOST {
            lines.remove(0);
        }
    }

    /// A screen reader hears them from the page's live region, and only while the player has no game.
    pub fn view(self) -> impl IntoView {
        view! {
            <div class="talk" aria-hidden="true">
                <For each=move || self.0.get() key=|line| line.number let:line>
                    <p><b>{line.name}</b> " " {line.words}</p>
                </For>
            </div>
        }
    }
}
