//! The rooms that this server holds, and the opening of one.

use std::{
    collections::{HashMap, hash_map::Entry::Vacant},
    net::IpAddr,
    sync::Arc,
};

use brickfall_live::{
    protocol::{Code, Listing},
    room::Kind,
};
use tokio::sync::mpsc;

use super::{
    Live, Quotas, is_reached, lock,
    mail::{INBOX, Mail},
    room,
};
use crate::{http::Visitor, players::DeviceKey, random};

/// So that one pupil cannot use up the rooms of a whole school.
const ROOMS_BY_BROWSER: usize = 20;

#[derive(Default)]
pub(super) struct Registry(HashMap<Code, Entry>);

struct Entry {
    inbox: mpsc::Sender<Mail>,
    /// None for a quick match.
    creator: Option<Creator>,
    listing: Option<Listing>,
    /// The players of a rated match under way.
    playing: Vec<String>,
}

type Creator = (IpAddr, DeviceKey);

#[derive(Debug, thiserror::Error)]
pub enum NotOpened {
    #[error("this player is banned")]
    Banned,
    #[error("over the limit of {0} open rooms from one {1}; a room ends when it has been empty for ten minutes")]
    TooMany(usize, &'static str),
    #[error("the server holds its limit of {0} rooms")]
    Full(usize),
    #[error("the server is shutting down")]
    Stopping,
    #[error("the server cannot reach Redis")]
    RedisAway,
}

impl Registry {
    pub fn inbox(&self, code: Code) -> Option<mpsc::Sender<Mail>> {
        self.0.get(&code).map(|entry| entry.inbox.clone())
    }

    pub fn inboxes(&self) -> impl Iterator<Item = &mpsc::Sender<Mail>> {
        self.0.values().map(|entry| &entry.inbox)
    }

    pub fn codes(&self) -> Vec<Code> {
        self.0.keys().copied().collect()
    }

    pub fn listings(&self) -> Vec<Listing> {
        self.0.values().filter_map(|entry| entry.listing.clone()).collect()
    }

    pub fn playing(&self) -> impl Iterator<Item = (&String, Code)> {
        self.0.iter().flat_map(|(&code, entry)| entry.playing.iter().map(move |player| (player, code)))
    }

    pub fn list(&mut self, code: Code, listing: Option<Listing>) {
        self.0.entry(code).and_modify(|entry| entry.listing = listing);
    }

    pub fn set_playing(&mut self, code: Code, players: Vec<String>) {
        self.0.entry(code).and_modify(|entry| entry.playing = players);
    }

    pub fn remove(&mut self, code: Code) {
        self.0.remove(&code);
    }

    fn check(&self, creator: Option<Creator>, quotas: Quotas) -> Result<(), NotOpened> {
        if let Some((address, device)) = creator {
            let creators = || self.0.values().filter_map(|entry| entry.creator);
            if creators().filter(|other| other.1 == device).count() >= ROOMS_BY_BROWSER {
                return Err(NotOpened::TooMany(ROOMS_BY_BROWSER, "browser"));
            }
            if is_reached(quotas.rooms_by_address, creators().filter(|other| other.0 == address).count()) {
                return Err(NotOpened::TooMany(quotas.rooms_by_address, "address"));
            }
        }
        if is_reached(quotas.rooms, self.0.len()) { Err(NotOpened::Full(quotas.rooms)) } else { Ok(()) }
    }
}

impl Live {
    /// Opens a room that the visitor owns.
    pub async fn create_room(self: &Arc<Self>, visitor: &Visitor) -> Result<Code, NotOpened> {
        let creator = self.identify_or_guest(visitor).await.or(Err(NotOpened::Banned))?;
        let code =
            self.open_room(Kind::Open { creator }, false, Some((visitor.subscriber(), visitor.device()))).await?;
        lock(&self.guesses).note_right(visitor.subscriber(), code);
        Ok(code)
    }

    pub(super) async fn open_room(
        self: &Arc<Self>,
        kind: Kind,
        is_rated: bool,
        creator: Option<Creator>,
    ) -> Result<Code, NotOpened> {
        if self.is_stopping() {
            return Err(NotOpened::Stopping);
        }
        // Check before taking the lease too, so that a refusal leaves nothing in Redis.
        lock(&self.rooms).check(creator, self.quotas)?;
        let (inbox, mail) = mpsc::channel(INBOX);
        loop {
            let code = Code::from_random(random::bytes());
            if let Some(relay) = &self.relay
                && !relay.claim(code, self.id).await.ok_or(NotOpened::RedisAway)?
            {
                continue;
            }
            let mut rooms = lock(&self.rooms);
            rooms.check(creator, self.quotas)?;
            if let Vacant(place) = rooms.0.entry(code) {
                place.insert(Entry { inbox, creator, listing: None, playing: Vec::new() });
                drop(rooms);
                if let Some(relay) = &self.relay {
                    relay.room_opened.notify_one();
                }
                room::spawn(self.clone(), code, kind, is_rated, mail);
                return Ok(code);
            }
        }
    }
}
