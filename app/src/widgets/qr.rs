//! The way into a room or an event, for those who see it on someone else's screen.

use leptos::prelude::*;

use crate::{
    browser::dom,
    model::qr::{self, Qr},
};

/// What only the browser knows: how it has reached the site.
#[derive(Clone, Default)]
pub struct Address {
    pub link: String,
    qr: Qr,
    /// Where a code is typed, as short as a browser takes it.
    pub hub: String,
    pub is_own_computer: bool,
}

impl Address {
    /// Both are relative links.
    pub fn of(link: &str, hub: &str) -> Self {
        let (link, hub) = (dom::absolute(link), dom::absolute(hub));
        Self {
            qr: Qr::of(&link).unwrap_or_default(),
            link,
            hub: hub.split_once("://").unwrap_or_default().1.trim_end_matches('/').to_owned(),
            is_own_computer: qr::is_own_computer(&window().location().hostname().unwrap_or_default()),
        }
    }
}

#[component]
pub fn QrCode(address: RwSignal<Address>, label: String) -> impl IntoView {
    view! {
        <svg class="qr" role="img" aria-label=label viewBox=move || address.read().qr.view_box()>
            <path d=move || address.read().qr.path.clone() />
        </svg>
    }
}
