//! A socket from its admission to its end.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::WebSocket;
use brickfall_live::{
    protocol::{Code, FORFEIT, QueueReport, Reason},
    room::{Person, Socket},
};
use tokio::time::{sleep, timeout};

use super::{
    Live, is_reached,
    letter::{Call, Letter, Place, ServerId},
    lock, socket,
    switchboard::{Caller, Plug},
};
use crate::{clock, http::Visitor, players::DeviceKey, store::Store};

/// The time between two looks at a socket's player, and between two pings.
const CHECK_EVERY: Duration = Duration::from_millis(FORFEIT / 2);

impl Live {
    /// Serves a socket until it closes.
    pub async fn attend(self: Arc<Self>, socket: WebSocket, visitor: Visitor, place: Place) {
        let _attended = self.attended.subscribe();
        // Boxed, so that what only the admission needs is not kept for as long as the socket.
        let (host, name, Plug { turn, mut outbox, mut end }) = match Box::pin(self.admit(&visitor, place)).await {
            Ok(admitted) => admitted,
            Err(reason) => return socket::refuse(socket, reason).await,
        };
        let call = |call| _ = self.post(host, Letter::Call(place, turn.socket, call));
        let (mut reader, mut writer) = socket::split(socket);
        self.metrics.sockets.inc();
        let reason = tokio::select! {
            reason = &mut end => reason.ok(),
            () = writer.pass_on(&mut outbox) => end.try_recv().ok(),
            reason = reader.pass_on(|frame| call(Call::Frame(frame))) => reason,
            reason = self.keep_checking(visitor.device(), name, turn.socket) => Some(reason),
        };
        self.metrics.sockets.dec();
        lock(&self.sockets).close(turn.socket, Reason::Left);
        call(Call::Gone);
        socket::close(reader, writer, Some(outbox), reason).await;
    }

    /// Gives the server of the place, and the name under which the visitor is let in.
    async fn admit(
        self: &Arc<Self>,
        visitor: &Visitor,
        place: Place,
    ) -> Result<(ServerId, Option<String>, Plug), Reason> {
        let person = match place {
            Place::Room(_) => self.identify_or_guest(visitor).await?,
            Place::Queue => {
                Some(self.identify(visitor).await?).filter(|it| it.name.is_some()).ok_or(Reason::Unnamed)?
            }
        };
        let playing = person.player.as_deref().and_then(|id| self.rated_match_of(id));
        let host = match place {
            // Coming back to their own match does not count as guessing a code.
            Place::Room(code) if playing == Some(code) => self.room_server(code).await?,
            // An old tab connects again by itself, and must not take its player out of the match.
            Place::Room(_) if playing.is_some() => return Err(Reason::Playing),
            Place::Room(code) => self.find_room(code, visitor).await?,
            Place::Queue => self.queue_server().ok_or(Reason::Unavailable)?,
        };
        let plug = self.connect(Caller { person: person.clone(), address: visitor.subscriber(), place, host })?;
        let socket = plug.turn.socket;
        if let Some(code) = playing.filter(|_| place == Place::Queue) {
            self.send(vec![socket], QueueReport::Playing { code }.encode());
            self.close(socket, Reason::Left);
        } else if self.post(host, Letter::Call(place, socket, Call::Join(person.clone()))) {
            self.post_to_all(Letter::Arrived(person.clone(), plug.turn));
        } else {
            self.close(socket, Reason::Unavailable);
        }
        Ok((host, person.name, plug))
    }

    fn connect(&self, caller: Caller) -> Result<Plug, Reason> {
        let mut sockets = lock(&self.sockets);
        if is_reached(self.quotas.sockets_by_address, sockets.count_from(caller.address)) {
            return Err(Reason::TooMany);
        }
        Ok(sockets.connect(caller, clock::now()))
    }

    /// While the database is away, everyone is a guest. Their device still brings them back to their seat.
    pub(super) async fn identify_or_guest(&self, visitor: &Visitor) -> Result<Person, Reason> {
        match self.identify(visitor).await {
            Err(Reason::Unavailable) => Ok(guest(visitor)),
            known => known,
        }
    }

    async fn identify(&self, visitor: &Visitor) -> Result<Person, Reason> {
        let lookup = async {
            match visitor.player(&self.store).await.or(Err(Reason::Unavailable))? {
                Some(player) if player.banned => Err(Reason::Banned),
                Some(player) if player.name.is_some() => {
                    let rating = self.store.rating(&player.id, clock::now()).await.or(Err(Reason::Unavailable))?;
                    Ok(Person { player: Some(player.id), name: player.name, rating: Some(rating), ..guest(visitor) })
                }
                _ => Ok(guest(visitor)),
            }
        };
        timeout(Store::PATIENCE, lookup).await.unwrap_or(Err(Reason::Unavailable))
    }

    async fn find_room(&self, code: Code, visitor: &Visitor) -> Result<ServerId, Reason> {
        let host = self.room_server(code).await;
        let (address, device) = (visitor.subscriber(), visitor.device());
        let mut guesses = lock(&self.guesses);
        if !guesses.may_try(address, device, code, clock::now()) {
            return Err(Reason::TooMany);
        }
        match host {
            Ok(_) => guesses.note_right(address, code),
            Err(Reason::NoRoom) => guesses.note_wrong(address, device, code),
            Err(_) => {}
        }
        host
    }

    /// Returns if the player may not stay. A ban is made by another process, so only the database knows of it.
    async fn keep_checking(&self, device: DeviceKey, name: Option<String>, socket: Socket) -> Reason {
        loop {
            sleep(CHECK_EVERY).await;
            // A page in the queue sends nothing, but its browser answers this.
            lock(&self.sockets).ping(socket);
            match timeout(Store::PATIENCE, self.store.player_of(&device)).await {
                Ok(Ok(Some(player))) if player.banned => return Reason::Banned,
                // The host has renamed the player, or they are deleted. The page connects again as who they are now.
                Ok(Ok(player))
                    if name.is_some() && player.as_ref().and_then(|it| it.name.as_ref()) != name.as_ref() =>
                {
                    return Reason::Unavailable;
                }
                _ => {}
            }
        }
    }
}

fn guest(visitor: &Visitor) -> Person {
    Person { device: visitor.device().lock_number().cast_unsigned(), player: None, name: None, rating: None }
}
