//! `brickfall check`, which is also the first half of `brickfall export`.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Result, bail};
use brickfall_app::model::env::Host;
use url::Url;

use super::serve::web_url;
use crate::{
    clock::{self, Millis},
    export::{self, Snapshot},
    site::{Input, Report, Severity, Site, parse_millis},
    store::{Access, Database, Store},
};

#[derive(Debug, clap::Args)]
pub struct Check {
    /// The site folder, like --site [default: the current folder]
    #[arg(value_name = "DIR", conflicts_with = "site")]
    folder: Option<PathBuf>,
    #[command(flatten)]
    options: SiteOptions,
}

#[derive(Debug, clap::Args)]
pub struct SiteOptions {
    /// Where the site will be. Adds feeds, a sitemap, canonical links and Open Graph tags
    #[arg(long, value_name = "URL", value_parser = web_url)]
    base_url: Option<Url>,
    /// The site folder, as `brickfall init` writes one
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Add a dated snapshot of this database's leaderboards and finished events, with their replays
    #[arg(long, value_name = "PATH|URL")]
    pub database: Option<Database>,
    /// Make the site as of this time, such as 2026-03-01 or 2026-03-01T18:30+01:00. Later posts are left out
    #[arg(long, value_name = "TIME", value_parser = parse_millis)]
    now: Option<Millis>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

impl Check {
    pub async fn run(mut self) -> Result<()> {
        self.options.site = self.options.site.or(self.folder).or_else(|| Some(".".into()));
        let (site, snapshot) = self.options.read().await?;
        println!(
            "Checked {} pages, and found nothing that would stop an export",
            export::addresses(&site, snapshot.as_ref()).len()
        );
        if let (refused @ 1.., spared) = site.word_list.counts() {
            println!("For names, it has {} and {spared} spared", count(refused, "refused word"));
        }
        say_what_is_left_out(&site);
        Ok(())
    }
}

impl SiteOptions {
    /// Reads all that an export needs, and prints every mistake.
    pub async fn read(&self) -> Result<(Site, Option<Snapshot>)> {
        let (report, now) = (Report::default(), self.now.unwrap_or_else(clock::now));
        let input = Input { folder: self.site.clone(), base_url: self.base_url.clone(), is_preview: false };
        let site = input.read(now, &report);
        let snapshot = match (&site, &self.database) {
            (Some(site), Some(database)) => take_snapshot(database, site, now).await.map(Some),
            _ => Ok(None),
        };
        if let (Some(site), Ok(snapshot)) = (&site, &snapshot) {
            export::check_database_links(site, snapshot.as_ref(), &report);
        }
        let ((errors, warnings), snapshot) = (print(report)?, snapshot?);
        match site.filter(|_| errors == 0) {
            None => bail!("found {}", count(errors, "error")),
            Some(_) if self.strict && warnings > 0 => {
                bail!("found {}, and --strict allows none", count(warnings, "warning"))
            }
            Some(mut site) => {
                site.layout.lists_events = snapshot.as_ref().is_some_and(Snapshot::lists_events);
                site.set_host(Host::Static);
                Ok((site, snapshot))
            }
        }
    }
}

async fn take_snapshot(database: &Database, site: &Site, now: Millis) -> Result<Snapshot> {
    let store = Store::open(database, Access::Read).await?;
    let snapshot = Snapshot::take(&store, &site.layout.modes, now.max(0)).await?;
    store.close().await;
    Ok(snapshot)
}

/// Prints the mistakes, and counts the errors and the warnings.
fn print(report: Report) -> io::Result<(usize, usize)> {
    let (mistakes, mut stderr) = (report.finish(), BufWriter::new(io::stderr().lock()));
    for (severity, mistake) in &mistakes {
        writeln!(stderr, "brickfall: {}{mistake}", if *severity == Severity::Warning { "warning: " } else { "" })?;
    }
    stderr.flush()?;
    let errors = mistakes.iter().filter(|(severity, _)| *severity == Severity::Error).count();
    Ok((errors, mistakes.len() - errors))
}

pub fn say_what_is_left_out(site: &Site) {
    let counts = [(site.drafts, "draft"), (site.future_posts, "future post")];
    let counts: Vec<_> =
        counts.iter().filter(|(number, _)| *number > 0).map(|(number, kind)| count(*number, kind)).collect();
    if !counts.is_empty() {
        println!("Left out: {}", counts.join(" and "));
    }
    if site.lacks_sections() {
        println!("For lists and feeds of the dated pages, set format = 2 in site.toml.");
    }
    if site.lacks_feeds() {
        println!("The news has no feed, since a feed needs --base-url.");
    }
}

fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
