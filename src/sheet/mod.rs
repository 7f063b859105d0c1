//! Worksheets: which pages a pack needs, and each page as a scene measured in points.

mod example;
mod fit;
mod frame;
mod grid;
mod handout;
mod marking;
mod steps;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use example::Example;
pub use fit::changed_to_fit;
use frame::{Frame, Heading};
use grid::{Arrangement, Measured};
use handout::{Handout, handouts};

use crate::{
    engine::Progress,
    pack::{Answers, Pack, Print},
    refusal::{Result, refusal, require},
    scene::{Rect, Scene},
};

pub const MILLIMETRE: f32 = 72.0 / 25.4;
/// In a title, an objective or a class's name.
pub const MOST_LETTERS: usize = 200;
/// The least height of squared paper under the puzzles.
const WORKING_SPACE: f32 = 49.0 * MILLIMETRE;

/// A whole print job. Its pages are drawn one at a time, when asked for.
pub struct Booklet {
    pub warnings: Vec<String>,
    handouts: Vec<Handout>,
    frame: Frame,
    /// For each year that pupils work at.
    examples: BTreeMap<Option<u8>, Vec<Example>>,
    pages: Vec<Page>,
}

struct Page {
    heading: Heading,
    /// Which handout it belongs to.
    handout: usize,
    /// Each with the top of its band.
    examples: Vec<(usize, f32)>,
    puzzles: Option<Arrangement>,
    /// Steps, or the lines of a marking sheet.
    blocks: Vec<Scene>,
}

impl Booklet {
    pub fn new(pack: &Pack, progress: &Progress) -> Result<Self> {
        Self::of(pack, |booklet| booklet.add_everything(progress))
    }

    /// Only the first pupil's pages, or their answers, which are ready long before a large class's.
    pub fn beginning(pack: &Pack) -> Result<Self> {
        Self::of(pack, |booklet| {
            booklet.handouts.truncate(1);
            booklet.add_everything(&Progress::default())
        })
    }

    /// Whether no pupil's copy takes more than so many sides.
    fn fits(pack: &Pack, sides: usize, progress: &Progress) -> Result<bool> {
        let mut fits = true;
        Self::of(pack, |booklet| {
            fits = true;
            for handout in 0..booklet.handouts.len() {
                progress.tick()?;
                booklet.pages.clear();
                booklet.add_pupil_copy(handout)?;
                if booklet.pages.len() > sides {
                    fits = false;
                    break;
                }
            }
            Ok(())
        })?;
        Ok(fits)
    }

    fn of(pack: &Pack, mut add_pages: impl FnMut(&mut Self) -> Result<()>) -> Result<Self> {
        let (print, objective) = (&pack.print, pack.objective());
        require!(!pack.games.is_empty(), "there are no puzzles to print");
        for (name, text) in
            [("title", &print.title), ("class", &print.class), ("objective", &objective)]
        {
            require!(
                text.chars().count() <= MOST_LETTERS,
                "the {name} is longer than {MOST_LETTERS} letters"
            );
        }
        let mut with_objective = |objective: &str| {
            let (frame, handouts) = (Frame::new(pack, objective), handouts(pack));
            let mut examples = BTreeMap::new();
            for handout in handouts.iter().filter(|_| print.example) {
                if let std::collections::btree_map::Entry::Vacant(place) =
                    examples.entry(handout.year)
                {
                    let like =
                        if handout.year.is_some() { &handout.games[..] } else { &pack.games };
                    place.insert(Example::for_each_mode(like, frame.usual_body())?);
                }
            }
            let warnings = handout::unprintable_names(pack);
            let mut booklet = Self { warnings, handouts, frame, examples, pages: Vec::new() };
            add_pages(&mut booklet).map(|()| booklet)
        };
        match with_objective(&objective) {
            // An objective that nobody asked for gives its line to a puzzle that needs it.
            Err(_) if print.objective.is_none() => with_objective(""),
            booklet => booklet,
        }
    }

    pub fn title(&self) -> &str {
        &self.frame.title
    }

    pub fn print(&self) -> &Print {
        &self.frame.print
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn page(&self, number: usize) -> Scene {
        let (page, place) = (&self.pages[number], (number + 1, self.pages.len()));
        let (mut scene, body) = self.frame.page(&page.heading, Some(place));
        let handout = &self.handouts[page.handout];
        for &(example, top) in &page.examples {
            self.examples[&handout.year][example].draw(&mut scene, Rect { y: top, ..body });
        }
        if let Some(arrangement) = &page.puzzles {
            arrangement.draw(&mut scene, &handout.games);
            if self.print().working_space && matches!(page.heading, Heading::Pupil(_)) {
                frame::squares(&mut scene, frame::below(body, arrangement.bottom() + 6.0 - body.y));
            }
        }
        steps::draw(&mut scene, body, &page.blocks);
        scene
    }

    fn add_everything(&mut self, progress: &Progress) -> Result<()> {
        let (answers, count) = (self.print().answers, self.handouts.len());
        progress.expect(2 * count);
        for handout in (0..count).filter(|_| answers != Answers::Only) {
            progress.tick()?;
            self.add_pupil_copy(handout)?;
            if self.print().fresh_leaf && self.pages.len() % 2 == 1 {
                self.add_page(&Heading::Blank, handout);
            }
        }
        let (page, mut marking) = (self.frame.usual_body(), Vec::new());
        for handout in (0..count).filter(|_| answers != Answers::None) {
            progress.tick()?;
            let own = &self.handouts[handout];
            match &own.answers_for {
                Some(_) if own.games.iter().all(|game| game.proof.is_none()) => {}
                Some(whose) if answers == Answers::Marking => {
                    marking.extend(marking::kept_together(marking::lines(own, whose, page), page));
                }
                Some(whose) => self.add_answer_copy(handout, &Heading::Answers(whose.clone()))?,
                None => {}
            }
        }
        self.add_blocks(&Heading::Answers(String::new()), 0, marking);
        require!(!self.pages.is_empty(), "these activities have no answers to print");
        Ok(())
    }

    fn add_page(&mut self, heading: &Heading, handout: usize) -> Rect {
        self.pages.push(Page {
            heading: heading.clone(),
            handout,
            examples: Vec::new(),
            puzzles: None,
            blocks: Vec::new(),
        });
        self.frame.page(heading, None).1
    }

    fn add_blocks(&mut self, heading: &Heading, handout: usize, blocks: Vec<Scene>) {
        for blocks in steps::paginate(blocks, self.frame.page(heading, None).1) {
            self.add_page(heading, handout);
            if let Some(page) = self.pages.last_mut() {
                page.blocks = blocks;
            }
        }
    }

    fn add_pupil_copy(&mut self, handout: usize) -> Result<()> {
        let heading = Heading::Pupil(self.handouts[handout].pupil.clone());
        let mut room = self.add_page(&heading, handout);
        let examples = self.examples.get(&self.handouts[handout].year).into_iter().flatten();
        for (example, height) in
            Vec::from_iter(examples.map(Example::height)).into_iter().enumerate()
        {
            if height > room.height && example > 0 {
                room = self.add_page(&heading, handout);
            }
            if let Some(page) = self.pages.last_mut() {
                page.examples.push((example, room.y));
            }
            room = frame::below(room, height + grid::GAP);
        }
        self.add_puzzles(&heading, handout, room)
    }

    fn add_answer_copy(&mut self, handout: usize, heading: &Heading) -> Result<()> {
        let room = self.add_page(heading, handout);
        let heading = heading.shortened();
        self.add_puzzles(&heading, handout, room)?;
        if self.print().steps {
            let blocks = steps::blocks(&self.handouts[handout].games, self.frame.usual_body());
            self.add_blocks(&heading, handout, blocks);
        }
        Ok(())
    }

    /// Starts in `room` on the last page, and adds pages as they are needed.
    fn add_puzzles(&mut self, heading: &Heading, handout: usize, room: Rect) -> Result<()> {
        let (print, answers) = (self.print(), matches!(heading, Heading::Answers(_)));
        let reserved = if print.working_space && !answers { WORKING_SPACE } else { 0.0 };
        let rooms = [room, self.frame.page(heading, None).1, self.frame.usual_body()];
        let [first, later, usual] =
            rooms.map(|room| Rect { height: room.height - reserved, ..room });
        let measured: Vec<Measured> =
            self.handouts[handout].games.iter().map(|game| Measured::of(game, usual)).collect();
        let arrangements =
            grid::arrange(&measured, [first, later], print, answers).map_err(|place| {
                let remedy = if reserved > 0.0 {
                    "leave out the working space"
                } else {
                    "choose a smaller size"
                };
                refusal!(
                    "puzzle {} is too large for a page with cells of 10 mm; {remedy}",
                    place + 1
                )
            })?;
        for (number, arrangement) in arrangements.into_iter().enumerate() {
            if number > 0 {
                self.add_page(heading, handout);
            }
            if let Some(page) = self.pages.last_mut() {
                page.puzzles = arrangement;
            }
        }
        Ok(())
    }
}
