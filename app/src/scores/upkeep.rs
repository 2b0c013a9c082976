//! What every page with wasm does in the background.

use leptos::prelude::*;

use super::Courier;
use crate::{browser::reactive::on_mount, env::env, model::env::Host, widgets::notices::Notices};

/// Sends what waits in storage, and says what could not be kept.
#[component]
pub fn Upkeep() -> impl IntoView {
    if env().host == Host::Server {
        on_mount(Courier::start);
    }
    view! { <Notices /> }
}
