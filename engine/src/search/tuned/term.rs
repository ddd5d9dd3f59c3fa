//! The things that count in a position. Each has a weight for the middlegame and one for the ending.

pub const TERMS: usize = 424;

/// Each value is where the group's weights start.
#[derive(Clone, Copy)]
pub enum Term {
    /// A pawn, knight, bishop, rook and queen.
    Material = 0,
    /// By piece, rank, and file from the edge.
    Square = 5,
    /// By piece from the knight up, and its safe squares; a queen's by twos.
    Mobility = 197,
    Doubled = 261,
    Isolated = 262,
    /// By rank, as are the next five.
    Linked = 263,
    Passed = 271,
    PassedBlocked = 279,
    /// Its next square is free and not attacked.
    PassedSafe = 287,
    /// For each step from its next square to its own king, and to the other.
    PassedNearKing = 295,
    PassedFarKing = 303,
    Unstoppable = 311,
    BishopPair = 312,
    /// Own pawns on its colour.
    BishopPawns = 313,
    Outpost = 314,
    /// Half open, and open.
    RookFile = 316,
    /// For each right to castle.
    Castling = 318,
    /// Without and with an enemy queen, by the ranks from the king to a file's nearest pawn.
    Shelter = 319,
    /// Without and with a queen, by the pieces that reach the enemy king's squares.
    KingAttackers = 329,
    /// Without and with a queen, by piece: each of those squares that it reaches.
    KingSquares = 341,
    /// Without and with a queen, by those squares that only the king defends.
    WeakSquares = 349,
    /// Waiting and to move, by piece.
    SafeCheck = 361,
    /// By the squares that he can go to.
    KingFlights = 369,
    /// Waiting and to move; by a pawn, a minor piece or a rook; and by what it attacks.
    Threat = 373,
    /// Waiting and to move, by the piece that is attacked and unprotected.
    Hanging = 403,
    /// A pawn or a piece, to its king.
    Pinned = 413,
    /// By how many the side has, as a lead counts for more after trades.
    Pieces = 415,
    Tempo = 423,
}
