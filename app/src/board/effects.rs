//! Short effects over the wall. Each is one element that is already there and only fades, so none
//! adds a node, forces a layout or holds up the next input.

use brickfall_engine::{Event, Lock};

use super::{Board, units};
use crate::browser::dom;

impl Board {
    pub fn play(self, event: Event) {
        match event {
            Event::Lock(lock) => self.lock(lock),
            Event::Level(_) | Event::Wipe => self.run(".glow", "", ""),
            _ => {}
        }
    }

    fn lock(self, Lock { brick, dropped, clear, .. }: Lock) {
        if let Some(rows @ 1..) = dropped {
            let (left, top) = (brick.x + brick.mask.left(), brick.bottom() + brick.mask.height());
            self.run(
                ".trail",
                "transform",
                &format!("translate({},{}) scale({},{rows})", units(left), units(-top), brick.mask.width()),
            );
        }
        if clear.rows == 0 {
            self.run(".flash", "box-shadow", &copies(&mut brick.cells()));
        } else {
            self.run(
                ".sweep",
                "box-shadow",
                &copies(&mut (0..64).filter(|y| clear.rows >> y & 1 == 1).map(|y| (0, y))),
            );
        }
    }

    fn run(self, effect: &str, property: &str, value: &str) {
        if let Some(element) = self.part(effect) {
            dom::set_style(&element, property, value);
            dom::replay_animation(&element);
        }
    }
}

/// Shadows that copy an element, which waits under the floor, to each of these cells.
fn copies(cells: &mut dyn Iterator<Item = (i32, i32)>) -> String {
    cells.map(|(x, y)| [units(x), units(-2 - y)].join(" ")).collect::<Vec<_>>().join(",")
}
