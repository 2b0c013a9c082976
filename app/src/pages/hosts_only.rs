//! What anyone else gets in place of a page that is for hosts.

use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{
    env::{link, t},
    model::route::Route,
};

pub(super) fn title() -> String {
    t("hosts_only.title")
}

pub(super) fn main() -> Markup {
    view! {
        <main id="main" class="page">
            <h1>{title()}</h1>
            <p>{t("hosts_only.advice")}</p>
            <p><code>"brickfall admin host-link"</code></p>
            <p><a class="button" href=link(&Route::Home)>{t("page.back")}</a></p>
        </main>
    }
    .markup()
}
