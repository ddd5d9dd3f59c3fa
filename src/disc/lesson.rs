//! Compiles a lesson: each step becomes a beat.

use super::cues::LessonBoard;
use super::page_id::{COMMON_ATTRIBUTES, PageId};
use super::phrases::{place, side, squares};
use super::problem::{Problem, SourceFile};
use super::reel::{Beat, Kind, Reel};
use super::schema::{Answers, Genre, Lesson, Step, Variant};
use super::tasks::exercise;
use super::teaching::{Form, Question, Teaching};
use crate::formats::fen::read_fen;
use crate::text::{Text, Translations};
use engine::rules::diagram::Diagram;
use engine::rules::position::AnyPosition;
use shakmaty::fen::Fen;
use shakmaty::variant::Antichess;
use shakmaty::{Board, CastlingMode, Color};
use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};
use toml::Spanned;

const ANSWERS: RangeInclusive<usize> = 2..=4;

struct Compiler<'a> {
    page: &'a PageId,
    file: &'a SourceFile,
    translations: &'a Translations,
    variant: Option<Variant>,
    board: LessonBoard,
    is_flipped: bool,
    /// The names of the steps' captions, which are nobody's hint or reason.
    captions: HashSet<String>,
}

fn id_of(index: usize, step: &Step) -> String {
    step.id.clone().unwrap_or_else(|| format!("step-{}", index + 1))
}

fn uses_board(step: &Step, beat: &Beat) -> bool {
    let points = matches!(beat.teaching.question, Some(Question { form: Form::Point(_), .. }));
    let has_cues = !step.show.is_empty() || !step.reveal.is_empty();
    step.diagram.is_some() || step.fen.is_some() || has_cues || beat.task.is_some() || points
}

/// With mistakes, the reel is only for finding more of them.
pub fn compile(
    page: &PageId,
    lesson: Lesson,
    file: &SourceFile,
    translations: &Translations,
    found: &mut Vec<Problem>,
) -> Reel {
    let caption = |(index, step): (usize, &Option<Spanned<Step>>)| {
        Some(page.attribute(&id_of(index, step.as_ref()?.get_ref())).id)
    };
    let captions = lesson.step.iter().enumerate().filter_map(caption).collect();
    let (variant, board) = (lesson.variant, LessonBoard::default());
    let mut compiler = Compiler { page, file, translations, variant, board, is_flipped: false, captions };
    let (mut beats, mut problems): (Vec<Beat>, _) = (Vec::new(), Vec::new());
    // After a mistake the board is unknown, so the steps that carry it on would only echo that mistake.
    let (mut board_is_known, mut ids) = (true, HashSet::new());
    let is_on_a_board = matches!(lesson.genre, Genre::Lesson | Genre::Test);
    for (index, step) in lesson.step.iter().enumerate() {
        let Some((span, step)) = step.as_ref().map(|step| (step.span(), step.get_ref())) else {
            board_is_known = false;
            continue;
        };
        if !board_is_known && step.diagram.is_none() && step.fen.is_none() {
            continue;
        }
        let id = id_of(index, step);
        let beat = compiler.beat(step, &id, span.clone());
        board_is_known = beat.is_ok();
        let mut beat = beat.unwrap_or_else(|problem| {
            problems.push(problem);
            Beat::new(compiler.board.position().clone(), compiler.board.take_shots(), span.clone())
        });
        let text = Text { inline: step.say.clone(), ..page.attribute(&id) };
        if !ids.insert(text.id.clone()) {
            problems.push(file.problem(span, format!("an earlier step also has the id `{id}`")));
        } else if COMMON_ATTRIBUTES.contains(&id.as_str()) {
            problems.push(file.problem(span, format!("`{id}` names the page's own {id}: give the step another id")));
        } else if !translations.has(&text) {
            let cause = format!("this step has no words: give it say = \"…\", or the Fluent attribute {}", text.id);
            problems.push(file.problem(span, cause));
        }
        beat.say(text, translations);
        beat.illustrate(step.picture.clone());
        beat.has_board = uses_board(step, &beat) || is_on_a_board && step.picture.is_none();
        beat.parent = beats.len().checked_sub(1);
        if let Some(parent) = beat.parent {
            beats[parent].next.push(parent + 1);
        }
        beats.push(beat);
    }
    if lesson.step.is_empty() {
        problems.push(file.problem(0..0, "a lesson needs at least one [[step]]"));
    } else if matches!(lesson.genre, Genre::Test | Genre::Quiz) && problems.is_empty() && !beats.iter().any(Beat::asks)
    {
        problems.push(file.problem(0..0, "a test or a quiz needs at least one step with a task"));
    }
    found.append(&mut problems);
    let kind = Kind::Lesson {
        icon: lesson.icon.map(|icon| icon.0),
        dots: lesson.dots,
        then: lesson.then.as_deref().map(PageId::of_path),
        genre: lesson.genre,
    };
    Reel { page: page.clone(), title: page.title(lesson.title), kind, beats }
}

impl Compiler<'_> {
    /// Reads a key's value, and blames that line for a mistake.
    fn read<T>(&self, text: &Spanned<String>, read: impl FnOnce(&str) -> Result<T, String>) -> Result<T, Problem> {
        read(text.get_ref()).map_err(|cause| self.file.problem(text.span(), cause))
    }

    fn perform(&mut self, cues: &[Spanned<String>]) -> Result<(), Problem> {
        cues.iter()
            .try_for_each(|cue| self.board.perform(cue.get_ref()).map_err(|cause| self.file.problem(cue.span(), cause)))
    }

    /// One of a step's further texts, if it is written in place or in any language.
    fn text(&self, id: &str, ending: &str, inline: Option<&String>) -> Option<Text> {
        let text = Text { inline: inline.cloned(), ..self.page.attribute(&format!("{id}-{ending}")) };
        (self.translations.has(&text) && (inline.is_some() || !self.captions.contains(&text.id))).then_some(text)
    }

    fn beat(&mut self, step: &Step, id: &str, span: Range<usize>) -> Result<Beat, Problem> {
        let start = match (&step.diagram, &step.fen) {
            (Some(_), Some(fen)) => {
                return Err(self.file.problem(fen.span(), "a step has a diagram or a fen, not both"));
            }
            (Some(pieces), None) => Some(self.read(pieces, diagram)?),
            (None, Some(fen)) => Some(self.read(fen, |fen| position(fen, self.variant))?),
            (None, None) => None,
        };
        self.is_flipped &= start.is_none();
        self.board.begin(start);
        self.perform(&step.show)?;
        let nearest = step.side.as_ref().map(|word| self.read(word, side)).transpose()?;
        let mut beat = Beat::new(self.board.position().clone(), self.board.take_shots(), span.clone());
        let form =
            step.task.as_ref().map(|task| self.read(task, |task| self.form(task, step, id))).transpose()?.flatten();
        if let (Some(task), None) = (&step.task, &form) {
            beat.task = Some(self.read(task, |task| exercise(task, &beat.position, nearest, step.vouched))?);
        }
        let can_shuffle = beat.task.as_ref().is_some_and(|task| task.brief(&task.begin()).can_shuffle);
        match (&form, step.reveal.first(), &step.answers) {
            (None, Some(cue), _) => {
                return Err(self.file.problem(cue.span(), "only a `choose` or `point` task has a `reveal`"));
            }
            (None | Some(Form::Point(_)), _, Some(answers)) => {
                return Err(self
                    .file
                    .problem(answers.span(), "say which answer is right, such as task = \"choose 1\""));
            }
            _ if step.shuffle && !can_shuffle => {
                let cause =
                    "`shuffle` is for a `play-out` with a lone pawn, or with queens and rooks against a lone king";
                return Err(self.file.problem(span, cause));
            }
            _ => {}
        }
        let nearest = nearest.or(beat.task.as_ref().map(|task| task.position.turn()));
        self.is_flipped = nearest.map_or(self.is_flipped, Color::is_black);
        self.board.carry_on();
        self.perform(&step.reveal)?;
        beat.teaching = Teaching {
            id: id.into(),
            is_flipped: self.is_flipped,
            chapter: self.text(id, "chapter", step.chapter.as_ref()),
            question: form.map(|form| Question { form, reveal: self.board.take_shots() }),
            hint: self.text(id, "hint", step.hint.as_ref()).filter(|_| step.task.is_some()),
            why: self.text(id, "why", step.why.as_ref()).filter(|_| step.task.is_some()),
            shuffles: step.shuffle,
            source: step.from.as_deref().map(PageId::of_path),
            lesson: step.lesson.as_deref().map(PageId::of_path),
            claims: self.board.take_claims(),
        };
        Ok(beat)
    }

    /// None for a task that asks for moves.
    fn form(&self, task: &str, step: &Step, id: &str) -> Result<Option<Form>, String> {
        Ok(Some(match task.split_whitespace().collect::<Vec<_>>()[..] {
            ["point", ref right @ ..] => Form::Point(squares(right)?),
            ["choose", right] => {
                let answers = self.answers(step, id)?;
                let right = right.parse().ok().filter(|right| (1..=answers.len()).contains(right));
                Form::Choose {
                    right: right.ok_or(format!("the right answer is one of 1 to {}", answers.len()))? - 1,
                    answers,
                }
            }
            _ => return Ok(None),
        }))
    }

    fn answers(&self, step: &Step, id: &str) -> Result<Vec<Text>, String> {
        let inline: Vec<Option<&String>> = match step.answers.as_ref().map(Spanned::get_ref) {
            Some(Answers::Written(answers)) => answers.iter().map(Some).collect(),
            Some(&Answers::Count(count)) => vec![None; count.into()],
            None => Vec::new(),
        };
        if !ANSWERS.contains(&inline.len()) {
            return Err("a question has two to four answers, such as answers = [\"Yes\", \"No\"]".into());
        }
        let text = |(inline, number): (Option<&String>, usize)| {
            let name = format!("answer-{number}");
            let missing = || format!("no language has the message {}", self.page.attribute(&format!("{id}-{name}")).id);
            self.text(id, &name, inline).ok_or_else(missing)
        };
        inline.into_iter().zip(1..).map(text).collect()
    }
}

fn diagram(pieces: &str) -> Result<AnyPosition, String> {
    let mut board = Board::empty();
    place(&mut board, pieces.split_whitespace())?;
    Ok(AnyPosition::Diagram(Diagram::new(board)))
}

fn position(fen: &str, variant: Option<Variant>) -> Result<AnyPosition, String> {
    match (variant, fen) {
        (None, "start") => Ok(AnyPosition::start()),
        (None, _) => read_fen(fen).map(AnyPosition::Chess).map_err(|error| error.to_string()),
        (Some(Variant::Antichess), "start") => Ok(AnyPosition::Antichess(Antichess::default())),
        (Some(Variant::Antichess), _) => {
            let fen: Fen = fen.parse().map_err(|error| format!("{error}"))?;
            fen.into_position(CastlingMode::Standard).map(AnyPosition::Antichess).map_err(|error| error.to_string())
        }
    }
}
