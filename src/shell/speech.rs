//! Speech, one utterance at a time: a recording, or a child process that is given the text on standard input.

use super::child;
use super::config::Voices;
use super::sound::{Clip, decode};
use super::voices::{self, Voice};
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

struct Mouth {
    configured: Voices,
    folders: Vec<PathBuf>,
    /// Piper, with its model loaded.
    ahead: Option<(Voice, child::Waiting)>,
    /// Those that have failed where there was another to try.
    passed_over: Vec<Voice>,
}

impl Mouth {
    fn wav(&mut self, voice: &Voice, utterance: &Utterance, is_replaced: impl FnMut() -> bool) -> io::Result<Vec<u8>> {
        let line = format!("{}\n", utterance.text);
        let (program, input) = match voice {
            Voice::Command(command) => (child::start(command)?, line.into()),
            Voice::Festival(command) => (child::start(command)?, voices::latin1(&line)),
            Voice::Piper(command) => {
                let ready = self.ahead.replace((voice.clone(), child::start(command)?)).filter(|(it, _)| it == voice);
                (ready.map_or_else(|| child::start(command), |(_, program)| Ok(program))?, line.into())
            }
            #[cfg(windows)]
            Voice::Windows => return super::windows_voice::speak(&utterance.lang, &utterance.text),
        };
        child::finish(program, &input, LIMIT.0 + LIMIT.1 * utterance.text.len() as u32, is_replaced)
    }

    /// None where the program has done its own playing.
    fn say(&mut self, utterance: &Utterance, mut is_replaced: impl FnMut() -> bool) -> io::Result<Option<Clip>> {
        let mut voices = voices::candidates(&self.configured, &utterance.lang, utterance.volume, &self.folders);
        voices.retain(|voice| !self.passed_over.contains(voice));
        for (place, voice) in voices.iter().enumerate() {
            let wav = self.wav(voice, utterance, &mut is_replaced);
            match wav.and_then(|wav| decode::speech(wav).map_err(io::Error::other)) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
                Err(error) if place + 1 == voices.len() => {
                    return Err(io::Error::other(format!("cannot speak with {}: {error}", voice.name())));
                }
                Err(error) => {
                    log::info!("{} is passed over: {error}", voice.name());
                    self.ahead.take_if(|(it, _)| it == voice);
                    self.passed_over.push(voice.clone());
                }
                clip => return clip,
            }
        }
        Ok(None)
    }
}

fn work(mut mouth: Mouth, orders: &mpsc::Receiver<Option<Utterance>>, done: impl Fn(u64, Option<Clip>)) {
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
        let clip = mouth.say(&utterance, is_replaced);
        match &clip {
            Err(error) if error.kind() != io::ErrorKind::Interrupted && error.to_string() != last_failure => {
                log::warn!("{error}");
                last_failure = error.to_string();
            }
            _ => {}
        }
        done(utterance.id, clip.ok().flatten().map(|clip| clip.at_volume(utterance.volume)));
    }
}

impl Speaker {
    /// `done` is called for every utterance, whatever becomes of it, with the sound that is still to be played, if any.
    pub fn new(
        configured: Voices,
        folders: Vec<PathBuf>,
        done: impl Fn(u64, Option<Clip>) + Send + 'static,
    ) -> Speaker {
        let (orders, inbox) = mpsc::channel();
        let mouth = Mouth { configured, folders, ahead: None, passed_over: Vec::new() };
        Speaker { worker: Some((orders, thread::spawn(move || work(mouth, &inbox, done)))) }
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
        (Speaker::new(voices.collect(), Vec::new(), move |id, clip| _ = sender.send((id, clip))), done)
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
