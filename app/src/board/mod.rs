//! The board: a [`Frame`] as tables of reactive cells. It knows nothing of input, time or mode.

mod cells;
mod effects;
mod previews;
mod wall;

use brickfall_engine::{Frame, Rules};
use leptos::{html, prelude::*};

use self::cells::Cells;
pub use self::{
    previews::{Hold, Next},
    wall::Wall,
};
use crate::browser::dom;

/// A handle on one board. [`Wall`], [`Next`] and [`Hold`] show its parts.
#[derive(Clone, Copy)]
pub struct Board {
    tables: RwSignal<Tables>,
    well: NodeRef<html::Div>,
    /// Where the projection was last put.
    projected: StoredValue<(i32, i32)>,
}

/// Replaced only when the rules change, so no node comes or goes during play.
#[derive(Clone)]
struct Tables {
    columns: usize,
    above: Cells,
    wall: Cells,
    projection: Cells,
    next: Vec<Cells>,
    hold: Option<Cells>,
}

impl Tables {
    fn new(rules: &Rules) -> Self {
        let (Frame { columns, rows, rows_above, .. }, options) = (Frame::empty(rules), rules.options());
        Self {
            columns,
            above: Cells::new(columns * rows_above),
            wall: Cells::new(columns * rows),
            projection: Cells::new(4),
            next: (0..options.queue).map(|_| Cells::new(16)).collect(),
            hold: options.hold.then(|| Cells::new(16)),
        }
    }
}

/// The classes that tell the style sheet a board's shape. They go on the element around it.
pub fn shape_classes(rules: &Rules) -> String {
    let options = rules.options();
    let above = if Frame::empty(rules).rows_above > 0 { " has-above" } else { "" };
    let hold = if options.hold { " has-hold" } else { "" };
    let sides = if options.hold || options.queue > 1 { " has-sides" } else { "" };
    format!("cols-{} rows-{}{above}{hold}{sides}", options.columns, options.rows)
}

/// A length of some cells, in CSS.
fn units(cells: i32) -> String {
    format!("calc(var(--unit)*{cells})")
}

impl Board {
    pub fn new(rules: &Rules) -> Self {
        Self { tables: RwSignal::new(Tables::new(rules)), well: NodeRef::new(), projected: StoredValue::new((0, -1)) }
    }

    /// Gives the board another size, queue or hold.
    pub fn reshape(self, rules: &Rules) {
        self.tables.set(Tables::new(rules));
    }

    /// Writes the cells that differ from what is shown.
    pub fn draw(self, frame: &Frame) {
        self.tables.with_untracked(|tables| {
            let (above, wall) = frame.cells.split_at(frame.columns * frame.rows_above);
            tables.above.show(&|index| cells::class(above.get(index).copied().unwrap_or_default()));
            tables.wall.show(&|index| cells::class(wall.get(index).copied().unwrap_or_default()));
            tables.projection.show(&|index| match frame.projection {
                Some(projection) if projection.lit >> (3 - index) & 1 == 1 => cells::letter(projection.shape),
                _ => "",
            });
            for (place, table) in tables.next.iter().enumerate() {
                previews::show(table, frame.next.get(place).copied(), true);
            }
            if let Some(table) = &tables.hold {
                previews::show(table, frame.hold, frame.can_hold);
            }
        });
        if let Some(projection) = frame.projection {
            self.place_projection(projection.x, projection.y);
        }
    }

    /// The style sheet turns these into a transform, so a move forces no layout.
    fn place_projection(self, x: i32, y: i32) {
        let follows = || dom::page_data("projection").as_deref() == Some("follow");
        let (was_x, was_y) = self.projected.get_value();
        let y = if y != was_y && follows() { y } else { was_y };
        if (x, y) != (was_x, was_y)
            && let Some(table) = self.part(".projection")
        {
            self.projected.set_value((x, y));
            dom::set_style(&table, "translate", &format!("{} calc(var(--lift)*{})", units(x), y + 1));
            if (y < 0) != (was_y < 0) {
                _ = table.toggle_attribute_with_force("data-aloft", y >= 0);
            }
        }
    }

    fn part(self, selector: &str) -> Option<web_sys::HtmlElement> {
        self.well.get_untracked()?.query_selector(selector).ok()?.map(wasm_bindgen::JsCast::unchecked_into)
    }
}
