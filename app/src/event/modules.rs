//! The boxes beside an event's game.

use leptos::prelude::*;

use super::{LocalTime, watch::Watch};
use crate::{
    env::{env, fill, link, t},
    model::{
        event::{EventView, Place},
        route::Route,
    },
    widgets::paragraph::Paragraph,
};

/// The clock, the player's own part, and the rules.
#[component]
pub(super) fn Facts(watch: Watch) -> impl IntoView {
    let event = Memo::new(move |_| watch.view.read().event.clone());
    let rules =
        move || event.read().rules(&env().text).into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view();
    let playing_as = watch.words(|view, _, text| {
        view.own
            .as_ref()
            .filter(|own| !own.is_banned)
            .map(|own| text.fill("event.playing_as", &[("name", &own.name)]))
            .unwrap_or_default()
    });
    view! {
        <section class="module event-facts">
            <h2>{move || event.read().mode_title(&env().text)}</h2>
            <Paragraph class="event-clock" text=watch.words(|view, now, text| view.event.clock(now, text)) />
            <p class="error" hidden=move || !watch.is_cut_off.get()>{t("event.cut_off")}</p>
            <Paragraph class="playing-as" text=playing_as />
            <Paragraph class="attempts-left" text=watch.words(EventView::attempts_left) />
            <dl>
                <dt>{t("event.starts")}</dt>
                <dd><LocalTime at=Signal::derive(move || event.read().starts) /></dd>
                <dt>{t("event.ends")}</dt>
                <dd><LocalTime at=Signal::derive(move || event.read().ends) /></dd>
                <dt>{t("event.entrants")}</dt>
                <dd>{watch.words(|view, _, _| view.entrants.to_string())}</dd>
            </dl>
            <ul>{rules}</ul>
        </section>
    }
    .into_any()
}

/// The first places, and the player's own if that is further down.
#[component]
pub(super) fn Leaders(watch: Watch) -> impl IntoView {
    let rows = Memo::new(move |_| watch.view.read().rows());
    let row = |(place, result, is_own): (Place, String, bool)| {
        view! {
            <tr class=if is_own { "me" } else { "" }>
                <td>{place.rank.to_string()}</td>
                <th scope="row"><a>{place.name}</a></th>
                <td><a href=place.replay.map(|id| link(&Route::Replay(id)))>{result}</a></td>
            </tr>
        }
    };
    let all = move || fill("event.all_places", &[("count", &watch.view.read().placed.to_string())]);
    view! {
        <section class="module event-leaders">
            <h2>{t("event.standings")}</h2>
            <table class="short scores"><tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody></table>
            <p class="no-games">{t("event.no_places")}</p>
            <a class="whole" href=link(&Route::Standings(watch.id()))>{all}</a>
        </section>
    }
    .into_any()
}
