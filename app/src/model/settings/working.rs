//! The browser's working copy of the settings, and how it meets the server's.

use serde::{Deserialize, Serialize};

use super::{Patch, Settings, fields};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WorkingCopy {
    pub settings: Settings,
    /// The fields that were changed here and that the server has not confirmed.
    unsent: Vec<String>,
    /// The id of the player whose settings it last took.
    player: Option<String>,
}

impl WorkingCopy {
    /// Takes the settings that the server holds for `player`, except for the fields that it has not been sent.
    pub fn adopt(&mut self, player: &str, mut server: Settings) {
        // After a lost cookie the server makes a new player, who has been sent nothing of what is here.
        if self.player.replace(player.to_owned()).as_deref() != Some(player) {
            for name in self.settings.0.keys() {
                if !server.0.contains_key(name) && !self.unsent.contains(name) {
                    self.unsent.push(name.clone());
                }
            }
        }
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

/// `patch` without a theme that the site lacks, for which the server would refuse all of it.
pub fn acceptable(mut patch: Patch, themes: &[String]) -> Patch {
    if let Some(theme) = patch.get_mut(fields::THEME.name)
        && !themes.iter().any(|known| theme == known)
    {
        theme.take();
    }
    patch
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn the_server_wins_except_for_unsent_fields() {
        let mut copy: WorkingCopy = from_value(
            json!({"settings": {"das": 90, "arr": 5, "mute": true}, "unsent": ["das", "grid"], "player": "a"}),
        )
        .unwrap();
        copy.adopt("a", from_value(json!({"das": 200, "arr": 50, "grid": false})).unwrap());
        assert_eq!(copy.settings, from_value(json!({"das": 90, "arr": 50})).unwrap());
    }

    #[test]
    fn a_new_player_is_given_the_fields_that_they_lack() {
        let mut copy: WorkingCopy =
            from_value(json!({"settings": {"das": 90, "arr": 5}, "unsent": [], "player": "a"})).unwrap();
        copy.adopt("b", from_value(json!({"arr": 50})).unwrap());
        assert_eq!(copy.settings, from_value(json!({"das": 90, "arr": 50})).unwrap());
        assert_eq!(copy.unsent(), from_value::<Patch>(json!({"das": 90})).unwrap());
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
