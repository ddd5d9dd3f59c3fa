//! What programs write among a comment's words for their own use: scores, depths, times and diagram marks.

use super::written::Written;

fn bare(word: &str) -> &str {
    word.trim_matches(['(', ')', '[', ']', ',', ';'])
}

fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.ends_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || ".,".contains(c))
}

/// `+0.31`, `-M5` or `#3`, but no plain count.
fn is_score(word: &str) -> bool {
    let size = word.trim_start_matches(['+', '-', '−', 'M', '#']);
    is_number(size) && (size.contains(['.', ',']) || word.contains(['M', '#']))
}

/// `+0.31/18`. A tournament's `4.5/9` has one decimal.
fn is_search(word: &str) -> bool {
    let is_exact = |score: &str| score.rsplit_once(['.', ',']).is_none_or(|(_, decimals)| decimals.len() == 2);
    bare(word).split_once('/').is_some_and(|(score, depth)| is_score(score) && is_exact(score) && is_number(depth))
}

/// `2.4s`, `120ms` or `0:01:30`.
fn is_time(word: &str) -> bool {
    let word = bare(word);
    word.strip_suffix("ms").or(word.strip_suffix('s')).is_some_and(is_number)
        || word.contains(':') && word.split(':').all(is_number)
}

/// `d=20`, but not the promotion `e8=Q`.
fn is_field(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| name.starts_with(char::is_alphabetic)) && Written::scan(word).is_none()
}

/// The words that a person wrote.
pub fn without_noise(text: &str) -> Option<String> {
    let text = text.replace("Diagram [#]", " ").replace("Diagram #", " ").replace("[#]", " ");
    let all: Vec<&str> = text.split_whitespace().filter(|&word| word != "(D)").collect();
    let (mut words, mut rest, mut has_searched) = (Vec::new(), &all[..], false);
    while let [word, after @ ..] = rest {
        rest = match after {
            // Lichess's analysis.
            ["→", to, more @ ..] if word.starts_with('(') && is_score(bare(word)) && is_score(bare(to)) => more,
            _ if is_search(word) => {
                has_searched = true;
                // The engine's name, as in `Stockfish 16: 0.31/18`.
                if words.len() <= 3 && words.last().is_some_and(|last: &&str| last.ends_with(':')) {
                    words.clear();
                }
                &after[usize::from(after.first().is_some_and(|next| is_time(next)))..]
            }
            _ => {
                words.push(*word);
                after
            }
        };
    }
    // Beside a score, the moves are the line that the engine expected.
    let is_record = has_searched || words.iter().filter(|word| is_field(word)).count() > 1;
    let is_noise = |word: &&str| {
        let core = bare(word);
        let is_move = || Written::scan(core.rsplit('.').next().unwrap_or(core)).is_some();
        core.eq_ignore_ascii_case("book")
            || is_score(core)
            || is_time(core)
            || is_record && (is_field(core) || is_number(core.trim_end_matches('.')) || is_move())
    };
    (!words.iter().all(is_noise)).then(|| words.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_programs_words_go_and_a_persons_stay() {
        for noise in [
            "book",
            "+0.31/18 2.4s",
            "-M5/20 0.010s",
            "0,25/14 3",
            "(Nf3 Nc6 Bb5) +0.31/18 2",
            "Stockfish 16: -1.20/22",
            "d=20, sd=31, mt=1200, pv=Nf3 Nc6, wv=0.31,",
            "+0.4",
            "0:04:58",
            "Diagram [#]",
        ] {
            assert_eq!(without_noise(noise), None, "{noise}");
        }
        for (mixed, words) in [
            ("+9.10/12 0.5s, White wins by adjudication", "White wins by adjudication"),
            ("(0.32 → -1.20) Mistake. Nf3 was best.", "Mistake. Nf3 was best."),
            ("[#] A pin. (D)", "A pin."),
        ] {
            assert_eq!(without_noise(mixed).as_deref(), Some(words));
        }
        for words in ["She scored 4.5/9 here.", "From the book", "1972", "1.e4", "e8=Q or e8=R", "Nf3", "1/2-1/2"] {
            assert_eq!(without_noise(words).as_deref(), Some(words));
        }
    }
}
