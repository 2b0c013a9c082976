//! Carrying letters, and dealing with those that arrive.

use std::{sync::Arc, time::Instant};

use brickfall_live::{
    protocol::{Frame, Reason},
    room::Socket,
};

use super::{
    Live,
    letter::{Call, Letter, Place, ServerId, server_of},
    lock,
    mail::Mail,
    queue,
};

impl Live {
    /// It never waits. False if the letter cannot leave, because Redis is away.
    pub(super) fn post(self: &Arc<Self>, to: ServerId, letter: Letter) -> bool {
        if to == self.id {
            self.receive(self.id, letter);
            return true;
        }
        self.relay.as_ref().is_some_and(|relay| relay.publish(Some(to), self.id, &letter))
    }

    pub(super) fn post_to_all(self: &Arc<Self>, letter: Letter) {
        if let Some(relay) = &self.relay {
            relay.publish(None, self.id, &letter);
        }
        self.receive(self.id, letter);
    }

    /// Each server gets the frame once, however many of its sockets it is for.
    pub(super) fn send(self: &Arc<Self>, mut sockets: Vec<Socket>, frame: Frame) {
        sockets.sort_unstable();
        for sockets in sockets.chunk_by(|one, next| server_of(*one) == server_of(*next)) {
            self.post(server_of(sockets[0]), Letter::Send(sockets.to_vec(), frame.clone()));
        }
    }

    pub(super) fn close(self: &Arc<Self>, socket: Socket, reason: Reason) {
        self.post(server_of(socket), Letter::Close(socket, reason));
    }

    pub(super) fn receive(self: &Arc<Self>, from: ServerId, letter: Letter) {
        match letter {
            Letter::Call(place, socket, call) => self.deliver(place, socket, call),
            Letter::Send(sockets, frame) => lock(&self.sockets).send(&sockets, frame),
            Letter::Close(socket, reason) => lock(&self.sockets).close(socket, reason),
            Letter::Pair(pair) => drop(tokio::spawn(queue::seat(self.clone(), pair))),
            Letter::Arrived(person, turn) => lock(&self.sockets).close_older(&person, turn),
            Letter::Sighting(sighting) => lock(&self.gallery).note(sighting, Instant::now()),
            Letter::Status(status) => self.hear_peer(from, status),
            Letter::CloseRoom(code) => {
                lock(&self.rooms).inbox(code).and_then(|inbox| inbox.try_send(Mail::Close).ok());
            }
        }
    }

    fn deliver(self: &Arc<Self>, place: Place, socket: Socket, call: Call) {
        let inbox = match place {
            Place::Room(code) => lock(&self.rooms).inbox(code),
            Place::Queue => Some(self.queue.clone()),
        };
        match inbox.map(|inbox| inbox.try_send(Mail::Call(socket, call))) {
            Some(Ok(())) => {}
            Some(Err(_)) => self.close(socket, Reason::Unavailable),
            None => self.close(socket, Reason::NoRoom),
        }
    }

    /// Ends all ties with another server: of our sockets to its rooms, and of its sockets to ours.
    pub(super) fn part(&self, server: ServerId, reason: Reason) {
        lock(&self.sockets).close_where(|place, host| match place {
            _ if host != server => None,
            Place::Room(_) => Some(reason),
            // Another server takes the queue over.
            Place::Queue => Some(Reason::Unavailable),
        });
        for inbox in lock(&self.rooms).inboxes().chain([&self.queue]) {
            inbox.try_send(Mail::Parted(server)).ok();
        }
    }
}
