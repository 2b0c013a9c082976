//! Builds the wasm, gathers everything that browsers load, and writes it as one table of assets.

#[path = "../src/digest.rs"]
mod digest;
mod shrink;
mod stylesheet;
mod table;
mod wasm;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use self::table::Table;

/// Leaves the wasm out of a debug build, for clippy and editors.
const SKIP_WASM: &str = "BRICKFALL_SKIP_WASM";
/// Gives a debug server the assets of a release, so that tests see what players get.
const RELEASE_ASSETS: &str = "BRICKFALL_RELEASE_ASSETS";
/// The inputs, from the root of the workspace.
const WATCHED: [&str; 17] = [
    "engine/src",
    "engine/Cargo.toml",
    "live/src",
    "live/Cargo.toml",
    "app/src",
    "app/locales",
    "app/puzzles",
    "app/Cargo.toml",
    "thinker/src",
    "thinker/Cargo.toml",
    "server/site",
    "server/starter",
    "js",
    "style",
    "public",
    "Cargo.toml",
    "Cargo.lock",
];

fn main() {
    if let Err(error) = build() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let server = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = server.parent().context("the server crate stands in a workspace")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let release = env::var("PROFILE")? == "release" || is_set(RELEASE_ASSETS);
    println!("cargo::rustc-check-cfg=cfg(live_assets)");
    if !release {
        println!("cargo::rustc-cfg=live_assets");
    }
    for path in WATCHED {
        println!("cargo::rerun-if-changed={}", root.join(path).display());
    }

    let mut table = Table::new(&out, release);
    if is_set(SKIP_WASM) {
        ensure!(!release, "{SKIP_WASM} is set, but a release without its wasm could not be played; unset it");
    } else {
        for (name, bytes) in wasm::build(root, &out, release)? {
            table.built(&name, bytes);
        }
    }
    for (name, folder) in stylesheet::SHEETS {
        table.built(name, shrink::style(&stylesheet::join(&root.join(folder))?).into());
    }
    table.built("puzzles.txt", fs::read(root.join("app/puzzles/set-1.txt"))?);
    table.constant("PAGE_STYLE", &shrink::style(&fs::read_to_string(root.join("style/page.css"))?));
    for (name, path) in files(&root.join("js"), ".js")? {
        let script = shrink::script(&fs::read_to_string(path)?);
        match name.as_str() {
            "early" => table.constant("EARLY_SCRIPT", &script),
            "service-worker" => table.constant("SERVICE_WORKER", &script),
            _ => table.built(&format!("{name}.js"), script.into()),
        }
    }
    for (name, path) in files(&root.join("public"), "")? {
        table.public(&name, fs::read(path)?);
    }
    table.texts("LOCALES", &files(&root.join("app/locales"), ".toml")?);
    table.texts("SITE", &files(&server.join("site"), "")?);
    table.texts("STARTER", &files(&server.join("starter"), "")?);
    table.words("THEMES", files(&root.join("style/themes"), ".css")?.iter().map(|(name, _)| name));
    table.write()
}

fn is_set(variable: &str) -> bool {
    println!("cargo::rerun-if-env-changed={variable}");
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// The files below `folder` whose paths end in `suffix`, sorted, each with the rest of its path.
fn files(folder: &Path, suffix: &str) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    let is_litter = |name: &str| name.starts_with('.') || name.ends_with('~');
    for entry in WalkDir::new(folder).into_iter().filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()))
    {
        let entry = entry?;
        let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        if let Some(stem) = name.strip_suffix(suffix).filter(|_| entry.file_type().is_file()) {
            found.push((stem.to_owned(), entry.into_path()));
        }
    }
    found.sort();
    Ok(found)
}
