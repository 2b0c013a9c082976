//! The draft's bricks and its goal.

use brickfall_engine::{
    Kicks, Shape,
    puzzle::{Puzzle, Task},
};
use leptos::{html, prelude::*};
use web_sys::Event;

use super::desk::Desk;
use crate::{
    browser::reactive::effect,
    env::{fill, t},
    model::editor::{self, SHAPES, letters},
};

#[component]
pub(super) fn Bricks(desk: Desk) -> impl IntoView {
    let (field, mistake) = (NodeRef::<html::Input>::new(), RwSignal::new(None));
    let queue = Memo::new(move |_| desk.draft.read().start.queue.clone());
    // Writing to the field moves its caret, so what was typed stays as long as it says the same.
    effect(move || {
        let queue = queue.get();
        if let Some(field) = field.get().filter(|field| editor::queue(&field.value()).as_ref() != Ok(&queue)) {
            field.set_value(&letters(&queue));
            mistake.set(None);
        }
    });
    let set = move |typed: &str| {
        let read = editor::queue(typed);
        mistake.set(read.as_ref().err().copied());
        read.into_iter().for_each(|queue| desk.change(|draft| draft.start.queue = queue));
    };
    let add = move |shape: Shape| {
        let letter = letters(&[shape]);
        let label = fill("editor.add", &[("brick", &letter)]);
        let add = move |_| set(&(letters(&queue.get_untracked()) + &letters(&[shape])));
        view! { <button tabindex="-1" aria-label=label on:click=add>{letter}</button> }
    };
    let remove = move |_| desk.change(|draft| _ = draft.start.queue.pop());
    view! {
        <label class="queue">
            {t("editor.queue")}
            <input
                placeholder=t("editor.queue_example")
                autocapitalize="characters"
                autocomplete="off"
                spellcheck="false"
                node_ref=field
                on:input=move |event| set(&event_target_value(&event))
            />
        </label>
        <p class="error" role="alert">{move || mistake.get().map(t)}</p>
        <div class="letters">
            {SHAPES.map(add)}
            <button tabindex="-1" aria-label=t("editor.remove") on:click=remove>"←"</button>
        </div>
    }
    .into_any()
}

#[component]
pub(super) fn Goal(desk: Desk) -> impl IntoView {
    let task = Memo::new(move |_| desk.draft.read().task);
    let set = move |task: Task| desk.change(|draft| draft.task = task);
    let kinds = Task::all(2).map(|task| (task, t(&format!("editor.goal_{}", task.kind().replace('-', "_")))));
    let kind = move || Task::all(2).into_iter().find(|known| known.kind() == task.get().kind()).unwrap_or(task.get());
    let count = move || {
        let task = task.get();
        let most = if matches!(task, Task::TSpin(_)) { 3 } else { Puzzle::LONGEST_QUEUE as u8 };
        let with = |count: u8| Task::named(&format!("{}-{count}", task.kind())).map(|task| (task, count.to_string()));
        let choices = (1..=most.max(task.count()?)).filter_map(with).collect();
        Some((format!("editor.count_{}", task.kind().replace('-', "_")), choices))
    };
    // The list of numbers stays while only the number changes, and so keeps the focus.
    let counts = Memo::new(move |_| count());
    let holds = SHAPES.map(|shape| (Some(shape), letters(&[shape])));
    let holds = [(None, t("editor.empty"))].into_iter().chain(holds).collect();
    let kicks = [(Kicks::SrsPlus, "SRS+".to_owned()), (Kicks::Srs, "SRS".to_owned())];
    view! {
        <div class="selects">
            {select("stage.goal", kinds.to_vec(), kind, set)}
            {move || counts.get().map(|(label, choices)| select(&label, choices, move || task.get(), set))}
            {select("game.hold", holds, move || desk.draft.read().start.hold, move |hold| desk.change(|draft| draft.start.hold = hold))}
            {select("editor.kicks", kicks.to_vec(), move || desk.draft.read().kicks, move |kicks| desk.change(|draft| draft.kicks = kicks))}
        </div>
    }
    .into_any()
}

fn select<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &str,
    choices: Vec<(T, String)>,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    choose: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let (values, names): (Vec<_>, _) = choices.into_iter().unzip();
    let known = values.clone();
    let index = Signal::derive(move || known.iter().position(|&value| value == chosen()));
    by_index(
        label,
        names,
        index,
        Callback::new(move |index: usize| values.get(index).copied().into_iter().for_each(&choose)),
    )
}

/// Apart from [`select`], so that the wasm has the view's code once.
fn by_index(label: &str, names: Vec<String>, chosen: Signal<Option<usize>>, choose: Callback<usize>) -> AnyView {
    let option = |(index, name): (usize, String)| {
        view! { <option value=index.to_string() prop:selected=move || chosen.get() == Some(index)>{name}</option> }
    };
    let changed =
        move |event: Event| event_target_value(&event).parse().into_iter().for_each(|index| choose.run(index));
    view! { <label>{t(label)} <select on:change=changed>{names.into_iter().enumerate().map(option).collect_view()}</select></label> }
        .into_any()
}
