//! The folder's own themes.

use super::{
    folder::Entry,
    mistake::Mistake,
    names::{digest, slug},
};

pub struct Theme {
    pub name: String,
    /// Where its style sheet is served: one folder down, so `url(../x.png)` is `static/x.png`.
    pub path: String,
    pub style: String,
}

pub fn read(entries: &[Entry], warnings: &mut Vec<Mistake>) -> Result<Vec<Theme>, Mistake> {
    let mut themes: Vec<Theme> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.below("themes").is_some()) {
        let place = entry.place();
        let Some(name) = entry.stem("themes", &["css"]).map(slug) else {
            warnings.push(place.mistake("only .css files are read here; a theme's pictures and fonts go in static/"));
            continue;
        };
        if name.is_empty() || name.len() > 64 || themes.iter().any(|theme| theme.name == name) {
            return Err(place.mistake("a theme needs a name of its own, of 1 to 64 bytes; rename the file"));
        }
        // `url(../static/x.png)` is the path that an editor suggests, so it works too.
        let style = entry.read()?.text.replace("../static/", "../");
        // Every theme is loaded on every page, so its rules must not reach the others.
        if !style.replace(['"', '\'', ' '], "").contains(&format!("data-theme={name}]")) {
            let selector = format!("[data-theme=\"{name}\"]");
            return Err(place.mistake(format!("no rule is for this theme; start its selectors with {selector}")));
        }
        themes.push(Theme { path: format!("assets/theme-{}.css", digest(&style)), name, style });
    }
    Ok(themes)
}
