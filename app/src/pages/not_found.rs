//! The 404 page. A static host shows it at any depth, so it needs no other file.

use std::collections::HashSet;

use leptos::prelude::*;

use super::{
    Edition, Layout,
    head::reloader,
    header::brand,
    html::{IntoMarkup, to_html},
};
use crate::model::route::Route;

/// The whole document, in every language of the site. `root` is the link to the site's root. The
/// language whose prefix `path` has comes first.
pub fn render_not_found(layout: &Layout, root: &str, path: &str) -> String {
    let mut editions: Vec<_> = layout.translations(&Route::Home).collect();
    editions.sort_by_key(|(_, home)| home.language.as_deref() != path.split('/').next());
    let (first, first_home) = (editions[0].0, format!("{root}{}", editions[0].1.path()));
    // A language that leaves the message in English would only repeat it.
    let mut said = HashSet::new();
    let is_new = move |(edition, _): &(&Edition, _)| said.insert(edition.language.text.get("page.not_found"));
    let messages = editions.into_iter().filter(is_new).map(|(edition, home)| {
        let text = &edition.language.text;
        view! {
            <section lang=edition.language.tag()>
                <h2>{text.get("page.not_found")}</h2>
                <p><a class="button" href=format!("{root}{}", home.path())>{text.get("page.back")}</a></p>
            </section>
        }
    });
    to_html(|| {
        view! {
            <!DOCTYPE html>
            <html lang=first.language.tag() data-scheme="auto">
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width,initial-scale=1" />
                    <title>{format!("{} · {}", first.language.text.get("page.not_found"), first.title)}</title>
                    <link rel="icon" href="data:," />
                    <style inner_html=layout.inline.page_style></style>
                    {reloader(layout, root)}
                </head>
                <body>
                    <header class="site-header">{brand(&first.title, first_home)}</header>
                    {layout.mistake.clone().map(|mistake| view! { <pre class="mistake">{mistake}</pre> })}
                    <main class="page not-found"><h1>"404"</h1>{messages.collect_view()}</main>
                </body>
            </html>
        }
        .markup()
    })
}
