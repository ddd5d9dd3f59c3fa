//! The viewer's attempt at a question: an answer to choose, or a square to point at.

use super::attempt::News;
use super::hop::step;
use super::list::{Focus, Picked};
use super::timeline::Timeline;
use crate::disc::shot::Shot;
use crate::disc::teaching::{Form, Question};
use crate::player::record::Stars;
use crate::player::screen::{Input, Nav, View, ViewContext};
use crate::scene::marks::{Mark, Tone};
use crate::scene::{Action, Body, Button, Device, Icon, Item, Mood, Panel, PickerStatus, QuestionStatus, Status};
use crate::text::Text;
use shakmaty::{Color, Square};
use std::time::Duration;

/// Hunting through the whole board teaches nothing, so this many misses bring the answer.
const MOST_MISSES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Said {
    Question,
    Wrong,
    Hint,
    Right,
    Shown,
}

pub struct Questioning {
    question: Question,
    hint: Option<Text>,
    timeline: Timeline,
    bottom: Color,
    focus: Focus,
    cursor: Square,
    /// Places among the answers, or squares.
    misses: Vec<usize>,
    has_had_hint: bool,
    said: Said,
    news: Option<News>,
}

impl Questioning {
    pub fn new(question: Question, hint: Option<Text>, lead_in: &[Shot], bottom: Color) -> Questioning {
        let answers = if let Form::Choose { answers, .. } = &question.form { answers.len() } else { 0 };
        Questioning {
            question,
            hint,
            timeline: Timeline::of(lead_in),
            bottom,
            focus: Focus::column(answers),
            cursor: bottom.fold_wb(Square::E1, Square::D8),
            misses: Vec::new(),
            has_had_hint: false,
            said: Said::Question,
            news: None,
        }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.said, Said::Right | Said::Shown)
    }

    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    pub fn wake(&self) -> Option<Duration> {
        self.timeline.wake()
    }

    /// Where the input leads, if the question has no use for it.
    pub fn update(&mut self, input: &Input) -> Nav {
        match (input, &self.question.form) {
            (&Input::Tick(time), _) => self.timeline.elapsed += time,
            (Input::Press(Button::Back), _) => return Nav::Back,
            (Input::Press(Button::Up), _) if self.is_solved() => return Nav::ToBar,
            (Input::Press(Button::Down), _) if self.is_solved() => self.timeline.elapsed = Duration::ZERO,
            _ if self.is_solved() => {}
            (Input::Act(Action::Hint), _) if self.hint.is_none() || self.has_had_hint => self.finish(Said::Shown),
            (Input::Act(Action::Hint), _) => {
                self.has_had_hint = true;
                self.said = Said::Hint;
                self.news = Some(News::Slip);
            }
            (_, &Form::Choose { right, .. }) => match self.focus.update(input) {
                Picked::Item(index) => self.answer(index, index == right),
                other => return other.nav(input),
            },
            (_, &Form::Point(right)) => {
                match *input {
                    Input::Touch(square) | Input::Aim(square) => self.cursor = square,
                    Input::Press(arrow) if Button::ARROWS.contains(&arrow) => {
                        match step(self.cursor, arrow, self.bottom) {
                            None if arrow == Button::Up => return Nav::ToBar,
                            next => {
                                self.cursor = next.unwrap_or(self.cursor);
                                self.said = Said::Question;
                            }
                        }
                    }
                    _ => {}
                }
                if matches!(input, Input::Touch(_) | Input::Press(Button::Ok)) {
                    self.answer(self.cursor.into(), right.contains(self.cursor));
                }
            }
        }
        Nav::Stay
    }

    fn answer(&mut self, given: usize, is_right: bool) {
        if is_right {
            return self.finish(Said::Right);
        }
        if !self.misses.contains(&given) {
            self.misses.push(given);
        }
        self.said = Said::Wrong;
        self.news = Some(News::Slip);
        if self.misses.len() >= MOST_MISSES && matches!(self.question.form, Form::Point(_)) {
            self.finish(Said::Shown);
        }
    }

    fn finish(&mut self, how: Said) {
        let slips = self.misses.len() as u32 + u32::from(self.has_had_hint);
        self.news = Some(News::Solved(if how == Said::Shown { Stars::NONE } else { Stars::after(slips) }));
        self.said = how;
        self.timeline = Timeline::of(&self.question.reveal);
    }

    fn marks(&self) -> Vec<Mark> {
        match self.question.form {
            Form::Choose { .. } => Vec::new(),
            // Only until the reason moves a piece.
            Form::Point(_) if self.timeline.so_far().0.iter().any(|shot| shot.motion.is_some()) && self.is_solved() => {
                Vec::new()
            }
            Form::Point(right) if self.is_solved() => {
                right.into_iter().map(|square| Mark::Tint(square, Tone::Plan)).collect()
            }
            Form::Point(_) => {
                self.misses.iter().map(|&at| Mark::Cross(Square::ALL[at])).chain([Mark::Cursor(self.cursor)]).collect()
            }
        }
    }

    fn solved_panels(&self, why: Option<String>, context: &ViewContext) -> Vec<Panel> {
        let words = context.words;
        let heading = words.get(if self.said == Said::Right { "question.right" } else { "question.shown" });
        let answer = match &self.question.form {
            Form::Choose { answers, right } => words.text(&answers[*right]),
            Form::Point(right) => right.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(", "),
        };
        [Panel::Heading(heading), Panel::Kicker(answer)].into_iter().chain(why.map(Panel::Caption)).collect()
    }

    /// `kicker` and `asked` stand over the answers, and `why` takes their place.
    pub fn view(
        &self,
        title: String,
        kicker: String,
        asked: String,
        why: Option<String>,
        context: &ViewContext,
    ) -> View {
        let mut board = self.timeline.view(self.bottom);
        board.marks.extend(self.marks().into_iter().map(|mark| (mark, 1.0)));
        let (words, mut picker) = (context.words, None);
        let hint = self.hint.as_ref().filter(|_| self.said == Said::Hint);
        let hint = hint.map(|hint| Panel::remark(words.text(hint), Mood::Plain));
        let miss = |id: &str| (self.said == Said::Wrong).then(|| words.get(id));
        let (panels, hints) = match &self.question.form {
            _ if self.is_solved() => (self.solved_panels(why, context), vec![context.hint(&[Button::Ok], "go-on")]),
            Form::Choose { answers, .. } => {
                let item = |index: usize| Item {
                    id: format!("answer-{}", index + 1),
                    label: words.text(&answers[index]),
                    icon: self.misses.contains(&index).then_some(Icon::Cross),
                    ..Item::default()
                };
                let remark = hint.or(miss("question.other-answer").map(|miss| Panel::remark(miss, Mood::Bad)));
                let said = [Panel::Kicker(kicker), Panel::Caption(asked)].into_iter().chain(remark);
                (said.chain([Panel::List(self.focus.view(item))]).collect(), self.focus.hints(context))
            }
            Form::Point(_) => {
                let (flipped, options) = (self.bottom.is_black(), Square::ALL.map(|square| square.to_string()).into());
                picker = Some(PickerStatus { flipped, cursor: self.cursor.to_string(), selected: None, options });
                let flat = Panel::Flat { board: board.clone(), promotion: None };
                let hints = match context.device {
                    Device::Touch => vec![context.hint(&[], "pick-square")],
                    _ => vec![context.hint(&Button::ARROWS, "pick-square"), context.hint(&[Button::Ok], "choose")],
                };
                // A miss leaves the question in sight.
                let said = [Panel::Kicker(kicker), hint.unwrap_or(Panel::Caption(asked))].into_iter();
                (said.chain(miss("question.other-square").map(Panel::Refusal)).chain([flat]).collect(), hints)
            }
        };
        let kind = if matches!(self.question.form, Form::Point(_)) { "point" } else { "choose" };
        let state = match self.said {
            Said::Right | Said::Shown => "solved",
            Said::Wrong => "wrong",
            Said::Question | Said::Hint => "your-move",
        };
        View {
            title,
            body: Body::Board { board, panels },
            hints: hints.into_iter().chain([context.back_hint()]).collect(),
            status: Status { picker, question: Some(QuestionStatus { kind, state }), ..Status::default() },
        }
    }
}
