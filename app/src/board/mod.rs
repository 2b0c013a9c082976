//! The board: a [`Frame`] as tables of reactive cells. It knows nothing of input, time or mode.

mod cells;
mod effects;
mod previews;
mod projection;
mod wall;

use brickfall_engine::{Frame, Rules};
use leptos::{html, prelude::*};

use self::{cells::Cells, projection::Placement};
pub use self::{
    previews::{Hold, Next},
    wall::Wall,
};

/// With more cells than this, it pays to paint each row of a wall apart.
const LARGE: u16 = 600;

/// A handle on one board. [`Wall`], [`Next`] and [`Hold`] show its parts.
#[derive(Clone, Copy)]
pub struct Board {
    tables: RwSignal<Tables>,
    well: NodeRef<html::Div>,
}

/// Replaced only when the rules change, so no node comes or goes during play.
struct Tables {
    columns: usize,
    above: Cells,
    wall: Cells,
    projection: Cells,
    placement: Placement,
    next: Vec<Cells>,
    hold: Option<Cells>,
}

impl Tables {
    fn new(rules: &Rules) -> Self {
        let (Frame { columns, rows, rows_above, .. }, options) = (Frame::empty(rules), rules.options());
        Self {
            columns,
            above: Cells::new("above", columns * rows_above),
            wall: Cells::new("wall", columns * rows),
            projection: Cells::new("projection", 4),
            placement: Placement::default(),
            next: (0..options.queue).map(|_| Cells::new(previews::NEXT[0], 16)).collect(),
            hold: options.hold.then(|| Cells::new(previews::HOLD[0], 16)),
        }
    }
}

/// The classes that tell the style sheet a board's shape. They go on the element around it.
pub fn shape_classes(rules: &Rules) -> String {
    let options = rules.options();
    let above = if Frame::empty(rules).rows_above > 0 { " has-above" } else { "" };
    let hold = if options.hold { " has-hold" } else { "" };
    let sides = if options.hold || options.queue > 1 { " has-sides" } else { "" };
    let large = if u16::from(options.columns) * u16::from(options.rows) > LARGE { " is-large" } else { "" };
    format!("cols-{} rows-{}{above}{hold}{sides}{large}", options.columns, options.rows)
}

/// A length of some cells, in CSS.
fn units(cells: i32) -> String {
    format!("calc(var(--unit)*{cells})")
}

impl Board {
    pub fn new(rules: &Rules) -> Self {
        Self { tables: RwSignal::new(Tables::new(rules)), well: NodeRef::new() }
    }

    /// Gives the board another size, queue or hold.
    pub fn reshape(self, rules: &Rules) {
        self.tables.set(Tables::new(rules));
    }

    /// Writes the cells that differ from what is shown.
    pub fn draw(self, frame: &Frame) {
        self.tables.update_untracked(|tables| {
            for (place, table) in tables.next.iter().enumerate() {
                previews::show(table, previews::NEXT, frame.next.get(place).copied(), true);
            }
            if let Some(table) = &tables.hold {
                previews::show(table, previews::HOLD, frame.hold, frame.can_hold);
            }
            tables.placement.read_setting();
        });
        self.draw_move(frame);
    }

    /// As [`Self::draw`], but quicker, for a frame in which only the falling brick has moved.
    pub fn draw_move(self, frame: &Frame) {
        self.tables.update_untracked(|tables| {
            let (above, wall) = frame.cells.split_at(frame.columns * frame.rows_above);
            tables.above.show(&|index| cells::class(above.get(index).copied().unwrap_or_default()));
            tables.wall.show(&|index| cells::class(wall.get(index).copied().unwrap_or_default()));
            tables.projection.show(&|index| match frame.projection {
                Some(projection) if projection.lit >> (3 - index) & 1 == 1 => cells::letter(projection.shape),
                _ => "",
            });
            if let Some(projection) = frame.projection {
                tables.placement.follow(projection, &|| self.part(".projection"));
            }
        });
    }

    fn part(self, selector: &str) -> Option<web_sys::HtmlElement> {
        self.well.get_untracked()?.query_selector(selector).ok()?.map(wasm_bindgen::JsCast::unchecked_into)
    }
}
