//! A moment in the reader's own zone.

use brickfall_engine::Date;
use leptos::prelude::*;

use crate::browser::{clock, reactive::effect};

const STYLE: &str =
    r#"{"year":"numeric","month":"short","day":"numeric","hour":"numeric","minute":"2-digit","timeZoneName":"short"}"#;

/// The server does not know the zone, and writes UTC.
#[component]
pub fn LocalTime(#[prop(into)] at: Signal<i64>) -> impl IntoView {
    let shown = RwSignal::new(in_utc(at.get_untracked()));
    effect(move || shown.set(clock::local_time(at.get() as f64, STYLE)));
    view! { <span class="local-time">{move || shown.get()}</span> }
}

fn in_utc(at: i64) -> String {
    let minutes = at / 60_000;
    format!("{} {:02}:{:02} UTC", Date::from_unix_millis(at.unsigned_abs()), minutes / 60 % 24, minutes % 60)
}
