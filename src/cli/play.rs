//! `shakki`: plays the disc in a window.

use super::options::{Options, Surroundings};
use crate::kiosk::{Caretaker, DiscWatch};
use crate::shell::config::Mode;
use crate::shell::{self, Run};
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
    let mut launch = args.options.launch(Surroundings::of_this_machine())?;
    let mode = launch.mode;
    let disc_watch = launch.disc_dir().filter(|_| mode == Mode::Kiosk).map(|dir| DiscWatch::start(dir.into()));
    launch.snapshot = disc_watch.as_ref().map(|watch| watch.first.clone());
    let config = launch.file.config.clone();
    let mut caretaker = Caretaker::new(mode, &config, launch.state.clone(), disc_watch, args.options.date);
    let run = Run { mode, config, size: args.options.size, fullscreen: args.fullscreen };
    shell::play(run, &mut caretaker, move |loading| launch.start(loading))?;
    Ok(ExitCode::SUCCESS)
}
