//! Hosts and their console.

mod access;
mod events;
mod players;
mod storage;

use brickfall::internal::{HOUR, Millis, now};
use brickfall_app::pages::console::utc_minute;
use url::Url;

use crate::support::{Answer, Browser, Db};

/// Sends a form that must be taken, and returns the path that it leads to.
#[track_caller]
fn act(host: &Browser, screen: &str, fields: &[(&str, &str)]) -> String {
    let path = format!("/play/host/{screen}");
    next_path(&path, &host.post(&path, fields))
}

#[track_caller]
fn next_path(from: &str, answer: &Answer) -> String {
    assert_eq!(answer.status, 303, "{}", main_of(answer));
    let next = Url::parse(&format!("http://site.test{from}")).unwrap().join(answer.header("location")).unwrap();
    next[url::Position::BeforePath..].to_owned()
}

/// Sends a form that must be refused, and returns the page that says why.
#[track_caller]
fn refused(host: &Browser, screen: &str, fields: &[(&str, &str)], why: &str) -> String {
    let answer = host.post(&format!("/play/host/{screen}"), fields);
    let page = main_of(&answer);
    assert!((400..500).contains(&answer.status) && page.contains(why), "{}: {page}", answer.status);
    page
}

fn main_of(answer: &Answer) -> String {
    let page = String::from_utf8_lossy(&answer.body);
    page.split_once("<main")
        .and_then(|(_, rest)| rest.split_once("</main>"))
        .map_or(&*page, |(main, _)| main)
        .to_owned()
}

fn ahead(time: Millis) -> String {
    utc_minute(now() + time)
}

/// Creates an hour of Classic that starts now, unless `fields` say otherwise, and returns its id.
#[track_caller]
fn create_event(host: &Browser, fields: &[(&str, &str)]) -> String {
    let (starts, ends) = (ahead(0), ahead(HOUR));
    let usual = [("title", "Cup"), ("mode", "classic"), ("listing", "public"), ("starts", &starts), ("ends", &ends)];
    act(host, "event/", &[&usual, fields].concat()).split('/').nth(4).unwrap().to_owned()
}

/// Each act as `who|deed|to whom|detail`, the earliest first.
fn log(db: &Db) -> Vec<String> {
    db.sql(
        "SELECT doer.name, deed, subject.name, detail FROM acts LEFT JOIN players AS doer ON doer.id = host
         LEFT JOIN players AS subject ON subject.id = player WHERE deed <> 'become_host' ORDER BY done",
    )
}

fn id_of(player: &Browser) -> String {
    player.me().id.unwrap()
}
