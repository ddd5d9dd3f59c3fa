//! `shakki drive`: the player with no window. It answers each command with the screen, as one line of JSON.

use super::launch::Surroundings;
use super::options::Options;
use crate::drive::Drive;
use crate::player::Event;
use crate::player::driver::Driver;
use crate::render::Renderer;
use crate::scene::Device;
use crate::shell::Setup;
use crate::shell::office::Office;
use crate::shell::store::Store;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// The commands, in place of standard input: "down ok wait 500"
    #[arg(long, value_name = "COMMANDS")]
    keys: Option<String>,
    /// What the buttons are pressed on, which decides how the screen names them
    #[arg(long, default_value = "remote")]
    device: Keys,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Keys {
    Remote,
    Keyboard,
    Pad,
}

struct Run<'a> {
    args: &'a Args,
    drive: Drive,
    store: Option<Store>,
    office: Rc<dyn Office>,
}

/// Splits `--keys` into commands, each with as many words as it takes.
fn commands_of(keys: &str) -> Vec<String> {
    let (mut words, mut commands) = (keys.split_whitespace(), Vec::new());
    while let Some(command) = words.next() {
        let arguments = match command {
            "drag" => 4,
            "tap" => 2,
            "wait" | "open" | "shot" => 1,
            _ => 0,
        };
        commands.push([command].into_iter().chain(words.by_ref().take(arguments)).collect::<Vec<_>>().join(" "));
    }
    commands
}

impl<'a> Run<'a> {
    fn start(args: &'a Args, is_first: bool) -> anyhow::Result<Run<'a>> {
        let options = &args.options;
        let keys = match args.device {
            Keys::Remote => Device::Remote,
            Keys::Keyboard => Device::Keyboard,
            Keys::Pad => Device::Pad,
        };
        let launch = options.launch(Surroundings::default(), is_first)?;
        let Setup { disc, player, effects, store, office, .. } = launch.start(&Default::default())?;
        let (mut driver, office) = (Driver::new(player), Rc::<dyn Office>::from(office));
        driver.run_errand = Box::new({
            let office = Rc::clone(&office);
            move |errand| Some(office.run(errand))
        });
        driver.carry_out(effects);
        let (renderer, size) = (Renderer::new().map_err(anyhow::Error::msg)?, options.size.unwrap_or((1920, 1080)));
        let drive = Drive { disc, driver, renderer, size, rotation: launch.file.config.rotation, keys };
        Ok(Run { args, drive, store, office })
    }

    /// Takes up what the staff have changed.
    fn follow_staff(&mut self) -> anyhow::Result<()> {
        if self.drive.driver.wants_restart {
            self.close();
            *self = Run::start(self.args, false)?;
        } else if self.drive.driver.player.is_with_staff() {
            self.drive.rotation = self.office.config().rotation;
        }
        Ok(())
    }

    fn close(&mut self) {
        self.drive.driver.send(Event::Closing);
        self.save();
    }

    /// What cannot be saved now is tried again after the next command.
    fn save(&mut self) {
        let saves = std::mem::take(&mut self.drive.driver.saves);
        let Some(store) = &mut self.store else { return };
        saves.into_iter().for_each(|save| store.save(save));
        store.flush();
        if store.take_news_of_newer_file() {
            self.drive.driver.send(Event::NewerState);
        }
    }

    fn answer(&mut self, result: Result<(), String>) -> io::Result<()> {
        self.save();
        let (line, mut out) = (self.drive.answer(result)?, io::stdout().lock());
        writeln!(out, "{line}").and_then(|()| out.flush())
    }

    fn serve(&mut self, commands: impl Iterator<Item = io::Result<String>>) -> io::Result<()> {
        let save =
            |name: &str, bytes| std::fs::write(name, bytes).map_err(|error| format!("cannot write {name}: {error}"));
        self.answer(Ok(()))?;
        for command in commands {
            let result = self.drive.obey(command?.trim_start_matches('\u{feff}').trim(), save);
            self.follow_staff().map_err(io::Error::other)?;
            self.answer(result)?;
        }
        Ok(())
    }
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut run = Run::start(args, true)?;
    let served = match &args.keys {
        Some(keys) => run.serve(commands_of(keys).into_iter().map(Ok)),
        None => run.serve(io::stdin().lock().split(b'\n').map(|line| Ok(String::from_utf8_lossy(&line?).into_owned()))),
    };
    run.close();
    match served {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}
