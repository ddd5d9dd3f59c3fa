//! How the other threads reach the loop, and how the loop waits for them and for SDL at once.

use super::sound::Clip;
use crate::input::News;
use crate::player::Event;
use sdl2::EventPump;
use sdl2::event::{Event as SdlEvent, EventSender};
use std::sync::{Arc, mpsc};
use std::time::Duration;

/// With no window system SDL cannot sleep, and would look for input every millisecond.
const SLEEPLESS_DRIVERS: [&str; 3] = ["kmsdrm", "offscreen", "dummy"];
const POLL: Duration = Duration::from_millis(20);

pub enum Message {
    /// With the device's name.
    Pad(String, News),
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    Remote(String, News),
    Event(Event),
    /// The speech command is done with this utterance, and may have left its sound to be played.
    Voice(u64, Option<Clip>),
}

#[derive(Clone)]
pub struct Mailbox {
    sender: mpsc::Sender<Message>,
    /// None where the loop waits on the channel itself.
    waker: Option<Arc<EventSender>>,
}

pub struct Inbox {
    pub events: EventPump,
    messages: mpsc::Receiver<Message>,
    polls: bool,
}

pub fn open(sdl: &sdl2::Sdl) -> Result<(Mailbox, Inbox), String> {
    let polls = SLEEPLESS_DRIVERS.contains(&sdl.video()?.current_video_driver().to_lowercase().as_str());
    let (sender, messages) = mpsc::channel();
    let waker = Some(Arc::new(sdl.event()?.event_sender())).filter(|_| !polls);
    Ok((Mailbox { sender, waker }, Inbox { events: sdl.event_pump()?, messages, polls }))
}

impl Mailbox {
    pub fn send(&self, message: Message) {
        let (type_, nothing) = (sdl2::sys::SDL_EventType::SDL_USEREVENT as u32, std::ptr::null_mut());
        let wake = SdlEvent::User { timestamp: 0, window_id: 0, type_, code: 0, data1: nothing, data2: nothing };
        // Either fails only while the program is ending.
        if self.sender.send(message).is_ok() {
            _ = self.waker.as_ref().map(|waker| waker.push_event(wake));
        }
    }
}

impl Inbox {
    /// Sleeps until something comes or `left`, which gives the time that is left, runs out. Returns all that has come.
    pub fn wait(&mut self, left: impl Fn() -> Option<Duration>) -> (Vec<SdlEvent>, Vec<Message>) {
        let (event, message) = match left() {
            _ if self.polls => loop {
                let message = self.messages.recv_timeout(left().map_or(POLL, |left| left.min(POLL))).ok();
                let event = self.events.poll_event();
                if event.is_some() || message.is_some() || left().is_some_and(|left| left.is_zero()) {
                    break (event, message);
                }
            },
            Some(left) => {
                let milliseconds = left.as_micros().div_ceil(1000).min(i32::MAX as u128) as u32;
                (self.events.wait_event_timeout(milliseconds), None)
            }
            None => (Some(self.events.wait_event()), None),
        };
        // In this order, so that a message is never left behind by the event that announced it.
        let events = event.into_iter().chain(self.events.poll_iter()).collect();
        (events, message.into_iter().chain(self.messages.try_iter()).collect())
    }
}
