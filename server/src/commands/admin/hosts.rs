//! `brickfall admin host-link` and `hosts`.

use anyhow::Result;
use brickfall_app::model::route::Route;
use url::Url;

use super::describe;
use crate::{
    clock::{self, MINUTE},
    commands::serve::web_url,
    players::HostLink,
    store::Store,
};

#[derive(Debug, clap::Args)]
pub(super) struct NewLink {
    /// The site's URL as the host's browser opens it, with its sub-path if it has one
    #[arg(long, env = "BRICKFALL_BASE_URL", value_name = "URL", value_parser = web_url)]
    #[arg(default_value = "http://127.0.0.1:3000/")]
    base_url: Url,
}

impl NewLink {
    /// Only the link goes to stdout, for scripts.
    pub(super) async fn run(self, store: &Store) -> Result<String> {
        let link = HostLink::random();
        store.add_host_link(&link, clock::now()).await?;
        let minutes = HostLink::LIFE / MINUTE;
        eprintln!("Open this link in the browser that is to be a host. It works once, within {minutes} minutes.");
        eprintln!("If the site has another address, give that with --base-url.");
        Ok(format!("{}/{}", self.base_url.as_str().trim_end_matches('/'), Route::HostLink(link.reveal()).path()))
    }
}

pub(super) async fn list(store: &Store) -> Result<String> {
    let lines = store.hosts().await?.into_iter().map(|(host, since)| {
        format!("{}  since {}{}", describe(&host), clock::date_at(since), if host.banned { "  banned" } else { "" })
    });
    let lines: Vec<_> = lines.collect();
    Ok(if lines.is_empty() {
        "There are no hosts; `brickfall admin host-link` makes one".to_owned()
    } else {
        lines.join("\n")
    })
}
