//! Writes the Rust source that puts the assets into the binary.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::digest::digest;

pub struct Table {
    out: PathBuf,
    compress: bool,
    built: Vec<(String, Vec<u8>)>,
    public: Vec<(String, Vec<u8>)>,
    source: String,
}

impl Table {
    pub fn new(out: &Path, compress: bool) -> Self {
        Self { out: out.to_owned(), compress, built: Vec::new(), public: Vec::new(), source: String::new() }
    }

    /// Adds a file under `assets/<hash>/`.
    pub fn built(&mut self, name: &str, bytes: Vec<u8>) {
        self.built.push((name.to_owned(), bytes));
    }

    /// Adds a file at the site's root.
    pub fn public(&mut self, name: &str, bytes: Vec<u8>) {
        self.public.push((name.to_owned(), bytes));
    }

    pub fn constant(&mut self, name: &str, text: &str) {
        self.source += &format!("pub const {name}: &str = {text:?};\n");
    }

    pub fn words<'a>(&mut self, name: &str, words: impl Iterator<Item = &'a String>) {
        self.source += &format!("pub const {name}: &[&str] = &{:?};\n", words.collect::<Vec<_>>());
    }

    /// Adds a list of named text files.
    pub fn texts(&mut self, name: &str, files: &[(String, PathBuf)]) {
        let rows: String = files.iter().map(|(name, path)| format!("({name:?}, include_str!({path:?})),")).collect();
        self.source += &format!("pub const {name}: &[(&str, &str)] = &[{rows}];\n");
    }

    pub fn write(mut self) -> Result<()> {
        let contents: Vec<_> = self.built.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]).collect();
        let folder = format!("assets/{}/", digest(&contents.concat()));
        self.constant("FOLDER", &folder);

        let mut rows = String::new();
        for (prefix, files) in [(folder.as_str(), &self.built), ("", &self.public)] {
            for (name, bytes) in files {
                rows += &self.row(prefix, name, bytes)?;
            }
        }
        Ok(fs::write(self.out.join("assets.rs"), format!("{}static TABLE: &[Row] = &[{rows}];\n", self.source))?)
    }

    fn row(&self, prefix: &str, name: &str, bytes: &[u8]) -> Result<String> {
        let include = |suffix: &str, bytes: &[u8]| -> Result<String> {
            let file = self.out.join(format!("{name}{suffix}"));
            fs::write(&file, bytes)?;
            Ok(format!("include_bytes!({file:?})"))
        };
        let packed = |suffix: &str, pack: fn(&[u8]) -> Result<Vec<u8>>| -> Result<String> {
            // A debug build leaves the wasm alone, which would take seconds; a PNG does not shrink.
            if name.ends_with(".png") || !self.compress && name.ends_with(".wasm") {
                return Ok("None".to_owned());
            }
            Ok(format!("Some({})", include(suffix, &pack(bytes)?)?))
        };
        let (brotli, gzip) =
            (packed(".br", if self.compress { brotli::<11> } else { brotli::<1> })?, packed(".gz", gzip)?);
        let (path, digest, bytes) = (format!("{prefix}{name}"), digest(bytes), include("", bytes)?);
        Ok(format!("Row {{ path: {path:?}, digest: {digest:?}, bytes: {bytes}, brotli: {brotli}, gzip: {gzip} }},\n"))
    }
}

fn brotli<const QUALITY: i32>(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    let options = brotli::enc::BrotliEncoderParams { quality: QUALITY, ..Default::default() };
    brotli::BrotliCompress(&mut bytes, &mut packed, &options)?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
