//! Obeys one command, and tells what is then on the screen.

use super::report::Report;
use crate::disc::{Disc, PageId};
use crate::layout::{self, Frame, Pointer};
use crate::player::Event;
use crate::player::driver::Driver;
use crate::render::{Renderer, Rotation, picture};
use crate::scene::{Button, Device};
use std::rc::Rc;
use std::time::Duration;

/// A year, in milliseconds.
const LONGEST_WAIT: u64 = 366 * 24 * 3600 * 1000;

/// Quit ends nothing here, so that every command gets its answer.
#[derive(serde::Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    screen: Report<'a>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    quit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    spoken: Option<String>,
}

pub struct Drive {
    pub disc: Rc<Disc>,
    pub driver: Driver,
    pub renderer: Renderer,
    /// The screen's, before the picture is turned.
    pub size: (u32, u32),
    pub rotation: Rotation,
    /// What the buttons are taken to be pressed on.
    pub keys: Device,
}

/// Says that there is no such page, and what there is.
pub fn unknown_page(disc: &Disc, page: &str) -> String {
    let pages: Vec<&str> = disc.pages().into_iter().map(PageId::as_str).filter(|known| *known != page).collect();
    let closest =
        pages.iter().map(|known| (strsim::jaro_winkler(known, page), known)).max_by(|a, b| a.0.total_cmp(&b.0));
    let suggestion =
        closest.filter(|(likeness, _)| *likeness > 0.85).map(|(_, known)| format!(" Did you mean {known}?"));
    let (suggestion, pages) = (suggestion.unwrap_or_default(), pages.join(", "));
    format!("there is no page \"{page}\".{suggestion} The pages are {pages}, and the puzzles by number: puzzles/easy/1")
}

impl Drive {
    fn frame(&self) -> Frame {
        layout::lay_out(&self.driver.player.scene(), self.rotation.size(self.size), &self.renderer.fonts)
    }

    /// Each as the picture has it, or None if it is off the screen.
    fn pixels<const COUNT: usize>(&self, numbers: &str) -> Option<[Option<(i32, i32)>; COUNT]> {
        let numbers: Vec<i32> = numbers.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let (pairs, []) = numbers.as_chunks() else { return None };
        let pixel = |&[x, y]: &[i32; 2]| {
            let is_on_screen = (0..self.size.0 as i32).contains(&x) && (0..self.size.1 as i32).contains(&y);
            is_on_screen.then(|| self.rotation.in_picture((x, y), self.size))
        };
        pairs.iter().map(pixel).collect::<Vec<_>>().try_into().ok()
    }

    fn touch(&mut self, from: Option<(i32, i32)>, to: Option<(i32, i32)>) {
        let mut pointer = Pointer::default();
        let Some(tap) = from.and_then(|from| pointer.press(&self.frame(), from)) else { return };
        self.driver.send(Event::Using(Device::Touch));
        self.driver.send(tap.into());
        let drop = to.filter(|_| to != from).and_then(|to| pointer.release(&self.frame(), to));
        drop.into_iter().for_each(|drop| self.driver.send(drop.into()));
    }

    /// `save` is given a screenshot's name and bytes.
    pub fn obey(&mut self, line: &str, save: impl FnOnce(&str, Vec<u8>) -> Result<(), String>) -> Result<(), String> {
        let (command, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim()));
        match (command, Button::named(line)) {
            (_, Some(button)) => {
                self.driver.send(Event::Using(self.keys));
                self.driver.send(Event::Press(button));
            }
            ("wait", _) => {
                let milliseconds = rest.parse().ok().filter(|&milliseconds| milliseconds <= LONGEST_WAIT);
                self.driver.wait(Duration::from_millis(
                    milliseconds.ok_or("wait takes milliseconds, up to a year's: wait 500")?,
                ));
            }
            ("tap", _) => {
                let [pixel] = self.pixels(rest).ok_or("tap takes a pixel's x and y: tap 400 430")?;
                self.touch(pixel, pixel);
            }
            ("drag", _) => {
                let [from, to] =
                    self.pixels(rest).ok_or("drag takes the x and y of two pixels: drag 400 430 400 330")?;
                self.touch(from, to);
            }
            ("open", _) if self.driver.open(&rest.into()) => {}
            ("open", _) => return Err(unknown_page(&self.disc, rest)),
            ("shot", _) if !rest.is_empty() => {
                let frame = self.frame();
                let bytes =
                    picture::png(&mut self.renderer, &frame, self.rotation).map_err(|error| error.to_string())?;
                save(rest, bytes)?;
            }
            _ => {
                let buttons = Button::NAMED.map(|(name, _)| name).join(", ");
                return Err(format!(
                    "\"{line}\" is not a command: {buttons}, 0 to 9, wait MS, tap X Y, drag X Y X Y, open PAGE, shot FILE.png"
                ));
            }
        }
        Ok(())
    }

    /// The error, or else the screen.
    pub fn answer(&mut self, result: Result<(), String>) -> serde_json::Result<String> {
        if let Err(error) = result {
            return Ok(serde_json::json!({ "error": error }).to_string());
        }
        let scene = self.driver.player.scene();
        let frame = layout::lay_out(&scene, self.rotation.size(self.size), &self.renderer.fonts);
        let quit = std::mem::take(&mut self.driver.has_quit);
        serde_json::to_string(&Answer {
            screen: Report::new(&scene, &frame, self.rotation),
            quit,
            spoken: self.driver.player.spoken(&scene),
        })
    }
}
