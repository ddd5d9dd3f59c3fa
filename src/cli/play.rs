//! `shakki`: plays the disc in a window.

use super::options::{Options, Started};
use crate::kiosk::{self, store::Store};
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
    let Started { player, effects, store, .. } = args.options.start(Store::default_folder(), fastrand::u64(..))?;
    kiosk::play(player, effects, store, args.options.size, args.fullscreen)?;
    Ok(ExitCode::SUCCESS)
}
