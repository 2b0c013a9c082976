//! The version of a site folder, which `site.toml` gives in its key `format`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    /// Also a folder that names no format. Nothing may move, hide or refuse a page that it once exported.
    First,
    /// Adds news sections, and holds back pages with a future date.
    Second,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}
