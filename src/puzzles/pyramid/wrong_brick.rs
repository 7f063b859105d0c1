//! Spot the wrong brick: a finished wall in which one brick is a pupil's usual slip.

use serde::{Deserialize, Serialize};

use super::{
    build,
    wall::{Trio, Wall},
};
use crate::{
    board::{Board, Edit, Part, Slot, Value},
    curriculum::largest_number,
    engine::{
        Category, Choices, KindInfo, Level, Mode, Puzzle, Reasoning, Recipe, Rules, Setting,
        Surface, Tap, Trail, View, gestures,
    },
    laws::{Breach, Count, Effort},
    num::{Num, Op},
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words, slips},
    refusal::Result,
    rng::Rng,
    scene::{Ink, Pen, Rect, Scene, Style, props, pt},
};

const RIGHT: usize = 0;
const WRONG: usize = 1;
const ADDS_UP: Technique = Technique::plain("adds-up");
const LAST_SUSPECT: Technique = Technique::plain("last-suspect");
const IN_BOTH: Technique = Technique::plain("in-both-sums");

#[derive(Serialize, Deserialize)]
pub struct WrongBrick {
    rows: Vec<Vec<u32>>,
}

impl WrongBrick {
    fn wall(&self) -> Wall {
        Wall { rows: self.rows.len() }
    }

    fn brick(&self, slot: Slot) -> i64 {
        let [row, col] = Wall::place(slot);
        self.rows[row][col].into()
    }

    /// How far the parent is above the sum beneath it.
    fn error(&self, trio: Trio) -> i64 {
        self.brick(trio.parent) - self.brick(trio.left) - self.brick(trio.right)
    }
}

impl Puzzle for WrongBrick {
    const INFO: &'static KindInfo = &KindInfo {
        id: "wrong-brick",
        name: "Spot the Wrong Brick",
        number: 60,
        category: Category::Activities,
        modes: &[Mode::new("whole", "Whole numbers").years(1..=6, 3).topics(&[])],
        settings: &[
            Setting::new("rows", "Rows", |recipe| {
                Some(Choices::of(recipe.level.of([3, 3, 4])..=6, 4))
            }),
            Setting::new("largest", "Largest starting number", build::largest),
        ],
        techniques: &[&ADDS_UP, &LAST_SUSPECT, &IN_BOTH],
        layouts: &[],
    };

    type Data = Self;
    type Settings = Recipe;

    fn new(data: Self) -> Result<Self> {
        Wall::of_rows(&data.rows).map(|_| data)
    }

    fn data(&self) -> &Self {
        self
    }

    fn build(recipe: &Recipe, rng: &mut Rng) -> Option<Self> {
        let wall = Wall { rows: recipe.value("rows") as usize };
        let bottom: Vec<_> = (0..wall.rows)
            .map(|_| Some(rng.range(1..=recipe.value("largest").into()).into()))
            .collect();
        let mut bricks: Vec<i64> = wall
            .built_on(Op::Add, bottom)
            .into_iter()
            .flatten()
            .map(|brick| brick.to_integer())
            .collect();
        let limit = largest_number(recipe.year).max(bricks[0]);
        let trio = rng.pick(&wall.trios().collect::<Vec<_>>())?;
        let (wrong, left, op, right) = rng.pick(&[
            (trio.parent, trio.left, Op::Add, trio.right),
            (trio.left, trio.parent, Op::Subtract, trio.right),
            (trio.right, trio.parent, Op::Subtract, trio.left),
        ])?;
        let slips = slips::results(Num::whole(bricks[left]), op, Num::whole(bricks[right]));
        bricks[wrong] =
            Some(rng.pick(&slips)?.1.to_integer()).filter(|slip| (1..=limit).contains(slip))?;
        Some(Self { rows: wall.rows_of(|slot| bricks[slot] as u32) })
    }
}

impl Surface for WrongBrick {
    fn start(&self) -> Board {
        Board::blank(self.wall().bricks().len())
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> crate::text::Text {
        let words: String = {
            "Two bricks should add up to the one on top. One brick is wrong: cross it out.".into()
        };
        crate::text::Text::of(words)
    }

    fn gesture(&self) -> &'static str {
        "Tap a brick once to tick it, and twice to cross it out."
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        self.slot_at(part)
            .map_or_else(Tap::default, |slot| gestures::cycle(board, slot, &[RIGHT, WRONG]))
    }

    fn draw(&self, view: &View) -> Scene {
        let (mut scene, bricks) =
            self.wall().scene(self.brick(0).to_string().len() + 1, view.space.paper, 0.0);
        for slot in view.board.slots() {
            let (mark, rect) = (view.board.pick(slot), bricks.rect(slot));
            let fill = if mark == Some(RIGHT) { Ink::GoodFill } else { Ink::Tile };
            bricks.draw(
                &mut scene,
                slot,
                Some(Part::Slot(slot)),
                fill,
                Some(&self.brick(slot).to_string()),
                Style::GIVEN,
            );
            match mark {
                Some(WRONG) => {
                    props::cross(&mut scene, rect.shrunk(14.0), Pen::new(view.ink(slot), 6.0))
                }
                Some(_) if !view.space.paper => {
                    props::tick(
                        &mut scene,
                        Rect::around(rect.at(0.0, 0.0) + pt(22.0, 22.0), 18.0, 16.0),
                        Pen::new(Ink::Good, 4.0),
                    );
                }
                _ => {}
            }
        }
        scene
    }
}

impl Rules for WrongBrick {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let crossed: Vec<Part> =
            board.slots().filter(|&slot| board.pick(slot) == Some(WRONG)).map(Part::Slot).collect();
        Vec::from_iter(
            (crossed.len() > 1).then(|| Breach::new(crossed, "Only one brick is wrong.")),
        )
    }

    /// A brick is a solution if some other number in its place would mend the whole wall.
    fn count(&self, _effort: &mut Effort) -> Result<Count<Board>> {
        let mut found = Count::None;
        for suspect in self.wall().bricks() {
            let (own, others): (Vec<Trio>, Vec<Trio>) =
                self.wall().trios().partition(|trio| trio.slots().contains(&suspect));
            let change = |trio: &Trio| {
                if trio.parent == suspect { -self.error(*trio) } else { self.error(*trio) }
            };
            let mends =
                change(&own[0]) != 0 && own.iter().all(|trio| change(trio) == change(&own[0]));
            if mends && others.iter().all(|&trio| self.error(trio) == 0) {
                found.add(Board::of_picks(
                    self.wall().bricks().map(|slot| if slot == suspect { WRONG } else { RIGHT }),
                ));
            }
        }
        Ok(found)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        serde_json::json!(solution.slot_of(WRONG).map(Wall::place))
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(RIGHT))
    }
}

impl Reasoning for WrongBrick {
    /// The sum that was checked.
    type Why = Trio;

    fn deduce(&self, board: &Board, found: Found<Trio>) -> Flow {
        let broken: Vec<Trio> = self.wall().trios().filter(|&trio| self.error(trio) != 0).collect();
        let blank = |trio: Trio| {
            trio.slots().into_iter().filter(|&slot| board.is_blank(slot)).collect::<Vec<_>>()
        };
        for &trio in &broken {
            if let [last] = blank(trio)[..] {
                found(Deduction {
                    technique: &LAST_SUSPECT,
                    edits: vec![Edit::pick(last, WRONG)],
                    why: trio,
                })?;
            }
        }
        for trio in
            self.wall().trios().filter(|&trio| self.error(trio) == 0 && !blank(trio).is_empty())
        {
            found(Deduction {
                technique: &ADDS_UP,
                edits: blank(trio).into_iter().map(|slot| Edit::pick(slot, RIGHT)).collect(),
                why: trio,
            })?;
        }
        if let [trio, other, ..] = broken[..]
            && let Some(shared) = blank(trio).into_iter().find(|slot| other.slots().contains(slot))
        {
            found(Deduction {
                technique: &IN_BOTH,
                edits: vec![Edit::pick(shared, WRONG)],
                why: trio,
            })?;
        }
        NO_MORE
    }

    fn explain(&self, _board: &Board, deduction: &Deduction<Trio>) -> Words {
        let trio = deduction.why;
        let [parent, left, right] = trio.slots().map(|slot| self.brick(slot));
        let sum = format!("{left} + {right} = {}", left + right);
        let wrong = self.brick(deduction.edits[0].slot);
        let reason = match deduction.technique {
            technique if *technique == ADDS_UP => {
                format!("{sum}, so these three bricks are right.")
            }
            technique if *technique == LAST_SUSPECT => {
                format!("{sum}, not {parent}. The other two bricks are right, so {wrong} is wrong.")
            }
            _ => format!(
                "{sum}, not {parent}. Another sum with {wrong} in it fails too, so {wrong} is wrong."
            ),
        };
        let parts = trio.slots().map(Part::Slot);
        Words::new(format!("Does {left} + {right} make {parent}?"), reason)
            .with_sum(sum)
            .resting_on(parts)
            .looking_at(parts)
    }

    /// A brick in a corner spoils one sum, at an edge two, and inside three.
    fn grade(&self, _trail: &Trail) -> Option<Level> {
        Level::ALL
            .get(self.wall().trios().filter(|&trio| self.error(trio) != 0).count().checked_sub(1)?)
            .copied()
    }
}
