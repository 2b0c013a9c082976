//! Compiles the app and the bots' brain for the browser and binds it to JavaScript.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::shrink;

const TARGET: &str = "wasm32-unknown-unknown";
const APP: &str = "brickfall-app";
/// The app's features of the same names each make one wasm file.
const ENTRIES: [&str; 6] = ["play", "extras", "versus", "learn", "live", "event"];
/// The name of the brain's wasm file, and of the profile that it is built with.
const THINKER: &str = "thinker";

/// One run of cargo.
struct Build<'a> {
    package: &'a str,
    features: &'a str,
    profile: &'a str,
    flags: &'a [String],
}

/// The script and the wasm of each entry, by file name.
pub fn build(root: &Path, out: &Path, release: bool) -> Result<Vec<(String, Vec<u8>)>> {
    check_target()?;
    // `out` is <target>/<profile>/build/<package>/out. The outer cargo has locked <target>/<profile>.
    let target = out.ancestors().nth(4).context("OUT_DIR stands in a target folder")?.join("wasm");
    let (remapping, mut files) = (remapping()?, Vec::new());
    let mut add = |name: &str, build: &Build| -> Result<()> {
        let (script, wasm) = bind(&compile(root, &target, build)?, out, name, release)?;
        files.extend([(format!("{name}.js"), shrink::script(&script).into()), (format!("{name}_bg.wasm"), wasm)]);
        Ok(())
    };
    let flags = &[&remapping[..], &["-Ctarget-feature=+simd128".to_owned()]].concat();
    add(THINKER, &Build { package: "brickfall-thinker", features: "", profile: THINKER, flags })?;
    if release {
        for entry in ENTRIES {
            add(
                entry,
                &Build { package: APP, features: &format!("hydrate,{entry}"), profile: "wasm", flags: &remapping },
            )?;
        }
    } else {
        // One build serves as all of them. Each script still makes its own instance, as in a release.
        let features = &format!("hydrate,{}", ENTRIES.join(","));
        let all = compile(root, &target, &Build { package: APP, features, profile: "wasm-dev", flags: &[] })?;
        let (script, wasm) = bind(&all, out, ENTRIES[0], release)?;
        files.extend(ENTRIES.map(|entry| (format!("{entry}.js"), script.clone().into())));
        files.push((format!("{}_bg.wasm", ENTRIES[0]), wasm));
    }
    Ok(files)
}

fn rustc_path(query: &[&str]) -> Result<PathBuf> {
    let output = Command::new(env::var("RUSTC")?).args(query).output().context("cannot run rustc")?;
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

fn check_target() -> Result<()> {
    ensure!(
        rustc_path(&["--print", "target-libdir", "--target", TARGET])?.is_dir(),
        "Brickfall runs in the browser as WebAssembly, and this Rust has no {TARGET} target.\n\
         Get it with `rustup target add {TARGET}`, or use scripts/run, which finds or installs one."
    );
    Ok(())
}

fn compile(root: &Path, target: &Path, build: &Build) -> Result<PathBuf> {
    let &Build { package, features, profile, flags } = build;
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args(["rustc", "--locked", "-p", package, "--lib", "--crate-type", "cdylib"]);
    cargo.args(["--features", features, "--profile", profile, "--target", TARGET]);
    cargo.arg("--target-dir").arg(target).env("CARGO_BUILD_BUILD_DIR", target);
    // What cargo tells this script about the server's build is wrong for the browser's.
    let outer = ["CARGO_CFG_", "CARGO_FEATURE_", "CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER"];
    for (name, _) in env::vars_os() {
        if outer.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            cargo.env_remove(name);
        }
    }
    if !flags.is_empty() {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    }
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the wasm did not compile; see the output below");
    Ok(target.join(TARGET).join(profile).join(package.replace('-', "_") + ".wasm"))
}

/// Flags that keep this machine's folders out of the panic locations in the wasm. The workspace's own are relative.
fn remapping() -> Result<Vec<String>> {
    let mut folders = vec![rustc_path(&["--print", "sysroot"])?];
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    if let Some(registries) = home.and_then(|home| fs::read_dir(home.join("registry/src")).ok()) {
        folders.extend(registries.flatten().map(|registry| registry.path()));
    }
    folders.sort();
    Ok(folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}

fn bind(input: &Path, out: &Path, entry: &str, release: bool) -> Result<(String, Vec<u8>)> {
    let folder = out.join("bound");
    let (script, wasm) = (folder.join(format!("{entry}.js")), folder.join(format!("{entry}_bg.wasm")));
    // Binding takes seconds, so it is skipped for the very file that was bound last time.
    let (stamp, source) = (folder.join(format!("{entry}.stamp")), fs::metadata(input)?);
    let identity = format!("{:?} {}", source.modified()?, source.len());
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&identity) {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(input).out_name(entry).web(true)?.omit_default_module_path(false);
        bindgen.typescript(false).remove_producers_section(true).remove_name_section(release).generate(&folder)?;
        fs::write(stamp, identity)?;
    }
    Ok((fs::read_to_string(script)?, fs::read(wasm)?))
}
