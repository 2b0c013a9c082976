//! The worker in which the coach thinks.

use brickfall_engine::Millis;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::listener::Listener;
use crate::env::env;

/// Starts its worker at the first question, and a new one after a failure.
#[derive(Clone, Copy)]
pub struct CoachWorker {
    running: StoredValue<Option<Running>, LocalStorage>,
    answered: Callback<(u32, Option<String>)>,
}

struct Running {
    worker: Worker,
    last_question: u32,
    _listeners: [Listener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl CoachWorker {
    /// `answered` gets each question's number with its answer, or with none if the coach failed.
    pub fn new(answered: impl Fn(u32, Option<String>) + Send + Sync + 'static) -> Self {
        Self {
            running: StoredValue::new_local(None),
            answered: Callback::new(move |(question, answer)| answered(question, answer)),
        }
    }

    /// `job` names a function of `viewer::jobs`.
    pub fn ask(self, question: u32, job: &str, replay: &[u8], clock: Millis) {
        let message = Array::of4(&question.into(), &job.into(), &Uint8Array::from(replay), &clock.into());
        let sent = self.running.try_update_value(|running| {
            *running = running.take().or_else(|| self.start());
            let running = running.as_mut()?;
            running.last_question = question;
            running.worker.post_message(&message).ok()
        });
        if sent == Some(None) {
            self.answer(question, None);
        }
    }

    fn start(self) -> Option<Running> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&format!("{}worker.js", env().assets), &options).ok()?;
        let replied = move |event: Event| {
            let reply: Array = event.unchecked_into::<MessageEvent>().data().unchecked_into();
            self.answer(reply.get(0).as_f64().unwrap_or(0.0) as u32, reply.get(1).as_string());
        };
        let failed = move |_| self.answer(0, None);
        let _listeners = [
            Listener::new(&worker, "message".into(), false, Box::new(replied)),
            Listener::new(&worker, "error".into(), false, Box::new(failed)),
        ];
        Some(Running { worker, last_question: 0, _listeners })
    }

    /// A failure ends the worker, so it is reported for the last question that the worker was asked.
    fn answer(self, question: u32, answer: Option<String>) {
        let ended = if answer.is_none() { self.running.write_value().take() } else { None };
        self.answered.run((ended.map_or(question, |running| running.last_question), answer));
    }
}
