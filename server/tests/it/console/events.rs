//! Events, from their form to their end.

use std::fs;

use brickfall::internal::{HOUR, MINUTE};
use brickfall_app::model::{
    api::{Standing, Ticket},
    event::{Attempt, Event, EventView, Format, Phase},
};
use brickfall_engine::Mode;
use serde_json::json;

use super::{act, ahead, create_event, id_of, log, refused};
use crate::{
    commands::on,
    support::{Browser, Db, Server, games, succeeds},
};

on_both_databases!(a_host_runs_an_event_and_each_act_is_logged);

fn view(browser: &Browser, id: &str) -> EventView {
    browser.get(&format!("/api/v1/events/{id}")).json()
}

fn play(player: &Browser, id: &str, bricks: u32) -> Standing {
    let Attempt { ticket, seed, .. } = player.api("POST", &format!("events/{id}/attempts"), json!({})).json();
    let ticket = Ticket { ticket, seed: Some(seed) };
    player.submit(&games::for_ticket(Mode::Classic, &ticket, bricks)).json()
}

/// What a browser would send of the page's form, untouched.
fn fields_in(page: &str) -> Vec<(&str, &str)> {
    let attribute = |tag: &'_ str, name: &str| tag.find(&format!(" {name}=\"")).map(|at| at + name.len() + 3);
    let (mut fields, mut select) = (Vec::new(), "");
    for tag in page.split_once("class=\"module plan\"").unwrap().1.split_once("</form>").unwrap().0.split('<') {
        let [name, value] = ["name", "value"].map(|key| attribute(tag, key).and_then(|at| tag[at..].split('"').next()));
        match tag.split(' ').next().unwrap() {
            "input" => fields.push((name.unwrap(), value.unwrap_or_default())),
            "select" => select = name.unwrap(),
            "option" if tag.contains(" selected") => fields.push((select, value.unwrap_or_default())),
            _ => {}
        }
    }
    fields
}

/// Opens a form, changes some of it, and sends it. It returns the event that results.
fn resend(host: &Browser, screen: &str, changes: &[(&str, &str)]) -> Event {
    let page = host.get(&format!("/play/host/{screen}")).ok();
    let next = act(host, screen, &[&fields_in(&page), changes].concat());
    view(host, next.split('/').nth(4).unwrap()).event
}

fn a_host_runs_an_event_and_each_act_is_logged(db: &Db) {
    let server = Server::start(db);
    let (host, ann, bob) = (server.host(db, "Teacher"), server.player("Ann"), server.player("Bob"));
    let id = create_event(&host, &[("attempts", "1")]);
    let (screen, anns) = (|name: &str| format!("event/{id}/{name}/"), id_of(&ann));
    let enter = |player: &Browser| player.api("POST", &format!("events/{id}/entry"), json!({}));
    enter(&ann).ok();
    let modest = play(&ann, &id, 1);

    act(&host, &screen("entry"), &[("entry", "closed")]);
    enter(&bob).is_problem(409, "event-entry-closed", "");
    refused(&host, &screen("grant"), &[("player", &id_of(&bob))], "has not entered");
    act(&host, &screen("entry"), &[("entry", "open")]);
    enter(&bob).ok();

    act(&host, &screen("grant"), &[("player", &anns)]);
    let suspect = play(&ann, &id, 5);
    let page = host.get(&format!("/play/host/event/{id}/")).ok();
    for part in ["Attempts: 2 of 2", &format!("score/{}/", suspect.id), "projector/", "standings.csv"] {
        assert!(page.contains(part), "{part}");
    }
    // A form that is sent twice does not take the next best too.
    let removal = format!("score/{}/", suspect.id);
    assert!(act(&host, &removal, &[]).starts_with(&format!("/play/host/event/{id}/")));
    assert_eq!(host.post(&format!("/play/host/{removal}"), &[]).status, 404);
    assert_eq!(view(&ann, &id).places[0].score, modest.score);

    let page = host.get(&format!("/play/host/{}", screen("edit"))).ok();
    refused(&host, &screen("edit"), &[&fields_in(&page)[..], &[("mode", "ultra")]].concat(), "Play has begun");
    for (step, phase) in [("close", Phase::Grace), ("finish", Phase::Final)] {
        act(&host, &screen(step), &[]);
        let EventView { event, now, .. } = view(&ann, &id);
        assert_eq!(event.phase(now), phase);
    }
    refused(&host, &screen("grant"), &[("player", &anns)], "The event is over");
    let closed = view(&ann, &id).event;
    assert_eq!(resend(&host, &screen("edit"), &[("title", "Cup 1")]), Event { title: "Cup 1".to_owned(), ..closed });

    let removed = format!("remove_score|Ann|classic {}", suspect.score);
    let deeds = ["create_event|NULL|", "close_entry|NULL|", "open_entry|NULL|", "grant_attempt|Ann|", &removed];
    let deeds = [&deeds[..], &["close_event|NULL|", "finish_event|NULL|", "change_event|NULL|"]].concat();
    assert_eq!(log(db), deeds.iter().map(|deed| format!("Teacher|{deed}")).collect::<Vec<_>>());
}

#[test]
fn walls_are_off_with_the_same_bricks_unless_the_host_says_otherwise() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let host = server.host(&db, "Teacher");
    let event = resend(&host, "event/", &[("title", "Cup")]);
    assert_eq!((event.same_bricks, event.live_walls, event.grace), (true, false, 5 * MINUTE));
    let edit = format!("event/{}/edit/", event.id);
    let changes = [("bricks", "fresh"), ("bricks", "same"), ("walls", "on"), ("title", "Cup 2")];
    assert_eq!(changes.map(|change| resend(&host, &edit, &[change]).live_walls), [true, false, true, true]);
}

#[test]
fn a_copy_has_all_but_the_times_and_the_code() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let host = server.host(&db, "Teacher");
    let board = create_event(&host, &[("mode", "dig"), ("attempts", "3"), ("grace", "0"), ("bricks", "fresh")]);
    let knock_out = [("format", "knock_out"), ("first_to", "3"), ("seeded_by", &board), ("starts", &ahead(HOUR / 2))];
    let knock_out = create_event(&host, &knock_out);
    assert_eq!(view(&host, &knock_out).event.format, Format::KnockOut { first_to: 3, seeded_by: None });
    for id in [board.clone(), knock_out] {
        let (first, copy) = (view(&host, &id).event, resend(&host, &format!("event/{id}/copy/"), &[]));
        assert_eq!(
            copy,
            Event { id: copy.id.clone(), starts: copy.starts, ends: copy.starts + first.ends - first.starts, ..first }
        );
    }
    assert_eq!(db.sql("SELECT seeded_by FROM events WHERE first_to = 3"), [&*board; 2]);
    assert_eq!(db.sql("SELECT COUNT(DISTINCT code) FROM events"), ["4"]);
}

#[test]
fn a_form_that_cannot_work_comes_back_with_the_cause_and_all_that_was_typed() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let host = server.host(&db, "Teacher");
    let (starts, ends, past, long) = (ahead(-2 * HOUR), ahead(HOUR), ahead(-HOUR), "杯".repeat(81));
    let usual = [("title", "<b>杯"), ("mode", "dig"), ("starts", &starts), ("ends", &ends), ("first_to", "2")];
    for (field, why) in [
        (("title", " "), "Type a title"),
        (("title", &long), "80 characters"),
        (("title", "a\0"), "invisible"),
        (("mode", "zen"), "no board for that mode"),
        (("starts", "tomorrow"), "a day and a time"),
        (("starts", "1960-01-01T00:00"), "a day and a time"),
        (("ends", &starts), "after the start"),
        (("ends", &past), "already passed"),
        (("attempts", "0"), "from 1 to 1000"),
        (("attempts", "many"), "from 1 to 1000"),
        (("grace", "-1"), "from 0 to 360"),
    ] {
        let page = refused(&host, "event/", &[&usual[..], &[field]].concat(), why);
        let kept = fields_in(&page);
        assert!(field.0 == "title" || kept.contains(&("title", "&lt;b&gt;杯")), "{kept:?}");
        assert!(field.0 == "mode" || kept.contains(&("mode", "dig")), "{kept:?}");
    }
    assert_eq!((db.count("events"), log(&db)), (0, Vec::new()));

    let edit = format!("event/{}/edit/", create_event(&host, &usual));
    refused(&host, &edit, &[&usual[..], &[("ends", &past)]].concat(), "already passed");
}

#[test]
fn a_site_without_live_play_has_no_rooms_and_no_knock_outs() {
    let db = Db::sqlite();
    fs::write(db.folder.path().join("site.toml"), "live = false").unwrap();
    let server = Server::with(&db, &["--site", db.folder.path().to_str().unwrap()]);
    let host = server.host(&db, "Teacher");
    let form = host.get("/play/host/event/").ok();
    assert!(!form.contains("knock_out") && !form.contains("host/room/"));
    assert_eq!(host.get("/play/host/room/").status, 404);
    let knock_out = [("title", "Cup"), ("format", "knock_out"), ("first_to", "2")];
    refused(&host, "event/", &[&fields_in(&form)[..], &knock_out].concat(), "needs live play");
}

#[test]
fn an_event_from_the_command_line_is_logged_and_keeps_its_seconds_in_the_form() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let host = server.host(&db, "Teacher");
    succeeds(&mut on(&db, &["admin", "event", "create", "--title", "Cup", "--mode", "dig", "--minutes", "5"]));
    let event = view(&host, &db.sql("SELECT id FROM events")[0]).event;
    assert_eq!(resend(&host, &format!("event/{}/edit/", event.id), &[]), event);
    assert_eq!(log(&db), ["NULL|create_event|NULL|", "Teacher|change_event|NULL|"]);
}
