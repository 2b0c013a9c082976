//! The command line, with one file for each command.

mod serve;

use clap::{Parser, Subcommand};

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
}

impl Cli {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        match self.command.unwrap_or(Command::Serve(self.serve)) {
            Command::Serve(command) => command.run().await,
        }
    }
}
