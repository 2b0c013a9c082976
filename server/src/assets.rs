//! The one table of files inside the binary. It feeds the server, the export and the service worker.

#[cfg(live_assets)]
#[path = "../build/stylesheet.rs"]
mod stylesheet;

use std::borrow::Cow;

use crate::digest::digest;

/// A file that a browser can load.
#[derive(Clone, Debug)]
pub struct Asset {
    pub media_type: &'static str,
    pub bytes: Cow<'static, [u8]>,
    /// Changes whenever the bytes do.
    pub digest: Cow<'static, str>,
    pub brotli: Option<&'static [u8]>,
    pub gzip: Option<&'static [u8]>,
    /// Its path changes whenever its bytes do, so caches may keep it for ever.
    pub immutable: bool,
}

struct Row {
    path: &'static str,
    digest: &'static str,
    bytes: &'static [u8],
    brotli: Option<&'static [u8]>,
    gzip: Option<&'static [u8]>,
}

// The build script writes this file. It defines TABLE, FOLDER (`assets/<hash>/`), THEMES, LOCALES,
// SITE, STARTER, and the scripts and styles that are written into pages.
include!(concat!(env!("OUT_DIR"), "/assets.rs"));

impl Asset {
    /// A file that is made while the program runs.
    pub fn new(path: &str, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        let bytes = bytes.into();
        Self::with_digest(path, digest(&bytes).into(), bytes)
    }

    fn with_digest(path: &str, digest: Cow<'static, str>, bytes: Cow<'static, [u8]>) -> Self {
        let immutable = path.starts_with("assets/");
        Self { media_type: media_type(path), bytes, digest, brotli: None, gzip: None, immutable }
    }
}

/// The paths below the site's root.
pub fn paths<'a>() -> impl Iterator<Item = &'a str> {
    TABLE.iter().map(|row| row.path)
}

/// Whether only the pages of live play load it.
pub fn is_live(path: &str) -> bool {
    matches!(path.strip_prefix(FOLDER), Some("live.css" | "live.js" | "live_bg.wasm"))
}

/// Whether only the pages of events load it.
pub fn is_of_events(path: &str) -> bool {
    matches!(path.strip_prefix(FOLDER), Some("event.css" | "event.js" | "event_bg.wasm"))
}

/// Whether only the host's console loads it.
pub fn is_of_console(path: &str) -> bool {
    matches!(path.strip_prefix(FOLDER), Some("console.css" | "console.js"))
}

pub fn find(path: &str) -> Option<Asset> {
    let row = TABLE.iter().find(|row| row.path == path)?;
    #[cfg(live_assets)]
    if let Some(bytes) = from_checkout(path) {
        return Some(Asset { immutable: false, ..Asset::new(path, bytes) });
    }
    Some(Asset { brotli: row.brotli, gzip: row.gzip, ..Asset::with_digest(path, row.digest.into(), row.bytes.into()) })
}

/// The style sheet to write into play pages. A debug build has none, as its own may change.
pub fn inline_style() -> Option<&'static str> {
    let row = TABLE.iter().find(|row| row.path.strip_prefix(FOLDER) == Some("style.css"))?;
    str::from_utf8(row.bytes).ok().filter(|_| !cfg!(live_assets))
}

/// Lets an edit in `style/` or `public/` show without a build.
#[cfg(live_assets)]
fn from_checkout(path: &str) -> Option<Vec<u8>> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).parent()?;
    match path.strip_prefix(FOLDER) {
        Some(name) => {
            let (_, folder) = stylesheet::SHEETS.into_iter().find(|&(sheet, _)| sheet == name)?;
            stylesheet::join(&root.join(folder)).ok().map(Vec::from)
        }
        None => std::fs::read(root.join("public").join(path)).ok(),
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("html" | "htm") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("xml") => "application/xml; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    }
}
