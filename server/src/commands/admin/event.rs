//! `brickfall admin event`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use brickfall_app::model::{
    console::Deed,
    event::{Event, Phase, invitation},
    route::Route,
};
use brickfall_live::protocol::Code;
use clap::{Subcommand, value_parser};
use url::Url;

use super::log;
use crate::{
    clock::{self, DAY, HOUR, MINUTE, Millis},
    commands::serve::web_url,
    events::{Plan, csv},
    site::Source,
    store::{Act, Store, StoredEvent},
};

#[derive(Debug, Subcommand)]
pub(super) enum EventAction {
    /// Start an event now, and print its URL
    Create(Box<Create>),
    /// List the events with their ids and codes, the one that ends last first
    List,
    /// End an event now. Games under way still have the grace period
    Close {
        /// The event's id or code
        event: String,
        /// Make the standings final at once, whatever games are under way
        #[arg(long)]
        no_grace: bool,
    },
    /// Print an event's standings as CSV
    Export {
        /// The event's id or code
        event: String,
    },
}

#[derive(Debug, clap::Args)]
pub(super) struct Create {
    /// What players and the standings call it
    #[arg(long)]
    title: String,
    /// A ranked mode other than Daily. One of a site's own needs --site
    #[arg(long)]
    mode: String,
    /// For how long attempts may start
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    minutes: u32,
    /// How many each player has [default: no limit]
    #[arg(long, value_name = "N")]
    attempts: Option<u32>,
    /// How long after the end a game that began in time still counts
    #[arg(long, value_name = "MINUTES", default_value_t = (Plan::GRACE / MINUTE) as u32)]
    grace: u32,
    /// Deal other bricks in each attempt, and not the same to all
    #[arg(long)]
    fresh_bricks: bool,
    /// Keep it off the public list, and let in only those with its code, which the URL then carries
    #[arg(long)]
    private: bool,
    /// The site's URL, with its sub-path if it has one
    #[arg(long, env = "BRICKFALL_BASE_URL", value_name = "URL", value_parser = web_url)]
    #[arg(default_value = "http://127.0.0.1:3000/")]
    base_url: Url,
    /// The site folder, whose modes are the ones to choose from
    #[arg(long, env = "BRICKFALL_SITE", value_name = "DIR")]
    site: Option<PathBuf>,
}

impl EventAction {
    /// Returns what to print, less its last line feed.
    pub(super) async fn run(self, store: &Store) -> Result<String> {
        let now = clock::now();
        match self {
            Self::Create(create) => create.run(store, now).await,
            Self::List => {
                let lines: Vec<_> = store.events().await?.iter().map(|stored| line(stored, now)).collect();
                Ok(if lines.is_empty() { "There are no events".to_owned() } else { lines.join("\n") })
            }
            Self::Close { event, no_grace } => {
                let id = find(store, &event).await?.id;
                let closed =
                    if no_grace { store.finalize_event(&id, now).await? } else { store.close_event(&id, now).await? };
                log(store, Act::new(if no_grace { Deed::FinishEvent } else { Deed::CloseEvent }).event(&id)).await?;
                let state = match closed.event.phase(now) {
                    Phase::Final => "Its standings are final".to_owned(),
                    _ => format!("Games under way count until {}", moment(closed.event.final_at())),
                };
                Ok(format!("Closed {} ({id}). {state}", closed.event.title))
            }
            Self::Export { event } => {
                let mut file = csv::standings(&store.standings(&find(store, &event).await?, now).await?);
                file.pop();
                Ok(file)
            }
        }
    }
}

impl Create {
    async fn run(self, store: &Store, now: Millis) -> Result<String> {
        let site = Source::open(self.site.as_deref(), None, false)?.current();
        let plan = Plan {
            grace: Millis::from(self.grace) * MINUTE,
            attempts: self.attempts,
            same_bricks: !self.fresh_bricks,
            is_public: !self.private,
            ..Plan::new(&self.title, &self.mode, now, now + Millis::from(self.minutes) * MINUTE)
        };
        let StoredEvent { event, code, .. } = store.create_event(&plan.check(&site.layout.modes)?).await?;
        log(store, Act::new(Deed::CreateEvent).event(&event.id)).await?;
        eprintln!("{} runs until {}. Its code is {code}", event.title, moment(event.ends));
        let path = if self.private { invitation(&event.id, &code.to_string()) } else { Route::Event(event.id).path() };
        Ok(format!("{}/{path}", self.base_url.as_str().trim_end_matches('/')))
    }
}

async fn find(store: &Store, id_or_code: &str) -> Result<Event> {
    let found = match Code::parse(id_or_code) {
        Some(code) => store.event_by_code(code).await?,
        None => store.event(id_or_code).await?,
    };
    let unknown = || format!("no event has the id or code {id_or_code:?}; see `brickfall admin event list`");
    Ok(found.with_context(unknown)?.event)
}

fn line(StoredEvent { event, mode, code, .. }: &StoredEvent, now: Millis) -> String {
    let (phase, access) = (event.phase(now).name(), if event.is_public { "public" } else { "private" });
    let (starts, ends) = (moment(event.starts), moment(event.ends));
    format!("{}  {code}  {phase:7}  {access:7}  {starts} to {ends}  {:8}  {}", event.id, mode.name(), event.title)
}

fn moment(at: Millis) -> String {
    format!("{} {:02}:{:02} UTC", clock::date_at(at), at % DAY / HOUR, at % HOUR / MINUTE)
}
