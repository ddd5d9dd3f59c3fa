//! `shakki`: plays the disc in a window.

use super::launch::Surroundings;
use super::options::Options;
use crate::kiosk::{Caretaker, DiscWatch};
use crate::shell::config::Mode;
use crate::shell::{self, Run, faults, machine};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
}

fn launch(args: &Args, is_first: bool) -> anyhow::Result<Run> {
    let around = Surroundings::of_this_machine();
    if let (Some(state), Some(run), true) = (args.options.state_in(&around), machine::folder(), is_first) {
        faults::keep_in(&state, &run);
    }
    let mut launch = args.options.launch(around, is_first)?;
    let mode = launch.mode;
    let disc_watch = launch.disc_dir().filter(|_| mode == Mode::Kiosk).map(|dir| DiscWatch::start(dir.into()));
    launch.snapshot = disc_watch.as_ref().map(|watch| watch.first.clone());
    let config = launch.file.config.clone();
    let attendant = Box::new(Caretaker::new(mode, &config, launch.state.clone(), disc_watch, args.options.date));
    let setup = Box::new(move |loading: &_| launch.start(loading));
    Ok(Run { mode, config, size: args.options.size, fullscreen: args.fullscreen, attendant, setup })
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    shell::play(|is_first| launch(args, is_first))?;
    Ok(ExitCode::SUCCESS)
}
