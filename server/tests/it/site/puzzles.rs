//! The `puzzle` shortcode.

use brickfall_engine::puzzle::Draft;

use super::{Desk, assert_holds, between, saved_sample};

const SLOT: &str = "fumen='v115@HhD8FeC8CeH8AeE8JeAgH'";

fn desk(page: &str) -> Desk {
    Desk::with(&[("pages/drills.md", page)])
}

/// The puzzles that an exported page links to, without their checksums.
fn linked(desk: &Desk, page: &str) -> Vec<String> {
    let html = desk.read(&format!("out/{page}index.html"));
    let links = between(&html, "play/puzzle/#puzzle=", "\"").into_iter();
    links.filter(|text| text.parse::<Draft>().is_ok()).map(|text| text.rsplit_once('.').unwrap().0.to_owned()).collect()
}

#[test]
fn the_stored_site_has_its_puzzles_in_a_page_and_a_module() {
    let desk = saved_sample("puzzles", |path, bytes| (path, bytes));
    assert_eq!(desk.warnings(), "");
    let in_page = ["1.t-spin-2.srs-plus..ot.xxxx-xxx3xxxx-xxxx1xxxxx", "1.perfect-clear.srs.j.sj.xxxxxx-xxxxxx"];
    assert_eq!(linked(&desk, "drills/"), in_page);
    assert_holds(&desk.read("out/zh/drills/index.html"), &["learn.css", "../../zh/play/puzzle/#", "玩这道谜题"]);
    assert_eq!(linked(&desk, ""), ["1.dig.srs-plus..ito.xxxxxxxxx"]);
    assert!(!desk.read("out/index.html").contains("learn.css"), "a game loads nothing of the puzzles' code");
}

#[test]
fn its_arguments_are_read_however_they_are_spelt() {
    let desk = desk(&format!("\u{FEFF}{{{{puzzle( {SLOT} , Queue = 't, o', GOAL = 'T-Spin 2' )}}}}\r\n"));
    desk.export().unwrap();
    assert_eq!(linked(&desk, "drills/"), ["1.t-spin-2.srs-plus..to.xxxx-xxx3xxxx-xxxx1xxxxx"]);
}

#[test]
fn one_that_cannot_be_solved_or_read_stops_the_export_and_says_why() {
    let cases = [
        ("SLOT, queue='OI', goal='t-spin-2'", "this puzzle cannot be solved: no way of playing OI reaches t-spin-2"),
        ("SLOT, queue='T'", "a puzzle needs a goal"),
        ("SLOT, goal='dig'", "a puzzle's queue has 1 to 40 bricks; write them like queue=\"TIO\""),
        ("SLOT, queue='TX', goal='dig'", "queue must be up to 40 of the letters"),
        ("SLOT, queue='T', hold='IO', goal='dig'", "hold must be one of the letters"),
        ("SLOT, queue='T', goal='perfect-claer'", "unknown goal \"perfect-claer\"; did you mean \"perfect-clear\"?"),
        ("SLOT, queue='T', goal='t-spin-4'", "goal must be a T-spin of 1 to 3 lines"),
        ("SLOT, queue='T', goal='dig', page=2", "page must be a whole number from 1 to 1"),
        ("fumen='v115@HhD8Fe', queue='T', goal='dig'", "the fumen is damaged or cut short"),
        ("queue='T', goal='dig'", "there is nothing to dig"),
        ("queue=T", "write this shortcode like {{ puzzle(fumen="),
    ];
    let line = |(arguments, _): (&str, _)| format!("{{{{ puzzle({}) }}}}\n", arguments.replace("SLOT", SLOT));
    let complaints = desk(&cases.map(line).concat()).export().unwrap_err();
    for (line, (_, complaint)) in (1..).zip(cases) {
        assert_holds(&complaints, &[&format!("pages/drills.md:{line}: {complaint}")]);
    }
    assert_eq!(complaints.matches("pages/drills.md:").count(), cases.len());
}

#[test]
fn a_sites_own_puzzle_tag_page_and_mode_stay_its_own() {
    let desk = Desk::with(&[
        ("site.toml", "format = 2\n[custom.puzzle]\ncols = 6"),
        ("pages/puzzle.md", "{{ puzzle(id=3) }}\n\nSee {{ puzzles }} too.\n\n{{ puzzle(id=4, goal='mate') }}"),
        ("pages/editor.md", "Our editor"),
    ]);
    assert_holds(&desk.warnings(), &["{{ puzzle(id=3) }} is another generator's template tag"]);
    assert_holds(
        &desk.read("out/puzzle/index.html"),
        &["{{ puzzle(id=3) }}", "{{ puzzle(id=4, goal=", "See {{ puzzles }} too."],
    );
    assert_holds(&desk.read("out/editor/index.html"), &["Our editor"]);
    assert_holds(&desk.read("out/play/custom/puzzle/index.html"), &["cols-6"]);
}
