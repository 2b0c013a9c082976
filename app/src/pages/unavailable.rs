//! What stands in for a page that needs the database while that is away.

use leptos::prelude::*;

use super::links::link;
use crate::{env::t, model::route::Route};

pub(super) fn title() -> String {
    t("board.away")
}

pub(super) fn main() -> AnyView {
    view! {
        <main id="main" class="page">
            <h1>{title()}</h1>
            <p>{t("board.away_advice")}</p>
            <p><a class="button" href=link(&Route::Home)>{t("page.back")}</a></p>
        </main>
    }
    .into_any()
}
