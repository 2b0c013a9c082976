//! `sitemap.xml`.

use brickfall_app::{
    model::route::{Address, Route},
    pages::Layout,
};

use crate::site::{encode, escape};

pub fn sitemap<'a>(layout: &Layout, base: &str, addresses: impl Iterator<Item = &'a Address>) -> String {
    let is_listed = |address: &&Address| match address.route {
        // The first mode's canonical URL is the front page.
        Route::Play(mode) => layout.play_route(mode) == address.route,
        Route::Embed | Route::Replay(_) => false,
        _ => true,
    };
    let base = escape(base);
    let urls = addresses.filter(is_listed).map(|at| format!("<url><loc>{base}{}</loc></url>\n", encode(&at.path())));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{}</urlset>\n",
        urls.collect::<String>()
    )
}
