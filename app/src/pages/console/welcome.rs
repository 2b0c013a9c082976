//! Where a link from `brickfall admin host-link` leads. Only its button spends the link, as chat apps open links to
//! preview them.

use leptos::prelude::*;

use super::parts::{button, href};
use crate::{
    env::{fill, t},
    model::console::Screen,
    pages::html::{IntoMarkup, Markup},
};

pub enum Welcome {
    /// The name of the visitor's player, and else what has been typed for one.
    Offer { name: Option<String>, typed: String },
    /// The link is used, too old or mistyped.
    Spent { is_host: bool },
}

impl Welcome {
    pub(super) fn title(&self) -> String {
        t(match self {
            Self::Offer { .. } => "host_link.title",
            Self::Spent { is_host: true } => "host_link.already",
            Self::Spent { is_host: false } => "host_link.spent",
        })
    }

    pub(super) fn form(&self) -> Markup {
        match self {
            Self::Offer { name, typed } => offer(name.as_deref(), typed),
            Self::Spent { is_host: true } => button("button primary", href(Screen::Events, ""), "host_link.console"),
            Self::Spent { is_host: false } => {
                view! { <p>{t("host_link.spent_advice")}</p> <p><code>"brickfall admin host-link"</code></p> }.markup()
            }
        }
    }
}

fn offer(name: Option<&str>, typed: &str) -> Markup {
    let who = match name {
        Some(name) => view! { <p>{fill("host_link.as", &[("name", name)])}</p> }.markup(),
        None => view! {
            <label for="name">{t("host_link.name")}</label>
            <div class="field"><input id="name" name="name" autocomplete="nickname" value=typed.to_owned() /></div>
        }
        .markup(),
    };
    view! {
        <form class="module asking" method="post">
            <p>{t("host_link.about")}</p>
            {who}
            <div class="acts"><button class="primary">{t("host_link.accept")}</button></div>
        </form>
    }
    .markup()
}
