//! The music. `js/music.js` has the tune and plays it, and is loaded when it is first to be heard.

use std::{cell::Cell, rc::Rc};

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, GainNode};

use super::{dom, reactive::spawn};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import_module(url: &str) -> JsValue;
}

#[derive(Default)]
pub struct Music {
    output: Option<GainNode>,
    /// The script is playing, or is on its way.
    is_loaded: Rc<Cell<bool>>,
    attempts: u32,
}

impl Music {
    /// The tune goes on for as long as the device runs. `volume` is in percent.
    pub fn set_volume(&mut self, context: &AudioContext, volume: u16) {
        if volume > 0 && !self.is_loaded.replace(true) {
            _ = self.load(context);
        }
        if let Some(output) = &self.output {
            output.gain().set_value(f32::from(volume) / 100.0);
        }
    }

    fn load(&mut self, context: &AudioContext) -> Result<(), JsValue> {
        let output = self.output.insert(context.create_gain()?).clone();
        output.connect_with_audio_node(&context.destination())?;
        // A browser remembers that a module failed to load, so another attempt needs another URL.
        self.attempts += 1;
        let (module, is_loaded) = (import_module(&format!("./music.js?{}", self.attempts)), self.is_loaded.clone());
        spawn(async move {
            let played = dom::settle(module).await.and_then(|module| dom::call_if_present(&module, &["play"], &output));
            is_loaded.set(played.is_some());
        });
        Ok(())
    }
}
