//! What only a room's owner can do. A button that has no use is `aria-disabled`, which keeps the keyboard's focus.

use brickfall_engine::bot::Level;
use brickfall_live::protocol::{Game, Request, Setup};
use leptos::prelude::*;

use super::{
    Seen,
    question::{Question, QuestionDialog},
};
use crate::{
    browser::clock,
    env::{env, t},
    model::{live::lobby, text::counted},
};

/// The level that is offered first.
const USUAL_BOT: u8 = 3;
/// After so many milliseconds a request has been answered, or is lost.
const ANSWER_TIME: u64 = 3000;

/// On a slow line the room's setup lags behind what was asked for, and the next change must build on that.
#[derive(Clone, Copy)]
struct Wish {
    held: Memo<Setup>,
    /// With the tick at which it was asked for.
    asked: StoredValue<Option<(Setup, u64)>>,
}

#[component]
pub(super) fn OwnerControls(seen: Seen) -> impl IntoView {
    let setup = Wish { held: seen.memo(|room, _| room.setup), asked: StoredValue::new(None) };
    let games = Game::ALL
        .map(|game| choice(seen, setup, lobby::game_title(game, &env().text), move |old| Setup { game, ..old }));
    let rounds =
        Setup::FIRST_TO.map(|first_to| choice(seen, setup, first_to.to_string(), move |old| Setup { first_to, ..old }));
    let listing = [(false, "lobby.private"), (true, "lobby.public")]
        .map(|(is_public, key)| choice(seen, setup, t(key), move |old| Setup { is_public, ..old }));
    let can_start = seen.memo(|room, _| lobby::can_start(room));
    view! {
        <section class="sheet owner-controls">
            <h2>{t("lobby.controls")}</h2>
            {setting("lobby.game", games.into_any())}
            {setting("versus.choice_rounds", rounds.into_any())}
            {setting("lobby.listing", listing.into_any())}
            {setting("lobby.bots", add_bot(seen))}
            <div class="start-now">
                <p>{t("lobby.start_about")}</p>
                <button aria-disabled=move || (!can_start.get()).to_string() on:click=move |_| seen.request.run(Request::Start)>
                    {t("lobby.start")}
                </button>
            </div>
        </section>
    }
    .into_any()
}

fn setting(key: &str, controls: AnyView) -> AnyView {
    view! { <div class="setting" role="group" aria-label=t(key)><span aria-hidden="true">{t(key)}</span><div>{controls}</div></div> }
        .into_any()
}

/// A button that asks for a `changed` setup. It is pressed only once the room has that.
fn choice(
    seen: Seen,
    Wish { held, asked }: Wish,
    label: String,
    changed: impl Fn(Setup) -> Setup + Copy + Send + Sync + 'static,
) -> AnyView {
    let is_chosen = move || (changed(held.get()) == held.get()).to_string();
    let choose = move |_| {
        let on_its_way = asked.get_value().filter(|&(_, at)| clock::tick() < at + ANSWER_TIME);
        let setup = changed(on_its_way.map_or_else(|| held.get_untracked(), |(setup, _)| setup));
        asked.set_value(Some((setup, clock::tick())));
        seen.request.run(Request::Setup(setup));
    };
    view! { <button aria-pressed=is_chosen on:click=choose>{label}</button> }.into_any()
}

fn add_bot(seen: Seen) -> AnyView {
    let (level, can_add) = (StoredValue::new(USUAL_BOT), seen.memo(|room, _| lobby::can_add_bot(room)));
    let option = |level: &Level| {
        let (number, label) = (level.number(), counted(&env().text, "versus.level", level.number().into()));
        view! { <option value=number.to_string() selected=number == USUAL_BOT>{label}</option> }
    };
    let choose = move |event| level.set_value(event_target_value(&event).parse().unwrap_or(USUAL_BOT));
    let add = move |_| seen.request.run(Request::AddBot(level.get_value()));
    view! {
        <select aria-label=t("lobby.bot_level") on:change=choose>{Level::ALL.iter().map(option).collect_view()}</select>
        <button aria-disabled=move || (!can_add.get()).to_string() on:click=add>{t("lobby.add_bot")}</button>
    }
    .into_any()
}

#[component]
pub(super) fn Stop(seen: Seen) -> impl IntoView {
    let (is_owner, is_in_match, asked) = (seen.is_owner(), seen.is_in_match(), RwSignal::new(None));
    let ask = move |_| {
        asked.set(Some(Question { words: t("lobby.stop_question"), answer: "lobby.stop", request: Request::Stop }));
    };
    view! {
        <button hidden=move || !(is_owner.get() && is_in_match.get()) on:click=ask>{t("lobby.stop")}</button>
        <QuestionDialog seen asked />
    }
    .into_any()
}
