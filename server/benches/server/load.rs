//! The play page under load from `wrk`: requests a second, and memory.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use brickfall_engine::Mode;
use serde_json::{Value, json};

use crate::{
    median, memory as memory_of,
    support::{Browser, Db, Server, fill_board, succeeds},
};

const LEAST_RATIO: f64 = 0.25;
const MOST_IDLE_MB: f64 = 30.0;
const MOST_LOADED_MB: f64 = 150.0;
/// The server has room for a page of each.
const CROWD: usize = 1000;
/// As Chromium sends it.
const ENCODINGS: &str = "gzip, deflate, br, zstd";

/// Makes `wrk` send each cookie of a file in turn.
const TAKE_TURNS: &str = r#"
local requests, last = {}, 0
function init(arguments)
    for cookie in io.lines(arguments[1]) do
        wrk.headers["Cookie"] = cookie
        table.insert(requests, wrk.format())
    end
end
function request()
    last = last % #requests + 1
    return requests[last]
end"#;

fn write(db: &Db, name: &str, text: &str) -> PathBuf {
    let path = db.folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

/// Serves a site with two files of `size` bytes: one in `static/`, and a theme, which stays in memory.
fn serve(db: &Db, size: usize) -> Server {
    let text = format!("{:size$}", r#"[data-theme="plain"] {}"#);
    write(db, "site/site.toml", "title = 'Brickfall'");
    write(db, "site/static/file.txt", &text);
    write(db, "site/themes/plain.css", &text);
    let site = db.folder.path().join("site");
    Server::with(db, &["--site", site.to_str().unwrap(), "--address-rate-limit", "0"])
}

/// A file with the cookies of players who each have a name and settings of their own.
fn crowd(db: &Db, server: &Server) -> PathBuf {
    let cookie = |n| {
        let player = server.player(&format!("player {n}"));
        player.api("PATCH", "settings", own_look(n)).ok();
        player.cookie().unwrap() + "\n"
    };
    write(db, "players", &(0..CROWD).map(cookie).collect::<String>())
}

fn own_look(n: usize) -> Value {
    let theme = ["classic", "window", "bubble"][n % 3];
    json!({"theme": theme, "cell": 8 + n % 100, "das": n % 199, "arr": n % 17, "volume": n % 101})
}

fn requests_a_second(db: &Db, server: &Server, path: &str, cookies: &Path, connections: u32) -> f64 {
    let report = succeeds(
        Command::new("wrk")
            .args(["-t1", "-d3s", "--timeout", "30s", &format!("-c{connections}")])
            .args(["-H", &format!("Accept-Encoding: {ENCODINGS}"), "-s"])
            .arg(write(db, "turns.lua", TAKE_TURNS))
            .args([&format!("http://{}{path}", server.address), "--"])
            .arg(cookies),
    );
    assert!(!report.contains("Non-2xx") && !report.contains("Socket errors"), "{report}");
    report.split_whitespace().skip_while(|word| *word != "Requests/sec:").nth(1).unwrap().parse().unwrap()
}

fn size(server: &Server, path: &str, cookies: &Path) -> usize {
    let cookies = fs::read_to_string(cookies).unwrap();
    let browser = server.browser().with("cookie", cookies.lines().next().unwrap());
    browser.with("accept-encoding", ENCODINGS).get(path).body.len()
}

pub fn pages() -> bool {
    let db = Db::sqlite();
    let server = serve(&db, 0);
    fill_board(&db, Mode::Classic, 1000, "n * 10");
    let stranger = write(&db, "stranger", "a=b");
    let players = crowd(&db, &server);
    // The smallest of the pages, so that none is flattered.
    let file_size = size(&server, "/", &stranger);
    drop(server);
    let server = serve(&db, file_size);
    let page = server.browser().get("/").ok();
    let theme = page.split('"').find(|word| word.contains("assets/theme-")).unwrap().trim_start_matches('.');

    let cases = [
        ("file in static/", "/file.txt", &stranger),
        ("file in memory", theme, &stranger),
        ("page, new visitor", "/", &stranger),
        ("page, known players", "/", &players),
    ];
    for cookie in fs::read_to_string(&players).unwrap().lines() {
        server.browser().with("cookie", cookie).with("accept-encoding", ENCODINGS).get("/").ok();
    }
    let round = |()| cases.map(|(_, path, cookies)| requests_a_second(&db, &server, path, cookies, 64));
    let rounds = [(); 5].map(round);
    println!("{:28}{:>8}{:>10}{:>12}{:>12}", "", "bytes", "a second", "of static/", "of memory");
    let mut is_met = true;
    for (index, (name, path, cookies)) in cases.into_iter().enumerate() {
        let rate = median(rounds.iter().map(|round| round[index]).collect());
        let [of_static, of_memory] =
            [0, 1].map(|file| median(rounds.iter().map(|round| round[index] / round[file]).collect()));
        println!("{name:28}{:8}{rate:10.0}{of_static:12.2}{of_memory:12.2}", size(&server, path, cookies));
        is_met &= of_static >= LEAST_RATIO;
    }
    is_met & misses(&db, &server, &stranger)
}

fn milliseconds_for(browser: &Browser, path: &str) -> f64 {
    let started = Instant::now();
    let status = browser.get(path).status;
    assert_eq!(status, 200);
    started.elapsed().as_secs_f64() * 1000.0
}

/// Prints the median and the 95th percentile, and returns the median.
fn report(name: &str, mut milliseconds: Vec<f64>) -> f64 {
    milliseconds.sort_by(f64::total_cmp);
    let [half, most] = [50, 95].map(|percent| milliseconds[milliseconds.len() * percent / 100]);
    println!("{name:40}{half:8.2}{most:8.2}");
    half
}

/// What a miss costs, and whether a flood of renders holds up a cached page.
fn misses(db: &Db, server: &Server, stranger: &Path) -> bool {
    println!("\n{:40}{:>8}{:>8}", "milliseconds", "p50", "p95");
    let player = server.player("restless").with("accept-encoding", ENCODINGS);
    let miss = |n| {
        // The page shows the settings, so new ones make it miss.
        player.api("PATCH", "settings", json!({"das": n})).ok();
        milliseconds_for(&player, "/")
    };
    let miss = report("a miss", (1..150).map(miss).collect());

    let reader = server.browser().with("accept-encoding", ENCODINGS);
    let hit = |_| {
        thread::sleep(Duration::from_millis(5));
        milliseconds_for(&reader, "/")
    };
    report("a cached page", (0..200).map(hit).collect());
    thread::scope(|scope| {
        // A leaderboard is rendered for each request, by the same workers as a miss.
        let flood = scope.spawn(|| requests_a_second(db, server, "/scores/classic/", stranger, 16));
        let beside = (0..).take_while(|_| !flood.is_finished()).map(hit).collect();
        let beside = report("a cached page beside 16 renders at once", beside);
        println!("{:.0} renders a second meanwhile", flood.join().unwrap());
        // Had it waited behind even one render, it would take longer than a miss.
        beside < miss
    })
}

pub fn memory() -> bool {
    let db = Db::sqlite();
    let server = serve(&db, 0);
    fill_board(&db, Mode::Classic, 1000, "n * 10");
    server.player("Ann").play(Mode::Classic, 3);
    server.browser().with("accept-encoding", ENCODINGS).get("/").ok();
    let idle = memory_of(&server, "VmRSS") / 1e6;
    let players = crowd(&db, &server);
    for path in ["/", "/scores/classic/"] {
        requests_a_second(&db, &server, path, &players, 1000);
    }
    let loaded = memory_of(&server, "VmHWM") / 1e6;
    println!("{idle:.1} MB idle after a game; at most {loaded:.1} MB under 1,000 connections");
    idle <= MOST_IDLE_MB && loaded <= MOST_LOADED_MB
}
