//! Iterative deepening, for the games that have a small search of their own.

/// Brings the best move first, one depth after another, until the game `is_decided` or the nodes run out.
///
/// `score` is given a move, the depth below it and the score to beat, and gives None when the nodes have run out.
/// No score is under `floor`.
pub fn bring_best_first<M: Copy>(
    moves: &mut [M],
    deepest: i32,
    floor: i32,
    is_decided: impl Fn(i32) -> bool,
    mut score: impl FnMut(M, i32, i32) -> Option<i32>,
) {
    for depth in 0..deepest {
        let mut best = floor;
        for index in 0..moves.len() {
            let Some(score) = score(moves[index], depth, best) else { return };
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        if is_decided(best) {
            return;
        }
    }
}
