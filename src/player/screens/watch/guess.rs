//! "Guess the move": the viewer is asked for a master's move before it is played.

use crate::disc::reel::Beat;
use crate::disc::shot::Shot;
use crate::player::parts::picker::CursorMode;
use crate::player::parts::play_board::PlayBoard;
use crate::player::screen::{Input, Nav, View, ViewContext};
use crate::scene::Action;
use crate::scene::marks;
use crate::scene::{Mood, Panel};
use crate::text::Words;
use engine::rules::position::AnyPosition;
use shakmaty::{Color, Move};

/// After this many misses the game goes on.
const TRIES: u8 = 3;

#[derive(Debug, Clone)]
pub enum Guessed {
    Right,
    /// With the viewer's own move, in English letters.
    GoodToo(String),
    Missed,
}

pub struct Guess {
    play_board: PlayBoard,
    position: AnyPosition,
    played: Option<Move>,
    good_too: Vec<Move>,
    misses: u8,
}

impl Guessed {
    pub fn remark(&self, words: Words) -> Panel {
        match self {
            Guessed::Right => Panel::remark(words.get("guess.right"), Mood::Good),
            Guessed::GoodToo(san) => {
                Panel::remark(words.with("guess.good-too", &[("move", words.san(san).into())]), Mood::Good)
            }
            Guessed::Missed => Panel::remark(words.get("guess.missed"), Mood::Plain),
        }
    }
}

impl Guess {
    pub fn new(now: &Beat, next: &Beat, bottom: Color) -> Guess {
        let mut play_board = PlayBoard::new(now.position.board(), bottom);
        play_board.show(&[Shot::still(
            now.position.board(),
            now.ply.iter().flat_map(|ply| marks::trail(ply.played)).collect(),
        )]);
        play_board.ask(&now.position, CursorMode::Hop, None);
        let (played, good_too) = (next.ply.as_ref().map(|ply| ply.played), next.guess.clone().unwrap_or_default());
        Guess { play_board, position: now.position.clone(), played, good_too, misses: 0 }
    }

    /// How it ended, or else where the input leads.
    pub fn update(&mut self, input: &Input) -> Result<Guessed, Nav> {
        if let (Input::Act(Action::Hint), Some(played)) = (input, self.played) {
            self.play_board.point_at(played, self.play_board.hint.is_some());
        }
        match self.play_board.update(input)? {
            m if Some(m) == self.played => Ok(Guessed::Right),
            m if self.good_too.contains(&m) => Ok(Guessed::GoodToo(self.position.san(m))),
            _ if self.misses + 1 == TRIES => Ok(Guessed::Missed),
            _ => {
                self.misses += 1;
                self.play_board.picker.iter_mut().for_each(|picker| picker.let_go());
                Err(Nav::Stay)
            }
        }
    }

    pub fn view(&self, title: String, player: &str, context: &ViewContext) -> View {
        let words = context.words;
        let said = self.play_board.remark(context).unwrap_or_else(|| match self.misses {
            0 => Panel::Caption(words.with("guess.ask", &[("player", words.surname(player).into())])),
            misses => Panel::remark(words.with("guess.again", &[("tries", (TRIES - misses).into())]), Mood::Bad),
        });
        let turn = Panel::Kicker(words.about_side("game.turn", self.position.turn()));
        self.play_board.view(
            title,
            vec![Panel::Heading(words.get("watch.guess")), turn, said],
            self.play_board.board([]),
            context,
        )
    }
}
