//! Practising an opening: the viewer plays one side of a line from memory.

use crate::disc::PageId;
use crate::disc::reel::{Ply, Reel};
use crate::disc::shot::Shot;
use crate::player::parts::attempt::{Attempt, Manner, News};
use crate::player::parts::entry;
use crate::player::parts::list::{Choices, Picked};
use crate::player::screen::{Attention, Context, Input, Nav, Screen, View, ViewContext};
use crate::scene::{Action, BoardView, Body, Button, Icon, Item, Mood, Panel, Status};
use engine::exercise::{Exercise, Goal, Recall};
use engine::job::Job;
use shakmaty::{Color, Role};
use std::rc::Rc;
use std::time::Duration;

pub struct Practice {
    reel: Rc<Reel>,
    /// The beats of the line, from the starting position.
    line: Vec<usize>,
    /// None until a side has been chosen.
    attempt: Option<Attempt>,
    /// Before the line and after it: a side to play, or None to leave.
    sides: Option<Choices<Option<Color>>>,
}

impl Practice {
    pub fn new(reel: Rc<Reel>, last: usize) -> Practice {
        let mut line: Vec<usize> = reel.lineage(last).collect();
        line.reverse();
        let mut practice = Practice { reel, line, attempt: None, sides: None };
        let sides = practice.playable_sides();
        practice.sides = Some(Choices::new(if sides.is_empty() { vec![None] } else { sides }));
        practice
    }

    fn plies(&self) -> impl Iterator<Item = &Ply> {
        self.line.iter().filter_map(|&beat| self.reel.beats[beat].ply.as_ref())
    }

    fn playable_sides(&self) -> Vec<Option<Color>> {
        Color::ALL.into_iter().filter(|&side| self.plies().any(|ply| ply.side == side)).map(Some).collect()
    }

    /// The other side's first move, if it has one, is played before the exercise.
    fn lead_in(&self, side: Color) -> Option<&Ply> {
        self.plies().next().filter(|ply| ply.side != side)
    }

    fn begin(&mut self, side: Color) {
        let (start, first) = (&self.reel.beats[0].position, self.lead_in(side).map(|ply| ply.played));
        let mut shots = vec![Shot::still(start.board(), Vec::new()).resting(first.map_or(0, |_| 350))];
        shots.extend(first.map(|m| Shot::of_move(start, m)));
        let moves = self.plies().skip(first.iter().count()).map(|ply| ply.played).collect();
        let exercise = Exercise::new(first.map_or(start.clone(), |m| start.after(m)), Goal::Recall(Recall(moves)));
        self.attempt = Some(Attempt::new(exercise, Manner::PRACTICE, &shots));
        self.sides = None;
    }

    fn key(&self, side: Color) -> String {
        let end = self.plies().last().map(|ply| format!("{}{}-{}", ply.side.char(), ply.number, ply.san));
        format!("{}#{side}-to-{}", self.reel.page, end.unwrap_or_default())
    }

    fn question(&self, attempt: &Attempt, context: &ViewContext) -> Panel {
        let (words, side) = (context.words, attempt.exercise.position.turn());
        let on_board = attempt.history.played().len() + self.lead_in(side).iter().count();
        match self.plies().take(on_board).last().map(|ply| words.numbered(ply.number, ply.side, &ply.san)) {
            _ if attempt.misses > 0 => Panel::remark(words.get("practice.other-move"), Mood::Bad),
            Some(last) => Panel::Caption(words.with("practice.next", &[("move", last.into())])),
            None => Panel::Caption(words.get("practice.first")),
        }
    }
}

impl Screen for Practice {
    fn page(&self) -> PageId {
        self.reel.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        if let Some(sides) = self.sides.as_mut().filter(|_| !matches!(input, Input::Tick(_))) {
            match sides.update(input) {
                Picked::Item(None) => return Nav::Back,
                Picked::Item(Some(side)) => self.begin(side),
                other => return other.nav(input),
            }
            return Nav::Stay;
        }
        let Some(attempt) = &mut self.attempt else { return Nav::Stay };
        let (nav, side) = (attempt.update(input), attempt.exercise.position.turn());
        if let Some(News::Solved(stars)) = attempt.take_news() {
            context.ledger.award(&self.key(side), stars);
            self.sides = Some(Choices::new([vec![None], self.playable_sides()].concat()));
        }
        nav
    }

    fn view(&self, context: &ViewContext) -> View {
        let (words, attempt) = (context.words, self.attempt.as_ref());
        let title = entry::reel_title(&self.reel, words);
        let name = self.line.iter().rev().find_map(|&beat| self.reel.beats[beat].name.as_ref());
        let kicker = name.map_or_else(|| words.get("action.practise"), |name| words.text(name));
        let mut panels = vec![Panel::Heading(title.clone()), Panel::Kicker(kicker)];
        if let Some(attempt) = attempt.filter(|_| self.sides.is_none()) {
            panels.push(attempt.remark(context).unwrap_or_else(|| self.question(attempt, context)));
            return attempt.view(title, panels, context);
        }
        let item = |side: &Option<Color>| match *side {
            Some(side) => {
                Item::new(side.to_string(), words.about_side("practice.play-as", side), Icon::Piece(Role::King))
            }
            None => Item::new("leave", words.get("practice.leave"), Icon::Back),
        };
        panels.push(match attempt {
            None => Panel::Caption(words.get("practice.how")),
            Some(done) => Panel::remark(words.with("practice.done", &[("slips", done.slips.into())]), Mood::Good),
        });
        panels.extend(self.sides.as_ref().map(|sides| Panel::List(sides.view(item))));
        let start = || BoardView::still(self.reel.beats[0].position.board(), [], Color::White);
        let board = attempt.map_or_else(start, |attempt| attempt.board.board([]));
        let hints = vec![
            context.hint(&[Button::Up, Button::Down], "move"),
            context.hint(&[Button::Ok], "choose"),
            context.back_hint(),
        ];
        let status = Status { exercise: attempt.map(Attempt::status), ..Status::default() };
        View { title, body: Body::Board { board, panels }, hints, status }
    }

    fn help(&self) -> &'static str {
        "practice"
    }

    fn actions(&self) -> Vec<Action> {
        if self.sides.is_none() { vec![Action::Hint] } else { Vec::new() }
    }

    fn attention(&self) -> Attention {
        Attention::Thinking
    }

    fn wake(&self) -> Option<Duration> {
        self.attempt.as_ref()?.wake()
    }

    fn job(&self) -> Option<Job> {
        self.attempt.as_ref()?.job()
    }
}
