//! What a reel puts on record: each exercise, where a lesson is left, and the page once its end is reached.

use super::state::{Asking, Ending, Offer, Setting, Watch};
use crate::disc::reel::{Beat, Genre, Kind, Reel};
use crate::disc::{Disc, PageId};
use crate::player::parts::attempt::News;
use crate::player::parts::cheer::Cheer;
use crate::player::parts::course;
use crate::player::record::{Entry, Ledger, Profile, Stars};

/// The offers that a lesson's last screen has room for.
const MOST_OFFERS: usize = 3;

/// A task goes by its step's id, and a guess by its move's number.
fn key(reel: &Reel, beat: &Beat) -> String {
    match &beat.ply {
        Some(ply) => format!("{}#guess-{}{}", reel.page, ply.side.char(), ply.number),
        None => format!("{}#{}", reel.page, beat.teaching.id),
    }
}

/// By the mean of the exercises' best results, and one star however they went.
fn stars_of_lesson(reel: &Reel, profile: &Profile) -> Stars {
    let results =
        reel.beats.iter().filter(|beat| beat.asks()).map(|beat| profile.stars(&key(reel, beat)).unwrap_or_default());
    let (earned, most) = results.fold((0, 0), |(earned, most), stars| (earned + usize::from(stars.count()), most + 3));
    match () {
        () if 10 * earned >= 9 * most => Stars::THREE,
        () if 3 * earned >= 2 * most => Stars::TWO,
        () => Stars::ONE,
    }
}

/// Three in four pass.
fn stars_of_test(right: usize, all: usize) -> Stars {
    match () {
        () if right == all => Stars::THREE,
        () if 4 * right >= 3 * all => Stars::TWO,
        () => Stars::ONE,
    }
}

impl Watch {
    pub(super) fn note_exercise(&mut self, news: Option<News>, beat: usize, ledger: &mut Ledger) {
        let (reel, Some(news)) = (&self.head.reel, news) else { return };
        if let News::Solved(stars) = news {
            ledger.award(&key(reel, &reel.beats[beat]), stars);
        }
        if reel.is_test() {
            let is_clean = matches!(news, News::Solved(stars) if stars > Stars::NONE);
            self.place.marks.entry(reel.beats[beat].teaching.id.clone()).or_insert(is_clean);
            ledger.enter(Entry::Place(reel.page.to_string(), Some(self.place.clone())));
        }
    }

    /// Brings the record in line with where the viewer is.
    pub(super) fn note_place(&mut self, disc: &Disc, ledger: &mut Ledger) {
        let (page, is_lesson_page) = (
            self.head.reel.page.to_string(),
            self.head.reel.is_lesson() && !self.head.reel.is(Genre::Story) && !self.is_film(),
        );
        if matches!(self.setting, Setting::Detour) || self.ending.is_some() {
            return;
        }
        let is_at_end = self.is_at_end();
        if is_lesson_page && is_at_end {
            self.finish(disc, ledger);
        } else if is_at_end && !self.head.reel.is_test() {
            ledger.award(&page, stars_of_lesson(&self.head.reel, ledger.profile()));
        } else if is_lesson_page && self.place.step != self.head.beat().teaching.id {
            self.place.step = self.head.beat().teaching.id.clone();
            ledger.enter(Entry::Place(page, Some(self.place.clone())));
        }
    }

    fn finish(&mut self, disc: &Disc, ledger: &mut Ledger) {
        let page = self.head.reel.page.to_string();
        if ledger.profile().places.contains_key(&page) {
            ledger.enter(Entry::Place(page.clone(), None));
        }
        if ledger.profile().revisit.contains(&page) {
            ledger.enter(Entry::Revisit(page, false));
        }
        self.place.step.clear();
        self.ending =
            Some(if self.head.reel.is_test() { self.end_test(disc, ledger) } else { self.end_lesson(disc, ledger) });
        if matches!(self.asking, Asking::Offers(_)) {
            self.asking = self.offers();
        }
    }

    fn onward(&self, disc: &Disc, profile: &Profile) -> Offer {
        match &self.setting {
            _ if self.in_course => {
                course::after(&self.head.reel.page, disc, profile).map_or(Offer::Leave, Offer::Onward)
            }
            Setting::Page(Some(following)) => Offer::Following(following.clone()),
            _ => Offer::Leave,
        }
    }

    fn end_lesson(&self, disc: &Disc, ledger: &mut Ledger) -> Ending {
        let reel = &self.head.reel;
        let stars = stars_of_lesson(reel, ledger.profile());
        ledger.award(reel.page.as_str(), stars);
        let then =
            if let Kind::Lesson { then, .. } = &reel.kind { then.clone().filter(|_| self.in_course) } else { None };
        let source =
            || reel.beats.iter().rev().find_map(|beat| beat.teaching.source.clone()).filter(|game| disc.has(game));
        let course = disc.course().filter(|course| !self.in_course && course.stage_of(&reel.page).is_some());
        let mut offers = vec![self.onward(disc, ledger.profile())];
        offers.extend(then.or_else(source).map(Offer::Extra));
        offers.push(Offer::Again);
        offers.extend(course.map(|course| Offer::Course(course.page.clone())));
        offers.truncate(MOST_OFFERS);
        Ending { cheer: Cheer::new(stars), name: "lesson", score: None, offers }
    }

    fn end_test(&self, disc: &Disc, ledger: &mut Ledger) -> Ending {
        let (reel, page) = (&self.head.reel, &self.head.reel.page);
        let is_right = |beat: &&Beat| self.place.marks.get(&beat.teaching.id) == Some(&true);
        let (right, wrong): (Vec<&Beat>, Vec<&Beat>) = reel.beats.iter().filter(|beat| beat.asks()).partition(is_right);
        let (score, stage) =
            ((right.len(), right.len() + wrong.len()), disc.course().and_then(|course| course.stage_of(page)));
        let stars = stars_of_test(score.0, score.1);
        let mut missed: Vec<&PageId> = Vec::new();
        for lesson in wrong.iter().filter_map(|beat| beat.teaching.lesson.as_ref()).filter(|lesson| disc.has(lesson)) {
            missed.extend((!missed.contains(&lesson)).then_some(lesson));
        }
        let back = missed.iter().map(|&lesson| Offer::Missed(lesson.clone()));
        let (name, offers): (_, Vec<Offer>) = if reel.is(Genre::Quiz) {
            ledger.award(page.as_str(), stars);
            ("quiz", vec![self.onward(disc, ledger.profile())])
        } else if stars >= Stars::TWO {
            ledger.award(page.as_str(), stars);
            if let Some(stage) = stage {
                ledger.award(&course::pass_key(&stage.page), stars);
                let settled: Vec<String> = ledger
                    .profile()
                    .revisit
                    .iter()
                    .filter(|lesson| stage.has(&lesson.as_str().into()))
                    .cloned()
                    .collect();
                settled.into_iter().for_each(|lesson| ledger.enter(Entry::Revisit(lesson, false)));
            }
            let name = match stage {
                None => "test",
                Some(_) if course::next(disc, ledger.profile()).is_none() => "course",
                Some(_) => "stage",
            };
            (name, [self.onward(disc, ledger.profile())].into_iter().chain(back).collect())
        } else {
            // A try at skipping ahead leaves the test to be taken again after its lessons.
            let is_left = |lesson: &PageId| lesson != page && !ledger.profile().has_done(lesson.as_str());
            let is_early = stage.is_some_and(|stage| disc.lessons_of(stage, is_left).next().is_some());
            ledger.award(page.as_str(), if is_early { Stars::NONE } else { Stars::ONE });
            for lesson in missed.iter().filter(|lesson| ledger.profile().has_done(lesson.as_str())).collect::<Vec<_>>()
            {
                ledger.enter(Entry::Revisit(lesson.to_string(), true));
            }
            ("good-try", back.take(MOST_OFFERS - 1).collect())
        };
        let offers = offers.into_iter().chain([Offer::Again]).take(MOST_OFFERS).collect();
        Ending { cheer: Cheer::new(stars), name, score: Some(score), offers }
    }
}
