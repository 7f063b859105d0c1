//! The pyramid on screen and paper, and the blank walls that a teacher types one into.

use std::sync::{Arc, OnceLock};

use super::{
    Data, Pyramid,
    bricks::{Bricks, FOUR_DIGITS, MOST_DOTS},
    wall::Wall,
};
use crate::{
    board::{Board, Part, Slot},
    engine::{self, Keypad, Layout, Rules, Surface, Trail, View},
    laws::{Count, Effort},
    num::{Form, Num, Op},
    refusal::Result,
    scene::Scene,
    text::{Text, and, text},
};

pub const LAYOUTS: &[Layout] = &[
    Layout { name: "3 rows", form: || blank(3, None) },
    Layout { name: "4 rows", form: || blank(4, None) },
    Layout { name: "5 rows", form: || blank(5, None) },
    Layout { name: "6 rows", form: || blank(6, None) },
    Layout { name: "7 rows", form: || blank(7, None) },
    Layout { name: "3 rows, ×", form: || blank(3, Some(Op::Multiply)) },
    Layout { name: "4 rows, ×", form: || blank(4, Some(Op::Multiply)) },
];

fn blank(rows: usize, op: Option<Op>) -> Arc<dyn engine::ClueForm> {
    let wall = Wall { rows };
    Arc::new(Pyramid {
        data: Data { rows: wall.rows_of(|_| None), op, letters: false },
        wall,
        form: Form::WHOLE,
        has_fraction_answer: OnceLock::new(),
        suits_dots: OnceLock::new(),
        lettered: OnceLock::new(),
    })
}

impl engine::ClueForm for Pyramid {
    fn read(&self, entries: &Board) -> Result<serde_json::Value> {
        Ok(serde_json::json!(Data {
            rows: self.wall.rows_of(|slot| entries.number(slot)),
            op: self.data.op,
            letters: false,
        }))
    }
}

impl Pyramid {
    /// A teacher's wall of decimals may have an answer, such as 8/15, that no decimal can write.
    fn needs_a_fraction(&self) -> bool {
        !self.is_whole()
            && *self.has_fraction_answer.get_or_init(|| {
                let Ok(Count::One(only)) = self.count(&mut Effort::full()) else { return false };
                only.slots().filter_map(|slot| only.number(slot)?.stacked()).next().is_some()
            })
    }

    /// Whether it adds, and every given and answer is a whole number that two ten frames hold.
    fn suits_dots(&self) -> bool {
        *self.suits_dots.get_or_init(|| {
            let is_small = |number: Num| dots(number).is_some();
            if self.op() != Op::Add || !self.bricks().flatten().all(is_small) {
                return false;
            }
            let solved = Trail::of(self).board;
            solved.slots().all(|slot| solved.number(slot).is_some_and(is_small))
        })
    }
}

fn dots(number: Num) -> Option<u8> {
    let whole = number.as_whole().filter(|&whole| number.is_written_whole() && whole <= MOST_DOTS);
    whole?.try_into().ok()
}

impl Surface for Pyramid {
    fn start(&self) -> Board {
        Board::of_numbers(self.bricks())
    }

    fn picks(&self, _slot: Slot) -> usize {
        0
    }

    fn instruction(&self) -> Text {
        let verb = if self.op() == Op::Add { "Add" } else { "Multiply" };
        let letters = self.lettered().iter().map(|&slot| self.letter(slot));
        let algebra = (!self.lettered().is_empty())
            .then(|| text!(" Use an equation to find {letters}.", letters = and(letters)));
        text!(
            "{verb} two bricks to make the one on top. Fill in every brick.{algebra}",
            verb,
            algebra
        )
    }

    fn gesture(&self) -> &'static str {
        "Tap a brick, type its number, then press OK."
    }

    fn keypad(&self) -> Keypad {
        let is_form = self.bricks().flatten().next().is_none();
        Keypad::Number {
            point: is_form || !self.is_whole() && !self.form.is_fraction(),
            fraction: is_form || self.form.is_fraction() || self.needs_a_fraction(),
        }
    }

    fn aid(&self) -> Option<&'static str> {
        self.suits_dots().then_some("Dots")
    }

    fn draw(&self, view: &View) -> Scene {
        let mut givens: Vec<Num> = self.bricks().flatten().collect();
        if givens.is_empty() {
            givens.push(Num::whole(FOUR_DIGITS));
        }
        if view.space.paper {
            // A long answer cannot shrink to fit, since it must print at 12 pt too.
            let solved = Trail::of(self).board;
            let answers = solved.slots().filter_map(|slot| solved.number(slot));
            givens.extend(answers.filter(|answer| answer.shown().chars().count() > 7));
        }
        let bricks = Bricks::fitting(self.wall, givens, view.space);
        let multiplies = self.op() == Op::Multiply;
        let bricks = if multiplies { bricks.with_signs() } else { bricks };
        let shows_dots = view.aid && self.suits_dots();
        let mut scene = bricks.scene(0.0);
        for slot in self.wall.bricks() {
            let is_typing = view.typing.is_some_and(|(typed_in, _)| typed_in == slot);
            let counted = view.board.number(slot).filter(|_| shows_dots && !is_typing);
            if let Some(dots) = counted.and_then(dots) {
                bricks.draw_with_dots(&mut scene, slot, view.fill(slot), dots, view.style(slot));
                continue;
            }
            // Pupils have no £ key, so the wall supplies the sign.
            let text = if self.form == Form::Money && !is_typing {
                view.board.number(slot).map(|number| Text::of(number.written_as(Form::Money)))
            } else {
                view.entry(slot)
            };
            let part = Some(Part::Slot(slot));
            bricks.draw(&mut scene, slot, part, view.fill(slot), text, view.style(slot));
        }
        let is_typing_in = |slot| view.typing.is_some_and(|(typed_in, _)| typed_in == slot);
        for &slot in
            self.lettered().iter().filter(|&&slot| view.board.is_blank(slot) && !is_typing_in(slot))
        {
            bricks.draw_letter(&mut scene, slot, self.letter(slot));
        }
        if multiplies {
            bricks.draw_times_signs(&mut scene);
        }
        scene
    }
}
