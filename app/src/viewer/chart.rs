//! Stack height and pace over a game, as two charts on one axis of time. A click seeks.

use leptos::{prelude::*, svg};
use web_sys::MouseEvent;

use super::{open_replay::OpenReplay, transport::seconds};
use crate::{
    env::{fill, t},
    model::replay::{
        trend::{self, Point},
        watch::Watch,
    },
};

/// The plot's edges, in a view box of 360 by 84 that also holds the labels.
const LEFT: f64 = 24.0;
const RIGHT: f64 = 352.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 76.0;

#[component]
pub fn Charts(replay: OpenReplay) -> impl IntoView {
    move || {
        let (start, end) = replay.span();
        let (points, rows) =
            (trend::points(replay.timeline().placed(), start), replay.setup.get().rules.options().rows);
        // One brick makes no line.
        (points.len() > 1).then(|| {
            view! {
                {chart(replay, "height", &points, |point| point.height, rows.into())}
                {chart(replay, "pace", &points, |point| point.pace, 1.0)}
                <p class="axis" aria-hidden="true"><span>{seconds(0)}</span><span>{seconds(end - start)}</span></p>
            }
        })
    }
}

/// The scale goes up to `least_top`, or higher if the values do.
fn chart(
    replay: OpenReplay,
    name: &'static str,
    points: &[Point],
    value: fn(&Point) -> f64,
    least_top: f64,
) -> AnyView {
    let peak = points.iter().map(value).fold(0.0, f64::max);
    let top = peak.ceil().max(least_top);
    let x = move |at| tenths(LEFT + (RIGHT - LEFT) * replay.fraction(at));
    let y = |value: f64| tenths(BOTTOM - (BOTTOM - TOP) * value / top);
    let line: Vec<_> = points.iter().map(|point| format!("{} {}", x(point.at), y(value(point)))).collect();
    let line = format!("M{}", line.join("L"));
    let area = format!("{line}V{BOTTOM}H{}z", points.first().map_or(LEFT, |point| x(point.at)));
    let level = |value: f64| {
        view! {
            <path class="level" d=format!("M{LEFT} {}H{RIGHT}", y(value)) />
            <text x=LEFT - 6.0 y=y(value) + 4.0 text-anchor="end">{value}</text>
        }
    };
    let findings = move || {
        let pin = |(place, at): (u32, u32)| {
            view! {
                <g class="pin" transform=format!("translate({} {TOP})", x(at))>
                    <path d=format!("M0 0V{}", BOTTOM - TOP) />
                    <circle r="8" />
                    <text y="4" text-anchor="middle">{place}</text>
                </g>
            }
        };
        let pins: Vec<_> = (1..).zip(replay.findings().iter().map(|finding| finding.at)).collect();
        // The worst is drawn last, so that it lies on top.
        pins.into_iter().rev().map(pin).collect_view()
    };
    let plot = NodeRef::<svg::Svg>::new();
    let seek = move |event: MouseEvent| {
        let Some(frame) = plot.get_untracked().map(|plot| plot.get_bounding_client_rect()) else { return };
        let share = ((f64::from(event.client_x()) - frame.left()) * 360.0 / frame.width() - LEFT) / (RIGHT - LEFT);
        replay
            .watch
            .update(|watch| watch.seek(watch.span().0 + (share * f64::from(watch.span().1 - watch.span().0)) as u32));
    };
    let label = fill(&format!("coach.{name}_peak"), &[("peak", &tenths(peak).to_string())]);
    view! {
        <figure class=format!("chart {name}")>
            <figcaption>{t(&format!("coach.{name}"))}</figcaption>
            <svg viewBox="0 0 360 84" role="img" aria-label=label node_ref=plot on:click=seek>
                {[0.0, top].map(level)}
                <path class="area" d=area />
                <path class="line" d=line />
                <path class="now" d=move || format!("M{} {TOP}V{BOTTOM}", x(replay.watch.with(Watch::now))) />
                {(name == "height").then_some(findings)}
            </svg>
        </figure>
    }
    .into_any()
}

fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}
