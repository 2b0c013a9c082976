//! `brickfall check`, `--strict` and `init --language`.

use super::{Desk, assert_holds, assert_same, between};

#[test]
fn one_run_reports_every_mistake() {
    let desk = Desk::with(&[
        (
            "site.toml",
            "format = 2\ntitle = Club\ntheme = 'buble'\nmodes = ['x',\n'y']\nnavigation = ['gone.md', 'a.md']\nlogo = 'gone.png'",
        ),
        ("locales/fr.toml", "name ="),
        ("themes/neon.css", ""),
        ("modules/box.md", "[x](gone.md)"),
        (
            "pages/a.md",
            "---\ndate: soon\ndraft: maybe\n---\n[x](gone.md)\n[y](b.md#gone)\n\n{{ gmae }}\n\n[z](/player/x/)",
        ),
        ("pages/a.fr.md", ""),
        ("pages/b.md", "---\ntitle: a: b\n---\n[x](a.md) [y](gone.md)"),
        ("pages/play.md", "[x](gone.md)"),
    ]);
    let places = "locales/fr.toml:1 modules/box.md:1 pages/a.md:2 pages/a.md:3 pages/a.md:5 pages/a.md:6 pages/a.md:8 \
                  pages/a.md:10 pages/b.md:2 pages/b.md:4 pages/play.md pages/play.md:1 site.toml:2 site.toml:3 \
                  site.toml:4 site.toml:5 site.toml:6 site.toml:7 themes/neon.css";
    let complaint = desk.run("check site").unwrap_err();
    let lines: Vec<_> =
        between(&complaint, "brickfall: ", "\n").iter().map(|line| line.split(": ").next().unwrap()).collect();
    assert_eq!(lines.join(" "), format!("{places} found 19 errors"), "{complaint}");
    assert_eq!(desk.export().unwrap_err(), complaint);
}

#[test]
fn check_writes_nothing_and_strict_fails_on_a_warning() {
    let desk = Desk::with(&[("pages/a.md", "---\nmath: true\n---")]);
    let before = desk.files("");
    assert_holds(&desk.run("check --site site").unwrap(), &["Checked"]);
    assert!(desk.command("check").current_dir(desk.path("site")).output().unwrap().status.success());
    for command in ["check site --strict", "export out --site site --strict"] {
        assert_holds(&desk.run(command).unwrap_err(), &["warning: pages/a.md:2", "found 1 warning"]);
    }
    assert_same(&desk.files(""), &before);
}

#[test]
fn init_writes_a_whole_locale_for_a_new_site_or_an_old_one() {
    let desk = Desk::empty();
    desk.run("init site --language fr").unwrap();
    let mut expected: toml::Table = include_str!("../../../../app/locales/en.toml").parse().unwrap();
    for key in ["name", "tag", "offer"] {
        expected["language"][key] = "fr".into();
    }
    assert_eq!(desk.read("site/locales/fr.toml").parse::<toml::Table>().unwrap(), expected);

    assert!(desk.command("init --language pt_BR").current_dir(desk.path("site")).output().unwrap().status.success());
    assert_eq!(desk.warnings(), "");
    assert_holds(&desk.read("out/pt-br/index.html"), &["<html lang=\"pt-BR\""]);
    assert_holds(&desk.run("init site --language fr").unwrap_err(), &["fr.toml is there already"]);
    assert_holds(&desk.run("init site --language ../x").unwrap_err(), &["not a language's code"]);
}
