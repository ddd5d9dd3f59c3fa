//! Makes an interactive chapter a lesson, in which each of the solver's moves is a task.

use super::annotated::Annotated;
use super::page_id::PageId;
use super::reel::{BESIDE_A_TASK, Beat, Kind, Objection, Reel};
use super::shot::Shot;
use crate::formats::pgn::{Fault, Game};
use crate::text::{Text, Translations};
use engine::exercise::{Exercise, Goal, Guess, Recall};
use engine::rules::history::Verdict;
use shakmaty::{Color, Move};

/// The glyphs `!` and `!!`, which make a side line's move right too.
const PRAISE: [u8; 2] = [1, 3];

/// The side that the viewer plays, if the chapter is interactive and has a move for them.
pub fn solver(game: &Game) -> Option<Color> {
    let solver = game.head.is_interactive().then(|| game.head.orientation().unwrap_or(game.start().turn()))?;
    let mut moves = game.trunk().into_iter().map(|node| &game.nodes[node]);
    moves.any(|node| node.played.is_some() && node.position.turn() != solver).then_some(solver)
}

struct Book<'a> {
    game: &'a Game,
    moves: Vec<Annotated>,
    children: Vec<Vec<usize>>,
    translations: &'a Translations,
}

impl Book<'_> {
    fn length(&self, text: &Text) -> usize {
        self.translations.longest(text).unwrap_or(0)
    }

    fn given(&self, text: &Text) -> Option<Text> {
        self.translations.has(text).then(|| text.clone())
    }

    /// Whether its words can stand beside the viewer's board.
    fn is_brief(&self, node: usize) -> bool {
        self.length(&self.moves[node].caption) <= BESIDE_A_TASK && self.moves[node].notes.is_empty()
    }

    fn beat(&self, node: usize, id: String, shots: &[Shot]) -> Beat {
        let node = &self.game.nodes[node];
        let mut beat = Beat::new(node.position.clone(), shots.to_vec(), node.span.clone());
        beat.teaching.id = id;
        beat
    }

    /// The position after a move, without the move being played again.
    fn at_rest(&self, node: usize) -> &[Shot] {
        let shots = &self.moves[node].shots;
        &shots[shots.len() - 1..]
    }

    /// A step that only shows and tells.
    fn told(&self, node: usize, shots: &[Shot]) -> Beat {
        let Annotated { key, caption, notes, picture, .. } = &self.moves[node];
        let mut beat = self.beat(node, key.clone(), shots);
        beat.say(caption.clone(), self.translations);
        beat.illustrate(picture.clone());
        notes.iter().for_each(|note| beat.note(note.clone(), self.translations));
        beat
    }

    /// What the author says of a side line: at its first move, or else further on.
    fn objection(&self, first: usize) -> Option<Objection> {
        let mut line = std::iter::successors(Some(first), |&node| self.children[node].first().copied());
        let said = line.find(|&node| self.translations.has(&self.moves[node].caption))?;
        let (played, text) = (self.game.nodes[first].played?, self.moves[said].caption.clone());
        let way = std::iter::successors(Some(said), |&node| self.game.nodes[node].parent.filter(|_| node != first));
        let mut way: Vec<usize> = way.collect();
        way.reverse();
        let shots = way.into_iter().flat_map(|node| self.moves[node].shots.clone()).collect();
        Some(Objection { played, length: self.length(&text), text, shots })
    }

    /// Asks for `played`, which leads from `now` to `answer`.
    fn task(&self, now: usize, answer: usize, played: Move, shots: &[Shot]) -> Beat {
        let (nodes, position) = (&self.game.nodes, &self.game.nodes[now].position);
        let others = &self.children[now][1..];
        let praised = others.iter().filter(|&&other| nodes[other].glyphs.iter().any(|glyph| PRAISE.contains(glyph)));
        let mut good_too: Vec<Move> = praised.filter_map(|&other| nodes[other].played).collect();
        good_too.extend(self.moves[answer].guess.iter().flatten());
        let mates = |&m: &Move| matches!(Verdict::of(&position.after(m)), Some(Verdict::Mate { .. }));
        if mates(&played) {
            good_too.extend(position.legal_moves().into_iter().filter(|m| *m != played && mates(m)));
        }
        let goal = if good_too.is_empty() {
            Goal::Recall(Recall(vec![played]))
        } else {
            Goal::Guess(Guess { played, good_too })
        };
        let mut beat = self.beat(now, format!("find-{}", self.moves[answer].key), shots);
        beat.task = Some(Exercise::new(position.clone(), goal));
        beat.teaching.hint = self.given(&self.moves[now].hint);
        beat.objections = others.iter().filter_map(|&other| self.objection(other)).collect();
        beat
    }

    fn beats(&self, solver: Color) -> Vec<Beat> {
        let (nodes, trunk) = (&self.game.nodes, self.game.trunk());
        let is_asked = |node: usize| nodes[node].played.is_some() && nodes[node].position.turn() != solver;
        let mut beats: Vec<Beat> = Vec::new();
        for (place, &node) in trunk.iter().enumerate() {
            let Annotated { caption, marks, shots, .. } = &self.moves[node];
            let answer = trunk.get(place + 1).copied().filter(|&next| is_asked(next));
            match (answer.and_then(|answer| Some((answer, nodes[answer].played?))), beats.last_mut()) {
                (Some((answer, played)), _) => {
                    let is_brief = self.is_brief(node);
                    beats.extend((!is_brief).then(|| self.told(node, shots)));
                    let mut task = self.task(node, answer, played, if is_brief { shots } else { self.at_rest(node) });
                    let plain = || Text::id(format!("study.{solver}-to-find"));
                    task.say(self.given(caption).filter(|_| is_brief).unwrap_or_else(plain), self.translations);
                    beats.push(task);
                }
                (None, Some(task)) if is_asked(node) && self.is_brief(node) && marks.is_empty() => {
                    task.teaching.why = self.given(caption);
                }
                (None, _) if is_asked(node) => beats.push(self.told(node, self.at_rest(node))),
                // Where the opponent starts, a silent board before that move would only cost a press.
                (None, _) if node == 0 && marks.is_empty() && !self.translations.has(caption) => {}
                (None, _) => beats.push(self.told(node, shots)),
            }
        }
        // The stars need a step with room for them.
        let is_full =
            |beat: &Beat| beat.asks() || beat.caption.as_ref().is_some_and(|it| self.length(it) > BESIDE_A_TASK / 2);
        if let Some(&last) = trunk.last().filter(|_| beats.last().is_some_and(is_full)) {
            beats.push(self.beat(last, "end".into(), self.at_rest(last)));
        }
        beats
    }
}

pub fn reel(
    page: &PageId,
    title: Text,
    game: &Game,
    solver: Color,
    translations: &Translations,
) -> Result<Reel, Fault> {
    let children = crate::formats::pgn::children(&game.nodes);
    let moves = (0..game.nodes.len()).map(|node| Annotated::read(page, &game.nodes, node)).collect::<Result<_, _>>()?;
    let mut beats = Book { game, moves, children, translations }.beats(solver);
    let count = beats.len();
    for (index, beat) in beats.iter_mut().enumerate() {
        beat.parent = index.checked_sub(1);
        beat.next.extend((index + 1 < count).then_some(index + 1));
        beat.teaching.is_flipped = solver == Color::Black;
    }
    let kind = Kind::Lesson { icon: None, dots: false, then: None, genre: Default::default() };
    Ok(Reel { page: page.clone(), title, kind, beats })
}
