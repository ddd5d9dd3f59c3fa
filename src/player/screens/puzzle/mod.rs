//! One mate puzzle. A search judges each move, so every way to mate in time is right.

mod view;

use crate::disc::PageId;
use crate::disc::shot::Shot;
use crate::disc::{Puzzle, PuzzleSet};
use crate::player::Effect;
use crate::player::parts::picker::CursorMode;
use crate::player::parts::play_board::{PlayBoard, shots_of};
use crate::player::parts::timeline::Timeline;
use crate::player::screen::{Attention, Context, Input, Nav, Route, Screen, View, ViewContext, offered, sooner};
use crate::scene::Action;
use crate::scene::Button;
use crate::scene::marks::{self, Tone};
use engine::job::{Answer, Job, Judgement};
use engine::mistake::Mistake;
use engine::rules::diagram::Diagram;
use engine::rules::history::Verdict;
use engine::rules::position::{AnyPosition, ends, played};
use shakmaty::{Chess, Move, Position, Role, Square};
use std::rc::Rc;
use std::time::Duration;

/// How long the refutation of a wrong move stays on view.
const WRONG_MILLISECONDS: u64 = 4500;

enum Phase {
    Asking,
    Judging(Move),
    /// The right move and the reply are being played.
    Replying {
        reply: Move,
        viewers: Move,
    },
    /// The try and its refutation play on the flat board alone. Without a mistake, the search gave up.
    Wrong {
        flat: Timeline,
        mistake: Option<Mistake>,
    },
    Solved,
}

pub struct Solving {
    set: Rc<PuzzleSet>,
    index: usize,
    position: Chess,
    moves_left: u8,
    phase: Phase,
    play_board: PlayBoard,
    /// Hints asked for at this move: the piece, the square, the whole solution.
    hints: u8,
    /// The disc is playing the solution, which earns no mark.
    revealing: bool,
    last_reply: Option<String>,
}

/// The double step that a capture en passant answers: the viewer cannot know of it otherwise.
fn double_step(position: &Chess) -> Option<Shot> {
    let skipped = position.legal_ep_square()?;
    let forward = position.turn().fold_wb(8, -8);
    let (from, to) = (skipped.offset(forward)?, skipped.offset(-forward)?);
    let mut before = position.board().clone();
    let pawn = before.remove_piece_at(to)?;
    before.set_piece_at(from, pawn);
    let diagram = AnyPosition::Diagram(Diagram::new(before));
    Some(Shot::of_move(&diagram, Move::Normal { role: Role::Pawn, from, capture: None, to, promotion: None }))
}

impl Solving {
    pub fn new(set: Rc<PuzzleSet>, index: usize) -> Solving {
        let (position, moves_left) = (set.puzzles[index].position.clone(), set.puzzles[index].mate);
        let mut play_board = PlayBoard::new(position.board(), position.turn());
        play_board.timeline = double_step(&position).map_or(play_board.timeline, |shot| Timeline::new(shot, []));
        let (phase, last_reply) = (Phase::Asking, None);
        let mut solving =
            Solving { set, index, position, moves_left, phase, play_board, hints: 0, revealing: false, last_reply };
        solving.ask(None);
        solving
    }

    fn puzzle(&self) -> &Puzzle {
        &self.set.puzzles[self.index]
    }

    fn any(&self) -> AnyPosition {
        AnyPosition::Chess(self.position.clone())
    }

    fn ask(&mut self, near: Option<Square>) {
        self.phase = Phase::Asking;
        if !self.revealing {
            self.play_board.ask(&self.any(), CursorMode::Hop, near);
        }
    }

    fn judged(&mut self, m: Move, judgement: Judgement, context: &mut Context) {
        let (before, after) = (self.any(), played(&self.position, m));
        let any_after = AnyPosition::Chess(after.clone());
        let own_move = Shot::of_move(&before, m);
        self.phase = match judgement {
            Judgement::Mate => {
                self.play_board.show(&shots_of(&before, m, Verdict::of(&any_after)));
                if !self.revealing && context.progress.solved.insert(self.puzzle().key.clone()) {
                    context.effects.push(Effect::Count("puzzles-solved".into()));
                }
                Phase::Solved
            }
            Judgement::Right(reply) => {
                let pause = if self.revealing { 900 } else { 0 };
                self.play_board.show(&[own_move.resting(450 + pause), Shot::of_move(&any_after, reply).resting(pause)]);
                Phase::Replying { reply, viewers: m }
            }
            Judgement::Wrong(reply) => {
                let refutation = match reply {
                    Some(reply) => {
                        let landed = any_after.after(reply);
                        let shown =
                            Shot::marking(landed.board(), marks::trail(m), vec![marks::arrow(reply, Tone::Threat)]);
                        vec![Shot::of_move(&any_after, reply), shown.resting(WRONG_MILLISECONDS)]
                    }
                    None => {
                        let stalemate = Verdict::Stalemate { of: after.turn() };
                        vec![Shot::of_verdict(&any_after, marks::trail(m), stalemate).resting(WRONG_MILLISECONDS)]
                    }
                };
                let mistake = Some(Mistake::of(&after, reply, self.moves_left - 1));
                self.phase = Phase::Wrong { flat: Timeline::new(own_move.resting(350), refutation), mistake };
                return;
            }
            Judgement::Unknown => {
                self.phase =
                    Phase::Wrong { flat: Timeline::new(own_move.resting(WRONG_MILLISECONDS), []), mistake: None };
                self.revealing = false;
                return;
            }
        };
        (self.position, self.moves_left, self.hints) = (after, self.moves_left - 1, 0);
    }

    /// Leaves a phase that has been shown for long enough.
    fn move_on(&mut self) {
        match &self.phase {
            &Phase::Replying { reply, viewers } => {
                self.play_board.timeline.finish();
                self.last_reply = Some(self.any().san(reply));
                self.position.play_unchecked(reply);
                self.ask(Some(ends(viewers).1));
            }
            Phase::Wrong { .. } => {
                self.hints = self.hints.min(2);
                self.ask(None);
            }
            _ => {}
        }
    }

    fn neighbour(&self, step: isize) -> Option<Nav> {
        let index = self.index.checked_add_signed(step).filter(|&index| index < self.set.puzzles.len())?;
        Some(Nav::Replace(Route::Page(self.set.page_of(index))))
    }

    fn awaits_hint(&self) -> bool {
        self.revealing || self.hints > self.play_board.hint.map_or(0, |(_, whole)| 1 + u8::from(whole))
    }
}

impl Screen for Solving {
    fn page(&self) -> PageId {
        self.set.page_of(self.index)
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        let outcome = self.play_board.update(input);
        match (input, &mut self.phase) {
            (Input::Press(Button::Next) | Input::Act(Action::NextPuzzle), _) => {
                return self.neighbour(1).unwrap_or(Nav::Stay);
            }
            (Input::Press(Button::Prev), _) => return self.neighbour(-1).unwrap_or(Nav::Stay),
            (Input::Act(Action::Restart), _) => *self = Solving::new(Rc::clone(&self.set), self.index),
            (Input::Press(Button::Ok), Phase::Solved) => return self.neighbour(1).unwrap_or(Nav::Back),
            (Input::Press(Button::Ok | Button::Back) | Input::Touch(_), Phase::Wrong { .. }) => self.move_on(),
            (Input::Tick(time), Phase::Wrong { flat, .. }) => {
                flat.elapsed += *time;
                if flat.is_over() {
                    self.move_on();
                }
            }
            (Input::Tick(_), Phase::Replying { .. }) if self.play_board.timeline.is_over() => self.move_on(),
            (Input::Act(Action::Hint), _) => {
                self.move_on();
                self.hints += 1;
                if self.hints > 2 {
                    (self.revealing, self.play_board.picker) = (true, None);
                }
            }
            (&Input::Answered(Answer::Judged(judgement)), &mut Phase::Judging(m)) => self.judged(m, judgement, context),
            (&Input::Answered(Answer::Move(Some(key))), _) if self.revealing => self.phase = Phase::Judging(key),
            (&Input::Answered(Answer::Move(Some(key))), _) => self.play_board.point_at(key, self.hints > 1),
            (Input::Answered(_), _) => {
                (self.hints, self.revealing, self.play_board.hint) = (0, false, None);
                self.ask(None);
            }
            _ => match outcome {
                Ok(m) => (self.phase, self.play_board.picker) = (Phase::Judging(m), None),
                Err(nav) => return nav,
            },
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        view::view(self, context)
    }

    fn help(&self) -> &'static str {
        "puzzle"
    }

    fn actions(&self) -> Vec<Action> {
        let can_hint = !self.revealing && !matches!(self.phase, Phase::Solved);
        let has_begun = self.moves_left < self.puzzle().mate;
        let has_next = self.index + 1 < self.set.puzzles.len();
        offered([(Action::Hint, can_hint), (Action::Restart, has_begun), (Action::NextPuzzle, has_next)])
    }

    fn wake(&self) -> Option<Duration> {
        match &self.phase {
            Phase::Wrong { flat, .. } => sooner(flat.wake(), self.play_board.timeline.wake()),
            _ => self.play_board.timeline.wake(),
        }
    }

    fn attention(&self) -> Attention {
        if matches!(self.phase, Phase::Solved) { Attention::Reading } else { Attention::Thinking }
    }

    fn counts_as(&self) -> Option<PageId> {
        Some(self.set.page.clone())
    }

    fn job(&self) -> Option<Job> {
        match self.phase {
            Phase::Judging(m) => Some(Job::Judge { position: played(&self.position, m), within: self.moves_left - 1 }),
            Phase::Asking if self.awaits_hint() => {
                Some(Job::Solve { position: self.position.clone(), within: self.moves_left })
            }
            _ => None,
        }
    }
}
