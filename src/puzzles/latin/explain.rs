//! The steps of rows, columns and boxes in words, and phrases that the kinds share.

use super::{
    blockers::{Blockers, holder},
    houses::HouseWhy,
    notes::{Effect, Notes},
    square::Square,
};
use crate::{
    board::{Bits, Part},
    curriculum::MOST_WORDS_FOR_THE_YOUNGEST,
    reason::Words,
    text::{self, Piece, Text, naming, text},
};

pub fn words(notes: &Notes, why: HouseWhy, effect: &Effect) -> Words {
    let (cell, pick) = effect.first();
    match why {
        HouseWhy::LastOne { house } => last_one(notes.square, house, cell, pick),
        HouseWhy::OnlyPlace { house } => only_place(notes, house, cell, pick),
        HouseWhy::OnlyNumber => only_number(notes, cell, pick),
        HouseWhy::Locked { pick, from, into } => locked(notes, pick, from, into),
        HouseWhy::Pair { house, cells } => pair(notes, house, cells),
    }
}

fn last_one(square: &Square, house: usize, cell: usize, pick: usize) -> Words {
    let this_house = this_house(square, house);
    let reason = text!(
        "{this_house} has every number but {number}, so {number} goes in {gap}.",
        this_house,
        number = pick + 1,
        gap = naming_cells("the gap", [cell])
    );
    Words::new(
        text!("Which number is missing from {this_house}?", this_house),
        reason.capitalised(),
    )
    .resting_on(square.cells_of(house).filter(|&other| other != cell).map(Part::Slot))
}

fn only_place(notes: &Notes, house: usize, cell: usize, pick: usize) -> Words {
    let this_house = this_house(notes.square, house);
    let number = pick + 1;
    let others = notes.blanks_of(house).filter(|&other| other != cell);
    let blockers = Blockers::of_places(notes, pick, others.clone());
    let gaps = if notes.gaps(house) == 2 { "its other gap" } else { "its other gaps" };
    let reason = text!(
        "{this_house} needs {a} {number}. {blockers} {gaps}, so {number} goes {here}.",
        this_house,
        a = if matches!(number, 8 | 11) { "an" } else { "a" },
        number,
        blockers = blockers.doing("block"),
        gaps = naming_cells(gaps, others),
        here = naming_cells("here", [cell])
    );
    Words::new(
        text!("Where can {number} go in {this_house}?", number, this_house),
        reason.capitalised(),
    )
    .resting_on(blockers.parts().chain([Part::Spot(house)]))
    .looking_at([Part::Spot(house)])
}

fn only_number(notes: &Notes, cell: usize, pick: usize) -> Words {
    let square = notes.square;
    let number = pick + 1;
    let gone = notes.marks(cell).unwrap_or(square.all) - Bits::only(pick);
    let holders: Vec<(usize, usize)> =
        gone.iter().filter_map(|pick| holder(notes, cell, pick)).collect();
    let houses: Bits = holders.iter().map(|&(house, _)| house).collect();
    let holding_cells = holders.iter().map(|&(_, other)| other);
    let [this_cell, here] = ["this cell", "here"].map(|words| naming_cells(words, [cell]));
    let taken = if gone.count() <= 4 {
        text::and(numbers(gone))
    } else if notes.marks(cell).is_some() {
        Text::of("its other marks")
    } else {
        text!("every number but {number}", number)
    };
    let fact = text!(
        "{whose} {houses} already {have} {taken}",
        whose = naming_cells("This cell's", [cell]),
        houses =
            text::and(houses.iter().map(|house| naming(square.noun(house), [Part::Spot(house)]))),
        have = if houses.count() > 1 { "have" } else { "has" },
        taken = naming_cells(taken, holding_cells.clone())
    );
    let words = if gone.is_empty() {
        Words::new(
            text!("What do the pencil marks leave for {this_cell}?", this_cell),
            text!(
                "Only one pencil mark is left here, so {this_cell} is {number}.",
                this_cell,
                number
            ),
        )
    } else if notes.marks(cell).is_some() {
        Words::new(
            text!("Which of these pencil marks can still go {here}?", here),
            text!("{fact}. Only the pencilled {number} is left.", fact, number),
        )
    } else {
        Words::new(
            text!("Which numbers cannot go {here}? Which one is left?", here),
            text!("{fact}, so it must be {number}.", fact, number),
        )
    };
    words.resting_on(holding_cells.chain([cell]).map(Part::Slot))
}

fn locked(notes: &Notes, pick: usize, from: usize, into: usize) -> Words {
    let square = notes.square;
    let number = pick + 1;
    let this_house = this_house(square, from);
    let other = naming(square.noun(into), [Part::Spot(into)]);
    let outside = notes.blanks_of(from).filter(|&cell| !square.holds(into, cell));
    let blockers = Blockers::of_places(notes, pick, outside);
    Words::new(
        text!(
            "Where can {number} go in {this_house}? \
             What does that tell you about the {other} there?",
            number,
            this_house,
            other
        ),
        text!(
            "{this_house} can only have its {number} in this {other}. \
             So rule out {number} in the rest of that {other}.",
            this_house,
            number,
            other
        )
        .capitalised(),
    )
    .resting_on(blockers.parts().chain([from, into].map(Part::Spot)))
    .looking_at([Part::Spot(from)])
}

fn pair(notes: &Notes, house: usize, cells: [usize; 2]) -> Words {
    let noun = naming(notes.square.noun(house), [Part::Spot(house)]);
    Words::new(
        text!(
            "What can {these} be? What does that leave for the rest of the {noun}?",
            these = naming_cells("these two cells", cells),
            noun
        ),
        text!(
            "{these} can only be {picks}, using up both. Rule those out elsewhere in this {noun}.",
            these = naming_cells("These two cells", cells),
            noun,
            picks = text::or(numbers(notes.open(cells[0])))
        ),
    )
    .resting_on([Part::Spot(house)])
    .looking_at(cells.map(Part::Slot))
}

pub fn numbers(picks: Bits) -> impl Iterator<Item = usize> {
    picks.iter().map(|pick| pick + 1)
}

pub fn naming_cells(words: impl Piece, cells: impl IntoIterator<Item = usize>) -> Text {
    naming(words, cells.into_iter().map(Part::Slot))
}

/// "this row"
pub fn this_house(square: &Square, house: usize) -> Text {
    naming(text!("this {noun}", noun = square.noun(house)), [Part::Spot(house)])
}

/// "this cell is 3", "these cells are 3 and 1" or "pencil in 1 and 3".
pub fn conclusion(effect: &Effect, noun: &str) -> Text {
    if effect.in_pencil {
        let all = effect.cells().fold(Bits::NONE, |all, (_, picks)| all | picks);
        if effect.cells().all(|(_, picks)| picks == all) {
            return text!("pencil in {all}", all = text::and(numbers(all)));
        }
        return brief_conclusion(effect, noun);
    }
    let (subject, verb) = match effect.cells().count() {
        1 => (text!("this {noun}", noun), "is"),
        _ => (text!("these {noun}s", noun), "are"),
    };
    let subject = naming_cells(subject, effect.cells().map(|(cell, _)| cell));
    let filled = text::and(
        effect.cells().map(|(cell, picks)| naming_cells(text::and(numbers(picks)), [cell])),
    );
    text!("{subject} {verb} {filled}", subject, verb, filled)
}

/// A conclusion in four words.
pub fn brief_conclusion(effect: &Effect, noun: &str) -> Text {
    if !effect.in_pencil && effect.cells().count() == 1 {
        return conclusion(effect, noun);
    }
    let verb = if effect.in_pencil { "pencil" } else { "fill" };
    naming_cells(text!("{verb} in what fits", verb), effect.cells().map(|(cell, _)| cell))
}

/// The first wording that a Year 1 or 2 pupil can manage, or else the last.
pub fn short_enough(wordings: impl IntoIterator<Item = Text>) -> Text {
    text::within(MOST_WORDS_FOR_THE_YOUNGEST, wordings)
}
