//! The browser's working copy of the settings, and how it meets the server's.

use serde::{Deserialize, Serialize};

use super::{Patch, Settings};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WorkingCopy {
    pub settings: Settings,
    /// The fields that were changed here and that the server has not confirmed.
    unsent: Vec<String>,
}

impl WorkingCopy {
    /// Takes the server's settings, except for the fields that it has not been sent.
    pub fn adopt(&mut self, mut server: Settings) {
        server.merge(&self.unsent());
        self.settings = server;
    }

    /// Applies a change. It is noted as unsent if there is a server to send it to.
    pub fn change(&mut self, patch: &Patch, to_send: bool) {
        self.settings.merge(patch);
        for name in patch.keys() {
            if to_send && !self.unsent.contains(name) {
                self.unsent.push(name.clone());
            }
        }
    }

    /// What to send to the server.
    pub fn unsent(&self) -> Patch {
        let mut patch = Patch::new();
        for name in &self.unsent {
            patch.insert(name.clone(), self.settings.0.get(name).cloned().unwrap_or_default());
        }
        patch
    }

    /// The server has answered for `sent`. A field that has changed again since stays unsent.
    pub fn confirm(&mut self, sent: &Patch) {
        let unsent = self.unsent();
        self.unsent.retain(|name| sent.get(name) != unsent.get(name));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn the_server_wins_except_for_unsent_fields() {
        let mut copy: WorkingCopy =
            from_value(json!({"settings": {"das": 90, "arr": 5}, "unsent": ["das", "grid"]})).unwrap();
        copy.adopt(from_value(json!({"das": 200, "arr": 50, "grid": false})).unwrap());
        assert_eq!(copy.settings, from_value(json!({"das": 90, "arr": 50})).unwrap());
    }

    #[test]
    fn a_field_that_changed_while_it_was_being_sent_is_sent_again() {
        let mut copy = WorkingCopy::default();
        copy.change(&from_value(json!({"das": 90, "arr": 5})).unwrap(), true);
        let sent = copy.unsent();
        copy.change(&from_value(json!({"das": 80})).unwrap(), true);
        copy.confirm(&sent);
        assert_eq!(copy.unsent(), from_value::<Patch>(json!({"das": 80})).unwrap());
    }
}
