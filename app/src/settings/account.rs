//! The account's group: name, recovery, download and deletion.

use std::pin::Pin;

use leptos::{html, prelude::*};
use web_sys::SubmitEvent;

use crate::{
    browser::{
        dom, http, preferences,
        reactive::{effect, soon, spawn},
        storage::store,
    },
    env::{env, fill, link, t},
    model::{
        api::{Me, Recover, Recovery, Rename},
        failure::Failure,
        route::Route,
    },
    scores,
};

/// It asks the server who the player is whenever the dialog is `open`ed, as a name may have been chosen since.
#[component]
pub(super) fn Account(open: RwSignal<bool>) -> impl IntoView {
    let me = RwSignal::new(Me { name: env().name.clone(), ..Me::default() });
    effect(move || {
        if open.get() {
            spawn(async move { _ = http::get("me").await.map(|fresh| me.try_set(fresh)) });
        }
    });
    view! {
        <div class="account">
            <RenameForm me />
            <CodeForm me />
            <RecoverForm me />
            <Form action=action(|| async { hand_in().await?; start_afresh("me/device").await }) confirm="account.leave_confirm">
                <h3>{t("account.not_you")}</h3>
                <button>{t("account.leave")}</button>
            </Form>
            <Form action=action(|| start_afresh("me")) confirm="account.delete_confirm">
                <h3>{t("account.data")}</h3>
                <p>{t("account.data_help")}</p>
                <div class="field">
                    <a class="button" href=format!("{}api/v1/me/data", env().root) download="">{t("account.download")}</a>
                    <button class="danger">{t("account.delete")}</button>
                </div>
            </Form>
        </div>
    }
}

#[component]
fn RenameForm(me: RwSignal<Me>) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let rename = action(move || async move {
        let renamed: Me = http::send("PATCH", "me", &Rename { name: typed(field) }).await?;
        scores::name_chosen(renamed.clone());
        me.try_set(renamed);
        Ok(())
    });
    let profile = move || {
        me.get().id.map(|id| view! { <a class="profile" href=link(&Route::Player(id))>{t("account.profile")}</a> })
    };
    view! {
        <Form action=rename done="account.renamed">
            <label for="account-name">{t("account.name")}</label>
            <div class="field">
                // As the attribute, it leaves alone what the player has typed meanwhile.
                <input id="account-name" name="player" value=move || me.get().name dir="auto" autocomplete="nickname" node_ref=field />
                <button>{t("account.rename")}</button>
            </div>
            {profile}
        </Form>
    }
}

#[component]
fn CodeForm(me: RwSignal<Me>) -> impl IntoView {
    let code = RwSignal::new(None);
    let make = action(move || async move {
        code.try_set(Some(http::send::<Recovery>("POST", "me/recovery-code", &()).await?.code));
        Ok(())
    });
    view! {
        <Form action=make done="account.code_made">
            <h3>{t("account.code")}</h3>
            <p>{t("account.code_help")} " " {move || me.read().has_recovery_code.then(|| t("account.code_replaces"))}</p>
            <button>{t("account.make_code")}</button>
            {move || code.get().map(|code| view! { <output translate="no">{code}</output> })}
        </Form>
    }
}

/// A named player is merged away only when that is chosen. One without a name has only games to bring.
#[component]
fn RecoverForm(me: RwSignal<Me>) -> impl IntoView {
    let (field, merges) = (NodeRef::<html::Input>::new(), RwSignal::new(false));
    let recover = action(move || async move {
        let (code, chose_merge) = (typed(field), merges.get_untracked());
        hand_in().await?;
        let present: Me = http::get("me").await?;
        let merge = chose_merge || present.name.is_none();
        let recovered: Me = http::send("POST", "me/recover", &Recover { code, merge: Some(merge) }).await?;
        if merge || recovered.id == present.id {
            preferences::forget();
        } else {
            store().forget_player();
        }
        reload();
        Ok(())
    });
    let choice = move |merge: bool, key: &str, name: &str| {
        view! {
            <label>
                <input type="radio" name="merge" checked=!merge on:change=move |_| merges.set(merge) />
                <span>{fill(key, &[("name", name)])}</span>
            </label>
        }
    };
    let name = Memo::new(move |_| me.get().name);
    let question = move || match name.get() {
        Some(name) => {
            merges.set(false);
            view! {
                <fieldset class="choices">
                    <legend>{fill("account.recover_question", &[("name", &name)])}</legend>
                    {choice(false, "account.recover_switch", &name)}
                    {choice(true, "account.recover_merge", &name)}
                </fieldset>
            }
            .into_any()
        }
        None => view! { <p>{t("account.recover_help")}</p> }.into_any(),
    };
    view! {
        <Form action=recover>
            <label for="account-code">{t("account.have_code")}</label>
            {question}
            <div class="field">
                <input id="account-code" name="code" autocomplete="off" autocapitalize="characters" spellcheck="false" node_ref=field />
                <button>{t("account.recover")}</button>
            </div>
        </Form>
    }
}

/// What a form does when it is submitted.
type Action = Box<dyn Fn() -> Pin<Box<dyn Future<Output = Result<(), Failure>>>>>;

fn action<F: Future<Output = Result<(), Failure>> + 'static>(start: impl Fn() -> F + 'static) -> Action {
    Box::new(move || Box::pin(start()))
}

/// A form that runs one `action` at a time, and says how it went. `confirm` and `done` are keys of text.
#[component]
fn Form(
    action: Action,
    #[prop(optional)] confirm: Option<&'static str>,
    #[prop(optional)] done: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    let (form, busy, outcome) = (NodeRef::<html::Form>::new(), RwSignal::new(false), RwSignal::new(None));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if busy.get_untracked()
            || confirm.is_some_and(|question| window().confirm_with_message(&t(question)) != Ok(true))
        {
            return;
        }
        busy.set(true);
        outcome.set(None);
        let running = action();
        spawn(async move {
            outcome.try_set(Some(running.await));
            busy.try_set(false);
            // On a phone the answer may have appeared below the dialog's edge.
            soon(move || form.try_get_untracked().flatten().iter().for_each(|form| dom::reveal(form)));
        });
    };
    let status = move || match outcome.get() {
        Some(Ok(())) => done.map(t).unwrap_or_default(),
        Some(Err(failure)) => failure.message(&env().text),
        None => String::new(),
    };
    view! {
        <form class:failed=move || matches!(outcome.get(), Some(Err(_))) aria-busy=move || busy.get().then_some("true") node_ref=form on:submit=submit>
            {children()}
            <p role="status">{status}</p>
        </form>
    }
}

fn typed(field: NodeRef<html::Input>) -> String {
    field.get_untracked().map(|field| field.value()).unwrap_or_default()
}

/// Sends the name, games and settings that are still waiting, while this device is their player's.
async fn hand_in() -> Result<(), Failure> {
    scores::send_all().await?;
    // What the server refuses for good is no reason to stay.
    if preferences::flush().await == Err(Failure::Later) { Err(Failure::Later) } else { Ok(()) }
}

/// The browser has another player after this, so what it kept for the last one goes.
async fn start_afresh(delete: &str) -> Result<(), Failure> {
    http::delete(delete).await?;
    store().forget_player();
    reload();
    Ok(())
}

/// Loads the page for the browser's new player. A player's page or a stored replay may have gone with the old one.
fn reload() {
    let location = window().location();
    let path = location.pathname().unwrap_or_default();
    let is_a_players = path.contains("/player/") && !path.ends_with("/player/me/") || path.contains("/replay/");
    _ = if is_a_players { location.replace(&env().home) } else { location.reload() };
}
