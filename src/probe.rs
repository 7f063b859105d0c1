//! A way in for this crate's own benchmarks. It is not part of the public interface.

use crate::{
    app,
    board::Source,
    engine::{self, Level, Progress, Request},
    models::Models,
    pack::{Change, Choice, Class, Draft, Order, Pupil},
    puzzles::KINDS,
    rng::Rng,
    sheet::Booklet,
};

/// One thing that the window lets a teacher ask for.
pub struct Recipe {
    inner: engine::Recipe,
    /// Every setting has its usual value.
    pub is_usual: bool,
}

pub struct Puzzle(engine::Game);

/// Every kind, mode, level and year, with every combination of the skills and settings on offer.
pub fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for kind in KINDS {
        for (mode, level) in
            kind.info.modes.iter().flat_map(|mode| Level::ALL.map(|level| (mode, level)))
        {
            for year in mode.years.clone() {
                let usual = engine::Recipe::nearest(
                    kind,
                    &Request {
                        mode: Some(mode.id.into()),
                        level,
                        year: Some(year),
                        ..Request::default()
                    },
                );
                for usual in [usual.clone()].into_iter().chain(usual.with_each_skill()) {
                    let recipe = |inner: engine::Recipe| Recipe {
                        is_usual: inner.values == usual.values,
                        inner,
                    };
                    recipes.extend(usual.variations().into_iter().map(recipe));
                }
            }
        }
    }
    recipes
}

impl Recipe {
    pub fn kind(&self) -> &'static str {
        self.inner.kind.info.id
    }

    pub fn mode(&self) -> &'static str {
        self.inner.mode.id
    }

    pub fn flags(&self) -> String {
        self.inner.to_string()
    }

    /// Makes and proves a puzzle.
    pub fn generate(&self, seed: u64) -> Result<Puzzle, String> {
        self.inner.generate(&mut Rng::from_number(seed)).map(Puzzle).map_err(|refusal| refusal.0)
    }
}

impl Puzzle {
    /// Each call of `next` makes every model of one step, and draws all their frames.
    pub fn models(&self) -> impl Iterator<Item = usize> {
        self.0.steps().into_iter().map(|step| {
            let models = Models::of(&step.words.ideas(), self.0.year()).map(|models| models.all);
            let frames = models.iter().flatten().flat_map(|model| &model.frames);
            frames.map(|frame| frame.scene().items.len()).sum()
        })
    }

    /// Each call of `next` finds one hint and puts it into words.
    pub fn hints(&self) -> impl Iterator<Item = String> {
        let mut board = self.0.surface.start();
        std::iter::from_fn(move || {
            let step = self.0.proof.as_ref()?.next_step(&board)?;
            board.apply(&step.edits, Source::Hint);
            Some(step.words.reason.to_string())
        })
    }
}

/// A class whose pupils all have different pyramids.
pub struct ClassSet(Draft);

impl ClassSet {
    pub fn dealt(pupils: usize, count: usize) -> Result<Self, String> {
        let class =
            Class { pupils: vec![Pupil::default(); pupils], different: true, ..Class::default() };
        let order =
            Order { count, ..Order::like(Choice { kind: &KINDS[0], request: Request::default() }) };
        let change = |draft: Draft, change| draft.changed(change, "1", &Progress::default());
        let changes = [Change::Class(class), Change::Order(order, None)];
        changes
            .into_iter()
            .try_fold(Draft::default(), change)
            .map(Self)
            .map_err(|refusal| refusal.0)
    }

    /// Draws what the preview shows first, and counts its shapes.
    pub fn first_page(&self) -> Result<usize, String> {
        Ok(Booklet::beginning(&self.0.pack).map_err(|refusal| refusal.0)?.page(0).items.len())
    }
}

/// The real window's own work, with no screen behind it.
pub struct Window(app::Headless);

impl Window {
    /// `folder` takes its desk.
    pub fn showing(puzzle: &Puzzle, folder: &std::path::Path) -> Self {
        Self(app::Headless::new(puzzle.0.clone(), folder))
    }

    /// Goes to a race on puzzles like the one that is showing. False if it does not suit one.
    pub fn start_race(&mut self) -> bool {
        self.0.start_race()
    }

    /// Goes to the demonstration, with this many strokes of the pen on the board.
    pub fn cover_in_ink(&mut self, strokes: usize) {
        self.0.cover_in_ink(strokes);
    }

    /// Lays out and tessellates one frame at 1920 × 1080, perhaps with Hint pressed.
    pub fn frame(&mut self, hint: bool) {
        self.0.frame(hint);
    }
}
