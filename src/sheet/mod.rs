//! Worksheets: which pages a pack needs, and each page as a scene measured in points.

mod example;
mod fit;
mod frame;
mod grid;
mod handout;
mod marking;
mod qr;
mod report;
mod rule;
mod sides;
mod steps;
#[cfg(test)]
mod tests;

use example::{ExampleMaker, Examples};
pub use fit::changed_to_fit;
use frame::{Heading, PageFrame};
use grid::{Arrangement, Measured};
use handout::{Handout, handouts};
pub use report::ReportPages;
use sides::{Paper, Side};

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

/// Anything that can be made into a PDF. Its pages are drawn one at a time, when asked for.
pub trait Pages {
    fn title(&self) -> &str;

    fn print(&self) -> &Print;

    /// What could not be printed as it was asked for.
    fn warnings(&self) -> &[String];

    fn page_count(&self) -> usize;

    fn page(&self, number: usize) -> Scene;
}

/// A pack's whole print job.
pub struct Booklet {
    warnings: Vec<String>,
    handouts: Vec<Handout>,
    /// In step with the handouts, or empty.
    examples: Vec<Examples>,
    frame: PageFrame,
    /// The room on a pupil's page. Puzzles are drawn for this on every page, so that they look alike.
    usual_body: Rect,
    pages: Vec<Page>,
}

struct Page {
    heading: Heading,
    /// Which handout it belongs to.
    handout: usize,
    side: Side,
    /// Steps, or the lines of a marking sheet.
    blocks: Vec<Scene>,
}

impl Pages for Booklet {
    fn title(&self) -> &str {
        &self.frame.title
    }

    fn print(&self) -> &Print {
        &self.frame.print
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }

    fn page_count(&self) -> usize {
        self.pages.len()
    }

    fn page(&self, number: usize) -> Scene {
        let Page { heading, handout, side, blocks } = &self.pages[number];
        let (mut scene, body) = self.frame.page(heading, Some((number + 1, self.pages.len())));
        if let (Some(room), Some(link)) =
            (self.frame.qr_room(heading), &self.handouts[*handout].link)
        {
            qr::draw(&mut scene, room, link);
        }
        let mut foot = body.y;
        for (corner, example) in &side.examples {
            foot = foot.max(corner.y + example.height);
            scene.place(example.clone(), *corner, 1.0);
        }
        if let Some(arrangement) = &side.puzzles {
            arrangement.draw(&mut scene, &self.handouts[*handout].games);
            if self.print().working_space && matches!(heading, Heading::Pupil { .. }) {
                let used = foot.max(arrangement.bottom()) + 6.0 - body.y;
                frame::squares(&mut scene, frame::below(body, used));
            }
        }
        steps::draw(&mut scene, body, blocks);
        scene
    }
}

impl Booklet {
    pub async fn new(pack: &Pack, progress: &Progress) -> Result<Self> {
        let add_pages = async |booklet: &mut Self| booklet.add_everything(progress).await;
        Self::of(pack, usize::MAX, progress, add_pages).await
    }

    /// Only the first pupil's pages, or their answers, which are ready long before a large class's.
    pub async fn beginning(pack: &Pack, progress: &Progress) -> Result<Self> {
        let add_pages = async |booklet: &mut Self| booklet.add_everything(progress).await;
        Self::of(pack, 1, progress, add_pages).await
    }

    /// How many of each pupil's puzzles are on so many sides.
    async fn fitting(pack: &Pack, sides: usize, progress: &Progress) -> Result<Vec<usize>> {
        let mut counts = Vec::new();
        Self::of(pack, usize::MAX, progress, async |booklet: &mut Self| {
            counts.clear();
            for handout in 0..booklet.handouts.len() {
                progress.tick().await?;
                booklet.pages.clear();
                booklet.add_pupil_copy(handout)?;
                let pages = booklet.pages.iter().take(sides);
                counts.push(
                    pages
                        .filter_map(|page| page.side.puzzles.as_ref())
                        .map(Arrangement::count)
                        .sum(),
                );
            }
            Ok(())
        })
        .await?;
        Ok(counts)
    }

    async fn of(
        pack: &Pack,
        most_handouts: usize,
        progress: &Progress,
        mut add_pages: impl AsyncFnMut(&mut Self) -> Result<()>,
    ) -> Result<Self> {
        let print = &pack.print;
        let objective = pack.objective();
        require!(!pack.games.is_empty(), "there are no puzzles to print");
        for (name, text) in
            [("title", &print.title), ("class", &print.class), ("objective", &objective)]
        {
            require!(
                text.chars().count() <= MOST_LETTERS,
                "the {name} is longer than {MOST_LETTERS} letters"
            );
        }
        let mut with_objective = async |objective: &str| {
            let frame = PageFrame::new(pack);
            let usual_body = frame.usual_body(objective);
            let mut handouts = handouts(pack, objective);
            handouts.truncate(most_handouts);
            let mut maker = ExampleMaker::new(usual_body);
            let questions = pack.different_sheets();
            let mut examples = Vec::new();
            for handout in handouts.iter().filter(|_| print.example) {
                progress.pause().await?;
                examples.push(maker.for_handout(handout, &questions)?);
            }
            let warnings = handout::unprintable_names(pack);
            let mut booklet =
                Self { warnings, handouts, examples, frame, usual_body, pages: Vec::new() };
            add_pages(&mut booklet).await.map(|()| booklet)
        };
        match with_objective(&objective).await {
            // An objective that nobody asked for gives its line to a puzzle that needs it.
            Err(_) if print.objective.is_none() => with_objective("").await,
            booklet => booklet,
        }
    }

    async fn add_everything(&mut self, progress: &Progress) -> Result<()> {
        let answers = self.print().answers;
        let count = self.handouts.len();
        progress.expect(2 * count);
        for handout in (0..count).filter(|_| answers != Answers::Only) {
            progress.tick().await?;
            self.add_pupil_copy(handout)?;
            if self.print().fresh_leaf && self.pages.len() % 2 == 1 {
                self.add_page(&Heading::Blank, handout, Side::default(), Vec::new());
            }
        }
        if answers == Answers::Marking {
            let heading = Heading::Answers(String::new());
            let blocks = marking::blocks(&self.handouts, self.frame.page(&heading, None).1);
            self.add_blocks(&heading, 0, blocks);
        }
        for handout in (0..count).filter(|_| matches!(answers, Answers::End | Answers::Only)) {
            progress.tick().await?;
            let own = &self.handouts[handout];
            if let Some(whose) = &own.answers_for
                && own.games.iter().any(|game| game.proof.is_some())
            {
                self.add_answer_copy(handout, &Heading::Answers(whose.clone()))?;
            }
        }
        require!(!self.pages.is_empty(), "these activities have no answers to print");
        Ok(())
    }

    fn add_page(&mut self, heading: &Heading, handout: usize, side: Side, blocks: Vec<Scene>) {
        self.pages.push(Page { heading: heading.clone(), handout, side, blocks });
    }

    fn add_blocks(&mut self, heading: &Heading, handout: usize, blocks: Vec<Scene>) {
        for blocks in steps::paginate(blocks, self.frame.page(heading, None).1) {
            self.add_page(heading, handout, Side::default(), blocks);
        }
    }

    fn add_pupil_copy(&mut self, handout: usize) -> Result<()> {
        let Handout { pupil, objective, .. } = &self.handouts[handout];
        let heading = |is_first| Heading::Pupil {
            pupil: pupil.clone(),
            objective: objective.clone(),
            is_first,
        };
        let first = heading(true);
        let later = heading(false);
        let examples = self.examples.get(handout).cloned().unwrap_or_default();
        self.add_puzzles([&first, &later], handout, &examples)
    }

    fn add_answer_copy(&mut self, handout: usize, heading: &Heading) -> Result<()> {
        let short = heading.shortened();
        self.add_puzzles([heading, &short], handout, &Vec::new())?;
        if self.print().steps {
            let blocks = steps::blocks(&self.handouts[handout].games, self.usual_body);
            self.add_blocks(&short, handout, blocks);
        }
        Ok(())
    }

    /// `headings` are for its first page, and for the others.
    fn add_puzzles(
        &mut self,
        headings: [&Heading; 2],
        handout: usize,
        examples: &Examples,
    ) -> Result<()> {
        let print = self.print();
        let answers = matches!(headings[0], Heading::Answers(_));
        let reserved = if print.working_space && !answers { WORKING_SPACE } else { 0.0 };
        let less_reserved = |room: Rect| Rect { height: room.height - reserved, ..room };
        let rooms = headings.map(|heading| less_reserved(self.frame.page(heading, None).1));
        let measured =
            Measured::each_of(&self.handouts[handout].games, less_reserved(self.usual_body));
        let sides = sides::arrange(&measured, examples, &Paper { rooms, print, answers });
        let sides = sides.map_err(|place| {
            let remedy = if reserved > 0.0 {
                "leave out the working space"
            } else {
                "choose a smaller size"
            };
            refusal!("puzzle {} is too large for a page with cells of 10 mm; {remedy}", place + 1)
        })?;
        for (number, side) in sides.into_iter().enumerate() {
            self.add_page(headings[number.min(1)], handout, side, Vec::new());
        }
        Ok(())
    }
}
