//! The names of the player's keys, in their own layout where the browser tells it.

use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

use super::{dom, preferences};
use crate::{
    env::env,
    model::{
        control::{BINDINGS, Device},
        input::keys,
        settings::Settings,
    },
};

/// What is printed on each key of the player's keyboard.
#[derive(Clone)]
pub struct Layout(JsValue);

impl Layout {
    pub async fn ask() -> Self {
        let asked = dom::call_if_present(&window().navigator(), &["keyboard", "getLayoutMap"], &JsValue::UNDEFINED);
        Self(dom::settle(asked).await.unwrap_or_default())
    }

    pub fn label(&self, code: &str) -> String {
        match dom::call_if_present(&self.0, &["get"], &code.into()).filter(JsValue::is_string) {
            Some(own) => js_sys::JsString::from(own).to_upper_case().into(),
            None => keys::label(code, &env().text),
        }
    }
}

/// Keeps every `[data-keys]` filled with the keys of the control that it names.
pub fn attach() {
    dom::spawn(async {
        let layout = Layout::ask().await;
        preferences::watch(move |settings| relabel(settings, &layout));
    });
}

fn relabel(settings: &Settings, layout: &Layout) {
    for binding in &BINDINGS {
        let labels = keys::labels(&settings.bound(Device::Keyboard, binding), &|code| layout.label(code));
        for holder in dom::find_all(&["[data-keys=", binding.name, "]"].concat()) {
            if holder.text_content() == Some(labels.concat()) {
                continue;
            }
            holder.set_text_content(None);
            for label in &labels {
                if let Ok(key) = document().create_element("kbd") {
                    key.set_text_content(Some(label));
                    _ = holder.append_child(&key);
                }
            }
        }
    }
}
