//! A section's Atom feed (RFC 4287).

use std::{collections::BTreeMap, sync::Arc};

use brickfall_app::pages::{Article, Block, Edition, with_links};

use crate::site::{
    date::rfc_3339,
    names::{encode, escape},
    plan::{Post, Section},
};

const POSTS_IN_A_FEED: usize = 20;

/// `root` is the site's URL, and `home` that of the front page in the edition's language.
pub fn feed(
    section: &Section,
    articles: &BTreeMap<String, Arc<Article>>,
    edition: &Edition,
    root: &str,
    home: &str,
) -> String {
    let posts = &section.posts[..section.posts.len().min(POSTS_IN_A_FEED)];
    let updated = posts.iter().map(|post| post.updated).max().map(rfc_3339).unwrap_or_default();
    let [list, own] =
        [format!("{}/", section.path), section.feed()].map(|path| escape(&format!("{home}{}", encode(&path))));
    let index = &articles[&section.path];
    let entries: String = posts.iter().map(|post| entry(post, &articles[&post.path], root, home)).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <feed xmlns=\"http://www.w3.org/2005/Atom\" xml:lang=\"{language}\">\n\
         <id>{own}</id>\n{title}{subtitle}<updated>{updated}</updated>\n{author}\
         <link rel=\"self\" type=\"application/atom+xml\" href=\"{own}\"/>\n\
         <link rel=\"alternate\" type=\"text/html\" href=\"{list}\"/>\n\
         {entries}</feed>\n",
        language = escape(&edition.language.tag()),
        title = element("title", &format!("{} · {}", index.title, edition.title)),
        subtitle = element("subtitle", index.description.as_ref().unwrap_or(&edition.description)),
        author = author(&edition.title),
    )
}

fn entry(post: &Post, article: &Article, root: &str, home: &str) -> String {
    let url = escape(&format!("{home}{}/", encode(&post.path)));
    // Games and leaderboards need the page itself.
    let html =
        article.blocks.iter().filter_map(|block| if let Block::Html(html) = block { Some(&**html) } else { None });
    let html = with_links(&html.collect::<String>(), &escape(root), &escape(home));
    let category = |name: &str| format!("<category term=\"{}\"/>\n", escape(name));
    format!(
        "<entry xml:lang=\"{language}\">\n<id>{url}</id>\n{title}\
         <link rel=\"alternate\" type=\"text/html\" href=\"{url}\"/>\n\
         <published>{published}</published>\n<updated>{updated}</updated>\n{authors}{categories}{summary}\
         <content type=\"html\" xml:base=\"{url}\">{content}</content>\n</entry>\n",
        language = escape(&article.language),
        title = element("title", &article.title),
        published = rfc_3339(post.date),
        updated = rfc_3339(post.updated),
        authors = article.byline.authors.iter().map(|name| author(name)).collect::<String>(),
        categories = article.byline.tags.iter().map(|tag| category(&tag.name)).collect::<String>(),
        summary = article.summary.as_ref().map(|summary| element("summary", summary)).unwrap_or_default(),
        content = escape(&html),
    )
}

fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>\n", escape(text))
}

fn author(name: &str) -> String {
    format!("<author><name>{}</name></author>\n", escape(name))
}
