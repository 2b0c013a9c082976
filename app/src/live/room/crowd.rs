//! The walls of a crowd, as small canvases. A timer draws the pixels that have changed, so no key waits for them.

use brickfall_live::{client::RoundView, protocol::MOST_PLAYERS};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::CanvasRenderingContext2d;

use super::hud::Hud;
use crate::{
    board::sample,
    browser::{
        dom,
        reactive::{effect, set_if_changed},
    },
    env::fill,
    model::{
        live::tile::{self, HEIGHT, Picture, RIPE, UNRIPE, WIDTH},
        play::versus::plate::Plate,
    },
    widgets::{buttons::return_focus, caption::Caption, paragraph::Paragraph},
};

/// The cells of a hidden sample, from which the theme's colours are read.
const SWATCHES: &str = "ijlostzx";

#[derive(Clone, Copy)]
pub(super) struct Crowd {
    /// By seat.
    tiles: StoredValue<Vec<Tile>>,
    swatches: NodeRef<html::Div>,
    /// Each letter's colour. It is empty until it is read.
    palette: StoredValue<Vec<(char, String)>>,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    plate: RwSignal<Plate>,
    emote: Caption,
    canvas: NodeRef<html::Canvas>,
    drawn: StoredValue<Option<Picture>>,
    is_stale: StoredValue<bool>,
}

impl Crowd {
    pub fn new() -> Self {
        let tiles = StoredValue::new((0..MOST_PLAYERS).map(|_| Tile::default()).collect());
        Self { tiles, swatches: NodeRef::new(), palette: StoredValue::default() }
    }

    fn tile(self, seat: usize) -> Option<Tile> {
        self.tiles.read_value().get(seat).copied()
    }

    pub fn show_plates(self, plates: &[Plate]) {
        for plate in plates {
            self.tile(plate.seat).iter().for_each(|tile| set_if_changed(tile.plate, plate.clone()));
        }
    }

    pub fn emote(self, seat: usize) -> Option<Caption> {
        self.tile(seat).map(|tile| tile.emote)
    }

    /// Has the next [`Self::draw`] look at this seat.
    pub fn touch(self, seat: usize) {
        self.tile(seat).iter().for_each(|tile| tile.is_stale.set_value(true));
    }

    /// Has the next [`Self::draw`] paint everything, as the canvases or the theme may be new.
    pub fn forget(self) {
        self.palette.set_value(Vec::new());
        for tile in self.tiles.read_value().iter() {
            tile.drawn.set_value(None);
            tile.is_stale.set_value(true);
        }
    }

    pub fn draw(self, round: &RoundView) {
        if self.palette.read_value().is_empty() {
            self.palette.set_value(self.read_palette().unwrap_or_default());
        }
        let palette = self.palette.read_value();
        for (tile, recorder) in self.tiles.read_value().iter().zip(round.seats()) {
            if std::mem::take(&mut *tile.is_stale.write_value()) {
                tile.paint(tile::picture(recorder.game()), &palette);
            }
        }
    }

    fn read_palette(self) -> Option<Vec<(char, String)>> {
        let cells = self.swatches.get_untracked()?.get_elements_by_tag_name("td");
        let colour =
            |index| window().get_computed_style(&cells.item(index)?).ok()??.get_property_value("--colour").ok();
        let bricks = (0..).zip(SWATCHES.chars()).filter_map(|(index, letter)| Some((letter, colour(index)?)));
        Some(bricks.chain([(RIPE, "#ff4d3d".to_owned()), (UNRIPE, "#ffc53d".to_owned())]).collect())
    }
}

impl Tile {
    fn paint(self, picture: Picture, palette: &[(char, String)]) -> Option<()> {
        let drawn = self.drawn.get_value();
        if drawn == Some(picture) {
            return None;
        }
        let context: CanvasRenderingContext2d = self.canvas.get_untracked()?.get_context("2d").ok()??.unchecked_into();
        let mut ink = None;
        for (pixel, letter) in picture.into_iter().enumerate() {
            let (x, y) = ((pixel % WIDTH) as f64, (pixel / WIDTH) as f64);
            if drawn.as_ref().is_some_and(|drawn| drawn[pixel] == letter) {
                continue;
            }
            let Some((_, colour)) = palette.iter().find(|&&(known, _)| Some(known) == letter) else {
                context.clear_rect(x, y, 1.0, 1.0);
                continue;
            };
            if std::mem::replace(&mut ink, letter) != letter {
                context.set_fill_style_str(colour);
            }
            context.fill_rect(x, y, 1.0, 1.0);
        }
        self.drawn.set_value(Some(picture));
        Some(())
    }
}

/// Everyone but the player, in the order of their seats. The one in the large place stays here too, so none moves.
#[component]
pub(super) fn CrowdView(hud: Hud, is_following: Memo<bool>, follow: Callback<usize>) -> impl IntoView {
    let (crowd, list) = (hud.crowd, NodeRef::<html::Div>::new());
    let seats = hud.part(|screen| {
        let mut seats: Vec<_> = screen.plates.iter().filter(|plate| !plate.is_me).map(|plate| plate.seat).collect();
        seats.sort_unstable();
        seats
    });
    let followed = hud.part(|screen| screen.plates.first().map(|plate| plate.seat));
    // The page's policy allows no style attribute in the HTML.
    effect(move || list.get().iter().for_each(|list| dom::set_style(list, "--count", &seats.read().len().to_string())));
    let tile = move |seat| {
        let is_followed = Signal::derive(move || followed.get() == Some(seat));
        crowd.tile(seat).map(|tile| view! { <TileView tile is_followed is_following follow /> })
    };
    view! {
        <div class="crowd" node_ref=list><For each=move || seats.get() key=|&seat| seat children=tile /></div>
        <div hidden node_ref=crowd.swatches>{sample(SWATCHES)}</div>
    }
}

#[component]
fn TileView(tile: Tile, is_followed: Signal<bool>, is_following: Memo<bool>, follow: Callback<usize>) -> impl IntoView {
    let plate = tile.plate;
    let (name, stamp) = (Memo::new(move |_| plate.read().name.clone()), Memo::new(move |_| plate.read().stamp.clone()));
    let click = move |event| {
        return_focus(&event);
        follow.run(plate.read_untracked().seat);
    };
    view! {
        <div class="tile" data-fate=move || plate.read().fate.name()>
            <canvas width=WIDTH height=HEIGHT aria-hidden="true" node_ref=tile.canvas></canvas>
            <b>{move || name.get()}</b>
            <span>{move || plate.read().short_detail.clone()}<i aria-hidden="true">{move || "★".repeat(plate.read().wins.into())}</i></span>
            <Paragraph class="stamp" text=stamp />
            {tile.emote.view("emote")}
            <button
                class="follow"
                title=move || name.get()
                aria-label=move || fill("room.follow", &[("name", &name.read())])
                aria-current=move || is_followed.get().then_some("true")
                hidden=move || !is_following.get()
                on:click=click
            ></button>
        </div>
    }
}
