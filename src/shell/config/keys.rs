//! Each key of the config, and the values that it takes.

use super::hours::{Day, Hours, WEEKDAYS, Week, weekdays};
use super::season::Season;
use super::values::{Config, Mode};
use crate::disc::PageId;
use crate::input::bindings::Code;
use crate::player::settings::{LOUDEST, Speed};
use crate::player::venue::{LONGEST_IDLE, PIN_DIGITS};
use crate::render::Rotation;
use crate::scene::Button;
use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

const FORMAT: i64 = 1;
pub const KEYS: [&str; 25] = [
    "format",
    "mode",
    "language",
    "languages",
    "disc",
    "hide",
    "welcome",
    "idle",
    "stats",
    "speech",
    "large-text",
    "flat-board",
    "reduced-motion",
    "pace",
    "volume",
    "max-volume",
    "voice",
    "hours",
    "cec",
    "debounce",
    "keys",
    "staff-pin",
    "rotate",
    "sound",
    "first-start",
];
/// These hold keys of their own, each of which can be mistaken alone.
const TABLES: [&str; 4] = ["welcome", "voice", "hours", "keys"];
const LONGEST_WELCOME: usize = 200;

/// An error says what the value should have been.
type Checked<T> = Result<T, String>;

fn integer(value: &DeValue) -> Option<i64> {
    value.as_integer().and_then(|number| i64::from_str_radix(number.as_str(), number.radix()).ok())
}

fn number(value: &DeValue, range: RangeInclusive<u32>, unit: &str) -> Checked<u32> {
    let number = integer(value).and_then(|number| number.try_into().ok()).filter(|number| range.contains(number));
    number.ok_or(format!("it must be a whole number{unit} from {} to {}, with no quotes", range.start(), range.end()))
}

fn volume(value: &DeValue) -> Checked<u8> {
    Ok(number(value, 0..=LOUDEST.into(), "")? as u8)
}

fn switch(value: &DeValue) -> Checked<bool> {
    value.as_bool().ok_or("it must be true or false, with no quotes".into())
}

fn text<'a>(value: &'a DeValue) -> Checked<&'a str> {
    value.as_str().ok_or("it must be text in quotes".into())
}

fn texts(value: &DeValue, example: &str) -> Checked<Vec<String>> {
    let texts = value.as_array().and_then(|list| list.iter().map(|it| Some(it.get_ref().as_str()?.into())).collect());
    texts.ok_or(format!("it must be a list such as {example}"))
}

fn choice<T: Copy>(value: &DeValue, choices: &[(&str, T)]) -> Checked<T> {
    let chosen = choices.iter().find(|(name, _)| value.as_str().is_some_and(|it| it.trim().eq_ignore_ascii_case(name)));
    let names: Vec<String> = choices.iter().map(|(name, _)| format!("\"{name}\"")).collect();
    chosen.map(|&(_, chosen)| chosen).ok_or(format!("it must be one of {}", names.join(", ")))
}

fn welcome(value: &DeValue) -> Checked<String> {
    let line = text(value)?.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_fit = line.chars().count() <= LONGEST_WELCOME && !line.contains(char::is_control);
    is_fit.then_some(line).ok_or(format!("it must be plain text of at most {LONGEST_WELCOME} characters"))
}

fn pin(value: &DeValue) -> Checked<Option<String>> {
    let digits = value.as_str().map(|digits| digits.trim().to_owned()).or(integer(value).map(|it| it.to_string()));
    let is_pin = |digits: &str| PIN_DIGITS.contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
    match digits {
        Some(digits) if digits.is_empty() => Ok(None),
        Some(digits) if is_pin(&digits) => Ok(Some(digits)),
        _ => Err(format!("it must be {} to {} digits in quotes", PIN_DIGITS.start(), PIN_DIGITS.end())),
    }
}

fn binding(value: &DeValue) -> Checked<Option<Button>> {
    let name = value.as_str().map(str::to_lowercase).or(integer(value).map(|digit| digit.to_string()));
    let names = Button::NAMED.map(|(name, _)| name).join(", ");
    match name.as_deref() {
        Some("none") => Ok(None),
        name => name.and_then(Button::named).map(Some).ok_or(format!("it must be {names}, a digit or none, in quotes")),
    }
}

fn unknown(key: &str) -> String {
    let likeness = |known: &&str| strsim::jaro_winkler(known, &key.to_lowercase());
    match KEYS.into_iter().filter(|known| likeness(known) > 0.8).max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(known) => format!("there is no such key. Did you mean {known}?"),
        None => format!("there is no such key. The keys are {}", KEYS.join(", ")),
    }
}

fn opening(value: &DeValue) -> Checked<Day> {
    value.as_str().and_then(Day::read).ok_or("it must be such as \"9:00-20:00\", \"9-12, 13-17\" or \"closed\"".into())
}

/// `when` is some weekdays, or dates. Dates take one day's hours, or a table of weekdays.
fn set_hours(hours: &mut Hours, when: &str, value: &DeValue) -> Checked<()> {
    let days = |when: &str| {
        let unknown = || {
            format!("hours are given by day, as hours.mon or hours.\"24.12.\". The days are {}", WEEKDAYS.join(", "))
        };
        weekdays(when).ok_or_else(unknown)
    };
    if !when.starts_with(|c: char| c.is_ascii_digit()) {
        let (days, day) = (days(when)?, Some(opening(value)?).filter(|day| *day != Day::default()));
        days.into_iter().for_each(|place| hours.week[place] = day.clone());
        return Ok(());
    }
    let (season, mut week) = (Season::read(when)?, Week::default());
    match value.as_table() {
        None => week.fill(Some(opening(value)?)),
        Some(table) => {
            for (when, value) in by_length(table) {
                let day = opening(value.get_ref())?;
                days(when.get_ref())?.into_iter().for_each(|place| week[place] = Some(day.clone()));
            }
        }
    }
    hours.seasons.push((season, week));
    Ok(())
}

/// The longest keys first, so that `fri` wins over `mon-fri`.
fn by_length<'a>(table: &'a DeTable) -> Vec<(&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| Reverse(key.get_ref().len()));
    entries
}

/// `inner` is the key within one of the `TABLES`, or empty.
fn set(config: &mut Config, key: &str, inner: &str, value: &DeValue) -> Checked<()> {
    let is_auto = value.as_str() == Some("auto");
    match key {
        _ if KEYS.contains(&inner) => return Err(format!("{inner} belongs above the first [heading]")),
        "format" => _ = number(value, 1..=FORMAT as u32, "")?,
        "mode" => {
            let [window, home, kiosk] = [Mode::Window, Mode::Home, Mode::Kiosk].map(Some);
            config.mode = choice(value, &[("auto", None), ("window", window), ("home", home), ("kiosk", kiosk)])?;
        }
        "language" => config.language = Some(text(value)?.trim().into()).filter(|_| !is_auto),
        "languages" => {
            config.languages = texts(value, "[\"fi\", \"sv\", \"en\"]")?.iter().map(|code| code.trim().into()).collect()
        }
        "disc" => config.disc = Some(text(value)?).filter(|path| !path.is_empty()).map(Into::into),
        "hide" => {
            config.hide = texts(value, "[\"games\", \"extras/openings\"]")?;
            if config.hide.extract_if(.., |page| PageId::of_path(page).is_main()).count() > 0 {
                return Err("the main menu cannot be hidden, though its entries can".into());
            }
        }
        "welcome" => config.welcome.extend(Some((inner.into(), welcome(value)?)).filter(|(_, line)| !line.is_empty())),
        "idle" => config.idle = Duration::from_secs(number(value, 1..=LONGEST_IDLE, " of seconds")?.into()),
        "stats" => config.stats = switch(value)?,
        "speech" => config.settings.speech = switch(value)?,
        "large-text" => config.settings.large_text = switch(value)?,
        "flat-board" => config.settings.flat_board = switch(value)?,
        "reduced-motion" => config.settings.reduced_motion = switch(value)?,
        "pace" => {
            let paces = [("slow", Speed::Slow), ("normal", Speed::Normal), ("fast", Speed::Fast)];
            config.settings.pace = choice(value, &paces)?;
        }
        "volume" if is_auto => config.volume = None,
        "volume" => config.volume = Some(volume(value)?),
        "max-volume" => config.max_volume = volume(value)?,
        "voice" if is_auto => _ = config.voices.remove(inner),
        "voice" => match texts(value, "[\"espeak-ng\", \"-v\", \"{lang}\"]")? {
            command if command.is_empty() => return Err("it must name a program".into()),
            command => _ = config.voices.insert(inner.into(), command),
        },
        "hours" => set_hours(&mut config.hours, inner, value)?,
        "cec" => config.cec = switch(value)?,
        "debounce" => config.debounce = Duration::from_millis(number(value, 0..=2000, " of milliseconds")?.into()),
        "keys" => {
            let code = Code::named(inner).ok_or("a key is named as `shakki inputs` shows it, as in keys.KEY_RED")?;
            config.bindings.0.insert(code, binding(value)?);
        }
        "staff-pin" => config.staff_pin = pin(value)?,
        "rotate" => {
            let rotation = integer(value).and_then(|degrees| Rotation::of_degrees(degrees.try_into().ok()?));
            config.rotation = rotation.ok_or("it must be 0, 90, 180 or 270, with no quotes")?;
        }
        "sound" => config.sound = Some(text(value)?.trim().into()).filter(|_| !is_auto),
        "first-start" => config.first_start = switch(value)?,
        _ => return Err(unknown(key)),
    }
    Ok(())
}

/// The config, and the offset and cause of each mistake.
pub fn read(table: &DeTable) -> (Config, Vec<(usize, String)>) {
    let (mut config, mut mistakes) = (Config::default(), Vec::new());
    if let Some(value) = table.get("format")
        && let Some(newer) = integer(value.get_ref()).filter(|&format| format > FORMAT)
    {
        let cause = format!("it is in format {newer}, and this shakki reads format {FORMAT}; none of it is used");
        return (config, vec![(value.span().start, cause)]);
    }
    for (key, value) in table {
        let name: &str = key.get_ref();
        let entries: Vec<_> = match value.get_ref().as_table().filter(|_| TABLES.contains(&name)) {
            Some(table) => {
                by_length(table).into_iter().map(|(inner, value)| (&**inner.get_ref(), inner.span(), value)).collect()
            }
            None => vec![("", key.span(), value)],
        };
        for (inner, span, value) in entries {
            if let Err(cause) = set(&mut config, name, inner, value.get_ref()) {
                let (dot, outcome) = (if inner.is_empty() { "" } else { "." }, "is left at its default");
                let outcome = if name == "hide" && !config.hide.is_empty() {
                    "is used in part"
                } else if KEYS.contains(&name) {
                    outcome
                } else {
                    "is left out"
                };
                mistakes.push((span.start, format!("{name}{dot}{inner} {outcome}: {cause}")));
            }
        }
    }
    (config, mistakes)
}
