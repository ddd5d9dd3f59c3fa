//! The loop: it sleeps until there is input or something is due, feeds the player, and shows what changed.

use super::config::{Config, Mode};
use super::controls::Controls;
use super::disc_source::DiscSource;
use super::display::Display;
use super::heap;
use super::mailbox::{self, Message};
use super::session::Session;
use super::store::Store;
use crate::disc::Disc;
use crate::kiosk::watchdog::Watchdog;
use crate::player::{Effect, Player};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

/// A player, and the place that it runs in.
pub struct Setup {
    pub mode: Mode,
    pub config: Config,
    pub source: DiscSource,
    pub disc: Rc<Disc>,
    pub player: Player,
    /// Those of opening the first page.
    pub effects: Vec<Effect>,
    pub state: Option<PathBuf>,
    /// None in a kiosk, which saves no visit.
    pub store: Option<Store>,
}

/// Plays until it is told to quit. It is an error to have no screen, so that systemd tries again.
pub fn play(setup: Setup, size: Option<(u32, u32)>, fullscreen: bool) -> anyhow::Result<()> {
    heap::return_large_blocks_at_once();
    let (sdl, mode) = (sdl2::init().map_err(anyhow::Error::msg)?, setup.mode);
    let mut display = Display::open(&sdl, size, fullscreen || mode != Mode::Window, mode == Mode::Kiosk)?;
    let (mailbox, mut inbox) = mailbox::open(&sdl).map_err(anyhow::Error::msg)?;
    let mut controls = Controls::new(&sdl, mode, &setup.config, &mailbox);
    let (mut session, mut watchdog, start) = (Session::new(&sdl, setup, mailbox), Watchdog::new(), Instant::now());
    while !session.has_quit {
        session.tend();
        if display.update(session.player.scene(), session.now, &inbox.events)? {
            watchdog.feed(session.now);
        }
        session.play_cue();
        let dues = [session.due(), controls.due(), display.due(session.now), watchdog.due()];
        let due = dues.into_iter().flatten().min();
        let (events, messages) = inbox.wait(|| due.map(|due| due.saturating_sub(start.elapsed())));
        session.advance_to(start.elapsed());
        for event in events {
            controls.handle(event, &mut display, &mut session);
        }
        for message in messages {
            match message {
                Message::Pad(news) => controls.pad(news, &mut session),
                Message::Remote(news) => controls.remote(news, &mut session),
                Message::Answer(event) => session.send(event),
                Message::Voice(id, clip) => session.voice_ready(id, clip),
            }
        }
        controls.repeat(&mut session);
    }
    Ok(())
}
