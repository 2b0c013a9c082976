//! Sections: their lists, tags and feeds, and what waits to be published.

use atom_syndication::{Feed, TextType};

use super::{Desk, assert_holds, assert_same, between, second_sample_desk};

const EXPORT: &str = "export out --site site --now 2027-01-01 --base-url https://example.org/club/";

/// The titles in the list of the page at `path`.
fn listed(desk: &Desk, path: &str) -> Vec<String> {
    let html = desk.read(&format!("out/{path}/index.html"));
    between(&html, "<li><h2>", "</a>").iter().map(|link| link.split_once('>').unwrap().1.to_owned()).collect()
}

fn feed(desk: &Desk, path: &str) -> Feed {
    desk.read(&format!("out/{path}")).parse().unwrap()
}

#[test]
fn the_stored_sample_of_format_2_gives_its_site() {
    let desk = second_sample_desk();
    assert_holds(&desk.run(&format!("{EXPORT} --strict")).unwrap(), &["Left out: 1 draft and 1 future post"]);
    assert_eq!(listed(&desk, "news"), ["Autumn cup", "Spring cup"]);
    assert_eq!(listed(&desk, "news/page/2"), ["New keyboards"]);
    assert_eq!(listed(&desk, "zh/news/tags/cups"), ["Autumn cup", "春季赛"]);
    assert_eq!(listed(&desk, "news/tags/sprint"), ["Spring cup"]);
    let list = ["What we have played.", ">1 October 2026<", ">Blue won.<", ">Red won by two seconds.<", "Page 1 of 2"];
    assert_holds(&desk.read("out/news/index.html"), &list);
    assert_holds(&desk.read("out/zh/news/index.html"), &[">2026年10月1日<", "href=\"../../zh/news/page/2/\""]);

    let post = desk.read("out/news/2026-03-01-spring-cup/index.html");
    assert_holds(&post, &[">Mei, Tom<", "href=\"../../news/tags/cups/\"", "href=\"#q--a\"", "href=\"#Who\""]);
    assert_holds(
        &post,
        &["rel=\"prev\" href=\"../../news/new-keyboards/\"", "rel=\"next\" href=\"../../news/autumn-cup/\""],
    );
    assert_holds(&desk.read("out/news/autumn-cup/index.html"), &["https://example.org/club/news/autumn/cup.svg"]);
    let about = desk.read("out/who-we-are/index.html");
    assert_holds(&about, &["spring-cup/#q--a\"", ">Autumn cup<", ">Spring cup<", ">All news<"]);
    assert!(!about.contains("New keyboards"));
    for (alias, link) in [
        ("who-we-are.html", "./who-we-are/"),
        ("2026/03/01/spring-cup.html", "../../../news/2026-03-01-spring-cup/"),
        ("zh/news/fall/index.html", "../../../zh/news/autumn-cup/"),
    ] {
        assert_holds(&desk.read(&format!("out/{alias}")), &[&format!("content=\"0; url={link}\"")]);
    }

    let front = desk.read("out/index.html");
    assert_holds(
        &front,
        &["Latest news", ">Class news</a>", "src=\"./logo.svg\"", "https://example.org/club/logo.svg"],
    );
    assert_holds(&front, &["Run by <a href=\"./who-we-are/\">", "href=\"./news/atom.xml\""]);
    assert_holds(
        &desk.read("out/zh/index.html"),
        &["最新消息", "由<a href=\"../zh/who-we-are/\">", "zh/news/atom.xml\""],
    );
    let accent = between(&front, "assets/accent-", "\"")[0];
    assert_holds(&desk.read(&format!("out/assets/accent-{accent}")), &["--accent: light-dark(#"]);
    let everything =
        String::from_utf8_lossy(&desk.files("out").into_values().flatten().collect::<Vec<_>>()).into_owned();
    assert!(!everything.contains("next-century") && !everything.contains("news/winter"));
}

#[test]
fn an_outside_parser_reads_the_feed() {
    let desk = second_sample_desk();
    desk.run(EXPORT).unwrap();
    let english = feed(&desk, "news/atom.xml");
    assert_eq!(
        (english.title().as_str(), english.id()),
        ("Class news · Room 7", "https://example.org/club/news/atom.xml")
    );
    assert_eq!(english.updated().to_rfc3339(), "2026-10-05T00:00:00+00:00");
    let [autumn, spring, keyboards] = english.entries() else { panic!("{english:?}") };
    assert_eq!(autumn.published().unwrap().to_rfc3339(), "2026-10-01T23:30:00-05:00");
    assert_eq!(keyboards.links()[0].href(), "https://example.org/club/news/new-keyboards/");
    assert_eq!(spring.authors().iter().map(|author| author.name()).collect::<Vec<_>>(), ["Mei", "Tom"]);
    assert_eq!(spring.categories().iter().map(|tag| tag.term()).collect::<Vec<_>>(), ["cups", "sprint"]);
    assert_holds(spring.content().unwrap().value().unwrap(), &["href=\"https://example.org/club/who-we-are/\""]);
    assert_holds(autumn.content().unwrap().value().unwrap(), &["src=\"https://example.org/club/news/autumn/cup.svg\""]);
    assert_eq!(feed(&desk, "zh/news/atom.xml").entries()[1].title().as_str(), "春季赛");
}

#[test]
fn users_text_stays_text_in_lists_and_feeds() {
    let text = r#"</title>]]><img src=x onerror="a">&amp;"#;
    let keys = ["title", "summary", "author", "tag"].map(|key| format!("{key} = '{text}'\n")).concat();
    let desk = Desk::with(&[
        ("site.toml", &format!("format = 2\ntitle = '{text}'")),
        (
            "pages/news/2026-01-02-a.md",
            &format!("+++\n{keys}aliases = ['b']\ntoc = true\n+++\n## `{text}`\n\nBell\u{7}"),
        ),
        ("pages/news/2026-01-01-c.md", ""),
    ]);
    desk.run(EXPORT).unwrap();
    for (path, html) in desk.files("out").iter().filter(|(path, _)| path.ends_with(".html")) {
        assert!(!String::from_utf8_lossy(html).contains("<img src=x"), "{path}");
    }
    let feed = feed(&desk, "news/atom.xml");
    let entry = &feed.entries()[0];
    let summary = entry.summary().unwrap();
    let texts = [entry.title().as_str(), summary.as_str(), entry.authors()[0].name(), entry.categories()[0].term()];
    assert_eq!((texts, feed.authors()[0].name()), ([text; 4], text));
    assert_eq!([entry.title().r#type, summary.r#type], [TextType::Text; 2]);
    assert_holds(entry.content().unwrap().value().unwrap(), &["<code>&lt;/title&gt;", "<p>Bell</p>"]);
}

#[test]
fn a_link_to_a_post_unfolds_as_an_article() {
    let desk = second_sample_desk();
    desk.run(EXPORT).unwrap();
    assert_holds(&desk.read("out/news/2026-03-01-spring-cup/index.html"), &[r#""og:type" content="article""#]);
    assert_holds(&desk.read("out/news/index.html"), &[r#""og:type" content="website""#]);
}

#[test]
fn without_a_base_url_there_is_no_feed_and_the_export_says_so() {
    let desk = second_sample_desk();
    assert_holds(&desk.export().unwrap(), &["a feed needs --base-url"]);
    assert!(!desk.path("out/news/atom.xml").exists() && !desk.read("out/news/index.html").contains("atom"));
}

#[test]
fn a_post_waits_for_its_moment_in_every_language() {
    let desk = Desk::with(&[
        ("site.toml", "format = 2"),
        ("pages/news/cup.md", "---\ndate: 2030-03-01 09:00 +08:00\n---"),
        ("pages/news/cup.zh.md", ""),
        ("pages/news/late.md", "---\ndate: 2020-01-01\npublishDate: 2030-03-01T01:00:00Z\n---"),
        ("pages/_drafts/idea.md", ""),
    ]);
    let export = |now: &str| {
        desk.run(&format!("export out --site site --now {now}")).unwrap();
        desk.files("out")
    };
    assert!(!export("2030-03-01T00:59:59Z").keys().any(|path| path.contains("news/") || path.contains("idea")));
    let published = export("2030-03-01T01:00Z");
    assert_eq!(listed(&desk, "zh/news"), ["Cup", "Late"]);
    assert_same(&published, &export("2031-01-01"));
    assert_holds(&desk.run("export out --now tomorrow").unwrap_err(), &["\"tomorrow\" is not a date"]);
    desk.write("site/pages/a.md", "[x](news/cup.md)");
    assert_holds(&desk.run("check site --now 2030-01-01").unwrap_err(), &["that page's date is in the future"]);
}

#[test]
fn a_post_belongs_to_the_nearest_folder_with_an_index() {
    let desk = Desk::with(&[
        ("site.toml", "format = 2"),
        ("pages/Match Reports/2026/2026-01-01-deep.md", ""),
        ("pages/Match Reports/juniors/index.md", ""),
        ("pages/Match Reports/juniors/2026-01-02-young.md", ""),
        ("pages/Match Reports/2026-01-03-unlisted.md", "---\nnews: false\n---"),
        ("pages/Match Reports/undated.md", ""),
        ("pages/manual/index.md", "---\nnews: false\n---"),
        ("pages/manual/2026-01-04-chapter.md", ""),
    ]);
    assert_eq!(between(&desk.warnings(), "warning: ", ":"), ["pages/Match Reports/undated.md"]);
    assert_holds(&desk.read("out/match-reports/index.html"), &["<title>Match Reports · "]);
    assert_eq!(
        ["match-reports", "match-reports/juniors", "manual"].map(|path| listed(&desk, path).concat()),
        ["Deep", "Young", ""]
    );
}

#[test]
fn what_is_generated_gives_way_to_the_sites_own() {
    let desk = Desk::with(&[
        ("site.toml", "format = 2\nmodules.right = ['news']"),
        ("modules/news.md", "Our own box."),
        ("static/news/atom.xml", "our own feed"),
        ("static/news/tags/c/index.html", "our own list"),
        ("pages/news/tags/c-sharp.md", "---\nnews: false\n---\nOur own words."),
        ("pages/news/2026-01-01-a.md", "---\ntags: [C, 'C#', C++, c++]\naliases: [/about/, /play/, ../../../up]\n---"),
        ("pages/about.md", "Our own page."),
    ]);
    desk.run(EXPORT).unwrap();
    assert_eq!(
        [desk.read("out/news/atom.xml"), desk.read("out/news/tags/c/index.html")],
        ["our own feed", "our own list"]
    );
    assert_holds(&desk.read("out/index.html"), &["Our own box."]);
    assert_holds(&desk.read("out/zh/index.html"), &[r#"href="../news/atom.xml""#]);
    assert_holds(&desk.read("out/about/index.html"), &["Our own page."]);
    assert_holds(&desk.read("out/news/tags/c-sharp/index.html"), &["Our own words."]);
    assert_eq!(["c-sharp", "c-plus-plus"].map(|tag| listed(&desk, &format!("news/tags/{tag}")).concat()), ["A", "A"]);
    assert_holds(
        &desk.warnings(),
        &["/news/tags/c/ is taken", "\"/about/\" is left out", "reserved", "leads out of the site"],
    );
}

#[test]
fn a_summary_is_given_or_marked_or_the_first_paragraph() {
    let long = "word ".repeat(100);
    let cases = [
        ("---\nsummary: Given\ndescription: No\n---\nNo<!--more-->", "Given".to_owned()),
        ("---\ndescription: No\n---\nOne\n\n- `two`\n\nthree <!--more--> no", "One two three".to_owned()),
        ("---\ndescription: Described\n---\nNo", "Described".to_owned()),
        ("# Title\n\n## No\n\n{{ game }}\n\n![no](/icon.svg)\n\nFirst\n[one](/).\n\nNo", "First one.".to_owned()),
        (&long, format!("{}word…", "word ".repeat(47))),
    ];
    for (text, summary) in cases {
        let desk = Desk::with(&[("site.toml", "format = 2"), ("pages/news/2026-01-01-a.md", text)]);
        desk.export().unwrap();
        assert_holds(&desk.read("out/news/index.html"), &[&format!(">{summary}</p>")]);
    }
}

#[test]
fn a_future_post_holds_back_its_translations_and_is_checked_before_its_day() {
    let desk = Desk::with(&[
        ("site.toml", "format = 2"),
        ("pages/news/cup.md", "---\ndate: 2020-01-01\npublishDate: 2999-01-01\n---\n[Rules](rules.md)"),
        ("pages/news/cup.zh.md", "---\ndate: 2020-01-01\n---"),
    ]);
    assert_holds(&desk.warnings(), &["warning: pages/news/cup.md:5: "]);
    assert!(!desk.path("out/zh/news/cup").exists());
}

#[test]
fn a_bare_alias_stands_beside_its_page_and_a_bare_redirect_at_the_root() {
    let post = "---\naliases: [beside]\nredirect_from: top\n---";
    let desk = Desk::with(&[("site.toml", "format = 2"), ("pages/news/2026-01-01-a.md", post)]);
    desk.export().unwrap();
    for old in ["news/beside", "top"] {
        assert_holds(&desk.read(&format!("out/{old}/index.html")), &["2026-01-01-a/"]);
    }
}

#[test]
fn the_stored_sample_has_a_named_mode_whose_line_fits_its_ranking() {
    let desk = super::second_sample_desk();
    desk.export().unwrap();
    assert_holds(&desk.read("out/play/index.html"), &["custom/narrow/", "Score all you can. Line limit: 25."]);
}
