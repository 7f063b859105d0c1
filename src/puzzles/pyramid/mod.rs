//! The number pyramid: each brick is the sum, or the product, of the two beneath it.

mod build;
mod count;
mod deduce;
mod draw;
mod explain;
mod linear;
mod rules;
mod sandbox;
#[cfg(test)]
mod tests;
mod wall;
mod wrong_brick;

use serde::{Deserialize, Serialize};

pub use sandbox::{BlankPyramid, ExploreWall};
use wall::Wall;
pub use wrong_brick::WrongBrick;

use crate::{
    engine::{Category, KindInfo, Mode, Puzzle, Recipe, Setting},
    num::{Form, Num, Op},
    refusal::{Result, require},
    rng::Rng,
};

pub struct Pyramid {
    data: Data,
    wall: Wall,
    /// How the answers are written, to match the givens.
    form: Form,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    rows: Vec<Vec<Option<Num>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    op: Option<Op>,
}

impl Puzzle for Pyramid {
    const INFO: &'static KindInfo = &KindInfo {
        id: "pyramid",
        name: "Number Pyramid",
        number: 0,
        category: Category::Calculate,
        modes: &[
            Mode::new("whole", "Whole numbers").years(1..=6, 4).topics(&[
                "Y1 add and subtract",
                "Y2 add and subtract",
                "3C2",
                "3C3",
                "3C4",
                "4C2",
                "4C3",
                "5C2",
            ]),
            Mode::new("decimal", "Decimals").years(4..=6, 5).topics(&["5F10"]),
            Mode::new("money", "Money").years(4..=6, 4).topics(&["4F10b"]),
            Mode::new("fraction", "Fractions")
                .years(3..=6, 4)
                .topics(&["3F4", "4F4", "5F4", "6F4"]),
            Mode::new("multiply", "Multiply").years(3..=6, 4).topics(&["4C6a", "4C3"]),
            Mode::new("algebra", "Algebra").years(6..=6, 6).topics(&["6A1"]),
        ],
        settings: &[
            Setting::new("rows", "Rows", build::rows),
            Setting::new("largest", "Largest starting number", build::largest),
        ],
        techniques: deduce::TECHNIQUES,
        layouts: draw::LAYOUTS,
    };

    type Data = Data;
    type Settings = Recipe;

    fn new(data: Data) -> Result<Self> {
        let wall = Wall::of_rows(&data.rows)?;
        require!(
            matches!(data.op, None | Some(Op::Add | Op::Multiply)),
            "a pyramid's op is \"+\" or \"*\""
        );
        let givens: Vec<Num> = data.rows.iter().flatten().flatten().copied().collect();
        for given in &givens {
            require!(*given.value.numer() >= 0, "a brick cannot be negative, but one is {given}");
        }
        Ok(Self { wall, form: answer_form(&givens), data })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(recipe: &Recipe, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(recipe, rng)?).ok()
    }
}

impl Pyramid {
    fn op(&self) -> Op {
        self.data.op.unwrap_or(Op::Add)
    }

    fn bricks(&self) -> impl Iterator<Item = Option<Num>> {
        self.data.rows.iter().flatten().copied()
    }

    /// By how the givens are written: under £3.00 there may be 50p.
    fn is_whole(&self) -> bool {
        self.bricks().flatten().all(|given| given.to_string().parse::<i64>().is_ok())
    }
}

fn answer_form(givens: &[Num]) -> Form {
    let fractions: Vec<&Num> =
        givens.iter().filter(|given| given.to_string().contains('/')).collect();
    let Some(first) = fractions.first() else {
        let marked = givens
            .iter()
            .map(|given| given.form)
            .find(|form| matches!(form, Form::Money | Form::Percent));
        return marked.unwrap_or(Form::WHOLE);
    };
    let alike = fractions
        .iter()
        .all(|given| given.terms().1 == first.terms().1 && !given.to_string().contains(' '));
    u32::try_from(first.terms().1).ok().filter(|_| alike).map_or(Form::Mixed(1), Form::Fraction)
}
