//! A host closing a room.

use std::{sync::Arc, time::Duration};

use brickfall_live::protocol::{Code, Reason};
use tokio::time::{sleep, timeout};

use super::{Live, letter::Letter};

/// How long another server may take to tell that a room is gone.
const PATIENCE: Duration = Duration::from_secs(2);

impl Live {
    /// Fails as joining the room would.
    pub async fn check_room(&self, code: Code) -> Result<(), Reason> {
        self.room_server(code).await.map(drop)
    }

    /// Ends a room at once, on whichever server holds it. A match under way is not rated.
    pub async fn close_room(self: &Arc<Self>, code: Code) -> Result<(), Reason> {
        if !self.post(self.room_server(code).await?, Letter::CloseRoom(code)) {
            return Err(Reason::Unavailable);
        }
        // The host sees the list of rooms next.
        let unlisted = async {
            while self.public_rooms().iter().any(|room| room.code == code) {
                sleep(Duration::from_millis(20)).await;
            }
        };
        timeout(PATIENCE, unlisted).await.or(Err(Reason::Unavailable))
    }
}
