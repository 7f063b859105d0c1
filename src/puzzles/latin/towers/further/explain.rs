//! The steps for hints alone, in words.

use super::{
    FurtherWhy,
    trial::{InView, Trial},
};
use crate::{
    board::{Bits, Part},
    puzzles::latin::{
        explain::{naming_cells, numbers, this_house},
        notes::{Effect, Notes},
        square::Square,
        towers::{LARGEST_SIZE, explain::listed},
    },
    reason::Words,
    text::{self, Text, naming, text},
};

const ORDINALS: [&str; LARGEST_SIZE] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth",
];

pub fn words(notes: &Notes, why: FurtherWhy, effect: &Effect) -> Words {
    let square = notes.square;
    let words = match why {
        FurtherWhy::PencilIn { line } => Some(pencil_in(square, line, effect)),
        FurtherWhy::TooManySeen(trial) => {
            trial.too_many(notes).map(|in_view| too_many(square, trial, in_view))
        }
        FurtherWhy::TooFewSeen(trial) => {
            trial.too_few(notes).map(|places| too_few(square, trial, places))
        }
        FurtherWhy::WrongOrders(trial) => {
            trial.wrong_orders(notes).map(|orders| wrong_orders(square, trial, &orders))
        }
        FurtherWhy::TwoLines { tower, lines, crossing } => {
            Some(two_lines(square, tower, lines, crossing, effect))
        }
        FurtherWhy::EitherWay { tower, hinge, arms } => {
            Some(either_way(notes, tower, hinge, arms, effect))
        }
    };
    words.unwrap_or_default()
}

fn pencil_in(square: &Square, line: usize, effect: &Effect) -> Words {
    let gaps = naming_cells("gap", effect.cells().map(|(cell, _)| cell));
    Words::new(
        text!(
            "Which heights can still go in each {gaps} of {line}?",
            gaps,
            line = this_house(square, line)
        ),
        text!(
            "A {gaps} cannot have a height that is already in its row or column. \
             Pencil in what is left along {line}.",
            gaps,
            line = this_house(square, line)
        ),
    )
    .resting_on([Part::Spot(line)])
}

fn too_many(square: &Square, trial: Trial, InView { places, heights }: InView) -> Words {
    let mut towers = text!("the {heights}", heights = text::and(numbers(heights)));
    if !places.is_empty() {
        let plural = if places.count() > 1 { "s" } else { "" };
        towers = text!(
            "the {places} tower{plural} as well as {towers}",
            places = ordinals(square, trial, places),
            plural,
            towers
        );
    }
    let outcome =
        text!("you would see {towers} {from}", towers, from = trial.end.viewpoint(square));
    let objection = text!("That is more than {clue}", clue = clue(trial));
    against_clue(square, trial, "Which towers would you be sure to see", outcome, objection)
}

fn too_few(square: &Square, trial: Trial, places: Bits) -> Words {
    let outcome = text!(
        "taller towers would hide all but the {places} {from}",
        places = ordinals(square, trial, places),
        from = trial.end.viewpoint(square)
    );
    let objection = text!("You need to see {clue}", clue = clue(trial));
    against_clue(square, trial, "Which towers would be hidden", outcome, objection)
}

fn wrong_orders(square: &Square, trial: Trial, orders: &[Vec<usize>]) -> Words {
    let outcome = text!(
        "{line} must go {orders}",
        line = this_house(square, trial.end.line),
        orders = listed(orders)
    );
    let from = trial.end.viewpoint(square);
    let objection = match orders {
        [order] => text!(
            "That shows {seen} {from}, not {clue}",
            seen = trial.seen_in(order),
            from,
            clue = clue(trial)
        ),
        _ => text!("Neither shows {clue} {from}", clue = clue(trial), from),
    };
    against_clue(square, trial, "How many towers could you see", outcome, objection)
}

/// "With 3 here, `outcome`. `Objection`, so cross out 3."
fn against_clue(
    square: &Square,
    trial: Trial,
    question: &str,
    outcome: Text,
    objection: Text,
) -> Words {
    let height = trial.tower + 1;
    let here = naming_cells("here", [trial.cell]);
    Words::new(
        text!(
            "Imagine {height} {here}. {question} {from}?",
            height,
            here,
            question,
            from = trial.end.viewpoint(square)
        ),
        text!(
            "With {height} {here}, {outcome}. {objection}, so cross out {height}.",
            height,
            here,
            outcome,
            objection
        ),
    )
    .resting_on([trial.end.part(), Part::Spot(trial.end.line)])
}

fn clue(trial: Trial) -> Text {
    naming(trial.clue, [trial.end.part()])
}

/// "first and third", going in from the clue.
fn ordinals(square: &Square, trial: Trial, places: Bits) -> Text {
    text::and(
        places.iter().map(|place| naming_cells(ORDINALS[place], [trial.end.cell(square, place)])),
    )
}

fn two_lines(
    square: &Square,
    tower: usize,
    lines: [usize; 2],
    crossing: [usize; 2],
    effect: &Effect,
) -> Words {
    let height = tower + 1;
    let [these, those] = [lines, crossing].map(|pair| {
        let numbers = text::and(pair.map(|line| line % square.size + 1));
        naming(
            text!("{noun}s {numbers}", noun = square.noun(pair[0]), numbers),
            pair.map(Part::Spot),
        )
    });
    Words::new(
        text!("Where can {height} go in {these}?", height, these),
        text!(
            "In {these}, {height} can only go in {those}. \
             That uses up the {height} of both {noun}s, so cross out {height} {here}.",
            these,
            height,
            those,
            noun = square.noun(crossing[0]),
            here = naming_cells("here", effect.cells().map(|(cell, _)| cell))
        ),
    )
    .resting_on(lines.map(Part::Spot))
    .looking_at(lines.map(Part::Spot))
}

fn either_way(
    notes: &Notes,
    tower: usize,
    hinge: usize,
    arms: [usize; 2],
    effect: &Effect,
) -> Words {
    let [across, down] = arms.map(|arm| text::and(numbers(notes.open(arm) - Bits::only(tower))));
    let [hinge_name, across_name, down_name] = [hinge, arms[0], arms[1]]
        .map(|cell| naming_cells(text::joined(numbers(notes.open(cell)), "-or-"), [cell]));
    Words::new(
        text!(
            "{this} is {across} or {down}. What would each do to its row or column?",
            this = naming_cells("This cell", [hinge]),
            across,
            down
        ),
        text!(
            "If the {hinge_name} cell is {across}, the {across_name} in its row is {height}; \
             otherwise the {down_name} in its column is. \
             {this} lines up with both, so cross out {height}.",
            hinge_name,
            across,
            across_name,
            down_name,
            height = tower + 1,
            this = naming_cells("This cell", [effect.first().0])
        ),
    )
    .resting_on([hinge, arms[0], arms[1]].map(Part::Slot))
    .looking_at([Part::Slot(hinge)])
}
