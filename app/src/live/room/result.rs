//! The result of a live match.

use brickfall_live::protocol::Request;
use leptos::prelude::*;

use super::hud::Hud;
use crate::{
    browser::driver::Driver,
    env::{link, t},
    model::{
        input::control::Control,
        live::{
            controller::{Live, News, Purpose},
            screen::{Row, Verdict},
        },
        replay_link,
        route::Route,
    },
    widgets::{
        buttons::return_focus,
        keys::{KeyLabels, KeysOf},
        paragraph::Paragraph,
    },
};

#[component]
pub(super) fn ResultScreen(hud: Hud, driver: Driver<Live>, labels: KeyLabels) -> impl IntoView {
    let (verdict, is_closed) = (hud.verdict, hud.part(|screen| screen.closed.is_some()));
    let is_ready = move || verdict.read().is_ready == Some(true);
    let rematch = move |event| {
        return_focus(&event);
        driver.tell(News::Request(Request::Ready(!untrack(is_ready))));
    };
    let message = move || [verdict.read().caveat.clone(), hud.file_trouble.get()].join("\n").trim().to_owned();
    let readiness = move || match is_closed.get() {
        true => String::new(),
        false => verdict.with(|verdict| format!("{}\n{}", verdict.next_game, verdict.readiness).trim().to_owned()),
    };
    let requeue_class = move || if verdict.read().is_ready.is_some() { "button" } else { "button primary" };
    let stored = move || {
        let page = link(&Route::Replay(verdict.read().replay.clone()?));
        Some(replay_link::following(page, hud.own_seat.get()))
    };
    let event = hud.part(|screen| screen.event.clone());
    let bracket = move || event.get().map(|id| link(&Route::Event(id)));
    let has_file = move || verdict.read().has_file && !is_closed.get();
    let standings = Memo::new(move |_| verdict.with(|Verdict { columns, rows, .. }| (columns.clone(), rows.clone())));
    view! {
        <div class="screen result" class:celebrates=move || verdict.read().is_won>
            <div class="part">
                <h2>{move || verdict.read().heading.clone()}</h2>
                <Paragraph class="headline" text=move || verdict.read().headline.clone() />
                <div role="status">
                    <Paragraph class="best new" text=move || verdict.read().remark.clone() />
                    <Paragraph class="message" text=message />
                </div>
            </div>
            <div class="part">
                <button
                    class="go rematch"
                    aria-pressed=move || is_ready().to_string()
                    hidden=move || verdict.read().is_ready.is_none() || is_closed.get()
                    on:click=rematch
                >
                    {t("versus.rematch")}
                    <span aria-hidden="true"><KeysOf labels control=Control::Start /></span>
                </button>
                <a class="button primary" href=bracket hidden=move || bracket().is_none()>{t("room.to_bracket")}</a>
                <div class="other-matches" hidden=move || !verdict.read().is_from_queue>
                    <a class=requeue_class href=link(&Route::Quick)>{t("room.new_rival")}</a>
                </div>
                <div role="status"><Paragraph class="readiness" text=readiness /></div>
                <div class="other-matches">
                    // In a tab of its own, so that the player keeps their place in the room.
                    <a class="button" href=stored target="_blank" hidden=move || stored().is_none()>{t("room.watch")}</a>
                    <button
                        hidden=move || !has_file() || stored().is_some()
                        on:click=move |_| driver.tell(News::File(Purpose::Watch))
                    >
                        {t("room.watch")}
                    </button>
                    <button hidden=move || !has_file() on:click=move |_| driver.tell(News::File(Purpose::Save))>
                        {t("versus.save_file")}
                    </button>
                </div>
            </div>
            <div class="part statistics">{move || standings.with(|(columns, rows)| table(columns, rows))}</div>
        </div>
    }
    .into_any()
}

fn table(columns: &[String], rows: &[Row]) -> impl IntoView + use<> {
    let row = |(place, Row { is_me, name, rating, figures }): (u32, Row)| {
        view! {
            <tr class:me=is_me>
                <td>{place}</td>
                <th scope="row">{name} <small>{rating}</small></th>
                {figures.into_iter().map(|figure| view! { <td>{figure}</td> }).collect_view()}
            </tr>
        }
    };
    let heads = columns.iter().cloned().map(|column| view! { <th scope="col">{column}</th> }).collect_view();
    view! {
        <table class="totals-by-seat ranking">
            <thead><tr><td></td><td></td>{heads}</tr></thead>
            <tbody>{(1..).zip(rows.iter().cloned()).map(row).collect_view()}</tbody>
        </table>
    }
}
