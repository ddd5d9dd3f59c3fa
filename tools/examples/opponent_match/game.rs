//! One game, ended by the rules alone.

use std::fmt;

use anyhow::Result;
use fastrand::Rng;
use shakmaty::{ByColor, Chess, Color, Move, Position, san::SanPlus};

use crate::player::Player;

#[derive(Default)]
pub struct Game {
    pub position: Chess,
    pub earlier: Vec<Chess>,
    pub moves: Vec<Move>,
}

impl Game {
    fn ending(&self) -> Option<Ending> {
        let position = &self.position;
        if position.is_checkmate() {
            Some(Ending::Mate { winner: !position.turn() })
        } else if position.is_stalemate() {
            Some(Ending::Draw("stalemate"))
        } else if position.is_insufficient_material() {
            Some(Ending::Draw("too little material"))
        } else if self.earlier.iter().filter(|&seen| seen == position).count() >= 2 {
            Some(Ending::Draw("repetition"))
        } else {
            (position.halfmoves() >= 100).then_some(Ending::Draw("fifty moves"))
        }
    }
}

#[derive(Clone, Copy)]
pub enum Ending {
    Mate { winner: Color },
    Draw(&'static str),
}

impl Ending {
    pub fn winner(self) -> Option<Color> {
        match self {
            Ending::Mate { winner } => Some(winner),
            Ending::Draw(_) => None,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Ending::Mate { .. } => "mate",
            Ending::Draw(reason) => reason,
        })
    }
}

pub struct Finished {
    pub moves: Vec<Move>,
    pub ending: Ending,
}

impl Finished {
    pub fn written(&self) -> String {
        let mut position = Chess::new();
        let words = self.moves.iter().map(|&played| {
            let number = position.turn().fold_wb(format!("{}.", position.fullmoves()), String::new());
            format!("{number}{}", SanPlus::from_move_and_play_unchecked(&mut position, played))
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

pub fn play(mut players: ByColor<&mut Box<dyn Player>>, rng: &mut Rng) -> Result<Finished> {
    for player in players.iter_mut() {
        player.new_game(rng.u64(..))?;
    }
    let mut game = Game::default();
    loop {
        if let Some(ending) = game.ending() {
            return Ok(Finished { moves: game.moves, ending });
        }
        let chosen = players.get_mut(game.position.turn()).choose(&game)?;
        game.earlier.push(game.position.clone());
        game.position = game.position.play(chosen)?;
        game.moves.push(chosen);
    }
}
