//! Whatever a socket brings, neither a room nor a page panics, and a match that the room ends has a file that verifies.

#![no_main]

use brickfall_engine::versus::Match;
use brickfall_live::{
    client::Client,
    protocol::{Bulk, Code, Frame, Inbound, Outbound, QueueReport, Request},
    room::{Effect, Event, Kind, Person, Room},
};
use libfuzzer_sys::fuzz_target;

/// A room with three sockets, and a page that listens on the first.
struct Table {
    room: Room,
    page: Client,
    now: u64,
}

fn person(socket: u64) -> Person {
    Person { device: socket, player: None, name: None, rating: None }
}

impl Table {
    fn tell(&mut self, event: Event) {
        for effect in self.room.handle(event, self.now) {
            let Effect::Send(sockets, frame) = effect else { continue };
            if let Some(Outbound::Bulk(Bulk::File(file))) = Outbound::decode(&frame) {
                Match::decode(&file).expect("a room's file verifies");
            }
            if sockets.contains(&0) {
                self.page.hear(self.now, &frame);
            }
        }
    }

    fn ask(&mut self, request: Request) {
        self.tell(Event::Frame(0, Inbound::Request(request).encode()));
    }

    fn wait(&mut self, time: u64) {
        self.now += time;
        self.tell(Event::Wake);
    }
}

// Each step is a byte that says what happens, a byte for the time before it, a length, and a frame of that length.
fuzz_target!(|bytes: &[u8]| {
    let room = Room::new(Code::from_random([0; 6]), Kind::Open { creator: person(0) }, Box::new(|| 7 << 11), 0);
    let mut table = Table { room, page: Client::default(), now: 0 };
    table.page.connect(0);
    (0..3).for_each(|socket| table.tell(Event::Join(socket, person(socket))));
    table.ask(Request::Start);

    let mut rest = bytes;
    while let Some((&[kind, wait, length], after)) = rest.split_first_chunk() {
        let (payload, socket) = (&after[..after.len().min(length.into())], u64::from(kind >> 3) % 3);
        rest = &after[payload.len()..];
        table.wait(u64::from(wait) * 10);
        let frame = match kind & 1 {
            0 => Frame::Binary(payload.to_vec()),
            _ => Frame::Text(String::from_utf8_lossy(payload).into_owned()),
        };
        match kind >> 1 & 3 {
            0 => table.tell(Event::Join(socket, person(socket))),
            1 => {
                QueueReport::decode(&frame);
                table.page.hear(table.now, &frame);
            }
            _ => table.tell(Event::Frame(socket, frame)),
        }
    }
    table.ask(Request::Stop);
    table.wait(100);
    table.ask(Request::File);
});
