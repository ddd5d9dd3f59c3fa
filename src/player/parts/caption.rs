//! Splits a caption that is too long for one screen.

/// Exactly `count` parts of about equal length, broken at a sentence's end where one is near, and else between words.
pub fn split(text: &str, count: usize) -> Vec<&str> {
    let (mut parts, mut rest) = (Vec::new(), text.trim());
    for left in (2..=count).rev() {
        let ideal = rest.len() / left;
        let cost = |&at: &usize| at.abs_diff(ideal) + if rest[..at].ends_with(['.', '!', '?']) { 0 } else { ideal / 4 };
        let gap = rest.match_indices(' ').map(|(at, _)| at).min_by_key(cost).filter(|at| at.abs_diff(ideal) <= ideal);
        let (part, after) = rest.split_at(gap.unwrap_or_else(|| rest.ceil_char_boundary(ideal)));
        parts.push(part);
        rest = after.trim_start();
    }
    parts.push(rest);
    parts
}

/// One of `count` parts, from 0, with its number.
pub fn part(whole: &str, part: usize, count: usize) -> String {
    if count == 1 { whole.into() } else { format!("{} ({}/{count})", split(whole, count)[part], part + 1) }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn breaks_at_a_near_sentence_end_and_loses_nothing() {
        assert_eq!(
            split("Yksi kaksi kolme neljä. Viisi kuusi seitsemän kahdeksan.", 2),
            ["Yksi kaksi kolme neljä.", "Viisi kuusi seitsemän kahdeksan."]
        );
        assert_eq!(split("aa bb cc dd ee ff", 3), ["aa bb", "cc dd", "ee ff"]);
        assert_eq!(split("ääää", 2), ["ää", "ää"]);
        assert_eq!(split("short", 1), ["short"]);
    }
}
