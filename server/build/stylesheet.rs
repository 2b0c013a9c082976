//! Joins `style/` into style sheets. A debug server does the same for each request.

use std::{fs, io, path::Path};

use walkdir::WalkDir;

/// Each sheet with its folder. A solo game loads the second only with a further wasm entry, and the others never.
pub const SHEETS: [(&str, &str); 6] = [
    ("style.css", "style"),
    ("extras.css", "style/extras"),
    ("learn.css", "style/learn"),
    ("console.css", "style/console"),
    ("live.css", "style/live"),
    ("event.css", "style/event"),
];

/// `page.css`, then the other files by name, then the themes.
pub fn join(folder: &Path) -> io::Result<String> {
    let is_sheet = |path: &Path| SHEETS.iter().any(|(_, own)| path.ends_with(own));
    let files = WalkDir::new(folder).into_iter().filter_entry(|entry| entry.depth() == 0 || !is_sheet(entry.path()));
    let mut files = files.collect::<Result<Vec<_>, _>>()?;
    files.retain(|file| file.path().extension().is_some_and(|end| end == "css") && file.file_type().is_file());
    files.sort_by_key(|file| (file.depth(), file.file_name() != "page.css", file.path().with_extension("")));
    files.iter().map(|file| fs::read_to_string(file.path())).collect()
}
