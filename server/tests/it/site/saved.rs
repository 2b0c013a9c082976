//! Files as people save them give the same site.

use super::{Desk, assert_same, sample_desk, saved_sample};

#[track_caller]
fn assert_gives_the_sample(desk: &Desk) {
    let plain = sample_desk();
    plain.export().unwrap();
    desk.export().unwrap();
    assert_same(&desk.files("out"), &plain.files("out"));
}

/// The sample with each file that is read as text encoded by `encode`.
fn encoded(encode: impl Fn(&str) -> Vec<u8>) -> Desk {
    saved_sample(1, |path, bytes| match path.starts_with("static/") {
        true => (path, bytes),
        false => (path, encode(&String::from_utf8(bytes).unwrap())),
    })
}

fn as_notepad(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

#[test]
fn with_a_bom_and_crlf() {
    assert_gives_the_sample(&encoded(|text| as_notepad(text).into()));
}

#[test]
fn as_utf_16() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_gives_the_sample(&encoded(|text| as_notepad(text).encode_utf16().flat_map(bytes).collect()));
    }
}

#[test]
fn with_names_in_capitals() {
    let rename = |path: String| if path.starts_with("static/") { path } else { path.to_uppercase() };
    assert_gives_the_sample(&saved_sample(1, |path, bytes| (rename(path), bytes)));
}

#[test]
fn among_backups_and_file_managers_litter() {
    let desk = sample_desk();
    let litter = ".DS_Store pages/.DS_Store static/.DS_Store static/Thumbs.db pages/._rules.md pages/rules.md~ \
                  pages/.rules.md.swp pages/#rules.md# pages/rules.md.bak themes/chalk.css.orig site.toml~ README.md";
    for file in litter.split(' ') {
        desk.write(&format!("site/{file}"), b"\0\xff[x](gone.md)");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("someone@somewhere.1", desk.path("site/pages/.#rules.md")).unwrap();
    assert_gives_the_sample(&desk);
}

#[test]
fn a_name_as_a_mac_spells_it_has_the_usual_url() {
    let desk = Desk::with(&[("pages/cafe\u{301}.md", "## The\u{301}"), ("pages/春季 比赛.md", "[x](café.md#thé)")]);
    desk.export().unwrap();
    assert!(desk.path("out/café/index.html").exists() && desk.path("out/春季-比赛/index.html").exists());
}
