//! The modules that hold a short list of games.

use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{
    env::{link, t},
    islands::play::ShortScores,
    model::{
        api::ScoreRow,
        route::{Period, Route},
        variant::Variant,
    },
    scores::Listing,
};

pub(super) fn top_scores(mode: Variant, top: Vec<ScoreRow>) -> Markup {
    module(mode, "scores.top", Listing::Top, top)
}

pub(super) fn device_scores(mode: Variant) -> Markup {
    module(mode, "scores.device", Listing::Device, Vec::new())
}

pub(super) fn your_games(mode: Variant) -> Markup {
    module(mode, "scores.yours", Listing::Yours, Vec::new())
}

fn module(mode: Variant, heading: &str, listing: Listing, top: Vec<ScoreRow>) -> Markup {
    let whole = (listing == Listing::Top)
        .then(|| view! { <a class="whole" href=link(&Route::Scores(mode, Period::All))>{t("scores.whole")}</a> });
    view! {
        <section class="module">
            <h2>{t(heading)}</h2>
            <ShortScores mode=mode.id().to_owned() listing top />
            {whole}
        </section>
    }
    .markup()
}
