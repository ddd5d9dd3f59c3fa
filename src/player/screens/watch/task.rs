//! The viewer's attempt at a lesson's task.

use crate::disc::shot::Shot;
use crate::player::parts::picker::CursorMode;
use crate::player::parts::play_board::{PlayBoard, shots_of};
use crate::player::screen::{Input, Nav, View, ViewContext};
use crate::scene::Action;
use crate::scene::marks::{self, Mark};
use crate::scene::{Button, Mood, Panel};
use crate::text::Words;
use engine::job::{Answer, Job};
use engine::rules::history::Verdict;
use engine::rules::position::ends;
use engine::task::{Goal, Plan, Progress, Task, Way};
use shakmaty::{Move, Square};
use std::time::Duration;

/// A try that cannot lead to the goal, named by its attribute of the message `task`.
type Miss = &'static str;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Trying,
    /// In Antichess the other side answers.
    Resisting,
    Missed(Miss),
    Done,
}

pub struct Attempt {
    first: Task,
    task: Task,
    play_board: PlayBoard,
    mode: CursorMode,
    state: State,
    moves: u32,
    fewest: Option<u32>,
    /// The shortest way on from here, once it is known.
    plan: Option<Plan>,
    hints: u8,
    /// Where the viewer's last move ended.
    landed: Option<Square>,
}

fn miss(task: &Task, m: Move) -> Miss {
    match (task.goal, Verdict::of(&task.position.after(m))) {
        (_, Some(Verdict::Stalemate { .. })) => "stalemate",
        (Goal::Mate, Some(Verdict::Check { .. })) => "only-check",
        (Goal::Mate | Goal::Check, _) => "no-check",
        (Goal::Escape(_), _) => match Way::of(task.position.checkers(task.position.turn()), m) {
            Way::Flee => "fled",
            Way::Capture => "captured",
            Way::Block => "blocked",
        },
        (Goal::Save(square), _) if ends(m).0 == square => "still-attacked",
        (Goal::Written(_), _) => "other-written",
        _ => "other-move",
    }
}

/// The piece that the task is plainly about, where there is one.
fn first_square(task: &Task) -> Option<Square> {
    let (board, side) = (task.position.board(), task.position.turn());
    match task.goal {
        Goal::Save(square) => Some(square),
        Goal::Castle(_) | Goal::Escape(None | Some(Way::Flee)) => board.king_of(side),
        Goal::Visit(_) | Goal::Capture(_) if task.is_journey() => {
            board.by_color(side).into_iter().max_by_key(|&square| board.role_at(square))
        }
        // Finding the piece is a part of reading the move.
        Goal::Written(_) => board.king_of(side),
        _ => (board.by_color(side) & !board.kings()).single_square(),
    }
}

impl Attempt {
    /// `lead_in` shows how the position came about; the viewer need not wait for it.
    pub fn new(task: Task, lead_in: &[Shot], dots: bool) -> Attempt {
        let mut play_board = PlayBoard::new(task.position.board(), task.position.turn());
        play_board.show(lead_in);
        let mode = CursorMode::Step { dots };
        play_board.ask(&task.position, mode, first_square(&task));
        let state = State::Trying;
        Attempt {
            first: task.clone(),
            task,
            play_board,
            mode,
            state,
            moves: 0,
            fewest: None,
            plan: None,
            hints: 0,
            landed: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.state == State::Done
    }

    fn restart(&mut self) {
        (self.task, self.state, self.moves) = (self.first.clone(), State::Trying, 0);
        (self.plan, self.hints) = (None, 0);
        self.play_board.reset(self.task.position.board());
        self.play_board.ask(&self.task.position, self.mode, first_square(&self.task));
    }

    fn play(&mut self, m: Move) {
        let after = self.task.position.after(m);
        // A diagram's check means nothing to a task about stars.
        let verdict = Verdict::of(&after).filter(|_| !self.task.is_journey());
        self.play_board.show(&shots_of(&self.task.position, m, verdict));
        (self.moves, self.plan, self.hints, self.landed) = (self.moves + 1, None, 0, Some(ends(m).1));
        match self.task.after(m) {
            Progress::Done => self.state = State::Done,
            Progress::Missed => self.state = State::Missed(miss(&self.task, m)),
            Progress::Going(task) if task.goal == Goal::LoseAll => (self.task, self.state) = (task, State::Resisting),
            Progress::Going(task) => {
                self.play_board.ask(&task.position, self.mode, self.landed);
                self.task = task;
            }
        }
    }

    fn resisted(&mut self, reply: Option<Move>) {
        let Some(reply) = reply else { return self.state = State::Missed("dead-end") };
        let mut shots = self.play_board.timeline.shots().to_vec();
        shots.last_mut().into_iter().for_each(|shot| shot.rest = Duration::from_millis(400));
        shots.push(Shot::of_move(&self.task.position, reply));
        self.play_board.show(&shots);
        self.task.position = self.task.position.after(reply);
        self.state = if self.task.position.legal_moves().is_empty() { State::Done } else { State::Trying };
        if self.state == State::Trying {
            self.play_board.ask(&self.task.position, self.mode, self.landed);
        }
    }

    fn planned(&mut self, plan: Plan) {
        self.plan = Some(plan);
        match plan {
            Plan::Shortest { moves, first } => {
                self.fewest = self.fewest.or((self.moves == 0).then_some(moves));
                if self.hints > 0 {
                    self.play_board.point_at(first, self.hints > 1);
                }
            }
            Plan::Impossible => (self.state, self.play_board.picker) = (State::Missed("dead-end"), None),
            Plan::Unknown => {}
        }
    }

    pub fn update(&mut self, input: &Input) -> Nav {
        match (self.play_board.update(input), input, self.state) {
            (Ok(m), ..) => self.play(m),
            (_, Input::Act(Action::Restart), _) | (_, Input::Press(Button::Ok) | Input::Touch(_), State::Missed(_)) => {
                self.restart()
            }
            (_, Input::Act(Action::Hint), _) => {
                // With a single piece to move, pointing at it would tell nothing.
                let has_one_piece = self.task.position.board().by_color(self.task.position.turn()).count() == 1;
                self.hints = if has_one_piece { 2 } else { self.hints.min(1) + 1 };
                self.plan.into_iter().for_each(|plan| self.planned(plan));
            }
            (_, &Input::Answered(Answer::Planned(plan)), _) => self.planned(plan),
            (_, &Input::Answered(Answer::Move(reply)), _) => self.resisted(reply),
            (Err(nav), ..) => return nav,
        }
        Nav::Stay
    }

    pub fn actions(&self) -> Vec<Action> {
        match self.state {
            State::Trying if self.moves == 0 => vec![Action::Hint, Action::Skip],
            State::Trying => vec![Action::Hint, Action::Restart, Action::Skip],
            State::Done => vec![Action::Restart],
            _ => vec![Action::Restart, Action::Skip],
        }
    }

    pub fn wake(&self) -> Option<Duration> {
        self.play_board.timeline.wake()
    }

    pub fn job(&self) -> Option<Job> {
        match self.state {
            State::Trying if self.plan.is_none() => Some(Job::Plan(self.task.clone())),
            State::Resisting => Some(Job::Resist(self.task.clone())),
            _ => None,
        }
    }

    fn outcome(&self, words: Words) -> Option<Panel> {
        let fewest = self.fewest.unwrap_or(self.moves);
        let counts = [("moves", self.moves.into()), ("fewest", fewest.into())];
        Some(match self.state {
            State::Done if self.moves > fewest => Panel::remark(words.with("task.done-longer", &counts), Mood::Good),
            State::Done if self.moves > 1 => Panel::remark(words.with("task.done-shortest", &counts), Mood::Good),
            State::Done if self.task.goal == Goal::Mate => Panel::remark(words.get("task.done-mate"), Mood::Good),
            State::Done => Panel::remark(words.get("task.done"), Mood::Good),
            State::Missed(miss) => Panel::remark(words.get(&format!("task.{miss}")), Mood::Bad),
            State::Trying | State::Resisting => return None,
        })
    }

    pub fn view(&self, title: String, instruction: String, context: &ViewContext) -> View {
        let words = context.words;
        let top = match (self.first.goal, self.fewest) {
            (Goal::Written(m), _) => Panel::Heading(words.san(&self.first.position.san(m))),
            (_, Some(fewest @ 2..)) => {
                Panel::Kicker(words.with("task.count", &[("moves", self.moves.into()), ("fewest", fewest.into())]))
            }
            _ if self.is_done() => Panel::Heading(title.clone()),
            _ => Panel::Kicker(words.get("task.your-turn")),
        };
        let said =
            self.outcome(words).or_else(|| self.play_board.remark(context)).unwrap_or(Panel::Caption(instruction));
        let stars = match self.task.goal {
            // The last star goes out when the piece has landed on it.
            Goal::Visit(stars) if !self.is_done() || !self.play_board.timeline.is_over() => stars,
            _ => Default::default(),
        };
        let check = marks::check(&self.task.position).filter(|_| self.play_board.picker.is_some());
        let board = self.play_board.board(stars.into_iter().map(Mark::Star).chain(check));
        let mut view = self.play_board.view(title, vec![top, said], board, context);
        match self.state {
            State::Done => view.hints.insert(0, context.hint(&[Button::Ok], "go-on")),
            State::Missed(_) => view.hints.insert(0, context.hint(&[Button::Ok], "try-again")),
            State::Trying | State::Resisting => {}
        }
        view
    }
}
