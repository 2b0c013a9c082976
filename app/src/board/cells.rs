//! A table whose every cell is reactive by itself.

use std::sync::{Arc, Mutex, PoisonError};

use brickfall_engine::{Block, Cell, Shape};
use leptos::{html, prelude::*};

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

/// The classes of a table's cells, row by row from the top, and then the table's own.
#[derive(Clone)]
pub(super) struct Cells(Arc<Mutex<Vec<Slot>>>);

/// A class stands beside its signal, since comparing there is many times cheaper than reading the signal.
type Slot = (&'static str, ArcRwSignal<&'static str>);

impl Cells {
    pub fn new(class: &'static str, count: usize) -> Self {
        let classes = std::iter::repeat_n("", count).chain([class]);
        Self(Arc::new(Mutex::new(classes.map(|class| (class, ArcRwSignal::new(class))).collect())))
    }

    /// Sets the cells whose class differs from `class_at` their index.
    pub fn show(&self, class_at: &dyn Fn(usize) -> &'static str) {
        if let Ok([cells @ .., _]) = self.0.lock().as_deref_mut().map(Vec::as_mut_slice) {
            cells.iter_mut().enumerate().for_each(|(index, cell)| set(cell, class_at(index)));
        }
    }

    pub fn set_class(&self, class: &'static str) {
        if let Ok([.., table]) = self.0.lock().as_deref_mut().map(Vec::as_mut_slice) {
            set(table, class);
        }
    }

    /// The live region tells what happens, so a screen reader is spared the cells.
    pub fn table(&self, columns: usize, node: NodeRef<html::Table>) -> impl IntoView + use<> {
        let class = |(_, signal): &Slot| {
            let signal = signal.clone();
            move || signal.get()
        };
        let cell = |slot: &Slot| view! { <td class=class(slot)></td> };
        let row = |slots: &[Slot]| view! { <tr>{slots.iter().map(cell).collect_view()}</tr> };
        let slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (cells, table) = slots.split_at(slots.len() - 1);
        let rows = cells.chunks(columns).map(row).collect_view();
        view! { <table class=class(&table[0]) aria-hidden="true" node_ref=node><tbody>{rows}</tbody></table> }
    }
}

fn set((shown, signal): &mut Slot, class: &'static str) {
    if *shown != class {
        *shown = class;
        signal.set(class);
    }
}
