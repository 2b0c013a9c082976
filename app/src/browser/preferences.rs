//! The player's settings in the browser: on the page, in storage, and on their way to the server.
//!
//! Each wasm entry has a copy, and they keep in step over the bus. The first one to load also applies
//! the look and talks to the server. Storage is changed field by field, so two tabs don't undo each other's work.

use std::cell::Cell;

use leptos::{ev, prelude::*};

use super::{
    bus::{self, Notice, PageEvent},
    dom, http,
    listener::on_window,
    notice,
    reactive::{effect, soon, spawn},
    storage::{self, store},
};
use crate::{
    env::env,
    model::{
        env::Host,
        failure::Failure,
        settings::{
            Patch, Settings, fields,
            working::{self, WorkingCopy},
        },
    },
};

/// There is one value of this kind, and its name is empty.
const KIND: &str = "settings";

thread_local! {
    static COPY: ArcRwSignal<Option<WorkingCopy>> = ArcRwSignal::default();
    static SENDING: Cell<bool> = const { Cell::new(false) };
}

pub fn start() {
    bus::listen(|event| {
        if let PageEvent::Settings(copy) = event {
            COPY.with(|own| own.set(Some(copy)));
        }
    });
    bus::send(&PageEvent::AskForSettings);
    if COPY.with(|copy| copy.with_untracked(Option::is_none)) {
        take_charge();
    }
}

/// Reads the settings. It is reactive.
pub fn with<T>(read: impl FnOnce(&Settings) -> T) -> T {
    read(&COPY.with(ArcRwSignal::get).unwrap_or_default().settings)
}

pub fn current() -> Settings {
    copy().settings
}

/// Calls `changed` once the component is in the DOM, and after every change.
pub fn watch(changed: impl Fn(&Settings) + 'static) {
    effect(move || with(|settings| untrack(|| changed(settings))));
}

pub fn change(patch: &Patch) {
    edit(&|copy| copy.change(patch, env().host == Host::Server));
}

pub fn set(name: &str, value: serde_json::Value) {
    let mut patch = Patch::new();
    patch.insert(name.to_owned(), value);
    change(&patch);
}

/// Drops this browser's copy, so that the next page takes the server's settings whole.
pub fn forget() {
    store().remove(KIND, "");
}

/// Sends what the server lacks, and waits for its answer.
pub async fn flush() -> Result<(), Failure> {
    let patch = copy().unsent();
    if patch.is_empty() { Ok(()) } else { deliver(patch).await }
}

fn copy() -> WorkingCopy {
    COPY.with(ArcRwSignal::get_untracked).unwrap_or_default()
}

fn take_charge() {
    bus::listen(|event| match event {
        PageEvent::AskForSettings => bus::send(&PageEvent::Settings(copy())),
        PageEvent::Settings(copy) => show(&copy.settings),
        PageEvent::SettingsEdited => send(),
        _ => {}
    });
    bus::send(&PageEvent::Settings(load()));
    storage::watch(KIND, |_| {
        if let Some(copy) = store().read(KIND, "") {
            bus::send(&PageEvent::Settings(copy));
        }
    });
    on_window(ev::online, |_| send());
    on_window(ev::focus, |_| send());
    soon(send);
}

fn load() -> WorkingCopy {
    let stored: Option<WorkingCopy> = store().read(KIND, "");
    let mut copy = stored.clone().unwrap_or_default();
    if let (Some(player), Some(server)) = (&env().player, &env().settings) {
        copy.adopt(player, server.clone());
        if stored.unwrap_or_default() != copy {
            store().write(KIND, "", &copy);
        }
    }
    if env().host == Host::Embed {
        // An embed's look comes from its URL, which the page has applied already.
        let mut patch = Patch::new();
        patch.insert(fields::THEME.name.to_owned(), dom::page_data("theme").into());
        patch.insert(fields::GRID.name.to_owned(), (dom::page_data("grid").as_deref() != Some("false")).into());
        copy.change(&patch, false);
    }
    copy
}

fn edit(edit: &dyn Fn(&mut WorkingCopy)) {
    let mut copy = copy();
    let mut stored = store().read(KIND, "").unwrap_or_else(|| copy.clone());
    edit(&mut copy);
    edit(&mut stored);
    store().write(KIND, "", &stored);
    bus::send(&PageEvent::Settings(copy));
    bus::send(&PageEvent::SettingsEdited);
}

/// Gives `<html>` the attributes that the style sheet reads.
fn show(settings: &Settings) {
    for (name, value) in settings.look(&env().themes) {
        if name != fields::CELL_SIZE.name {
            dom::set_page_data(name, Some(&value));
        } else if env().host != Host::Embed {
            dom::set_page_style("--cell", &if value == "0" { String::new() } else { value + "px" });
        }
    }
}

/// Sends what the server lacks. A failure sets no timer: the next change or visit tries again.
fn send() {
    let patch = copy().unsent();
    if env().host != Host::Server || patch.is_empty() || SENDING.replace(true) {
        return;
    }
    spawn(async move {
        let answer = deliver(patch.clone()).await;
        SENDING.set(false);
        notice::set(Notice::Settings, answer.is_err());
        if answer != Err(Failure::Later) {
            edit(&|copy| copy.confirm(&patch));
        }
    });
}

async fn deliver(patch: Patch) -> Result<(), Failure> {
    http::send::<Settings>("PATCH", "settings", &working::acceptable(patch, &env().themes)).await.map(drop)
}
