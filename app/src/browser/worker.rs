//! A thread in which the functions of a wasm file answer questions, so that they never hold up a key.

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WorkerOptions, WorkerType};

use super::listener::Listener;
use crate::env::env;

/// Starts its thread at the first question, and a new one after a failure.
#[derive(Clone, Copy)]
pub struct Worker {
    /// The name of its wasm file.
    entry: &'static str,
    running: StoredValue<Option<Running>, LocalStorage>,
    answered: Callback<(u32, Option<JsValue>)>,
}

struct Running {
    thread: web_sys::Worker,
    last_question: u32,
    _listeners: [Listener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

impl Worker {
    /// `answered` gets each question's number with its answer, or with none if the worker failed.
    pub fn new(entry: &'static str, answered: impl Fn(u32, Option<JsValue>) + Send + Sync + 'static) -> Self {
        let answered = Callback::new(move |(question, answer)| answered(question, answer));
        Self { entry, running: StoredValue::new_local(None), answered }
    }

    /// Calls the function `job` with some bytes and a number.
    pub fn ask(self, question: u32, job: &str, bytes: &[u8], number: u32) {
        let message = Array::of4(&question.into(), &job.into(), &Uint8Array::from(bytes), &number.into());
        let sent = self.running.try_update_value(|running| {
            *running = running.take().or_else(|| self.start());
            let running = running.as_mut()?;
            running.last_question = question;
            running.thread.post_message(&message).ok()
        });
        if sent == Some(None) {
            self.answer(question, None);
        }
    }

    /// Ends the thread. Its open questions get no answer.
    pub fn stop(self) {
        self.running.set_value(None);
    }

    fn start(self) -> Option<Running> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(self.entry);
        let thread = web_sys::Worker::new_with_options(&format!("{}worker.js", env().assets), &options).ok()?;
        let replied = move |event: Event| {
            let reply: Array = event.unchecked_into::<MessageEvent>().data().unchecked_into();
            let answer = Some(reply.get(1)).filter(|answer| !answer.is_undefined());
            self.answer(reply.get(0).as_f64().unwrap_or(0.0) as u32, answer);
        };
        let failed = move |_| self.answer(0, None);
        let _listeners = [
            Listener::new(&thread, "message".into(), false, Box::new(replied)),
            Listener::new(&thread, "error".into(), false, Box::new(failed)),
        ];
        Some(Running { thread, last_question: 0, _listeners })
    }

    /// A failure ends the thread, so it is reported for the last question that the thread was asked.
    fn answer(self, question: u32, answer: Option<JsValue>) {
        let ended = if answer.is_none() { self.running.write_value().take() } else { None };
        self.answered.run((ended.map_or(question, |running| running.last_question), answer));
    }
}
