//! The account's group in the settings: name, recovery, download and deletion.

use leptos::prelude::*;

use crate::env::{env, t};

#[component]
pub fn Account() -> impl IntoView {
    view! {
        <div class="account">
            <form data-account="rename" data-done=t("account.renamed")>
                <label for="account-name">{t("account.name")}</label>
                <div class="field">
                    <input id="account-name" name="player" value=env().name.clone() dir="auto" autocomplete="nickname" />
                    <button>{t("account.rename")}</button>
                </div>
                <p role="status"></p>
                <a class="profile" hidden>{t("account.profile")}</a>
            </form>
            <form data-account="code" data-done=t("account.code_made")>
                <h3>{t("account.code")}</h3>
                <p>{t("account.code_help")} " " <span class="replaces" hidden>{t("account.code_replaces")}</span></p>
                <button>{t("account.make_code")}</button>
                <output hidden translate="no"></output>
                <p role="status"></p>
            </form>
            <form data-account="recover">
                <label for="account-code">{t("account.have_code")}</label>
                <p>{t("account.recover_help")}</p>
                <div class="field">
                    <input id="account-code" name="code" autocomplete="off" autocapitalize="characters" spellcheck="false" />
                    <button>{t("account.recover")}</button>
                </div>
                <p role="status"></p>
            </form>
            <form data-account="leave" data-confirm=t("account.leave_confirm")>
                <h3>{t("account.not_you")}</h3>
                <button>{t("account.leave")}</button>
                <p role="status"></p>
            </form>
            <form data-account="delete" data-confirm=t("account.delete_confirm")>
                <h3>{t("account.data")}</h3>
                <p>{t("account.data_help")}</p>
                <div class="field">
                    <a class="button" href=format!("{}api/v1/me/data", env().root) download="">{t("account.download")}</a>
                    <button class="danger">{t("account.delete")}</button>
                </div>
                <p role="status"></p>
            </form>
        </div>
    }
    .into_any()
}
