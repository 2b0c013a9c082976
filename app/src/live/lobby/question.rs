//! Asks the owner before a step that cannot be taken back.

use brickfall_live::protocol::Request;
use leptos::{html, prelude::*};

use super::Seen;
use crate::{browser::reactive::effect, env::t, live::follow};

#[derive(Clone)]
pub(super) struct Question {
    pub words: String,
    /// The key of the text on the button that goes ahead.
    pub answer: &'static str,
    pub request: Request,
}

/// It is open while `asked` holds a question. `answered` runs after a yes, whose button may be about to go.
#[component]
pub(super) fn QuestionDialog(
    seen: Seen,
    asked: RwSignal<Option<Question>>,
    #[prop(optional)] answered: Option<Callback<()>>,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    follow(dialog, Memo::new(move |_| asked.read().is_some()));
    // An open dialog would keep the keys from a match that begins.
    let is_in_match = seen.is_in_match();
    effect(move || {
        is_in_match.track();
        asked.set(None);
    });
    let close = move || dialog.get_untracked().iter().for_each(|dialog| dialog.close());
    let go_ahead = move |_| {
        let Some(question) = asked.get_untracked() else { return };
        close();
        seen.request.run(question.request);
        answered.iter().for_each(|answered| answered.run(()));
    };
    let words = move || asked.get().map(|question| question.words).unwrap_or_default();
    view! {
        <dialog class="question" role="alertdialog" aria-label=words node_ref=dialog on:close=move |_| _ = asked.try_set(None)>
            <p>{words}</p>
            <div class="answers">
                <button on:click=move |_| close()>{t("lobby.cancel")}</button>
                <button class="primary" on:click=go_ahead>{move || asked.get().map(|question| t(question.answer)).unwrap_or_default()}</button>
            </div>
        </dialog>
    }
    .into_any()
}
