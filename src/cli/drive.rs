//! `shakki drive`: the player with no window. It answers each command with the screen, as one line of JSON.

use super::options::{Options, Surroundings, unknown_page};
use super::report::Report;
use crate::disc::Disc;
use crate::layout::{self, Frame};
use crate::player::Event;
use crate::player::driver::Driver;
use crate::render::{Renderer, Rotation, picture};
use crate::scene::Button;
use crate::shell::Setup;
use crate::shell::office::Office;
use crate::shell::store::Store;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

/// A year, in milliseconds.
const LONGEST_WAIT: u64 = 366 * 24 * 3600 * 1000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// The commands, in place of standard input: "down ok wait 500"
    #[arg(long, value_name = "COMMANDS")]
    keys: Option<String>,
}

/// Quit ends nothing here, so that every command gets its answer.
#[derive(serde::Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    screen: Report<'a>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    quit: bool,
}

struct Drive<'a> {
    options: &'a Options,
    disc: Rc<Disc>,
    driver: Driver,
    renderer: Renderer,
    store: Option<Store>,
    office: Rc<dyn Office>,
    size: (u32, u32),
    rotation: Rotation,
}

/// Splits `--keys` into commands, each with as many words as it takes.
fn commands_of(keys: &str) -> Vec<String> {
    let (mut words, mut commands) = (keys.split_whitespace(), Vec::new());
    while let Some(command) = words.next() {
        let arguments = match command {
            "tap" => 2,
            "wait" | "open" | "shot" => 1,
            _ => 0,
        };
        commands.push([command].into_iter().chain(words.by_ref().take(arguments)).collect::<Vec<_>>().join(" "));
    }
    commands
}

impl<'a> Drive<'a> {
    fn start(options: &'a Options, is_first: bool) -> anyhow::Result<Drive<'a>> {
        let launch = options.launch(Surroundings::default(), is_first)?;
        let Setup { disc, player, effects, store, office, .. } = launch.start(&Default::default())?;
        let (mut driver, office) = (Driver::new(player), Rc::<dyn Office>::from(office));
        driver.run_errand = Box::new({
            let office = Rc::clone(&office);
            move |errand| Some(office.run(errand))
        });
        driver.carry_out(effects);
        let (renderer, size) = (Renderer::new().map_err(anyhow::Error::msg)?, options.size.unwrap_or((1920, 1080)));
        Ok(Drive { options, disc, driver, renderer, store, office, size, rotation: launch.file.config.rotation })
    }

    /// Takes up what the staff have changed.
    fn follow_staff(&mut self) -> anyhow::Result<()> {
        if self.driver.wants_restart {
            self.close();
            *self = Drive::start(self.options, false)?;
        } else if self.driver.player.is_with_staff() {
            self.rotation = self.office.config().rotation;
        }
        Ok(())
    }

    fn close(&mut self) {
        self.driver.send(Event::Closing);
        self.save();
    }

    fn frame(&self) -> Frame {
        layout::lay_out(&self.driver.player.scene(), self.rotation.size(self.size), &self.renderer.fonts)
    }

    fn obey(&mut self, line: &str) -> Result<(), String> {
        let (command, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim()));
        match (command, Button::named(line)) {
            (_, Some(button)) => self.driver.send(Event::Press(button)),
            ("wait", _) => {
                let milliseconds = rest.parse().ok().filter(|&milliseconds| milliseconds <= LONGEST_WAIT);
                self.driver.wait(Duration::from_millis(
                    milliseconds.ok_or("wait takes milliseconds, up to a year's: wait 500")?,
                ));
            }
            ("tap", _) => {
                let numbers: Result<Vec<i32>, _> = rest.split_whitespace().map(str::parse).collect();
                let Ok(&[x, y]) = numbers.as_deref() else {
                    return Err("tap takes a pixel's x and y: tap 400 430".into());
                };
                let is_on_screen = (0..self.size.0 as i32).contains(&x) && (0..self.size.1 as i32).contains(&y);
                let (x, y) = if is_on_screen { self.rotation.in_picture((x, y), self.size) } else { (x, y) };
                if let Some(target) = is_on_screen.then(|| self.frame().hit(x, y)).flatten() {
                    self.driver.send(Event::Tap(target));
                }
            }
            ("open", _) if self.driver.open(&rest.into()) => {}
            ("open", _) => return Err(unknown_page(&self.disc, rest)),
            ("shot", _) if !rest.is_empty() => {
                let frame = self.frame();
                let bytes =
                    picture::png(&mut self.renderer, &frame, self.rotation).map_err(|error| error.to_string())?;
                std::fs::write(rest, bytes).map_err(|error| format!("cannot write {rest}: {error}"))?;
            }
            _ => {
                let buttons = Button::NAMED.map(|(name, _)| name).join(", ");
                return Err(format!(
                    "\"{line}\" is not a command: {buttons}, 0 to 9, wait MS, tap X Y, open PAGE, shot FILE.png"
                ));
            }
        }
        Ok(())
    }

    /// What cannot be saved now is tried again after the next command.
    fn save(&mut self) {
        let saves = std::mem::take(&mut self.driver.saves);
        let Some(store) = &mut self.store else { return };
        saves.into_iter().for_each(|save| store.save(save));
        store.flush();
        if store.take_news_of_newer_file() {
            self.driver.send(Event::NewerState);
        }
    }

    /// Prints the error, or else the screen.
    fn answer(&mut self, result: Result<(), String>) -> io::Result<()> {
        self.save();
        let scene = self.driver.player.scene();
        let line = match result {
            Ok(()) => {
                let frame = layout::lay_out(&scene, self.rotation.size(self.size), &self.renderer.fonts);
                let quit = std::mem::take(&mut self.driver.has_quit);
                serde_json::to_string(&Answer { screen: Report::new(&scene, &frame, self.rotation), quit })?
            }
            Err(error) => serde_json::json!({ "error": error }).to_string(),
        };
        let mut out = io::stdout().lock();
        writeln!(out, "{line}").and_then(|()| out.flush())
    }

    fn serve(&mut self, commands: impl Iterator<Item = io::Result<String>>) -> io::Result<()> {
        self.answer(Ok(()))?;
        for command in commands {
            let result = self.obey(command?.trim_start_matches('\u{feff}').trim());
            self.follow_staff().map_err(io::Error::other)?;
            self.answer(result)?;
        }
        Ok(())
    }
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut drive = Drive::start(&args.options, true)?;
    let served = match &args.keys {
        Some(keys) => drive.serve(commands_of(keys).into_iter().map(Ok)),
        None => {
            drive.serve(io::stdin().lock().split(b'\n').map(|line| Ok(String::from_utf8_lossy(&line?).into_owned())))
        }
    };
    drive.close();
    match served {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}
