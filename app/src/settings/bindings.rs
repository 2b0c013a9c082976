//! Rebinding: each control lists its keys or buttons, and takes the next one that is pressed.

use std::cell::Cell;

use leptos::prelude::{document, window};
use web_sys::{Element, Event, KeyboardEvent};

use super::say;
use crate::{
    browser::{dom, gamepad, labels::Layout, preferences},
    env::{env, fill, t},
    model::{
        control::{BINDINGS, Binding, Device},
        settings::{Settings, editing},
    },
};

type Slot = (Device, &'static Binding);

struct Rebinder {
    layout: Layout,
    /// The control that the next key or button goes to.
    waiting: Cell<Option<Slot>>,
}

fn slots() -> impl Iterator<Item = Slot> {
    [Device::Keyboard, Device::Pad].into_iter().flat_map(|device| BINDINGS.iter().map(move |binding| (device, binding)))
}

fn name_of(binding: &Binding) -> String {
    t(&format!("control.{}", binding.name))
}

pub(super) fn attach(dialog: &Element) {
    let dialog = dialog.clone();
    dom::spawn(async move {
        let rebinder: &Rebinder =
            Box::leak(Box::new(Rebinder { layout: Layout::ask().await, waiting: Cell::new(None) }));
        preferences::watch(|settings| rebinder.show(settings));
        dom::listen(&dialog, "click", |event: Event| rebinder.click(&event));
        dom::listen(&dialog, "close", |_: Event| rebinder.wait_for(None));
        dom::capture(&window(), "keydown", |event: KeyboardEvent| rebinder.key(&event));
        gamepad::watch(|button, down| {
            if let Some(slot @ (Device::Pad, _)) = rebinder.waiting.get().filter(|_| down) {
                rebinder.bind(slot, &button.to_string());
            }
        });
    });
}

impl Rebinder {
    fn label(&self, device: Device, code: &str) -> String {
        match device {
            Device::Keyboard
                if code.ends_with("Right") && !code.starts_with("Arrow") && !code.starts_with("Bracket") =>
            {
                fill("notice.right_key", &[("key", &self.layout.label(code))])
            }
            Device::Keyboard => match code.strip_prefix("Numpad") {
                Some(key) => fill("notice.numpad_key", &[("key", key)]),
                None => self.layout.label(code),
            },
            Device::Pad => match env().text.find(&format!("key.pad_{code}")) {
                Some(name) => name.to_owned(),
                None => fill("notice.pad_button", &[("number", code)]),
            },
        }
    }

    fn show(&self, settings: &Settings) {
        slots().for_each(|slot| _ = self.show_slot(settings, slot));
        let unbound = BINDINGS.iter().filter(|binding| settings.bound(Device::Keyboard, binding).is_empty());
        let names = unbound.map(name_of).collect::<Vec<_>>().join(", ");
        dom::set_text(
            "#settings .unbound",
            &if names.is_empty() { names } else { fill("notice.unbound", &[("names", &names)]) },
        );
    }

    /// The Add button is kept, since it may have the keyboard's focus.
    fn show_slot(&self, settings: &Settings, slot @ (device, binding): Slot) -> Option<()> {
        let holder = holder(slot)?;
        let add = match holder.last_element_child() {
            Some(add) => add,
            None => holder
                .append_child(&document().create_element("button").ok()?.into())
                .ok()
                .and(holder.last_element_child())?,
        };
        let waiting = self.waiting.get().is_some_and(|waiting| device.field(binding) == waiting.0.field(waiting.1));
        let name = name_of(binding);
        let prompt = if device == Device::Pad { "notice.press_button" } else { "notice.press_key" };
        add.set_text_content(Some(&if waiting { t(prompt) } else { "+".to_owned() }));
        add.set_attribute("aria-label", &if waiting { t(prompt) } else { fill("notice.add_to", &[("name", &name)]) })
            .ok()?;
        add.set_attribute("aria-pressed", &waiting.to_string()).ok()?;

        while let Some(chip) = add.previous_element_sibling() {
            chip.remove();
        }
        for code in settings.bound(device, binding) {
            let (chip, key) = (document().create_element("button").ok()?, self.label(device, code));
            chip.set_attribute("data-code", code).ok()?;
            chip.set_attribute("aria-label", &fill("notice.remove_from", &[("key", &key), ("name", &name)])).ok()?;
            chip.set_text_content(Some(&key));
            add.before_with_node_1(&chip).ok()?;
        }
        Some(())
    }

    fn wait_for(&self, slot: Option<Slot>) {
        if self.waiting.replace(slot).is_some() || slot.is_some() {
            self.show(&preferences::current());
        }
    }

    fn click(&self, event: &Event) {
        let field = dom::closest(event, "[data-bound] button")
            .and_then(|button| button.parent_element()?.get_attribute("data-bound"));
        let Some(slot @ (device, binding)) = slots().find(|(device, binding)| Some(device.field(binding)) == field)
        else {
            return self.wait_for(None);
        };
        say("");
        match dom::closest(event, "[data-code]").and_then(|chip| chip.get_attribute("data-code")) {
            Some(code) => {
                preferences::change(&editing::unbind(&preferences::current(), device, binding, &code));
                if let Some(add) = dom::find(&format!("[data-bound='{}'] > :last-child", device.field(binding))) {
                    _ = add.focus();
                }
            }
            None => self.wait_for(dom::closest(event, "[aria-pressed=false]").map(|_| slot)),
        }
    }

    /// Any key but Tab can be bound, Esc too. Tab gives up, and moves on as it always does.
    fn key(&self, event: &KeyboardEvent) {
        match self.waiting.get() {
            Some(_) if event.code() == "Tab" => self.wait_for(None),
            Some(slot @ (Device::Keyboard, _)) if !event.code().is_empty() => {
                event.prevent_default();
                event.stop_immediate_propagation();
                if !event.repeat() {
                    self.bind(slot, &event.code());
                }
            }
            _ => {}
        }
    }

    fn bind(&self, (device, binding): Slot, code: &str) {
        self.waiting.set(None);
        let (patch, loser) = editing::bind(&preferences::current(), device, binding, code);
        preferences::change(&patch);
        let (key, name, other) = (self.label(device, code), name_of(binding), loser.map(name_of));
        let message = if other.is_some() { "notice.key_taken" } else { "notice.key_bound" };
        say(&fill(message, &[("key", &key), ("name", &name), ("other", &other.unwrap_or_default())]));
    }
}

fn holder((device, binding): Slot) -> Option<web_sys::HtmlElement> {
    dom::find(&format!("[data-bound='{}']", device.field(binding)))
}
