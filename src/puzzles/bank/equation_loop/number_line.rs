//! Making a loop that moves up and down a line: of whole numbers, or of powers of ten.
//!
//! Two such cards give the same result in either order. So each blank lies below a mark, zero or
//! one, that the other order would stay above.

use super::{
    Blanks, Data, EquationLoop, Settings,
    build::blanks,
    card::{Amount, Card},
};
use crate::{
    engine::Puzzle,
    num::{Exact, Form, Num, Op},
    rng::Rng,
};

const WALKS_TRIED: usize = 100;

/// Whole places, counted from the mark.
struct NumberLine {
    lowest: i64,
    highest: i64,
    longest_step: i64,
}

pub fn negative(settings: &Settings, rng: &mut Rng) -> Option<EquationLoop> {
    let (reach, longest_step) = match settings.year {
        ..=4 => (10, 12),
        5 => (20, 25),
        _ => (50, 60),
    };
    let line = NumberLine { lowest: -reach, highest: reach, longest_step };
    let is_blank = blanks(settings, rng);
    let is_varied = |places: &Vec<i64>| {
        let shows_a_negative = places.iter().zip(&is_blank).any(|(&at, &blank)| at < 0 && !blank);
        shows_a_negative && all_differ(places) && all_differ(&steps(places))
    };
    let places = (0..WALKS_TRIED).find_map(|_| line.walk(&is_blank, rng).filter(is_varied))?;
    let card = |step: i64| {
        Card::All(if step > 0 { Op::Add } else { Op::Subtract }, Num::whole(step.abs()))
    };
    written(&places, &is_blank, Blanks::Negative, Num::whole, card, rng)
}

/// The same digits all round. Place 0 has one of them before the point.
pub fn tens(settings: &Settings, rng: &mut Rng) -> Option<EquationLoop> {
    // Year 4 goes as far as hundredths, and later years to thousandths.
    let (longest_step, largest) = match settings.year {
        ..=4 => (2, rng.pick(&[9, 99])?),
        5 => (3, 99),
        _ => (3, rng.pick(&[99, 999])?),
    };
    let digits = Some(rng.range(largest / 10 + 2..=largest)).filter(|digits| digits % 10 != 0)?;
    let after_point = i64::from(digits.ilog10());
    let line =
        NumberLine { lowest: after_point - longest_step, highest: longest_step, longest_step };
    let is_blank = blanks(settings, rng);
    let places = (0..WALKS_TRIED).find_map(|_| line.walk(&is_blank, rng))?;
    let number = |place: i64| {
        Num::new(Exact::from(10).pow((place - after_point) as i32) * digits, Form::WHOLE)
    };
    let card = |step: i64| {
        let by = Num::whole(10i64.pow(step.unsigned_abs() as u32));
        Card::All(if step > 0 { Op::Multiply } else { Op::Divide }, by)
    };
    written(&places, &is_blank, Blanks::Decimal, number, card, rng)
}

/// No number stands three times, and knowing which way each arrow goes leaves many orders of the cards.
pub fn needs_more_than_direction(puzzle: &EquationLoop) -> bool {
    let shown = Vec::from_iter(puzzle.circles.iter().flatten());
    let most_repeats =
        shown.iter().map(|one| shown.iter().filter(|other| *other == one).count()).max();
    let orders = |sign: Op| {
        let faces = puzzle.data.cards.iter().filter_map(|card| Card::read(card, false).ok());
        let cards =
            Vec::from_iter(faces.filter(|card| matches!(*card, Card::All(op, _) if op == sign)));
        let copies =
            |place: usize| cards[..=place].iter().filter(|&&other| other == cards[place]).count();
        (0..cards.len()).fold(1, |orders, place| orders * (place + 1) / copies(place))
    };
    // A short loop has no more than these.
    let least_orders = match puzzle.arrows() {
        ..=4 => 4,
        5 => 3,
        _ => 6,
    };
    most_repeats < Some(3) && orders(Op::Multiply) * orders(Op::Divide) >= least_orders
}

impl NumberLine {
    /// A place for each circle, if the walk ends a step from home and each blank settles an order.
    fn walk(&self, is_blank: &[bool], rng: &mut Rng) -> Option<Vec<i64>> {
        let size = is_blank.len();
        let mut places = Vec::<i64>::new();
        for &blank in is_blank {
            let mut low = self.lowest;
            let mut high = if blank { -1 } else { self.highest };
            if let Some(last) = places.last() {
                low = low.max(last - self.longest_step);
                high = high.min(last + self.longest_step);
            }
            let open = (low..=high).filter(|place| Some(place) != places.last());
            places.push(rng.pick(&Vec::from_iter(open))?);
        }
        let steps = steps(&places);
        let is_settled = |arrow: usize| {
            let next = (arrow + 1) % size;
            !is_blank[next] || places[arrow] + steps[next] >= 0
        };
        let closes = (1..=self.longest_step).contains(&steps.last()?.abs());
        (closes && (0..size).all(is_settled)).then_some(places)
    }
}

fn steps(places: &[i64]) -> Vec<i64> {
    places.iter().zip(places.iter().cycle().skip(1)).map(|(from, to)| to - from).collect()
}

fn all_differ(numbers: &[i64]) -> bool {
    numbers.iter().enumerate().all(|(place, number)| !numbers[..place].contains(number))
}

fn written(
    places: &[i64],
    is_blank: &[bool],
    blanks: Blanks,
    number: impl Fn(i64) -> Num,
    card: impl Fn(i64) -> Card,
    rng: &mut Rng,
) -> Option<EquationLoop> {
    let circle = |(&place, &blank): (&i64, &bool)| (!blank).then(|| Amount::Any(number(place)));
    let mut circles: Vec<_> = places.iter().zip(is_blank).map(circle).collect();
    circles.rotate_left(rng.below(places.len()));
    let cards = rng.shuffled(steps(places).into_iter().map(card));
    EquationLoop::new(Data { blanks: Some(blanks), ..Data::of(&circles, cards) }).ok()
}
