//! Lists of posts, and what surrounds a post: its date, its tags and its neighbours.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    html::{IntoMarkup, Markup},
    prose::{Byline, Day, Latest, Neighbours, Posts, Status, Tag, Teaser},
};
use crate::env::{env, fill, t};

fn href(path: &str) -> String {
    env().home.clone() + path
}

pub(super) fn byline(byline: &Byline) -> Option<Markup> {
    let Byline { date, authors, status, .. } = byline;
    let names = (!authors.is_empty()).then(|| view! { <span>{authors.join(&t("news.between_authors"))}</span> });
    (date.is_some() || names.is_some() || *status != Status::Published)
        .then(|| view! { <p class="byline">{date.map(time)}{names}{badge(*status)}</p> }.markup())
}

fn time(Day { year, month, day }: Day) -> Markup {
    let months = t("news.months");
    let name =
        months.split(',').nth(usize::from(month) - 1).map_or_else(|| month.to_string(), |name| name.trim().to_owned());
    let shown = fill("news.date", &[("year", &year.to_string()), ("month", &name), ("day", &day.to_string())]);
    view! { <time datetime=format!("{year:04}-{month:02}-{day:02}")>{shown}</time> }.markup()
}

/// Only an author who watches the site's folder sees one.
fn badge(status: Status) -> Option<Markup> {
    let label = match status {
        Status::Published => return None,
        Status::Scheduled => t("news.scheduled"),
        Status::Draft => t("news.draft"),
    };
    Some(view! { <mark>{label}</mark> }.markup())
}

pub(super) fn tags(tags: &[Tag]) -> Option<Markup> {
    let tag = |Tag { name, path }: &Tag| view! { <li><a href=path.as_deref().map(href)>{name.clone()}</a></li> };
    (!tags.is_empty()).then(|| {
        view! { <ul class="tags" aria-label=t("news.tags")>{tags.iter().map(tag).collect_view()}</ul> }.markup()
    })
}

pub(super) fn neighbours(Neighbours { newer, older }: &Neighbours) -> Option<Markup> {
    let link = |post: &Option<Arc<Teaser>>, rel: &'static str, label: &str| {
        post.as_ref().map(|post| view! {
            <a rel=rel href=href(&post.path)><small>{t(label)}</small><span lang=post.language.clone()>{post.title.clone()}</span></a>
        })
    };
    newer.as_ref().or(older.as_ref())?;
    let links = [link(older, "prev", "news.older_post"), link(newer, "next", "news.newer_post")];
    Some(view! { <nav class="neighbours" aria-label=t("news.more_posts")>{links}</nav> }.markup())
}

/// `feed` is the link to the section's feed, if there is one.
pub(super) fn posts(list: &Posts, feed: Option<String>) -> Markup {
    let entry = |post: &Arc<Teaser>| view! { <li><h2>{title(post)}</h2>{details(post)}</li> };
    let link = |path: &Option<String>, rel: &'static str, label: &str| {
        path.as_deref().map(|path| view! { <a class="button" rel=rel href=href(path)>{t(label)}</a> })
    };
    let paging = (list.pages > 1).then(|| {
        let position = fill("news.page", &[("number", &list.page.to_string()), ("count", &list.pages.to_string())]);
        view! {
            <nav class="paging" aria-label=t("news.pages")>
                {link(&list.newer, "prev", "news.newer")}<span>{position}</span>{link(&list.older, "next", "news.older")}
            </nav>
        }
    });
    view! {
        <div class="posts" lang=t("language.tag")>
            <ol class="teasers">{list.posts.iter().map(entry).collect_view()}</ol>
            {paging}
            {tags(&list.tags)}
            {feed.map(|feed| view! { <p class="more"><a href=feed type="application/atom+xml">{t("news.feed")}</a></p> })}
        </div>
    }
    .markup()
}

pub(super) fn latest(latest: &Latest) -> Markup {
    if latest.posts.is_empty() {
        return view! { <p class="empty" lang=t("language.tag")>{t("news.empty")}</p> }.markup();
    }
    let entry = |post: &Arc<Teaser>| view! { <li>{title(post)}{details(post)}</li> };
    view! {
        <div class="latest" lang=t("language.tag")>
            <ol class="teasers">{latest.posts.iter().map(entry).collect_view()}</ol>
            {latest.more.as_deref().map(|path| view! { <p class="more"><a href=href(path)>{t("news.all")}</a></p> })}
        </div>
    }
    .markup()
}

fn title(post: &Teaser) -> Markup {
    view! { <a href=href(&post.path) lang=post.language.clone()>{post.title.clone()}</a> }.markup()
}

fn details(post: &Teaser) -> Markup {
    view! {
        <p class="byline">{time(post.date)}{badge(post.status)}</p>
        {post.summary.clone().map(|summary| view! { <p class="summary" lang=post.language.clone()>{summary}</p> })}
    }
    .markup()
}
