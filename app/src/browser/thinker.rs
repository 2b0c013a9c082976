//! The coach's worker.

use std::cell::Cell;

use brickfall_engine::Millis;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::dom;
use crate::env::env;

/// Starts its worker at the first question, and a new one after a failure.
pub struct Thinker {
    worker: Cell<Option<Worker>>,
    answered: Box<dyn Fn(u32, Option<String>)>,
    last_question: Cell<u32>,
}

impl Thinker {
    /// `answered` gets each question's number with its answer, or with none if the coach failed.
    pub fn new(answered: impl Fn(u32, Option<String>) + 'static) -> &'static Self {
        Box::leak(Box::new(Self { worker: Cell::new(None), answered: Box::new(answered), last_question: Cell::new(0) }))
    }

    /// `job` names a function of `viewer::jobs`.
    pub fn ask(&'static self, question: u32, job: &str, replay: &[u8], clock: Millis) {
        self.last_question.set(question);
        let worker = self.worker.take().or_else(|| self.start());
        let message = Array::of4(&question.into(), &job.into(), &Uint8Array::from(replay), &clock.into());
        match worker.filter(|worker| worker.post_message(&message).is_ok()) {
            Some(worker) => self.worker.set(Some(worker)),
            None => self.answer(question, None),
        }
    }

    fn start(&'static self) -> Option<Worker> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&[&env().assets, "worker.js"].concat(), &options).ok()?;
        dom::listen(&worker, "message", |event: MessageEvent| {
            let reply: Array = event.data().unchecked_into();
            self.answer(reply.get(0).as_f64().unwrap_or(0.0) as u32, reply.get(1).as_string());
        });
        dom::listen(&worker, "error", |_: Event| self.answer(self.last_question.get(), None));
        Some(worker)
    }

    fn answer(&self, question: u32, answer: Option<String>) {
        if answer.is_none()
            && let Some(worker) = self.worker.take()
        {
            worker.terminate();
        }
        (self.answered)(question, answer);
    }
}
