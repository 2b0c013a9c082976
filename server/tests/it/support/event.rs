//! Taking part in an event, by the API.

use brickfall_app::model::{
    api::{Submission, Ticket},
    event::{Attempt, EventView},
};
use brickfall_engine::Mode;
use serde_json::json;

use super::{Answer, Browser, Db, brickfall, games, succeeds};

/// Starts an hour of Classic with further `options`, and returns its id.
pub fn create_event(db: &Db, options: &[&str]) -> String {
    let fixed = ["admin", "event", "create", "--title", "Cup", "--mode", "classic", "--minutes", "60"];
    let url = succeeds(brickfall().args(fixed).args(options).args(["--database", &db.address]));
    url.split('/').nth_back(1).unwrap().to_owned()
}

pub fn ticket_of(Attempt { ticket, seed, .. }: Attempt) -> Ticket {
    Ticket { ticket, seed: Some(seed) }
}

impl Browser {
    pub fn event(&self, event: &str) -> EventView {
        self.get(&format!("/api/v1/events/{event}")).json()
    }

    pub fn enter(&self, event: &str, code: Option<&str>) -> Answer {
        self.api("POST", &format!("events/{event}/entry"), json!({"code": code}))
    }

    pub fn start_attempt(&self, event: &str) -> Answer {
        self.api("POST", &format!("events/{event}/attempts"), json!({}))
    }

    /// Starts an attempt in Classic, and returns its game, ready to send. More bricks score more.
    #[track_caller]
    pub fn attempt(&self, event: &str, bricks: u32) -> Submission {
        games::for_ticket(Mode::Classic, &ticket_of(self.start_attempt(event).json()), bricks)
    }
}
