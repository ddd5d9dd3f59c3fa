//! Text as a voice should read it.

use super::words::Words;
use shakmaty::Square;

impl Words<'_> {
    /// The text with its written moves and the days of its dates spelled out.
    pub fn spoken(self, text: &str) -> String {
        let words: Vec<&str> = text.split_whitespace().collect();
        let say = |(index, &word): (usize, &&str)| {
            let day = words.get(index + 1).and_then(|next| self.spoken_day(word, next));
            day.or_else(|| self.spoken_move(word)).unwrap_or_else(|| word.into())
        };
        words.iter().enumerate().map(say).collect::<Vec<_>>().join(" ")
    }

    /// A voice would take `10.` for ten and the end of a sentence.
    fn spoken_day(self, word: &str, next: &str) -> Option<String> {
        let day: u8 = word.strip_suffix('.')?.parse().ok()?;
        let next = next.trim_end_matches(|sign: char| !sign.is_alphabetic());
        (1..=12).any(|month| self.month(month) == next).then(|| self.with("spoken-day", &[("day", day.into())]))
    }

    fn spoken_move(self, word: &str) -> Option<String> {
        let core = word.trim_start_matches(['(', '”', '“']).trim_end_matches([',', '.', '!', '?', ':', ';', ')', '”']);
        let unnumbered = core.rsplit(['.', '…']).next().unwrap_or(core);
        let (_, after) = word.rsplit_once(unnumbered)?;
        // The ! and ? of a good or bad move would change the sentence's tune.
        Some(self.spelled(unnumbered)? + after.trim_start_matches(['!', '?']))
    }

    /// None unless this is one move in the viewer's letters.
    fn spelled(self, written: &str) -> Option<String> {
        let parts = self.move_parts(&self.language().letters.read(written)?);
        let is_plain_square = |sign: &str| sign.len() == 2 && sign.parse::<Square>().is_ok();
        let said = parts
            .into_iter()
            .filter(|(sign, _)| !sign.is_empty())
            .map(|(sign, meaning)| if is_plain_square(&sign) { sign } else { meaning });
        Some(said.collect::<Vec<_>>().join(" ")).filter(|said| !said.is_empty())
    }
}
