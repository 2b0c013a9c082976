//! Pages and assets as the server sends them.

use std::{fs, io::Read};

use brickfall::internal::{date_at, now};
use brickfall_app::model::api::Standing;
use brickfall_engine::Mode;
use serde_json::json;

use crate::support::{Answer, Browser, Db, Server, fill_board, games};

#[test]
fn markup_in_a_name_or_a_setting_stays_text_on_every_page() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let owner = server.player("</script><marquee>\"'&");
    owner.api("PATCH", "settings", json!({"keys.left": ["\"><marquee>"], "</script><marquee>": 1})).ok();
    let game = owner.play(Mode::Classic, 1).id;
    owner.play(Mode::Daily, 1);
    let profile = format!("/player/{}/", owner.me().id.unwrap());
    for page in ["/", "/zh/", "/scores/classic/", "/scores/daily/", &profile, &format!("/replay/{game}/")] {
        assert!(owner.get(page).ok().contains("marquee"), "{page} should show the name");
        for browser in [&owner, &server.browser()] {
            assert!(!browser.get(page).ok().contains("<marquee"), "{page}");
        }
    }
}

#[test]
fn a_board_pages_by_links_and_shows_the_visitors_place_from_any_page() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    fill_board(&db, Mode::Classic, 60, "1000 - n");
    let ann = server.player("Ann");
    ann.play(Mode::Classic, 1);
    let row = |n: u32| format!("<bdi>{n:016}</bdi>");

    let top = ann.get("/scores/classic/").ok();
    let (board, own) = top.split_once(r#"id="you""#).unwrap();
    assert!(board.contains(&row(50)) && !board.contains(&row(51)));
    assert!(own.contains(&row(59)) && own.contains("<bdi>Ann</bdi>") && !own.contains(&row(58)));

    let cursor = top.split_once("?after=").unwrap().1.split_once('"').unwrap().0;
    let second = ann.get(&format!("/scores/classic/?after={cursor}")).ok();
    assert!(second.contains(&row(51)) && !second.contains(&row(50)) && !second.contains(r#"id="you""#));
    assert!(!ann.get("/scores/classic/week/").ok().contains(&row(1)));
}

#[test]
fn what_does_not_exist_is_not_found_and_a_missing_slash_is_added() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (nameless, stranger) = (server.browser(), server.browser());
    nameless.play(Mode::Classic, 1);
    let unlisted = format!("/player/{}/", nameless.me().id.unwrap());
    nameless.get(&unlisted).ok();
    for path in [&unlisted, "/player/x/", "/replay/x/", "/scores/daily/9999-01-01/", "/scores/zen/", "/%00", "/metrics"]
    {
        assert_eq!(stranger.get(path).status, 404, "{path}");
    }
    stranger.get("/api/v1/nothing").is_problem(404, "not-found", "no such route");
    stranger.get("/api/v1/tickets").is_problem(405, "method-not-allowed", "method");
    let redirect = stranger.get("/play/zen?seed=1");
    assert_eq!((redirect.status, redirect.header("location")), (308, "./zen/?seed=1"));
}

#[test]
fn a_missing_page_speaks_its_addresss_language_first() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let paths = [("/zh/missing/", true), ("/zh/player/x/", true), ("/missing/zh/", false), ("/zhou/", false)];
    for (path, is_chinese) in paths {
        let page = String::from_utf8(server.browser().get(path).body).unwrap();
        let [chinese, english] =
            ["<h2>找不到这个页面", "<h2>There is no such page"].map(|words| page.find(words).unwrap());
        let signs = [chinese < english, page.contains(r#"<html lang="zh"#), page.contains("<title>找不到")];
        assert_eq!(signs, [is_chinese; 3], "{path}");
    }
}

#[test]
fn a_players_page_lists_every_kept_game_and_charts_only_the_unbroken_run() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--recent-games", "35"]);
    let ann = server.player("Ann");
    let profile = format!("/player/{}/", ann.me().id.unwrap());
    let dots = |page: &str| {
        page.split_once(r#"class="chart""#).unwrap().1.split_once("</svg>").unwrap().0.matches("<circle").count()
    };
    let best = ann.play(Mode::Classic, 6).id;
    ann.play(Mode::Classic, 1);
    let early = ann.get(&profile).ok();
    assert!(dots(&early) == 2 && early.contains("Best so far") && !early.contains("?page="));

    let later: Vec<_> = (0..36).map(|_| ann.play(Mode::Classic, 1).id).collect();
    let [first, second, beyond] = ["", "?page=2", "?page=9"].map(|query| ann.get(&format!("{profile}{query}")).ok());
    assert!(dots(&first) == 35 && first.contains("Best of the last 35"), "the old best is kept, but not charted");
    let listed = |page: &str| {
        let rows = page.split_once(r#"id="games""#).unwrap().1.split_once("</table>").unwrap().0;
        rows.split("replay/").skip(1).map(|link| link.split_once('/').unwrap().0.to_owned()).collect::<Vec<_>>()
    };
    let kept: Vec<_> = later[1..].iter().rev().cloned().chain([best]).collect();
    assert_eq!([listed(&first), listed(&second), listed(&beyond)], [&kept[..30], &kept[30..], &kept[30..]]);
    assert!(first.contains("?page=2") && second.contains("?page=1") && !second.contains("?page=3"));
    assert_eq!(ann.get(&format!("{profile}?page=x")).status, 404);
}

#[test]
fn a_profile_has_totals_and_a_run_of_daily_days_that_outlast_the_games() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--recent-games", "1"]);
    let (ann, stranger) = (server.player("Ann"), server.browser());
    let id = ann.me().id.unwrap();
    let profile = format!("/player/{id}/");
    assert!(ann.get(&profile).ok().contains("It starts with one game"));
    assert!(stranger.get(&profile).ok().contains("No ranked games yet."));

    for _ in 0..3 {
        ann.play(Mode::Classic, 4);
    }
    let offers_daily = |browser: &Browser| browser.get(&profile).ok().contains("Play today’s Daily");
    assert_eq!([offers_daily(&ann), offers_daily(&stranger)], [true, false]);
    for ago in [1, 2, 4, 5, 6, 7] {
        let day = date_at(now()).days() - ago;
        db.sql(&format!("INSERT INTO play_days VALUES ('{id}', 'daily', {day}, 2, 200, 700000)"));
    }
    ann.play(Mode::Daily, 1);
    let page = stranger.get(&profile).ok();
    let totals = [("Games", "16"), ("Lines", "1,200"), ("Time played", "1h 10m"), ("Days played", "7")];
    for (label, value) in totals.into_iter().chain([("Days in a row", "3"), ("Longest streak", "4")]) {
        assert!(page.contains(&format!("<dt>{label}</dt><dd>{value}</dd>")), "{label} in {page}");
    }
    assert!(page.contains("Played on 7 of the last 28 days.") && !offers_daily(&ann));
    assert_eq!(db.count("games"), 2);
}

#[test]
fn a_replays_link_unfolds_with_player_mode_and_result() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let (ann, nameless) = (server.player("\"Ann\" <&> {date}"), server.browser());
    let tag = |page: &str, name: &str| {
        let mut tags = page.split("<meta ").map(|rest| rest.split_once('>').unwrap().0);
        let tag = tags.find(|tag| tag.contains(&format!("=\"{name}\""))).unwrap_or_else(|| panic!("{name} in {page}"));
        tag.split_once("content=\"").unwrap().1.split_once('"').unwrap().0.to_owned()
    };
    let page = |language: &str, id: &str| server.browser().get(&format!("/{language}replay/{id}/")).ok();
    let name = "&quot;Ann&quot; &lt;&amp;&gt; {date}";

    let (classic, daily) = (ann.play(Mode::Classic, 3), ann.play(Mode::Daily, 2));
    let (open, hidden) = (page("", &classic.id), page("", &daily.id));
    assert_eq!(tag(&open, "og:title"), format!("{name} · Classic · {} points", classic.score));
    assert_eq!(tag(&hidden, "og:title"), format!("{name} · Daily · {} points", daily.score));
    assert_eq!([&open, &hidden].map(|page| tag(page, "og:description").contains("Watch the replay")), [true, false]);
    assert_eq!(tag(&open, "twitter:card"), "summary");
    assert!(tag(&page("zh/", &classic.id), "og:title").ends_with(&format!(" · {} 分", classic.score)));

    assert_eq!(tag(&page("", &nameless.play(Mode::Sprint, 1).id), "og:title"), "Sprint · Not finished");
    let ticket = nameless.ticket(Mode::Sprint);
    let replay = games::played_well(games::header(Mode::Sprint, &ticket), 1000, 100);
    let race: Standing = nameless.submit(&games::submission(&ticket, &replay)).json();
    let public = Server::with(&db, &["--base-url", "https://arcade.test/"]);
    let page = public.browser().get(&format!("/replay/{}/", race.id)).ok();
    assert_eq!(tag(&page, "og:title"), format!("Sprint · 0:{:06.3}", f64::from(race.time) / 1000.0));
    assert_eq!(tag(&page, "og:image"), "https://arcade.test/icon-512.png");
}

#[test]
fn one_address_leads_each_visitor_to_their_own_profile_or_to_a_first_game() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let visitor = server.browser();
    let welcome = visitor.get("/player/me/").ok();
    assert!(welcome.contains("It starts with one game") && welcome.contains("Play Classic"));
    assert!(visitor.get("/zh/player/me/").ok().contains("从第一局开始"));
    assert_eq!(db.count("players"), 0);

    visitor.play(Mode::Classic, 1);
    for player in [&visitor, &server.player("Ann")] {
        let (answer, id) = (player.get("/zh/player/me/"), player.me().id.unwrap());
        assert_eq!((answer.status, answer.header("location")), (307, &*format!("../{id}/")));
        assert_eq!(answer.header("cache-control"), "private, no-cache");
    }
}

fn unpacked(answer: &Answer) -> Vec<u8> {
    let (packed, mut plain) = (&answer.body[..], Vec::new());
    match answer.header("content-encoding") {
        "br" => brotli::Decompressor::new(packed, 4096).read_to_end(&mut plain).unwrap(),
        "gzip" => flate2::read::GzDecoder::new(packed).read_to_end(&mut plain).unwrap(),
        other => panic!("the encoding is {other:?}"),
    };
    plain
}

#[test]
fn each_player_gets_their_own_page_and_never_a_stale_one() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| server.player(name));
    let nameless = server.browser();
    bob.api("PATCH", "settings", json!({"theme": "bubble", "das": 90})).ok();
    cy.api("PATCH", "settings", json!({"keys.left": ["KeyJ"]})).ok();
    nameless.api("PATCH", "settings", json!({"grid": false})).ok();
    let assert_is_fresh = |player: &Browser| {
        // A server that has just started has kept nothing.
        let fresh = player.at(&Server::start(&db).address).get("/").ok();
        let kept = player.with("accept-encoding", "gzip, br").get("/");
        assert!(unpacked(&kept) == fresh.as_bytes());
    };
    for leader in [&ann, &bob] {
        leader.play(Mode::Classic, 1);
        for player in [&ann, &bob, &cy, &nameless] {
            assert_is_fresh(player);
        }
    }
    bob.api("PATCH", "settings", json!({"theme": "window"})).ok();
    assert_is_fresh(&bob);
    cy.rename("Cyrus").ok();
    assert_is_fresh(&cy);
}

#[test]
fn a_page_or_file_that_the_browser_has_is_not_sent_again_and_text_names_its_charset() {
    let db = Db::sqlite();
    let site = db.folder.path().join("site");
    fs::create_dir_all(site.join("static")).unwrap();
    fs::write(site.join("site.toml"), "title = 'Club'").unwrap();
    fs::write(site.join("static/notes.txt"), "方块").unwrap();
    let server = Server::with(&db, &["--site", site.to_str().unwrap()]);
    let ann = server.player("Ann");
    let paths = ["/", "/scores/classic/", "/embed/", "/sw.js", "/notes.txt"];
    let tags = paths.map(|path| {
        let first = ann.get(path);
        assert!(first.header("content-type").ends_with("; charset=utf-8"), "{path}");
        let tag = first.header("etag").to_owned();
        let again = ann.with("if-none-match", &format!("\"other\", {tag}")).get(path);
        assert_eq!((again.status, again.body.len(), again.header("etag")), (304, 0, &*tag), "{path}");
        assert_eq!(again.header("cache-control"), first.header("cache-control"), "{path}");
        assert_eq!(ann.with("if-none-match", "\"other\"").get(path).body, first.body, "{path}");
        tag
    });

    ann.play(Mode::Classic, 1);
    fs::write(site.join("static/notes.txt"), "changed").unwrap();
    let statuses = paths.iter().zip(&tags).map(|(path, tag)| ann.with("if-none-match", tag).get(path).status);
    assert_eq!(statuses.collect::<Vec<_>>(), [200, 200, 304, 304, 200]);
    assert_eq!(ann.with("if-none-match", "*").get("/missing/").status, 404);
}

#[test]
fn assets_are_immutable_and_pages_private_and_both_are_compressed() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let browser = server.browser();
    let page = browser.get("/").ok();
    let script = page.split('"').find(|link| link.starts_with("./assets/") && link.ends_with("/boot.js"));
    let script = script.unwrap().trim_start_matches('.');
    for (path, caching) in [(script, "public, max-age=31536000, immutable"), ("/", "private, no-cache")] {
        let plain = browser.get(path);
        assert_eq!((plain.header("cache-control"), plain.header("set-cookie")), (caching, ""));
        assert!(plain.header("vary").contains("Accept-Encoding"));
        for encoding in ["br", "gzip"] {
            let packed = browser.with("accept-encoding", encoding).get(path);
            assert_eq!((packed.header("content-encoding"), unpacked(&packed)), (encoding, plain.body.clone()));
        }
    }
    assert_eq!(browser.get("/api/v1/me").header("cache-control"), "no-store");
}

#[test]
fn pages_have_a_strict_policy_and_only_the_embed_may_be_framed() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    for path in ["/", "/scores/sprint/", "/missing/", "/embed/"] {
        let page = server.browser().get(path);
        let policy = page.header("content-security-policy");
        assert!(policy.starts_with("default-src 'self'") && !policy.contains("'unsafe-"), "{policy}");
        assert_eq!(policy.contains("frame-ancestors"), path != "/embed/");
        assert_eq!(page.header("x-content-type-options"), "nosniff");
    }
}
