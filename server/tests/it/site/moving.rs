//! Content as it is written for other generators and for GitHub, and for the first release.

use super::{Desk, assert_holds, between};

fn in_format(format: u8, files: &[(&str, &str)]) -> Desk {
    let desk = Desk::with(files);
    desk.write("site/site.toml", format!("format = {format}"));
    desk
}

/// The ids of each `<h2>` of a page, joined by spaces.
fn heading_ids(format: u8, markdown: &str) -> Vec<String> {
    let desk = in_format(format, &[("pages/p.md", markdown)]);
    desk.export().unwrap();
    let html = desk.read("out/p/index.html");
    between(&html, "<h2", "</h2>").iter().map(|heading| between(heading, " id=\"", "\"").join(" ")).collect()
}

#[test]
fn a_heading_answers_to_githubs_id_and_to_its_old_one() {
    let page = "## Q & A\n## What's new? v1.17.0\n## One {#1-s.-x}\n## 🎉 <b>Party</b>\n## Plain\n\n\
                [a](#q--a) [b](#whats-new-v1170) [c](#1-s.-x) [d](#-party) [e](#q-a) [f](#whats-new-v1-17-0) [g](#1-s-x)";
    let old_first = ["q-a q--a", "whats-new-v1-17-0 whats-new-v1170", "1-s-x 1-s.-x", "🎉-b-party-b -party", "plain"];
    assert_eq!(heading_ids(1, page), old_first);
    assert_eq!(heading_ids(2, page), old_first.map(|ids| ids.rsplit(' ').collect::<Vec<_>>().join(" ")));
}

#[test]
fn where_two_headings_want_one_id_the_format_decides() {
    let page = "---\ntitle: Rules\n---\n## Q & A\n## Q A\n## Rules\n## A & B\n\n<a id=\"a--b\"></a>";
    assert_eq!(heading_ids(1, page), ["q-a q--a", "q-a-1", "rules-1", "a-b"]);
    assert_eq!(heading_ids(2, page), ["q--a", "q-a q-a-1", "rules rules-1", "a--b a-b"]);
}

#[test]
fn format_1_moves_hides_and_refuses_nothing() {
    let files = [
        ("pages/news/2999-01-01-cup.md", ""),
        ("pages/news/later.md", "---\ndate: 2999-01-01\n---"),
        (
            "pages/news/vague.md",
            "---\ndate: next Tuesday\ntags: {a: [b]}\nauthor: [[1]]\nsummary: [x]\nupdated: soon\n---",
        ),
        ("pages/news/braces.md", "Our {{ news }} and the {{ score }}."),
        ("pages/news/rule.md", "---\n\nimage: a word before a colon"),
        ("pages/_drafts/idea.md", ""),
    ];
    let desk = in_format(1, &files);
    let warnings = ["vague.md:2: date \"next Tuesday\" is not a date", "later.md: this page is published before"];
    assert_holds(&desk.warnings(), &warnings);
    assert_holds(&desk.export().unwrap(), &["set format = 2"]);
    for (file, _) in files {
        assert!(desk.path(&file.replace("pages", "out").replace(".md", "/index.html")).exists(), "{file}");
    }
    assert_holds(&desk.read("out/news/2999-01-01-cup/index.html"), &["<h1 id=\"2999-01-01-cup\">"]);
    assert!(!desk.path("out/news/index.html").exists());
    let errors = in_format(2, &files).export().unwrap_err();
    assert_holds(
        &errors,
        &["brickfall: pages/news/vague.md:2: date", "brickfall: pages/news/braces.md:1: a shortcode"],
    );
}

#[test]
fn an_unused_key_is_one_warning_for_the_whole_site() {
    let desk = Desk::with(&[
        ("pages/a.md", "---\n# A comment\ncomments: false\ncover: {image: a.png}\nTitle: Kept\n---"),
        ("pages/b.md", "+++\ncomments = true\n\ntitel = 'x'\n[taxonomies]\ncategories = ['x']\n+++"),
        ("pages/c.md", "---\ncomments:\ndescripton: y\nmath: true\n---"),
    ]);
    let warnings = [
        r#"pages/a.md:3: unused key "comments" here and in 2 more files"#,
        r#"pages/a.md:4: unused key "cover""#,
        r#"pages/b.md:4: unused key "titel"; did you mean "title"?"#,
        r#"pages/b.md:6: unused key "taxonomies.categories""#,
        r#"pages/c.md:3: unused key "descripton"; did you mean "description"?"#,
        r#"pages/c.md:4: unused key "math""#,
    ];
    assert_eq!(between(&desk.warnings(), "warning: ", "\n"), warnings);
    assert_holds(&desk.read("out/a/index.html"), &["<title>Kept · "]);
}

#[test]
fn tags_and_authors_are_read_as_they_are_spelled() {
    let cases = [
        ("tags: [1.10, no, 007]", "1.10|no|007"),
        ("tags: spring cup", "spring|cup"),
        ("tags: spring cup, 比赛，决赛", "spring cup|比赛|决赛"),
        ("tag: spring cup", "spring cup"),
        ("extra: &usual [a, b]\ntags: *usual", "a|b"),
        ("tags:\n- a\n-\n- A", "a"),
    ];
    for (yaml, tags) in cases {
        let desk = Desk::with(&[("pages/a.md", &format!("---\n{yaml}\nauthor: {{name: Mei, email: x}}\n---"))]);
        desk.export().unwrap();
        let html = desk.read("out/a/index.html");
        assert_eq!(between(&html, "<li><a>", "<").join("|"), tags);
        assert_holds(&html, &["<span>Mei</span>"]);
    }
}

#[test]
fn links_follow_a_page_to_its_slug_or_permalink() {
    let desk = Desk::with(&[
        ("pages/a/b.md", "---\nslug: Spring Cup\naliases: [old/B]\n---"),
        ("pages/a/b.zh.md", ""),
        ("pages/c.md", "---\nurl: /Club/rules/index.html\n---"),
        ("pages/links.md", "[0](a/b.md) [1](@/a/b.md) [2](/old/B/) [3](c.md)"),
    ]);
    assert_eq!(desk.warnings(), "");
    let links = ["a/spring-cup/\">0", "a/spring-cup/\">1", "a/spring-cup/\">2", "Club/rules/\">3"];
    assert_holds(&desk.read("out/links/index.html"), &links);
    assert_eq!(
        ["a/b", "zh/a/b", "zh/a/spring-cup"].map(|path| desk.path("out").join(path).exists()),
        [false, false, true]
    );
}

#[test]
fn another_generators_tags_stay_as_text() {
    let tags = [
        "{{ page.title }}",
        "{% raw %}",
        "{{< figure >}}",
        "{{<figure src=\"a.png\">}}",
        "{{ name }}",
        "{{ game.title }}",
    ];
    for format in [1, 2] {
        let desk = in_format(format, &[("pages/a.md", &format!("{}\n\n`{{{{ code }}}}`", tags.join("\n\n")))]);
        let (warnings, html) = (desk.warnings(), desk.read("out/a/index.html"));
        assert_eq!(warnings.lines().count(), tags.len(), "{warnings}");
        for (index, tag) in tags.iter().enumerate() {
            assert_holds(&warnings, &[&format!("pages/a.md:{}: {tag} is another generator's", 2 * index + 1)]);
            assert_holds(&html, &[&format!("<p>{}</p>", tag.replace('<', "&lt;").replace('>', "&gt;"))]);
        }
    }
}

#[test]
fn an_empty_front_page_of_another_generator_is_left_out() {
    let desk = in_format(
        2,
        &[
            ("pages/_index.md", "+++\nsort_by = 'date'\n+++\n"),
            ("pages/2026-01-01-a.md", ""),
            ("pages/2026-01-02-b.md", ""),
        ],
    );
    assert_holds(&desk.warnings(), &["pages/_index.md: this is unused", "dated pages are listed only inside a folder"]);
    desk.write("site/pages/_index.md", "Welcome");
    assert_holds(&desk.export().unwrap_err(), &["the front page is reserved"]);
}

#[test]
fn a_template_tag_inside_html_stays_as_text() {
    let desk = in_format(2, &[("pages/a.md", "<p>x</p>\n{{</ note >}}")]);
    assert_holds(&desk.warnings(), &["pages/a.md:2: {{</ note >}} is another generator's"]);
    assert_holds(&desk.read("out/a/index.html"), &["{{&lt;/ note >}}"]);
}

#[test]
fn front_matter_is_read_in_each_form_that_other_generators_take() {
    let forms = [
        "---\ntitle: Café\n...\nText\n\n---\n",
        "{\n\t\"title\": \"Caf\\u00e9\",\n\t\"draft\":false\n}\nText",
        "---\nextra: &usual {title: Café, draft: true}\n<<: *usual\ndraft: false\n---\nText",
        "+++\ntitle = 'Cafe\u{301}'\n+++\n# Cafe\u{301}\nText",
    ];
    for text in forms {
        let desk = in_format(2, &[("pages/a.md", text)]);
        desk.export().unwrap();
        assert_holds(&desk.read("out/a/index.html"), &["<title>Café · ", "<div class=\"prose\"><p>Text</p>"]);
    }
}

#[test]
fn front_matter_that_would_show_as_text_is_a_warning() {
    let strays = [
        ("draft: true\n---", 1),
        ("---\n---\ndraft: true\n---", 3),
        ("----\nlayout: post\n----", 2),
        ("—\ntitle: Cup\n—", 2),
        ("++\ndraft = true\n++", 2),
        ("{\n  \"draft\": true\n}", 2),
    ];
    for (text, line) in strays {
        let warnings = in_format(1, &[("pages/a.md", text)]).warnings();
        assert_holds(&warnings, &[&format!("pages/a.md:{line}: this looks like front matter")]);
    }
    let prose = [("pages/a.md", "Date: Tuesday"), ("pages/b.md", "- date: Tuesday"), ("pages/c.md", "news of the day")];
    assert_eq!(in_format(1, &prose).warnings(), "");
}

#[test]
fn the_navigation_reaches_a_folder_named_pages() {
    let config = "navigation = ['pages/about.md', 'pages/rules.md']";
    let desk = Desk::with(&[("site.toml", config), ("pages/pages/about.md", ""), ("pages/rules.md", "")]);
    desk.export().unwrap();
    assert_holds(&desk.read("out/index.html"), &["href=\"./pages/about/\"", "href=\"./rules/\""]);
}
