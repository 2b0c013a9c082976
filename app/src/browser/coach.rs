//! The worker in which the coach thinks.

use brickfall_engine::Millis;

use super::worker::Worker;

#[derive(Clone, Copy)]
pub struct CoachWorker(Worker);

impl CoachWorker {
    /// `answered` gets each question's number with its answer, or with none if the coach failed.
    pub fn new(answered: impl Fn(u32, Option<String>) + Send + Sync + 'static) -> Self {
        Self(Worker::new("extras", move |question, answer| {
            answered(question, answer.and_then(|json| json.as_string()));
        }))
    }

    /// `job` names a function of `viewer::jobs`.
    pub fn ask(self, question: u32, job: &str, replay: &[u8], clock: Millis) {
        self.0.ask(question, job, replay, clock);
    }
}
