//! `brickfall init`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail};

use crate::assets::{SITE, STARTER};

#[derive(Debug, clap::Args)]
pub struct Init {
    /// The folder to write. It may exist, but nothing in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Init {
    pub fn run(self) -> Result<()> {
        let built_in_pages = SITE.iter().filter(|(path, _)| path.starts_with("pages/"));
        let files: Vec<_> =
            STARTER.iter().chain(built_in_pages).map(|(path, text)| (self.folder.join(path), text)).collect();
        if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
            bail!("{} is there already, so nothing was written; choose another folder", path.display());
        }
        for (path, text) in files {
            let write = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
            write.with_context(|| format!("cannot write {}", path.display()))?;
        }
        let folder = self.folder.display().to_string();
        let folder = if folder.contains(' ') { format!("\"{folder}\"") } else { folder };
        println!("Wrote a starter site. Begin with {}\n", self.folder.join("site.toml").display());
        println!("See it while you edit:  brickfall serve --site {folder} --watch");
        println!("Write it out as files:  brickfall export public --site {folder}");
        Ok(())
    }
}
