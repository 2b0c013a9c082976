//! The command line, with one file for each command.

mod admin;
mod announce;
mod backup;
mod check;
mod duel;
mod export;
mod init;
mod serve;
mod verify;

use clap::{Parser, Subcommand};

use crate::store::{Access, Database, Store};

/// A falling-block game for the browser. With no command, it serves the game.
#[derive(Debug, Parser)]
#[command(name = "brickfall", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Serve the game and its leaderboards
    Serve(serve::Serve),
    /// Replay .brickfall files of games and matches, and print one JSON line for each
    Verify(verify::Verify),
    /// Copy the database to a new SQLite file, also while it is being served
    Backup(backup::Backup),
    /// Fill a new SQLite or PostgreSQL database from a backup
    Restore(backup::Restore),
    /// Make hosts, run events, remove a score, or rename, ban or unban a player
    Admin(admin::Admin),
    /// Write the site as files for any static host
    Export(export::Export),
    /// Report every mistake in a site folder, and write nothing
    Check(check::Check),
    /// Write a starter site folder
    Init(init::Init),
    /// Be a bot for another front end: speak the Tetris Bot Protocol on stdin and stdout
    Bot,
    /// Play our bot against any that speaks the Tetris Bot Protocol
    Duel(duel::Duel),
}

impl Cli {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        match self.command.unwrap_or(Command::Serve(self.serve)) {
            Command::Serve(command) => command.run().await,
            Command::Verify(command) => command.run(),
            Command::Backup(command) => command.run().await,
            Command::Restore(command) => command.run().await,
            Command::Admin(command) => command.run().await,
            Command::Export(command) => command.run().await,
            Command::Check(command) => command.run().await,
            Command::Init(command) => command.run(),
            Command::Bot => crate::tbp::serve(),
            Command::Duel(command) => command.run(),
        }
    }
}

#[derive(Debug, clap::Args)]
struct DatabaseOption {
    /// An SQLite file, or a postgres:// URL
    // Text, since clap would repeat a value that it refuses, and with it a password.
    #[arg(long, value_name = "PATH|URL", default_value = "brickfall.db")]
    #[arg(env = "BRICKFALL_DATABASE", hide_env_values = true)]
    database: String,
}

impl DatabaseOption {
    fn parse(&self) -> anyhow::Result<Database> {
        self.database.parse()
    }

    async fn open(&self, access: Access) -> anyhow::Result<Store> {
        Store::open(&self.parse()?, access).await
    }
}
