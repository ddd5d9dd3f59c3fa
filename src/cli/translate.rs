//! `shakki translate`: writes a stub for each text that a language lacks, and changes nothing that is there.

use super::check::{counted, report};
use super::usage::Usage;
use crate::disc::check::inline_texts;
use crate::shell::{atomic, folder};
use crate::text::{self, stubs};
use anyhow::{Context, anyhow, ensure};
use std::collections::BTreeMap;
use std::fs;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// The language's code, such as sv
    lang: String,
    /// The disc folder, which is made if it is not there
    #[arg(long, value_name = "DIR")]
    disc: PathBuf,
    /// The language to translate from [default: the disc's own]
    #[arg(long, value_name = "LANG")]
    from: Option<String>,
}

/// The entry of a folder that has this name, in capitals or not; or else a new one.
fn entry(folder: &Path, name: &str) -> PathBuf {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten();
    paths.filter(|it| it.file_name().eq_ignore_ascii_case(name)).map(|it| it.path()).max().unwrap_or(folder.join(name))
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    if !text::is_code(&args.lang) {
        return Err(Usage(format!("\"{}\" is not a language code such as sv, de or pt-BR", args.lang)).into());
    }
    fs::create_dir_all(&args.disc).with_context(|| format!("cannot make the folder {}", args.disc.display()))?;
    let disc = folder::load(Some(&args.disc), &[])?;
    let (translations, target) = (&disc.translations, entry(&entry(&args.disc, "locales"), &args.lang));
    // A message that cannot be read would seem to be missing, and get a stub.
    let mut broken = disc.problems.clone();
    broken.retain(|problem| Path::new(&problem.file).starts_with(&target));
    report(&broken);
    ensure!(broken.is_empty(), "nothing was written: mend {} first", counted(broken.len(), "problem"));

    let lang = translations.find(&args.lang);
    let from = match &args.from {
        Some(code) => translations
            .find(code)
            .ok_or_else(|| Usage(format!("there is no language \"{code}\" to translate from")))?,
        None => translations.home(),
    };
    let inline = inline_texts(&disc);
    let originals = stubs::originals(translations, from, &inline);
    let gaps = stubs::gaps(translations, lang, &originals, &inline);
    let existing: Vec<_> =
        lang.iter().flat_map(|&lang| translations.definitions(lang)).filter(|it| it.is_own).collect();
    let stubs::Changes { appended, inserted, added } = stubs::changes(&args.lang.to_lowercase(), &gaps, &existing);

    let mut files: BTreeMap<PathBuf, (Vec<_>, String)> = BTreeMap::new();
    inserted.into_iter().for_each(|(name, lines)| files.entry(name.into()).or_default().0 = lines);
    appended.into_iter().for_each(|(path, text)| files.entry(target.join(path)).or_default().1 = text);
    let mut texts = Vec::new();
    for (path, (inserted, appended)) in files {
        let link = path.ancestors().take_while(|path| *path != args.disc).find(|path| path.is_symlink());
        ensure!(link.is_none(), "nothing was written: {} is a link", link.unwrap_or(&path).display());
        let old = path.exists().then(|| folder::read_text(&path)).transpose();
        let old = old.map_err(|cause| anyhow!("{}: {cause}", path.display()))?;
        texts.push((stubs::apply(old.as_deref(), inserted, &appended), path));
    }
    for (text, path) in &texts {
        atomic::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let (kept, files) = (originals.len() - gaps.len(), counted(texts.len(), "file"));
    eprintln!("{}: {} added to {files}, {kept} already translated", target.display(), counted(added, "text"));
    if !gaps.is_empty() {
        eprintln!(
            "Translate the texts that start with {}, and then run `shakki check`.",
            stubs::MARK.trim_end_matches(':')
        );
    }
    Ok(ExitCode::SUCCESS)
}
