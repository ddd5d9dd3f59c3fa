//! The loop: it sleeps until there is input or something is due, gives the session a turn, and shows what changed.

use super::attendant::Attendant;
use super::audio::Audio;
use super::config::{Config, Mode};
use super::controls::Controls;
use super::display::Display;
use super::heap;
use super::jobs::Worker;
use super::mailbox::{self, Message};
use super::session::{Session, Setup};
use super::turn::{Order, Request};
use crate::player::Event;
use std::time::{Duration, Instant};

/// What is known of a run before any disc is read.
pub struct Run {
    pub mode: Mode,
    pub config: Config,
    pub size: Option<(u32, u32)>,
    pub fullscreen: bool,
}

/// Plays until it is told to quit. It is an error to have no screen, so that systemd tries again.
pub fn play(run: Run, attendant: &mut dyn Attendant, setup: Setup) -> anyhow::Result<()> {
    let Run { mode, config, size, fullscreen } = run;
    heap::return_large_blocks_at_once();
    let sdl = sdl2::init().map_err(anyhow::Error::msg)?;
    let mut display = Display::open(&sdl, size, fullscreen || mode != Mode::Window, mode == Mode::Kiosk)?;
    let (mailbox, mut inbox) = mailbox::open(&sdl).map_err(anyhow::Error::msg)?;
    let mut controls = Controls::new(&sdl, mode, &config, &mailbox);
    let mut worker = Worker::new({
        let mailbox = mailbox.clone();
        move |job, answer| mailbox.send(Message::Answer(Event::Answered(job, answer)))
    });
    let mut audio = Audio::new(&sdl, config.voices, move |id, clip| mailbox.send(Message::Voice(id, clip)));
    let mut session = Session::new(setup);
    let start = Instant::now();
    let mut now = Duration::ZERO;
    let mut orders = Vec::new();
    while !controls.has_quit {
        controls.repeat(now);
        orders.append(&mut controls.orders);
        orders.extend(audio.tend(now).map(Order::Send));
        orders.extend(attendant.tend(now));
        let outcome = session.turn(now, std::mem::take(&mut orders));
        controls.is_waiting_for_anyone = outcome.is_waiting_for_anyone;
        for request in outcome.requests {
            match request {
                Request::Think(job) => worker.think(job),
                Request::Speak(utterance) => audio.speak(utterance, now),
                Request::Sound(cue, volume) => audio.queue_cue(cue, volume),
                Request::Count(name) => attendant.count(&name, now),
                Request::Quit => return Ok(()),
            }
        }
        if display.update(outcome.scene, now, &inbox.events)? {
            attendant.note_life(now);
        }
        audio.play_cue(now);
        let dues = [outcome.due, controls.due(), display.due(now), audio.due(), attendant.due()];
        let due = dues.into_iter().flatten().min();
        let (events, messages) = inbox.wait(|| due.map(|due| due.saturating_sub(start.elapsed())));
        now = start.elapsed();
        for event in events {
            controls.handle(event, &mut display, now);
        }
        for message in messages {
            match message {
                Message::Pad(news) => controls.pad(news, now),
                Message::Remote(news) => controls.remote(news, now),
                Message::Answer(event) => orders.push(Order::Send(event)),
                Message::Voice(id, clip) => audio.voice_ready(id, clip, now),
            }
        }
    }
    session.turn(now, controls.orders);
    Ok(())
}
