//! Where the projection stands. It moves by a transform, so a move forces no layout.

use brickfall_engine::Projection;
use web_sys::HtmlElement;

use crate::browser::dom;

/// The projection's place as it was last written.
#[derive(Default)]
pub(super) struct Placement {
    column: i32,
    /// Rows above the floor.
    lift: i32,
    /// Whether it goes along under the brick, instead of staying under the wall.
    follows: bool,
}

impl Placement {
    pub fn read_setting(&mut self) {
        self.follows = dom::page_data("projection").as_deref() == Some("follow");
    }

    pub fn follow(&mut self, projection: Projection, table: &dyn Fn() -> Option<HtmlElement>) {
        let (column, lift) = (projection.x, if self.follows { projection.y + 1 } else { 0 });
        if (column, lift) == (self.column, self.lift) {
            return;
        }
        let Some(table) = table() else { return };
        // The table is four cells wide, and a percentage is much quicker to apply than a `var()`.
        let up = if lift > 0 { format!(" calc(var(--unit)*-{lift} - var(--gap))") } else { String::new() };
        dom::set_style(&table, "translate", &format!("{}%{up}", 25 * column));
        (self.column, self.lift) = (column, lift);
    }
}
