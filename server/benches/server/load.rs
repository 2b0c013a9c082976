//! The play page under load from `wrk`: requests a second, and memory.

use std::process::Command;

use brickfall::assets;
use brickfall_engine::Mode;

use crate::{
    median, memory as memory_of,
    support::{Db, Server, fill_board, succeeds},
};

const LEAST_RATIO: f64 = 0.25;
const MOST_IDLE_MB: f64 = 30.0;
const MOST_LOADED_MB: f64 = 150.0;

/// A server with a full board, and the cookie of a player on it.
fn site(db: &Db) -> (Server, String) {
    let server = Server::start(db);
    fill_board(db, Mode::Classic, 1000, "n * 10");
    let player = server.player("Ann");
    player.play(Mode::Classic, 3);
    (server, player.cookie().unwrap())
}

fn requests_a_second(server: &Server, path: &str, cookie: &str, connections: u32) -> f64 {
    let report = succeeds(
        Command::new("wrk")
            .args(["-t1", "-d3s", "--timeout", "30s", &format!("-c{connections}"), "-H", "Accept-Encoding: br"])
            .args(["-H", &format!("Cookie: {cookie}"), &format!("http://{}{path}", server.address)]),
    );
    assert!(!report.contains("Non-2xx") && !report.contains("Socket errors"), "{report}");
    report.split_whitespace().skip_while(|word| *word != "Requests/sec:").nth(1).unwrap().parse().unwrap()
}

pub fn pages() -> bool {
    let db = Db::sqlite();
    let (server, cookie) = site(&db);
    let size = |path: &str| server.browser().with("accept-encoding", "br").get(path).body.len();
    // The binary's own files come from memory, so no static file is served faster.
    let page_size = size("/");
    let file = assets::paths().map(|path| format!("/{path}")).min_by_key(|path| size(path).abs_diff(page_size));
    let file = file.unwrap();

    let cases = [
        ("static file", file.as_str(), "a=b"),
        ("play page, new visitor", "/", "a=b"),
        ("play page, known player", "/", &cookie),
    ];
    let rounds = [(); 3].map(|()| cases.map(|(_, path, cookie)| requests_a_second(&server, path, cookie, 64)));
    let mut is_met = true;
    for (index, (name, path, _)) in cases.into_iter().enumerate() {
        let rate = median(rounds.iter().map(|round| round[index]).collect());
        let ratio = median(rounds.iter().map(|round| round[index] / round[0]).collect());
        println!("{name:26}{:7} bytes{rate:9.0} a second{ratio:7.2}", size(path));
        is_met &= ratio >= LEAST_RATIO;
    }
    is_met
}

pub fn memory() -> bool {
    let db = Db::sqlite();
    let (server, cookie) = site(&db);
    server.browser().get("/").ok();
    let idle = memory_of(&server, "VmRSS") / 1e6;
    for path in ["/", "/scores/classic/"] {
        requests_a_second(&server, path, &cookie, 1000);
    }
    let loaded = memory_of(&server, "VmHWM") / 1e6;
    println!("{idle:.1} MB idle after a game; at most {loaded:.1} MB under 1,000 connections");
    idle <= MOST_IDLE_MB && loaded <= MOST_LOADED_MB
}
