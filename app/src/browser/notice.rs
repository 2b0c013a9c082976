//! Which notices are raised. Any entry may raise one, also before the island that shows them is awake.

use leptos::prelude::*;

use super::bus::{self, Notice, PageEvent};

thread_local! {
    static RAISED: [ArcRwSignal<bool>; Notice::ALL.len()] = Default::default();
}

pub fn start() {
    bus::listen(|event| {
        if let PageEvent::Notice(notice, raised) = event {
            RAISED.with(|all| all[notice as usize].set(raised));
        }
    });
}

pub fn set(notice: Notice, raised: bool) {
    if untrack(|| is_raised(notice)) != raised {
        bus::send(&PageEvent::Notice(notice, raised));
    }
}

pub fn is_raised(notice: Notice) -> bool {
    RAISED.with(|all| all[notice as usize].get())
}
