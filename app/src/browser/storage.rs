//! Local storage, under a prefix of the site's own, since sites can share an origin.
//!
//! When it is blocked, full or damaged the page says so, and carries on without it.

use leptos::prelude::window;
use serde::{Serialize, de::DeserializeOwned};
use web_sys::{Storage, StorageEvent, Url};

use super::{dom, notice::Notice};
use crate::{env::env, model::env::Host};

thread_local! {
    static PREFIX: String = {
        let root = Url::new_with_base(&env().root, &window().location().href().unwrap_or_default());
        ["brickfall:", &root.map(|root| root.pathname()).unwrap_or_default(), ":"].concat()
    };
}

fn full(key: &str) -> String {
    PREFIX.with(|prefix| [prefix, key].concat())
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?.filter(|_| env().host != Host::Embed)
}

pub fn read<T: DeserializeOwned>(key: &str) -> Option<T> {
    let value = super::json::read(&read_text(key)?);
    if value.is_none() {
        discard(key);
    }
    value
}

fn read_text(key: &str) -> Option<String> {
    storage()?.get_item(&full(key)).ok()?
}

/// Removes a value that cannot be read, and tells the player.
pub fn discard(key: &str) {
    Notice::Damaged.show(true);
    remove(key);
}

pub fn write<T: Serialize>(key: &str, value: &T) {
    write_text(key, &serde_json::to_string(value).unwrap_or_default());
}

fn write_text(key: &str, text: &str) {
    if storage().is_none_or(|storage| storage.set_item(&full(key), text).is_err()) {
        Notice::Storage.show(true);
    }
}

pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        _ = storage.remove_item(&full(key));
    }
}

/// What follows `prefix` in each key that begins with it.
pub fn list(prefix: &str) -> Vec<String> {
    let (Some(storage), prefix) = (storage(), full(prefix)) else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(&prefix).map(str::to_owned)).collect()
}

/// Calls `changed` when another tab writes a key that begins with `prefix`, with the rest of it.
pub fn watch(prefix: &str, changed: impl Fn(&str) + 'static) {
    let prefix = full(prefix);
    dom::listen(&window(), "storage", move |event: StorageEvent| {
        if let Some(rest) = event.key().as_deref().and_then(|key| key.strip_prefix(&prefix))
            && event.new_value().is_some()
        {
            changed(rest);
        }
    });
}

/// Removes everything that belongs to the player who used this browser until now.
pub fn forget_player() {
    for key in list("").into_iter().filter(|key| key != "language") {
        remove(&key);
    }
}
