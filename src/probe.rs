//! A way in for this crate's own benchmarks. It is not part of the public interface.

use std::sync::Arc;

use pollster::FutureExt;

use crate::{
    app,
    assessment::{ClassMap, Plan},
    board::{Part, Source, Value},
    engine::{self, Level, Progress, Request},
    models::Models,
    native::{Folder, Native},
    objectives::OBJECTIVES,
    pack::{Change, Choice, Class, Order, PackDraft, Pupil},
    play::{Input, Moment, Press, Session},
    puzzles::KINDS,
    rng::Rng,
    sheet::{Booklet, Pages},
    store::{ClassList, Go, Id, Player, Seat, Storage, Who, Workspace},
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
            let ideas = Models::of_step(&step.words.ideas(), self.0.year());
            let frames = ideas.iter().flat_map(|idea| &idea.all).flat_map(|model| &model.frames);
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
pub struct ClassSet(PackDraft);

impl ClassSet {
    pub fn dealt(pupils: usize, count: usize) -> Result<Self, String> {
        let class =
            Class { pupils: vec![Pupil::default(); pupils], different: true, ..Class::default() };
        let order =
            Order { count, ..Order::like(Choice { kind: &KINDS[0], request: Request::default() }) };
        let change =
            |draft: PackDraft, change| draft.changed(change, "1", &Progress::default()).block_on();
        let changes = [Change::Class(class), Change::Order(order, None)];
        changes
            .into_iter()
            .try_fold(PackDraft::default(), change)
            .map(Self)
            .map_err(|refusal| refusal.0)
    }

    /// Draws what the preview shows first, and counts its shapes.
    pub fn first_page(&self) -> Result<usize, String> {
        Ok(Booklet::beginning(&self.0.pack, &Progress::default())
            .block_on()
            .map_err(|refusal| refusal.0)?
            .page(0)
            .items
            .len())
    }
}

/// A desk on which a class of 30 has played, with the last pupil's go under way.
pub struct Desk {
    storage: Storage,
    workspace: Workspace,
}

impl Desk {
    /// Each go has the answers of a usual pyramid, one of them wrong. They are spread over the
    /// objectives of two years.
    pub fn with_goes(count: usize, folder: &std::path::Path) -> Result<Self, String> {
        let (storage, mut workspace) = Storage::open(Arc::new(Folder::at(folder)));
        let mut class = ClassList::new("4B".into());
        (1..=30).for_each(|number| {
            class.add(Pupil { name: format!("Pupil {number}"), ..Pupil::default() })
        });
        workspace.keep_class(class.clone());
        let recipe = engine::Recipe::nearest(&KINDS[0], &Request::default());
        let game = recipe.generate(&mut Rng::from_number(1)).map_err(|refusal| refusal.0)?;
        workspace.boards.bring(Session::new(game.clone()));
        let mut desk = Self { storage, workspace };
        let steps = game.steps();
        let entries =
            steps.iter().flat_map(|step| &step.edits).filter_map(|edit| match edit.value {
                Some(Value::Number(number)) => Some((edit.slot, number.to_string())),
                _ => None,
            });
        for (place, (slot, entry)) in entries.enumerate() {
            if place == 0 {
                desk.enter(slot, "1");
            }
            desk.enter(slot, &entry);
        }
        let played = desk.workspace.evidence.all().next().cloned().ok_or("nothing was recorded")?;
        let objectives =
            Vec::from_iter(OBJECTIVES.iter().filter(|step| (3..=4).contains(&step.year)));
        for (number, member) in class.members().iter().cycle().take(count).enumerate() {
            desk.workspace.evidence.add(Go {
                id: Id::fresh(),
                who: Who { class: Some(class.id), player: Player::Pupil(member.id) },
                when: played.when - jiff::SignedDuration::from_mins(10 * (count - number) as i64),
                objective: Some(objectives[number * objectives.len() / count].id.into()),
                ..played.clone()
            });
        }
        desk.workspace.press(Seat::Board, Press::Input(Input::Restart), Moment::default());
        desk.save()?;
        Ok(desk)
    }

    /// With every go read, as the window has them soon after it starts.
    pub fn opened(folder: &std::path::Path) -> Self {
        let (mut storage, mut workspace) = Storage::open(Arc::new(Folder::at(folder)));
        storage.look_for_news();
        storage.take_news().into_iter().for_each(|news| workspace.hear(news));
        Self { storage, workspace }
    }

    pub fn answers(&self) -> usize {
        self.workspace.evidence.all().map(|go| go.answers.len()).sum()
    }

    /// Works out the class map, its groups and the next sheet's plan, and counts the map's cells.
    pub fn open_the_map(&self) -> usize {
        let map =
            ClassMap::of(&self.workspace, self.workspace.classes.first().map(|class| class.id));
        std::hint::black_box((
            map.gatherings(),
            map.class_objective().map(|aim| Plan::of(&map, aim)),
        ));
        map.rows.iter().map(|row| row.cells.len()).sum()
    }

    /// Writes a number in the board's first open place, and saves.
    pub fn make_a_move(&mut self, number: usize) -> Result<(), String> {
        let start =
            self.workspace.boards.current().ok_or("there is no board")?.game.surface.start();
        self.enter(
            start.slots().find(|&slot| start.is_blank(slot)).unwrap_or(0),
            &number.to_string(),
        );
        self.save()
    }

    fn enter(&mut self, slot: usize, entry: &str) {
        let typed = entry.chars().map(Input::Character);
        for input in [Input::Tap(Part::Slot(slot))].into_iter().chain(typed).chain([Input::Enter]) {
            self.workspace.press(Seat::Board, Press::Input(input), Moment::default());
        }
    }

    fn save(&mut self) -> Result<(), String> {
        self.storage.save(&self.workspace.snapshot()).map_err(|refusal| refusal.0)
    }
}

/// The real window's own work, with no screen behind it.
pub struct Window(app::Headless);

impl Window {
    /// `folder` takes its desk.
    pub fn showing(puzzle: &Puzzle, folder: &std::path::Path) -> Self {
        Self(app::Headless::new(puzzle.0.clone(), Arc::new(Native::at(folder))))
    }

    pub fn show(&mut self, puzzle: &Puzzle) {
        self.0.show(puzzle.0.clone());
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
