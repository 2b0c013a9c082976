//! Local storage, under a prefix of the site's own, since sites can share an origin.
//!
//! When it is blocked or full the page says so, and keeps what it writes in memory instead. An
//! embedded game keeps everything there.

use std::cell::RefCell;

use leptos::{ev, prelude::window};
use web_sys::Url;

use super::{bus::Notice, listener::on_window, notice};
use crate::{
    env::env,
    model::{
        env::Host,
        store::{Storage, Store},
    },
};

thread_local! {
    static PREFIX: String = {
        let root = Url::new_with_base(&env().root, &window().location().href().unwrap_or_default());
        format!("brickfall:{}:", root.map(|root| root.pathname()).unwrap_or_default())
    };
    /// The keys and values that local storage did not take.
    static MEMORY: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub fn store() -> Store {
    Store::new(Local)
}

/// Calls `changed` when another tab writes a value of this `kind`, with its name.
pub fn watch(kind: &'static str, changed: impl Fn(&str) + 'static) {
    on_window(ev::storage, move |event| {
        if let Some(name) = event.key().as_deref().and_then(|key| key.strip_prefix(&full(kind)))
            && event.new_value().is_some()
        {
            changed(name);
        }
    });
}

fn full(key: &str) -> String {
    PREFIX.with(|prefix| [prefix, key].concat())
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?.filter(|_| env().host != Host::Embed)
}

#[derive(Debug)]
struct Local;

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        let unkept = MEMORY.with_borrow(|memory| memory.iter().find(|(known, _)| known == key).cloned());
        unkept.map(|(_, text)| text).or_else(|| local()?.get_item(&full(key)).ok()?)
    }

    fn set(&self, key: &str, text: String) {
        MEMORY.with_borrow_mut(|memory| memory.retain(|(known, _)| known != key));
        if local().is_none_or(|local| local.set_item(&full(key), &text).is_err()) {
            MEMORY.with_borrow_mut(|memory| memory.push((key.to_owned(), text)));
            notice::set(Notice::Storage, true);
        }
    }

    fn remove(&self, key: &str) {
        MEMORY.with_borrow_mut(|memory| memory.retain(|(known, _)| known != key));
        if let Some(local) = local() {
            _ = local.remove_item(&full(key));
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys: Vec<_> = MEMORY.with_borrow(|memory| memory.iter().map(|(key, _)| key.clone()).collect());
        let (Some(local), prefix) = (local(), full("")) else { return keys };
        for key in (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?) {
            if let Some(key) = key.strip_prefix(&prefix).filter(|key| keys.iter().all(|known| known != key)) {
                keys.push(key.to_owned());
            }
        }
        keys
    }

    fn report_damage(&self) {
        notice::set(Notice::Damaged, true);
    }
}
