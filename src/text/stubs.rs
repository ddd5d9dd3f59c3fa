//! The files of a translation. A stub is a mark and then the source text, and counts as missing.

use super::namesakes::unprefixed;
use super::syntax::Definition;
pub use super::syntax::MARK;
use super::translations::{Lang, Translations};
use super::wording::{Text, is_name};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Write;

/// The file for what a curator wrote in place.
const INLINE_FILE: &str = "own.ftl";
const HEADER: &str = "\
### Translate each text that starts with TODO and take that word and its colon away.
### Until then the viewer sees the text in another language.
### Keep the names before the =, and { $variables } and { SAN(\"Nf3\") } as they are.
";

/// A language's name for itself, and its letters for the king, queen, rook, bishop and knight.
const KNOWN: [(&str, &str, &str); 14] = [
    ("da", "Dansk", "K D T L S"),
    ("de", "Deutsch", "K D T L S"),
    ("es", "Español", "R D T A C"),
    ("et", "Eesti", "K L V O R"),
    ("fr", "Français", "R D T F C"),
    ("it", "Italiano", "R D T A C"),
    ("nb", "Norsk", "K D T L S"),
    ("nl", "Nederlands", "K D T L P"),
    ("no", "Norsk", "K D T L S"),
    ("pl", "Polski", "K H W G S"),
    ("pt", "Português", "R D T B C"),
    ("ru", "Русский", "Кр Ф Л С К"),
    ("sv", "Svenska", "K D T L S"),
    ("uk", "Українська", "Кр Ф Т С К"),
];

/// A text to be translated.
pub struct Original {
    pub id: String,
    /// Relative to a language's folder.
    file: String,
    /// In Fluent's syntax: all that follows the `=`.
    written: String,
}

impl Original {
    /// Whether it is the curator's.
    pub fn is_own(&self) -> bool {
        self.file == INLINE_FILE
    }
}

/// The files that change, by their paths in the language's folder or else by their whole names.
#[derive(Default)]
pub struct Changes {
    /// Text for the end of a file, which may be new.
    pub appended: BTreeMap<String, String>,
    /// Lines for messages that a file has in part, each with its offset.
    pub inserted: BTreeMap<String, Vec<(usize, String)>>,
    pub added: usize,
}

/// Plain text in Fluent's syntax, on one line.
fn escaped(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let letter = |c: char| if c == '{' || c == '}' { format!("{{ \"{c}\" }}") } else { c.into() };
    [" ".into()].into_iter().chain(text.chars().map(letter)).collect()
}

/// Everything that a whole translation holds, in `from` where that language has it.
pub fn originals(translations: &Translations, from: Lang, inline: &[Text]) -> Vec<Original> {
    let (mut originals, mut places) = (Vec::<Original>::new(), HashMap::new());
    let mut add = |original: Original, overrides: bool| match places.get(&original.id) {
        Some(&place) if overrides => originals[place] = original,
        Some(_) => {}
        None => {
            places.insert(original.id.clone(), originals.len());
            originals.push(original);
        }
    };
    let of_inline = |text: &Text| {
        Some(Original { id: text.id.clone(), file: INLINE_FILE.into(), written: escaped(&translations.inline(text)?) })
    };
    for lang in [from, translations.home()].into_iter().chain(translations.langs()) {
        // A name that only another language translates is right as it is written.
        let counts = |it: &Definition| !it.is_stub && (!it.is_own || lang == from || !is_name(&it.id));
        for it in translations.definitions(lang).into_iter().filter(counts) {
            let built_in = it.file.splitn(3, '/').nth(2).filter(|_| !it.is_own);
            let (file, written) = (built_in.unwrap_or(INLINE_FILE).into(), it.written().into());
            add(Original { id: translations.id_to_write(&it), file, written }, it.is_own && lang == from);
        }
        if lang == translations.home() {
            inline.iter().filter_map(of_inline).for_each(|original| {
                let overrides = translations.is_overruled(&original.id) && !translations.translates(from, &original.id);
                add(original, overrides);
            });
        }
    }
    originals
}

/// The originals that a language lacks; a new language, None, lacks them all.
pub fn gaps<'a>(
    translations: &Translations,
    lang: Option<Lang>,
    originals: &'a [Original],
    inline: &[Text],
) -> Vec<&'a Original> {
    let is_home = lang == Some(translations.home());
    let in_place: HashSet<&str> = inline.iter().filter(|_| is_home).map(|text| text.id.as_str()).collect();
    let has = |id: &str| in_place.contains(id) || lang.is_some_and(|lang| translations.translates(lang, id));
    originals.iter().filter(|original| !has(&original.id)).collect()
}

/// What follows the `=` of a new line: the translation where it is well known, or else a stub.
fn first_draft(code: &str, original: &Original) -> String {
    let known = KNOWN.iter().find(|(known, ..)| Some(*known) == code.split('-').next());
    let ready = known.and_then(|(_, name, letters)| match unprefixed(&original.id).split_once('.') {
        Some(("letters", "castling")) => Some("0"),
        Some(("letters", piece)) => {
            letters.split(' ').nth(["king", "queen", "rook", "bishop", "knight"].iter().position(|it| *it == piece)?)
        }
        _ => (unprefixed(&original.id) == "language-name").then_some(name),
    });
    ready.map_or_else(|| format!(" {MARK}{}", original.written), |ready| format!(" {ready}"))
}

/// A message of these parts, whose value comes first if it has one.
fn message(name: &str, parts: &[&Original], value: impl Fn(&Original) -> String) -> String {
    let mut text = format!("{name} =");
    for part in parts {
        _ = match part.id.split_once('.') {
            Some((_, attribute)) => write!(text, "\n    .{attribute} ={}", value(part)),
            None => write!(text, "{}", value(part)),
        };
    }
    text
}

fn commented(text: &str) -> String {
    text.lines().map(|line| format!("# {line}").trim_end().to_string() + "\n").collect()
}

/// Adds a stub for each original that `existing` lacks, and changes nothing that is there.
pub fn changes(code: &str, originals: &[&Original], existing: &[Definition]) -> Changes {
    let present: HashSet<&str> = existing.iter().map(|it| it.id.as_str()).collect();
    let last_parts: HashMap<&str, &Definition> = existing.iter().map(|it| (it.message(), it)).collect();
    let (mut order, mut messages) = (Vec::new(), HashMap::<&str, Vec<&Original>>::new());
    for original in originals.iter().filter(|original| !present.contains(original.id.as_str())) {
        let name = original.id.split('.').next().unwrap_or(&original.id);
        let parts = messages.entry(name).or_default();
        order.extend(parts.is_empty().then_some(name));
        parts.insert(if original.id == name { 0 } else { parts.len() }, original);
    }
    let mut changes = Changes::default();
    for name in order {
        let parts = &messages[name];
        changes.added += parts.len();
        let source = commented(&message(name, parts, |part| part.written.clone()));
        let Some(last) = last_parts.get(name) else {
            let draft = message(name, parts, |part| first_draft(code, part));
            _ = write!(changes.appended.entry(parts[0].file.clone()).or_default(), "\n{source}{draft}\n");
            continue;
        };
        let insertions = changes.inserted.entry(last.file.into()).or_default();
        insertions.push((last.message_at, source));
        let after_equals = last.message_at + last.text[last.message_at..].find('=').map_or(0, |at| at + 1);
        for part in parts {
            let draft = message(name, &[part], |part| first_draft(code, part)).split_off(name.len() + 2);
            insertions.push((if part.id == name { after_equals } else { last.value.end }, draft));
        }
    }
    changes
}

/// A file's text with its changes. `text` is None for a new file.
pub fn apply(text: Option<&str>, mut inserted: Vec<(usize, String)>, appended: &str) -> String {
    let mut text = text.unwrap_or(HEADER).to_string();
    inserted.sort_by_key(|(at, _)| *at);
    inserted.iter().rev().for_each(|(at, lines)| text.insert_str(*at, lines));
    if !text.ends_with('\n') {
        text.push('\n');
    }
    text + appended
}
