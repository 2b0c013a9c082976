//! What an export promises about its folder.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

use brickfall_engine::Mode;
use percent_encoding::percent_decode_str;
use url::Url;

use super::{Desk, assert_holds, assert_same, sample_desk, second_sample_desk};
use crate::support::{Db, Server};

#[test]
fn the_same_input_gives_the_same_bytes() {
    let desks = [sample_desk(), sample_desk()];
    for desk in [&desks[0], &desks[1], &desks[1]] {
        desk.run("export out --site site --base-url https://example.org/club").unwrap();
    }
    assert_same(&desks[0].files("out"), &desks[1].files("out"));
}

#[test]
fn every_link_of_every_page_stays_in_the_export() {
    [sample_desk(), second_sample_desk()].iter().for_each(assert_links_stay_inside);
}

fn assert_links_stay_inside(desk: &Desk) {
    desk.run("export out --site site --base-url https://club.test/games/").unwrap();
    let (files, base) = (desk.files("out"), Url::parse("https://club.test/games/").unwrap());
    let mut links = 0;
    for (page, html) in files.iter().filter(|(path, _)| path.ends_with(".html")) {
        let html = String::from_utf8_lossy(html);
        for link in html.split(" href=\"").skip(1).chain(html.split(" src=\"").skip(1)) {
            let url = base.join(page).unwrap().join(link.split('"').next().unwrap()).unwrap();
            // A build without the wasm lacks these two; the browser tests load them.
            if url.host() != base.host() || url.path().ends_with("/play.js") || url.path().ends_with(".wasm") {
                continue;
            }
            let path = percent_decode_str(url.path().strip_prefix("/games/").unwrap()).decode_utf8_lossy();
            assert!(files.contains_key(&*path) || files.contains_key(&format!("{path}index.html")), "{page}: {url}");
            links += 1;
        }
    }
    assert!(links > 200);
}

#[test]
fn a_base_url_adds_what_search_engines_read() {
    let desk = Desk::with(&[("pages/杯.md", "")]);
    desk.export().unwrap();
    assert!(!desk.path("out/sitemap.xml").exists() && !desk.read("out/index.html").contains("canonical"));

    desk.run("export out --site site --base-url https://example.org/a&b").unwrap();
    let sitemap = desk.read("out/sitemap.xml");
    assert_holds(&sitemap, &["<loc>https://example.org/a&amp;b/</loc>", "a&amp;b/zh/%E6%9D%AF/</loc>"]);
    assert!(!sitemap.contains("/embed/") && !sitemap.contains("/play/classic/"));
    let head =
        ["rel=\"canonical\" href=\"https://example.org/a&amp;b/zh/\"", "property=\"og:title\"", "hreflang=\"en\""];
    assert_holds(&desk.read("out/zh/play/classic/index.html"), &head);
    assert_holds(&desk.read("out/404.html"), &["href=\"https://example.org/a&amp;b/\""]);
}

#[test]
fn exporting_again_removes_stale_pages_and_keeps_what_it_did_not_write() {
    let desk = Desk::with(&[("pages/old.md", "")]);
    desk.write("out/.git/HEAD", "ref");
    desk.write("out/CNAME", "club.example.org");
    desk.export().unwrap();
    fs::rename(desk.path("site/pages/old.md"), desk.path("site/pages/new.md")).unwrap();
    desk.write("out/.brickfall-new/left/by-a-killed-export", "");
    desk.write("out/photos/cat.png", "mine");
    desk.export().unwrap();
    assert_eq!(
        ["old", "zh/old", "left", "new"].map(|name| desk.path("out").join(name).exists()),
        [false, false, false, true]
    );
    assert_eq!([desk.read("out/.git/HEAD"), desk.read("out/CNAME")], ["ref", "club.example.org"]);

    // Neither a stranger's name nor one that an export has given up is the next export's to take.
    desk.write("out/old", "mine too");
    let before = desk.files("out");
    for name in ["photos", "old"] {
        desk.write(&format!("site/pages/{name}.md"), "");
        assert_holds(&desk.export().unwrap_err(), &[&format!("it holds {name}, which no export wrote")]);
        assert_same(&desk.files("out"), &before);
    }
    assert_eq!(desk.read("out/photos/cat.png"), "mine");
}

#[test]
fn an_export_without_a_site_says_so() {
    assert_holds(&Desk::with(&[]).run("export out").unwrap(), &["built-in site", "--site"]);
}

#[test]
fn a_failed_export_leaves_the_previous_one_whole() {
    let desk = sample_desk();
    desk.export().unwrap();
    let before = desk.files("out");
    desk.write("site/pages/rules.md", "[x](gone.md)");
    desk.export().unwrap_err();
    assert_same(&desk.files("out"), &before);
}

#[test]
fn an_export_waits_for_another_into_the_same_folder() {
    let desk = Desk::with(&[]);
    desk.export().unwrap();
    // The test plays the first export, in the middle of its work.
    let first = fs::File::open(desk.path("out/.brickfall-export")).unwrap();
    first.lock().unwrap();
    desk.write("out/.brickfall-new/index.html", "half done");
    desk.write("site/pages/new.md", "");
    let mut second =
        desk.command("export out --site site").stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let said = BufReader::new(second.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(said, "brickfall: waiting for another export to out");
    assert_eq!(desk.read("out/.brickfall-new/index.html"), "half done");
    first.unlock().unwrap();
    assert!(second.wait().unwrap().success() && desk.path("out/new/index.html").exists());
}

#[cfg(unix)]
#[test]
fn an_interrupted_export_leaves_the_previous_one_and_nothing_else() {
    let desk = Desk::with(&[]);
    desk.export().unwrap();
    let before = desk.files("out");
    (0..3000).for_each(|page| desk.write(&format!("site/pages/{page}.md"), ""));
    for signal in ["INT", "TERM"] {
        let export = desk.command("export out --site site").stderr(Stdio::piped()).spawn().unwrap();
        crate::support::eventually("it writes", || desk.path("out/.brickfall-new").exists());
        let kill = format!("kill -{signal} {}", export.id());
        crate::support::succeeds(std::process::Command::new("sh").args(["-c", &kill]));
        assert_holds(&String::from_utf8_lossy(&export.wait_with_output().unwrap().stderr), &["was interrupted"]);
        assert!(!desk.path("out/.brickfall-new").exists() && !desk.path("out/.brickfall-old").exists());
        assert_same(&desk.files("out"), &before);
    }
}

#[test]
fn a_folder_that_holds_anything_else_is_refused() {
    let desk = Desk::with(&[]);
    desk.write("out/thesis.txt", "mine");
    assert_holds(&desk.export().unwrap_err(), &["out is not empty", "thesis.txt"]);
    assert_eq!(desk.files("out").len(), 1);
    assert_holds(&desk.run("export out/thesis.txt").unwrap_err(), &["cannot export to out/thesis.txt"]);
}

#[test]
fn an_export_never_replaces_its_own_input() {
    let desk = Desk::with(&[]);
    desk.export().unwrap();
    desk.run("init out/source").unwrap();
    assert_holds(&desk.run("export out --site out/source").unwrap_err(), &["would delete out/source"]);
    assert_holds(&desk.run("export out --database out/scores.db").unwrap_err(), &["would delete out/scores.db"]);
    assert_holds(&desk.run("export site/static/out --site site").unwrap_err(), &["among the site's own files"]);
    for _ in 0..2 {
        desk.run("export site/public --site site").unwrap();
    }
}

#[test]
fn a_missing_database_is_not_created() {
    let desk = Desk::empty();
    assert_holds(&desk.run("export out --database gone.db").unwrap_err(), &["gone.db"]);
    assert!(desk.files("").is_empty());
}

#[test]
fn a_database_of_the_first_release_gives_its_races_their_figures() {
    let desk = Desk::with(&[]);
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/database-1.db"), desk.path("old.db")).unwrap();
    desk.run("export out --database old.db").unwrap();
    let board = desk.read("out/scores/sprint/index.html");
    let mei = board.split_once("<bdi>Mei</bdi>").unwrap().1.split_once("</tr>").unwrap().0;
    assert_holds(mei, &[">1.66<"]);
    let id = mei.split_once("replay/").unwrap().1.split_once('/').unwrap().0;
    assert_holds(&desk.read(&format!("out/replay/{id}/index.html")), &["<dt>PPS</dt><dd>1.66</dd>"]);
}

#[test]
fn a_database_adds_its_boards_with_the_date_and_their_replays() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let player = server.player("<b>Mei</b>");
    let [classic, daily] = [Mode::Classic, Mode::Daily].map(|mode| player.play(mode, 3).id);
    let desk = Desk::with(&[("pages/cup.md", &format!("{{{{ scores }}}}\n\n[the final](/replay/{classic}/)"))]);
    desk.run(&format!("export out --site site --database {}", db.address)).unwrap();

    for page in ["cup", "scores/classic", "zh/scores/classic"] {
        let html = desk.read(&format!("out/{page}/index.html"));
        assert_holds(&html, &["&lt;b&gt;Mei", &format!("replay/{classic}/\"")]);
    }
    assert_holds(&desk.read("out/cup/index.html"), &["As it stood on 20"]);
    assert_holds(&desk.run(&format!("verify out/replay/{classic}.brickfall")).unwrap(), &["classic"]);
    assert_holds(&desk.read(&format!("out/replay/{classic}/index.html")), &["og:title", "Mei&lt;/b&gt; · Classic · "]);
    assert!(desk.path(&format!("out/zh/replay/{classic}/index.html")).exists());

    assert_holds(&desk.read("out/scores/daily/index.html"), &["Mei", "As it stood on 20"]);
    let gives_it_away =
        |(path, bytes): (&String, &Vec<u8>)| path.contains(&daily) || String::from_utf8_lossy(bytes).contains(&daily);
    assert!(!desk.files("out").iter().any(gives_it_away), "today's Daily stays hidden");
}
