//! Proves a disc: every page compiles, every task and puzzle can be done, and every language has every message.

use super::problem::{Problem, SourceFile};
use super::reel::{Kind, Reel};
use super::{Biography, Disc, Page, PuzzleSet, When, attribute, message};
use crate::chess::job::PUZZLE_NODES;
use crate::chess::mate::Prover;
use crate::chess::task::Plan;
use crate::text::Text;
use std::collections::{BTreeMap, BTreeSet};

/// The attributes that any page may have.
const COMMON_ATTRIBUTES: [&str; 2] = ["note", "intro"];

pub fn problems(disc: &Disc) -> Vec<Problem> {
    let mut problems = disc.problems.clone();
    let defined: BTreeMap<String, &str> = disc.library.langs().flat_map(|lang| disc.library.ids(lang)).collect();
    for page in disc.pages() {
        let title = Text::id(message(page));
        let mut texts = Texts::default();
        let name = match (disc.menu(page), disc.source(page)) {
            (Some(_), _) => {
                texts.required.push(title.clone());
                disc.file_name(page)
            }
            (None, Err(problem)) => {
                problems.push(problem);
                continue;
            }
            (None, Ok(file)) => {
                match disc.compile(page) {
                    Ok(Page::Reel(reel)) => problems.extend(check_reel(disc, &reel, &file, &mut texts)),
                    Ok(Page::Puzzles(set)) => problems.extend(check_puzzles(&set, &file, &mut texts)),
                    Ok(Page::Biography(biography)) => texts.required = biography_texts(&biography),
                    Ok(_) => texts.required.push(title.clone()),
                    Err(found) => {
                        problems.extend(found);
                        continue;
                    }
                }
                file.name
            }
        };
        let missing = texts.required.iter().filter(|text| disc.library.longest(text).is_none());
        problems
            .extend(missing.map(|text| Problem::in_file(&name, format!("no language has the message {}", text.id))));
        texts.optional.extend(COMMON_ATTRIBUTES.map(|name| attribute(page, name)));
        let used: BTreeSet<&str> = texts.required.iter().chain(&texts.optional).map(|text| text.id.as_str()).collect();
        let prefix = format!("{}.", title.id);
        for (id, file) in defined.iter().filter(|(id, _)| id.starts_with(&prefix) && !used.contains(id.as_str())) {
            problems.push(Problem::in_file(*file, format!("{id} belongs to no step or move of {name}")));
        }
    }
    for lang in disc.library.langs() {
        let (code, ids) = (disc.library.code(lang), disc.library.ids(lang));
        let mut own = BTreeSet::new();
        for (id, file) in &ids {
            if !own.insert(id) {
                problems.push(Problem::in_file(*file, format!("{id} is defined twice")));
            }
        }
        for (id, file) in defined.iter().filter(|(id, _)| !own.contains(id)) {
            problems.push(Problem::in_file(*file, format!("{id} has no translation in \"{code}\"")));
        }
    }
    problems
}

/// The texts that a page shows.
#[derive(Default)]
struct Texts {
    required: Vec<Text>,
    optional: Vec<Text>,
}

fn check_reel(disc: &Disc, reel: &Reel, file: &SourceFile, texts: &mut Texts) -> Vec<Problem> {
    let mut problems = Vec::new();
    if reel.card().is_none() {
        texts.required.push(reel.title.clone());
    }
    if let Kind::Lesson { then: Some(then), .. } = &reel.kind
        && disc.open(then).is_none()
    {
        problems.push(Problem::in_file(&file.name, format!("`then` names {then}, but there is no such page")));
    }
    for beat in &reel.beats {
        texts.required.extend(beat.caption.clone());
        texts.optional.extend(beat.name.clone());
        let cause = match beat.task.as_ref().map(|task| task.plan()) {
            Some(Plan::Impossible) => "this task cannot be done",
            Some(Plan::Unknown) => "this task has too many pieces or stars to be proved",
            _ => continue,
        };
        problems.push(file.problem(beat.span.clone(), cause));
    }
    problems
}

fn check_puzzles(set: &PuzzleSet, file: &SourceFile, texts: &mut Texts) -> Vec<Problem> {
    texts.required.push(set.title.clone());
    let mut problems = Vec::new();
    for puzzle in &set.puzzles {
        texts.optional.extend([puzzle.name.clone(), puzzle.lesson.clone()]);
        // Finding all keys judges every first move, as the player must be able to.
        let cause = match Prover::new(PUZZLE_NODES).keys(&puzzle.position, puzzle.mate) {
            Ok(keys) if keys.is_empty() => format!("there is no mate in {} here", puzzle.mate),
            Ok(_) => continue,
            Err(_) => format!("this mate in {} is too deep to be judged while the viewer waits", puzzle.mate),
        };
        problems.push(file.problem(puzzle.span.clone(), cause));
    }
    problems
}

fn biography_texts(biography: &Biography) -> Vec<Text> {
    let mut texts = vec![Text::id(message(&biography.page)), attribute(&biography.page, "full-name")];
    for happening in [&biography.born].into_iter().chain(&biography.died) {
        if let When::About(text) = &happening.when {
            texts.push(text.clone());
        }
    }
    texts.extend(biography.titles.iter().chain(&biography.facts).map(|dated| dated.text.clone()));
    texts.extend(biography.matches.iter().filter_map(|played| played.outcome.clone()));
    texts
}
