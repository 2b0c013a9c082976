//! The bytes of protocol 1, which other programs may rely on.

use brickfall_live::{
    client::Client,
    protocol::{Batch, Bulk, Frame, Inbound, Notice, Outbound, QueueReport, Reason, Tick, Update},
};

use crate::table::{BEFORE_PLAY, Luck, Table};

const DOCS: &str = include_str!("../../../docs/protocol.md");

fn samples(file: &str) -> impl Iterator<Item = Frame> {
    file.lines().map(|line| Frame::Text(line.to_owned()))
}

#[test]
fn the_stored_messages_read_and_are_written_alike() {
    for frame in samples(include_str!("../protocol-1/requests.jsonl")) {
        assert_eq!(Inbound::decode(&frame).map(|message| message.encode()), Ok(frame));
    }
    for frame in samples(include_str!("../protocol-1/reports.jsonl")) {
        assert_eq!(Outbound::decode(&frame).map(|message| message.encode()), Some(frame));
    }
    for frame in samples(include_str!("../protocol-1/queue.jsonl")) {
        assert_eq!(QueueReport::decode(&frame).map(|message| message.encode()), Some(frame));
    }
}

#[test]
fn the_binary_messages_are_as_the_docs_show_them() {
    let records = vec![0x23, 0xD0, 0x0F];
    let batch = Inbound::Batch(Batch { round: 1, epoch: 0, offset: 0, until: 2010, records: records.clone() });
    let notices = vec![Notice { from: 0, brick: 9, rows: 4, at: 2000, seen: 1 }];
    let updates = vec![Update { seat: 1, epoch: 0, until: 2010, records, notices }];
    let tick = Outbound::Bulk(Bulk::Tick(Tick { updates, end: None }));
    for frame in [batch.encode(), tick.encode()] {
        let hex = frame.bytes().iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ");
        assert!(DOCS.contains(&format!("`{hex}`")), "{hex}");
    }
}

#[test]
fn the_docs_list_every_close_code_with_its_reason() {
    for reason in Reason::ALL {
        assert!(DOCS.contains(&format!("| {} | {reason} |", reason.code())), "{reason:?}");
        assert!(reason.to_string().len() <= 123, "a close frame holds no more");
    }
}

#[test]
fn damaged_frames_panic_neither_end() {
    let mut luck = Luck(1);
    let mut table = Table::of(3, 1);
    (0..3).for_each(|page| table[page].pace = Some(200));
    table.start();
    table.run(BEFORE_PLAY);
    let lineup = Outbound::Report(brickfall_live::protocol::Report::Round(table[0].round().lineup().clone())).encode();
    for _ in 0..3000 {
        let start = [[0, 1, 1], [1, 0, 0]][luck.below(2) as usize];
        let noise = (0..luck.below(24)).map(|_| luck.below(if luck.0 & 1 == 0 { 4 } else { 256 }) as u8);
        let frame = Frame::Binary(start.into_iter().chain(noise).collect());
        table.connect(2);
        table.forge(2, frame.clone());
        table.run(5);
        let mut client = Client::default();
        client.connect(0);
        [&lineup, &frame, &frame].into_iter().for_each(|frame| client.hear(0, frame));
    }
    assert_eq!([&table[0].closed, &table[1].closed], [&[]; 2]);
}
