//! Runs the session on a thread of its own, so that no file, however large or slow, can hold up the window.

use super::loading::Loading;
use super::session::{STACK, Session, Setup};
use super::turn::{Order, Outcome};
use anyhow::bail;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A session that has been busy all this time when the program ends is reading, and is left.
const LONGEST_FAREWELL: Duration = Duration::from_secs(3);

pub struct SessionThread {
    pub loading: Loading,
    turns: mpsc::Sender<(Duration, Vec<Order>)>,
    outcomes: mpsc::Receiver<anyhow::Result<Outcome>>,
    is_busy: bool,
}

impl SessionThread {
    /// Making the setup counts as the first turn.
    pub fn start(setup: impl FnOnce(&Loading) -> anyhow::Result<Setup> + Send + 'static) -> anyhow::Result<Self> {
        let (turns, waiting) = mpsc::channel();
        let (sender, outcomes) = mpsc::channel();
        let loading = Loading::default();
        let shared = loading.clone();
        thread::Builder::new().name("session".into()).stack_size(STACK).spawn(move || {
            let mut session = match setup(&shared) {
                Ok(setup) => Session::new(setup),
                Err(error) => {
                    _ = sender.send(Err(error));
                    return;
                }
            };
            for (passed, orders) in [(Duration::ZERO, Vec::new())].into_iter().chain(waiting) {
                _ = sender.send(Ok(session.turn(passed, orders)));
            }
        })?;
        Ok(SessionThread { loading, turns, outcomes, is_busy: true })
    }

    pub fn begin_turn(&mut self, passed: Duration, orders: Vec<Order>) {
        self.loading.meter.forget_share();
        self.is_busy = true;
        // If the thread is gone, `outcome_within` says so.
        _ = self.turns.send((passed, orders));
    }

    /// None if the turn goes on.
    pub fn outcome_within(&mut self, patience: Duration) -> anyhow::Result<Option<Outcome>> {
        match self.outcomes.recv_timeout(patience) {
            Ok(outcome) => {
                self.is_busy = false;
                outcome.map(Some)
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => bail!("the player has stopped"),
        }
    }

    /// Gives the session a last turn, and waits for it to save what it has.
    pub fn finish(self, passed: Duration, orders: Vec<Order>) {
        let SessionThread { turns, outcomes, is_busy, .. } = self;
        _ = turns.send((passed, orders));
        drop(turns);
        if !is_busy || outcomes.recv_timeout(LONGEST_FAREWELL).is_ok() {
            outcomes.iter().for_each(drop);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::folder;

    #[test]
    fn a_long_turn_is_followed_without_waiting_and_only_real_work_counts_as_advance() {
        let dir = tempfile::tempdir().unwrap();
        let games = "[White \"A\"]\n[Black \"B\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n".repeat(25_000);
        std::fs::write(dir.path().join("club.pgn"), games).unwrap();
        let (go_on, gate) = mpsc::channel();
        let (stall, stalled) = mpsc::channel();
        let mut session = SessionThread::start(move |loading| {
            let disc = folder::load_metered(Some(dir.path()), &[], &loading.meter)?;
            loading.set_language(disc.translations.words(disc.translations.home()));
            stall.send(())?;
            gate.recv()?;
            disc.menu(&"club".into());
            stall.send(())?;
            gate.recv()?;
            bail!("that is all")
        })
        .unwrap();
        stalled.recv().unwrap();
        let loading = session.loading.clone();
        let mut follower = loading.follow();
        assert!(session.outcome_within(Duration::ZERO).unwrap().is_none() && !follower.has_advanced());
        go_on.send(()).unwrap();
        stalled.recv().unwrap();
        assert!(follower.has_advanced() && !follower.has_advanced());
        assert_eq!((follower.notice().caption.as_str(), follower.notice().lit), ("Ladataan…", 0.0..1.0));
        go_on.send(()).unwrap();
        assert_eq!(session.outcome_within(Duration::MAX).err().unwrap().to_string(), "that is all");
    }
}
