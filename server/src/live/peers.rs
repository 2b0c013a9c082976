//! The other servers of the site, and what follows from their word: who holds the queue, the public rooms, and who is
//! in a rated match.

use std::{
    cmp::Reverse,
    collections::HashMap,
    time::{Duration, Instant},
};

use brickfall_live::protocol::{Code, Listing, Reason};

use super::{
    Live,
    letter::{Place, ServerId, Status},
    lock,
};

/// A server that is silent for this long is gone, and its leases are void.
pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(8);
const MOST_LISTED: usize = 100;

/// Each with the time of its last word.
pub(super) type Peers = HashMap<ServerId, (Instant, Status)>;

impl Live {
    pub(super) fn status(&self, link: u32) -> Status {
        let (is_stopping, rooms) = (self.is_stopping(), lock(&self.rooms));
        let playing = rooms.playing().map(|(player, code)| (player.clone(), code)).collect();
        Status { link, started: self.started, is_stopping, listings: rooms.listings(), playing }
    }

    pub(super) fn tell_peers_soon(&self) {
        if let Some(relay) = &self.relay {
            relay.news.notify_one();
        }
    }

    pub(super) fn hear_peer(&self, server: ServerId, status: Status) {
        let (link, is_stopping) = (status.link, status.is_stopping);
        let last = lock(&self.peers).insert(server, (Instant::now(), status));
        match last {
            Some((_, last)) if last.link != link => self.part(server, Reason::Unavailable),
            Some((_, last)) if last.is_stopping == is_stopping => return,
            Some(_) => {}
            None => tracing::info!(server, "sharing rooms with another server"),
        }
        self.tell_peers_soon();
        self.follow_queue();
    }

    pub(super) fn drop_silent_peers(&self) {
        let silent: Vec<_> = lock(&self.peers).extract_if(|_, (heard, _)| heard.elapsed() > LONGEST_SILENCE).collect();
        for (server, (_, status)) in silent {
            if status.is_stopping {
                self.part(server, Reason::Stopped);
            } else {
                tracing::warn!(server, "another server has fallen silent, and its rooms are lost");
                self.part(server, Reason::Lost);
            }
        }
    }

    /// Without Redis nothing is known of them. Their rooms may well be there when it is back.
    pub(super) fn drop_all_peers(&self) {
        let peers = std::mem::take(&mut *lock(&self.peers));
        peers.into_keys().for_each(|server| self.part(server, Reason::Unavailable));
        self.follow_queue();
    }

    /// The oldest server that is not stopping.
    pub(super) fn queue_server(&self) -> Option<ServerId> {
        if self.is_stopping() || self.relay.as_ref().is_some_and(|relay| relay.linked_for().is_none()) {
            return None;
        }
        let peers = lock(&self.peers);
        let others = peers.iter().filter(|(_, (_, it))| !it.is_stopping).map(|(&id, (_, it))| (it.started, id));
        others.chain([(self.started, self.id)]).min().map(|(_, id)| id)
    }

    /// Makes those who wait at another server than the queue's connect anew.
    pub(super) fn follow_queue(&self) {
        let server = self.queue_server();
        let is_astray = |place, host| place == Place::Queue && Some(host) != server;
        lock(&self.sockets).close_where(|place, host| is_astray(place, host).then_some(Reason::Unavailable));
    }

    pub(super) async fn room_server(&self, code: Code) -> Result<ServerId, Reason> {
        if lock(&self.rooms).inbox(code).is_some() {
            return Ok(self.id);
        }
        let relay = self.relay.as_ref().ok_or(Reason::NoRoom)?;
        let holder = relay.holder(code).await.ok_or(Reason::Unavailable)?;
        match holder {
            Some(server) if lock(&self.peers).contains_key(&server) => Ok(server),
            Some(server) if server == self.id => Err(Reason::NoRoom),
            // Redis may just have restarted, and the others not yet have come back and renewed their leases.
            _ if relay.linked_for() < Some(LONGEST_SILENCE) => Err(Reason::Unavailable),
            Some(_) => Err(Reason::Lost),
            None => Err(Reason::NoRoom),
        }
    }

    pub(super) fn rated_match_of(&self, player: &str) -> Option<Code> {
        let here = lock(&self.rooms).playing().find(|(id, _)| *id == player).map(|(_, code)| code);
        here.or_else(|| {
            let peers = lock(&self.peers);
            peers.values().flat_map(|(_, status)| &status.playing).find(|(id, _)| id == player).map(|(_, code)| *code)
        })
    }

    /// The fullest first.
    pub fn public_rooms(&self) -> Vec<Listing> {
        let mut rooms = if self.is_stopping() { Vec::new() } else { lock(&self.rooms).listings() };
        for (_, status) in lock(&self.peers).values().filter(|(_, status)| !status.is_stopping) {
            rooms.extend_from_slice(&status.listings);
        }
        rooms.sort_by_key(|room| (Reverse(room.players), room.code));
        rooms.truncate(MOST_LISTED);
        rooms
    }
}
