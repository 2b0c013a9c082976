//! Short effects over the wall. Each is one element that is already there and only fades or moves, so
//! none adds a node, forces a layout or holds up the next input.

use brickfall_engine::{Event, Lock};
use leptos::{html, prelude::*};

use crate::{
    browser::{clock, dom},
    model::play::{announce::grade, flashes::Flashes},
};

#[derive(Clone, Copy, Default)]
pub(super) struct Effects {
    trail: NodeRef<html::I>,
    flash: NodeRef<html::I>,
    sweep: NodeRef<html::I>,
    burst: NodeRef<html::I>,
    glow: NodeRef<html::I>,
    flashes: StoredValue<Flashes>,
}

impl Effects {
    pub fn view(self) -> impl IntoView {
        let Self { trail, flash, sweep, burst, glow, .. } = self;
        [("trail", trail), ("flash", flash), ("sweep", sweep), ("burst", burst), ("glow", glow)]
            .map(|(class, node)| view! { <i class=class node_ref=node></i> })
    }

    pub fn play(self, event: Event, well: NodeRef<html::Div>) {
        match event {
            Event::Lock(lock) => self.lock(lock, well),
            Event::Level(_) | Event::Wipe if self.may_flash(false) => run(self.glow, "", ""),
            _ => {}
        }
    }

    fn lock(self, Lock { brick, dropped, clear, .. }: Lock, well: NodeRef<html::Div>) {
        if let Some(rows @ 1..) = dropped {
            let (left, top) = (brick.x + brick.mask.left(), brick.bottom() + brick.mask.height());
            let place = format!("translate({},{}) scale({},{rows})", units(left), units(-top), brick.mask.width());
            run(self.trail, "transform", &place);
        }
        if !self.may_flash(clear.rows == 0) {
            return;
        }
        if clear.rows == 0 {
            return run(self.flash, "box-shadow", &copies(&mut brick.cells()));
        }
        run(self.sweep, "box-shadow", &copies(&mut (0..64).filter(|y| clear.rows >> y & 1 == 1).map(|y| (0, y))));
        let grade = grade(clear);
        if let Some(well) = well.get_untracked() {
            _ = well.set_attribute("data-grade", &grade.to_string());
            dom::replay_animation(&well);
        }
        if grade >= 2 {
            run(self.burst, "translate", &format!("0 {}", units(-(clear.rows.trailing_zeros() as i32))));
        }
        if grade >= 3 {
            run(self.glow, "", "");
        }
    }

    fn may_flash(self, is_minor: bool) -> bool {
        self.flashes.write_value().allow(clock::tick(), is_minor)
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
