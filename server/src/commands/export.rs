//! `brickfall export`.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use anyhow::Result;

use super::{
    check::{SiteOptions, say_what_is_left_out},
    serve::stop_signal,
};
use crate::{
    export::{self, Destination},
    store::Database,
};

#[derive(Debug, clap::Args)]
pub struct Export {
    /// The folder to write: a new one, an empty one or an earlier export
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    options: SiteOptions,
}

impl Export {
    pub async fn run(self) -> Result<()> {
        let SiteOptions { site: source, database, .. } = &self.options;
        let file = if let Some(Database::Sqlite(path)) = database { Some(path.as_path()) } else { None };
        let destination = Destination::check(&self.folder, source.as_deref(), file)?;
        let (site, snapshot) = self.options.read().await?;
        let (addresses, shown) = (export::addresses(&site, snapshot.as_ref()), self.folder.display());
        let destination = destination.lock(|| eprintln!("brickfall: waiting for another export to {shown}"))?;
        export::write(&site, snapshot.as_ref(), &addresses, destination, &*catch_interruption()?)?;
        println!("Exported {} pages to {shown}", addresses.len());
        say_what_is_left_out(&site);
        if source.is_none() {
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
