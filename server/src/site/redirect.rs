//! The small page at an alias. A static host cannot answer with a redirect, so the page itself leads on.

use brickfall_app::{model::route::root_from, pages::Article};

use super::names::{encode, escape};

/// The file at `from` that leads to `article` at `to`. Both paths start at the site's root.
pub fn page(from: &str, to: &str, article: &Article, base_url: Option<&str>) -> String {
    let link = root_from(from) + &encode(to);
    let canonical = base_url.map_or_else(|| link.clone(), |base| escape(base) + &encode(to));
    let (title, language) = (escape(&article.title), escape(&article.language));
    format!(
        "<!DOCTYPE html><html lang=\"{language}\"><meta charset=\"utf-8\"><title>{title}</title>\
         <meta http-equiv=\"refresh\" content=\"0; url={link}\"><link rel=\"canonical\" href=\"{canonical}\">\
         <link rel=\"icon\" href=\"data:,\"><a href=\"{link}\">{title}</a></html>\n"
    )
}
