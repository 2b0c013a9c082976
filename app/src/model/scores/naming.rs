//! Whether the result screen asks for a name.

use crate::model::store::Store;

/// There is one value of this kind. The page that is kept for offline use does not know its reader.
const NAME: &str = "v1:name";

impl Store {
    /// The player's name, when the server last told it.
    pub fn last_name(&self) -> Option<String> {
        self.read(NAME, "")
    }

    pub fn set_last_name(&self, name: Option<&str>) {
        match name {
            Some(name) => self.write(NAME, "", &name),
            None => self.remove(NAME, ""),
        }
    }
}

/// Where the player stands with their name.
#[derive(Clone, Debug, PartialEq)]
pub enum Naming {
    Asking,
    /// Until the next game.
    Skipped,
    /// It was given on this result screen, so this is the moment to offer a recovery code.
    JustNamed(String),
    Named(String),
}

impl Naming {
    pub fn new(name: Option<&str>) -> Self {
        name.map_or(Self::Asking, |name| Self::Named(name.to_owned()))
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::JustNamed(name) | Self::Named(name) => Some(name),
            Self::Asking | Self::Skipped => None,
        }
    }

    /// The player has chosen `name`.
    pub fn chosen(&self, name: String) -> Self {
        if matches!(self, Self::Named(_)) { Self::Named(name) } else { Self::JustNamed(name) }
    }

    /// The server has saved a game under `name`. It knows better than the page, which may be an old
    /// copy or have lost its cookie, but not about what the player has done since the game was sent.
    pub fn saved_as(&mut self, name: Option<&str>) {
        if name != self.name() && (name.is_some() || matches!(self, Self::Named(_))) {
            *self = Self::new(name);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Naming::*, *};

    #[test]
    fn the_servers_name_holds_unless_the_player_has_just_answered() {
        let after = |mut naming: Naming, name| {
            naming.saved_as(name);
            naming
        };
        let ada = || "Ada".to_owned();
        assert_eq!(after(Asking, Some("Ada")), Named(ada()));
        assert_eq!(after(Named(ada()), None), Asking);
        assert_eq!(after(Skipped, None), Skipped);
        assert_eq!([None, Some("Ada")].map(|name| after(JustNamed(ada()), name)), [JustNamed(ada()), JustNamed(ada())]);
    }
}
