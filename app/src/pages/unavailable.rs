//! What stands in for a page that needs the database while that is away, or while the browser is offline.

use leptos::prelude::*;

use super::{
    html::{IntoMarkup, Markup},
    score_lists,
};
use crate::{
    env::{link, t},
    model::route::Route,
};

pub(super) fn title() -> String {
    t("board.away")
}

pub(super) fn main(route: &Route) -> Markup {
    let own = if let Route::Scores(mode, _) = route { Some(score_lists::device_scores(*mode)) } else { None };
    view! {
        <main id="main" class="page">
            <h1>{title()}</h1>
            <p>{t("board.away_advice")}</p>
            <p>
                <a class="button primary" href="">{t("page.try_again")}</a>
                " "
                <a class="button" href=link(&Route::Home)>{t("page.back")}</a>
            </p>
            {own}
        </main>
    }
    .markup()
}
