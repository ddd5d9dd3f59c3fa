//! The functions that the page's script calls. A request is JSON with any bytes after it, and so is written in `room`.

use super::messages::Request;
use super::page::{Page, begin};
use crate::drive::Drive;
use crate::media::cues;
use crate::player::Cue;
use crate::player::driver::Driver;
use crate::player::venue::Venue;
use crate::render::{Renderer, Rotation};
use engine::job::Job;
use engine::wire::{from_bytes, to_bytes};
use std::cell::RefCell;
use std::error::Error;

#[derive(Default)]
struct Program {
    buffer: Vec<u8>,
    page: Option<Page>,
    drive: Option<Drive>,
}

thread_local!(static PROGRAM: RefCell<Program> = RefCell::default());

const NOT_STARTED: &str = "it has not been started";

impl Program {
    fn answer(&mut self, request: &[u8], bytes: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
        let page = self.page.as_mut().ok_or(NOT_STARTED);
        let json = match serde_json::from_slice(request)? {
            Request::Start(start) => {
                self.page = Some(Page::new(*start)?);
                "null".into()
            }
            Request::Turn { now, today, size, input } => {
                serde_json::to_string(&page?.turn(now, &today, size, input, bytes))?
            }
            Request::Merge { stored } => serde_json::to_string(&page?.storage.merged(stored))?,
            Request::Stored => serde_json::to_string(&page?.storage.note_stored())?,
            Request::Screen => page?.report()?,
            Request::Samples { cue } => {
                let all = [Cue::Focus, Cue::Move, Cue::Capture, Cue::Mate, Cue::Cheer];
                serde_json::to_string(
                    &all.into_iter().find(|it| format!("{it:?}") == cue).map(|cue| cues::clip(cue).0),
                )?
            }
            Request::StartDrive { start, size } => {
                let begun = begin(*start, |venue| Venue { has_office: true, can_quit: true, ..venue })?;
                let mut driver = Driver::new(begun.player);
                driver.carry_out(begun.effects);
                let drive = Drive {
                    disc: begun.disc,
                    driver,
                    renderer: Renderer::new()?,
                    size,
                    rotation: Rotation::default(),
                    keys: Default::default(),
                };
                self.drive.insert(drive).answer(Ok(()))?
            }
            Request::Drive { line } => {
                let drive = self.drive.as_mut().ok_or(NOT_STARTED)?;
                let result = drive.obey(line.trim(), |_, _| Err("a browser has no files to write".into()));
                drive.driver.saves.clear();
                drive.answer(result)?
            }
            Request::Think => {
                return Ok(to_bytes(&from_bytes::<Job>(bytes).ok_or("it is no job")?.run(&Default::default())));
            }
        };
        Ok(json.into_bytes())
    }
}

/// Makes the buffer this long, and returns its place. What it held stays, as far as it fits.
#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    PROGRAM.with_borrow_mut(|program| {
        program.buffer.resize(length, 0);
        program.buffer.as_mut_ptr()
    })
}

/// Leaves the answer in the buffer, and returns its length. That of an error's text is negative.
#[unsafe(no_mangle)]
extern "C" fn call(json_length: usize) -> isize {
    PROGRAM.with_borrow_mut(|program| {
        let buffer = std::mem::take(&mut program.buffer);
        let (request, bytes) = buffer.split_at(json_length);
        let answer = program.answer(request, bytes);
        let sign = if answer.is_ok() { 1 } else { -1 };
        program.buffer = answer.unwrap_or_else(|error| error.to_string().into_bytes());
        sign * program.buffer.len() as isize
    })
}
