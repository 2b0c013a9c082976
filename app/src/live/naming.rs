//! The form by which a guest chooses a name. The next socket must carry it, so a failed request is not queued.

use leptos::{html, prelude::*};
use web_sys::SubmitEvent;

use crate::{
    browser::{http, reactive::spawn},
    env::{env, t},
    model::api::{Me, Rename},
    scores::name_chosen,
    widgets::paragraph::Paragraph,
};

/// The page hears of the name by `PageEvent::Named`, as it does of one from the settings. `saved` runs before that.
#[component]
pub(super) fn GuestNameForm(#[prop(optional)] saved: Option<Callback<()>>) -> impl IntoView {
    let (field, error) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let rename = Rename { name: field.get_untracked().map(|field| field.value()).unwrap_or_default() };
        if rename.name.trim().is_empty() {
            return error.set(t("problem.name-empty"));
        }
        error.set(String::new());
        spawn(async move {
            match http::send::<Me>("PATCH", "me", &rename).await {
                Ok(me) => {
                    saved.and_then(|saved| saved.try_run(()));
                    name_chosen(me);
                }
                Err(failure) => _ = error.try_set(failure.message(&env().text)),
            }
        });
    };
    view! {
        <form class="guest-name entry" on:submit=save>
            <input name="name" autocomplete="nickname" enterkeyhint="done" aria-label=t("guest.label") placeholder=t("guest.label") node_ref=field />
            <button>{t("guest.save")}</button>
            <div role="alert"><Paragraph class="error" text=error /></div>
        </form>
    }
    .into_any()
}
