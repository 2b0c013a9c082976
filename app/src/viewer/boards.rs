//! Zen's dialog for importing a fumen to practise from, and exporting the wall as one.

use brickfall_engine::{
    Game, Mode, Start,
    fumen::{self, FumenError, Page},
    replay::{Header, Recorder},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement};

use super::{
    actions::board_of,
    diagram::diagram,
    share::{Shared, SharedText},
};
use crate::{
    browser::{clock, dom, focus, preferences},
    env::{fill, t},
    model::{games, link, setup::Setup},
    play,
};

#[component]
pub fn Boards() -> impl IntoView {
    let (typed, number, shared) = (RwSignal::new(String::new()), RwSignal::new(1_usize), Shared::default());
    dom::after_hydration(move || attach(shared));
    let pages = Memo::new(move |_| typed.with(|typed| (!typed.trim().is_empty()).then(|| fumen::decode(typed))));
    let count = move || pages.with(|pages| if let Some(Ok(pages)) = pages { pages.len() } else { 0 });
    let error = move || {
        pages.with(|pages| match pages {
            Some(Err(FumenError::NotAFumen)) => t("boards.foreign"),
            Some(Err(FumenError::Version)) => t("boards.version"),
            Some(Err(_)) => t("boards.damaged"),
            _ => String::new(),
        })
    };
    let preview = move || {
        let pages = pages.get()?.ok()?;
        preview(pages.get(number.get().clamp(1, pages.len()) - 1)?)
    };
    let export = move |_| {
        // The game answers at once, if there is one.
        shared.clear(t("boards.no_game"));
        dom::dispatch(play::ASK_FOR_GAME, "");
    };
    view! {
        <label>
            {t("boards.import")}
            <input placeholder="v115@…" autofocus spellcheck="false" autocomplete="off" on:input=move |event| typed.set(event_target_value(&event)) />
        </label>
        <p class="error" role="alert">{error}</p>
        <label class="page-number" hidden=move || { count() < 2 }>
            {move || fill("boards.page", &[("count", &count().to_string())])}
            <input type="number" min="1" max=count value="1" on:input=move |event| number.set(event_target_value(&event).parse().unwrap_or(1)) />
        </label>
        {preview}
        <hr />
        <button on:click=export>{t("boards.export")}</button>
        <SharedText shared />
    }
}

fn attach(shared: Shared) {
    if let Some(dialog) = dom::find("#boards").map(JsCast::unchecked_into::<HtmlDialogElement>) {
        dom::listen(&dialog.clone(), "brickfall:open", move |_: Event| {
            shared.clear(String::new());
            focus::leave_clicked_button();
            _ = dialog.show_modal();
        });
    }
    dom::on(play::GAME, move |detail| shared.offer_board(game_of(&detail).as_ref().and_then(board_of)));
}

fn game_of(detail: &str) -> Option<Game> {
    let (clock, replay) = detail.split_once(' ')?;
    Some(Recorder::resume(&games::decode(replay)?, clock.parse().ok()?).ok()?.game().clone())
}

fn preview(page: &Page) -> Option<AnyView> {
    let start = page.to_start();
    let bricks: String = start.queue.iter().take(21).map(|shape| shape.letter().to_ascii_uppercase()).collect();
    let caption = if bricks.is_empty() { page.comment.clone() } else { fill("boards.bricks", &[("bricks", &bricks)]) };
    let recorder = zen_from(start)?;
    let game = recorder.game();
    // Zen empties a wall that leaves its first brick no room.
    if game.wall().blocks().is_empty() && page.blocks.chunks(fumen::COLUMNS).any(|row| row.contains(&None)) {
        return Some(view! { <p class="error">{t("boards.too_high")}</p> }.into_any());
    }
    let preview = view! {
        <figure>{diagram(game, game.wall().bits().height(), None)}<figcaption>{caption}</figcaption></figure>
        <a class="button primary" href=link::fragment(&recorder.to_bytes())>{t("boards.practise")}</a>
    };
    Some(preview.into_any())
}

/// A game of Zen, with this page's gravity, that starts at `start`.
fn zen_from(start: Start) -> Option<Recorder> {
    let mut header = Header::new(Mode::Zen, preferences::current().handling(), clock::unix());
    header.options = *Setup::parse(Mode::Zen, false, &dom::query).0.rules.options();
    header.start = Some(start);
    Recorder::new(header).ok()
}
