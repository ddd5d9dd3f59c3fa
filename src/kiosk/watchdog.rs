//! Tells systemd that the player has started and is still drawing. Outside systemd it does nothing.

use std::time::Duration;

pub struct Watchdog {
    /// A third of systemd's patience, so that one slow frame is no hang.
    period: Option<Duration>,
    /// When it was last fed; None before the first frame.
    fed: Option<Duration>,
}

#[cfg(target_os = "linux")]
mod systemd {
    use sd_notify::NotifyState;
    pub use sd_notify::watchdog_enabled as patience;

    pub fn notify(is_first: bool) {
        if let Err(error) = sd_notify::notify(&[if is_first { NotifyState::Ready } else { NotifyState::Watchdog }]) {
            log::debug!("cannot notify systemd: {error}");
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod systemd {
    pub fn patience() -> Option<std::time::Duration> {
        None
    }

    pub fn notify(_is_first: bool) {}
}

impl Watchdog {
    pub fn new() -> Watchdog {
        Watchdog { period: systemd::patience().filter(|time| !time.is_zero()).map(|time| time / 3), fed: None }
    }

    /// When it must next be fed, whether or not there is anything to draw.
    pub fn due(&self) -> Option<Duration> {
        Some(self.fed? + self.period?)
    }

    /// To be called whenever the screen is up to date.
    pub fn feed(&mut self, now: Duration) {
        if self.fed.is_none() || self.due().is_some_and(|due| due <= now) {
            systemd::notify(self.fed.replace(now).is_none());
        }
    }
}
