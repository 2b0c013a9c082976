//! An event's standings in full, which keep up with it while it runs.

use leptos::prelude::*;

use super::{
    LocalTime,
    bracket::BracketRounds,
    watch::{Pace, Watch},
};
use crate::{
    env::{env, fill, link, t},
    model::{
        env::Host,
        event::{EventView, MOST_PLACES, Phase, Place},
        replay_link,
        route::Route,
        text::format,
    },
};

#[component]
pub fn StandingsPage(first: EventView, is_host: bool) -> impl IntoView {
    let watch = Watch::at(Pace { places: MOST_PLACES, is_eager: false }, first);
    let phase = Memo::new(move |_| watch.view.read().event.phase(watch.now.get()));
    let ends = Signal::derive(move || watch.view.read().event.ends);
    let file = match env().host {
        Host::Server => format!("{}api/v1/events/{}/standings.csv", env().root, watch.id()),
        Host::Static | Host::Embed => format!("{}{}standings.csv", env().root, Route::Standings(watch.id()).path()),
    };
    let note = move || t(if phase.get() == Phase::Final { "standings.is_final" } else { "standings.is_open" });
    view! {
        <div class="heading">
            <h1><bdi>{watch.words(|view, _, _| view.event.title.clone())}</bdi></h1>
            <a class="button primary" href=link(&Route::Event(watch.id())) hidden=move || { phase.get() > Phase::Running }>
                {t("standings.play")}
            </a>
        </div>
        <p class="summary">
            <b class="event-clock" data-phase=move || phase.get().name()>
                {watch.words(|view, now, text| view.event.clock(now, text))}
            </b>
            <span hidden=move || phase.get() != Phase::Final><LocalTime at=ends /></span>
            <span>{watch.words(|view, _, text| view.event.mode_title(text))}</span>
            <span>{move || fill("standings.players", &[("count", &format::number(watch.view.read().entrants.into()))])}</span>
        </p>
        <div role="status"><p class="error" hidden=move || !watch.is_cut_off.get()>{t("standings.cut_off")}</p></div>
        <BracketRounds watch />
        <Table watch />
        <p class="actions">
            <a class="button" href=file download>{t("standings.download")}</a>
            {is_host.then(|| view! { <a class="button" href=link(&Route::Projector(watch.id()))>{t("standings.projector")}</a> })}
        </p>
        <p class="note" hidden=move || watch.view.read().event.format.is_knock_out()>{t("standings.about")} " " {note}</p>
    }
    .into_any()
}

#[component]
fn Table(watch: Watch) -> impl IntoView {
    let rows = Memo::new(move |_| watch.view.read().rows());
    let heading = |class: &'static str, key: &str| view! { <th scope="col" class=class>{t(key)}</th> };
    let own_place = watch.words(|view, _, text| view.own_place(text));
    view! {
        <p class="jump" hidden=move || own_place.read().is_empty()><a href="#you">{own_place}</a></p>
        <section class="module" class:ranks-only=move || watch.view.read().event.format.is_knock_out()>
            <table class="scores" hidden=move || rows.read().is_empty()>
                <thead>
                    <tr>
                        {heading("rank", "board.rank")}
                        {heading("name", "board.player")}
                        {heading("result", "board.result")}
                        {heading("detail", "board.lines")}
                        {heading("detail", "standings.attempts")}
                        <th scope="col" class="watch"><span class="visually-hidden">{t("page.replay")}</span></th>
                    </tr>
                </thead>
                <tbody>{move || rows.get().into_iter().map(|cells| row(watch, cells)).collect_view()}</tbody>
            </table>
            <p class="empty" hidden=move || !rows.read().is_empty()>{t("standings.empty")}</p>
        </section>
    }
    .into_any()
}

fn row(watch: Watch, (place, result, is_own): (Place, String, bool)) -> impl IntoView {
    let seat = watch.view.read_untracked().bracket.as_ref().and_then(|bracket| bracket.latest_side(&place.player));
    let profile = (env().host == Host::Server).then(|| link(&Route::Player(place.player)));
    let replay = place.replay.map(|id| replay_link::following(link(&Route::Replay(id)), seat));
    view! {
        <tr class=is_own.then_some("mine") id=is_own.then_some("you") aria-current=is_own.then_some("true")>
            <td class="rank">
                <span class=(place.rank <= 3).then_some("medal") data-rank=place.rank.to_string()>{place.rank.to_string()}</span>
            </td>
            <th scope="row" class="name"><a href=profile><bdi>{place.name}</bdi></a></th>
            <td class="result">{result}</td>
            <td class="detail">{place.lines.to_string()}</td>
            <td class="detail">{place.attempts.to_string()}</td>
            <td class="watch">{replay.map(|href| view! { <a href=href>{t("board.watch")}</a> })}</td>
        </tr>
    }
}
