//! The numbers from which a puzzle's difficulty is estimated.

use shakmaty::{Chess, Move, Position, Role};

use super::turn::{self, Traits, few, flag, loot, pawns};
use crate::motif::{Theme, explain};
use crate::rules::position::played;
use crate::search::analyse;
use crate::search::material::{balance, exchange, pieces};
use crate::stop::Stop;

/// A longer line is judged by this many of the solver's moves, so that its cost is bounded.
const MOST_TURNS: usize = 6;
const SHORT_SEARCH_NODES: u32 = 350;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Feature {
    /// What it describes: the puzzle, a theme, or some of the solver's moves.
    pub scope: &'static str,
    pub name: &'static str,
    pub value: f32,
}

/// Every puzzle has the same features in the same order, but an empty line has none.
pub fn features(position: &Chess, line: &[Move]) -> Vec<Feature> {
    let line = &line[..line.len().min(2 * MOST_TURNS - 1)];
    let mut positions = vec![position.clone()];
    for (ply, &step) in line.iter().enumerate() {
        positions.push(played(&positions[ply], step));
    }
    let turns: Vec<Traits> = (0..line.len()).step_by(2).map(|ply| turn::traits(&positions[ply], line[ply])).collect();
    let Some((first, later)) = turns.split_first() else { return Vec::new() };

    // No rated tactic is one move long, so simply taking a piece is rated as a mate in one would be.
    let is_grab = matches!(line, [key] if exchange(position, *key) > 0) && !positions[1].is_checkmate();
    let themes = if is_grab { Vec::new() } else { explain(position, line, None).themes() };
    let rated_themes = Theme::TACTICS.into_iter().chain([Theme::BackRankMate]);

    let scopes = [
        ("puzzle", whole(&positions, line, is_grab || positions[line.len()].is_checkmate())),
        ("theme", rated_themes.map(|theme| (theme.id(), flag(themes.contains(&theme)))).collect()),
        ("first move", first.clone()),
        ("later moves", blend(first, later)),
    ];
    let named =
        |(scope, traits): (_, Traits)| traits.into_iter().map(move |(name, value)| Feature { scope, name, value });
    scopes.into_iter().flat_map(named).collect()
}

/// Each trait of the `later` moves, between their sum and their mean: a long line is not as hard as all its moves.
fn blend(first: &Traits, later: &[Traits]) -> Traits {
    let total = |index: usize| later.iter().map(|traits| traits[index].1).sum::<f32>() / few(later.len().max(1));
    first.iter().enumerate().map(|(index, &(name, _))| (name, total(index))).collect()
}

/// `positions` are those before each move of `line`, and the one after it.
fn whole(positions: &[Chess], line: &[Move], mates: bool) -> Traits {
    let start = &positions[0];
    let end = &positions[line.len()];
    let board = start.board();
    let moves = line.len().div_ceil(2);
    let lead = |position: &Chess| if position.turn() == start.turn() { balance(position) } else { -balance(position) };
    let kept = if mates { 0 } else { lead(end) - loot(end, |_| true) };
    let won = if mates { 0 } else { kept - lead(start) };
    let deepest_debt = positions.iter().step_by(2).map(|position| lead(start) - lead(position)).fold(0, i32::max);
    let passed = start.clone().swap_turn().ok();
    let search = analyse(start, SHORT_SEARCH_NODES, &Stop::default());
    let agreed = search.line.iter().zip(line).take_while(|(found, given)| found == given).count();
    let replies = |test: &dyn Fn(usize) -> bool| few((1..line.len()).step_by(2).filter(|&ply| test(ply)).count());
    let follows_up = |ply: usize| line.get(ply + 1).is_some_and(|next| next.from() == Some(line[ply - 1].to()));

    vec![
        ("moves", few(moves)),
        ("mate", flag(mates)),
        ("moves to mate", if mates { few(moves) } else { 0.0 }),
        ("men", few(board.occupied().count())),
        ("their pieces", pawns(pieces(board, !start.turn()))),
        ("pawn ending", flag(board.occupied() == board.pawns() | board.kings())),
        ("queens", board.queens().count().min(2) as f32),
        ("lead at the start", pawns(lead(start))),
        ("lead at the end", pawns(kept)),
        ("material won", pawns(won)),
        ("next to nothing won", flag(!mates && won < 200)),
        ("material given up on the way", pawns(deepest_debt)),
        ("their threat", pawns(passed.map_or(0, |passed| loot(&passed, |_| true)))),
        ("found by a short search", flag(agreed > 0)),
        ("followed by a short search", flag(agreed >= line.len().min(3))),
        ("score of a short search", pawns(search.score.clamp(-300, 900))),
        ("replies that take the mover", replies(&|ply| line[ply].to() == line[ply - 1].to())),
        (
            "replies that take something else",
            replies(&|ply| line[ply].is_capture() && line[ply].to() != line[ply - 1].to()),
        ),
        ("replies that give material", replies(&|ply| exchange(&positions[ply], line[ply]) < 0)),
        ("replies by the king", replies(&|ply| line[ply].role() == Role::King)),
        ("moves by the same piece", replies(&follows_up)),
        (
            "moves that take the replier",
            replies(&|ply| line.get(ply + 1).is_some_and(|next| next.to() == line[ply].to())),
        ),
    ]
}
