//! The player's settings in the browser: on the page, in storage, and on their way to the server.
//!
//! The page's copy stands in the DOM, where both wasm entries can reach it and where it works
//! without storage. Storage is changed field by field, so two tabs don't undo each other's work.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use web_sys::Event;

use super::{dom, http, notice::Notice, storage};
use crate::{
    env::env,
    model::{
        env::Host,
        settings::{
            Patch, Settings, fields,
            working::{self, WorkingCopy},
        },
        sync::Failure,
    },
};

const KEY: &str = "settings";
const CHANGED: &str = "brickfall:settings";
const HOLDER: &str = "#env";
const ATTRIBUTE: &str = "data-settings";

thread_local! {
    /// The page's copy, as this entry read it after its last change.
    static COPY: RefCell<Option<WorkingCopy>> = const { RefCell::new(None) };
    static SENDING: Cell<bool> = const { Cell::new(false) };
}

pub fn current() -> Settings {
    page_copy().settings
}

/// Calls `changed` now, and after every change.
pub fn watch(changed: impl Fn(&Settings) + 'static) {
    watch_boxed(Box::new(changed));
}

fn watch_boxed(changed: Box<dyn Fn(&Settings)>) {
    changed(&current());
    dom::on(CHANGED, move |_| changed(&current()));
}

pub fn change(patch: &Patch) {
    edit(&|copy| copy.change(patch, env().host == Host::Server));
    send();
}

pub fn set(name: &str, value: serde_json::Value) {
    let mut patch = Patch::new();
    patch.insert(name.to_owned(), value);
    change(&patch);
}

/// Drops this browser's copy, so that the next page takes the server's settings whole.
pub fn forget() {
    storage::remove(KEY);
}

/// Sends what the server lacks, and waits for its answer.
pub async fn flush() -> Result<(), Failure> {
    let patch = page_copy().unsent();
    if patch.is_empty() { Ok(()) } else { deliver(patch).await }
}

fn page_copy() -> WorkingCopy {
    if COPY.with_borrow(Option::is_none) {
        // Every watcher comes here before it listens, so this listener runs ahead of theirs.
        dom::on(CHANGED, |_| COPY.set(read_page()));
        COPY.set(Some(read_page().unwrap_or_else(load)));
    }
    COPY.with_borrow(Option::clone).unwrap_or_default()
}

fn read_page() -> Option<WorkingCopy> {
    super::json::read(&dom::find(HOLDER)?.get_attribute(ATTRIBUTE)?)
}

/// Makes the page's copy, for whichever entry asks first.
fn load() -> WorkingCopy {
    let stored: Option<WorkingCopy> = storage::read(KEY);
    let mut copy = stored.clone().unwrap_or_default();
    if let (Some(player), Some(server)) = (&env().player, &env().settings) {
        copy.adopt(player, server.clone());
        if stored.unwrap_or_default() != copy {
            storage::write(KEY, &copy);
        }
    }
    if env().host == Host::Embed {
        // An embed's look comes from its URL, which the page has applied already.
        let mut patch = Patch::new();
        patch.insert(fields::THEME.name.to_owned(), dom::page_data("theme").into());
        patch.insert(fields::GRID.name.to_owned(), (dom::page_data("grid").as_deref() != Some("false")).into());
        copy.change(&patch, false);
    }
    show(&copy);
    storage::watch(KEY, |_| {
        if let Some(copy) = storage::read(KEY) {
            show(&copy);
        }
    });
    for name in ["online", "focus"] {
        dom::listen(&window(), name, |_: Event| send());
    }
    dom::soon(send);
    copy
}

fn edit(edit: &dyn Fn(&mut WorkingCopy)) {
    let mut copy = page_copy();
    let mut stored = storage::read(KEY).unwrap_or_else(|| copy.clone());
    edit(&mut copy);
    edit(&mut stored);
    storage::write(KEY, &stored);
    show(&copy);
}

fn show(copy: &WorkingCopy) {
    let (Some(holder), Some(html)) = (dom::find(HOLDER), dom::find("html")) else { return };
    _ = holder.set_attribute(ATTRIBUTE, &serde_json::to_string(copy).unwrap_or_default());
    for (name, value) in copy.settings.look(&env().themes) {
        if name != fields::CELL_SIZE.name {
            dom::set_page_data(name, Some(&value));
        } else if env().host != Host::Embed {
            dom::set_style(&html, "--cell", &if value == "0" { String::new() } else { value + "px" });
        }
    }
    dom::dispatch(CHANGED, "");
}

/// Sends what the server lacks. A failure sets no timer: the next change or visit tries again.
fn send() {
    let patch = page_copy().unsent();
    if env().host != Host::Server || patch.is_empty() || SENDING.replace(true) {
        return;
    }
    dom::spawn(async move {
        let answer = deliver(patch.clone()).await;
        SENDING.set(false);
        Notice::Settings.show(answer.is_err());
        if answer != Err(Failure::Later) {
            edit(&|copy| copy.confirm(&patch));
            send();
        }
    });
}

async fn deliver(patch: Patch) -> Result<(), Failure> {
    http::send::<Settings>("PATCH", "settings", &working::acceptable(patch, &env().themes)).await.map(drop)
}
