//! Where the projection stands. It moves by a transform, so a move forces no layout.

use brickfall_engine::Projection;
use leptos::{html, prelude::*};

use crate::browser::dom;

#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    pub table: NodeRef<html::Table>,
    shown: StoredValue<Shown>,
}

/// The projection's place as it was last written.
#[derive(Default)]
struct Shown {
    column: i32,
    /// Rows above the floor.
    lift: i32,
    /// Whether it goes along under the brick, instead of staying under the wall.
    follows: bool,
}

impl Placement {
    pub fn read_setting(self) {
        self.shown.write_value().follows = dom::page_data("projection").as_deref() == Some("follow");
    }

    pub fn follow(self, projection: Projection) {
        let mut shown = self.shown.write_value();
        let (column, lift) = (projection.x, if shown.follows { projection.y + 1 } else { 0 });
        if (column, lift) == (shown.column, shown.lift) {
            return;
        }
        let Some(table) = self.table.get_untracked() else { return };
        // The table is four cells wide, and a percentage is much quicker to apply than a `var()`.
        let up = if lift > 0 { format!(" calc(var(--unit)*-{lift} - var(--gap))") } else { String::new() };
        dom::set_style(&table, "translate", &format!("{}%{up}", 25 * column));
        (shown.column, shown.lift) = (column, lift);
    }
}
