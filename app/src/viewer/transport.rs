//! Play, pause, step, seek and speed, by button and by key.

use brickfall_engine::{Spin, replay::Placed};
use leptos::{ev, prelude::*};
use web_sys::{HtmlElement, KeyboardEvent};

use super::open_replay::OpenReplay;
use crate::{
    browser::{dom, listener::on_window},
    env::t,
    model::{
        replay::watch::{SPEEDS, Watch},
        text::format,
    },
    widgets::icons::icon,
};

/// The width of the seek bar's marks, in the units of their view box.
const WIDTH: f64 = 1000.0;

#[component]
pub fn Transport(replay: OpenReplay) -> impl IntoView {
    let watch = replay.watch;
    listen_to_keys(watch);

    let (playing, speed) =
        (Memo::new(move |_| watch.with(Watch::is_playing)), Memo::new(move |_| watch.with(Watch::speed)));
    // In whole seconds, so that a screen reader is not told of every frame.
    let place = Memo::new(move |_| {
        let ((start, end), now) = watch.with(|watch| (watch.span(), watch.now()));
        format!("{} / {}", seconds(now - start), seconds(end - start))
    });
    let seek = move |event| watch.update(|watch| watch.seek(event_target_value(&event).parse().unwrap_or(0)));
    let set_speed = move |event| watch.update(|watch| watch.set_speed(event_target_value(&event).parse().unwrap_or(0)));
    let step = move |forward, label, path| {
        let step = move |_| watch.update(|watch| watch.step(forward));
        view! { <button aria-label=t(label) title=t(label) on:click=step>{icon(path)}</button> }
    };
    let option = |(index, speed): (usize, &f64)| view! { <option value=index selected=*speed == 1.0>{format!("{speed}×")}</option> };
    view! {
        <div class="transport" role="group" aria-label=t("viewer.transport")>
            <div class="seek">
                <Marks replay />
                <input
                    type="range"
                    min=move || replay.span().0
                    max=move || replay.span().1
                    aria-label=t("viewer.seek")
                    aria-valuetext=move || place.get()
                    prop:value=move || watch.with(Watch::now)
                    on:input=seek
                />
            </div>
            {step(false, "viewer.previous", "M6 6v12M18 6l-8 6 8 6z")}
            <button
                class="primary"
                aria-label=move || t(if playing.get() { "viewer.pause" } else { "viewer.play" })
                on:click=move |_| watch.update(toggle)
            >
                {move || icon(if playing.get() { "M9 6v12M15 6v12" } else { "M8 5l11 7-11 7z" })}
            </button>
            {step(true, "viewer.next", "M18 6v12M6 6l8 6-8 6z")}
            <span class="place">{move || place.get()}</span>
            <select aria-label=t("viewer.speed") prop:value=move || speed.get().to_string() on:change=set_speed>
                {SPEEDS.iter().enumerate().map(option).collect_view()}
            </select>
        </div>
    }
    .into_any()
}

/// A tick for each clear, as tall as its lines, and one under the bar for each finding of the review.
#[component]
fn Marks(replay: OpenReplay) -> impl IntoView {
    let x = move |at| (replay.fraction(at) * WIDTH).round();
    let clears = move |great: bool| {
        let is_great = |placed: &Placed| placed.lock.clear.lines() == 4 || placed.lock.clear.spin != Spin::None;
        let timeline = replay.timeline();
        let clears =
            timeline.placed().iter().filter(|placed| placed.lock.clear.lines() > 0 && is_great(placed) == great);
        clears.map(|placed| format!("M{} 15v-{}", x(placed.at), 2 + 3 * placed.lock.clear.lines())).collect::<String>()
    };
    let findings =
        move || replay.findings().iter().map(|finding| format!("M{} 29h0", x(finding.at))).collect::<String>();
    view! {
        <svg viewBox=format!("0 0 {WIDTH} 36") preserveAspectRatio="none" aria-hidden="true">
            <path class="clears" d=move || clears(false) />
            <path class="clears great" d=move || clears(true) />
            <path class="findings" d=findings />
        </svg>
    }
}

pub(super) fn seconds(millis: u32) -> String {
    let time = format::time(millis);
    time.split('.').next().unwrap_or_default().to_owned()
}

fn toggle(watch: &mut Watch) {
    watch.set_playing(!watch.is_playing());
}

/// Space presses a button only if Tab led to it. After a click on one, it still plays and pauses.
fn listen_to_keys(watch: RwSignal<Watch>) {
    let was_clicked = StoredValue::new(false);
    on_window(ev::pointerdown, move |_| was_clicked.set_value(true));
    on_window(ev::keydown, move |event| {
        if event.key() == "Tab" {
            was_clicked.set_value(false);
        }
        let was_clicked = was_clicked.get_value() && event.key() == " " && dom::is_within(&event, "button,select");
        if was_clicked && !dom::is_covered() {
            event.prevent_default();
            _ = event_target::<HtmlElement>(&event).blur();
            watch.update(toggle);
        } else {
            press(watch, &event);
        }
    });
}

fn press(watch: RwSignal<Watch>, event: &KeyboardEvent) {
    let owners =
        if event.key() == " " { "button,select,input:not([type=range])" } else { "select,input:not([type=range])" };
    if event.ctrl_key() || event.alt_key() || event.meta_key() || dom::is_within(event, owners) || dom::is_covered() {
        return;
    }
    let act: fn(&mut Watch) = match event.key().as_str() {
        " " => toggle,
        "ArrowLeft" => |watch| watch.step(false),
        "ArrowRight" => |watch| watch.step(true),
        "-" => |watch| watch.set_speed(watch.speed().saturating_sub(1)),
        "+" | "=" => |watch| watch.set_speed(watch.speed() + 1),
        _ => return,
    };
    event.prevent_default();
    watch.update(act);
}
