//! Worksheets: which pages a pack needs, and each page as a scene measured in points.

mod example;
mod frame;
mod grid;
mod handout;
mod steps;
#[cfg(test)]
mod tests;

use example::Example;
use handout::{Handout, handouts};

use frame::{Frame, Heading};
use grid::{Arrangement, Measured};

use crate::{
    engine::Progress,
    pack::{Answers, Pack, Print},
    refusal::{Result, refusal, require},
    scene::{Rect, Scene},
};

pub const MILLIMETRE: f32 = 72.0 / 25.4;
/// In a title or a class's name.
pub const MOST_LETTERS: usize = 200;

/// A whole print job. Its pages are drawn one at a time, when asked for.
pub struct Booklet {
    handouts: Vec<Handout>,
    frame: Frame,
    examples: Vec<Example>,
    pages: Vec<Page>,
}

struct Page {
    heading: Heading,
    /// Which handout it belongs to.
    handout: usize,
    /// Each with the top of its band.
    examples: Vec<(usize, f32)>,
    /// With the place of the first in its handout.
    puzzles: Option<(usize, Arrangement)>,
    steps: Vec<Scene>,
}

impl Booklet {
    pub fn new(pack: &Pack, progress: &Progress) -> Result<Self> {
        let print = &pack.print;
        require!(!pack.games.is_empty(), "there are no puzzles to print");
        for (name, text) in [("title", &print.title), ("class", &print.class)] {
            require!(
                text.chars().count() <= MOST_LETTERS,
                "the {name} is longer than {MOST_LETTERS} letters"
            );
        }
        let frame = Frame::new(pack);
        let examples = if print.example {
            Example::for_each_mode(&pack.games, frame.page(&Heading::Pupil(None), None).1)?
        } else {
            Vec::new()
        };
        let mut booklet = Self { handouts: handouts(pack), frame, examples, pages: Vec::new() };
        progress.expect(booklet.handouts.len());
        if print.answers != Answers::Only {
            for handout in 0..booklet.handouts.len() {
                progress.tick()?;
                booklet.add_pupil_copy(handout)?;
            }
        }
        if print.answers != Answers::None {
            for handout in 0..booklet.handouts.len() {
                progress.tick()?;
                booklet.add_answer_copy(handout)?;
            }
        }
        require!(!booklet.pages.is_empty(), "these activities have no answers to print");
        Ok(booklet)
    }

    pub fn title(&self) -> &str {
        &self.frame.title
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn page(&self, number: usize) -> Scene {
        let page = &self.pages[number];
        let (mut scene, body) =
            self.frame.page(&page.heading, Some((number + 1, self.pages.len())));
        for &(example, top) in &page.examples {
            self.examples[example].draw(&mut scene, Rect { y: top, ..body });
        }
        if let Some((first, arrangement)) = &page.puzzles {
            arrangement.draw(&mut scene, &self.handouts[page.handout].games[*first..], first + 1);
        }
        steps::draw(&mut scene, body, &page.steps);
        scene
    }

    fn print(&self) -> &Print {
        &self.frame.print
    }

    fn add_page(&mut self, heading: &Heading, handout: usize) -> Rect {
        self.pages.push(Page {
            heading: heading.clone(),
            handout,
            examples: Vec::new(),
            puzzles: None,
            steps: Vec::new(),
        });
        self.frame.page(heading, None).1
    }

    fn add_pupil_copy(&mut self, handout: usize) -> Result<()> {
        let heading = Heading::Pupil(self.handouts[handout].pupil.clone());
        let mut room = self.add_page(&heading, handout);
        for example in 0..self.examples.len() {
            let height = self.examples[example].height();
            if height > room.height && example > 0 {
                room = self.add_page(&heading, handout);
            }
            if let Some(page) = self.pages.last_mut() {
                page.examples.push((example, room.y));
            }
            room = frame::below(room, height + grid::GAP);
        }
        self.add_puzzles(&heading, handout, room, false)?;
        if self.print().fresh_leaf && self.pages.len() % 2 == 1 {
            self.add_page(&Heading::Blank, handout);
        }
        Ok(())
    }

    fn add_answer_copy(&mut self, handout: usize) -> Result<()> {
        let Handout { answers_for: Some(whose), games, .. } = &self.handouts[handout] else {
            return Ok(());
        };
        if games.iter().all(|game| game.proof.is_none()) {
            return Ok(());
        }
        let heading = Heading::Answers(whose.clone());
        let page = self.frame.page(&Heading::Pupil(None), None).1;
        let blocks = if self.print().steps { steps::blocks(games, page) } else { Vec::new() };
        let room = self.add_page(&heading, handout);
        self.add_puzzles(&heading, handout, room, true)?;
        for blocks in steps::paginate(blocks, room) {
            self.add_page(&heading, handout);
            if let Some(page) = self.pages.last_mut() {
                page.steps = blocks;
            }
        }
        Ok(())
    }

    /// Starts in `room` on the last page, and adds pages as they are needed.
    fn add_puzzles(
        &mut self,
        heading: &Heading,
        handout: usize,
        mut room: Rect,
        answers: bool,
    ) -> Result<()> {
        let page = self.frame.page(&Heading::Pupil(None), None).1;
        let measured: Vec<Measured> =
            self.handouts[handout].games.iter().map(|game| Measured::of(game, page)).collect();
        let mut done = 0;
        while done < measured.len() {
            let found = Arrangement::fullest(&measured[done..], room, self.print(), answers);
            let Some(page) = self.pages.last_mut() else { break };
            match found {
                Some(arrangement) => {
                    let first = done;
                    done += arrangement.count();
                    page.puzzles = Some((first, arrangement));
                }
                None if page.examples.is_empty() => {
                    return Err(refusal!(
                        "puzzle {} is too large for a page with cells of 10 mm; choose a smaller size",
                        done + 1
                    ));
                }
                None => {}
            }
            if done < measured.len() {
                room = self.add_page(heading, handout);
            }
        }
        Ok(())
    }
}
