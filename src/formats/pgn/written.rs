//! A move as people write it, in short or long notation and in any letters.

use super::letters::Letters;
use super::symbols::{is_dash, quality};
use engine::rules::notation::{figurine_role, role_name, side_name};
use engine::rules::position::{AnyPosition, ends};
use shakmaty::{CastlingSide, File, Move, Rank, Role, Square};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Piece {
    /// Its meaning depends on the language.
    Letter(char),
    Known(Role),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sign {
    Check,
    /// `++` is a double check to some and mate to others.
    Double,
    Mate,
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Written {
    castling: Option<CastlingSide>,
    piece: Option<Piece>,
    from: (Option<File>, Option<Rank>),
    /// An old-fashioned pawn capture, `ed`, has no rank.
    to: (Option<File>, Option<Rank>),
    captures: bool,
    promotion: Option<Piece>,
    pub sign: Option<Sign>,
    /// The number of its `!` or `?`.
    pub glyph: Option<u8>,
}

#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl Cursor<'_> {
    fn take<T>(&mut self, read: impl Fn(char) -> Option<T>) -> Option<T> {
        let mut letters = self.0.chars();
        let found = read(letters.next()?)?;
        self.0 = letters.as_str();
        Some(found)
    }

    fn skip(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.take(|letter| wanted(letter).then_some(())).is_some()
    }

    fn skip_one_of(&mut self, letters: &str) -> bool {
        self.skip(|letter| letters.contains(letter))
    }

    /// Moves on only if `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn square(&mut self) -> (Option<File>, Option<Rank>) {
        (self.take(File::from_char), self.take(Rank::from_char))
    }

    fn piece(&mut self) -> Option<Piece> {
        let piece = self.take(|letter| {
            figurine_role(letter).map(Piece::Known).or(letter.is_ascii_uppercase().then_some(Piece::Letter(letter)))
        })?;
        self.skip_one_of("\u{fe0e}\u{fe0f}");
        Some(piece)
    }

    fn castling(&mut self) -> Option<CastlingSide> {
        let ring = |at: &mut Self| at.skip_one_of("O0oОΟ").then_some(());
        let another = |at: &mut Self| {
            let spaced = at.skip_one_of(" ");
            (at.skip(is_dash) || !spaced).then_some(())?;
            _ = spaced && at.skip_one_of(" ");
            ring(at)
        };
        ring(self).and_then(|()| another(self))?;
        Some(if self.attempt(another).is_some() { CastlingSide::QueenSide } else { CastlingSide::KingSide })
    }

    fn promotion(&mut self) -> Option<Piece> {
        let bracketed = self.skip_one_of("(");
        self.skip_one_of("=/");
        let as_in_uci = |letter| "qrbn".contains(letter).then(|| Role::from_char(letter).map(Piece::Known))?;
        let piece = self.piece().filter(|&piece| piece != Piece::Letter('X')).or_else(|| self.take(as_in_uci))?;
        (!bracketed || self.skip_one_of(")")).then_some(piece)
    }

    fn en_passant(&mut self) -> Option<()> {
        self.skip_one_of(" \u{a0}");
        let bracketed = self.skip_one_of("(");
        let marks = ["e.p.", "e. p.", "e.p", "ep", "i.p.", "i. p.", "o.l.", "o. l."];
        let mark =
            marks.iter().find(|mark| self.0.get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark)))?;
        self.0 = &self.0[mark.len()..];
        (if bracketed { self.skip_one_of(")") } else { !self.0.starts_with(char::is_alphabetic) }).then_some(())
    }

    fn sign(&mut self) -> Option<Sign> {
        if self.skip_one_of("#‡≠Xx×") {
            return Some(Sign::Mate);
        }
        // In +- and += the plus belongs to a verdict on the position.
        (self.skip_one_of("+†") && !self.0.starts_with(|next| is_dash(next) || "/=".contains(next))).then_some(())?;
        Some(if self.skip_one_of("+") { Sign::Double } else { Sign::Check })
    }
}

impl Written {
    /// The move at the start of `text`, and its length.
    pub fn scan(text: &str) -> Option<(Written, usize)> {
        let mut at = Cursor(text);
        let mut written = match at.attempt(Cursor::castling) {
            Some(side) => Written { castling: Some(side), ..Written::default() },
            None => Written::scan_squares(&mut at)?,
        };
        let mut runs_on = at.0.trim_start_matches(is_dash).starts_with(char::is_alphanumeric);
        loop {
            if let Some(sign) = at.attempt(Cursor::sign) {
                written.sign = Some(sign);
            } else if let Some((glyph, length)) = quality(at.0) {
                (written.glyph, at.0) = (Some(glyph), &at.0[length..]);
            } else if at.attempt(Cursor::en_passant).is_none() {
                return (!runs_on).then_some((written, text.len() - at.0.len()));
            }
            runs_on = at.0.starts_with(char::is_alphabetic);
        }
    }

    fn scan_squares(at: &mut Cursor) -> Option<Written> {
        let piece = at.piece();
        if matches!(piece, Some(Piece::Known(_))) {
            at.skip_one_of(" \u{a0}\u{2009}\u{202f}");
        }
        let mut written = Written { piece, to: at.square(), ..Written::default() };
        let first = written.to;
        let second = at.attempt(|at| {
            let spaced = first.0.is_some() && first.1.is_some() && at.skip_one_of(" \u{a0}");
            let captures = at.skip_one_of("x×:X");
            (captures || at.skip(is_dash) || !spaced).then_some(())?;
            (!spaced || at.skip_one_of(" \u{a0}")).then_some(())?;
            Some((captures, at.square())).filter(|(_, to)| to.0.is_some() && (to.1.is_some() || first.1.is_none()))
        });
        if let Some((captures, to)) = second {
            (written.from, written.to, written.captures) = (first, to, captures);
        }
        match (written.piece, written.from, written.to) {
            (_, _, (Some(_), Some(_))) => {}
            (None, (Some(from), None), (Some(to), None)) if from.distance(to) == 1 => {}
            _ => return None,
        }
        written.captures |= at.skip_one_of(":");
        if written.to.1.is_none_or(|rank| matches!(rank, Rank::First | Rank::Eighth)) {
            written.promotion = at.attempt(Cursor::promotion);
        }
        Some(written)
    }

    pub fn is_spelt_in(&self, letters: Letters) -> bool {
        let is_strange = |piece| matches!(piece, Some(Piece::Letter(letter)) if letters.role(letter).is_none());
        !is_strange(self.piece) && !is_strange(self.promotion)
    }

    /// The one legal move that this can mean, or else what to say after the move's name.
    pub fn resolve(&self, position: &AnyPosition, letters: Letters) -> Result<Move, String> {
        let role_of = |piece| match piece {
            Piece::Known(role) => Ok(role),
            Piece::Letter(letter) => {
                letters.role(letter).ok_or_else(|| format!("is illegal: {letter} is no piece in {letters}"))
            }
        };
        let (named, promotion) = (self.piece.map(role_of).transpose()?, self.promotion.map(role_of).transpose()?);
        // With both of its squares, as in g1f3, a move needs no letter.
        let is_long = self.from.0.is_some() && self.from.1.is_some();
        let role = named.or((!is_long).then_some(Role::Pawn));
        let fits = |(file, rank): (Option<File>, Option<Rank>), square: Square| {
            file.is_none_or(|file| file == square.file()) && rank.is_none_or(|rank| rank == square.rank())
        };
        let mut moves = position.legal_moves();
        moves.retain(|&m| match (self.castling, m.is_castle()) {
            (Some(side), _) => m.castling_side() == Some(side),
            (None, true) if !is_long => false,
            (None, _) => {
                role.is_none_or(|role| role == m.role())
                    && fits(self.to, ends(m).1)
                    && fits(self.from, ends(m).0)
                    && (is_long || m.role() != Role::Pawn || m.is_capture() == (self.captures || self.from.0.is_some()))
                    && (promotion.is_none() || promotion == m.promotion())
            }
        });
        let side = side_name(position.turn());
        match moves[..] {
            [only] if self.captures && !only.is_capture() => {
                Err(format!("is illegal: there is nothing to capture on {}", only.to()))
            }
            [only] => Ok(only),
            [first, second, ..] if first.from() == second.from() => {
                Err("is ambiguous: it does not say where the pawn goes or what it becomes".into())
            }
            [first, second, ..] => {
                let (role, one, other) = (role_name(first.role()), ends(first).0, ends(second).0);
                Err(format!("is ambiguous: the {role} on {one} and the one on {other} can both play it"))
            }
            [] if position.legal_moves().is_empty() => Err("is illegal: the game is already over".into()),
            [] if matches!(position, AnyPosition::Antichess(_)) && position.legal_moves()[0].is_capture() => {
                Err(format!("is illegal: in Antichess, {side} must capture here"))
            }
            [] if self.castling.is_some() => Err(format!("is illegal: {side} cannot castle on that side now")),
            [] if position.checkers(position.turn()).any() => Err(format!("is illegal: {side} is in check")),
            [] => Err(format!("is illegal: {side} has no {} that can make this move", role.map_or("piece", role_name))),
        }
    }
}
