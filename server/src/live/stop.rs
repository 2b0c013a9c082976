//! Shutting down.

use std::time::Duration;

use brickfall_live::protocol::Reason;
use tokio::time::timeout;

use super::{Live, lock};

/// How long matches that have ended get to be saved, once the rounds have had their time.
const SAVING: Duration = Duration::from_secs(10);
/// How long the last frames and letters get to leave.
const FLUSHING: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    Serving,
    /// Rounds under way go on, and no other begins.
    Finishing,
    Closing,
}

impl Live {
    pub fn is_stopping(&self) -> bool {
        *self.stage.borrow() != Stage::Serving
    }

    /// Lets the rounds under way finish, or cuts them short when `patience` ends.
    pub async fn stop(&self, patience: impl Future) {
        self.stage.send_replace(Stage::Finishing);
        self.tell_peers_soon();
        self.follow_queue();
        if let seats @ 1.. = self.metrics.seats.get() {
            tracing::info!(seats, "waiting for the live rounds under way; a second signal ends them");
        }
        tokio::select! {
            () = self.stage.closed() => {}
            _ = patience => {}
        }
        self.stage.send_replace(Stage::Closing);
        if timeout(SAVING, self.stage.closed()).await.is_err() {
            tracing::error!("some matches were still unsaved at shutdown");
        }
        // What is left is in other servers' rooms, and finds its way back through one of those.
        lock(&self.sockets).close_where(|_, _| Some(Reason::Unavailable));
        timeout(FLUSHING, self.attended.closed()).await.ok();
        let link = lock(&self.link).take();
        if let (Some(relay), Some(link)) = (&self.relay, link) {
            relay.unlink();
            timeout(FLUSHING, link).await.ok();
        }
    }
}
