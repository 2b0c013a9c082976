//! The play page under load from `wrk`: requests a second, and memory.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use brickfall_engine::Mode;
use serde_json::{Value, json};

use crate::{
    median, memory as memory_of,
    support::{Db, Server, fill_board, succeeds},
};

const LEAST_RATIO: f64 = 0.25;
const MOST_IDLE_MB: f64 = 30.0;
const MOST_LOADED_MB: f64 = 150.0;
/// More players than the server keeps pages.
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
fn crowd(db: &Db, server: &Server, name: &str, settings: fn(usize) -> Value) -> PathBuf {
    let cookie = |n| {
        let player = server.player(&format!("{name} {n}"));
        player.api("PATCH", "settings", settings(n)).ok();
        player.cookie().unwrap() + "\n"
    };
    write(db, name, &(0..CROWD).map(cookie).collect::<String>())
}

fn own_look(n: usize) -> Value {
    let theme = ["classic", "window", "bubble"][n % 3];
    json!({"theme": theme, "cell": 8 + n % 100, "das": n % 199, "arr": n % 17, "volume": n % 101})
}

fn own_keys(n: usize) -> Value {
    let key = |n: usize| [format!("Key{}", char::from(b'A' + (n % 26) as u8))];
    json!({"keys.left": key(n), "keys.right": key(n / 26), "keys.hold": key(n / 676)})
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
    let (players, rebinders) = (crowd(&db, &server, "player", own_look), crowd(&db, &server, "rebinder", own_keys));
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
        ("page, players with own keys", "/", &rebinders),
    ];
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
    is_met
}

pub fn memory() -> bool {
    let db = Db::sqlite();
    let server = serve(&db, 0);
    fill_board(&db, Mode::Classic, 1000, "n * 10");
    server.player("Ann").play(Mode::Classic, 3);
    server.browser().with("accept-encoding", ENCODINGS).get("/").ok();
    let idle = memory_of(&server, "VmRSS") / 1e6;
    let players = crowd(&db, &server, "player", own_look);
    for path in ["/", "/scores/classic/"] {
        requests_a_second(&db, &server, path, &players, 1000);
    }
    let loaded = memory_of(&server, "VmHWM") / 1e6;
    println!("{idle:.1} MB idle after a game; at most {loaded:.1} MB under 1,000 connections");
    idle <= MOST_IDLE_MB && loaded <= MOST_LOADED_MB
}
