//! The smallest whole kind, changed in edition 1 in each of the three ways.

use serde::{Deserialize, Serialize};

use super::*;
use crate::{
    board::{Board, Edit, Part, Slot},
    laws::{Breach, Count, Effort},
    num::{Calculation, Num, Op},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
    refusal::{Result, require},
    rng::Rng,
    scene::{Ink, Pen, Scene, Style},
    text::{Text, text},
};

/// Double a number.
#[derive(Serialize, Deserialize)]
struct Doubles {
    half: i64,
}

modes! {
    enum Numbers {
        Small => Mode::new("small", "Small"),
        Large => Mode::new("large", "Large"),
        Tens => Mode::new("tens", "Tens").since(Edition::One),
    }
}

const DOUBLE: Technique = Technique::plain("double");
const EXTRA: Setting =
    Setting::size("Extra", |_| Some(Choices::of([0, 1000], 0))).since(Edition::One);
static DOUBLES: Kind = Kind::of::<Doubles>();

impl Puzzle for Doubles {
    const INFO: &'static KindInfo = &KindInfo {
        id: "doubles",
        name: "Doubles",
        number: 63,
        category: Category::Calculate,
        modes: Numbers::INFO,
        settings: &[EXTRA],
        techniques: &[&DOUBLE],
        layouts: &[],
    };
    const RETIRED: &'static [Retired<Self>] = &[Retired {
        replaced_in: Edition::One,
        replaced_for: |settings| settings.mode == Numbers::Large,
        build: |_, _| Some(Self { half: 50 }),
    }];

    type Data = Self;
    type Settings = Settings<Numbers>;

    fn new(data: Self) -> Result<Self> {
        require!((1..=9999).contains(&data.half), "half must be 1 to 9999");
        Ok(data)
    }

    fn data(&self) -> &Self {
        self
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        let half = match settings.mode {
            Numbers::Small => rng.range(1..=2),
            Numbers::Large => rng.range(51..=99),
            Numbers::Tens => rng.range(1..=9) * 10,
        };
        Some(Self { half: half + settings.size as i64 })
    }

    fn is_fit(&self, _settings: &Self::Settings, _solution: &Board) -> bool {
        self.half != 1
    }
}

impl Surface for Doubles {
    fn start(&self) -> Board {
        Board::blank(1)
    }

    fn picks(&self, _slot: Slot) -> usize {
        0
    }

    fn instruction(&self) -> Text {
        text!("Double {half}.", half = self.half)
    }

    fn gesture(&self) -> &'static str {
        "Tap the box and type."
    }

    fn draw(&self, view: &View) -> Scene {
        let mut scene = Scene::new(200.0, 100.0);
        scene.tile(Part::Slot(0), scene.frame(), Ink::Cell, Pen::EDGE, "the double".into());
        scene.maths_in(scene.frame(), view.entry(0), Style::GIVEN);
        scene
    }
}

impl Rules for Doubles {
    fn breaches(&self, _board: &Board) -> Vec<Breach> {
        Vec::new()
    }

    fn count(&self, _effort: &mut Effort) -> Result<Count<Board>> {
        Ok(Count::One(Board::of_numbers([Num::whole(2 * self.half)])))
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(solution.number(0))
    }
}

impl Reasoning for Doubles {
    type Why = Calculation;

    fn deduce(&self, board: &Board, found: Found<Calculation>) -> Flow {
        if board.is_blank(0) {
            let why = Calculation::new(self.half, Op::Add, self.half, self.half + self.half);
            found(Deduction { technique: &DOUBLE, edits: vec![Edit::number(0, why.result)], why })?;
        }
        NO_MORE
    }

    fn explain(&self, _board: &Board, deduction: &Deduction<Calculation>) -> Words {
        Words::new("What is added to it?", text!("{sum}.", sum = &deduction.why))
            .working([deduction.why.clone()])
    }
}

fn recipe(mode: &str, edition: Edition, extra: Option<u64>) -> Result<Recipe> {
    let values = extra.map(|extra| ("size".to_owned(), extra)).into_iter().collect();
    let request = Request { mode: Some(mode.into()), level: Level::Easy, year: None, values };
    Recipe::exact_in(edition, &DOUBLES, &request)
}

fn games(recipe: &Recipe) -> Vec<Game> {
    let mut rng = Rng::from_number(1);
    (0..20).map(|_| recipe.generate(&mut rng).unwrap()).collect()
}

fn half(game: &Game) -> i64 {
    game.surface.json()["half"].as_i64().unwrap()
}

#[test]
fn an_unfit_attempt_is_never_set_and_its_old_code_is_still_rebuilt() {
    let recipe = recipe("small", Edition::NEWEST, None).unwrap();
    assert!(games(&recipe).iter().all(|game| half(game) == 2));
    assert_eq!(recipe.earliest_edition(), Edition::Zero);
    assert!((0..20).any(|seed| half(&recipe.rebuild(seed).unwrap()) == 1));
}

#[test]
fn a_new_mode_or_setting_belongs_to_its_edition() {
    for (mode, extra) in [("tens", None), ("small", Some(1000))] {
        assert!(recipe(mode, Edition::Zero, extra).is_err());
        assert_eq!(recipe(mode, Edition::One, extra).unwrap().earliest_edition(), Edition::One);
    }
}

#[test]
fn a_retired_builder_serves_old_codes_and_nothing_else() {
    let [old, new] =
        [Edition::Zero, Edition::One].map(|edition| recipe("large", edition, None).unwrap());
    assert_eq!(half(&old.rebuild(1).unwrap()), 50);
    assert!(games(&old).iter().all(|game| half(game) > 50));
    assert!(games(&new).iter().all(|game| half(game) > 50));
    assert_eq!([&old, &new].map(Recipe::earliest_edition), [Edition::Zero, Edition::One]);
}

#[test]
fn rebuilding_never_grades() {
    let challenge =
        Recipe { level: Level::Challenge, ..recipe("small", Edition::One, None).unwrap() };
    assert!(challenge.generate(&mut Rng::from_number(1)).is_err());
    assert_eq!(challenge.rebuild(1).unwrap().level(), Some(Level::Challenge));
}
