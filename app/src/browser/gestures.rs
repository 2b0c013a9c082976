//! Fingers on the wall.

use brickfall_engine::Action;
use leptos::prelude::*;
use web_sys::{DomRect, PointerEvent};

use super::{dom, driver::Controls};
use crate::model::{
    input::{
        control::Control,
        gesture::{Gesture, Point},
    },
    play::controller::Message,
};

/// A finger that is making a gesture, and the wall's middle when it came down.
struct Finger {
    id: i32,
    middle: i32,
    gesture: Gesture,
}

/// Turns pointer events into a game's messages.
#[derive(Clone, Copy)]
pub struct Gestures {
    controls: Controls,
    fingers: StoredValue<Vec<Finger>>,
}

fn point(event: &PointerEvent, middle: i32) -> Point {
    Point { x: event.client_x() - middle, y: event.client_y(), time: event.time_stamp() as u64 }
}

impl Gestures {
    pub fn new(controls: Controls) -> Self {
        Self { controls, fingers: StoredValue::new(Vec::new()) }
    }

    /// A pointer comes down on a wall of so many `columns`, which stands within `bounds`.
    pub fn down(self, event: &PointerEvent, bounds: &DomRect, columns: usize) {
        let wanted = event.pointer_type() != "mouse" && dom::page_data("touch").as_deref() != Some("buttons");
        if wanted && self.controls.is_running() {
            let middle = (bounds.left() + bounds.width() / 2.0) as i32;
            let gesture = Gesture::begin(point(event, middle), bounds.width() as i32 / columns as i32);
            self.fingers.write_value().push(Finger { id: event.pointer_id(), middle, gesture });
        }
    }

    pub fn moved(self, event: &PointerEvent) {
        let actions = self.fingers.try_update_value(|fingers| {
            let finger = fingers.iter_mut().find(|finger| finger.id == event.pointer_id())?;
            Some(finger.gesture.moved(point(event, finger.middle)))
        });
        self.send(event, actions.flatten());
    }

    pub fn up(self, event: &PointerEvent) {
        self.send(event, self.lift(event).map(|finger| finger.gesture.end(point(event, finger.middle))));
    }

    pub fn cancel(self, event: &PointerEvent) {
        self.lift(event);
    }

    fn lift(self, event: &PointerEvent) -> Option<Finger> {
        let mut fingers = self.fingers.write_value();
        let index = fingers.iter().position(|finger| finger.id == event.pointer_id())?;
        Some(fingers.remove(index))
    }

    fn send(self, event: &PointerEvent, actions: Option<Vec<Action>>) {
        for action in actions.unwrap_or_default() {
            self.controls.send_from(event, Message::Tap(Control::Play(action)));
        }
    }
}
