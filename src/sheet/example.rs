//! The worked example: a small solved puzzle with its first steps explained, or one calculation.

use std::{collections::HashMap, sync::Arc};

use super::{
    frame::{BODY, RULE, SMALL},
    grid::{GAP, Measured, drawing, least_scale, space},
    handout::Handout,
    steps::{numbered, place_numbered},
};
use crate::{
    engine::{Game, Recipe, Request},
    models::{Frame, Idea, Models},
    pack::PuzzleMaker,
    reason::{Answer, Step},
    refusal::Result,
    scene::{Rect, Scene, Space, pt},
    text::Text,
};

const MOST_STEPS: usize = 3;
const PADDING: f32 = 9.0;
const LEAST_TEXT_WIDTH: f32 = 170.0;
/// To find a puzzle that has the questions' own rule and techniques.
const TRIES: usize = 8;
/// Every calculation takes at least this much, so that a class's sheets look alike.
const CALCULATION_HEIGHT: f32 = 128.0;
const MOST_SENTENCES: usize = 7;

/// The same example in several shapes, the best first. A narrow one stands beside a question.
#[derive(Clone)]
pub struct Example {
    pub shapes: Vec<Arc<Scene>>,
}

/// Each with the place on its sheet of the first puzzle that it is for.
pub type Examples = Vec<(usize, Example)>;

/// Makes each example once for a whole class.
pub struct ExampleMaker {
    page: Rect,
    made: HashMap<String, Example>,
}

impl ExampleMaker {
    pub fn new(page: Rect) -> Self {
        Self { page, made: HashMap::new() }
    }

    /// One for each mode. No example is one of the `questions`.
    pub fn for_handout(&mut self, handout: &Handout, questions: &[&[Game]]) -> Result<Examples> {
        let mode = |game: &Game| {
            (game.kind.info.id, game.origin.as_ref().map(|origin| origin.recipe.mode.id))
        };
        let own = handout.assignment.as_ref().and_then(|assignment| assignment.example.as_deref());
        let mut examples = Vec::new();
        for (place, game) in handout.games.iter().enumerate() {
            if game.proof.is_none()
                || handout.games[..place].iter().any(|other| mode(other) == mode(game))
            {
                continue;
            }
            let worked = own
                .and_then(|own| Example::of_ideas(&Answer::ideas_in(own), game.year(), self.page));
            let mut example = match worked {
                Some(example) => example,
                None => self.like(game, handout.assignment.is_some(), questions)?,
            };
            example.shapes.extend(first_step(game, self.page).map(Arc::new));
            examples.push((place, example));
        }
        Ok(examples)
    }

    fn like(&mut self, game: &Game, is_planned: bool, questions: &[&[Game]]) -> Result<Example> {
        let recipe = game.origin.as_ref().map_or_else(
            || Recipe::nearest(game.kind, &Request::default()),
            |origin| origin.recipe.clone(),
        );
        let key = format!("{recipe} {is_planned}");
        if let Some(made) = self.made.get(&key) {
            return Ok(made.clone());
        }
        let sample = sample(game, &recipe, questions)?;
        // On planned sheets some have their own calculation worked, so all have a calculation.
        let steps = if is_planned { sample.steps() } else { Vec::new() };
        let worked = steps
            .iter()
            .find_map(|step| Example::of_ideas(&step.words.ideas(), sample.year(), self.page));
        let example = worked.unwrap_or_else(|| Example::of_puzzle(&sample, self.page));
        self.made.insert(key, example.clone());
        Ok(example)
    }
}

/// The smallest puzzle of the same sort: at the same level, with the same rule and techniques.
fn sample(game: &Game, recipe: &Recipe, questions: &[&[Game]]) -> Result<Game> {
    let mut maker = PuzzleMaker::for_examples().avoiding(questions.iter().copied().flatten());
    let techniques =
        |game: &Game| Vec::from_iter(game.steps().into_iter().map(|step| step.technique));
    let wanted = techniques(game);
    let unlikeness = |sample: &Game| {
        let shown = techniques(sample);
        let missing = wanted.iter().filter(|technique| !shown.contains(technique)).count();
        (sample.surface.instruction() != game.surface.instruction(), missing)
    };
    let smallest = recipe.smallest();
    let mut best = maker.make_one(&smallest).or_else(|_| maker.make_one(recipe))?;
    for _ in 1..TRIES {
        if unlikeness(&best) == (false, 0) {
            break;
        }
        let Ok(other) = maker.make_one(&smallest) else { break };
        best = std::cmp::min_by_key(best, other, unlikeness);
    }
    Ok(best)
}

impl Example {
    fn of_puzzle(game: &Game, page: Rect) -> Self {
        let steps = game.steps();
        let column = (page.width - GAP) / 2.0;
        let usual = Measured::of(game, page).space;
        let worked = |width, space, most_steps, is_small| {
            Worked { game, steps: &steps, width, space, most_steps, is_small }.drawn()
        };
        let shapes = [
            worked(page.width, usual, MOST_STEPS, false),
            worked(page.width, usual, 2, true),
            worked(column, usual, MOST_STEPS, true),
            worked(column, usual, 1, true),
            worked(page.width, space(page.width * 1.3, page.height / 4.0), 1, true),
        ];
        Self { shapes: shapes.into_iter().flatten().map(Arc::new).collect() }
    }

    /// The finished model, beside what is said at each frame. `None` if there is no model.
    fn of_ideas(ideas: &[Idea], year: Option<u8>, page: Rect) -> Option<Self> {
        let models =
            [year, None].into_iter().find_map(|year| Models::of_step(ideas, year).pop())?;
        let frames = &models.by(None).frames;
        let picture =
            small_picture(frames.last()?, page.width / 2.0, CALCULATION_HEIGHT - 2.0 * PADDING)?;
        let left = (picture.width + 2.0 * PADDING + GAP).max(page.width / 4.0);
        let mut band = Scene::new(page.width, 0.0);
        let width = page.width - left - PADDING;
        let mut title = Text::of("Example. ");
        title.push(&frames[0].sentence);
        let mut down = PADDING + band.paragraph(pt(left, PADDING), width, title, BODY.bold()) + 2.0;
        // A long method's first steps show the way, and its last says where it ends.
        let (last, middle) = frames[1..].split_last()?;
        let mut sentences = Text::default();
        for frame in middle.iter().take(MOST_SENTENCES) {
            sentences.push(&frame.sentence);
            sentences.push(" ");
        }
        if middle.len() > MOST_SENTENCES {
            sentences.push("Carry on in the same way. ");
        }
        sentences.push(&last.sentence);
        down += band.paragraph(pt(left, down), width, sentences, BODY);
        band.height = (down + PADDING).max(picture.height + 2.0 * PADDING).max(CALCULATION_HEIGHT);
        let corner = pt(left - GAP / 2.0 - picture.width, band.height - picture.height) * 0.5;
        band.place(picture, corner, 1.0);
        Some(Self { shapes: vec![Arc::new(outlined(band))] })
    }
}

/// One shape of a solved puzzle and its steps.
struct Worked<'a> {
    game: &'a Game,
    steps: &'a [Step],
    width: f32,
    space: Space,
    most_steps: usize,
    /// Nobody writes on it, so it can be in small print, with no model.
    is_small: bool,
}

impl Worked<'_> {
    /// `None` if the puzzle is too wide for it.
    fn drawn(&self) -> Option<Scene> {
        let Self { game, steps, width, is_small, .. } = *self;
        let mut board = drawing(game, true, self.space);
        let mut scale = least_scale(&board);
        if is_small {
            board.allow_small_print();
            scale =
                board.texts().map(|text| SMALL.size / text.style.size).fold(0.7 * scale, f32::max);
        }
        let size = pt(board.width, board.height) * scale;
        let corner = pt(((width - size.x) / 2.0).min(PADDING), PADDING);
        if corner.x < 0.0 {
            return None;
        }
        let is_beside = width - size.x - GAP - 2.0 * PADDING >= LEAST_TEXT_WIDTH;
        let mut at = if is_beside {
            corner + pt(size.x + GAP, 0.0)
        } else {
            pt(PADDING, size.y + 2.0 * PADDING)
        };
        let text_width = width - PADDING - at.x;
        let mut band = Scene::new(width, 0.0);
        let shown = self.shown();
        place_numbered(
            &mut band,
            board,
            &Vec::from_iter(shown.iter().map(|&place| steps[place].clone())),
            corner,
            scale,
        );
        let title = format!("Example: {}", game.kind.info.name);
        at.y += band.paragraph(at, text_width, title, BODY.bold()) + 3.0;
        let mut wants_a_model = !is_small;
        for (number, &place) in (1..).zip(&shown) {
            if place >= number {
                at.y += band.paragraph(at, text_width, "Later on:", BODY);
            }
            let words = numbered(number, &steps[place].words.reason, text_width);
            let height = words.height;
            band.place(words, at, 1.0);
            at.y += height + 3.0;
            if wants_a_model
                && let Some(model) = usual_model(&steps[place], game.year(), text_width)
            {
                let height = model.height;
                band.place(
                    model.clone(),
                    at + pt((text_width - model.width).min(48.0) / 2.0, 0.0),
                    1.0,
                );
                at.y += height + 4.0;
                wants_a_model = false;
            }
        }
        if shown.last().is_some_and(|&last| last + 1 < steps.len()) {
            at.y += band.paragraph(at, text_width, "Carry on in the same way.", BODY);
        }
        band.height = at.y.max(corner.y + size.y) + PADDING;
        Some(outlined(band))
    }

    /// The first steps, and among them the first hard one, which is what its level is about.
    fn shown(&self) -> Vec<usize> {
        let mut shown = Vec::from_iter(0..self.steps.len().min(self.most_steps));
        let hard = self.steps.iter().position(|step| step.technique.hard);
        if let ([_, .., last], Some(hard)) = (&mut shown[..], hard) {
            *last = hard.max(*last);
        }
        shown
    }
}

/// For a question so large that no other puzzle fits beside it.
fn first_step(question: &Game, page: Rect) -> Option<Scene> {
    let mut words = Text::of("To start you off: ");
    words.push(&question.steps().first()?.words.reason);
    let mut band = Scene::new(page.width, 0.0);
    let corner = pt(PADDING, PADDING / 2.0);
    band.height = band.paragraph(corner, page.width - 2.0 * PADDING, words, BODY) + PADDING;
    Some(outlined(band))
}

fn outlined(mut band: Scene) -> Scene {
    band.stroke(band.frame().shrunk(0.5).rounded(6.0), RULE);
    band
}

/// The last frame of a step's usual model.
fn usual_model(step: &Step, year: Option<u8>, width: f32) -> Option<Scene> {
    let models = Models::of_step(&step.words.ideas(), year).pop()?;
    small_picture(models.by(None).frames.last()?, width, 0.0)
}

/// As small as it may print, or else this high. `None` if it is too wide.
fn small_picture(frame: &Frame, width: f32, height: f32) -> Option<Scene> {
    let picture = frame.scene().trimmed();
    // Its small print is like a chart's axis labels.
    let smallest = picture.texts().map(|line| line.style.size).fold(f32::MAX, f32::min);
    let filling = (height / picture.height).min(width / picture.width).min(0.36);
    let scale = (SMALL.size / smallest).max(0.22).max(filling);
    let mut placed = Scene::new(picture.width * scale, picture.height * scale);
    placed.place(picture, pt(0.0, 0.0), scale);
    placed.allow_small_print();
    (placed.width <= width + 0.01).then_some(placed)
}
