//! Short effects over the wall. Each is one element that is already there and only fades or moves, so
//! none adds a node, forces a layout or holds up the next input.

use brickfall_engine::{Event, Lock};
use leptos::{html, prelude::*};

use crate::{
    browser::{clock, dom},
    model::play::announce::grade,
};

/// Nothing bright comes again sooner than this, in milliseconds: three flashes a second are the most that is safe for everyone.
const REST: u64 = 334;

#[derive(Clone, Copy, Default)]
pub(super) struct Effects {
    trail: NodeRef<html::I>,
    flash: Flash,
    sweep: Flash,
    burst: Flash,
    glow: Flash,
}

#[derive(Clone, Copy, Default)]
struct Flash {
    node: NodeRef<html::I>,
    rests_until: StoredValue<u64>,
}

impl Effects {
    pub fn view(self) -> impl IntoView {
        let Self { trail, flash, sweep, burst, glow } = self;
        [("trail", trail), ("flash", flash.node), ("sweep", sweep.node), ("burst", burst.node), ("glow", glow.node)]
            .map(|(class, node)| view! { <i class=class node_ref=node></i> })
    }

    pub fn play(self, event: Event, well: NodeRef<html::Div>) {
        match event {
            Event::Lock(lock) => self.lock(lock, well),
            Event::Level(_) | Event::Wipe => self.glow.run("", ""),
            _ => {}
        }
    }

    fn lock(self, Lock { brick, dropped, clear, .. }: Lock, well: NodeRef<html::Div>) {
        if let Some(rows @ 1..) = dropped {
            let (left, top) = (brick.x + brick.mask.left(), brick.bottom() + brick.mask.height());
            let place = format!("translate({},{}) scale({},{rows})", units(left), units(-top), brick.mask.width());
            run(self.trail, "transform", &place);
        }
        if clear.rows == 0 {
            return self.flash.run("box-shadow", &copies(&mut brick.cells()));
        }
        self.sweep.run("box-shadow", &copies(&mut (0..64).filter(|y| clear.rows >> y & 1 == 1).map(|y| (0, y))));
        let grade = grade(clear);
        if let Some(well) = well.get_untracked() {
            _ = well.set_attribute("data-grade", &grade.to_string());
            dom::replay_animation(&well);
        }
        if grade >= 2 {
            self.burst.run("translate", &format!("0 {}", units(-(clear.rows.trailing_zeros() as i32))));
        }
        if grade >= 3 {
            self.glow.run("", "");
        }
    }
}

impl Flash {
    fn run(self, property: &str, value: &str) {
        let now = clock::tick();
        if now >= self.rests_until.get_value() {
            self.rests_until.set_value(now + REST);
            run(self.node, property, value);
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
