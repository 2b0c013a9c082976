//! Short effects over the wall. Each is one element that is already there and only fades, so none
//! adds a node, forces a layout or holds up the next input.

use brickfall_engine::{Event, Lock};
use leptos::{html, prelude::*};

use crate::browser::dom;

#[derive(Clone, Copy, Default)]
pub(super) struct Effects {
    trail: NodeRef<html::I>,
    flash: NodeRef<html::I>,
    sweep: NodeRef<html::I>,
    glow: NodeRef<html::I>,
}

impl Effects {
    pub fn view(self) -> impl IntoView {
        [("trail", self.trail), ("flash", self.flash), ("sweep", self.sweep), ("glow", self.glow)]
            .map(|(class, node)| view! { <i class=class node_ref=node></i> })
    }

    pub fn play(self, event: Event) {
        match event {
            Event::Lock(lock) => self.lock(lock),
            Event::Level(_) | Event::Wipe => run(self.glow, "", ""),
            _ => {}
        }
    }

    fn lock(self, Lock { brick, dropped, clear, .. }: Lock) {
        if let Some(rows @ 1..) = dropped {
            let (left, top) = (brick.x + brick.mask.left(), brick.bottom() + brick.mask.height());
            run(
                self.trail,
                "transform",
                &format!("translate({},{}) scale({},{rows})", units(left), units(-top), brick.mask.width()),
            );
        }
        if clear.rows == 0 {
            run(self.flash, "box-shadow", &copies(&mut brick.cells()));
        } else {
            run(self.sweep, "box-shadow", &copies(&mut (0..64).filter(|y| clear.rows >> y & 1 == 1).map(|y| (0, y))));
        }
    }
}

fn run(effect: NodeRef<html::I>, property: &str, value: &str) {
    if let Some(element) = effect.get_untracked() {
        dom::set_style(&element, property, value);
        dom::replay_animation(&element);
    }
}

/// A length of some cells, in CSS.
fn units(cells: i32) -> String {
    format!("calc(var(--unit)*{cells})")
}

/// Shadows that copy an element, which waits under the floor, to each of these cells.
fn copies(cells: &mut dyn Iterator<Item = (i32, i32)>) -> String {
    cells.map(|(x, y)| [units(x), units(-2 - y)].join(" ")).collect::<Vec<_>>().join(",")
}
