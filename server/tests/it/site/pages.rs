//! What a folder becomes.

use super::{Desk, assert_holds, between, sample_desk};

#[test]
fn the_stored_sample_of_format_1_gives_its_site() {
    let desk = sample_desk();
    desk.export().unwrap();
    let front = desk.read("out/index.html");
    assert_holds(&front, &["<title>Room 7</title>", "data-theme=\"chalk\"", "href=\"./play/\"", ">House rules</a>"]);
    assert_holds(&front, &["href=\"https://example.org/\"", "<h2>Next meeting</h2>", "href=\"./rules/#prizes\""]);
    let cards = desk.read("out/play/index.html");
    assert_holds(&cards, &["href=\"../play/classic/\"", "href=\"../#rival\""]);
    assert!(!desk.path("out/play/zen").exists() && !cards.contains("play/zen") && !cards.contains("how-to-play"));
    assert_holds(
        &desk.read("out/zh/play/classic/index.html"),
        &["七班", "lang=\"zh-Hans\"", "../../../zh/rules/#prizes"],
    );
    assert_holds(&desk.read("out/zh/rules/index.html"), &["<title>规则 · 七班</title>"]);
    assert_holds(
        &desk.read("out/news/spring-cup/index.html"),
        &["<title>Spring cup · Room 7</title>", "<td class=\"align-right\">9</td>", "src=\"../../the%20cup.svg\""],
    );
    assert_holds(
        &desk.read("out/rules/index.html"),
        &["<brick-fall mode=\"bricks\" cols=\"8\" scale=\"0.5\" grid=\"off\""],
    );
    assert_holds(
        &desk.read("out/news/index.html"),
        &["<title>News · Room 7</title>", "<del>summer</del>", "checkbox", "footnote", "href=\"../rules/#prizes\""],
    );
    assert!(!desk.path("out/news/autumn").exists());
    assert_holds(&front, &["Forty lines before the bell."]);
    assert_holds(&desk.read("out/fr/index.html"), &["<html lang=\"fr-CA\"", "Réglages", "Prochaine réunion"]);
    assert_eq!(desk.read("out/the cup.svg"), desk.read("site/static/the cup.svg"));
}

#[test]
fn the_starter_exports_and_init_overwrites_nothing() {
    let desk = Desk::empty();
    desk.run("init site").unwrap();
    desk.write("site/locales/fr.toml", "language.name = 'Français'");
    assert_eq!(desk.warnings(), "");
    assert_holds(&desk.read("out/fr/about/index.html"), &["<brick-fall", "How to play"]);
    desk.write("site/site.toml", "title = \"Mine\"");
    assert_holds(&desk.run("init site").unwrap_err(), &["is there already"]);
    assert_eq!(desk.read("site/site.toml"), "title = \"Mine\"");
}

#[test]
fn a_title_comes_from_front_matter_or_a_heading_or_the_name() {
    let desk = Desk::with(&[
        ("pages/a.md", "+++\ntitle = \"Toml\"\ndate = 2026-01-02\n+++\ntext"),
        ("pages/b.md", "\n---\ntitle: 1.10\ntags: [x]\n---\ntext"),
        ("pages/c.md", "# The *first* heading\n\ntext"),
        ("pages/My Notes.md", "---\n\ntext"),
        ("pages/d/index.md", "---\n---\n"),
        ("pages/e.md", "---\ntitle: No\n---\n# No"),
        ("pages/draft.md", "---\ndraft: true\n---\n"),
    ]);
    desk.export().unwrap();
    let titles =
        [("a", "Toml"), ("b", "1.10"), ("c", "The first heading"), ("my-notes", "My Notes"), ("d", "d"), ("e", "No")];
    for (path, title) in titles {
        let html = desk.read(&format!("out/{path}/index.html"));
        assert_holds(&html, &[&format!("<title>{title} · Brickfall</title>")]);
        assert_eq!(html.matches("<h1").count(), 1, "{path}");
    }
    assert!(!desk.path("out/draft").exists());
}

#[test]
fn links_lead_to_files_and_urls_from_any_depth_and_language() {
    let links = [
        ("../Two%20Words.md#more", "../../../zh/two-words/#more"),
        ("<../two words.MD>", "../../../zh/two-words/"),
        ("/two-words", "../../../zh/two-words/"),
        ("/Two%20Words.md#settings", "../../../zh/two-words/#settings-section"),
        ("/play/sprint/?seed=3", "../../../zh/play/sprint/?seed=3"),
        ("/", "../../../zh/"),
        ("./", "../../../zh/news/cup/"),
        ("photo.png", "../../../news/photo.png"),
        ("../../static/logo.png", "../../../logo.png"),
        ("/logo.png", "../../../logo.png"),
        ("../%E8%A7%84%E5%88%99.md", "../../../zh/%E8%A7%84%E5%88%99/"),
        ("mailto:a@example.org", "mailto:a@example.org"),
    ];
    let page: String = links.iter().enumerate().map(|(index, (link, _))| format!("[{index}]({link})\n")).collect();
    let desk = Desk::with(&[
        ("pages/news/cup.md", &format!("{page}\n<img alt=x src='/logo.png'>\n\n<!-- <a href=\"gone.md\"> -->")),
        ("pages/Two Words.md", "## More\n## Settings"),
        ("pages/规则.md", ""),
        ("pages/news/photo.png", ""),
        ("static/logo.png", ""),
    ]);
    desk.export().unwrap();
    let html = desk.read("out/zh/news/cup/index.html");
    for (index, (_, href)) in links.iter().enumerate() {
        assert_holds(&html, &[&format!("<a href=\"{href}\">{index}</a>")]);
    }
    assert_holds(&html, &["src='../../../logo.png'"]);
    assert_holds(&desk.read("out/two-words/index.html"), &["<h2 id=\"settings-section\">"]);
}

#[test]
fn titles_stay_text() {
    let title = r#"'</title></script><img src=x onerror="a">&amp;'"#;
    let text = format!("+++\ntitle = {title}\ndescription = {title}\n+++\n");
    let config =
        format!("title = {title}\ndescription = {title}\nnavigation = ['a.md', {{ title = {title}, link = '/' }}]");
    let desk = Desk::with(&[("site.toml", &config), ("pages/a.md", &text), ("modules/b.md", &text)]);
    desk.run("export out --site site --base-url https://example.org/").unwrap();
    for page in ["index.html", "a/index.html", "404.html"] {
        let html = desk.read(&format!("out/{page}"));
        assert!(!html.contains("<img src=x"), "{page}");
        assert_holds(&html, &["&lt;/title&gt;", "&amp;amp;"]);
    }
    let manifest: serde_json::Value = serde_json::from_str(&desk.read("out/manifest.webmanifest")).unwrap();
    assert_eq!(manifest["name"], title.trim_matches('\''));
}

#[test]
fn a_shortcode_in_code_is_only_shown() {
    let desk = Desk::with(&[(
        "pages/a.md",
        "`{{ game }}`\n\n```\n{{ game }}\n```\n\n\\{{ game }}\n\n{{ game }}\n{{ scores }}",
    )]);
    desk.export().unwrap();
    let html = desk.read("out/a/index.html");
    assert_eq!((html.matches("{{ game }}").count(), html.matches("<brick-fall").count()), (3, 1));
}

#[test]
fn footnotes_are_numbered_through_shortcodes() {
    let desk = Desk::with(&[("pages/a.md", "A[^a]\n\n{{ game }}\n\nB[^B]\n\n{{ scores }}\n\n[^b]: Bee\n\n[^a]: Ay")]);
    desk.export().unwrap();
    let label = |name, number| format!("id=\"{name}\"><sup class=\"footnote-definition-label\">{number}<");
    assert_holds(&desk.read("out/a/index.html"), &["\"#a\">1</a>", "\"#b\">2</a>", &label("a", 1), &label("b", 2)]);
}

#[test]
fn equal_headings_take_the_first_free_number() {
    let desk = Desk::with(&[("pages/p.md", "## A\n## A 2\n## A\n## A\n## A 1\n## A")]);
    desk.export().unwrap();
    let html = desk.read("out/p/index.html");
    assert_eq!(between(&html, "<h2 id=\"", "\""), ["a", "a-2", "a-1", "a-3", "a-1-1", "a-4"]);
}

#[test]
fn a_further_language_is_one_file() {
    let french = "[language]\nname = 'Français'\n[page]\nsettings = 'Réglages'";
    let desk = Desk::with(&[("locales/fr.toml", french), ("site.toml", "language = 'zh'")]);
    desk.export().unwrap();
    assert_holds(&desk.read("out/fr/index.html"), &["<html lang=\"fr\"", "Réglages", "Skip to the content"]);
    assert_holds(&desk.read("out/index.html"), &["<html lang=\"zh-Hans\"", "href=\"./fr/\"", "href=\"./en/\""]);
    assert_eq!(desk.read("out/index.html").matches(">Read this in English<").count(), 1);
    assert_eq!(desk.read("out/404.html").matches("There is no such page").count(), 1);
}

/// Finds a missing string whose key is put together at run time: it would show as that key.
#[test]
fn no_page_shows_the_key_of_a_string() {
    let desk = Desk::empty();
    desk.run("export out").unwrap();
    let catalogue: toml::Table = include_str!("../../../../app/locales/en.toml").parse().unwrap();
    for (page, html) in desk.files("out").iter().filter(|(path, _)| path.ends_with(".html")) {
        let html = String::from_utf8_lossy(html);
        for start in catalogue.keys().flat_map(|table| [format!(">{table}."), format!("=\"{table}.")]) {
            assert_eq!(html.split_once(&start).map(|(_, rest)| rest.split('<').next()), None, "{start} in {page}");
        }
    }
}
