//! A server's site as its folder and the time change, without a browser.

use std::sync::Arc;

use brickfall::internal::{Source, now};
use brickfall_app::{
    model::{
        env::Host,
        route::{Address, Route},
    },
    pages::Body,
};
use time::{OffsetDateTime, format_description::well_known::Rfc3339};

use super::{Desk, assert_holds, second_sample_desk};
use crate::support::eventually;

#[test]
fn a_folder_that_starts_with_a_mistake_is_served_once_it_is_mended() {
    let desk = Desk::with(&[("site.toml", "titel = 'Club'")]);
    assert!(Source::open(Some(&desk.path("site")), None, false).is_err());
    let source = Source::open(Some(&desk.path("site")), None, true).unwrap();
    assert_holds(source.current().layout.mistake.as_ref().unwrap(), &["site.toml:1"]);
    desk.write("site/site.toml", "title = 'The Club'");
    eventually("the change is read", || source.current().layout.editions[0].title == "The Club");
    assert_eq!(source.current().layout.mistake, None);
}

#[test]
fn an_edit_frees_the_site_that_it_replaces() {
    let desk = second_sample_desk();
    let source = Source::open(Some(&desk.path("site")), None, true).unwrap();
    let address = Address { language: None, route: Route::Article("who-we-are".to_owned()) };
    let Some(Body::Article(article)) = source.current().body(&address) else { panic!("the sample has this page") };
    let (old_site, old_article) = (Arc::downgrade(&source.current()), Arc::downgrade(&article));
    drop(article);
    page(&source, "who-we-are").unwrap();
    desk.write("site/pages/new.md", "New");
    eventually("the old site is freed", || old_site.strong_count() + old_article.strong_count() == 0);
}

fn page(source: &Source, path: &str) -> Option<String> {
    let (site, address) = (source.current(), Address { language: None, route: Route::Article(path.to_owned()) });
    let body = site.body(&address)?;
    Some(site.render(&site.page(address, body, Host::Server)))
}

#[test]
fn only_a_watched_site_shows_drafts_and_future_posts() {
    let desk = second_sample_desk();
    desk.write("site/pages/half-done.md", "---\ndraft: true\n---\n[x](gone.md)");
    let [public, watched] = [false, true].map(|watch| Source::open(Some(&desk.path("site")), None, watch).unwrap());
    for (path, badge) in
        [("news/winter", "Draft"), ("half-done", "Draft"), ("news/2100-01-01-next-century", "Not published yet")]
    {
        assert_eq!(page(&public, path), None);
        assert_holds(&page(&watched, path).unwrap(), &[&format!("<mark>{badge}</mark>")]);
    }
}

#[test]
fn a_server_publishes_a_post_when_it_is_due() {
    let due = OffsetDateTime::from_unix_timestamp(now() / 1000 + 3).unwrap();
    let post = format!("---\ndate: {}\n---", due.format(&Rfc3339).unwrap());
    let desk = Desk::with(&[("site.toml", "format = 2"), ("pages/news/cup.md", &post)]);
    let source = Source::open(Some(&desk.path("site")), None, false).unwrap();
    eventually("the post is published", || page(&source, "news/cup").is_some());
    assert!(now() >= due.unix_timestamp() * 1000);
}
