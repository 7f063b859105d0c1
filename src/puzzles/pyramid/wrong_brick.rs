//! Spot the wrong brick: a finished wall in which one brick is a pupil's usual slip.
//!
//! The wrong brick spoils every sum that it is in, and no other. So a sum that works clears its
//! three bricks, and the wrong one is the last left in a sum that fails, or the one that two of
//! them share.

use serde::{Deserialize, Serialize};

use super::{
    Settings,
    bricks::Bricks,
    build, pictured,
    wall::{Trio, Wall},
};
use crate::{
    board::{Board, Edit, Part, Slot, Value},
    curriculum::largest_number,
    engine::{
        Category, Choices, KindInfo, Level, Mode, PicturedRule, Puzzle, Reasoning, Recipe, Rules,
        Surface, Tap, Trail, View, gestures,
    },
    laws::{Breach, Count, Effort},
    num::{Calculation, Num, Op},
    reason::{Answer, Claim, Deduction, Flow, Found, NO_MORE, Technique, Words, slips},
    refusal::Result,
    rng::Rng,
    scene::{Ink, Pen, Rect, Scene, Style, props, pt},
    text::{Text, and, naming, text},
};

const RIGHT: usize = 0;
const WRONG: usize = 1;
const ALL_TICKED: [Option<usize>; 3] = [Some(RIGHT); 3];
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

    /// What the two lower bricks really make.
    fn sum(&self, trio: Trio) -> Calculation {
        let left = self.brick(trio.left);
        let right = self.brick(trio.right);
        Calculation::new(left, Op::Add, right, left + right)
    }

    /// Its number, and its place if another of the three has that number too.
    fn name_within(&self, trio: Trio, slot: Slot) -> Text {
        let number = self.brick(slot);
        let alike = trio.slots().into_iter().filter(|&other| self.brick(other) == number);
        let place = match alike.count() {
            1 => "",
            _ if slot == trio.parent => "the top ",
            _ if slot == trio.left => "the left-hand ",
            _ => "the right-hand ",
        };
        naming(text!("{place}{number}", place, number), [Part::Slot(slot)])
    }

    /// How far the parent is above the sum beneath it.
    fn error(&self, trio: Trio) -> i64 {
        self.brick(trio.parent) - self.brick(trio.left) - self.brick(trio.right)
    }
}

fn rows(recipe: &Recipe) -> Option<Choices> {
    let offered = recipe.level.of([3, 3, 4])..=6;
    // At Challenge the wrong brick is an inner one, and four rows have only one of those.
    let usual = recipe.level.of([4, 4, if recipe.year == 1 { 4 } else { 5 }]);
    Some(Choices::of(offered, usual))
}

impl Puzzle for WrongBrick {
    const INFO: &'static KindInfo = &KindInfo {
        id: "wrong-brick",
        name: "Spot the Wrong Brick",
        number: 60,
        category: Category::Activities,
        modes: &[Mode::new("whole", "Whole numbers").years(1..=6, 3)],
        settings: &[
            build::rows_setting(rows).replacing(&[super::edition_0::WRONG_BRICK_ROWS]),
            build::LARGEST,
        ],
        techniques: &[&ADDS_UP, &LAST_SUSPECT, &IN_BOTH],
        layouts: &[],
    };

    type Data = Self;
    type Settings = Settings;

    fn new(data: Self) -> Result<Self> {
        Wall::of_rows(&data.rows).map(|_| data)
    }

    fn data(&self) -> &Self {
        self
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        let wall = settings.wall;
        let bottom = (0..wall.rows).map(|_| Some(rng.range(1..=settings.largest).into()));
        let built = wall.built_on(Op::Add, bottom);
        let mut bricks: Vec<i64> = built.iter().flatten().map(|brick| brick.to_integer()).collect();
        let limit = largest_number(settings.year).max(bricks[0]);
        let trio = rng.pick(&wall.trios().collect::<Vec<_>>())?;
        let (wrong, left, op, right) = rng.pick(&[
            (trio.parent, trio.left, Op::Add, trio.right),
            (trio.left, trio.parent, Op::Subtract, trio.right),
            (trio.right, trio.parent, Op::Subtract, trio.left),
        ])?;
        let slips = slips::results(Num::whole(bricks[left]), op, Num::whole(bricks[right]));
        bricks[wrong] = rng.pick(&slips)?.1.to_integer();
        let is_believable = (1..=limit).contains(&bricks[wrong]);
        is_believable.then(|| Self { rows: wall.rows_of(|slot| bricks[slot] as u32) })
    }

    /// A wall that is meant to stay within its year does so in the sums with the wrong brick too.
    fn is_fit(&self, settings: &Self::Settings, _solution: &Board) -> bool {
        let wall = self.wall();
        let limit = largest_number(settings.year);
        settings.largest * wall.weight() > limit
            || wall.trios().all(|trio| self.brick(trio.left) + self.brick(trio.right) <= limit)
    }
}

impl Surface for WrongBrick {
    fn start(&self) -> Board {
        Board::blank(self.wall().bricks().len())
    }

    fn picks(&self, _slot: Slot) -> usize {
        2
    }

    fn instruction(&self) -> Text {
        Text::of("Two bricks should add up to the one on top. One brick is wrong: cross it out.")
    }

    fn gesture(&self) -> &'static str {
        "Tap a brick once to tick it, and twice to cross it out."
    }

    fn tap(&self, board: &Board, _held: Option<Part>, part: Part) -> Tap {
        self.slot_at(part)
            .map_or_else(Tap::default, |slot| gestures::cycle(board, slot, &[RIGHT, WRONG]))
    }

    fn draw(&self, view: &View) -> Scene {
        // One digit more than the longest brick leaves room for a tick.
        let longest = self.rows.iter().flatten().max().map_or(0, |&brick| i64::from(brick));
        let bricks = Bricks::fitting(self.wall(), [Num::whole(longest * 10)], view.space);
        let mut scene = bricks.scene(0.0);
        for slot in view.board.slots() {
            let mark = view.board.pick(slot);
            let rect = bricks.rect(slot);
            let fill = if mark == Some(RIGHT) { Ink::GoodFill } else { Ink::Tile };
            let text = Some(Text::of(self.brick(slot)));
            bricks.draw(&mut scene, slot, Some(Part::Slot(slot)), fill, text, Style::GIVEN);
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
        if crossed.len() > 1 {
            return vec![Breach::new(crossed, "Only one brick is wrong.")];
        }
        let breach = |trio: Trio| {
            let marks = trio.slots().map(|slot| board.pick(slot));
            let text = match self.error(trio) {
                0 if marks.contains(&Some(WRONG)) => "These three bricks add up, so all are right.",
                0 => return None,
                _ if marks == ALL_TICKED => "These three bricks do not add up, so one is wrong.",
                _ => return None,
            };
            Some(Breach::new(trio.slots().map(Part::Slot), text))
        };
        self.wall().trios().filter_map(breach).collect()
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let is_met = |&trio: &Trio| {
            self.error(trio) == 0 && trio.slots().map(|slot| board.pick(slot)) == ALL_TICKED
        };
        self.wall().trios().filter(is_met).map(|trio| trio.slots().map(Part::Slot).into()).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(pictured::wrong_brick())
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

    /// A tick says that one of the brick's sums works, and a cross that none does.
    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let sums = self.wall().trios().filter(|trio| trio.slots().contains(&slot));
        let checked = sums.min_by_key(|&trio| self.error(trio) != 0);
        let claim = checked.zip(board.pick(slot)).map(|(trio, mark)| {
            let [parent, left, right] = trio.slots().map(|slot| self.brick(slot));
            Answer::checking([left, right, parent], mark == RIGHT).given_by([slot])
        });
        Vec::from_iter(claim)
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
        let step = |technique, slots: &[Slot], pick, why| {
            let edits = slots.iter().map(|&slot| Edit::pick(slot, pick)).collect();
            Deduction { technique, edits, why }
        };
        for &trio in &broken {
            if let [last] = blank(trio)[..] {
                found(step(&LAST_SUSPECT, &[last], WRONG, trio))?;
            }
        }
        for trio in self.wall().trios() {
            if self.error(trio) == 0 && !blank(trio).is_empty() {
                found(step(&ADDS_UP, &blank(trio), RIGHT, trio))?;
            }
        }
        if let [trio, other, ..] = broken[..]
            && let Some(shared) = blank(trio).into_iter().find(|slot| other.slots().contains(slot))
        {
            found(step(&IN_BOTH, &[shared], WRONG, trio))?;
        }
        NO_MORE
    }

    fn explain(&self, _board: &Board, deduction: &Deduction<Trio>) -> Words {
        let trio = deduction.why;
        let suspect = deduction.edits[0].slot;
        let parts = trio.slots().map(Part::Slot);
        let named = |slot| naming(self.brick(slot), [Part::Slot(slot)]);
        let [parent, left, right] = trio.slots().map(named);
        let nudge = text!("Does {left} + {right} make {parent}?", left, right, parent);
        let sum = self.sum(trio);
        let mut checked = vec![trio];
        let reason = if *deduction.technique == ADDS_UP {
            text!("{sum}, so {these} are right.", sum, these = naming("these three bricks", parts))
        } else if *deduction.technique == LAST_SUSPECT {
            let others = trio.slots().into_iter().filter(|&slot| slot != suspect);
            text!(
                "{sum}, not {parent}. But {others} are right, so {wrong} is wrong.",
                sum,
                parent,
                others = and(others.map(named)),
                wrong = self.name_within(trio, suspect),
            )
        } else {
            checked.extend(self.wall().trios().find(|&other| {
                other.parent != trio.parent
                    && other.slots().contains(&suspect)
                    && self.error(other) != 0
            }));
            let failures = checked.iter().map(|trio| {
                let [parent, left, right] = trio.slots().map(named);
                text!("{left} + {right} is not {parent}", left, right, parent)
            });
            text!(
                "{failures}. Their shared brick, {wrong}, is wrong.",
                failures = and(failures),
                wrong = named(suspect)
            )
        };
        Words::new(nudge, reason)
            .working(checked.iter().map(|&trio| self.sum(trio)))
            .resting_on(checked.iter().flat_map(|trio| trio.slots()).map(Part::Slot))
            .looking_at(parts)
    }

    /// A brick in a corner spoils one sum, at an edge two, and inside three.
    fn grade(&self, _trail: &Trail) -> Option<Level> {
        let spoilt = self.wall().trios().filter(|&trio| self.error(trio) != 0).count();
        Level::ALL.get(spoilt.checked_sub(1)?).copied()
    }
}
