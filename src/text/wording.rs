//! How words are asked for: by a message id, which may be made of a name.

/// Words of the disc: a message id, and what a curator wrote in place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Text {
    pub id: String,
    pub inline: Option<String>,
    /// The id of the page that they belong to; None for the interface.
    pub page: Option<String>,
}

impl Text {
    pub fn id(id: impl Into<String>) -> Text {
        Text { id: id.into(), inline: None, page: None }
    }
}

/// Whether an id is asked for by what a tag or a player's file says. Such a message belongs to no page.
pub fn is_name(id: &str) -> bool {
    ["person-", "place-", "event-", "outcome-"].iter().any(|kind| id.starts_with(kind))
}

/// A name as a part of an id: lower-case ASCII, with one hyphen for each run of anything else.
pub fn slug(name: &str) -> String {
    let ascii = deunicode::deunicode(name).to_ascii_lowercase();
    ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-")
}
