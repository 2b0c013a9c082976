//! What the browser keeps for a site, as JSON. A key is a kind, such as `v1:game:`, and a name.
//!
//! A kind begins with the version of its values. A release leaves alone the keys that it does not know.

use std::{fmt::Debug, sync::Arc};

use serde::{Serialize, de::DeserializeOwned};

/// Text by key, shared by a browser's tabs.
pub trait Storage: Debug + Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: String);
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// A value could not be read, and is gone.
    fn report_damage(&self);
}

#[derive(Clone, Debug)]
pub struct Store(Arc<dyn Storage>);

impl Store {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    /// A value that cannot be read is discarded.
    pub fn read<T: DeserializeOwned>(&self, kind: &str, name: &str) -> Option<T> {
        let value = serde_json::from_str(&self.0.get(&[kind, name].concat())?).ok();
        if value.is_none() {
            self.discard(kind, name);
        }
        value
    }

    pub fn write(&self, kind: &str, name: &str, value: &impl Serialize) {
        self.0.set(&[kind, name].concat(), serde_json::to_string(value).unwrap_or_default());
    }

    pub fn remove(&self, kind: &str, name: &str) {
        self.0.remove(&[kind, name].concat());
    }

    /// Removes a damaged value, and has the player told.
    pub fn discard(&self, kind: &str, name: &str) {
        self.remove(kind, name);
        self.0.report_damage();
    }

    /// The names of the values of one kind.
    pub fn list(&self, kind: &str) -> Vec<String> {
        self.0.keys().iter().filter_map(|key| key.strip_prefix(kind).map(str::to_owned)).collect()
    }

    /// Whether anyone has played here or chosen a setting. Tickets come unasked, and are nobody's.
    pub fn has_players_data(&self) -> bool {
        self.0.keys().iter().any(|key| key != "language" && !key.starts_with("v1:tickets:"))
    }

    /// Removes everything that belongs to the player who used this browser until now.
    pub fn forget_player(&self) {
        self.0.keys().iter().filter(|key| *key != "language").for_each(|key| self.0.remove(key));
    }
}

#[cfg(test)]
mod memory {
    use std::{collections::BTreeMap, sync::Mutex};

    use super::*;

    impl Storage for Mutex<BTreeMap<String, String>> {
        fn get(&self, key: &str) -> Option<String> {
            self.lock().unwrap().get(key).cloned()
        }

        fn set(&self, key: &str, text: String) {
            self.lock().unwrap().insert(key.to_owned(), text);
        }

        fn remove(&self, key: &str) {
            self.lock().unwrap().remove(key);
        }

        fn keys(&self) -> Vec<String> {
            self.lock().unwrap().keys().cloned().collect()
        }

        fn report_damage(&self) {
            panic!("the app cannot read what it wrote");
        }
    }

    impl Default for Store {
        /// An empty store, whose clones are the tabs of one browser.
        fn default() -> Self {
            Self::new(Mutex::new(BTreeMap::new()))
        }
    }
}
