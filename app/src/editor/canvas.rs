//! The wall, painted by mouse, finger or keyboard.

use brickfall_engine::{Block, puzzle::Draft};
use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent};

use super::desk::Desk;
use crate::{
    board::Wall,
    browser::reactive::set_if_changed,
    env::{fill, t},
    model::editor::{
        brush::{self, Brush, COLUMNS, Spot},
        letters,
    },
};

const RIGHT_BUTTON: i16 = 2;

#[derive(Clone, Copy)]
struct Pen {
    desk: Desk,
    canvas: NodeRef<html::Div>,
    /// Where the keyboard paints, and where a pointer last did.
    cursor: RwSignal<Spot>,
    /// The pointer that is down, and what it paints with.
    stroke: StoredValue<Option<(i32, Brush)>>,
}

#[component]
pub(super) fn Canvas(desk: Desk) -> impl IntoView {
    let pen = Pen { desk, canvas: NodeRef::new(), cursor: RwSignal::new((0, 0)), stroke: StoredValue::new(None) };
    let spoken = Memo::new(move |_| {
        let spot @ (x, y) = pen.cursor.get();
        let cell = match brush::block_at(&desk.draft.read(), spot) {
            Some(Block::Brick(shape)) => letters(&[shape]),
            Some(_) => t("editor.brush_x"),
            None => t("editor.empty"),
        };
        fill("editor.cell", &[("column", &(x + 1).to_string()), ("row", &(y + 1).to_string()), ("cell", &cell)])
    });
    let shows_step = move || desk.step.get().is_some_and(|step| step + 1 < desk.pictures.read().len());
    view! {
        <div
            class="canvas"
            class:shows-step=shows_step
            role="application"
            tabindex="0"
            aria-label=t("editor.wall")
            aria-describedby="editor-keys"
            node_ref=pen.canvas
            on:pointerdown=move |event| _ = pen.down(&event)
            on:pointermove=move |event| _ = pen.moved(&event)
            on:lostpointercapture=move |event| pen.up(&event)
            // Chrome would take a quick stroke for a scroll that is still gliding, and drop the next tap.
            on:touchmove=|event| if event.cancelable() { event.prevent_default() }
            on:contextmenu=|event| event.prevent_default()
            on:keydown=move |event| pen.key(&event)
            on:keyup=move |_| pen.write_address()
        >
            <Wall board=desk.board />
            <i class="cursor" style=("--x", move || pen.cursor.get().0.to_string()) style=("--y", move || pen.cursor.get().1.to_string())></i>
            <span class="visually-hidden" aria-live="polite">{spoken}</span>
        </div>
    }
    .into_any()
}

impl Pen {
    /// The cell under a pointer, or the nearest one.
    fn spot(self, event: &PointerEvent) -> Option<Spot> {
        let (area, rows) = (self.canvas.get_untracked()?.get_bounding_client_rect(), self.desk.rows.get_untracked());
        let (x, y) = (f64::from(event.client_x()) - area.left(), area.bottom() - f64::from(event.client_y()));
        let cell = |pixels: f64, cells: usize| ((pixels / area.width() * COLUMNS as f64) as usize).min(cells - 1);
        Some((cell(x, COLUMNS), cell(y, rows)))
    }

    /// A solution is not the draft, so the first touch only puts it away.
    fn leaves_solution(self) -> bool {
        let was_shown = self.desk.step.get_untracked().is_some() && !self.desk.pictures.read_untracked().is_empty();
        set_if_changed(self.desk.step, None);
        was_shown
    }

    fn down(self, event: &PointerEvent) -> Option<()> {
        if self.stroke.get_value().is_some() || self.leaves_solution() {
            return None;
        }
        let spot = self.spot(event)?;
        let chosen = if event.button() == RIGHT_BUTTON { Brush::Eraser } else { self.desk.brush.get_untracked() };
        let brush = chosen.starting_at(&self.desk.draft.get_untracked(), spot);
        self.canvas.get_untracked()?.set_pointer_capture(event.pointer_id()).ok()?;
        self.stroke.set_value(Some((event.pointer_id(), brush)));
        self.paint(brush, spot);
        Some(())
    }

    fn moved(self, event: &PointerEvent) -> Option<()> {
        let (_, brush) = self.stroke.get_value().filter(|&(pointer, _)| pointer == event.pointer_id())?;
        let (from, to) = (self.cursor.get_untracked(), self.spot(event)?);
        for spot in brush::line(from, to) {
            self.desk.update_quietly(|history| history.go_on(|draft| brush.paint(draft, spot)));
        }
        set_if_changed(self.cursor, to);
        Some(())
    }

    fn up(self, event: &PointerEvent) {
        if self.stroke.write_value().take_if(|(pointer, _)| *pointer == event.pointer_id()).is_some() {
            self.write_address();
        }
    }

    fn paint(self, brush: Brush, spot: Spot) {
        self.cursor.set(spot);
        self.desk.update_quietly(|history| history.change(|draft| brush.paint(draft, spot)));
    }

    /// The address of a damaged link stays until something is painted.
    fn write_address(self) {
        let history = self.desk.history.read_untracked();
        if history.can_undo() || history.can_redo() {
            self.desk.write_address();
        }
    }

    fn key(self, event: &KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (desk, key) = (self.desk, event.key());
        let (spot @ (x, y), brush) = (self.cursor.get_untracked(), desk.brush.get_untracked());
        let go = |x: usize, y: usize| {
            let to = (x.min(COLUMNS - 1), y.min(desk.rows.get_untracked() - 1));
            self.cursor.set(to);
            if event.shift_key() && !self.leaves_solution() {
                let paint = |draft: &mut Draft| {
                    [spot].into_iter().chain(brush::line(spot, to)).for_each(|at| brush.paint(draft, at));
                };
                desk.update_quietly(|history| history.change(paint));
            }
        };
        let paint = |brush: Brush| {
            if !self.leaves_solution() {
                self.paint(brush, spot);
            }
        };
        match key.as_str() {
            "ArrowLeft" => go(x.saturating_sub(1), y),
            "ArrowRight" => go(x + 1, y),
            "ArrowUp" => go(x, y + 1),
            "ArrowDown" => go(x, y.saturating_sub(1)),
            "Home" => go(0, y),
            "End" => go(COLUMNS, y),
            " " | "Enter" => paint(brush.starting_at(&desk.draft.get_untracked(), spot)),
            "Backspace" | "Delete" => paint(Brush::Eraser),
            "m" | "M" => desk.change(Draft::mirror),
            _ => match Brush::all().find(|brush| key.eq_ignore_ascii_case(&brush.letter().to_string())) {
                Some(brush) => desk.brush.set(brush),
                None => return,
            },
        }
        event.prevent_default();
    }
}
