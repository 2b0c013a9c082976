//! The keys or gestures that stand beside the wall until a newcomer has used them.

use leptos::prelude::*;

use crate::{
    browser::{driver::Controls, reactive::on_mount, storage::store},
    env::{env, t},
    model::{
        env::Host,
        input::control::Control,
        play::lessons::{LESSONS, Lesson},
    },
    widgets::keys::{KeyLabels, KeysOf},
};

/// The classes of a lesson that is shown, and of one that fades. One that was learnt before has neither.
const DUE: &str = "due";
const USED: &str = "used";

#[component]
pub fn Lessons(controls: Controls, labels: KeyLabels) -> impl IntoView {
    let classes = LESSONS.map(|_| RwSignal::new(String::new()));
    // An embed remembers nothing, and would teach for ever.
    if env().host != Host::Embed {
        on_mount(move || {
            classes
                .iter()
                .zip(store().lessons_due())
                .filter(|(_, due)| *due)
                .for_each(|(class, _)| class.set(DUE.into()));
            controls.on_action(move |action| {
                for (lesson, class) in LESSONS.iter().zip(classes) {
                    if lesson.is_learnt_by(action) && *class.read_untracked() == DUE {
                        class.set(USED.into());
                        store().learn(lesson);
                    }
                }
            });
        });
    }
    let row = move |(Lesson { name, shown }, class): (Lesson, RwSignal<String>)| {
        let keys = shown.iter().map(|&action| view! { <KeysOf labels control=Control::Play(action) /> });
        view! {
            <div class=move || class.get() data-lesson=name>
                <dt>{t(&format!("lesson.{name}"))}</dt>
                <dd>{keys.collect_view()} <span class="gesture">{t(&format!("lesson.{name}_by"))}</span></dd>
            </div>
        }
    };
    view! { <dl class="lessons">{LESSONS.into_iter().zip(classes).map(row).collect_view()}</dl> }
}
