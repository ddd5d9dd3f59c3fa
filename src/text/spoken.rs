//! Text as a voice should read it.

use super::namesakes::Scope;
use super::words::Words;
use engine::rules::notation::role_name;
use shakmaty::Role;
use shakmaty::san::{San, SanPlus, Suffix};

const OPENERS: [char; 3] = ['(', '”', '“'];
const CLOSERS: [char; 8] = [',', '.', '!', '?', ':', ';', ')', '”'];
const YEARS: std::ops::Range<u16> = 1400..2200;

fn is_year(text: &str) -> bool {
    text.parse().is_ok_and(|year| YEARS.contains(&year))
}

impl Words<'_> {
    /// The text with its moves, scores, dates and foreign names as a person would say them.
    pub fn spoken(self, text: &str) -> String {
        self.word_by_word(text, |word| self.spoken_move(word.rsplit(['.', '…']).next()?))
    }

    /// The same, but with each move sign by sign.
    pub fn spelled_out(self, text: &str) -> String {
        self.word_by_word(text, |word| {
            self.language().letters.read(word.rsplit(['.', '…']).next()?)?.parse::<SanPlus>().ok()?;
            Some(if word.len() == 2 { word.into() } else { self.signs(word) })
        })
    }

    /// The name of each sign.
    pub fn signs(self, written: &str) -> String {
        let name = |sign: char| match sign {
            'x' | '+' | '#' | '=' | '-' | '…' | '.' | '0' => {
                self.with("spoken.sign", &[("code", u32::from(sign).into())])
            }
            _ => sign.into(),
        };
        written.replace("...", "…").chars().map(name).collect::<Vec<_>>().join(", ")
    }

    fn word_by_word(self, text: &str, say_move: impl Fn(&str) -> Option<String>) -> String {
        let text = self.respelt(text);
        let words: Vec<&str> = text.split_whitespace().collect();
        let mut said: Vec<String> = Vec::new();
        for (index, &word) in words.iter().enumerate() {
            let opened = word.trim_start_matches(OPENERS);
            let core = opened.trim_end_matches(CLOSERS);
            let (before, after) = (&word[..word.len() - opened.len()], &opened[core.len()..]);
            let day = words.get(index + 1).and_then(|next| self.spoken_day(word, next));
            // The ! and ? of a good or bad move would change the sentence's tune.
            let as_move = || Some(say_move(core)? + after.trim_start_matches(['!', '?']));
            let as_number = || Some(format!("{before}{}{after}", self.spoken_number(core, &mut said)?));
            let spoken = day.or_else(as_move).or_else(as_number).unwrap_or_else(|| word.into());
            said.push(spoken);
        }
        said.join(" ")
    }

    /// By the lines `written > said` of the language's own table. Each replaces the start of a word.
    fn respelt(self, text: &str) -> String {
        let table = self.format_in(self.lang, "spoken.forms", Scope::Common, None).unwrap_or_default();
        let forms: Vec<_> = table.lines().filter_map(|line| line.split_once(" > ")).collect();
        let (mut said, mut rest) = (String::new(), text);
        while let Some(letter) = rest.chars().next() {
            let starts_word = !said.ends_with(char::is_alphanumeric);
            let form = forms.iter().filter(|(written, _)| starts_word && rest.starts_with(written));
            let own = &rest[..letter.len_utf8()];
            let (written, spoken) = form.max_by_key(|(written, _)| written.len()).copied().unwrap_or((own, own));
            said += spoken;
            rest = &rest[written.len()..];
        }
        said
    }

    /// A voice would take `10.` for ten and the end of a sentence.
    fn spoken_day(self, word: &str, next: &str) -> Option<String> {
        let day: u8 = word.strip_suffix('.')?.parse().ok()?;
        let next = next.trim_end_matches(|sign: char| !sign.is_alphabetic());
        (1..=12).any(|month| self.month(month) == next).then(|| self.with("spoken-day", &[("day", day.into())]))
    }

    fn spoken_points(self, written: &str) -> Option<String> {
        match written.strip_suffix('½') {
            Some("") => Some(self.get("spoken.half")),
            Some(whole) => Some(self.with("spoken.and-a-half", &[("whole", whole.parse::<u16>().ok()?.into())])),
            None => written.parse::<u16>().ok().map(|_| written.into()),
        }
    }

    /// A score, a range or a season. A span of years replaces the word that led up to it, the last of `said`.
    fn spoken_number(self, word: &str, said: &mut Vec<String>) -> Option<String> {
        let pair = |id: &str, from: String, to: String| self.with(id, &[("from", from.into()), ("to", to.into())]);
        let season = |it: &str| it.split_once('/').filter(|(year, _)| is_year(year))?.0.parse::<u16>().ok();
        Some(match (word.split_once('–'), word.split_once('/')) {
            (Some((from, to)), _) if let (Some(from), Some(to)) = (season(from), season(to)) => {
                pair("spoken.years", from.to_string(), (to + 1).to_string())
            }
            (Some((from, to)), _) if is_year(from) && is_year(to) => {
                let lead_ins = self.get("spoken.before-years");
                said.pop_if(|last| lead_ins.split(' ').any(|lead_in| last.to_lowercase() == lead_in));
                pair("spoken.years", from.into(), to.into())
            }
            _ if word == "1–0" => self.about_side("spoken.won", shakmaty::Color::White),
            _ if word == "0–1" => self.about_side("spoken.won", shakmaty::Color::Black),
            _ if word == "½–½" => self.get("spoken.drawn"),
            (Some((from, to)), _) => {
                let id = if word.contains('½') { "spoken.score" } else { "spoken.range" };
                pair(id, self.spoken_points(from)?, self.spoken_points(to)?)
            }
            (_, Some((from, to))) if is_year(from) => pair("spoken.range", from.into(), self.spoken_points(to)?),
            _ if word == "/" => self.get("spoken.out-of"),
            _ => self.spoken_points(word).filter(|_| word.ends_with('½'))?,
        })
    }

    /// None unless this is one move in the viewer's letters.
    fn spoken_move(self, written: &str) -> Option<String> {
        let SanPlus { san, suffix } = self.language().letters.read(written)?.parse().ok()?;
        let mut said = Vec::new();
        let meaning = |id: &str, sign: String| self.with(id, &[("sign", sign.into())]);
        match san {
            San::Normal { role, file, rank, capture, to, promotion } => {
                match (role, file) {
                    (Role::Pawn, Some(file)) => said.push(meaning("spoken.pawn-of", file.to_string())),
                    (Role::Pawn, None) => {}
                    _ => {
                        said.push(self.get(&format!("piece.{}", role_name(role))));
                        said.extend(file.map(|file| meaning("written.file", file.to_string())));
                    }
                }
                said.extend(rank.map(|rank| self.with("spoken.rank", &[("rank", (usize::from(rank) + 1).into())])));
                said.extend(capture.then(|| self.get("written.captures")));
                let is_told_apart = !capture && (file.is_some() || rank.is_some());
                said.push(if is_told_apart { meaning("written.to", to.to_string()) } else { to.to_string() });
                said.extend(promotion.map(|role| self.about_piece("written.promotes", role, to)));
            }
            San::Castle(side) => {
                said.push(self.get(if side.is_king_side() { "written.short" } else { "written.long" }))
            }
            San::Put { .. } | San::Null => return None,
        }
        said.extend(suffix.map(|sign| self.get(if sign == Suffix::Check { "written.check" } else { "written.mate" })));
        Some(said.join(" "))
    }
}
