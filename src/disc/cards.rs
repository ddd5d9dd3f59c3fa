//! Games by their tags, which are read without compiling any moves.

use super::loaded::Disc;
use super::page_id::PageId;
use super::sections;
use super::tree::Node;
use crate::formats::pgn::Card;

/// The most of a curator's games that a player's page links to.
const MOST_LINKS: usize = 40;

impl Disc {
    /// A game's tags, without compiling its moves.
    pub fn card(&self, page: &PageId) -> Option<Card> {
        self.card_of(self.tree.node(page)?).cloned()
    }

    /// The same for each of these pages, which may be all of a huge collection.
    pub fn cards<'a>(&'a self, pages: &'a [PageId]) -> impl Iterator<Item = Option<&'a Card>> {
        self.tree.meter.over(pages.iter()).map(|page| self.card_of(self.tree.node(page)?))
    }

    fn card_of<'a>(&self, node: &'a Node) -> Option<&'a Card> {
        (!node.is_folder()).then(|| self.tree.contents(node).card.as_ref())?
    }

    fn is_game_of(&self, node: &Node, names: &[String]) -> bool {
        self.card_of(node).is_some_and(|card| card.players.iter().any(|name| names.contains(name))) && self.plays(node)
    }

    /// The games in which one of these PGN names plays: the built-in ones, and then the first of the curator's.
    pub fn games_of(&self, names: &[String]) -> Vec<PageId> {
        let (own, built_in): (Vec<&Node>, _) =
            self.tree.walk(&self.tree.root).into_iter().partition(|node| node.built_in.is_none());
        let own = own.into_iter().filter(|node| self.is_game_of(node, names)).take(MOST_LINKS);
        built_in
            .into_iter()
            .filter(|node| self.is_game_of(node, names))
            .chain(own)
            .map(|node| node.page.clone())
            .collect()
    }

    /// The last built-in game of these names, found without reading a curator's collections.
    pub fn last_game_of(&self, names: &[String]) -> Option<&PageId> {
        let games = self.tree.contents(self.tree.node(&sections::GAMES.into())?).nodes.values().rev();
        games.filter(|node| node.built_in.is_some()).find(|node| self.is_game_of(node, names)).map(|it| &it.page)
    }
}
