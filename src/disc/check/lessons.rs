//! Proves what a lesson asks and claims, and that the pages it names are there.

use super::locate::value_of;
use super::names::no_page;
use crate::disc::lesson;
use crate::disc::loaded::Disc;
use crate::disc::page_id::PageId;
use crate::disc::problem::{Problem, SourceFile};
use crate::disc::reel::{Beat, Kind, Reel};
use crate::disc::schema::{self, PageFile};
use engine::endgame::{Fate, Finish, fate};
use engine::exercise::{Exercise, Plan};
use engine::rules::position::AnyPosition;
use engine::stop::Stop;
use shakmaty::Color;

pub fn check(disc: &Disc, reel: &Reel, file: &SourceFile, known: &[&PageId], problems: &mut Vec<Problem>) {
    if let Kind::Lesson { then: Some(then), .. } = &reel.kind {
        problems.extend(no_page(disc, then, known).map(|cause| file.problem(value_of("then", &file.text), cause)));
    }
    for beat in &reel.beats {
        let teaching = &beat.teaching;
        let faults = [
            ("task", beat.task.as_ref().and_then(unsolvable)),
            ("show", teaching.claims.iter().find_map(|(position, winner)| false_claim(position, *winner))),
            ("lesson", teaching.lesson.as_ref().and_then(|page| no_page(disc, page, known))),
            (
                "from",
                teaching
                    .source
                    .as_ref()
                    .and_then(|game| no_page(disc, game, known).or_else(|| not_from(disc, game, beat))),
            ),
        ];
        for (key, cause) in faults {
            let Some(cause) = cause else { continue };
            let (start, value) = (beat.span.start, value_of(key, &file.text[beat.span.start..]));
            problems.push(file.problem(start + value.start..start + value.end, cause));
        }
    }
}

/// The steps of a broken lesson that could be read.
pub fn check_what_is_left(
    disc: &Disc,
    page: &PageId,
    file: &SourceFile,
    known: &[&PageId],
    problems: &mut Vec<Problem>,
) {
    if let Some((PageFile::Lesson(written), _)) = schema::page(file, &mut Vec::new()) {
        check(disc, &lesson::compile(page, written, file, &disc.translations, &mut Vec::new()), file, known, problems);
    }
}

fn unsolvable(task: &Exercise) -> Option<String> {
    let stop = Stop::default();
    match task.plan(&task.begin(), &stop) {
        Plan::Impossible => Some("this task cannot be done on its board".into()),
        Plan::Unknown => Some("this task has too many pieces or stars to be proved".into()),
        Plan::Way { .. } => task.rehearse(&stop).err().map(|number| {
            format!("the hints do not solve this task: they fail at move {number}. Write its moves after the goal")
        }),
    }
}

/// Only three pieces can be proved. For the rest there is scripts/check_course.py.
fn false_claim(position: &AnyPosition, claimed: Option<Color>) -> Option<String> {
    let AnyPosition::Chess(chess) = position else { return Some("a claim needs a `fen` of ordinary chess".into()) };
    let winner = match fate(chess, Finish::Mate)? {
        Fate::Wins(_) => Some(position.turn()),
        Fate::Draws => None,
        Fate::Loses(_) => Some(!position.turn()),
    };
    (winner != claimed)
        .then(|| winner.map_or("this position is a draw".into(), |side| format!("{side} wins this position")))
}

/// The step must show a position of the game or of one of its side lines.
fn not_from(disc: &Disc, game: &PageId, beat: &Beat) -> Option<String> {
    let reel = disc.reel(game)?;
    let is_shown = |of_game: &Beat| beat.shots.iter().any(|shot| shot.board == *of_game.position.board());
    (!reel.beats.iter().any(is_shown)).then(|| format!("this step shows no position of `{game}`"))
}
