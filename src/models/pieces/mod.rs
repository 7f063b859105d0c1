//! Base-ten blocks and place-value counters: joining them, taking away and exchanging. From the
//! year that has columns, those stand beside them and keep in step.

mod draw;

use super::{
    Film, Frame, ask,
    column::{Layout, read_off},
    places::Places,
};
use crate::{
    num::{Calculation, Op},
    scene::{Identity, Origin},
    text::text,
};

/// Each half of a column holds ten, so that a ten to exchange can be seen as one.
const HALF: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Material {
    Blocks,
    Counters,
}

#[derive(Clone)]
struct Token {
    identity: Identity,
    /// Its place in its column, from 0 to 19.
    spot: usize,
    is_crossed: bool,
}

/// What has just been exchanged: the spots that are left empty, and those that were filled.
#[derive(Clone)]
struct Swap {
    from: (usize, Vec<usize>),
    to: (usize, Vec<usize>),
}

#[derive(Clone)]
struct Chart {
    calculation: Calculation,
    material: Material,
    places: Places,
    columns: Vec<Vec<Token>>,
    tokens_made: usize,
    swap: Option<Swap>,
    written: Option<Layout>,
    lit: Option<usize>,
    is_answered: bool,
}

pub fn frames(
    calculation: &Calculation,
    material: Material,
    has_columns: bool,
) -> Option<Vec<Frame>> {
    let [first, second] = calculation.operands[..] else { return None };
    let places = Places::of(calculation.numbers())?;
    // With more, the pieces would be too small to count from the back.
    let can_be_drawn = match material {
        Material::Blocks => places.width <= 3 && places.decimals == 0,
        Material::Counters => places.width <= 5,
    };
    if !can_be_drawn {
        return None;
    }
    let is_adding = calculation.op == Op::Add;
    let operands = vec![places.written(first), places.written(second)];
    let mut chart = Chart {
        calculation: calculation.clone(),
        material,
        places,
        columns: vec![Vec::new(); places.width],
        tokens_made: 0,
        swap: None,
        written: (has_columns && places.width <= 4)
            .then(|| Layout::new(places, calculation.op, operands, 1)),
        lit: None,
        is_answered: false,
    };
    chart.lay_out(&places.digits(first), 0);
    if is_adding {
        chart.lay_out(&places.digits(second), HALF);
    }
    let mut start =
        if is_adding { text!("Make both numbers.") } else { text!("Make {first}.", first) };
    let short = [first, second].into_iter().find_map(|one| Some((one, places.padded(one)?)));
    start.push(
        short.map(|(number, padded)| text!(" {number} is the same as {padded}.", number, padded)),
    );
    let mut film = Film::opening(chart, ask(calculation, start));
    for (column, digit) in places.digits(second).into_iter().enumerate() {
        film.picture.lit = Some(column);
        if is_adding { join(&mut film, column, digit) } else { take_away(&mut film, column, digit) }
    }
    film.picture.finish();
    Some(film.ending(read_off(places, calculation)))
}

fn join(film: &mut Film<Chart>, column: usize, more: i64) {
    let chart = &mut film.picture;
    let places = chart.places;
    let total = chart.count(column);
    let carried = i64::from(chart.swap.as_ref().is_some_and(|swap| swap.to.0 == column));
    let have = total - more - carried;
    chart.swap = None;
    chart.close_up(column);
    if total < 10 {
        chart.write(column, total);
    }
    let piles = Vec::from_iter([have, more, carried].into_iter().filter(|&pile| pile > 0));
    if piles.len() > 1 {
        let new = (carried > 0).then_some(", with the new one");
        let sum = Calculation::chain(Op::Add, piles, total);
        film.take(text!(
            "Put the {name} together{new}: {sum}.",
            name = places.plural(column),
            new,
            sum
        ));
    } else if total < 10 {
        film.take(there_are(places, total, column));
    }
    if total >= 10 {
        film.picture.gather(column);
        film.picture.write(column, total);
        let [ten, one] = [places.counted(10, column), places.counted(1, column + 1)];
        film.take(text!("Exchange {ten} for {one}.", ten, one));
    }
}

fn take_away(film: &mut Film<Chart>, column: usize, taken: i64) {
    let places = film.picture.places;
    let counts = Vec::from_iter((0..places.width).map(|column| film.picture.count(column)));
    for (from, sentence) in places.exchanges(&counts, column, taken) {
        film.picture.break_up(from);
        film.take(sentence);
    }
    let chart = &mut film.picture;
    let have = chart.count(column);
    chart.swap = None;
    for token in chart.columns[column].iter_mut().rev().take(taken as usize) {
        token.is_crossed = true;
    }
    let is_written = places.written(chart.calculation.result)[column].is_some();
    if is_written {
        chart.write(column, have - taken);
    }
    if taken > 0 {
        let sum = Calculation::new(have, Op::Subtract, taken, have - taken);
        film.take(text!("Take away {taken}: {sum}.", taken = places.counted(taken, column), sum));
    } else if is_written {
        film.take(there_are(places, have, column));
    }
}

fn there_are(places: Places, count: i64, column: usize) -> crate::text::Text {
    let verb = if count == 1 { "is" } else { "are" };
    text!("There {verb} {count}.", verb, count = places.counted(count, column))
}

impl Chart {
    fn count(&self, column: usize) -> i64 {
        self.columns[column].len() as i64
    }

    fn add(&mut self, column: usize, spot: usize, origin: Origin) {
        let identity = Identity { key: self.tokens_made, origin };
        self.tokens_made += 1;
        self.columns[column].push(Token { identity, spot, is_crossed: false });
        self.columns[column].sort_by_key(|token| token.spot);
    }

    fn lay_out(&mut self, digits: &[i64], first_spot: usize) {
        for (column, &digit) in digits.iter().enumerate() {
            for spot in first_spot..first_spot + digit as usize {
                self.add(column, spot, Origin::Nowhere);
            }
        }
    }

    fn close_up(&mut self, column: usize) {
        for (spot, token) in self.columns[column].iter_mut().enumerate() {
            token.spot = spot;
        }
    }

    fn gather(&mut self, column: usize) {
        let keys = self.columns[column].drain(..HALF).map(|token| token.identity.key).collect();
        let spot = self.columns[column + 1].iter().filter(|token| token.spot < HALF).count();
        self.add(column + 1, spot, Origin::Gathered(keys));
        self.swap =
            Some(Swap { from: (column, (0..HALF).collect()), to: (column + 1, vec![spot]) });
    }

    fn break_up(&mut self, from: usize) {
        let Some(given) = self.columns[from].pop() else { return };
        for place in 0..HALF {
            self.add(
                from - 1,
                HALF + place,
                Origin::BrokenOff { whole: given.identity.key, place, count: HALF },
            );
        }
        self.swap = Some(Swap {
            from: (from, vec![given.spot]),
            to: (from - 1, (HALF..2 * HALF).collect()),
        });
        let left = self.count(from);
        if let Some(written) = &mut self.written {
            written.exchange(from, left);
        }
    }

    fn write(&mut self, column: usize, total: i64) {
        if let Some(written) = &mut self.written {
            written.write(0, column, total);
        }
    }

    fn finish(&mut self) {
        for column in 0..self.places.width {
            self.columns[column].retain(|token| !token.is_crossed);
            self.close_up(column);
        }
        self.swap = None;
        self.lit = None;
        self.is_answered = true;
    }
}
