//! The treasure clues, and the steps that follow them, as a teacher says them.

use super::{
    AXES, Clue, Spot, Treasure,
    deduce::{Why, other_corners},
};
use crate::{
    board::{Board, Part, Source},
    phrase::signed,
    phrase::{self, capitalised},
    reason::{Deduction, Words},
};

impl Treasure {
    /// "the well", but "A" and "Skull Rock" as they are.
    pub(super) fn name(&self, landmark: usize) -> String {
        let name = &self.data.landmarks[landmark];
        let is_noun = name.starts_with(char::is_lowercase)
            && name.chars().count() > 1
            && !name.starts_with("the ");
        if is_noun { format!("the {name}") } else { name.clone() }
    }

    pub(super) fn sentence(&self, clue: Clue) -> String {
        let name = |landmark| self.name(landmark);
        capitalised(&match clue {
            Clue::At { what, spot } => format!("{} is at {}.", name(what), point(spot)),
            Clue::Move { what, from, by: by @ [_, 0] } if by != [0, 0] => {
                format!(
                    "{} is {} of {}.",
                    name(what),
                    journey(by).replace(' ', " to the "),
                    name(from)
                )
            }
            Clue::Move { what, from, by } => {
                format!("{} is {} from {}.", name(what), journey(by), name(from))
            }
            Clue::Mirror { what, of, axis, line } => {
                format!("Reflect {} in {} to find {}.", name(of), mirror(axis, line), name(what))
            }
            Clue::Corners(corners) => {
                format!("{} make a rectangle, in that order.", phrase::and(corners.map(name)))
            }
            Clue::Same { what, with, axis } => {
                format!("{} has the same {}-coordinate as {}.", name(what), AXES[axis], name(with))
            }
        })
    }

    pub(super) fn words(&self, board: &Board, deduction: &Deduction<Why>) -> Option<Words> {
        let mut after = board.clone();
        after.apply(&deduction.edits, Source::Shown);
        let (landmark, clues, words) = match deduction.why {
            Why::Follow { landmark, clue } => {
                (landmark, vec![clue], self.following(&after, landmark, clue)?)
            }
            Why::Shared { landmark, clues } => {
                (landmark, clues.into(), self.sharing(&after, landmark, clues)?)
            }
            Why::Half { landmark, clue, axis } => {
                (landmark, vec![clue], self.half(&after, landmark, clue, axis)?)
            }
        };
        let others = clues.iter().flat_map(|&clue| self.others(clue, landmark));
        let premises = others.map(|other| {
            self.spot_of(board, other).map_or(Part::Card(other), |at| self.crossing(at))
        });
        Some(
            words
                .resting_on(clues.iter().copied().map(Part::Clue).chain(premises))
                .looking_at([Part::Card(landmark)]),
        )
    }

    fn others(&self, clue: usize, landmark: usize) -> impl Iterator<Item = usize> {
        self.clues[clue].landmarks().into_iter().filter(move |&other| other != landmark)
    }

    fn following(&self, after: &Board, landmark: usize, clue: usize) -> Option<Words> {
        let (name, spot) = (self.name(landmark), self.spot_of(after, landmark)?);
        let found = format!("{} is at {}.", capitalised(&name), point(spot));
        let standing = |other| self.spot_of(after, other).map(|spot| (self.name(other), spot));
        Some(match self.clues[clue] {
            Clue::Move { what, from, by } if what == landmark => {
                let (other, start) = standing(from)?;
                Words::new(
                    format!("Start at {other}. Where does clue {} take you?", clue + 1),
                    format!(
                        "Start from {other} at {} and go {}. {found}",
                        point(start),
                        journey(by)
                    ),
                )
                .with_sum(moving(start, spot))
            }
            Clue::Move { what, by, .. } => {
                let ((other, end), back) = (standing(what)?, by.map(|distance| -distance));
                Words::new(
                    format!(
                        "Clue {} ends at {other}. How could you get back to where it starts?",
                        clue + 1
                    ),
                    format!(
                        "Going {} ends at {other}, {}, so go back {}. {found}",
                        journey(by),
                        point(end),
                        journey(back)
                    ),
                )
                .with_sum(moving(end, spot))
            }
            Clue::Mirror { axis, line, .. } => {
                let (other, start) = standing(self.others(clue, landmark).next()?)?;
                let side = |spot: Spot| {
                    let sides = [["left of", "right of"], ["below", "above"]][axis];
                    format!(
                        "{} {}",
                        (spot[axis] - line).abs(),
                        sides[usize::from(spot[axis] > line)]
                    )
                };
                let (mirror, near, far) = (mirror(axis, line), side(start), side(spot));
                Words::new(
                    format!(
                        "How far is {other} from {mirror}? What is that far on the other side?"
                    ),
                    capitalised(&format!(
                        "{other} is {near} {mirror}, so its reflection is {far} it. {found}"
                    )),
                )
            }
            Clue::Corners(corners) => {
                let [next, opposite, last] = other_corners(corners, landmark).map(standing);
                let ((next, to), (opposite, from), (last, start)) = (next?, opposite?, last?);
                let side = journey([to[0] - from[0], to[1] - from[1]]);
                Words::new(
                    "Three corners of the rectangle are on the map. Where must the fourth one be?",
                    format!(
                        "From {opposite} to {next} is {side}, so the opposite side goes {side} from {last}. {found}"
                    ),
                )
                .with_sum(moving(start, spot))
            }
            Clue::At { .. } | Clue::Same { .. } => Words::new(
                format!(
                    "Clue {} gives two numbers for {name}. Which one tells you how far to go across?",
                    clue + 1
                ),
                format!("Start at (0, 0) and go {}. {found}", journey(spot)),
            ),
        })
    }

    fn sharing(&self, after: &Board, landmark: usize, clues: [usize; 2]) -> Option<Words> {
        let (name, spot) = (self.name(landmark), self.spot_of(after, landmark)?);
        let [across, up] =
            clues.map(|clue| self.others(clue, landmark).next().map(|other| self.name(other)));
        let ([x, y], numbers) =
            (spot.map(signed), [clues[0].min(clues[1]) + 1, clues[0].max(clues[1]) + 1]);
        Some(Words::new(
            format!(
                "Clues {} each put {name} on a line. Where do the two lines cross?",
                phrase::and(numbers)
            ),
            capitalised(&format!(
                "{} has x = {x} and {} has y = {y}. So {name} is at {}.",
                across?,
                up?,
                point(spot)
            )),
        ))
    }

    fn half(&self, after: &Board, landmark: usize, clue: usize, axis: usize) -> Option<Words> {
        let having = |one| {
            Some(format!(
                "{} has {} = {}",
                self.name(one),
                AXES[axis],
                signed(self.coordinate(after, one, axis)?)
            ))
        };
        let known = phrase::and(self.others(clue, landmark).filter_map(having));
        Some(Words::new(
            format!(
                "What does clue {} tell you about the {}-coordinate of {}?",
                clue + 1,
                AXES[axis],
                self.name(landmark)
            ),
            format!("You know that {known}. So by clue {}, {}.", clue + 1, having(landmark)?),
        ))
    }
}

pub fn point([x, y]: Spot) -> String {
    format!("({}, {})", signed(x), signed(y))
}

/// "3 right and 2 up"
fn journey(by: Spot) -> String {
    let legs = by
        .into_iter()
        .zip([["left", "right"], ["down", "up"]])
        .filter(|&(distance, _)| distance != 0);
    let legs =
        phrase::and(legs.map(|(distance, ways)| {
            format!("{} {}", distance.abs(), ways[usize::from(distance > 0)])
        }));
    if legs.is_empty() { "no distance".into() } else { legs }
}

/// "(2 + 3, 4 − 1) = (5, 3)"
fn moving(from: Spot, to: Spot) -> String {
    let [x, y] = [0, 1].map(|axis| match to[axis] - from[axis] {
        0 => signed(from[axis]),
        change => format!(
            "{} {} {}",
            signed(from[axis]),
            if change > 0 { '+' } else { '−' },
            change.abs()
        ),
    });
    format!("({x}, {y}) = {}", point(to))
}

fn mirror(axis: usize, line: i64) -> String {
    match line {
        0 => format!("the {}-axis", AXES[1 - axis]),
        _ => format!("the mirror line {} = {}", AXES[axis], signed(line)),
    }
}
