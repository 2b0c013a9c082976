//! The folder's own themes.

use super::{folder::Entry, names::slug, report::Report};

pub struct Theme {
    pub name: String,
    pub style: String,
}

pub fn read(entries: &[Entry], report: &Report) -> Vec<Theme> {
    let mut themes: Vec<Theme> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.below("themes").is_some()) {
        let place = entry.place();
        let Some(name) = entry.stem("themes", &["css"]).map(slug) else {
            report.warn(place.mistake("only .css files are read here; a theme's pictures and fonts go in static/"));
            continue;
        };
        if name.is_empty() || name.len() > 64 || themes.iter().any(|theme| theme.name == name) {
            report.error(place.mistake("a theme needs a name of its own, of 1 to 64 bytes; rename the file"));
            continue;
        }
        // `url(../static/x.png)` is the path that an editor suggests, so it works too.
        let style = report.ok(entry.read()).map(|document| document.text.replace("../static/", "../"));
        // Every theme is loaded on every page, so its rules must not reach the others.
        let is_scoped = |style: &String| style.replace(['"', '\'', ' '], "").contains(&format!("data-theme={name}]"));
        if !style.as_ref().is_none_or(is_scoped) {
            let selector = format!("[data-theme=\"{name}\"]");
            report.error(place.mistake(format!("no rule is for this theme; start its selectors with {selector}")));
        }
        themes.push(Theme { name, style: style.unwrap_or_default() });
    }
    themes
}
