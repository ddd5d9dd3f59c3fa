//! Adds remarks and side lines to a game's main line, beside those that it has.

use super::game::Game;
use super::symbols::QUALITIES;
use super::tree::Node;
use engine::rules::history::History;
use engine::rules::position::ends;
use shakmaty::Move;

pub struct Annotation {
    /// An index into the moves of the main line.
    pub ply: usize,
    /// `!`, `?` or `??`.
    pub sign: &'static str,
    pub comment: String,
    /// The reply to draw as a red arrow.
    pub threat: Option<Move>,
    /// What could have been played instead.
    pub line: Vec<Move>,
    pub line_comment: String,
}

impl Game {
    /// The nodes of the main line's moves, up to a pass.
    fn main_nodes(&self) -> Vec<usize> {
        self.trunk().into_iter().skip(1).take_while(|&index| self.nodes[index].played.is_some()).collect()
    }

    pub fn history(&self) -> History {
        let mut history = History::new(self.start().clone());
        self.main_nodes().into_iter().filter_map(|index| self.nodes[index].played).for_each(|m| history.play(m));
        history
    }

    /// The game's own signs stay, and a remark or a line that it has already is not added again.
    pub fn annotate(&mut self, annotations: impl Iterator<Item = Annotation>) {
        let main = self.main_nodes();
        for Annotation { ply, sign, comment, threat, line, line_comment } in annotations {
            let node = &mut self.nodes[main[ply]];
            if node.glyphs.iter().all(|&glyph| usize::from(glyph) > QUALITIES.len()) {
                node.glyphs
                    .splice(0..0, QUALITIES.iter().zip(1..).find(|(known, _)| **known == sign).map(|(_, glyph)| glyph));
            }
            if !node.comment.split_whitespace().collect::<Vec<_>>().join(" ").contains(&comment) {
                let arrow = threat.map(ends).map(|(from, to)| format!(" [%cal R{from}{to}]"));
                node.comment = format!("{} {comment}{}", node.comment, arrow.unwrap_or_default());
            }
            let mut parent = node.parent.unwrap_or(0);
            if line.is_empty()
                || self.nodes.iter().any(|other| other.parent == Some(parent) && other.played == line.first().copied())
            {
                continue;
            }
            let first = self.nodes.len();
            for m in line {
                self.nodes.push(Node::new(Some(parent), Some(m), self.nodes[parent].position.after(m), 0..0));
                parent = self.nodes.len() - 1;
            }
            self.nodes[first].comment = line_comment;
        }
    }
}
