//! What an attempt shows and says. The screen adds its title and its question.

use super::films;
use super::hints::Rung;
use super::machine::{Attempt, BLINK, Phase};
use super::manner::MissShown;
use crate::player::screen::{View, ViewContext};
use crate::scene::marks::{self, Mark};
use crate::scene::{BoardView, Body, Button, ExerciseStatus, Mood, Panel, motif};
use crate::text::Words;
use engine::exercise::Goal;
use engine::motif::{Gain, Story, Theme};
use engine::rules::position::AnyPosition;

impl Attempt {
    pub fn status(&self) -> ExerciseStatus {
        let state = match self.phase {
            Phase::Wrong { .. } => "wrong",
            Phase::Solved { .. } => "solved",
            Phase::Asking if !self.is_showing() => "your-move",
            _ => "reply",
        };
        ExerciseStatus {
            fen: self.history.now().fen(),
            goal: self.brief().word,
            state,
            themes: Vec::new(),
            rating: None,
        }
    }

    /// The last move on the board in the viewer's letters, if it is the other side's.
    pub fn last_reply(&self, words: Words) -> Option<String> {
        let (before, m) =
            self.history.played().last().filter(|(before, _)| before.turn() != self.exercise.position.turn())?;
        Some(words.san(&before.san(*m)))
    }

    /// The viewer's own last move, if it was not the intended one but as good.
    pub fn other_solution(&self) -> Option<String> {
        let (before, m) = self.history.played().last()?;
        matches!(self.phase, Phase::Solved { is_intended: false }).then(|| before.san(*m))
    }

    /// Whether the viewer has mated.
    pub fn is_mate(&self) -> bool {
        let now = self.history.now();
        now.legal_moves().is_empty() && now.checkers(!self.exercise.position.turn()).any()
    }

    /// What the solution did. Of a move that is merely as good, too little is known to tell.
    fn solution(&self) -> Option<&Story> {
        self.story.as_ref().filter(|_| self.is_solved() && (self.other_solution().is_none() || self.is_mate()))
    }

    pub fn solution_in_words(&self, words: Words) -> Option<String> {
        let good_too = || Some(words.with("guess.good-too", &[("move", words.san(&self.other_solution()?).into())]));
        self.solution().map(|story| words.told(story)).or_else(good_too)
    }

    /// The name of the solution's idea, unless it has none or its telling names it.
    pub fn idea_name(&self, words: Words) -> Option<String> {
        let story = self.solution()?;
        let theme = Some(story.themes()[0]).filter(|theme| ![Theme::Mate, Theme::Advantage].contains(theme))?;
        Some(words.theme(theme)).filter(|name| !words.told(story).contains(name))
    }

    fn hinted_idea(&self) -> Option<&Story> {
        self.story.as_ref().filter(|_| self.rung == Some(Rung::Idea) && self.board.picker.is_some())
    }

    fn idea_in_words(&self, words: Words) -> Option<String> {
        let own = self.own_idea().filter(|_| self.rung == Some(Rung::Idea));
        own.map(|hint| words.text(hint)).or_else(|| self.hinted_idea().map(|story| words.idea(story)))
    }

    /// What takes the place of the screen's question, until the exercise is solved.
    pub fn remark(&self, context: &ViewContext) -> Option<Panel> {
        let words = context.words;
        let shown = if self.brief().word == "mate" { "puzzle.showing" } else { "exercise.showing" };
        match &self.phase {
            Phase::Solved { .. } => None,
            _ if self.is_showing() => Some(Panel::Caption(words.get(shown))),
            Phase::Wrong { objection: Some(objection), film, .. } => {
                let pager = films::objection_pager(objection, film.elapsed);
                Some(Panel::remark(pager.show(&words.text(&objection.text)), Mood::Bad))
            }
            Phase::Wrong { reason: None, .. } => Some(Panel::remark(words.get("puzzle.unknown"), Mood::Plain)),
            Phase::Wrong { reason: Some(reason), .. } if self.manner.miss != MissShown::InWords => {
                Some(Panel::remark(words.reason(reason, self.exercise.position.turn()), Mood::Bad))
            }
            Phase::Judging(_, taken) if *taken >= BLINK => Some(Panel::Caption(words.get("puzzle.judging"))),
            // In an ending, a move that merely keeps the result is not praised.
            Phase::Replying(_) if matches!(self.exercise.goal, Goal::PlayOut(_)) => None,
            Phase::Replying(_) => Some(Panel::remark(words.get("puzzle.right"), Mood::Good)),
            _ => (self.board.remark(context))
                .or_else(|| self.idea_in_words(words).map(|idea| Panel::remark(idea, Mood::Plain))),
        }
    }

    fn stars(&self) -> Vec<Mark> {
        // The last star goes out when the piece has landed on it.
        let mut history = self.history.clone();
        if self.is_solved() && !self.board.timeline.is_over() {
            history.undo();
        }
        self.exercise.brief(&history).stars.into_iter().map(Mark::Star).collect()
    }

    /// The board on which the solution's idea shows best, with its arrows. A mate's own marks tell of its last move.
    fn idea_board(&self) -> Option<BoardView> {
        let story = self.solution().filter(|_| self.board.timeline.is_over())?;
        let (plies, marks) = motif::told(story);
        let position: &AnyPosition = match self.history.played().get(plies) {
            Some((before, _)) => before,
            None if story.gain == Gain::Mate => return None,
            None => self.history.now(),
        };
        Some(BoardView::still(position.board(), marks, self.board.bottom))
    }

    /// Both boards under `panels`, with the keys and the status.
    pub fn view(&self, title: String, panels: Vec<Panel>, context: &ViewContext) -> View {
        let check = marks::check(self.history.now()).filter(|_| self.board.picker.is_some());
        let idea = self.hinted_idea().filter(|_| self.own_idea().is_none()).map(motif::idea).unwrap_or_default();
        let mut large = self.board.board(self.stars().into_iter().chain(check).chain(idea));
        let mut flat = self.idea_board().unwrap_or_else(|| large.clone());
        let film = match &self.phase {
            Phase::Wrong { film, .. } if self.manner.miss != MissShown::InWords => Some(film),
            _ => None,
        };
        if let Some(film) = film {
            flat = film.view(self.board.bottom);
            flat.marks.extend(self.stars().into_iter().map(|star| (star, 1.0)));
            if self.manner.miss == MissShown::OnBothBoards {
                large = flat.clone();
            }
        }
        let mut view = self.board.view(title, panels, flat, context);
        if let Body::Board { board, .. } = &mut view.body {
            *board = large;
        }
        if film.is_some() {
            view.hints = vec![context.hint(&[Button::Ok], "try-again")];
        }
        if matches!(self.phase, Phase::Judging(..)) {
            view.status.picker = None;
        }
        view.status.exercise = Some(self.status());
        view
    }
}
