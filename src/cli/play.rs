//! `shakki`: plays the disc in a window.

use super::options::{Options, Surroundings};
use crate::shell;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    shell::play(args.options.start(Surroundings::of_this_machine())?, args.options.size, args.fullscreen)?;
    Ok(ExitCode::SUCCESS)
}
