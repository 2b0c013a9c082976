//! Joins `style/` into one style sheet. A debug server does the same for each request.

use std::{fs, io, path::Path};

use walkdir::WalkDir;

/// `page.css`, then the other files by name, then the themes.
pub fn join(folder: &Path) -> io::Result<String> {
    let mut files = WalkDir::new(folder).into_iter().collect::<Result<Vec<_>, _>>()?;
    files.retain(|file| file.path().extension().is_some_and(|end| end == "css") && file.file_type().is_file());
    files.sort_by_key(|file| (file.depth(), file.file_name() != "page.css", file.path().with_extension("")));
    files.iter().map(|file| fs::read_to_string(file.path())).collect()
}
