//! The TOML as it is written. The model is built from it elsewhere, so that the two change separately.

use super::days::{BACKWARDS, Day, Days};
use super::host_schema::{Brand, Notice, PictureWords, Welcome};
use super::problem::{Problem, SourceFile, choices, closest};
use super::reader::Reader;
use engine::rules::small_game::SmallGame;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;
use toml::value::Date;

pub const FORMAT: u32 = 1;
const ICONS: [&str; 16] = [
    "K", "Q", "R", "B", "N", "P", "board", "bolt", "clock", "flag", "fork", "letter", "pencil", "person", "star",
    "swap",
];
const KINDS: [&str; 11] =
    ["lesson", "story", "quiz", "puzzles", "weekly", "player", "play", "for-you", "strength", "my-games", "profiles"];

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct DiscFile {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    pub language: Option<Spanned<String>>,
    pub standalone: bool,
    pub notation: Option<String>,
    pub course: Option<Spanned<String>>,
    /// The page that a review leads to, by its topic.
    pub practise: std::collections::BTreeMap<String, Spanned<String>>,
    /// The built-in pages that a standalone disc has all the same.
    pub borrow: Vec<Spanned<String>>,
    pub attract: Vec<Spanned<String>>,
    pub visit: Option<Spanned<String>>,
    pub welcome: Option<Welcome>,
    #[serde(rename = "hours")]
    _hours: std::collections::BTreeMap<String, IgnoredAny>,
    #[serde(rename = "brand")]
    _brand: IgnoredAny,
    #[serde(rename = "notice")]
    _notice: Vec<IgnoredAny>,
    #[serde(rename = "pictures")]
    _pictures: std::collections::BTreeMap<String, IgnoredAny>,
    #[serde(skip)]
    pub brand: Brand,
    #[serde(skip)]
    pub notices: Vec<Notice>,
    #[serde(skip)]
    pub pictures: Vec<(Spanned<String>, PictureWords)>,
    #[serde(rename = "menus")]
    _menus: std::collections::BTreeMap<String, IgnoredAny>,
    #[serde(skip)]
    pub menus: Vec<(Spanned<String>, MenuEntry)>,
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct MenuEntry {
    pub title: Option<String>,
    pub note: Option<String>,
    pub intro: Option<String>,
    pub order: Vec<Spanned<String>>,
    pub pages: Vec<Spanned<String>>,
    pub shortcuts: Vec<Spanned<String>>,
    pub hidden: Vec<Spanned<String>>,
    pub play_all: Option<bool>,
    pub icon: Option<Icon>,
    pub picture: Option<String>,
    pub first_day: Option<Spanned<Day>>,
    pub last_day: Option<Spanned<Day>>,
}

/// The keys that a page of any kind may have.
#[derive(Default)]
pub struct Common {
    pub days: Days,
    pub picture: Option<String>,
}

/// One of `ICONS`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Icon(pub String);

impl TryFrom<String> for Icon {
    type Error = String;

    fn try_from(name: String) -> Result<Icon, String> {
        match ICONS.contains(&name.as_str()) {
            true => Ok(Icon(name)),
            false => Err(format!("there is no icon `{name}`{}", choices(&name, &ICONS))),
        }
    }
}

pub enum PageFile {
    Lesson(Lesson),
    Puzzles(Puzzles),
    Player(Box<Player>),
    Play(Play),
    Weekly(Weekly),
    Personal(Personal),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    #[serde(default, rename = "kind")]
    _kind: IgnoredAny,
    pub game: Option<GameKind>,
    pub fen: Option<Spanned<String>>,
    pub title: Option<String>,
    pub note: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weekly {
    #[serde(default, rename = "kind")]
    _kind: IgnoredAny,
    pub from: Option<Spanned<String>>,
    pub title: Option<String>,
    pub note: Option<String>,
}

/// What a page of steps is for.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Genre {
    #[default]
    Lesson,
    Test,
    Story,
    Quiz,
}

/// A page that is made from the viewer's record, and not from its file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Personal {
    ForYou,
    Strength,
    MyGames,
    Profiles,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(default, rename = "kind")]
    _kind: IgnoredAny,
    pub title: Option<String>,
    pub note: Option<String>,
    pub icon: Option<Icon>,
    pub variant: Option<Variant>,
    #[serde(default)]
    pub dots: bool,
    pub then: Option<String>,
    #[serde(default)]
    pub test: bool,
    #[serde(skip)]
    pub genre: Genre,
    /// None for a step that could not be read.
    #[serde(default)]
    pub step: Vec<Option<Spanned<Step>>>,
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    Antichess,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: Option<String>,
    pub say: Option<String>,
    pub diagram: Option<Spanned<String>>,
    pub fen: Option<Spanned<String>>,
    #[serde(default)]
    pub show: Vec<Spanned<String>>,
    pub task: Option<Spanned<String>>,
    /// Who is nearest, and who does the task on a diagram.
    pub side: Option<Spanned<String>>,
    pub answers: Option<Spanned<Answers>>,
    #[serde(default)]
    pub reveal: Vec<Spanned<String>>,
    pub why: Option<String>,
    pub hint: Option<String>,
    pub chapter: Option<String>,
    #[serde(default)]
    pub vouched: bool,
    #[serde(default)]
    pub shuffle: bool,
    pub from: Option<String>,
    pub lesson: Option<String>,
    pub picture: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "answers are a list of texts, or their number where they are in Fluent")]
pub enum Answers {
    Written(Vec<String>),
    Count(u8),
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields)]
pub struct Puzzles {
    #[serde(default, rename = "kind")]
    _kind: IgnoredAny,
    pub title: Option<String>,
    pub note: Option<String>,
    /// None for a puzzle that could not be read.
    #[serde(default)]
    pub puzzle: Vec<Option<Puzzle>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub id: Option<Spanned<String>>,
    pub fen: Spanned<String>,
    pub mate: Option<Spanned<u8>>,
    pub moves: Option<Spanned<String>>,
    pub goal: Option<PuzzleGoal>,
    #[serde(default)]
    pub vouched: bool,
    pub last: Option<Spanned<String>>,
    pub took: Option<Spanned<String>>,
    #[serde(default)]
    pub themes: Vec<String>,
    pub rating: Option<u16>,
    pub title: Option<String>,
    pub say: Option<String>,
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleGoal {
    Win,
    Defend,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Player {
    #[serde(default, rename = "kind")]
    _kind: IgnoredAny,
    pub title: Option<String>,
    pub note: Option<String>,
    pub intro: Option<String>,
    #[serde(default)]
    pub pgn_names: Vec<String>,
    pub born: Spanned<Happening>,
    pub died: Option<Spanned<Happening>>,
    #[serde(default)]
    pub titles: Vec<Dated>,
    #[serde(default)]
    pub facts: Vec<Dated>,
    #[serde(default)]
    pub matches: Vec<Match>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Happening {
    pub date: Option<Date>,
    pub when: Option<String>,
    pub place: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dated {
    pub id: String,
    pub say: Option<String>,
    #[serde(default)]
    pub years: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub years: String,
    pub event: String,
    pub against: String,
    #[serde(default)]
    pub places: Vec<String>,
    pub score: Option<Spanned<String>>,
    #[serde(default)]
    pub forfeits: u8,
    pub outcome: Option<String>,
}

#[derive(Debug, Deserialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    Computer,
    Friend,
    Antichess,
    /// The pawn game as a child's very first, which starts at once.
    Pawns,
    PawnRace,
    QueenAgainstPawns,
    RookAgainstPawns,
    BishopAgainstPawns,
    KnightHunt,
    FirstCapture,
}

impl GameKind {
    pub fn small(self) -> Option<SmallGame> {
        Some(match self {
            GameKind::Computer | GameKind::Friend | GameKind::Antichess => return None,
            GameKind::Pawns | GameKind::PawnRace => SmallGame::Pawns,
            GameKind::QueenAgainstPawns => SmallGame::QueenAgainstPawns,
            GameKind::RookAgainstPawns => SmallGame::RookAgainstPawns,
            GameKind::BishopAgainstPawns => SmallGame::BishopAgainstPawns,
            GameKind::KnightHunt => SmallGame::KnightHunt,
            GameKind::FirstCapture => SmallGame::FirstCapture,
        })
    }

    pub fn is_chess(self) -> bool {
        matches!(self, GameKind::Computer | GameKind::Friend)
    }
}

/// Whatever can be read of `disc.toml`. Only a newer format is refused whole.
pub fn disc(file: &SourceFile, problems: &mut Vec<Problem>) -> Result<DiscFile, Problem> {
    let mut reader = Reader::new(file, problems);
    // The version is read alone, since a newer format may have keys that this one refuses.
    let format = reader.root.get("format").cloned().and_then(|format| reader.read::<Spanned<u32>>(format));
    if let Some(format) = format.filter(|format| *format.get_ref() > FORMAT) {
        let cause = format!("this disc is in format {format}, but this shakki reads format {FORMAT}: update shakki");
        return Err(file.problem(format.span(), cause));
    }
    let brand = reader.take("brand").unwrap_or_default();
    let notices = reader.take_list("notice").into_iter().flatten().collect();
    let (pictures, menus) = (reader.take_tables("pictures"), reader.take_tables("menus"));
    let disc = DiscFile { brand, notices, pictures, menus, ..reader.rest().unwrap_or_default() };
    let of_menus = disc.menus.iter().map(|(_, menu)| (&menu.first_day, &menu.last_day));
    for (first, last) in disc.notices.iter().map(|notice| (&notice.first_day, &notice.last_day)).chain(of_menus) {
        days(first, last, &mut reader);
    }
    Ok(disc)
}

fn days(first: &Option<Spanned<Day>>, last: &Option<Spanned<Day>>, reader: &mut Reader) -> Days {
    let days = Days::new(first, last);
    last.iter().filter(|_| days.is_backwards()).for_each(|last| reader.report(last.span(), BACKWARDS));
    days
}

/// A file's `kind`, or the one that it seems to be meant for.
fn kind(reader: &mut Reader) -> Option<&'static str> {
    let Some(written) = reader.root.get("kind").cloned() else {
        let signs = [("step", "lesson"), ("puzzle", "puzzles"), ("born", "player")];
        let seems = signs.into_iter().find(|(key, _)| reader.root.contains_key(*key)).map(|(_, kind)| kind);
        let example = seems.unwrap_or("lesson");
        reader.report(0..0, format!("a page starts by saying what it is, such as kind = \"{example}\""));
        return seems;
    };
    let word: Spanned<String> = reader.read(written)?;
    if !KINDS.iter().any(|kind| kind.eq_ignore_ascii_case(word.get_ref())) {
        reader.report(word.span(), format!("there is no kind `{word}`{}", choices(word.get_ref(), &KINDS)));
    }
    closest(word.get_ref(), KINDS)
}

/// Whatever can be read of a page, so that its other mistakes are found too.
pub fn page(file: &SourceFile, problems: &mut Vec<Problem>) -> Option<(PageFile, Common)> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Bare {
        #[serde(rename = "kind")]
        _kind: IgnoredAny,
    }
    let mut reader = Reader::new(file, problems);
    let (kind, first, last) = (kind(&mut reader)?, reader.take("first-day"), reader.take("last-day"));
    let common = Common { days: days(&first, &last, &mut reader), picture: reader.take("picture") };
    let page = match kind {
        "lesson" | "story" | "quiz" => {
            let steps = reader.take_list("step");
            let mut lesson: Lesson = reader.rest().unwrap_or_default();
            lesson.step.extend(steps);
            lesson.genre = match kind {
                "story" => Genre::Story,
                "quiz" => Genre::Quiz,
                _ if lesson.test => Genre::Test,
                _ => Genre::Lesson,
            };
            PageFile::Lesson(lesson)
        }
        "puzzles" => {
            let puzzles = reader.take_list("puzzle");
            let mut list: Puzzles = reader.rest().unwrap_or_default();
            list.puzzle.extend(puzzles);
            PageFile::Puzzles(list)
        }
        "player" => PageFile::Player(reader.rest()?),
        "for-you" => reader.rest::<Bare>().map(|_| PageFile::Personal(Personal::ForYou))?,
        "strength" => reader.rest::<Bare>().map(|_| PageFile::Personal(Personal::Strength))?,
        "my-games" => reader.rest::<Bare>().map(|_| PageFile::Personal(Personal::MyGames))?,
        "profiles" => reader.rest::<Bare>().map(|_| PageFile::Personal(Personal::Profiles))?,
        "weekly" => PageFile::Weekly(reader.rest()?),
        _ => PageFile::Play(reader.rest()?),
    };
    Some((page, common))
}
