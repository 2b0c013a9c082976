//! One player on one socket. It plays its own seat with the real client's code, and replays no rival.

use std::{
    cell::RefCell,
    collections::{HashMap, VecDeque},
    rc::Rc,
    time::Duration,
};

use brickfall_engine::Input;
use brickfall_live::{
    client::{Own, RoomClock},
    protocol::{Bulk, HEARTBEAT, Inbound, Lineup, MemberId, Outbound, Phase, Report, Request, Tick, Time},
};
use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    client_async_with_config,
    tungstenite::{handshake::client::Request as Upgrade, protocol::WebSocketConfig},
};

use super::{Tally, hands::Hands};
use crate::support::{frame_of, message_of};

/// A room's inputs on their way, by round and seat: when each was made, and the stream's length with it.
pub type Underway = Rc<RefCell<HashMap<(u32, usize), VecDeque<(Instant, usize)>>>>;

pub struct Player {
    /// It is ready once its room has this many.
    room_size: usize,
    underway: Underway,
    tally: Rc<RefCell<Tally>>,
    me: MemberId,
    clock: RoomClock,
    ping_at: Time,
    game: Option<Game>,
    outbox: Vec<Inbound>,
}

struct Game {
    lineup: Lineup,
    seat: usize,
    own: Own,
    hands: Hands,
    /// The next seat, whose inputs this player times: its epoch, and how much of its stream has arrived.
    rival: usize,
    epoch: Option<u32>,
    arrived: usize,
}

impl Player {
    pub fn new(room_size: usize, underway: Underway, tally: Rc<RefCell<Tally>>) -> Self {
        Self { room_size, underway, tally, me: 0, clock: RoomClock::default(), ping_at: 0, game: None, outbox: vec![] }
    }

    pub async fn play(mut self, address: String, upgrade: Upgrade) {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (mut socket, _) = client_async_with_config(upgrade, stream, Some(config)).await.unwrap();
        let born = Instant::now();
        let tick = || born.elapsed().as_millis() as Time;
        loop {
            tokio::select! {
                biased;
                message = socket.next() => match message {
                    Some(Ok(message)) if !message.is_close() => {
                        frame_of(message).and_then(|it| Outbound::decode(&it)).into_iter().for_each(|it| self.hear(it, tick()));
                    }
                    end => return self.tally.borrow_mut().closed.push(format!("{end:?}")),
                },
                () = sleep_until(born + Duration::from_millis(self.wake_at())) => self.act(tick()),
            }
            for message in self.outbox.drain(..) {
                socket.send(message_of(message.encode())).await.ok();
            }
        }
    }

    fn wake_at(&self) -> Time {
        let game = self.game.as_ref().and_then(|Game { lineup, own, hands, .. }| {
            let due =
                [own.next_due(), own.batch_due(), own.next_due().and(Some(hands.due))].into_iter().flatten().min()?;
            Some(self.clock.tick_of(lineup.zero + Time::from(due)))
        });
        game.map_or(self.ping_at, |due| due.min(self.ping_at))
    }

    fn hear(&mut self, message: Outbound, tick: Time) {
        match message {
            Outbound::Report(Report::Welcome { you, now }) => (self.me, self.clock) = (you, RoomClock::new(now, tick)),
            Outbound::Report(Report::Pong { sent, now }) => self.clock.correct(sent, now, tick),
            Outbound::Report(Report::Room(room)) => {
                let is_ready = room.members.iter().any(|member| member.id == self.me && member.is_ready);
                if room.phase == Phase::Lobby && room.members.len() == self.room_size && !is_ready {
                    self.outbox.push(Inbound::Request(Request::Ready(true)));
                }
            }
            Outbound::Report(Report::Round(lineup)) => {
                self.game = lineup.seat_of(self.me).map(|seat| {
                    let (own, rival) = (Own::new(&lineup), (seat + 1) % lineup.seats.len());
                    // Every stream begins with the same header, which is not sent.
                    let arrived = own.recorder().written().len();
                    Game { lineup, seat, own, hands: Hands::default(), rival, epoch: None, arrived }
                });
            }
            Outbound::Bulk(Bulk::Tick(tick)) => self.take(&tick),
            _ => {}
        }
    }

    fn take(&mut self, tick: &Tick) {
        let Some(game) = &mut self.game else { return };
        let (mut underway, mut tally) = (self.underway.borrow_mut(), self.tally.borrow_mut());
        for update in &tick.updates {
            if usize::from(update.seat) == game.seat && game.own.hear(update) {
                game.hands = Hands::default();
            } else if usize::from(update.seat) == game.rival {
                game.arrived += update.records.len();
                // The room has played the seat on. Inputs that it has dropped count with the time until now.
                let is_replaced = game.epoch.replace(update.epoch).is_some_and(|epoch| epoch != update.epoch);
                tally.take_overs += usize::from(is_replaced);
                let inputs = underway.entry((game.lineup.round, game.rival)).or_default();
                while let Some((made, _)) = inputs.pop_front_if(|(_, length)| is_replaced || *length <= game.arrived) {
                    tally.note_delay(made.elapsed());
                }
            }
        }
        if tick.end.is_some() {
            underway.remove(&(game.lineup.round, game.rival));
            tally.seats += 1;
            tally.seconds += f64::from(game.own.recorder().game().summary().time) / 1000.0;
            self.game = None;
        }
    }

    fn act(&mut self, tick: Time) {
        if tick >= self.ping_at {
            self.ping_at = tick + HEARTBEAT;
            self.outbox.push(Inbound::Request(Request::Ping { sent: tick, delay: self.clock.delay() }));
        }
        let Some(Game { lineup, seat, own, hands, .. }) = &mut self.game else { return };
        own.advance(lineup.time_at(self.clock.time_at(tick)));
        if let Some(key) = hands.tap(own.recorder().game()) {
            own.input(Input::Press(key));
            own.input(Input::Release(key));
            let mut underway = self.underway.borrow_mut();
            underway
                .entry((lineup.round, *seat))
                .or_default()
                .push_back((Instant::now(), own.recorder().written().len()));
        }
        own.take_events().iter().for_each(|event| self.tally.borrow_mut().note_event(event));
        self.outbox.extend(own.batch().map(Inbound::Batch));
    }
}
