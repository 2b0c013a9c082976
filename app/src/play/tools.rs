//! The buttons beside the wall. The style sheet shows the ones that a game has a use for.

use leptos::prelude::*;

use crate::{
    browser::driver::Controls,
    env::{env, t},
    model::{env::Host, input::control::Control},
    widgets::{buttons::tap, icons::icon},
};

/// A control, its icon's path, and the key of its label while it is switched on, if it is a switch.
/// They are stacked from the last, so that one which appears during a game moves no other.
const TOOLS: [(Control, &str, Option<&str>); 6] = [
    (Control::Undo, "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3", None),
    (Control::Hint, "M9 21h6M9 17v-2a6.5 6.5 0 1 1 6 0v2z", None),
    (Control::Restart, "M6 5v14M19 5v14L9 12z", None),
    (Control::Pause, "M9 6v12M15 6v12", Some("game.resume")),
    (Control::Theme, "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 9l5-3M12 14l8-4M12 19l8-4", None),
    (Control::FullScreen, "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5", Some("game.exit_full_screen")),
];

#[component]
pub fn Toolbar(controls: Controls) -> impl IntoView {
    let tool = move |(control, path, while_on): (Control, _, Option<&str>)| {
        view! {
            <button data-control=control.name() on:click=tap(controls, control)>
                {icon(path)}
                <span class="off">{t(&format!("control.{}", control.name()))}</span>
                {while_on.map(|label| view! { <span class="on">{t(label)}</span> })}
            </button>
        }
    };
    let has_coach = env().host != Host::Embed;
    let tools = TOOLS.into_iter().filter(|(control, ..)| has_coach || *control != Control::Hint);
    view! { <div class="tools">{tools.map(tool).collect_view()}</div> }
}
