//! Takes the lines that are not TOML out of a config, so that a missing quote costs one key and not the file.

use encoding_rs::Encoding;
use toml::de::DeTable;

/// The most lines that one value can be found to run over, in a file that has a mistake.
const LONGEST_VALUE: usize = 40;
const MOST_MISTAKES: usize = 30;
const ONE_OR_EACH: &str = "an earlier line gives this setting one value for all. To give each language its own, \
    put a language on that line too, as in welcome.fi = \"Hei\"";

/// UTF-8, or UTF-16 with a byte order mark.
fn decoded(bytes: &[u8]) -> String {
    let decoded = Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
    decoded.unwrap_or_else(|| String::from_utf8_lossy(bytes)).replace("\r\n", "\n")
}

/// A line in any other encoding is None.
fn lines_of(bytes: &[u8]) -> Vec<Option<String>> {
    let line = |line: &str| match line.trim_start() {
        // A comment may be in any encoding.
        comment if comment.starts_with('#') => Some(line.replace(char::REPLACEMENT_CHARACTER, "?") + "\n"),
        _ => (!line.contains(char::REPLACEMENT_CHARACTER)).then(|| format!("{line}\n")),
    };
    decoded(bytes).split(['\n', '\r']).map(line).collect()
}

fn advice(line: &str) -> &'static str {
    match line {
        _ if line.contains(['“', '”', '‘', '’']) && !line.contains('"') => {
            "; quotes must be straight, as in \"this\""
        }
        _ if line.contains('\u{a0}') => "; it has a no-break space",
        _ => "",
    }
}

/// The text with its faulty lines made into comments, so that it can be edited and still loses nothing.
pub fn with_faults_as_comments(bytes: &[u8]) -> String {
    let (whole, sound) = (decoded(bytes), sound_lines(bytes).0);
    let mut kept = sound.lines();
    let line = |line: &str| match kept.next() {
        Some(sound) if !sound.is_empty() || line.is_empty() => format!("{sound}\n"),
        _ => format!("# {}\n", line.replace(char::is_control, " ")),
    };
    whole.split_terminator(['\n', '\r']).map(line).collect()
}

/// The text with its faulty lines left empty, and the number and fault of each.
pub fn sound_lines(bytes: &[u8]) -> (String, Vec<(usize, String)>) {
    let (mut lines, mut mistakes) = (Vec::new(), Vec::new());
    for line in lines_of(bytes) {
        if line.is_none() && mistakes.len() < MOST_MISTAKES {
            mistakes.push((lines.len() + 1, "this line is left out: it is not UTF-8, so save the file as that".into()));
        }
        lines.push(line.unwrap_or("\n".into()));
    }
    let fault = |lines: &[String]| DeTable::parse(&lines.concat()).err().map(|error| error.message().to_owned());
    let mut sound = if fault(&lines).is_none() { lines.len() } else { 0 };
    while sound < lines.len() {
        if mistakes.len() >= MOST_MISTAKES {
            mistakes.push((sound + 1, "there are too many mistakes, and the rest is left out".into()));
            break;
        }
        let mut ends = (sound + 1..=lines.len()).take(LONGEST_VALUE);
        match ends.find(|&end| lines[sound] == "\n" || fault(&lines[..end]).is_none()) {
            Some(end) => sound = end,
            None => {
                let fault = fault(&lines[..=sound]).unwrap_or_default();
                let fault = if fault.starts_with("cannot extend value") { ONE_OR_EACH } else { &fault };
                mistakes.push((sound + 1, format!("this line is left out: {fault}{}", advice(&lines[sound]))));
                lines[sound] = "\n".into();
            }
        }
    }
    (lines[..sound].concat(), mistakes)
}
