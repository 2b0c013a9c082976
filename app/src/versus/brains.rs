//! The workers in which the bots think, one for each.

use brickfall_engine::bot::{Answer, Question};
use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::{
    browser::{driver::Driver, worker::Worker},
    model::play::versus::{News, Versus, choices::MOST_BOTS},
};

/// The wasm file of the `thinker` crate, and its function.
const ENTRY: &str = "thinker";
const JOB: &str = "think";
/// The number of the empty question, whose answer shows that a worker is ready, and that of any other.
const GREETING: u32 = 0;
const QUESTION: u32 = 1;

#[derive(Clone, Copy)]
pub(super) struct Brains {
    driver: Driver<Versus>,
    workers: StoredValue<Vec<Worker>>,
    is_ready: StoredValue<[bool; MOST_BOTS]>,
}

impl Brains {
    pub fn new(driver: Driver<Versus>) -> Self {
        let brains = Self { driver, workers: StoredValue::default(), is_ready: StoredValue::default() };
        let worker = |bot| Worker::new(ENTRY, move |question, reply| brains.hear(bot, question, reply));
        brains.workers.set_value((0..MOST_BOTS).map(worker).collect());
        brains
    }

    pub fn load(self, count: usize) {
        self.workers.get_value().iter().take(count).for_each(|worker| worker.ask(GREETING, JOB, &[], 0));
    }

    pub fn ask(self, bot: usize, question: &Question) {
        if let Some(worker) = self.workers.with_value(|workers| workers.get(bot).copied()) {
            worker.ask(QUESTION, JOB, &question.to_bytes(), 0);
        }
    }

    fn hear(self, bot: usize, question: u32, reply: Option<JsValue>) {
        let news = reply.and_then(|reply| {
            if question == QUESTION {
                return Some(News::Answer(bot, Answer::from_bytes(&Uint8Array::new(&reply).to_vec())?));
            }
            self.is_ready.write_value()[bot] = true;
            Some(News::BrainsReady(self.is_ready.get_value().into_iter().take_while(|&is_ready| is_ready).count()))
        });
        if news.is_none() {
            self.workers.get_value().into_iter().for_each(Worker::stop);
            self.is_ready.set_value([false; MOST_BOTS]);
        }
        self.driver.tell(news.unwrap_or(News::BrainsFailed));
    }
}
