//! The loop: it sleeps until there is input or something is due, feeds the player, and shows what changed.

use super::display::Display;
use super::store::Store;
use crate::input::repeat::Repeater;
use crate::input::{Signal, keyboard, pads};
use crate::player::{Effect, Event, FRAME, Player};
use crate::scene::{Button, Scene};
use sdl2::event::{Event as SdlEvent, EventSender, WindowEvent};
use sdl2::keyboard::{Keycode, Mod};
use sdl2::mouse::MouseButton;
use std::ops::ControlFlow;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// What the other threads have to say.
enum Message {
    Pad(Signal),
    Answer(Event),
}

/// Sends a message, and wakes the loop with an event that says nothing.
#[derive(Clone)]
struct Mailbox {
    sender: mpsc::Sender<Message>,
    waker: Arc<EventSender>,
    wake_event: u32,
}

struct Session {
    sdl: sdl2::Sdl,
    display: Display,
    player: Player,
    store: Option<Store>,
    mailbox: Mailbox,
    repeater: Repeater,
    /// The time since the start, up to which the player has been ticked.
    now: Duration,
    /// The scene on show; None when the window must be drawn whatever the scene.
    shown: Option<Scene>,
    has_focus: bool,
}

impl Mailbox {
    fn send(&self, message: Message) {
        let nothing = std::ptr::null_mut();
        let wake = SdlEvent::User {
            timestamp: 0,
            window_id: 0,
            type_: self.wake_event,
            code: 0,
            data1: nothing,
            data2: nothing,
        };
        // Either fails only while the program is ending.
        if self.sender.send(message).is_ok() {
            _ = self.waker.push_event(wake);
        }
    }
}

/// Plays until the window is closed. `effects` are those of opening the first page.
pub fn play(
    player: Player,
    effects: Vec<Effect>,
    store: Option<Store>,
    size: Option<(u32, u32)>,
    fullscreen: bool,
) -> anyhow::Result<()> {
    let sdl = sdl2::init().map_err(anyhow::Error::msg)?;
    let display = Display::open(&sdl, size, fullscreen)?;
    let mut events = sdl.event_pump().map_err(anyhow::Error::msg)?;
    let (sender, inbox) = mpsc::channel();
    let waker = Arc::new(sdl.event().map_err(anyhow::Error::msg)?.event_sender());
    let mailbox = Mailbox { sender, waker, wake_event: sdl2::sys::SDL_EventType::SDL_USEREVENT as u32 };
    let pad_mailbox = mailbox.clone();
    thread::spawn(move || pads::listen(|signal| pad_mailbox.send(Message::Pad(signal))));

    let (repeater, now, start) = (Repeater::default(), Duration::ZERO, Instant::now());
    let mut session = Session { sdl, display, player, store, mailbox, repeater, now, shown: None, has_focus: true };
    session.carry_out(effects);
    loop {
        session.draw(&events);
        let first = match session.wake().map(|wake| (session.now + wake).saturating_sub(start.elapsed())) {
            Some(wait) => events.wait_event_timeout(wait.as_micros().div_ceil(1000).min(i32::MAX as u128) as u32),
            None => Some(events.wait_event()),
        };
        session.advance_to(start.elapsed());
        for event in first.into_iter().chain(events.poll_iter()) {
            if session.handle(event).is_break() {
                return Ok(());
            }
        }
        for message in inbox.try_iter() {
            match message {
                // A pad knows nothing of windows, and may be playing some other game.
                Message::Pad(Signal::Pressed(_)) if !session.has_focus => {}
                Message::Pad(signal) => session.signal(signal),
                Message::Answer(event) => session.send(event),
            }
        }
        if let Some(arrow) = session.repeater.due(session.now) {
            session.send(Event::Press(arrow));
        }
    }
}

impl Session {
    fn wake(&self) -> Option<Duration> {
        [self.player.wake(), self.repeater.wake(self.now), self.display.is_changing().then_some(FRAME)]
            .into_iter()
            .flatten()
            .min()
    }

    fn advance_to(&mut self, now: Duration) {
        let passed = now - std::mem::replace(&mut self.now, now);
        self.send(Event::Tick(passed));
    }

    fn draw(&mut self, events: &sdl2::EventPump) {
        let scene = self.player.scene();
        if self.shown.as_ref() != Some(&scene) || self.display.is_changing() {
            // A window that is being resized can refuse a frame, and then asks for another.
            if let Err(error) = self.display.show(&scene, self.now, events) {
                log::warn!("cannot draw: {error}");
                self.display.invalidate();
            }
            self.shown = Some(scene);
        }
    }

    fn send(&mut self, event: Event) {
        let effects = self.player.update(event);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                // A job is limited by nodes, so one that is no longer wanted ends by itself, and the player drops its answer.
                Effect::Think(Some(job)) => {
                    let mailbox = self.mailbox.clone();
                    thread::spawn(move || {
                        let answer = job.run();
                        mailbox.send(Message::Answer(Event::Answered(job, answer)));
                    });
                }
                Effect::Think(None) | Effect::Speak(_) | Effect::Sound(..) | Effect::Count(_) | Effect::Quit => {}
                Effect::Save(record) => self.store.iter().for_each(|store| store.save(&record)),
            }
        }
    }

    fn signal(&mut self, signal: Signal) {
        if let Some(button) = self.repeater.take(signal, self.now) {
            self.sdl.mouse().show_cursor(false);
            self.send(Event::Press(button));
        }
    }

    fn point(&mut self, place: (f32, f32), event: fn(crate::scene::Target) -> Event) {
        self.display.hit(place).into_iter().for_each(|target| self.send(event(target)));
    }

    fn handle(&mut self, event: SdlEvent) -> ControlFlow<()> {
        let command = Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD;
        match event {
            SdlEvent::Quit { .. } => return ControlFlow::Break(()),
            SdlEvent::KeyDown { keycode: Some(Keycode::Q), keymod, .. } if keymod.intersects(command) => {
                return ControlFlow::Break(());
            }
            SdlEvent::KeyDown { keycode: Some(Keycode::F11), repeat: false, .. } => self.display.toggle_fullscreen(),
            SdlEvent::KeyDown { keycode: Some(key), repeat: false, .. } => {
                keyboard::button(key).into_iter().for_each(|button| self.signal(Signal::Pressed(button)));
            }
            SdlEvent::KeyUp { keycode: Some(key), .. } => {
                keyboard::button(key).into_iter().for_each(|button| self.signal(Signal::Released(button)));
            }
            // A desktop also reports each touch as the mouse.
            _ if event.is_touch() => {}
            SdlEvent::FingerDown { x, y, .. } => self.point((x, y), Event::Tap),
            SdlEvent::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                self.point(self.display.share(x, y), Event::Tap)
            }
            SdlEvent::MouseButtonDown { mouse_btn: MouseButton::Right | MouseButton::X1, .. } => {
                self.send(Event::Press(Button::Back))
            }
            // A window that opens under a resting pointer is told of a motion by nothing.
            SdlEvent::MouseMotion { x, y, xrel, yrel, .. } if (xrel, yrel) != (0, 0) => {
                self.sdl.mouse().show_cursor(true);
                self.point(self.display.share(x, y), Event::Hover);
            }
            SdlEvent::Window { win_event: WindowEvent::Exposed | WindowEvent::SizeChanged(..), .. } => {
                self.display.invalidate();
                self.shown = None;
            }
            SdlEvent::Window { win_event: change @ (WindowEvent::FocusGained | WindowEvent::FocusLost), .. } => {
                self.has_focus = change == WindowEvent::FocusGained;
                self.repeater.release();
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }
}
