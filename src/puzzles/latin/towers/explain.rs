//! The steps that read a Skyscrapers clue, in words.

use super::{
    End, Sights,
    deduce::{Line, SightWhy},
    draw::skyline,
    seen,
};
use crate::{
    board::{Bits, Part},
    phrase,
    puzzles::latin::{
        explain::{Blockers, conclusion, numbers},
        notes::{Effect, Notes},
    },
    reason::{NO_MORE, Words},
};

pub fn words(sights: &Sights, notes: &Notes, why: SightWhy, effect: &Effect) -> Words {
    let (square, size) = (notes.square, notes.square.size);
    let clue_at = |end: End| Part::Clue(end.number());
    match why {
        SightWhy::SeeOne(end) => Words::new(
            format!(
                "Only 1 tower is seen from the {}. Which tower hides all the others?",
                end.side(square)
            ),
            format!(
                "Only 1 tower is seen from the {}, so the tallest stands in front: {size}.",
                end.side(square)
            ),
        )
        .resting_on([clue_at(end)]),
        SightWhy::SeeAll(end) => {
            let fact = format!("All {size} towers are seen from the {}", end.side(square));
            Words::new(
                format!("{fact}. What order must they stand in?"),
                format!("{fact}, so they go up like stairs: {}.", phrase::joined(1..=size, ", ")),
            )
            .resting_on([clue_at(end)])
            .with_picture(Some(skyline(&Vec::from_iter(0..size))))
        }
        SightWhy::SeeTwo(end) => {
            let fact = format!(
                "Only 2 towers are seen from the {}, and {size} is at the back",
                end.side(square)
            );
            Words::new(
                format!("{fact}. Which tower must stand in front?"),
                format!("{fact}. The front one must hide all the rest, so it is {}.", size - 1),
            )
            .resting_on([clue_at(end), Part::Slot(end.cell(square, size - 1))])
        }
        SightWhy::TwoLeft(end) => two_left(notes, end, effect),
        SightWhy::TooTall(end) => too_tall(notes, end, sights.clue(end).unwrap_or(1), effect),
        SightWhy::TallestBetween { line } => {
            let ends = End::both(line);
            let [near, far] = ends.map(|end| {
                let clue = sights.clue(end).unwrap_or(1);
                format!("at least {} from the {}", phrase::counted(clue, "place"), end.side(square))
            });
            Words::new(
                format!("Look at both clues of this {}. Where can the tallest tower stand?", square.noun(line)),
                format!(
                    "Nothing is seen behind the {size}, so the clues put it {near} and {far}. Only this place is both."
                ),
            )
            .resting_on(ends.map(clue_at))
            .looking_at([Part::Spot(line)])
        }
        SightWhy::Orders { line, clues } => orders(notes, line, clues, effect),
    }
}

fn two_left(notes: &Notes, end: End, effect: &Effect) -> Words {
    let (square, missing) = (notes.square, notes.missing(end.line));
    let filled =
        |cell| effect.cells().find(|&(gap, _)| gap == cell).map_or(Bits::NONE, |(_, picks)| picks);
    let [right, swapped] = [false, true].map(|swap| {
        let in_gap = |cell| if swap { missing - filled(cell) } else { filled(cell) };
        Vec::from_iter(
            end.cells(square).filter_map(|cell| notes.pick(cell).or_else(|| in_gap(cell).first())),
        )
    });
    let [nearer, other] = [&right, &swapped].map(|towers| {
        towers.iter().find(|&&tower| missing.contains(tower)).map_or(0, |tower| tower + 1)
    });
    let (clue, side) = (seen(right.iter().copied()), end.side(square));
    let fact =
        format!("This {} still needs {}", square.noun(end.line), phrase::and(numbers(missing)));
    let wrong = phrase::counted(seen(swapped.into_iter()), "tower");
    Words::new(
        format!("{fact}. Which way round lets you see {clue} from the {side}?"),
        format!(
            "{fact}. With {other} first you would see {wrong} from the {side}, not {clue}, so {nearer} comes first."
        ),
    )
    .resting_on([Part::Clue(end.number()), Part::Spot(end.line)])
    .with_picture(Some(skyline(&right)))
}

fn too_tall(notes: &Notes, end: End, clue: usize, effect: &Effect) -> Words {
    let square = notes.square;
    let limits = end.cells(square).zip(square.size + 1 - clue..);
    let limits: Vec<usize> = limits
        .filter(|&(cell, _)| effect.cells().any(|(gap, _)| gap == cell))
        .map(|(_, tallest)| tallest)
        .collect();
    let fact = format!("{clue} towers are seen from the {}", end.side(square));
    let subject =
        if limits.len() == 1 { "This one is" } else { "Going in from the clue, these are" };
    Words::new(
        format!("{fact}. Which towers are too tall to stand so near the front?"),
        format!(
            "{fact}, so a tall one near the front would hide too many. \
             {subject} at most {}: pencil in what is left.",
            phrase::and(limits)
        ),
    )
    .resting_on([Part::Clue(end.number())])
}

fn orders(notes: &Notes, number: usize, clues: [Option<usize>; 2], effect: &Effect) -> Words {
    let (square, line) = (notes.square, Line::of(notes, number));
    let orders_from = |choices: &[Bits]| {
        let mut orders = Vec::new();
        let _ = line.each_order(clues, choices, |towers| {
            orders.push(phrase::joined(towers.iter().map(|tower| tower + 1), ", "));
            NO_MORE
        });
        orders
    };
    let orders = orders_from(&Vec::from_iter(line.gaps().iter().map(|&cell| notes.open(cell))));
    let choices = vec![notes.missing(number); line.gaps().len()];
    let blockers =
        Blockers::needed(notes, line.gaps(), &choices, |choices| orders_from(choices) == orders);
    let used =
        End::both(number).into_iter().zip(clues).filter_map(|(end, clue)| Some((end, clue?)));
    let views = phrase::and(
        used.clone().map(|(end, clue)| format!("{clue} from the {}", end.side(square))),
    );
    let (noun, with) = (
        square.noun(number),
        if blockers.is_empty() { String::new() } else { format!(" and fit {}", blockers.name()) },
    );
    Words::new(
        format!("In which orders can the towers of this {noun} stand, so that you see {views}?"),
        format!(
            "To see {views}{with}, this {noun} must go {}. So {}.",
            orders.join(" or "),
            conclusion(effect, "tower")
        ),
    )
    .resting_on(
        used.map(|(end, _)| Part::Clue(end.number()))
            .chain(blockers.parts())
            .chain([Part::Spot(number)]),
    )
    .looking_at([Part::Spot(number)])
}
