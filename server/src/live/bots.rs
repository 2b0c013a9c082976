//! The pool in which rooms' bots think, off the async threads. A level's depth and width bound the work for each answer.

use std::{
    num::NonZero,
    sync::{Arc, Mutex},
    thread,
};

use brickfall_engine::bot::{Answer, Brain, Question};
use tokio::{sync::Semaphore, task::spawn_blocking};

use super::lock;

/// How many questions may be waiting or being answered.
const LINE: usize = 64;

pub(super) struct Bots {
    line: Semaphore,
    workers: Arc<Semaphore>,
    /// At most one for each worker. A brain keeps its search's memory from one question to the next.
    idle: Mutex<Vec<Brain>>,
}

impl Default for Bots {
    /// Leaves half of the cores to people.
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            line: Semaphore::new(LINE),
            workers: Arc::new(Semaphore::new(cores.div_ceil(2))),
            idle: Mutex::default(),
        }
    }
}

impl Bots {
    /// None if the line is full.
    pub async fn think(&self, question: Box<Question>) -> Option<Answer> {
        let _place = self.line.try_acquire().ok()?;
        let worker = self.workers.clone().acquire_owned().await.ok()?;
        let mut brain = lock(&self.idle).pop().unwrap_or_default();
        // The thread holds the worker's permit, so that it stays taken if the room ends meanwhile.
        let (answer, brain, _worker) = spawn_blocking(move || (brain.answer(&question), brain, worker)).await.ok()?;
        lock(&self.idle).push(brain);
        Some(answer)
    }
}
