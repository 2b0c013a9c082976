//! Live play under load: the delay from an input to the rival's socket, and the server's memory.
//!
//! `BRICKFALL_LIVE_SECONDS` sets how long the load is measured, and `BRICKFALL_LIVE_PERCENT` makes it a smaller one.

mod hands;
mod player;

use std::{cell::RefCell, collections::BTreeMap, env, rc::Rc, time::Duration};

use brickfall_engine::Event;
use tokio::{
    runtime::Builder,
    task::{LocalSet, spawn_local},
    time::{Instant, sleep, sleep_until},
};

use self::player::{Player, Underway};
use crate::{
    median, memory,
    support::{Browser, Db, Server},
};

const MOST_RATIO: f64 = 2.0;
const MOST_MB: f64 = 300.0;
/// Of the last third of a run over the middle one. A shorter run is still filling up with its first matches.
const MOST_GROWTH: f64 = 1.1;
const FLAT_AFTER: u64 = 600;
/// The time over which the rooms open, so that their rounds are not all in step.
const RAMP: Duration = Duration::from_secs(20);
const SAMPLES: u32 = 30;

/// What the players have seen.
#[derive(Default)]
struct Tally {
    /// How many inputs took each number of milliseconds.
    delays: BTreeMap<u128, u64>,
    bricks: u64,
    garbage: u64,
    /// The seats of finished rounds, and how long they stood.
    seats: u64,
    seconds: f64,
    take_overs: usize,
    closed: Vec<String>,
}

impl Tally {
    fn note_delay(&mut self, delay: Duration) {
        *self.delays.entry(delay.as_millis()).or_default() += 1;
    }

    fn note_event(&mut self, event: &Event) {
        match event {
            Event::Lock(_) => self.bricks += 1,
            Event::Attacked(arrival) => self.garbage += u64::from(arrival.rows),
            _ => {}
        }
    }

    fn percentile(&self, percent: u64) -> f64 {
        let (all, mut seen) = (self.delays.values().sum::<u64>(), 0);
        let reached = self.delays.iter().find(|(_, count)| {
            seen += *count;
            seen * 100 >= all * percent
        });
        *reached.expect("no input reached a rival").0 as f64
    }
}

struct Run {
    p99: f64,
    /// Through the run, and at the most.
    megabytes: Vec<f64>,
    peak: f64,
    is_whole: bool,
}

pub fn run() -> bool {
    let setting = |name, default| env::var(name).map_or(default, |value: String| value.parse().expect(name));
    let (seconds, percent) = (setting("BRICKFALL_LIVE_SECONDS", 120), setting("BRICKFALL_LIVE_PERCENT", 100));
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        setrlimit(Nofile, Rlimit { current: getrlimit(Nofile).maximum, ..getrlimit(Nofile) }).ok();
    }
    let few = measure(&[2; 5], seconds.min(60));
    // Each room of 50 comes after its share of the duels.
    let sizes: Vec<_> = (1..=520 * percent / 100).map(|room| if room % 26 == 0 { 50 } else { 2 }).collect();
    let many = measure(&sizes, seconds);

    let thirds: Vec<_> = many.megabytes.chunks(SAMPLES as usize / 3).map(|third| median(third.to_vec())).collect();
    let (ratio, growth) = (many.p99 / few.p99, thirds[2] / thirds[1]);
    println!("MB through the run: {:.0?}", many.megabytes);
    println!(
        "p99 is {ratio:.2} times that of 10 players; the last third has {growth:.2} times the middle one's memory"
    );
    let is_flat = seconds < FLAT_AFTER || growth <= MOST_GROWTH;
    few.is_whole && many.is_whole && ratio <= MOST_RATIO && many.peak <= MOST_MB && is_flat
}

fn measure(sizes: &[usize], seconds: u64) -> Run {
    let db = Db::sqlite();
    let unlimited = ["--address-rate-limit=0", "--address-room-limit=0", "--address-socket-limit=0"];
    let mut server = Server::with(&db, &[&unlimited[..], &["--metrics-addr=127.0.0.1:0"]].concat());
    let metrics = Browser::new(&server.announced("Metrics are"));
    let open = |&size: &usize| {
        let owner = server.browser();
        let path = format!("/api/v1/rooms/{}/socket?protocol=1", owner.create_room());
        (1..size).map(|_| server.browser().upgrade(&path)).chain([owner.upgrade(&path)]).collect::<Vec<_>>()
    };
    let rooms: Vec<_> = sizes.iter().map(open).collect();
    let tally = Rc::<RefCell<Tally>>::default();
    let (mut megabytes, mut early) = (Vec::new(), Vec::new());
    // One thread, as the players share the machine with the server.
    let runtime = Builder::new_current_thread().enable_all().build().unwrap();
    LocalSet::new().block_on(&runtime, async {
        for upgrades in rooms {
            let (size, underway) = (upgrades.len(), Underway::default());
            for upgrade in upgrades {
                spawn_local(Player::new(size, underway.clone(), tally.clone()).play(server.address.clone(), upgrade));
            }
            sleep(RAMP / sizes.len() as u32).await;
        }
        early = tally.take().closed;
        let started = Instant::now();
        for sample in 1..=SAMPLES {
            sleep_until(started + Duration::from_secs(seconds) * sample / SAMPLES).await;
            megabytes.push(memory(&server, "VmRSS") / 1e6);
        }
    });

    let (tally, peak, report) = (tally.take(), memory(&server, "VmHWM") / 1e6, metrics.get("/metrics").ok());
    let late = report.lines().find_map(|line| line.strip_prefix("brickfall_late_ticks_total ")).unwrap();
    let ([p50, p99], closed) = ([50, 99].map(|percent| tally.percentile(percent)), [early, tally.closed].concat());
    let players: usize = sizes.iter().sum();
    println!(
        "{players} players in {} rooms, {seconds} s: p50 {p50} ms, p99 {p99} ms, at most {peak:.0} MB",
        sizes.len()
    );
    println!(
        "  {} bricks and {:.1} rows of garbage a second; {} seats finished, after {:.0} s on average",
        tally.bricks / seconds,
        tally.garbage as f64 / seconds as f64,
        tally.seats,
        tally.seconds / tally.seats.max(1) as f64
    );
    println!(
        "  {late} late ticks, {} seats played on by the server, {} sockets closed",
        tally.take_overs,
        closed.len()
    );
    closed.iter().take(5).for_each(|end| println!("  {end}"));
    Run { p99, megabytes, peak, is_whole: closed.is_empty() }
}
