//! The programs that can speak a language, best first.

use super::config::Voices;
use std::path::{Path, PathBuf};

#[derive(Debug, Clone, PartialEq)]
pub enum Voice {
    /// It is given UTF-8.
    Command(Vec<String>),
    /// Loading its model takes seconds, so the next one is started ahead.
    Piper(Vec<String>),
    /// It is given Latin-1.
    Festival(Vec<String>),
    #[cfg(windows)]
    Windows,
}

impl Voice {
    pub fn name(&self) -> &str {
        match self {
            Voice::Command(command) | Voice::Piper(command) | Voice::Festival(command) => &command[0],
            #[cfg(windows)]
            Voice::Windows => "Windows",
        }
    }
}

/// Festival's voices for each language, best first.
const FESTIVAL: [(&str, &str); 2] =
    [("fi", "suo_fi_lj_diphone hy_fi_mv_diphone"), ("en", "cmu_us_slt_arctic_hts kal_diphone ked_diphone")];

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.into()).collect()
}

/// Where Piper's models are looked for.
pub fn folders() -> Vec<PathBuf> {
    let own = directories::ProjectDirs::from("", "", "shakki").map(|folders| folders.data_dir().to_owned());
    // systemd sets it for the service, which has no home.
    own.into_iter()
        .chain(std::env::var_os("STATE_DIRECTORY").map(PathBuf::from))
        .map(|folder| folder.join("voices"))
        .collect()
}

/// Models are named as `fi_FI-harri-medium.onnx` is.
fn model(code: &str, folders: &[PathBuf]) -> Option<PathBuf> {
    let files = folders.iter().flat_map(std::fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let speaks = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".onnx") && name.split(['_', '-', '.']).next() == Some(code)
    };
    files.filter(speaks).min()
}

/// Debian's `/usr/bin/piper` sets up gaming mice, and must not be started.
fn piper(model: &Path) -> Voice {
    let on_path: Vec<PathBuf> = std::env::var_os("PATH").iter().flat_map(std::env::split_paths).collect();
    let beside = ["piper", "bin"].map(|folder| model.with_file_name(folder));
    let programs =
        beside.iter().chain(&on_path).map(|it| it.join("piper").with_extension(std::env::consts::EXE_EXTENSION));
    let is_piper =
        |path: &PathBuf| path.is_file() && path.canonicalize().is_ok_and(|it| it != Path::new("/usr/bin/piper"));
    let mut command = match programs.into_iter().find(is_piper) {
        Some(program) => vec![program.to_string_lossy().into()],
        None => words(&["python3", "-m", "piper"]),
    };
    command.extend(words(&["--model", &model.to_string_lossy(), "--output_file", "-"]));
    Voice::Piper(command)
}

/// It fails if it has none of these voices, where it would else read on in another language.
fn festival(names: &str) -> Voice {
    let choice = |name| format!("((member '{name} (voice.list)) (voice_{name})) ");
    let choices: String = names.split(' ').map(choice).collect();
    Voice::Festival(words(&["text2wave", "-eval", &format!("(cond {choices}(t (exit 1)))")]))
}

/// A configured voice is the only one. `volume` is from 0 to 10.
pub fn candidates(configured: &Voices, code: &str, volume: u8, folders: &[PathBuf]) -> Vec<Voice> {
    if let Some(command) = configured.get(code).or(configured.get("")) {
        let percent = (u32::from(volume) * 10).to_string();
        let filled = command.iter().map(|word| word.replace("{volume}", &percent).replace("{lang}", code));
        return vec![Voice::Command(filled.collect())];
    }
    let language = code.split('-').next().unwrap_or(code).to_lowercase();
    let mut voices: Vec<Voice> = model(&language, folders).as_deref().map(piper).into_iter().collect();
    #[cfg(windows)]
    voices.push(Voice::Windows);
    voices.extend(FESTIVAL.iter().filter(|(known, _)| *known == language).map(|(_, names)| festival(names)));
    voices.push(Voice::Command(words(&["espeak-ng", "-v", code, "--stdin", "--stdout"])));
    voices
}

pub fn latin1(text: &str) -> Vec<u8> {
    let nearest = |letter: char| match letter {
        'š' => b"sh".to_vec(),
        'Š' => b"Sh".to_vec(),
        'ž' | 'Ž' => b"s".to_vec(),
        '–' | '—' => b",".to_vec(),
        // It would say the hyphen, and the number before it digit by digit.
        '-' => b" ".to_vec(),
        '…' => b".".to_vec(),
        '’' => b"'".to_vec(),
        _ => vec![u8::try_from(letter).unwrap_or(b' ')],
    };
    text.chars().flat_map(nearest).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_best_comes_first_and_a_configured_one_alone() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("fi_FI-harri-medium.onnx"), "").unwrap();
        let of = |configured: &Voices, code| candidates(configured, code, 4, &[folder.path().into()]);
        let none = Voices::new();
        assert!(matches!(of(&none, "fi")[..], [Voice::Piper(_), Voice::Festival(_), Voice::Command(_)]));
        assert!(matches!(of(&none, "en")[..], [Voice::Festival(_), Voice::Command(_)]));
        assert!(matches!(of(&none, "sv")[..], [Voice::Command(_)]));
        let own = Voices::from([("fi".into(), words(&["say", "{lang}-{volume}"]))]);
        assert_eq!(of(&own, "fi"), [Voice::Command(words(&["say", "fi-40"]))]);
        assert_eq!(of(&own, "en"), of(&none, "en"));
    }

    #[test]
    fn festival_gets_the_letters_that_it_knows() {
        assert_eq!(latin1("Fišer – hyvä 13-vuotias ♞"), b"Fisher , hyv\xE4 13 vuotias  ");
    }
}
