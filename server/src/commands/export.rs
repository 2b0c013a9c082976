//! `brickfall export`.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use anyhow::Result;
use brickfall_app::model::env::Host;
use url::Url;

use super::serve::{stop_signal, web_url};
use crate::{
    export::{self, Destination, Snapshot},
    site::Site,
    store::{Access, Database, Store},
};

#[derive(Debug, clap::Args)]
pub struct Export {
    /// The folder to write: a new one, an empty one or an earlier export
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Where the site will be. Adds a sitemap, canonical links and Open Graph tags
    #[arg(long, value_name = "URL", value_parser = web_url)]
    base_url: Option<Url>,
    /// The site folder, as `brickfall init` writes one [default: the built-in site]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Add a dated snapshot of this database's leaderboards, with their replays
    #[arg(long, value_name = "PATH|URL")]
    database: Option<Database>,
}

impl Export {
    pub async fn run(self) -> Result<()> {
        let mut site = Site::load(self.site.as_deref(), self.base_url.as_ref())?;
        site.set_host(Host::Static);
        for warning in &site.warnings {
            eprintln!("brickfall: warning: {warning}");
        }
        let file = if let Some(Database::Sqlite(path)) = &self.database { Some(path.as_path()) } else { None };
        let destination = Destination::check(&self.folder, self.site.as_deref(), file)?;
        let mut snapshot = None;
        if let Some(database) = &self.database {
            let store = Store::open(database, Access::Read).await?;
            snapshot = Some(Snapshot::take(&store, &site.layout.modes).await?);
            store.close().await;
        }
        let addresses = export::addresses(&site, snapshot.as_ref())?;
        let shown = self.folder.display();
        let destination = destination.lock(|| eprintln!("brickfall: waiting for another export to {shown}"))?;
        export::write(&site, snapshot.as_ref(), &addresses, destination, &*catch_interruption()?)?;
        println!("Exported {} pages to {shown}", addresses.len());
        if self.site.is_none() {
            println!("This is the built-in site. For your own, name its folder with --site.");
        }
        Ok(())
    }
}

/// From now on, Ctrl+C and SIGTERM set this flag instead of ending the process.
fn catch_interruption() -> Result<Arc<AtomicBool>> {
    let (stop, interrupted) = (stop_signal()?, Arc::new(AtomicBool::new(false)));
    let flag = interrupted.clone();
    tokio::spawn(async move {
        stop.await;
        flag.store(true, Relaxed);
    });
    Ok(interrupted)
}
