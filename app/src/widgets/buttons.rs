//! The buttons that play a game.

use leptos::{html, prelude::*};
use web_sys::{MouseEvent, PointerEvent};

use super::icons::action_icon;
use crate::{
    browser::{
        bus::{self, PageEvent},
        driver::Controls,
    },
    env::t,
    model::{
        input::control::{Control, Source},
        play::controller::Message,
    },
};

/// The handler of a button that makes `control` act once.
pub fn tap(controls: Controls, control: Control) -> impl Fn(MouseEvent) {
    move |event| {
        return_focus(&event);
        controls.send_from(&event, Message::Tap(control));
    }
}

/// After a click by a pointer, the next Enter would click the same button again.
pub fn return_focus(click: &MouseEvent) {
    if click.detail() > 0 {
        bus::send(&PageEvent::FocusGame);
    }
}

/// A button that acts for as long as it is held.
#[component]
pub fn PressButton(
    controls: Controls,
    control: Control,
    #[prop(optional)] button: NodeRef<html::Button>,
) -> impl IntoView {
    let press = move |event: PointerEvent| {
        event.prevent_default();
        controls.send_from(&event, Message::Down(Source::Pointer(event.pointer_id()), control));
    };
    // A finger stays with the button that it came down on; a mouse lets go by leaving it.
    let release =
        move |event: PointerEvent| controls.send_from(&event, Message::Up(Source::Pointer(event.pointer_id())));
    // Without a pointer behind it, a click comes from the keyboard or a screen reader.
    let click = move |event: MouseEvent| {
        if event.detail() == 0 {
            controls.send_from(&event, Message::Tap(control));
        }
    };
    let name = control.name();
    view! {
        <button
            type="button"
            tabindex="-1"
            data-press=name
            aria-label=t(&format!("control.{name}"))
            node_ref=button
            on:pointerdown=press
            on:pointerup=release
            on:pointerleave=release
            on:click=click
            on:contextmenu=|event| event.prevent_default()
        >
            {face(name)}
        </button>
    }
}

/// The icon and the short label on the button of a control that moves the brick.
pub fn face(control: &'static str) -> impl IntoView {
    (action_icon(control), view! { <span>{t(&format!("control.short_{control}"))}</span> })
}
