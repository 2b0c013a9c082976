//! The page that asks before anything is destroyed.

use leptos::prelude::*;

use super::{
    GameRow, Person,
    parts::{self, button},
};
use crate::{
    env::{fill, link, t},
    model::{
        console::{Deed, Screen},
        route::Route,
    },
    pages::html::{IntoMarkup, Markup},
};

pub struct Question {
    /// Its strings under `[console_ask]` begin with this one's name.
    pub deed: Deed,
    /// Whom it is about. Without a player, it is about `subject`: an event's title, or a room's code.
    pub player: Option<Person>,
    pub subject: String,
    /// The game that would go.
    pub game: Option<GameRow>,
    pub tab: Screen,
    /// Where "no" leads.
    pub back: Route,
}

impl Question {
    pub fn new(deed: Deed, tab: Screen, back: Route) -> Self {
        Self { deed, player: None, subject: String::new(), game: None, tab, back }
    }

    pub(super) fn title(&self) -> String {
        let name = self.player.as_ref().map_or_else(|| self.subject.clone(), Person::shown);
        fill(&format!("console_ask.{}_title", self.deed.name()), &[("name", &name)])
    }

    /// It is sent to the page's own address, query and all.
    pub(super) fn form(&self) -> Markup {
        let deed = self.deed.name();
        view! {
            <form class="module asking" method="post">
                {self.game.as_ref().map(|game| parts::rows(vec![game.row(Vec::new())], "console.no_games"))}
                <p>{t(&format!("console_ask.{deed}_text"))}</p>
                <div class="acts">
                    {button("button", link(&self.back), "console.cancel")}
                    <button class="primary danger">{t(&format!("console_ask.{deed}_yes"))}</button>
                </div>
            </form>
        }
        .markup()
    }
}
