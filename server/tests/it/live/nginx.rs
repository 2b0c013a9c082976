//! The sample in the docs, in a real nginx.

use std::{fs, net::TcpStream, process::Command};

use serde_json::Value;

use super::{Page, start};
use crate::support::{Browser, Db, Process, Server, eventually, free_port, give_away, program, succeeds};

/// The first block of this language in the docs.
fn sample(language: &str) -> &'static str {
    let (_, section) = include_str!("../../../../docs/hosting.md").split_once("## Behind a proxy").unwrap();
    section.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

#[test]
fn a_duel_is_played_through_the_sample_under_its_sub_path() {
    let (db, folder) = (Db::sqlite(), tempfile::tempdir().unwrap());
    let options: Vec<_> = sample("sh").lines().next().unwrap().split(' ').skip(1).collect();
    let server = Server::with(&db, &options);

    let (secure, plain) = (free_port(), free_port());
    let site = sample("nginx")
        .replace("listen 443", &format!("listen 127.0.0.1:{secure}"))
        .replace("127.0.0.1:3000", &server.address)
        .replace("/etc/ssl/example.org/", "");
    let paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};"));
    // The tests' clients speak no TLS, so a second server block stands in for a browser's.
    let config = format!(
        "daemon off; master_process off; pid pid; events {{}}
         http {{ access_log off; {} {site}
             server {{ listen 127.0.0.1:{plain}; location / {{
                 proxy_pass https://127.0.0.1:{secure}; proxy_http_version 1.1; proxy_set_header Host example.org;
                 proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;
             }} }}
         }}",
        paths.concat()
    );
    fs::write(folder.path().join("nginx.conf"), config).unwrap();
    let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=example.org";
    let files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"];
    succeeds(Command::new("openssl").current_dir(&folder).args(certify.split(' ')).args(files));
    ["", "privkey.pem"].iter().for_each(|name| give_away(&folder.path().join(name)));
    let mut nginx = program("nginx");
    let _nginx = Process(nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path()).spawn().unwrap());
    let address = format!("127.0.0.1:{plain}");
    eventually("nginx listens", || TcpStream::connect(&address).is_ok());

    let from = |origin| Browser::new(&address).with("origin", origin);
    let (ann, bob) = (from("https://example.org"), from("https://example.org"));
    let created = ann.try_send("POST", "/games/api/v1/rooms", "").unwrap().json::<Value>();
    let code = created["code"].as_str().unwrap();
    ann.get(&format!("/games/play/room/{code}/")).ok();
    let path = format!("/games/api/v1/rooms/{code}/socket?protocol=1");
    assert_eq!(from("https://elsewhere.test").try_socket(&path).err(), Some(403));
    let pages = [&ann, &bob].map(|browser| Page::over(browser.socket(&path)));
    pages.iter().for_each(|page| page.until_room("both are in", |room| room.members.len() == 2));
    start(&pages, 1);
    pages[0].is_seen_by(&pages[1]);
    assert!(!server.output().contains("share one rate limit"), "{}", server.output());
}
