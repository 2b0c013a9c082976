use std::process::ExitCode;

use brickfall::Cli;
use clap::Parser;

fn main() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("brickfall: {error:#}");
            ExitCode::FAILURE
        }
    }
}
