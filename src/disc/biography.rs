//! The facts about one player.

use super::page_id::PageId;
use super::problem::{Problem, SourceFile};
use super::schema;
use crate::text::Text;
use toml::Spanned;

#[derive(Debug)]
pub enum When {
    Date {
        year: u16,
        month: u8,
        day: u8,
    },
    /// An uncertain date, in words.
    About(Text),
}

#[derive(Debug)]
pub struct Happening {
    pub when: When,
    pub place: String,
}

#[derive(Debug)]
pub struct Dated {
    pub years: String,
    pub text: Text,
}

#[derive(Debug)]
pub struct Match {
    pub years: String,
    pub event: String,
    pub against: String,
    pub places: Vec<String>,
    /// Wins, losses and draws; None for a match that was never played.
    pub score: Option<[u8; 3]>,
    pub forfeits: u8,
    pub outcome: Option<Text>,
}

#[derive(Debug)]
pub struct Biography {
    pub page: PageId,
    pub pgn_names: Vec<String>,
    pub born: Happening,
    pub died: Option<Happening>,
    pub titles: Vec<Dated>,
    pub facts: Vec<Dated>,
    pub matches: Vec<Match>,
}

fn read_score(text: &str) -> Option<[u8; 3]> {
    let (wins, rest) = text.strip_prefix('+')?.split_once('-')?;
    let (losses, draws) = rest.split_once('=')?;
    Some([wins.trim().parse().ok()?, losses.trim().parse().ok()?, draws.trim().parse().ok()?])
}

pub fn compile(page: &PageId, written: schema::Player, file: &SourceFile) -> Result<Biography, Problem> {
    let happening = |written: Spanned<schema::Happening>| {
        let (span, written) = (written.span(), written.into_inner());
        let when = match (written.date, written.when) {
            (Some(date), None) => When::Date { year: date.year, month: date.month, day: date.day },
            (None, Some(id)) => When::About(page.attribute(&id)),
            _ => return Err(file.problem(span, "give either a `date` or, for an uncertain one, a `when`")),
        };
        Ok(Happening { when, place: written.place })
    };
    let dated = |prefix: &str, list: Vec<schema::Dated>| {
        list.into_iter()
            .map(|it| Dated {
                years: it.years,
                text: Text { inline: it.say, ..page.attribute(&format!("{prefix}-{}", it.id)) },
            })
            .collect()
    };
    let a_match = |it: schema::Match| {
        let unreadable =
            |score: &Spanned<String>| file.problem(score.span(), "a score is wins, losses and draws: +6-4=13");
        let score = it.score.map(|score| read_score(score.get_ref()).ok_or_else(|| unreadable(&score))).transpose()?;
        let outcome = it.outcome.map(|id| Text::id(format!("outcome-{id}")));
        Ok(Match {
            years: it.years,
            event: it.event,
            against: it.against,
            places: it.places,
            score,
            forfeits: it.forfeits,
            outcome,
        })
    };
    Ok(Biography {
        page: page.clone(),
        pgn_names: written.pgn_names,
        born: happening(written.born)?,
        died: written.died.map(happening).transpose()?,
        titles: dated("title", written.titles),
        facts: dated("fact", written.facts),
        matches: written.matches.into_iter().map(a_match).collect::<Result<_, Problem>>()?,
    })
}
