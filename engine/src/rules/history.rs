//! A game so far, and the verdict on it.

use super::dead;
use super::position::AnyPosition;
use super::small_game::Ending;
use shakmaty::{Chess, Color, KnownOutcome, Move, Position};

/// Plies with no capture or pawn move that make a draw.
pub const FIFTY_MOVES: u32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Check {
        of: Color,
    },
    Mate {
        winner: Color,
    },
    Stalemate {
        of: Color,
    },
    /// Neither side can ever win: there is too little material, or the pawns are locked.
    Dead,
    Repetition,
    FiftyMoves,
    Flag {
        winner: Color,
    },
    /// The flag fell, but the other side could never mate.
    FlagDraw {
        of: Color,
    },
    Resigned {
        winner: Color,
    },
    /// A resignation to a side that could never mate.
    ResignedDraw,
    Agreed,
    /// Antichess.
    NoPieces {
        winner: Color,
    },
    NoMoves {
        winner: Color,
    },
    /// The small games.
    PawnArrived {
        winner: Color,
    },
    PawnsTaken {
        winner: Color,
    },
    PawnsStuck,
    Captured {
        winner: Color,
    },
    Escaped {
        winner: Color,
    },
    NoCapture,
}

impl Verdict {
    /// The name in message ids, and the side that the message speaks of.
    pub fn name(self) -> (&'static str, Color) {
        match self {
            Verdict::Check { of } => ("check", of),
            Verdict::Mate { winner } => ("mate", winner),
            Verdict::Stalemate { of } => ("stalemate", of),
            Verdict::Dead => ("dead", Color::White),
            Verdict::Repetition => ("repetition", Color::White),
            Verdict::FiftyMoves => ("fifty-moves", Color::White),
            Verdict::Flag { winner } => ("flag", winner),
            Verdict::FlagDraw { of } => ("flag-draw", of),
            Verdict::Resigned { winner } => ("resigned", winner),
            Verdict::ResignedDraw => ("resigned-draw", Color::White),
            Verdict::Agreed => ("agreed", Color::White),
            Verdict::NoPieces { winner } => ("no-pieces", winner),
            Verdict::NoMoves { winner } => ("no-moves", winner),
            Verdict::PawnArrived { winner } => ("pawn-arrived", winner),
            Verdict::PawnsTaken { winner } => ("pawns-taken", winner),
            Verdict::PawnsStuck => ("pawns-stuck", Color::White),
            Verdict::Captured { winner } => ("captured", winner),
            Verdict::Escaped { winner } => ("escaped", winner),
            Verdict::NoCapture => ("no-capture", Color::White),
        }
    }

    /// None while the game goes on.
    pub fn outcome(self) -> Option<KnownOutcome> {
        match self {
            Verdict::Check { .. } => None,
            Verdict::Mate { winner }
            | Verdict::Flag { winner }
            | Verdict::Resigned { winner }
            | Verdict::NoPieces { winner }
            | Verdict::NoMoves { winner }
            | Verdict::PawnArrived { winner }
            | Verdict::Captured { winner }
            | Verdict::Escaped { winner }
            | Verdict::PawnsTaken { winner } => Some(KnownOutcome::Decisive { winner }),
            _ => Some(KnownOutcome::Draw),
        }
    }

    /// What the position alone says.
    pub fn of(position: &AnyPosition) -> Option<Verdict> {
        let turn = position.turn();
        match position {
            AnyPosition::Chess(chess) if chess.is_checkmate() => Some(Verdict::Mate { winner: !turn }),
            AnyPosition::Chess(chess) if chess.is_stalemate() => Some(Verdict::Stalemate { of: turn }),
            AnyPosition::Chess(chess) if dead::is_dead(chess) => Some(Verdict::Dead),
            AnyPosition::Chess(chess) if chess.halfmoves() >= FIFTY_MOVES => Some(Verdict::FiftyMoves),
            AnyPosition::Chess(chess) => chess.is_check().then_some(Verdict::Check { of: turn }),
            AnyPosition::Antichess(anti) if anti.us().is_empty() => Some(Verdict::NoPieces { winner: turn }),
            AnyPosition::Antichess(anti) if anti.legal_moves().is_empty() => Some(Verdict::NoMoves { winner: turn }),
            AnyPosition::Antichess(anti) if anti.is_insufficient_material() => Some(Verdict::Dead),
            AnyPosition::Antichess(anti) => (anti.halfmoves() >= FIFTY_MOVES).then_some(Verdict::FiftyMoves),
            AnyPosition::Diagram(diagram) if diagram.is_game() => Some(match diagram.ending()? {
                Ending::PawnArrived => Verdict::PawnArrived { winner: !turn },
                Ending::PawnsTaken => Verdict::PawnsTaken { winner: !turn },
                Ending::Captured => Verdict::Captured { winner: !turn },
                Ending::Escaped => Verdict::Escaped { winner: !turn },
                Ending::Stuck => Verdict::PawnsStuck,
                Ending::NoCapture => Verdict::NoCapture,
            }),
            AnyPosition::Diagram(diagram) => {
                let of = Color::ALL.into_iter().find(|&color| position.checkers(color).any())?;
                Some(if diagram.moves_of(of).is_empty() {
                    Verdict::Mate { winner: !of }
                } else {
                    Verdict::Check { of }
                })
            }
        }
    }

    pub fn of_flag(position: &AnyPosition, fallen: Color) -> Verdict {
        if can_win(position, !fallen) { Verdict::Flag { winner: !fallen } } else { Verdict::FlagDraw { of: fallen } }
    }

    pub fn of_resignation(position: &AnyPosition, loser: Color) -> Verdict {
        if can_win(position, !loser) { Verdict::Resigned { winner: !loser } } else { Verdict::ResignedDraw }
    }
}

fn can_win(position: &AnyPosition, color: Color) -> bool {
    match position {
        AnyPosition::Chess(chess) => !dead::cannot_mate(chess, color),
        AnyPosition::Antichess(antichess) => !antichess.has_insufficient_material(color),
        AnyPosition::Diagram(_) => true,
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct History {
    /// Each move with the position that it was played in.
    played: Vec<(AnyPosition, Move)>,
    now: AnyPosition,
}

impl History {
    pub fn new(start: AnyPosition) -> History {
        History { played: Vec::new(), now: start }
    }

    pub fn now(&self) -> &AnyPosition {
        &self.now
    }

    pub fn played(&self) -> &[(AnyPosition, Move)] {
        &self.played
    }

    /// The positions before this one, oldest first, if the game is ordinary chess.
    pub fn earlier_chess(&self) -> Vec<Chess> {
        let chess = |(position, _): &(AnyPosition, Move)| match position {
            AnyPosition::Chess(chess) => Some(chess.clone()),
            _ => None,
        };
        self.played.iter().filter_map(chess).collect()
    }

    pub fn start(&self) -> &AnyPosition {
        self.played.first().map_or(&self.now, |(position, _)| position)
    }

    pub fn play(&mut self, m: Move) {
        let next = self.now.after(m);
        self.played.push((std::mem::replace(&mut self.now, next), m));
    }

    pub fn undo(&mut self) {
        if let Some((position, _)) = self.played.pop() {
            self.now = position;
        }
    }

    /// Repetition and fifty moves are claimed at once.
    pub fn verdict(&self) -> Option<Verdict> {
        let verdict = Verdict::of(&self.now);
        // Positions compare as the Laws say: pieces, turn, castling and en passant, but no move counters.
        let repeated = self.played.iter().filter(|(position, _)| *position == self.now).count() >= 2;
        let goes_on = verdict.and_then(Verdict::outcome).is_none();
        if goes_on && repeated && self.now.mover().is_some() { Some(Verdict::Repetition) } else { verdict }
    }
}
