//! Each mistake names its file, and its line if it has one.

use super::{Desk, assert_holds};

#[track_caller]
fn refused(desk: &Desk, complaint: &str) {
    assert_holds(&desk.export().unwrap_err(), &[complaint]);
    assert!(!desk.path("out").exists());
}

/// Each case is a file's text and the complaint about it.
#[track_caller]
fn refuses(file: &str, cases: &[(&str, &str)]) {
    for (text, complaint) in cases {
        refused(&Desk::with(&[("pages/about.md", "## Prizes"), (file, text)]), &format!("{file}{complaint}"));
    }
}

#[test]
fn in_site_toml() {
    refuses(
        "site.toml",
        &[
            ("\ntitel = 'x'", r#":2: unknown key "titel"; did you mean "title"?"#),
            ("\n\ntheme = 'buble'", r#":3: unknown theme "buble"; did you mean "bubble"? Choose"#),
            ("modes = [\n'zen',\n'sprnt']", r#":3: unknown mode "sprnt"; did you mean "sprint"?"#),
            ("modes = ['zen', 'Zen']", r#":1: mode "Zen" is listed twice"#),
            ("modes = []", ":1: modes must be a list of at least one mode"),
            ("modes = 'zen'", ":1: modes must be a list"),
            ("language = 'zh-CN'", r#":1: unknown language "zh-CN". Choose en or zh. A file in locales/"#),
            ("[modules]\nleft = ['key']", r#":2: unknown module "key"; did you mean "keys"?"#),
            ("[modules]\nrigth = []", r#":2: in the table "modules": unknown key "rigth"; did you mean "right"?"#),
            ("title = 7", ":1: title must be text in quotes"),
            ("\ntitle = Club", ":2: "),
            ("navigation = ['abuot.md']", r#":1: broken link "abuot.md"; did you mean "about.md"?"#),
            ("navigation = ['https://example.org/']", ":1: this link needs a title"),
            ("colour = 1\nformat = 3", ":2: this release reads up to format 2; this folder needs a newer"),
            ("format = 0", ":1: this release reads up to format 2; write that number"),
            ("accent = 'teal'", ":1: accent must be a colour like"),
            ("logo = 'about.md'", r#":1: there is no picture "about.md""#),
            ("\nfooter = '[x](gone.md)'", r#":2: broken link "gone.md""#),
            ("footer = '{{ scores }}'", ":1: a shortcode can stand only in a page or a module"),
        ],
    );
}

#[test]
fn text_without_quotes_gets_a_hint() {
    refused(&Desk::with(&[("site.toml", "title = Northbridge")]), "; if this is text, put it in quotes");
}

#[test]
fn a_date_that_cannot_be_read_is_not_also_called_missing() {
    for front in ["date: 31/12/2026", "date: 2025-01-02\ntitle: Cup: results"] {
        let post = format!("---\n{front}\n---");
        let desk =
            Desk::with(&[("site.toml", "format = 2"), ("pages/news/2025-01-01-a.md", ""), ("pages/news/b.md", &post)]);
        let complaints = desk.export().unwrap_err();
        assert!(complaints.contains("pages/news/b.md:") && !complaints.contains("has no date"), "{complaints}");
    }
}

#[test]
fn in_a_page() {
    refuses(
        "pages/a.md",
        &[
            ("---\ndraft:true\n---", ":2: bad YAML"),
            ("---\ntitle: a\nTitle: b\n---", ":3: Title is set twice"),
            ("---\npublished: soon\n---", ":2: published must be true or false"),
            ("---\npermalink: /:year/:title/\n---", r#":2: "/:year/:title/" is not a plain path"#),
            ("---\npermalink: /../up/\n---", r#":2: "/../up/" leads out of the site"#),
            ("---\npermalink: /play/\n---", ":2: /play is reserved"),
            ("---\nslug: '!'\n---", ":2: a slug needs a letter"),
            ("{{ news }}", ":1: news needs format = 2"),
            ("---\ndraft: false\ntitle: a: b\n---", ":3: bad YAML"),
            ("+++\ntitle = 'x'", ":1: the front matter has no closing +++"),
            ("---\ndraft: true\n\nSecret", ":1: the front matter has no closing ---"),
            ("[x](www.example.org)", r#":1: broken link "www.example.org"; this site has no such page or file"#),
            ("{{< game >}}", ":1: write this shortcode like {{ game("),
            ("+++\n+++\n\n[x](abot.md)", r#":4: broken link "abot.md"; did you mean "about.md"?"#),
            ("![x](gone.png)", r#":1: broken link "gone.png""#),
            ("\n<a href=\"/gone/\">x</a>", r#":2: broken link "/gone/""#),
            ("[x](/play/chess/)", r#":1: broken link "/play/chess/""#),
            ("[x](about.md#prize)", r#":1: broken link: /about/ has no heading #prize; did you mean "prizes"?"#),
            ("[x](/scores/sprint/week/)", ":1: broken link: /scores/sprint/week/ comes from a database"),
            ("[x](../../notes.md)", r#":1: the link "../../notes.md" leads out of the site folder"#),
            ("![x](C:/Pictures/a.png)", r#":1: the link "C:/Pictures/a.png" leads out"#),
            ("\n{{ gmae }}", r#":2: unknown shortcode "gmae"; did you mean "game"?"#),
            ("\n\n{{ game(mode='sprnt') }}", r#":3: unknown built-in mode "sprnt"; did you mean "sprint"?"#),
            ("{{ game(theme='windows') }}", r#":1: unknown theme "windows"; did you mean "window"?"#),
            ("{{ game(col=5) }}", r#":1: unknown key "col"; did you mean "cols"?"#),
            ("{{ game(cols=41) }}", ":1: cols must be a whole number from 4 to 40"),
            ("{{ scores(mode='zen') }}", r#":1: unknown ranked mode "zen""#),
            ("{{ game(mode=sprint) }}", ":1: write this shortcode like"),
            ("Play:\n{{ game }}", ":2: a shortcode must stand alone"),
            (&"x".repeat((2 << 20) + 1), ": this file is larger than the limit of 2 MiB"),
        ],
    );
}

#[test]
fn in_a_theme_or_a_language() {
    for text in ["html[data-theme=sunset] td {}", ":root { --well: red }"] {
        refuses("themes/neon.css", &[(text, ": no rule is for this theme")]);
    }
    refuses("locales/fr.toml", &[("", ": a new language needs a name")]);
    refuses("pages/about.fr.md", &[("", r#": unknown language "fr""#)]);
    refuses("pages/about.zh-CN.md", &[("", r#": unknown language "zh-CN""#)]);
    Desk::with(&[("pages/vue.js.md", ""), ("pages/v1.md", ""), ("pages/v1.10.md", "")]).export().unwrap();
}

#[test]
fn a_broken_link_says_where_its_target_is() {
    let cases = [
        ("cat.png", r#"did you mean "../../static/img/my%20cat.png"?"#),
        ("about.html", r#"did you mean "../about.md"?"#),
        ("later.md", "that page is a draft"),
    ];
    for (link, advice) in cases {
        let desk = Desk::with(&[
            ("pages/news/cup.md", &format!("[x]({link})")),
            ("pages/news/later.md", "---\ndraft: true\n---"),
            ("pages/about.md", ""),
            ("static/img/my cat.png", ""),
        ]);
        refused(&desk, advice);
    }
}

#[test]
fn what_would_fail_unseen_is_a_warning() {
    let cases = [
        ("pages/a.md", "\n![cat](my cat.png)", ":2: this link shows as text"),
        ("pages/a.md", "<p style='color: red'>x</p>", ":1: inline styles and scripts are blocked"),
        ("modules/a.md", "x\n\n<script>go()</script>", ":3: inline styles and scripts are blocked"),
        ("themes/paper.png", "", ": only .css files are read here"),
        ("locales/fr.toml", "language.name = 'Français'", r#": this is unused; add "fr" to languages"#),
        (
            "locales/en.toml",
            "[mode]\nzen.titel = 'x'",
            r#":2: unknown key "mode.zen.titel"; did you mean "mode.zen.title"?"#,
        ),
        (
            "locales/en.toml",
            "[game]\ngoal_lines = '{cuont}'",
            r#":2: unknown placeholder "cuont"; did you mean "count"?"#,
        ),
    ];
    for (file, text, warning) in cases {
        let desk = Desk::with(&[("site.toml", "languages = ['en']"), (file, text)]);
        assert_holds(&desk.warnings(), &[&format!("warning: {file}{warning}")]);
        assert!(!desk.read("out/index.html").contains("cuont"));
    }
    assert_eq!(Desk::with(&[("pages/a.md", "`[a](b c)` \\[a](b c) `<p style=x>`")]).warnings(), "");
}

#[test]
fn at_a_reserved_url() {
    let files = "pages/index.md pages/play.md pages/Scores/cup.md pages/api/index.md pages/assets.md pages/healthz.md \
                 pages/zh/a.md pages/en.md static/embed/a.png static/sw.js static/index.html static/embed.js modules/keys.md";
    for file in files.split(' ') {
        assert_holds(&Desk::with(&[(file, "")]).export().unwrap_err(), &[&format!("{file}: "), "reserved"]);
    }
}

#[test]
fn with_two_sources_for_one_url() {
    let pairs = [
        ["pages/a.md", "pages/a/index.md"],
        ["pages/a b.md", "pages/a-b.markdown"],
        ["pages/a.md", "static/a/index.html"],
        ["pages/a.md", "static/a"],
        ["pages/x.png", "static/x.png"],
    ];
    for pair in pairs {
        let complaint = Desk::with(&pair.map(|file| (file, ""))).export().unwrap_err();
        assert_holds(&complaint, &[pair[0], pair[1], "two sources"]);
    }
}

#[test]
fn all_broken_pages_are_named_at_once() {
    let desk = Desk::with(&[("pages/a.md", "[x](x.md)"), ("pages/b.md", "[x](x.md)")]);
    assert_holds(&desk.export().unwrap_err(), &["pages/a.md:1", "pages/b.md:1"]);
}

#[test]
fn in_pasted_toml_or_yaml() {
    let cases = [
        ("site.toml", "\ntitle =\u{a0}'Club'", "non-breaking"),
        ("site.toml", "\ntitle = “Club”", "curly quotes"),
        ("site.toml", "\n```toml\ntitle = 'Club'\n```", "code fence"),
        ("pages/a.md", "---\ntitle:\u{a0}Cup\n---", "non-breaking"),
        ("pages/a.md", "---\ntitle:\u{a0}Cup\ndraft: true\n---", "non-breaking"),
        ("pages/a.md", "---\ntitle：Cup\ndraft: true\n---", "with a space after the colon"),
        ("pages/a.md", "---\ndraft:true\ntitle: Cup\n---", "with a space after the colon"),
        ("pages/a.md", "---\ntitle: Rye: a love story\n---", "holds a colon in quotes"),
    ];
    for (file, text, cause) in cases {
        assert_holds(&Desk::with(&[(file, text)]).export().unwrap_err(), &[&format!("{file}:2: "), cause]);
    }
}

#[test]
fn text_in_a_legacy_encoding() {
    let desk = Desk::with(&[]);
    desk.write("site/pages/a.md", b"one\ncaf\xe9");
    refused(&desk, "pages/a.md:2: this is not UTF-8 text");
}

#[test]
fn a_folder_that_is_no_site() {
    let desk = Desk::empty();
    refused(&desk, "site: cannot open the site folder");
    desk.write("site/site.toml.txt", "");
    refused(&desk, "site: there is no site.toml here");
    assert_holds(&desk.run("export out --site site/site.toml.txt").unwrap_err(), &["name the folder"]);
}

#[cfg(unix)]
#[test]
fn a_symlink_that_leaves_the_folder_or_loops() {
    let cases =
        [("../../private", "leads out"), ("../..", "leads back"), (".", "leads back"), ("link", ""), ("gone", "")];
    for (target, complaint) in cases {
        let desk = Desk::with(&[("static/a.txt", "")]);
        desk.write("private", "");
        std::os::unix::fs::symlink(target, desk.path("site/static/link")).unwrap();
        assert_holds(&desk.export().unwrap_err(), &["static/link: ", complaint]);
    }
}
