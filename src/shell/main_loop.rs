//! The loop: it sleeps until there is input or something is due, gives the session a turn, and shows what changed.

use super::attendant::Attendant;
use super::audio::Audio;
use super::config::{Config, Mode};
use super::controls::Controls;
use super::display::Display;
use super::jobs::Worker;
use super::loading::Loading;
use super::mailbox::{self, Inbox, Mailbox, Message};
use super::session::Setup;
use super::session_thread::SessionThread;
use super::turn::{Order, Outcome, Request};
use super::{heap, window};
use crate::player::Event;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A mistake in the options is told within this time, and then no window has flashed by.
const START_PATIENCE: Duration = Duration::from_secs(1);
/// A turn that takes longer is shown as loading.
const TURN_PATIENCE: Duration = Duration::from_millis(200);
const LOADING_FRAME: Duration = Duration::from_millis(50);

type MakeSetup = Box<dyn FnOnce(&Loading) -> anyhow::Result<Setup> + Send>;

/// What is known of a run before any disc is read.
pub struct Run {
    pub mode: Mode,
    pub config: Config,
    pub size: Option<(u32, u32)>,
    pub fullscreen: bool,
    pub attendant: Box<dyn Attendant>,
    pub setup: MakeSetup,
}

struct Loop {
    session: SessionThread,
    attendant: Box<dyn Attendant>,
    wants_restart: bool,
    controls: Controls,
    worker: Worker,
    audio: Audio,
    display: Display,
    inbox: Inbox,
    start: Instant,
    /// The time since the start. Every `due` is on this clock.
    now: Duration,
    /// The time up to which the session has been told of.
    ticked: Duration,
}

fn start_audio(sdl: &sdl2::Sdl, config: &Config, mailbox: &Mailbox) -> Audio {
    let mailbox = mailbox.clone();
    Audio::new(sdl, config.voices.clone(), move |id, clip| mailbox.send(Message::Voice(id, clip)))
}

/// Plays until it is told to quit. It is an error to have no screen, so that systemd tries again.
/// `launch` is asked again whenever the staff have changed the place, and told that it is not the first time.
pub fn play(launch: impl Fn(bool) -> anyhow::Result<Run>) -> anyhow::Result<()> {
    window::skip_composed_letters();
    let Run { mut mode, mut config, size, fullscreen, attendant, setup } = launch(true)?;
    heap::return_large_blocks_at_once();
    let mut session = SessionThread::start(setup)?;
    let mut first = session.outcome_within(START_PATIENCE)?;
    let sdl = sdl2::init().map_err(anyhow::Error::msg)?;
    let display = Display::open(&sdl, size, fullscreen || mode != Mode::Window)?;
    let (mailbox, inbox) = mailbox::open(&sdl).map_err(anyhow::Error::msg)?;
    let controls = Controls::new(&sdl, mode, &config, &mailbox);
    let worker = Worker::new({
        let mailbox = mailbox.clone();
        move |job, answer| mailbox.send(Message::Event(Event::Answered(job, answer)))
    });
    let (audio, start, now) = (start_audio(&sdl, &config, &mailbox), Instant::now(), Duration::ZERO);
    let mut running = Loop {
        session,
        attendant,
        wants_restart: false,
        controls,
        worker,
        audio,
        display,
        inbox,
        start,
        now,
        ticked: now,
    };
    loop {
        let presses = mailbox.clone();
        running.attendant.begin(Arc::new(move |button| presses.send(Message::Event(Event::Press(button)))));
        running.controls.begin(mode);
        running.display.suit(mode);
        running.use_devices(&config);
        let ended = running.run(first);
        running.session.finish(running.now - running.ticked, std::mem::take(&mut running.controls.orders));
        if ended.is_err() || !std::mem::take(&mut running.wants_restart) {
            return ended;
        }
        log::debug!("starting again");
        let next = launch(false)?;
        (mode, config, running.attendant) = (next.mode, next.config, next.attendant);
        running.worker.think(None);
        running.audio = start_audio(&sdl, &config, &mailbox);
        running.session = SessionThread::start(next.setup)?;
        first = running.session.outcome_within(START_PATIENCE)?;
    }
}

impl Loop {
    fn use_devices(&mut self, config: &Config) {
        self.controls.bindings = config.bindings.clone();
        self.display.turn(config.rotation);
        self.audio.use_output(config.sound.clone());
    }

    fn run(&mut self, mut outcome: Option<Outcome>) -> anyhow::Result<()> {
        loop {
            if outcome.is_none() {
                outcome = self.show_loading()?;
            }
            let Some(Outcome { scene, requests, wake, is_waiting_for_anyone, is_listening }) = outcome else {
                return Ok(());
            };
            self.controls.is_waiting_for_anyone = is_waiting_for_anyone;
            self.controls.is_listening = is_listening;
            requests.into_iter().for_each(|request| self.carry_out(request));
            if self.wants_restart {
                return Ok(());
            }
            if self.display.update(scene, self.now, &self.inbox.events)? {
                self.attendant.note_life(self.now);
            }
            self.audio.play_cue(self.now);
            if !self.controls.has_quit {
                self.listen_until(self.due(wake));
            }
            if self.controls.has_quit {
                return Ok(());
            }
            self.begin_turn();
            outcome = self.session.outcome_within(TURN_PATIENCE)?;
        }
    }

    fn begin_turn(&mut self) {
        self.controls.repeat(self.now);
        let mut orders = std::mem::take(&mut self.controls.orders);
        orders.extend(self.audio.tend(self.now).map(Order::Send));
        orders.extend(self.attendant.tend(self.now));
        self.session.begin_turn(self.now - self.ticked, orders);
        self.ticked = self.now;
    }

    /// Keeps the window alive until the turn ends, and keeps any keys for the next. None if it is told to quit.
    fn show_loading(&mut self) -> anyhow::Result<Option<Outcome>> {
        let loading = self.session.loading.clone();
        let mut follower = loading.follow();
        log::debug!("loading");
        while !self.controls.has_quit {
            let has_advanced = follower.has_advanced();
            // A session that is stuck must starve the watchdog, though the window is drawn.
            if self.display.show_loading(follower.notice(), self.now, &self.inbox.events)? && has_advanced {
                self.attendant.note_life(self.now);
            }
            let outcome = self.session.outcome_within(LOADING_FRAME)?;
            self.listen_until(Some(self.now));
            // The wait is no part of a film, a game's clock or the viewer's idleness.
            self.ticked = self.now;
            if outcome.is_some() {
                return Ok(outcome);
            }
        }
        Ok(None)
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Think(job) => self.worker.think(job),
            Request::Speak(utterance) => self.audio.speak(utterance, self.now),
            Request::Sound(cue, volume) => self.audio.queue_cue(cue, volume),
            Request::Count(name) => self.attendant.count(&name, self.now),
            Request::Hours(hours) => self.attendant.keep_hours(*hours),
            Request::Devices(config) => self.use_devices(&config),
            Request::Restart => self.wants_restart = true,
            Request::Quit => self.controls.has_quit = true,
        }
    }

    /// When something next happens by itself. `wake` is the session's.
    fn due(&self, wake: Option<Duration>) -> Option<Duration> {
        let session = wake.map(|wake| self.ticked.saturating_add(wake));
        let others = [self.controls.due(), self.display.due(self.now), self.audio.due(), self.attendant.due()];
        let kept_orders = (!self.controls.orders.is_empty()).then_some(self.now);
        others.into_iter().chain([session, kept_orders]).flatten().min()
    }

    /// Sleeps until then, or until anything comes, and takes in what has come.
    fn listen_until(&mut self, due: Option<Duration>) {
        let (events, messages) = self.inbox.wait(|| due.map(|due| due.saturating_sub(self.start.elapsed())));
        self.now = self.start.elapsed();
        for event in events {
            self.controls.handle(event, &mut self.display, self.now);
        }
        for message in messages {
            match message {
                Message::Pad(device, news) => self.controls.pad(device, news, self.now),
                Message::Remote(device, news) => self.controls.remote(device, news, self.now),
                Message::Event(event) => self.controls.orders.push(Order::Send(event)),
                Message::Voice(id, clip) => self.audio.voice_ready(id, clip, self.now),
            }
        }
    }
}
