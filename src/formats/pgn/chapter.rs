//! How a game's tags present it: as a game between two players, or as a chapter of a study or a course.

use super::card::Card;
use super::head::Head;
use super::legible::legible;
use shakmaty::{ByColor, Color, Outcome};

const STUDY_TAGS: [&str; 4] = ["StudyName", "ChapterName", "ChapterMode", "ChapterURL"];
/// What a menu shows of a name.
const LONGEST_NAME: usize = 44;
const LONGEST_BARE_NAME: usize = 9;
/// The words of a person's name that start with a small letter.
const PARTICLES: [&str; 12] = ["af", "al", "bin", "da", "de", "del", "den", "der", "di", "la", "van", "von"];

/// Without the pictures that decorate it.
pub fn plain_name(name: &str) -> Option<String> {
    let name = legible(name);
    let words: Vec<&str> =
        name.split_whitespace().filter(|word| !word.chars().all(|sign| matches!(sign, '♔'..='♟'))).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

fn is_phrase(name: &str) -> bool {
    let is_common = |word: &str| word.chars().all(char::is_lowercase) && !PARTICLES.contains(&word);
    !name.contains(", ") && name.split(' ').skip(1).any(is_common)
}

/// `Lahti, Eero`, `Eero "Etu" Lahti` and `Eero` are people, even with no opponent.
fn may_be_title(name: &str) -> bool {
    !name.contains([',', '"']) && name.chars().count() > LONGEST_BARE_NAME
}

fn without_country(site: &str) -> &str {
    match site.rsplit_once(' ') {
        Some((town, code)) if code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase()) => town,
        _ => site,
    }
}

impl Head {
    /// Whether it is a chapter of a Lichess study.
    pub fn is_study(&self) -> bool {
        STUDY_TAGS.iter().any(|name| self.get(name).is_some())
            || self.get("Site").is_some_and(|site| site.contains("lichess.org/study/"))
    }

    /// An "interactive lesson", in which the viewer plays one side's moves.
    pub fn is_interactive(&self) -> bool {
        self.get("ChapterMode").is_some_and(|mode| mode.eq_ignore_ascii_case("gamebook"))
    }

    /// The side that is nearest the viewer.
    pub fn orientation(&self) -> Option<Color> {
        self.get("Orientation")?.to_lowercase().parse().ok()
    }

    pub fn outcome(&self) -> Outcome {
        self.get("Result").and_then(|result| result.parse().ok()).unwrap_or(Outcome::Unknown)
    }

    /// An older export names both only in `Event`, as `Study: Chapter`, and either may have a colon of its own.
    fn study_and_chapter(&self) -> (Option<&str>, Option<&str>) {
        let (study, chapter) = (self.get("StudyName"), self.get("ChapterName"));
        let event = self.get("Event").unwrap_or_default();
        let splits = || event.match_indices(": ").map(|(at, _)| (&event[..at], &event[at + 2..]));
        let split = splits()
            .find(|&(first, second)| study == Some(first) || chapter == Some(second))
            .or_else(|| splits().find(|(_, second)| second.chars().count() <= LONGEST_NAME))
            .or_else(|| splits().last())
            .filter(|_| self.get("White").or(self.get("Black")).is_none());
        (study.or(split.map(|(first, _)| first)), chapter.or(split.map(|(_, second)| second)))
    }

    /// ChessBase has no field for a title, so its authors write one in place of the players.
    fn title_for_players(&self) -> Option<String> {
        let is_open = self.outcome() == Outcome::Unknown;
        match (self.get("White")?, self.get("Black")) {
            (white, None) if is_phrase(white) || is_open && may_be_title(white) => Some(white.into()),
            (white, Some(black)) if is_open && (is_phrase(white) || is_phrase(black)) => {
                Some(format!("{white}: {black}"))
            }
            _ => None,
        }
    }

    /// The title that the viewer sees. `title` names its file, and so cannot change.
    pub fn shown_title(&self) -> Option<String> {
        let chapter = || self.study_and_chapter().1.filter(|_| self.is_study());
        let given = self.get("Title").or_else(chapter).map(String::from);
        plain_name(&given.or_else(|| self.title_for_players()).or_else(|| self.title().map(String::from))?)
    }

    /// None for an opening.
    pub fn card(&self) -> Option<Card> {
        if self.get("Kind") == Some("opening") {
            return None;
        }
        let has_players = self.get("White").or(self.get("Black")).is_some() && self.title_for_players().is_none();
        let name = |tag| self.get(tag).filter(|_| has_players).and_then(plain_name).unwrap_or_else(|| "?".into());
        // Without players, a study's event and date tell only of the file.
        let is_lesson = self.is_study() && !has_players;
        let site = self.get("Site").filter(|site| !site.contains("://") && !site.starts_with("www."));
        Some(Card {
            players: ByColor { white: "White", black: "Black" }.map(name),
            event: if is_lesson { self.study_and_chapter().0 } else { self.get("Event") }.and_then(plain_name),
            site: site.map(|site| without_country(site).into()),
            year: self.year().filter(|_| !is_lesson),
            outcome: self.outcome(),
            is_chapter: (self.is_study() || !has_players) && self.shown_title().is_some(),
        })
    }
}
