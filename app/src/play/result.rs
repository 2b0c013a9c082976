//! The result screen.

use leptos::prelude::*;

use super::line::Line;
use crate::{
    browser::{dom, files},
    env::{env, t},
    model::{env::Host, naming::Naming, outcome::Outcome},
};

/// Each part is shown while it has text.
#[derive(Clone, Copy, Default)]
pub(super) struct ResultPanel {
    heading: Line,
    headline: Line,
    details: Line,
    comparison: Line,
    new_best: Line,
    status: Line,
    account: Line,
    name_label: Line,
    name_error: Line,
    share: Line,
    copy: Line,
    replay: Line,
}

impl ResultPanel {
    pub fn show(self, outcome: &Outcome, naming: &Naming) {
        let (env, on_board) = (env(), outcome.is_for_the_board());
        let text = &env.text;
        let when = |shown: bool, words: String| if shown { words } else { String::new() };
        self.heading.set(outcome.heading(text));
        self.headline.set(outcome.headline(text));
        self.details.set(outcome.details(text));
        self.comparison.set(when(!outcome.is_new_best(), outcome.comparison(text)));
        self.new_best.set(when(outcome.is_new_best(), outcome.comparison(text)));
        self.status.set(outcome.status(naming.name(), text));
        let account = if matches!(naming, Naming::JustNamed(_)) { "game.get_recovery_code" } else { "game.not_you" };
        self.account.set(when(on_board && naming.name().is_some(), t(account)));
        self.name_label.set(when(on_board && matches!(naming, Naming::Asking), t("game.name_label")));
        if !matches!(naming, Naming::Asking) {
            self.name_error.set(String::new());
        }
        let share = outcome.share(&window().location().href().unwrap_or_default(), text);
        self.copy.set(when(!share.is_empty(), t("game.copy")));
        self.share.set(share);
        self.replay.set(when(env.host != Host::Embed, env.home.clone() + &outcome.replay_link()));
    }

    pub fn refuse_name(self, reason: String) {
        self.name_error.set(reason);
    }

    /// Over plain HTTP there is no clipboard, so the text is selected for the player to copy.
    pub fn copy_share(self) {
        let copied = files::copy(&untrack(self.share.text()));
        dom::spawn(async move {
            if copied.await {
                self.copy.set(t("game.copied"));
            } else if let (Some(share), Ok(Some(selection))) = (dom::find(".result .share"), window().get_selection()) {
                _ = selection.select_all_children(&share);
                self.copy.set(t("game.selected"));
            }
        });
    }

    pub fn view(self) -> impl IntoView {
        view! {
            <div class="screen result">
                <h2>{self.heading.text()}</h2>
                {self.headline.paragraph("headline")}
                {self.details.paragraph("details")}
                {self.comparison.paragraph("best")}
                {self.new_best.paragraph("best new")}
                <div role="status">{self.status.paragraph("standing")}</div>
                <button class="link" data-open="settings" data-group="account" hidden=self.account.is_empty()>
                    {self.account.text()}
                </button>
                <form class="save-score" hidden=self.name_label.is_empty()>
                    <input name="name" autocomplete="nickname" enterkeyhint="done" aria-label=t("game.name_label") placeholder=self.name_label.text() />
                    <div role="alert">{self.name_error.paragraph("error")}</div>
                    <button>{t("game.save_name")}</button>
                    <button type="button" class="skip-name">{t("game.skip")}</button>
                </form>
                <button class="go" data-control="start">{t("game.play_again")}</button>
                {self.share.paragraph("share")}
                <button class="copy" hidden=self.copy.is_empty()>{self.copy.text()}</button>
                <a class="link" href=self.replay.text() hidden=self.replay.is_empty()>{t("game.watch")}</a>
            </div>
        }
    }
}
