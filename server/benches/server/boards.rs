//! What a request costs with a million players on one board, against ten thousand.

use std::time::Instant;

use brickfall_engine::Mode;

use crate::{
    median,
    support::{Browser, Db, Server, fill_board},
};

const SIZES: [u32; 2] = [10_000, 1_000_000];
const ROUNDS: u32 = 300;
const MOST_RATIO: f64 = 3.0;
/// Up to about 100,000, most of them low and many tied, as real scores are.
const SCORES: &str = "(n * 7919 % 1009) * (n * 104729 % 1013) / 20 * 2";

struct Filled {
    players: u32,
    /// A cursor nine tenths of the way down.
    deep: String,
    reader: Browser,
    server: Server,
    _db: Db,
}

impl Filled {
    fn new(db: Db, players: u32) -> Self {
        let server = Server::with(&db, &["--address-rate-limit", "0"]);
        fill_board(&db, Mode::Classic, players, SCORES);
        if db.postgres.is_some() {
            // What autovacuum would have done while the board grew.
            db.sql("VACUUM ANALYZE");
            db.sql("CHECKPOINT");
        }
        let depth = players / 10 * 9;
        let deep = db.sql(&format!(
            "SELECT sort, played, game FROM bests WHERE listed = 1 ORDER BY 1, 2, 3 LIMIT 1 OFFSET {depth}"
        ));
        Self { players, deep: deep[0].replace('|', "_"), reader: server.browser(), server, _db: db }
    }

    fn read(&self, query: &str) -> f64 {
        let started = Instant::now();
        let answer = self.reader.get(&format!("/api/v1/scores/classic?{query}"));
        let elapsed = started.elapsed().as_secs_f64();
        assert!(answer.ok().contains("\"rank\""));
        elapsed
    }

    /// A new player's low score is the dearest: it has nearly the whole board above it.
    fn submit(&self, round: u32) -> f64 {
        let player = self.server.player(&format!("new {round}"));
        let game = player.game(Mode::Classic, round % 6);
        let started = Instant::now();
        player.submit(&game).ok();
        started.elapsed().as_secs_f64()
    }
}

pub fn run() -> bool {
    type Request = fn(&Filled, u32) -> f64;
    let requests: [(&str, Request); 4] = [
        ("top page", |board, _| board.read("limit=50")),
        ("deep page", |board, _| board.read(&format!("after={}", board.deep))),
        ("my rank", |board, round| {
            board.read(&format!("limit=5&around={:016}", round * 7_919_111 % board.players + 1))
        }),
        ("submission", Filled::submit),
    ];
    println!("{:12}{:12}{:>12}{:>14}{:>8}", "database", "request", "10,000 (ms)", "1,000,000", "ratio");
    let mut is_met = true;
    for (kind, new_db) in [("SQLite", Db::sqlite as fn() -> Db), ("PostgreSQL", Db::postgres)] {
        let boards = SIZES.map(|players| Filled::new(new_db(), players));
        for (name, request) in requests {
            // The two take turns, so that other load on the machine falls on both.
            let (small, large) =
                (0..ROUNDS).map(|round| (request(&boards[0], round), request(&boards[1], round))).unzip();
            let [small, large] = [small, large].map(|seconds| median(seconds) * 1000.0);
            println!("{kind:12}{name:12}{small:12.2}{large:14.2}{:8.2}", large / small);
            is_met &= large / small <= MOST_RATIO;
        }
    }
    is_met
}
