//! What a visitor sees in place of their profile until they have finished a game.

use leptos::prelude::*;

use super::{
    Layout,
    html::{IntoMarkup, Markup},
    modes::mode_title,
};
use crate::env::{fill, link, t};

pub(super) fn title() -> String {
    t("profile.yours")
}

pub(super) fn main(layout: &Layout) -> Markup {
    view! { <main id="main" class="page board"><h1>{title()}</h1> {first_game(layout)}</main> }.markup()
}

pub(super) fn first_game(layout: &Layout) -> Markup {
    let mode = layout.modes.iter().copied().find(|mode| mode.ranking().is_some()).unwrap_or(layout.modes[0]);
    view! {
        <section class="module welcome">
            <h2>{t("profile.first_game")}</h2>
            <p>{t("profile.promise")}</p>
            <a class="button primary" href=link(&layout.play_route(mode))>
                {fill("board.play", &[("mode", &mode_title(mode))])}
            </a>
        </section>
        <p class="elsewhere">
            {t("profile.played_elsewhere")}
            <button data-open="settings" data-group="account" aria-haspopup="dialog">{t("profile.recover")}</button>
        </p>
    }
    .markup()
}
