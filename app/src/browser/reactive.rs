//! Effects and tasks. Their closures are boxed, so that the wasm holds the code for each kind once.

use std::pin::Pin;

use leptos::prelude::*;

/// Runs `run` once the component is in the DOM, and again when a signal that it read changes. On the server it never runs.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(mut run: Box<dyn FnMut()>) {
        Effect::new(move |_: Option<()>| run());
    }
    boxed(Box::new(run));
}

/// Runs `start` once the component is in the DOM. What it sets up ends with the component.
pub fn on_mount(start: impl FnOnce() + 'static) {
    let mut start = Some(start);
    effect(move || start.take().into_iter().for_each(untrack));
}

/// A task may outlive its component, so it reads signals with `try_`.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    leptos::task::spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// Runs `task` after the DOM writes that are waiting, in the same turn of the event loop.
pub fn soon(task: impl FnOnce() + 'static) {
    spawn(async move { task() });
}

/// Sets a signal, and wakes nothing if it has that value already.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|old| {
        let changed = *old != value;
        *old = value;
        changed
    });
}
