//! What lets a site be installed as an app and played without a network.

use brickfall_app::{
    model::{env::Host, route::Route},
    pages::{Layout, Target},
};
use serde_json::json;

use super::{
    map::{File, Site},
    names::{MANIFEST, WORKER, decode, digest, encode},
};
use crate::assets::{self, Asset};

impl Site {
    /// Writes the service worker for `host`, which decides what is kept for offline use. Only a server has live play.
    pub fn set_host(&mut self, host: Host) {
        self.layout.is_live &= host == Host::Server;
        self.add(WORKER, worker(self, host));
    }
}

pub fn manifest(layout: &Layout) -> String {
    let edition = &layout.editions[0];
    let icon = |size: u32, purpose: &str| json!({"src": format!("icon-{size}.png"), "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": purpose});
    let manifest = json!({
        "name": edition.title,
        "description": edition.description,
        "lang": edition.language.tag(),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#21242e",
        "theme_color": "#21242e",
        "categories": ["games"],
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    manifest.to_string()
}

/// The service worker, with the list of what it keeps. It changes whenever any of that does, which
/// is what makes a browser fetch the new release.
fn worker(site: &Site, host: Host) -> String {
    let layout = &site.layout;
    let mut routes = Route::fixed(&layout.modes);
    routes.extend(site.featured.iter().cloned());
    let addresses = routes.iter().flat_map(|route| layout.translations(route)).map(|(_, address)| address);
    let pages: Vec<_> = addresses.map(|address| encode(&address.path())).collect();

    let wanted =
        |path: &&str| path.starts_with(assets::FOLDER) || ["icon.svg", "icon-192.png", "embed.js"].contains(path);
    let logo = if let Some(Target::File(path)) = &layout.logo { Some(path.as_str()) } else { None };
    let own = layout.stylesheets.iter().map(String::as_str).chain([MANIFEST]).chain(logo);
    let files: Vec<_> = assets::paths()
        .filter(wanted)
        .filter(|path| !assets::is_live(path) && !assets::is_of_events(path) && !assets::is_of_console(path))
        .chain(own)
        .collect();

    // The other play pages take only their modes from the folder that the front pages don't, so these stand for them.
    let samples = [Route::Home].iter().chain(&site.featured).flat_map(|route| layout.translations(route));
    let samples = samples.filter_map(|(_, address)| Some((site.body(&address)?, address)));
    let samples: String = samples.map(|(body, address)| site.render(&site.page(address, body, host))).collect();
    let version = digest(&format!("{pages:?}{files:?}{samples}{:?}{}", layout.modes, assets::SERVICE_WORKER));

    let is_mutable = |path: &&&str| {
        matches!(site.file(&decode(path)), Some(File::Memory(Asset { immutable: false, .. }) | File::Disk(_)))
    };
    let mutable: Vec<_> = files.iter().filter(is_mutable).collect();
    let release =
        json!({"version": version, "assets": layout.assets, "files": files, "mutable": mutable, "pages": pages});
    format!("const RELEASE = {release};\n{}\n", assets::SERVICE_WORKER)
}
