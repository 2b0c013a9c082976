//! The play page under load from `wrk`: requests a second, and memory.

use std::{fs, process::Command};

use brickfall_engine::Mode;

use crate::{
    median, memory as memory_of,
    support::{Db, Server, brickfall, fill_board, succeeds},
};

const FILE: &str = "site/static/file.bin";
const LEAST_RATIO: f64 = 0.25;
const MOST_IDLE_MB: f64 = 30.0;
const MOST_LOADED_MB: f64 = 150.0;

/// A server with a full board, and the cookie of a player on it.
fn site(db: &Db) -> (Server, String) {
    let (folder, file) = (db.folder.path().join("site"), db.folder.path().join(FILE));
    succeeds(brickfall().arg("init").arg(&folder));
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, "").unwrap();
    let server = Server::with(db, &["--site", folder.to_str().unwrap()]);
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
    fs::write(db.folder.path().join(FILE), vec![0; size("/")]).unwrap();
    // The target is about that file. The style sheet, smaller and in memory, is the server's ceiling.
    let page = server.browser().get("/").ok();
    let assets = page.split_once("/boot.js").and_then(|(before, _)| before.rsplit_once('/')).unwrap().1;
    let asset = format!("/assets/{assets}/style.css");

    let cases = [
        ("built-in asset", asset.as_str(), "a=b"),
        ("file of the page's size", "/file.bin", "a=b"),
        ("play page, new visitor", "/", "a=b"),
        ("play page, known player", "/", &cookie),
    ];
    let rounds = [(); 3].map(|()| cases.map(|(_, path, cookie)| requests_a_second(&server, path, cookie, 64)));
    let mut is_met = true;
    for (index, (name, path, _)) in cases.into_iter().enumerate() {
        let rate = median(rounds.iter().map(|round| round[index]).collect());
        let [of_asset, of_file] =
            [0, 1].map(|base| median(rounds.iter().map(|round| round[index] / round[base]).collect()));
        println!(
            "{name:26}{:7} bytes{rate:8.0} a second: {of_file:.2} of the file, {of_asset:.2} of the asset",
            size(path)
        );
        is_met &= of_file >= LEAST_RATIO;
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
