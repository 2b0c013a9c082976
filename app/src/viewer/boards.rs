//! Zen's dialog for importing a fumen to practise from, and exporting the wall as one.

use brickfall_engine::{
    Game, Millis, Mode, Start,
    fumen::{self, FumenError, Page},
    replay::{Header, Recorder},
};
use leptos::{html, prelude::*};

use super::{
    actions::board_of,
    diagram::diagram,
    share::{SharedText, Sharing},
};
use crate::{
    browser::{
        bus::{self, PageEvent, Part},
        clock, dom, focus, preferences,
    },
    env::{fill, t},
    model::{play::setup::Setup, replay::link, scores::games},
};

#[component]
pub fn BoardsDialog() -> impl IntoView {
    let (typed, number, shared) = (RwSignal::new(String::new()), RwSignal::new(1_usize), Sharing::default());
    let dialog = NodeRef::<html::Dialog>::new();
    bus::listen(move |event| match event {
        PageEvent::Open(Part::Boards, _) => {
            shared.clear(String::new());
            focus::leave_clicked_button();
            dialog.get_untracked().iter().for_each(|dialog| _ = dialog.show_modal());
        }
        PageEvent::Game(replay, clock) => shared.offer_board(game_of(&replay, clock).as_ref().and_then(board_of)),
        _ => {}
    });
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
        bus::send(&PageEvent::AskForGame);
    };
    view! {
        <dialog id="boards" aria-labelledby="boards-title" node_ref=dialog>
            <form method="dialog">
                <h2 id="boards-title">{t("boards.title")}</h2>
                <button>{t("settings.done")}</button>
            </form>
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
        </dialog>
    }
}

fn game_of(replay: &str, clock: Millis) -> Option<Game> {
    Some(Recorder::resume(&games::decode(replay)?, clock).ok()?.game().clone())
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
    header.options = *Setup::parse(Mode::Zen.into(), false, &dom::query).0.rules.options();
    header.start = Some(start);
    Recorder::new(header).ok()
}
