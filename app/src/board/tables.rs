//! The tables of one board, and the writing of a frame into them.

use brickfall_engine::{Frame, Mask, Rules, Shape};

use super::cells::{self, Cells};

/// A table's class, and the same for a brick that stands half a cell left of its middle, or above it.
/// A `:has()` rule could tell these apart too, but the browser would then test it at every move.
type Classes = [&'static str; 3];
const NEXT: Classes = ["next", "next odd-width", "next odd-height"];
const HOLD: Classes = ["hold", "hold odd-width", "hold odd-height"];

fn show_preview(table: &Cells, [plain, odd_width, odd_height]: Classes, brick: Option<(Shape, Mask)>, usable: bool) {
    let Some((shape, mask)) = brick else { return table.show(&|_| "") };
    let class = if usable { cells::letter(shape) } else { cells::spent(shape) };
    table.show(&|index| if mask.bits() >> (15 - index) & 1 == 1 { class } else { "" });
    table.set_class(match (mask.width() % 2, mask.height() % 2) {
        (1, _) => odd_width,
        (_, 1) => odd_height,
        _ => plain,
    });
}

/// Replaced only when the rules change, so no node comes or goes during play.
pub(super) struct Tables {
    pub columns: usize,
    pub above: Cells,
    pub wall: Cells,
    pub projection: Cells,
    pub next: Vec<Cells>,
    pub hold: Option<Cells>,
}

impl Tables {
    pub fn new(rules: &Rules) -> Self {
        let (Frame { columns, rows, rows_above, .. }, options) = (Frame::empty(rules), rules.options());
        Self {
            columns,
            above: Cells::new("above", columns * rows_above),
            wall: Cells::new("wall", columns * rows),
            projection: Cells::new("projection", 4),
            next: (0..options.queue).map(|_| Cells::new(NEXT[0], 16)).collect(),
            hold: options.hold.then(|| Cells::new(HOLD[0], 16)),
        }
    }

    pub fn show_previews(&self, frame: &Frame) {
        for (place, table) in self.next.iter().enumerate() {
            show_preview(table, NEXT, frame.next.get(place).copied(), true);
        }
        if let Some(table) = &self.hold {
            show_preview(table, HOLD, frame.hold, frame.can_hold);
        }
    }

    pub fn show_wall(&self, frame: &Frame) {
        let (above, wall) = frame.cells.split_at(frame.columns * frame.rows_above);
        self.above.show(&|index| cells::class(above.get(index).copied().unwrap_or_default()));
        self.wall.show(&|index| cells::class(wall.get(index).copied().unwrap_or_default()));
        self.projection.show(&|index| match frame.projection {
            Some(projection) if projection.lit >> (3 - index) & 1 == 1 => cells::letter(projection.shape),
            _ => "",
        });
    }
}
