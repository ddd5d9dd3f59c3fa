//! Speech, one utterance at a time: a recording, or a child process that is given the text on standard input.

use super::child;
use super::config::{ESPEAK, Voices};
use super::sound::{Clip, decode};
use crate::player::Utterance;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// A command may take this long, and a while longer for each character, since it may do the playing itself.
const LIMIT: (Duration, Duration) = (Duration::from_secs(15), Duration::from_millis(150));

pub struct Speaker {
    /// None once it is dropped.
    worker: Option<(mpsc::Sender<Option<Utterance>>, JoinHandle<()>)>,
}

fn command(voices: &Voices, utterance: &Utterance) -> Vec<String> {
    let voice = voices.get(&utterance.lang).or(voices.get("")).cloned().unwrap_or(ESPEAK.map(String::from).into());
    let percent = (u32::from(utterance.volume) * 10).to_string();
    voice.iter().map(|word| word.replace("{volume}", &percent).replace("{lang}", &utterance.lang)).collect()
}

fn work(voices: &Voices, orders: &mpsc::Receiver<Option<Utterance>>, done: impl Fn(u64, Option<Clip>)) {
    let (mut next, mut last_failure) = (None, String::new());
    while let Some(order) = next.take().or_else(|| orders.recv().ok()) {
        let Some(utterance) = order else { continue };
        let open = |path: &PathBuf| {
            decode::recording(path).inspect_err(|cause| log::warn!("{}: {cause}", path.display())).ok()
        };
        let recorded = utterance.recording.as_ref().and_then(open);
        if recorded.is_some() || utterance.text.is_empty() {
            done(utterance.id, recorded.map(|clip| clip.at_volume(utterance.volume)));
            continue;
        }
        let is_replaced = || {
            let order = orders.try_recv();
            let is_replaced = !matches!(order, Err(TryRecvError::Empty));
            next = order.ok();
            is_replaced
        };
        let (command, limit) = (command(voices, &utterance), LIMIT.0 + LIMIT.1 * utterance.text.len() as u32);
        let clip = child::run(&command, &format!("{}\n", utterance.text), limit, is_replaced)
            .and_then(|output| decode::speech(output).map_err(io::Error::other));
        match &clip {
            Err(error) if error.kind() != io::ErrorKind::Interrupted && error.to_string() != last_failure => {
                log::warn!("cannot speak with {}: {error}", command[0]);
                last_failure = error.to_string();
            }
            _ => {}
        }
        done(utterance.id, clip.ok().flatten().map(|clip| clip.at_volume(utterance.volume)));
    }
}

impl Speaker {
    /// `done` is called for every utterance, whatever becomes of it, with the sound that is still to be played, if any.
    pub fn new(voices: Voices, done: impl Fn(u64, Option<Clip>) + Send + 'static) -> Speaker {
        let (orders, inbox) = mpsc::channel();
        Speaker { worker: Some((orders, thread::spawn(move || work(&voices, &inbox, done)))) }
    }

    /// Replaces the last utterance; None stops it.
    pub fn say(&self, utterance: Option<Utterance>) {
        _ = self.worker.as_ref().map(|(orders, _)| orders.send(utterance));
    }
}

/// No voice outlives the player.
impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some((orders, worker)) = self.worker.take() {
            drop(orders);
            _ = worker.join();
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn speaker(voices: &[(&str, &[&str])]) -> (Speaker, mpsc::Receiver<(u64, Option<Clip>)>) {
        let voices = voices.iter().map(|&(lang, words)| (lang.into(), words.iter().map(|&word| word.into()).collect()));
        let (sender, done) = mpsc::channel();
        (Speaker::new(voices.collect(), move |id, clip| _ = sender.send((id, clip))), done)
    }

    fn utterance(id: u64, lang: &str, text: &str) -> Option<Utterance> {
        Some(Utterance { id, lang: lang.into(), text: text.into(), recording: None, volume: 4 })
    }

    #[test]
    fn the_text_stays_text_and_the_language_and_volume_are_filled_in() {
        let folder = tempfile::tempdir().unwrap();
        let (speaker, done) = speaker(&[("", &["tee", &format!("{}/{{lang}}-{{volume}}", folder.path().display())])]);
        let text = "-x; $(echo ä) `id` {lang}";
        speaker.say(utterance(7, "fi", text));
        assert_eq!(done.recv().unwrap(), (7, None));
        assert_eq!(std::fs::read_to_string(folder.path().join("fi-40")).unwrap(), format!("{text}\n"));
    }

    #[test]
    fn a_voice_that_is_missing_dies_or_is_replaced_is_still_done() {
        let (speaker, done) = speaker(&[("fi", &["no-such-voice"]), ("en", &["false"]), ("sv", &["sleep", "600"])]);
        let long = "word ".repeat(1000);
        for (id, lang) in (1..).zip(["sv", "fi", "en", "sv"]) {
            speaker.say(utterance(id, lang, &long));
        }
        drop(speaker);
        assert_eq!(done.iter().collect::<Vec<_>>(), [(1, None), (2, None), (3, None), (4, None)]);
    }

    #[test]
    fn a_wav_on_standard_output_is_handed_on_at_the_volume() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let bytes = decode::tests::wav(22_050, 1, &[16_384; 8]);
        std::fs::write(&file, &bytes).unwrap();
        let (speaker, done) = speaker(&[("", &["cat", file.path().to_str().unwrap()])]);
        speaker.say(utterance(1, "en", "Check"));
        assert_eq!(done.recv().unwrap(), (1, Some(Clip(vec![0.5; 8]).at_volume(4))));
    }
}
