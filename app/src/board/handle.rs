//! The handle through which a board is drawn.

use brickfall_engine::{Event, Frame, Rules};
use leptos::{html, prelude::*};

use super::{effects::Effects, projection::Placement, tables::Tables};

/// One board. `Wall`, `Next` and `Hold` show its parts.
#[derive(Clone, Copy)]
pub struct Board {
    pub(super) tables: RwSignal<Tables>,
    pub(super) placement: Placement,
    pub(super) effects: Effects,
    /// The wall, with the rows above it and the projection under it.
    pub well: NodeRef<html::Div>,
}

impl Board {
    pub fn new(rules: &Rules) -> Self {
        Self {
            tables: RwSignal::new(Tables::new(rules)),
            placement: Placement::default(),
            effects: Effects::default(),
            well: NodeRef::new(),
        }
    }

    /// Gives the board another size, queue or hold.
    pub fn reshape(self, rules: &Rules) {
        self.tables.set(Tables::new(rules));
    }

    pub fn columns(self) -> usize {
        self.tables.read_untracked().columns
    }

    /// Writes the cells that differ from what is shown.
    pub fn draw(self, frame: &Frame) {
        self.tables.read_untracked().show_previews(frame);
        self.placement.read_setting();
        self.draw_move(frame);
    }

    /// As [`Self::draw`], but quicker, for a frame in which only the falling brick has moved.
    pub fn draw_move(self, frame: &Frame) {
        self.tables.read_untracked().show_wall(frame);
        if let Some(projection) = frame.projection {
            self.placement.follow(projection);
        }
    }

    /// Shows the effect of an event, if it has one.
    pub fn play(self, event: Event) {
        self.effects.play(event, self.well);
    }
}
