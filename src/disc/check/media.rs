//! Opens each picture that is named, and finds each recording's step.

use crate::disc::album::picture_texts;
use crate::disc::loaded::Disc;
use crate::disc::problem::{Problem, SourceFile, did_you_mean};
use crate::disc::reel::Beat;
use crate::text::slug;
use std::collections::HashMap;
use std::path::PathBuf;

#[derive(Default)]
pub struct Pictures {
    /// Why each one that has been tried cannot be shown as it should, if it cannot.
    faults: HashMap<String, Option<String>>,
    /// Each file by the name of its words.
    files: HashMap<String, String>,
}

impl Pictures {
    pub fn into_paths(self) -> Vec<String> {
        self.files.into_values().collect()
    }

    pub fn check(&mut self, disc: &Disc, named: &str, file: &SourceFile, problems: &mut Vec<Problem>) {
        let at = || file.text.find(named).map_or(0..0, |start| start..start + named.len());
        let is_new = !self.faults.contains_key(named);
        let [caption, _, description] = picture_texts(named);
        let fault = || match disc.develop(named) {
            Ok((path, _)) => Some(self.files.entry(caption.id).or_insert(path.clone()))
                .filter(|other| **other != path)
                .map(|other| {
                    format!("{path} and {other} are named too much alike to have words of their own: rename one")
                }),
            Err(cause) => Some(cause),
        };
        match self.faults.entry(named.into()).or_insert_with(fault) {
            Some(cause) => problems.push(file.problem(at(), cause.clone())),
            None if is_new && !disc.translations.has(&description) => {
                let cause = format!(
                    "speech has nothing to say of this picture: give it a description under [pictures.{named:?}] in disc.toml"
                );
                problems.push(Problem { is_warning: true, ..file.problem(at(), cause) });
            }
            None => {}
        }
    }
}

/// Returns each one's name and its place on the machine, for a shell to listen to.
pub fn recordings(disc: &Disc, problems: &mut Vec<Problem>) -> Vec<(String, PathBuf)> {
    let (files, mut found) = (disc.tree.files(true), Vec::new());
    for ((code, page, step), path) in &disc.recordings {
        let names = |beat: &Beat| [Some(slug(&beat.key)), beat.asks().then(|| slug(&beat.key) + "-why")];
        let steps = disc.reel(page).map(|reel| reel.beats.iter().flat_map(names).flatten().collect::<Vec<_>>());
        let silence = match steps {
            _ if disc.translations.find(code).is_none() => Some(format!("the disc has no language \"{code}\"")),
            None if page.as_str().is_empty() => Some("it belongs in a folder with its page's name".into()),
            None => Some(format!("its folder names no lesson, story, quiz or game `{page}`")),
            Some(steps) if steps.contains(step) => None,
            Some(steps) => Some(format!(
                "`{step}` is no step or move of {page}{}",
                did_you_mean(step, steps.iter().map(|it| &**it))
            )),
        };
        let name = files.name(path);
        let unheard = |cause| Problem::in_file(&name, format!("this recording is never played: {cause}"));
        problems.extend(silence.map(|cause| Problem { is_warning: true, ..unheard(cause) }));
        match files.recording(path) {
            Ok(place) => found.push((name, place)),
            Err(cause) => problems.push(Problem::in_file(name, cause)),
        }
    }
    found
}
