//! Fingers and the mouse: buttons that are clicked, buttons that are held, and gestures.

use std::{cell::RefCell, rc::Rc};

use brickfall_engine::Action;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent};

use super::{dom, driver::Driver};
use crate::model::{
    control::Control,
    controller::{Message, Source},
    input::gesture::{Gesture, Point},
};

fn control_at(event: &Event, attribute: &str) -> Option<Control> {
    Control::named(&dom::closest(event, &["[", attribute, "]"].concat())?.get_attribute(attribute)?)
}

/// Makes `[data-control]` buttons act on a click, and `[data-press]` ones for as long as they are held.
pub fn attach_buttons(game: &HtmlElement, driver: &'static Driver) {
    let root = game.clone();
    dom::listen(game, "click", move |event: MouseEvent| {
        // Without a pointer behind it, a click comes from the keyboard or a screen reader.
        let by_pointer = event.detail() > 0;
        let pressed = control_at(&event, "data-press").filter(|_| !by_pointer);
        if let Some(control) = control_at(&event, "data-control").or(pressed) {
            if by_pointer {
                // Otherwise the next Enter would click this button again.
                super::focus::give_to(&root);
            }
            driver.send_from(&event, Message::Tap(control));
        }
    });
    dom::listen(game, "pointerdown", move |event: PointerEvent| {
        if let Some(control) = control_at(&event, "data-press") {
            event.prevent_default();
            driver.send_from(&event, Message::Down(Source::Pointer(event.pointer_id()), control));
        }
    });
    // A finger stays with the button that it came down on; a mouse lets go by leaving it.
    for name in ["pointerup", "pointercancel", "pointerout"] {
        dom::listen(game, name, move |event: PointerEvent| {
            if control_at(&event, "data-press").is_some() {
                driver.send_from(&event, Message::Up(Source::Pointer(event.pointer_id())));
            }
        });
    }
    dom::listen(game, "contextmenu", move |event: Event| {
        if driver.controller().state().is_running() || control_at(&event, "data-press").is_some() {
            event.prevent_default();
        }
    });
}

/// The finger that is making a gesture, and the wall's middle when it came down.
struct Finger {
    id: i32,
    middle: i32,
    gesture: Gesture,
}

fn point(event: &PointerEvent, middle: i32) -> Point {
    Point { x: event.client_x() - middle, y: event.client_y(), time: event.time_stamp() as u64 }
}

/// Plays with gestures on the wall of `game`.
pub fn attach_gestures(game: &HtmlElement, driver: &'static Driver) {
    let fingers: Rc<RefCell<Vec<Finger>>> = Rc::default();
    dom::listen(game, "pointerdown", {
        let fingers = Rc::clone(&fingers);
        move |event: PointerEvent| {
            let wanted = event.pointer_type() != "mouse" && dom::page_data("touch").as_deref() != Some("buttons");
            if let Some(well) =
                dom::closest(&event, ".well").filter(|_| wanted && driver.controller().state().is_running())
            {
                let bounds = well.get_bounding_client_rect();
                let middle = (bounds.left() + bounds.width() / 2.0) as i32;
                let cell = bounds.width() as i32 / i32::from(driver.controller().setup().rules.options().columns);
                let gesture = Gesture::begin(point(&event, middle), cell);
                fingers.borrow_mut().push(Finger { id: event.pointer_id(), middle, gesture });
            }
        }
    });
    // Otherwise Chrome takes a flick for a scroll that is still gliding, and the next tap only stops it.
    dom::listen(game, "touchmove", move |event: Event| {
        if event.cancelable() && driver.controller().state().is_running() {
            event.prevent_default();
        }
    });
    for name in ["pointermove", "pointerup", "pointercancel"] {
        let fingers = Rc::clone(&fingers);
        dom::listen(game, name, move |event: PointerEvent| {
            let actions = follow(&mut fingers.borrow_mut(), name, &event);
            for action in actions {
                driver.send_from(&event, Message::Tap(Control::Play(action)));
            }
        });
    }
}

fn follow(fingers: &mut Vec<Finger>, name: &str, event: &PointerEvent) -> Vec<Action> {
    let Some(index) = fingers.iter().position(|finger| finger.id == event.pointer_id()) else { return Vec::new() };
    let at = point(event, fingers[index].middle);
    if name == "pointermove" {
        return fingers[index].gesture.moved(at);
    }
    let finger = fingers.remove(index);
    if name == "pointerup" { finger.gesture.end(at) } else { Vec::new() }
}
