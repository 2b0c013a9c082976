//! Each bad game gets its own message, and changes nothing.

use brickfall::internal::{DAY, MINUTE, Tickets, now};
use brickfall_app::model::api::{Submission, Ticket};
use brickfall_engine::{
    Action, Input, Mode, Start,
    replay::{Header, MAX_BYTES, MAX_TIME},
};
use serde_json::json;

use crate::support::{
    Db, Server,
    games::{after, begun, ended, for_ticket, header, submission},
};

on_both_databases!(bad_games_are_refused, bad_names_and_settings_are_refused);

/// A ticket of this database's, issued some time ago.
fn aged(db: &Db, mode: Mode, age: i64) -> Ticket {
    Tickets::new(db.store().ticket_key()).issue(mode.into(), now() - age)
}

fn bad_games_are_refused(db: &Db) {
    let server = Server::start(db);
    let ann = server.player("Ann");
    let [classic, spent, sprint, daily] =
        [Mode::Classic, Mode::Classic, Mode::Sprint, Mode::Daily].map(|mode| ann.ticket(mode));
    ann.submit(&for_ticket(Mode::Classic, &spent, 1)).ok();

    let under_way = || begun(header(Mode::Classic, &classic), 2);
    let (good, unfinished) = (ended(under_way()), under_way().to_bytes());
    let mut damaged = good.clone();
    damaged[unfinished.len() - 1] ^= 1;
    // One more record, with a wait of 2^28 - 1 ms.
    let endless = [&unfinished[..], &unfinished[unfinished.len() - 2..][..1], &[0xFF, 0xFF, 0xFF, 0x7F]].concat();
    let file = |bytes: &[u8]| submission(&classic, bytes);
    let set_up = |mode, ticket, change: &dyn Fn(&mut Header)| {
        let mut header = header(mode, ticket);
        change(&mut header);
        submission(ticket, &ended(begun(header, 2)))
    };
    let with = |mode, ticket, wait, input| {
        let mut game = begun(header(mode, ticket), 2);
        after(&mut game, wait, input);
        submission(ticket, &ended(game))
    };
    let head_start = |header: &mut Header| {
        let mut start = Start::default();
        start.score = 1_000_000;
        header.start = Some(start);
    };
    let foreign = Tickets::new(b"another site").issue(Mode::Classic.into(), now());
    let ultra = aged(db, Mode::Ultra, -4 * MINUTE);

    let cases = [
        (file(&damaged), 422, "replay-damaged", "damaged"),
        (file(&good[..good.len() - 1]), 422, "replay-truncated", "cut short"),
        (file(&unfinished), 422, "replay-unfinished", "not finished"),
        (file(b"GIF89a"), 422, "replay-invalid", "not a Brickfall replay"),
        (file(b"BRKF\x63\x01"), 422, "replay-newer", "newer release"),
        (Submission { replay: "?".into(), ..file(b"") }, 422, "replay-invalid", "base64"),
        (file(&endless), 422, "replay-too-long", "6 hours"),
        (file(&vec![0; MAX_BYTES + 1]), 413, "replay-too-large", "512 KiB"),
        (file(&vec![0; MAX_BYTES * 3]), 413, "replay-too-large", "512 KiB"),
        (set_up(Mode::Classic, &classic, &|header| header.seed += 1), 422, "wrong-seed", "seed"),
        (set_up(Mode::Bricks, &classic, &|_| ()), 422, "wrong-mode", "bricks, but its ticket is for classic"),
        (set_up(Mode::Classic, &classic, &|header| header.options.columns = 4), 422, "wrong-options", "rule options"),
        (set_up(Mode::Classic, &classic, &head_start), 422, "wrong-options", "rule options"),
        (with(Mode::Classic, &classic, 1, Input::Undo), 422, "game-undone", "undo"),
        (with(Mode::Classic, &classic, 1, Input::Unranked), 422, "game-unranked", "marked as unranked"),
        (with(Mode::Sprint, &sprint, 1, Input::Pause), 422, "race-paused", "paused"),
        (set_up(Mode::Daily, &daily, &|header| header.seed -= 2), 422, "daily-closed", "has closed"),
        (set_up(Mode::Daily, &daily, &|header| header.seed += 2), 422, "daily-not-open", "has not opened"),
        (set_up(Mode::Daily, &daily, &|header| header.seed = u64::MAX), 422, "wrong-seed", "seed"),
        (for_ticket(Mode::Classic, &spent, 2), 409, "ticket-spent", "different game"),
        (for_ticket(Mode::Classic, &foreign, 1), 422, "ticket-invalid", "not issued"),
        (for_ticket(Mode::Classic, &aged(db, Mode::Classic, 8 * DAY), 1), 422, "ticket-expired", "a week"),
        (with(Mode::Ultra, &ultra, MAX_TIME, Input::Step(Action::Left)), 422, "longer-than-ticket", "five minutes"),
    ];
    let before = db.contents();
    for (game, status, code, words) in &cases {
        ann.submit(game).is_problem(*status, code, words);
        server.browser().submit(game).is_problem(*status, code, words);
    }
    ann.api("POST", "scores", json!({"score": 9000})).is_problem(422, "malformed", "missing field `ticket`");
    ann.try_send("POST", "/api/v1/scores", "{").unwrap().is_problem(400, "malformed", "JSON");
    assert_eq!(db.contents(), before);

    // No refusal has used up the ticket, and a pause outside a race is fine.
    ann.submit(&with(Mode::Classic, &classic, 1, Input::Pause)).ok();
}

fn bad_names_and_settings_are_refused(db: &Db) {
    let server = Server::start(db);
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let half = "x".repeat(33 * 1024);
    bob.api("PATCH", "settings", json!({"future": half})).ok();
    let before = db.contents();

    for browser in [&bob, &server.browser()] {
        browser.rename(" ").is_problem(422, "name-empty", "empty");
        browser.rename(&"名".repeat(25)).is_problem(422, "name-too-long", "24 characters");
        browser.rename("Bob\u{202E}").is_problem(422, "name-invisible", "U+202E");
        browser.rename("Bob\0").is_problem(422, "name-invisible", "U+0000");
        browser.rename("аNN").is_problem(409, "name-taken", "looks like");
        let change = |patch| browser.api("PATCH", "settings", patch);
        change(json!({"grid": false, "das": -1})).is_problem(422, "setting-invalid", "\"das\" must be a whole number");
        change(json!({"theme": "buble"})).is_problem(422, "setting-invalid", "classic, window, bubble");
        change(json!([])).is_problem(422, "malformed", "map");
        change(json!({"a": half, "b": half})).is_problem(413, "too-large", "64 KiB");
    }
    bob.api("PATCH", "settings", json!({"further": half})).is_problem(413, "settings-too-large", "64 KiB");
    assert_eq!(db.contents(), before);
    ann.rename("ANN").ok();
}
