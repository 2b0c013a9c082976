//! The game in which an exercise is played.

use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, MouseEvent};

use super::{
    hud::Hud,
    panels::{Advice, Goal, Tools, VerdictBanner},
    session::Session,
};
use crate::{
    board::{Hold, Meter, Next, Wall},
    browser::{audio::Audio, driver::Driver, focus, keyboard::Keyboard, reactive::on_mount},
    model::{
        learn::{exercise::Exercise, trainer::Report},
        play::controller::Message,
    },
    play::{Surface, TouchPads},
    widgets::keys::KeyLabels,
};

/// Plays `exercise` with retry, undo, hint and solution. It begins at once and takes the focus, and again whenever
/// that changes. Its page needs `learn.css`, and the text of `pages::learn::STAGE_TABLES`.
#[component]
pub fn Stage(
    #[prop(into)] exercise: Signal<Option<Exercise>>,
    #[prop(optional, into)] on_report: Option<Callback<Report>>,
    /// The words on the button that follows a success, and reports [`Report::Onward`]. Without any there is none.
    #[prop(optional, into)]
    onward: Signal<String>,
    /// It stands among other things, perhaps other stages, and so takes keys only while it has the focus.
    #[prop(optional)]
    is_inline: bool,
) -> impl IntoView {
    let (hud, driver, root, labels) =
        (Hud::new(), Driver::default(), NodeRef::<html::Section>::new(), KeyLabels::default());
    let (controls, board, status) = (driver.controls(), hud.board, hud.status);
    on_mount(move || {
        let session = Session { driver, hud, root, audio: Audio::attach(), on_report };
        session.follow(exercise);
        if !is_inline {
            session.take_page();
        }
    });
    let keyboard = is_inline.then(|| Keyboard::new(controls));
    // After a click by a pointer, the next Enter would click the same button again.
    let return_focus = move |click: MouseEvent| {
        if let Some(root) = root.get_untracked().filter(|_| click.detail() > 0) {
            focus::give_to(&root);
        }
    };
    let waiting = Signal::derive(move || status.read().waiting);
    view! {
        <div
            class="stage"
            on:keydown=move |event: KeyboardEvent| keyboard.iter().for_each(|keyboard| keyboard.down(&event))
            on:keyup=move |event: KeyboardEvent| keyboard.iter().for_each(|keyboard| keyboard.up(&event))
            // Keys that are down as the focus leaves would stay down for ever.
            on:focusout=move |_| keyboard.iter().for_each(|_| controls.send(Message::Leave))
            on:click=return_focus
        >
            <Surface class=move || hud.classes() state=move || status.read().state root board controls>
                <div class="field"><Meter waiting /> <Wall board /></div>
                <Hold board />
                <Next board />
                <Goal hud />
                {hud.announcement.view("announcement")}
                <Advice hud labels />
                <VerdictBanner hud controls labels onward />
                <Tools controls />
                <TouchPads controls />
                {hud.speech.view()}
            </Surface>
        </div>
    }
    .into_any()
}
