//! What a game asks before it does something for good, and what it offers at its end.

use super::dialog::{Dialog, Question, Reply};
use super::state::Game;
use crate::disc::reel_of_history;
use crate::player::parts::ladder;
use crate::player::parts::list::Choices;
use crate::player::parts::list::Picked;
use crate::player::screen::{Context, GameOptions, Input, Nav, Route, offered};
use crate::scene::Button;
use engine::opponent::Rung;
use engine::rules::history::Verdict;
use shakmaty::Color;
use std::rc::Rc;

impl Game {
    /// The harmless reply comes first, and Back gives it too.
    pub(super) fn ask(&mut self, question: Question) {
        let replies = match question {
            Question::Leave if self.history.played().is_empty() => vec![Reply::PlayOn, Reply::Leave],
            Question::Leave => vec![Reply::PlayOn, Reply::PutAside, Reply::Discard],
            Question::Resign => vec![Reply::PlayOn, Reply::Resign],
            Question::Draw => vec![Reply::PlayOn, Reply::AgreeDraw],
            Question::Coach(_) => vec![Reply::TakeBack, Reply::KeepMove],
            Question::WhatNext => offered([
                (Reply::Review, self.options.kind.is_chess() && !self.history.played().is_empty()),
                (Reply::Replay, self.options.kind.small().is_none() && !self.history.played().is_empty()),
                (Reply::NewGame, true),
                (Reply::Stronger, self.stronger().is_some()),
                (Reply::Finish, true),
            ]),
        };
        self.dialog = Some(Dialog { question, replies: Choices::new(replies) });
    }

    /// The next opponent on the ladder, after a win that counts there.
    fn stronger(&self) -> Option<Rung> {
        let GameOptions { kind, viewer, rung, odds, .. } = &self.options;
        let has_won = viewer.is_some() && self.ending?.outcome()?.winner() == *viewer;
        ladder::rungs(*kind).into_iter().find(|next| next > rung).filter(|_| has_won && odds.is_none())
    }

    /// The side that would resign or offer a draw.
    pub(super) fn asker(&self) -> Color {
        self.options.viewer.unwrap_or(self.turn())
    }

    pub(super) fn answer_dialog(&mut self, input: &Input, context: &mut Context) -> Nav {
        let Some(dialog) = &mut self.dialog else { return Nav::Stay };
        let reply = match (dialog.replies.update(input), input) {
            (Picked::Item(reply), _) => reply,
            (_, Input::Press(Button::Back)) if dialog.question != Question::WhatNext => dialog.replies.entries[0],
            (other, _) => return other.nav(input),
        };
        if self.ending.is_none() {
            self.dialog = None;
        }
        match reply {
            Reply::PlayOn => {}
            Reply::PutAside | Reply::Leave | Reply::Finish => return Nav::Back,
            Reply::Discard => {
                self.is_discarded = true;
                self.forget(context.ledger);
                return Nav::Back;
            }
            Reply::Resign => self.end(Verdict::of_resignation(self.history.now(), self.asker()), context),
            Reply::AgreeDraw => self.end(Verdict::Agreed, context),
            Reply::TakeBack => self.take_back(context.ledger),
            Reply::KeepMove => self.begin_turn(),
            Reply::NewGame => return Nav::Replace(Route::Game(self.options.clone())),
            Reply::Stronger => {
                let rung = self.stronger().unwrap_or(self.options.rung);
                return Nav::Replace(Route::Game(GameOptions { rung, ..self.options.clone() }));
            }
            Reply::Review => {
                return Nav::Open(Route::Review(
                    self.options.page.clone(),
                    Box::new(self.history.clone()),
                    self.options.viewer,
                ));
            }
            Reply::Replay => {
                let reel = reel_of_history(&self.options.page, self.card(), &self.history, &context.disc.translations);
                return reel.map_or(Nav::Stay, |reel| Nav::Open(Route::Reel(Rc::new(reel), 0, self.play_board.bottom)));
            }
        }
        Nav::Stay
    }
}
