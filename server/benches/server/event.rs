//! A school behind one address: 500 players enter an event, play it and finish together, under the default limits.

use std::{
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use brickfall_app::model::event::{Attempt, EventView};
use brickfall_engine::Mode;

use crate::support::{Answer, Browser, Db, Server, create_event, games, ticket_of};

const PLAYERS: u32 = 500;
/// From the first name to the last answer.
const MOST: Duration = Duration::from_secs(10);
/// The players come evenly over this long, and so finish evenly too.
const SPREAD: Duration = Duration::from_secs(5);
/// Each page asks about its event this often.
const POLL: Duration = Duration::from_secs(3);
const BRICKS: u32 = 100;

pub fn run() -> bool {
    println!("{:12}{:>8}{:>10}{:>14}{:>22}", "", "ranked", "seconds", "sent again", "result p50 / p99, ms");
    measure("SQLite", &Db::sqlite()) & measure("PostgreSQL", &Db::postgres())
}

fn measure(name: &str, db: &Db) -> bool {
    let server = Server::start(db);
    let cup = create_event(db, &["--attempts", "1"]);
    // All have the same bricks, so the games are made beforehand and the clock measures the server alone.
    let seed = db.sql("SELECT seed FROM events")[0].parse().unwrap();
    let header = games::header(Mode::Classic, &ticket_of(Attempt { ticket: String::new(), seed, attempts_left: None }));
    let replays: Vec<_> = (0..10).map(|n| games::played_well(header.clone(), BRICKS + n, 500)).collect();

    let (started, repeats) = (Instant::now(), AtomicU32::new(0));
    let finishes: Vec<_> = thread::scope(|scope| {
        let play = |n: u32| {
            let (server, cup, repeats, replay) = (&server, &cup, &repeats, &replays[n as usize % replays.len()]);
            scope.spawn(move || {
                thread::sleep((SPREAD * n / PLAYERS).saturating_sub(started.elapsed()));
                let player = server.browser();
                let wait = take_part(&player, n, cup, replay, repeats);
                let ended = started.elapsed();
                while started.elapsed() + POLL < MOST {
                    thread::sleep(POLL);
                    poll(&player, cup);
                }
                (wait, ended)
            })
        };
        (0..PLAYERS).map(play).collect::<Vec<_>>().into_iter().map(|player| player.join().unwrap()).collect()
    });
    let (mut waits, ends): (Vec<_>, Vec<_>) = finishes.into_iter().unzip();
    waits.sort();
    let [half, most] = [50, 99].map(|percent| waits[waits.len() * percent / 100].as_millis());
    let (ranked, took) = (server.browser().event(&cup).places.len(), ends.into_iter().max().unwrap());
    println!("{name:12}{ranked:8}{:10.1}{:14}{half:15} / {most:4}", took.as_secs_f64(), repeats.into_inner());
    ranked == PLAYERS as usize && took <= MOST
}

/// The requests of one player's page. Returns how long the result took to be answered.
fn take_part(player: &Browser, n: u32, cup: &str, replay: &[u8], repeats: &AtomicU32) -> Duration {
    poll(player, cup);
    player.rename(&format!("player {n}")).ok();
    player.enter(cup, None).ok();
    let game = games::submission(&ticket_of(player.start_attempt(cup).json()), replay);
    poll(player, cup);
    let sent = Instant::now();
    as_the_outbox_does(|| player.submit(&game), repeats).ok();
    let wait = sent.elapsed();
    assert!(poll(player, cup).own.unwrap().place.is_some());
    wait
}

fn poll(player: &Browser, cup: &str) -> EventView {
    player.get(&format!("/api/v1/events/{cup}?limit=10")).json()
}

/// Only a result is sent again by itself. Any other refusal would reach the player, and fails the benchmark.
fn as_the_outbox_does(send: impl Fn() -> Answer, repeats: &AtomicU32) -> Answer {
    for seconds in [1, 2, 4] {
        match send() {
            Answer { status: 429 | 503, .. } => repeats.fetch_add(1, Relaxed),
            answer => return answer,
        };
        thread::sleep(Duration::from_secs(seconds));
    }
    send()
}
