//! Writes a site out as files.

mod destination;
mod events;
mod replays;
mod sitemap;
mod snapshot;

use std::{
    collections::HashSet,
    fs,
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::{Context, Result, ensure};
use brickfall_app::{
    model::{env::Host, route::Address},
    pages::{TOP_ROWS, render_not_found},
};
use rayon::prelude::*;

use self::destination::Locked;
pub use self::{destination::Destination, snapshot::Snapshot};
use crate::{
    assets,
    site::{File, Report, Site},
};

/// Reports the author's links to pages of a database that the export would lack.
pub fn check_database_links(site: &Site, snapshot: Option<&Snapshot>, report: &Report) {
    let paths: HashSet<_> = snapshot.iter().flat_map(|snapshot| snapshot.routes()).map(|route| route.path()).collect();
    site.check_links(|route| paths.contains(&route.path()), report);
}

/// The pages of the export.
pub fn addresses(site: &Site, snapshot: Option<&Snapshot>) -> Vec<Address> {
    let mut routes = site.routes();
    routes.extend(snapshot.iter().flat_map(|snapshot| snapshot.routes()));
    routes.iter().flat_map(|route| site.layout.translations(route)).map(|(_, address)| address).collect()
}

/// Replaces what `destination` holds with the site. Once `interrupted` is set, it clears up and fails.
pub fn write(
    site: &Site,
    snapshot: Option<&Snapshot>,
    addresses: &[Address],
    destination: Locked,
    interrupted: &AtomicBool,
) -> Result<()> {
    let go_on = || -> Result<()> {
        ensure!(!interrupted.load(Relaxed), "the export was interrupted, and changed nothing");
        Ok(())
    };
    destination.replace(|folder| {
        addresses
            .par_iter()
            .try_for_each(|address| go_on().and_then(|()| write_page(site, snapshot, address, folder)))?;
        let has_events = snapshot.is_some_and(Snapshot::has_events);
        site.files()
            .par_iter()
            .filter(|(path, _)| has_events || !assets::is_of_events(path))
            .try_for_each(|(path, file)| go_on().and_then(|()| write_file(file, &folder.join(path))))?;
        for (path, bytes) in snapshot.iter().flat_map(|snapshot| snapshot.files()) {
            put(&folder.join(path), &bytes)?;
        }
        // The 404 page is shown at any depth, so only an absolute link can lead home from it.
        let root = site.layout.base_url.as_deref().unwrap_or("/");
        put(&folder.join("404.html"), render_not_found(&site.layout, root, "").as_bytes())?;
        if let Some(base) = &site.layout.base_url {
            let public = addresses.iter().filter(|at| !snapshot.is_some_and(|snapshot| snapshot.is_private(&at.route)));
            put(&folder.join("sitemap.xml"), sitemap::sitemap(&site.layout, base, public).as_bytes())?;
        }
        // Without it, GitHub Pages leaves out names that start with an underscore.
        put(&folder.join(".nojekyll"), b"")
    })
}

fn write_page(site: &Site, snapshot: Option<&Snapshot>, address: &Address, folder: &Path) -> Result<()> {
    let body = snapshot.and_then(|snapshot| snapshot.body(&address.route)).or_else(|| site.body(address));
    let body = body.with_context(|| format!("/{} has no content", address.path()))?;
    let mut page = site.page(address.clone(), body, Host::Static);
    page.snapshot = snapshot.map(|snapshot| snapshot.date);
    for (mode, rows) in &mut page.leaders {
        rows.extend(snapshot.iter().flat_map(|snapshot| snapshot.rows(*mode)).take(TOP_ROWS as usize).cloned());
    }
    put(&folder.join(address.path()).join("index.html"), site.render(&page).as_bytes())
}

fn write_file(file: &File, path: &Path) -> Result<()> {
    match file {
        File::Memory(asset) => put(path, &asset.bytes),
        File::Disk(source) => {
            make_parent(path)?;
            fs::copy(source, path).map(drop).with_context(|| format!("cannot copy {}", source.display()))
        }
    }
}

fn put(path: &Path, bytes: &[u8]) -> Result<()> {
    make_parent(path)?;
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn make_parent(path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).with_context(|| format!("cannot write {}", path.display()))
}
