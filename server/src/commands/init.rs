//! `brickfall init`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail};

use crate::{
    assets::{SITE, STARTER},
    site::{CONFIG, catalogue_to_translate},
};

#[derive(Debug, clap::Args)]
pub struct Init {
    /// The folder to write. It may exist, but nothing in it is overwritten [default with --language: the current folder]
    #[arg(value_name = "DIR", required_unless_present = "language")]
    folder: Option<PathBuf>,
    /// Also write locales/CODE.toml, with every string to translate. In an existing site, write only that
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
}

impl Init {
    pub fn run(self) -> Result<()> {
        let folder = self.folder.unwrap_or_else(|| ".".into());
        let code = self.language.map(|code| code.trim().replace('_', "-"));
        let locale = match &code {
            Some(code) => {
                Some((folder.join(format!("locales/{}.toml", code.to_lowercase())), catalogue_to_translate(code)?))
            }
            None => None,
        };
        let is_new = locale.is_none() || !folder.join(CONFIG).exists();
        let starter =
            STARTER.iter().chain(SITE.iter().filter(|(path, _)| path.starts_with("pages/"))).filter(|_| is_new);
        let starter = starter.map(|&(path, text)| (folder.join(path), text.to_owned()));
        write_new(&starter.chain(locale.clone()).collect::<Vec<_>>())?;

        if is_new {
            println!("Wrote a starter site. Begin with {}", folder.join(CONFIG).display());
        }
        if let Some(((path, _), code)) = locale.zip(code) {
            println!("Wrote {}. Translate its strings, beginning with the language's name.", path.display());
            println!("To make it the site's first language, set language = {:?} in {CONFIG}.", code.to_lowercase());
        }
        let folder = folder.display().to_string();
        let folder = if folder.contains(' ') { format!("\"{folder}\"") } else { folder };
        println!("\nSee it while you edit:  brickfall serve --site {folder} --watch");
        println!("Write it out as files:  brickfall export public --site {folder}");
        Ok(())
    }
}

/// Writes nothing if any of the files is there already.
fn write_new(files: &[(PathBuf, String)]) -> Result<()> {
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        bail!("{} is there already, so nothing was written", path.display());
    }
    for (path, text) in files {
        let write = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text));
        write.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
