//! What a device has to tell.

use super::bindings::Code;
use crate::scene::Button;

/// What a listener has to say about one device.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    /// Holds what kind of device it is taken for.
    Connected(&'static str),
    /// A key went down, and this is what it means unless it is rebound.
    Pressed(Code, Option<Button>),
    Released(Code, Option<Button>),
    Disconnected,
    /// The device cannot be read; holds the cause, and the cure where there is one.
    Refused(String),
}

/// What one device is holding down.
#[derive(Default)]
pub struct Held(Vec<(Code, Option<Button>)>);

impl Held {
    /// A key that is down already is no new press.
    pub fn press(&mut self, code: Code, button: Option<Button>) -> Option<News> {
        let is_new = self.0.iter().all(|&(held, _)| held != code);
        is_new.then(|| {
            self.0.push((code, button));
            News::Pressed(code, button)
        })
    }

    pub fn release(&mut self, code: Code) -> Option<News> {
        let index = self.0.iter().position(|&(held, _)| held == code)?;
        Some(News::Released(code, self.0.remove(index).1))
    }

    /// A device that is unplugged sends no releases.
    pub fn unplug(&mut self) -> Vec<News> {
        self.0.drain(..).map(|(code, button)| News::Released(code, button)).chain([News::Disconnected]).collect()
    }
}
