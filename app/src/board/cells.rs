//! A table whose every cell is reactive by itself.

use std::sync::{Arc, Mutex};

use brickfall_engine::{Block, Cell, Shape};
use leptos::prelude::*;

macro_rules! by_shape {
    ($suffix:literal) => {
        by_shape!($suffix: "i" "j" "l" "o" "s" "t" "z" "u")
    };
    ($suffix:literal: $($letter:literal)*) => {
        [$(concat!($letter, $suffix)),*]
    };
}

const LOCKED: [&str; 8] = by_shape!("");
const FALLING: [&str; 8] = by_shape!(" falling");
const GHOST: [&str; 8] = by_shape!(" ghost");
const HINT: [&str; 8] = by_shape!(" ghost hint");
const SPENT: [&str; 8] = by_shape!(" spent");

pub(super) fn letter(shape: Shape) -> &'static str {
    LOCKED[shape as usize]
}

/// The class of a held brick that cannot be swapped until the next lock.
pub(super) fn spent(shape: Shape) -> &'static str {
    SPENT[shape as usize]
}

pub(super) fn class(cell: Cell) -> &'static str {
    match cell {
        Cell::Locked(Block::Garbage) => "x",
        Cell::Locked(Block::Brick(shape)) => letter(shape),
        Cell::Falling(shape) => FALLING[shape as usize],
        Cell::Ghost(shape) => GHOST[shape as usize],
        Cell::Hint(shape) => HINT[shape as usize],
        _ => "",
    }
}

/// The classes of a table's cells, row by row from the top. Each stands beside its signal, since
/// comparing there is many times cheaper than reading the signal.
#[derive(Clone)]
pub(super) struct Cells(Arc<Mutex<Vec<Slot>>>);

type Slot = (&'static str, ArcRwSignal<&'static str>);

impl Cells {
    pub fn new(count: usize) -> Self {
        Self(Arc::new(Mutex::new((0..count).map(|_| ("", ArcRwSignal::new(""))).collect())))
    }

    /// Sets the cells whose class differs from `class_at` their index.
    pub fn show(&self, class_at: &dyn Fn(usize) -> &'static str) {
        let Ok(mut slots) = self.0.lock() else { return };
        for (index, (shown, signal)) in slots.iter_mut().enumerate() {
            let class = class_at(index);
            if *shown != class {
                *shown = class;
                signal.set(class);
            }
        }
    }

    /// The live region tells what happens, so a screen reader is spared the cells.
    pub fn table(&self, class: &'static str, columns: usize) -> impl IntoView + use<> {
        let cell = |(_, signal): &Slot| {
            let signal = signal.clone();
            view! { <td class=move || signal.get()></td> }
        };
        let row = |slots: &[Slot]| view! { <tr>{slots.iter().map(cell).collect_view()}</tr> };
        let rows = self.0.lock().map(|slots| slots.chunks(columns).map(row).collect_view()).unwrap_or_default();
        view! { <table class=class aria-hidden="true"><tbody>{rows}</tbody></table> }
    }
}
