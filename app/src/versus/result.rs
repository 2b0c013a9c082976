//! The result of a match.

use leptos::prelude::*;

use crate::{
    browser::{dom, driver::Controls, files},
    env::{link, t},
    model::{
        input::control::Control,
        play::versus::{
            outcome::Outcome,
            plate::{self, Plate},
        },
        replay_link,
        route::Route,
    },
    play::{KeyedButton, Share},
    widgets::{keys::KeyLabels, paragraph::Paragraph},
};

/// `remark` stands under the score, and the `children` are the ways on beside a rematch.
#[component]
pub(super) fn ResultScreen(
    #[prop(into)] outcome: Signal<Outcome>,
    #[prop(into)] remark: Signal<String>,
    #[prop(into)] message: Signal<String>,
    controls: Controls,
    labels: KeyLabels,
    children: TypedChildren<impl IntoView + 'static>,
) -> impl IntoView {
    let replay = Memo::new(move |_| link(&Route::Viewer) + &replay_link::fragment(&outcome.read().file));
    // The page's own address is known only in a browser, and no match is over before that.
    let whole_link = move || if outcome.read().file.is_empty() { String::new() } else { dom::absolute(&replay.read()) };
    let fits_link = move || replay_link::can_carry(&outcome.read().file);
    let save = move |_| _ = files::download("versus-match.brickfall", &outcome.read_untracked().file);
    view! {
        <div class="screen result" class:celebrates=move || outcome.read().is_won>
            <div class="part">
                <h2>{move || outcome.read().heading.clone()}</h2>
                <p class="headline">{move || plate::score(&outcome.read().plates)}</p>
                <Paragraph class="best new" text=remark />
                <div role="status"><Paragraph class="message" text=message /></div>
            </div>
            <div class="part">
                <KeyedButton controls labels class="go" control=Control::Start label="versus.rematch" />
                {children.into_inner()()}
                <Paragraph class="compared" text=move || if fits_link() { String::new() } else { t("versus.too_long") } />
                <div class="pass-on" class:file-only=move || !fits_link()>
                    <a class="link" href=move || replay.get()>{t("game.watch")}</a>
                    <button class="share-button save" on:click=save>{t("versus.save_file")}</button>
                    <Share text=Signal::derive(whole_link) label="versus.share_link" />
                </div>
            </div>
            <div class="part statistics">{move || totals(&outcome.read())}</div>
        </div>
    }
}

fn totals(Outcome { plates, rows, .. }: &Outcome) -> impl IntoView + use<> {
    let head = |Plate { name, detail, .. }: Plate| view! { <th scope="col">{name} " " <small>{detail}</small></th> };
    let row = |(label, values): (String, Vec<String>)| {
        view! { <tr><th scope="row">{label}</th>{values.into_iter().map(|value| view! { <td>{value}</td> }).collect_view()}</tr> }
    };
    view! {
        <table class="totals-by-seat">
            <thead><tr><td></td>{plates.iter().cloned().map(head).collect_view()}</tr></thead>
            <tbody>{rows.iter().cloned().map(row).collect_view()}</tbody>
        </table>
    }
}
