//! What a page tells its islands about itself.

use serde::{Deserialize, Serialize};

use super::{settings::Settings, text::Text};

/// The id of the `<script type="application/json">` that carries a page's [`Env`].
pub const ENV_ELEMENT: &str = "env";

/// The facts that every island on a page shares.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Env {
    /// The relative link to the site's root, such as `./` or `../../`.
    pub root: String,
    /// The relative link to the front page in this page's language.
    pub home: String,
    /// The relative link to this release's built files, ending in a slash.
    pub assets: String,
    pub host: Host,
    /// The site's themes, its default first.
    pub themes: Vec<String>,
    /// The id of the visitor's player, if they have one and the server could be asked.
    pub player: Option<String>,
    /// The settings that the server holds for that player.
    pub settings: Option<Settings>,
    /// The visitor's name on the leaderboards.
    pub name: Option<String>,
    pub text: Text,
}

/// Where a page comes from, which decides what it may keep and whom it may call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Host {
    /// `brickfall serve`: there is an API.
    Server,
    /// An export: the browser keeps everything.
    #[default]
    Static,
    /// A game in another page's iframe: nothing is kept or sent.
    Embed,
}
