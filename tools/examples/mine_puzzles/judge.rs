//! The self-play's taste, in hundredths of a pawn: material, development, pawn structure and king attack.

use shakki_tools::board::{advance, king, material};
use shakmaty::{Bitboard, Board, Color, File, Role, Square, attacks};

/// How one side likes to play.
#[derive(Clone, Copy)]
pub struct Style {
    /// The weight of an attack on the king; 4 is sober.
    pub aggression: i32,
    /// The weight of a pawn near promotion; 4 is sober.
    pub pawn_lust: i32,
    /// Leaves the king and rooks at home, which is where mates by castling come from.
    pub castles_late: bool,
}

/// How good the position is for `side`, seen through its style.
pub fn judge(board: &Board, side: Color, style: Style) -> i32 {
    let sober = Style { aggression: 3, pawn_lust: 4, castles_late: false };
    assets(board, side, style) - assets(board, !side, sober)
}

/// How hard `side` presses on the other king: its pieces' attacks on and around it.
pub fn pressure(board: &Board, side: Color) -> usize {
    let target = king(board, !side);
    let zone = attacks::king_attacks(target).with(target);
    board.by_color(side).into_iter().map(|square| (board.attacks_from(square) & zone).count()).sum()
}

fn assets(board: &Board, side: Color, style: Style) -> i32 {
    100 * material(board, side) + pieces(board, side, style) + pawns(board, side, style) + shelter(board, side, style)
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    let (file, rank) = (square.file() as i32, square.rank() as i32);
    file.min(7 - file) + rank.min(7 - rank)
}

fn pieces(board: &Board, side: Color, style: Style) -> i32 {
    let own = board.by_color(side);
    let target = king(board, !side);
    let zone = attacks::king_attacks(target).with(target);
    let undeveloped = (own & (board.knights() | board.bishops()) & side.backrank()).count() as i32;
    let (mut score, mut attackers, mut hits) = (-20 * undeveloped, 0, 0);
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        for square in own & board.by_role(role) {
            let reach = attacks::attacks(square, role.of(side), board.occupied());
            let mobility = (reach & !own).count() as i32;
            let nearness = 7 - square.distance(target) as i32;
            score += match role {
                Role::Knight => 6 * centrality(square) + nearness * style.aggression / 2,
                Role::Bishop => 10 + 4 * mobility,
                Role::Rook => {
                    let open = (own & board.pawns() & square.file()).is_empty();
                    2 * mobility + 20 * i32::from(open) + 8 * i32::from((2..6).contains(&(square.file() as i32)))
                }
                _ if undeveloped > 1 && advance(square, side) > 1 => -15,
                _ => mobility + nearness * style.aggression / 2,
            };
            attackers += i32::from((reach & zone).any());
            hits += (reach & zone).count() as i32;
        }
    }
    score + (attackers * (hits + 1)).min(30) * style.aggression
}

fn pawns(board: &Board, side: Color, style: Style) -> i32 {
    let (own, theirs) = (board.pawns() & board.by_color(side), board.pawns() & board.by_color(!side));
    let (home, target) = (king(board, side), king(board, !side));
    let mut score = 0;
    for square in own {
        let (steps, file) = (advance(square, side) - 1, Bitboard::from_file(square.file()));
        let passed = (theirs & around(square.file())).into_iter().all(|other| advance(other, side) <= steps + 1);
        let storms = square.file().distance(target.file()) <= 1 && square.file().distance(home.file()) > 2;
        score += if passed { steps * steps * style.pawn_lust } else { 0 };
        score += if storms { steps * style.aggression } else { 0 };
        score += if matches!(square.file(), File::D | File::E) { 10 * steps.min(2) } else { steps };
        score -= 10 * i32::from((own & file).more_than_one());
        score -= 10 * i32::from((own & around(square.file()) & !file).is_empty());
    }
    score
}

/// That file and its neighbours.
fn around(file: File) -> Bitboard {
    (-1..=1).filter_map(|step| file.offset(step)).fold(Bitboard::EMPTY, |files, file| files | file)
}

fn shelter(board: &Board, side: Color, style: Style) -> i32 {
    let home = king(board, side);
    if material(board, !side) < 17 && board.by_piece((!side).queen()).is_empty() {
        return 6 * centrality(home);
    }
    if style.castles_late {
        let rooks_at_home = (board.by_piece(side.rook()) & Bitboard::CORNERS).count() as i32;
        let at_home = home == Square::from_coords(File::E, side.backrank());
        return if at_home { 60 + 40 * rooks_at_home } else { -30 * advance(home, side) };
    }
    let cover: i32 = (board.by_piece(side.pawn()) & around(home.file()))
        .into_iter()
        .map(|pawn| [0, 18, 11, 3, 0, 0, 0, 0][advance(pawn, side) as usize])
        .sum();
    cover + [35, 45, 30, -10, 0, 0, 50, 40][home.file() as usize] - 35 * advance(home, side)
}
