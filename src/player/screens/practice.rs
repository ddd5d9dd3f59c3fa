//! Practising an opening: the viewer plays one side of a line from memory.

use crate::disc::PageId;
use crate::disc::reel::{Ply, Reel};
use crate::disc::shot::Shot;
use crate::player::parts::entry;
use crate::player::parts::list::Choices;
use crate::player::parts::picker::CursorMode;
use crate::player::parts::play_board::PlayBoard;
use crate::player::screen::{Attention, Context, Input, Nav, Screen, View, ViewContext};
use crate::scene::Action;
use crate::scene::{Body, Button, Icon, Item, Mood, Panel, Status};
use engine::rules::notation::numbered;
use shakmaty::{Color, Move, Role};
use std::rc::Rc;
use std::time::Duration;

pub struct Practice {
    reel: Rc<Reel>,
    /// The beats of the line, from the starting position.
    line: Vec<usize>,
    at: usize,
    play_board: PlayBoard,
    /// Before the line and after it: a side to play, or None to leave.
    sides: Option<Choices<Option<Color>>>,
    /// Wrong tries and hints, at this move and in the whole line.
    slips: (u8, u32),
    was_wrong: bool,
}

impl Practice {
    pub fn new(reel: Rc<Reel>, last: usize) -> Practice {
        let mut line: Vec<usize> = reel.lineage(last).collect();
        line.reverse();
        let play_board = PlayBoard::new(reel.beats[0].position.board(), Color::White);
        let sides = Some(Choices::new(vec![Some(Color::White), Some(Color::Black)]));
        Practice { reel, line, at: 0, play_board, sides, slips: (0, 0), was_wrong: false }
    }

    fn ply(&self, at: usize) -> Option<&Ply> {
        self.reel.beats[*self.line.get(at)?].ply.as_ref()
    }

    /// Plays the line's next move after `shots`.
    fn advance(&mut self, shots: &mut Vec<Shot>) {
        let before = &self.reel.beats[self.line[self.at]].position;
        shots.extend(self.ply(self.at + 1).map(|ply| Shot::of_move(before, ply.played)));
        self.at += 1;
    }

    /// Plays the other side's move, if it is next, and asks for the viewer's.
    fn carry_on(&mut self, mut shots: Vec<Shot>) {
        if self.ply(self.at + 1).is_some_and(|ply| ply.side != self.play_board.bottom) {
            shots.iter_mut().for_each(|shot| shot.rest = Duration::from_millis(350));
            self.advance(&mut shots);
        }
        self.play_board.show(&shots);
        (self.slips.0, self.was_wrong) = (0, false);
        match self.ply(self.at + 1) {
            Some(_) => self.play_board.ask(&self.reel.beats[self.line[self.at]].position, CursorMode::Hop, None),
            None => self.sides = Some(Choices::new(vec![None, Some(Color::White), Some(Color::Black)])),
        }
    }

    fn answer(&mut self, tried: Option<Move>) {
        let Some(expected) = self.ply(self.at + 1).map(|ply| ply.played) else { return };
        if tried == Some(expected) {
            let mut shots = Vec::new();
            self.advance(&mut shots);
            return self.carry_on(shots);
        }
        // A miss is free of help once; after that, and when asked, the hints come in stages.
        self.slips =
            (self.slips.0.saturating_add(if tried.is_none() && self.slips.0 == 0 { 2 } else { 1 }), self.slips.1 + 1);
        self.was_wrong = tried.is_some();
        match self.slips.0 {
            1 => self.play_board.picker.iter_mut().for_each(|picker| picker.let_go()),
            slips => self.play_board.point_at(expected, slips > 2),
        }
    }
}

impl Screen for Practice {
    fn page(&self) -> PageId {
        self.reel.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        let outcome = self.play_board.update(input);
        match (self.sides.as_mut().map(|sides| sides.update(input)), outcome) {
            (Some(Ok(None)), _) => return Nav::Back,
            (Some(Ok(Some(side))), _) => {
                (self.sides, self.at, self.slips, self.play_board.bottom) = (None, 0, (0, 0), side);
                self.carry_on(vec![Shot::still(self.reel.beats[0].position.board(), Vec::new())]);
            }
            (Some(Err(other)), _) => return other.nav(input),
            (None, Ok(m)) => self.answer(Some(m)),
            (None, _) if *input == Input::Act(Action::Hint) => self.answer(None),
            (None, Err(nav)) => return nav,
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        let words = context.words;
        let title = entry::reel_title(&self.reel, words);
        let name = self.line.iter().rev().find_map(|&beat| self.reel.beats[beat].name.as_ref());
        let kicker = name.map_or_else(|| words.get("action.practise"), |name| words.text(name));
        let mut panels = vec![Panel::Heading(title.clone()), Panel::Kicker(kicker)];
        let Some(sides) = &self.sides else {
            let last = self.ply(self.at).map(|ply| words.san(&numbered(ply.number, ply.side, &ply.san)));
            panels.push(self.play_board.remark(context).unwrap_or_else(|| match last {
                _ if self.was_wrong => Panel::remark(words.get("practice.other-move"), Mood::Bad),
                Some(last) => Panel::Caption(words.with("practice.next", &[("move", last.into())])),
                None => Panel::Caption(words.get("practice.first")),
            }));
            return self.play_board.view(title, panels, self.play_board.board([]), context);
        };
        let item = |side: &Option<Color>| match *side {
            Some(side) => {
                Item::new(side.to_string(), words.about_side("practice.play-as", side), Icon::Piece(Role::King))
            }
            None => Item::new("leave", words.get("practice.leave"), Icon::Back),
        };
        panels.push(match self.at {
            0 => Panel::Caption(words.get("practice.how")),
            _ => Panel::remark(words.with("practice.done", &[("slips", self.slips.1.into())]), Mood::Good),
        });
        panels.push(Panel::List(sides.view(item)));
        let hints = vec![
            context.hint(&[Button::Up, Button::Down], "move"),
            context.hint(&[Button::Ok], "choose"),
            context.back_hint(),
        ];
        View { title, body: Body::Board { board: self.play_board.board([]), panels }, hints, status: Status::default() }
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
        self.play_board.timeline.wake()
    }
}
