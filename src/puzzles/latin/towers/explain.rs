//! The steps that read a Skyscrapers clue, in words.

use super::{
    End, Sights,
    deduce::SightWhy,
    draw::{order_list, skyline},
    further,
    line::SightLine,
    seen,
};
use crate::{
    board::{Bits, Part},
    puzzles::latin::{
        blockers::Blockers,
        explain::{brief_conclusion, conclusion, naming_cells, numbers, short_enough, this_house},
        notes::{Effect, Notes},
        square::Square,
    },
    reason::Words,
    text::{self, Text, text},
};

pub fn words(sights: &Sights, notes: &Notes, why: SightWhy, effect: &Effect) -> Words {
    let square = notes.square;
    match why {
        SightWhy::SeeOne(end) => see_one(square, end),
        SightWhy::SeeAll(end) => see_all(square, end),
        SightWhy::SeeTwo(end) => see_two(square, end),
        SightWhy::TwoLeft(end) => two_left(notes, end, effect),
        SightWhy::TooTall(end) => too_tall(square, end, sights.clue(end).unwrap_or(1), effect),
        SightWhy::TallestBetween { line } => tallest_between(sights, square, line),
        SightWhy::Orders { line, clues } => orders(notes, line, clues, effect),
        SightWhy::Further(why) => further::words(notes, why, effect),
    }
}

fn see_one(square: &Square, end: End) -> Words {
    let fact = text!("Only 1 tower is seen {from}", from = end.viewpoint(square));
    Words::new(
        text!("{fact}. Which tower hides all the others?", fact),
        text!("{fact}, so the tallest stands in front: {size}.", fact, size = square.size),
    )
    .resting_on([end.part()])
}

fn see_all(square: &Square, end: End) -> Words {
    let size = square.size;
    let fact = text!("All {size} towers are seen {from}", size, from = end.viewpoint(square));
    let stairs = text::joined(1..=size, ", ");
    Words::new(
        text!("{fact}. What order must they stand in?", fact),
        text!("{fact}, so they go up like stairs: {stairs}.", fact, stairs),
    )
    .resting_on([end.part()])
    .with_picture(Some(skyline(&Vec::from_iter(0..size))))
}

fn see_two(square: &Square, end: End) -> Words {
    let back = end.cell(square, square.size - 1);
    let fact = text!(
        "Only 2 towers are seen {from}, and {tallest} is at the back",
        from = end.viewpoint(square),
        tallest = naming_cells(square.size, [back])
    );
    Words::new(
        text!("{fact}. Which tower must stand in front?", fact),
        text!(
            "To see only 2 {from}, {front} must hide all but the {tallest}. It is {height}.",
            from = end.viewpoint(square),
            front = naming_cells("the front tower", [end.cell(square, 0)]),
            tallest = naming_cells(square.size, [back]),
            height = square.size - 1
        ),
    )
    .resting_on([end.part(), Part::Slot(back)])
}

fn two_left(notes: &Notes, end: End, effect: &Effect) -> Words {
    let square = notes.square;
    let missing = notes.missing(end.line);
    let mut filled = notes.clone();
    filled.apply(effect);
    let right: Vec<usize> = end.cells(square).filter_map(|cell| filled.pick(cell)).collect();
    let nearer = right.iter().copied().find(|&tower| missing.contains(tower)).unwrap_or(0);
    let further = (missing - Bits::only(nearer)).first().unwrap_or(0);
    let swapped = right.iter().map(|&tower| {
        if tower == nearer {
            further
        } else if tower == further {
            nearer
        } else {
            tower
        }
    });
    let clue = seen(right.iter().copied());
    let from = end.viewpoint(square);
    let fact = text!(
        "{line} still needs {missing}",
        line = this_house(square, end.line).capitalised(),
        missing = text::and(numbers(missing))
    );
    Words::new(
        text!("{fact}. Which way round lets you see {clue} {from}?", fact, clue, from),
        text!(
            "With the {further} before the {nearer} you would see {wrong} {from}, not {clue}. \
             So {nearer} comes first.",
            further = further + 1,
            wrong = text::counted(seen(swapped), "tower"),
            from,
            clue,
            nearer = nearer + 1
        ),
    )
    .resting_on([end.part(), Part::Spot(end.line)])
    .with_picture(Some(skyline(&right)))
}

fn too_tall(square: &Square, end: End, clue: usize, effect: &Effect) -> Words {
    let (cells, limits): (Vec<usize>, Vec<usize>) = end
        .cells(square)
        .zip(square.size + 1 - clue..)
        .filter(|&(cell, _)| effect.cells().any(|(gap, _)| gap == cell))
        .unzip();
    let from = end.viewpoint(square);
    let limits = cells.iter().zip(limits).map(|(&cell, limit)| naming_cells(limit, [cell]));
    let subject = if cells.len() == 1 { "this is" } else { "these are" };
    Words::new(
        text!(
            "{clue} towers are seen {from}. Which towers are too tall to stand so near the front?",
            clue,
            from
        ),
        text!(
            "To see {clue} {from}, {subject} at most {limits}. Taller towers hide too many.",
            clue,
            from,
            subject = naming_cells(subject, cells.clone()),
            limits = text::and(limits)
        ),
    )
    .resting_on([end.part()])
}

fn tallest_between(sights: &Sights, square: &Square, line: usize) -> Words {
    let ends = End::both(line);
    let [near, far] = ends.map(|end| {
        text!("{clue} {from}", clue = sights.clue(end).unwrap_or(1), from = end.viewpoint(square))
    });
    Words::new(
        text!(
            "Look at {both} of {line}. Where can the tallest tower stand?",
            both = text::naming("both clues", ends.map(End::part)),
            line = this_house(square, line)
        ),
        text!(
            "The {size} hides everything behind it. Only here can you see {near} and {far}.",
            size = square.size,
            near,
            far
        ),
    )
    .resting_on(ends.map(End::part))
    .looking_at([Part::Spot(line)])
}

fn orders(notes: &Notes, number: usize, clues: [Option<usize>; 2], effect: &Effect) -> Words {
    let square = notes.square;
    let line = SightLine::of(notes, number);
    let orders = line.orders(clues, &line.open(notes));
    let choices = vec![notes.missing(number); line.gaps().len()];
    let blockers = Blockers::needed(notes, line.gaps(), &choices, |choices| {
        line.orders(clues, choices) == orders
    });
    let used =
        End::both(number).into_iter().zip(clues).filter_map(|(end, clue)| Some((end, clue?)));
    let views = text::and(
        used.clone().map(|(end, clue)| text!("{clue} {from}", clue, from = end.viewpoint(square))),
    );
    let clues = match Vec::from_iter(used.clone())[..] {
        [(end, _)] => text::naming(text!("the {side} clue", side = end.side(square)), [end.part()]),
        _ => text::naming("both clues", End::both(number).map(End::part)),
    };
    let nearby = (!blockers.is_empty()).then(|| text!(" and {name}", name = blockers.name()));
    let reasons = [conclusion(effect, "tower"), brief_conclusion(effect, "tower")].map(|ending| {
        text!(
            "Only {count} {fit} {clues}{nearby}, so {ending}.",
            count = text::naming(text::counted(orders.len(), "order"), [Part::Spot(number)]),
            fit = if orders.len() == 1 { "fits" } else { "fit" },
            clues,
            nearby,
            ending
        )
    });
    let line = this_house(square, number);
    Words::new(
        text!("Which orders of {line} let you see {views}?", line, views),
        short_enough(reasons),
    )
    .with_picture(Some(order_list(&orders)))
    .resting_on(used.map(|(end, _)| end.part()))
    .resting_on(blockers.parts().chain([Part::Spot(number)]))
    .looking_at([Part::Spot(number)])
}

/// "1, 3, 2 or 2, 3, 1"
pub fn listed(orders: &[Vec<usize>]) -> Text {
    let written = |towers: &Vec<usize>| text::joined(towers.iter().map(|tower| tower + 1), ", ");
    text::joined(orders.iter().map(written), " or ")
}
