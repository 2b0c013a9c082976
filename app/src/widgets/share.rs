//! Text for a player to pass on. It is always shown, since plain HTTP has no clipboard.

use leptos::{html, prelude::*};

use crate::{
    browser::{files, reactive::spawn},
    env::t,
};

const FUMEN_EDITOR: &str = "https://fumen.zui.jp/?";

#[derive(Clone, Copy, Default)]
pub struct Sharing {
    text: RwSignal<String>,
    status: RwSignal<String>,
    /// Where the text can be opened, if it is a board.
    editor: RwSignal<Option<String>>,
    field: NodeRef<html::Input>,
}

impl Sharing {
    /// Shows `text`, selected, and copies it where the browser allows.
    pub fn offer(self, text: String, remark: String) {
        let copied = files::copy(&text);
        self.text.set(text);
        self.editor.set(None);
        spawn(async move {
            let copied = copied.await;
            self.status.try_set([t(if copied { "game.copied" } else { "game.selected" }), remark].join("\n"));
            if let Some(Some(field)) = self.field.try_get_untracked() {
                _ = field.focus();
                field.select();
            }
        });
    }

    pub fn offer_board(self, fumen: Option<String>) {
        match fumen {
            Some(fumen) => {
                self.offer(fumen.clone(), String::new());
                self.editor.set(Some([FUMEN_EDITOR, &fumen].concat()));
            }
            None => self.clear(t("boards.unfit")),
        }
    }

    /// Takes the text away, with a reason.
    pub fn clear(self, status: String) {
        self.text.set(String::new());
        self.editor.set(None);
        self.status.set(status);
    }
}

#[component]
pub fn SharedText(shared: Sharing) -> impl IntoView {
    view! {
        <div class="shared">
            <input
                readonly
                aria-label=t("boards.shared")
                hidden=move || shared.text.with(String::is_empty)
                prop:value=move || shared.text.get()
                node_ref=shared.field
            />
            <p role="status">{move || shared.status.get()}</p>
            <a href=move || shared.editor.get() hidden=move || shared.editor.with(Option::is_none) target="_blank" rel="noreferrer">
                {t("boards.editor")}
            </a>
        </div>
    }
    .into_any()
}
