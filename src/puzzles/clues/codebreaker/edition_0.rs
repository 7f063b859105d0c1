//! Edition 0's builder. Its codes depend on every random number that is drawn here.

use super::{Clue, Data, Ideas, Link, Property, Relation};
use crate::{curriculum::words, engine::Settings, rng::Rng};

const TRIES: usize = 40;
const IN_A_ROW: usize = 6;
/// How many numbers of a linked row should be left for its link to choose between.
const RIVALS: usize = 3;
const LARGEST_LINKED: i64 = 50;

struct Code {
    /// For each row, the numbers that it may hold.
    pools: Vec<Vec<i64>>,
    /// The rows that links join, each to the next.
    chain: Vec<usize>,
    clues: Vec<Clue>,
    links: Vec<Link>,
    secrets: Vec<i64>,
    rows: Vec<Vec<i64>>,
}

pub fn data(settings: &Settings<Ideas>, rng: &mut Rng) -> Option<Data> {
    let size = settings.size;
    let count = if size <= 4 { 3 } else { 4 };
    let links = settings.level.of([0, 1, if size >= 6 { 3 } else { 2 }]);
    let mut chain = rng.shuffled(0..count);
    chain.truncate(if links == 0 { 0 } else { links + 1 });
    let largest = if settings.year <= 4 { LARGEST_LINKED } else { 100 };
    let pools = [largest, LARGEST_LINKED].map(|largest| Vec::from_iter(1..=largest));
    let mut code = Code {
        pools: (0..count).map(|row| pools[usize::from(chain.contains(&row))].clone()).collect(),
        chain,
        clues: Vec::new(),
        links: Vec::new(),
        secrets: Vec::new(),
        rows: Vec::new(),
    };
    for _ in 0..size - links {
        code.add_clue(settings, rng)?;
    }
    if (0..count).any(|row| code.wanted(row) > 0) {
        return None;
    }
    (0..TRIES).find_map(|_| code.choose_secrets(settings, rng))?;
    code.add_decoys(rng)?;
    for row in &mut code.rows {
        row.sort_unstable();
    }
    rng.shuffle(&mut code.clues);
    Some(Data {
        letters: code.letters(rng)?,
        rows: code.rows,
        clues: code.clues,
        links: code.links,
    })
}

impl Code {
    fn about(&self, row: usize) -> impl Iterator<Item = Property> + Clone {
        self.clues.iter().filter(move |clue| clue.rows.contains(&row)).map(|clue| clue.property)
    }

    /// How many more clues the row needs, so that no one clue settles it.
    fn wanted(&self, row: usize) -> i64 {
        2 - i64::from(self.chain.contains(&row)) - self.about(row).count() as i64
    }

    /// The numbers that fit all the row's clues, or all but the one that they must `miss`.
    fn fitting(&self, row: usize, miss: Option<Property>) -> impl Iterator<Item = i64> {
        // 1 would make a link trivial, but is a fine decoy.
        let least = if miss.is_some() { 1 } else { 2 };
        let properties: Vec<Property> = self.about(row).collect();
        self.pools[row].iter().copied().filter(move |&number| {
            let suits = |&property: &Property| property.holds(number) != (Some(property) == miss);
            number >= least && properties.iter().all(suits)
        })
    }

    fn near_misses(&self, row: usize, property: Property, rng: &mut Rng) -> Vec<i64> {
        let mut numbers = rng.shuffled(self.fitting(row, Some(property)));
        numbers.sort_by_cached_key(|&number| !is_tempting(property, number));
        numbers
    }

    /// The numbers that fit all the row's clues.
    fn rivals(&self, row: usize, rng: &mut Rng) -> Vec<i64> {
        rng.shuffled(self.fitting(row, None))
    }

    fn add_clue(&mut self, settings: &Settings<Ideas>, rng: &mut Rng) -> Option<()> {
        let mut rows = rng.shuffled(0..self.pools.len());
        rows.sort_by_key(|&row| -self.wanted(row));
        rows.truncate(if self.wanted(rows[1]) > 0 { 2 } else { 1 });
        rows.sort_unstable();
        for _ in 0..TRIES {
            let Some(property) = about_factors(settings, self.clues.is_empty(), rng) else {
                continue;
            };
            let is_repeat = self.clues.iter().any(|clue| clue.property == property);
            let simple = self.clues.iter().filter(|clue| is_simple(clue.property)).count();
            if is_repeat || is_simple(property) && 2 * simple >= self.clues.len() {
                continue;
            }
            self.clues.push(Clue { rows: rows.clone(), property });
            if rows.iter().all(|&row| self.has_room(row)) {
                return Some(());
            }
            self.clues.pop();
        }
        None
    }

    /// Whether enough numbers fit all the row's clues, and each clue has a near miss.
    fn has_room(&self, row: usize) -> bool {
        let needed = if self.chain.contains(&row) { RIVALS } else { 1 };
        self.fitting(row, None).nth(needed - 1).is_some()
            && self.about(row).all(|property| self.fitting(row, Some(property)).next().is_some())
    }

    fn choose_secrets(&mut self, settings: &Settings<Ideas>, rng: &mut Rng) -> Option<()> {
        let fitting: Vec<Vec<i64>> =
            (0..self.pools.len()).map(|row| self.fitting(row, None).collect()).collect();
        self.secrets = fitting.iter().map(|numbers| rng.pick(numbers)).collect::<Option<_>>()?;
        self.links.clear();
        for pair in self.chain.windows(2) {
            let (known, next) = (pair[0], pair[1]);
            let (sort, secret) = (relation(settings, rng)?, self.secrets[known]);
            let linking = |partner: i64| {
                let (relation, is_fair) = match sort {
                    Relation::FactorPair { .. } => {
                        (Relation::FactorPair { of: secret * partner }, secret * partner <= 100)
                    }
                    _ => (sort, true),
                };
                let rows = match relation {
                    Relation::Multiple if secret > partner => [known, next],
                    Relation::Multiple => [next, known],
                    _ => [known.min(next), known.max(next)],
                };
                let fits = relation.holds([secret.max(partner), secret.min(partner)]);
                (is_fair && fits && partner != secret).then_some((partner, Link { rows, relation }))
            };
            let (partner, link) =
                rng.shuffled(fitting[next].iter().copied()).into_iter().find_map(linking)?;
            self.secrets[next] = partner;
            self.links.push(link);
        }
        super::names::all_differ(&self.secrets).then_some(())
    }

    /// The secrets with one of `numbers` in this row, and at most one other changed, so that only
    /// the `broken` link fails.
    fn impostor(&self, row: usize, numbers: &[i64], broken: Option<usize>) -> Option<Vec<i64>> {
        let passes = |code: &[i64]| {
            let mut links = self.links.iter().enumerate();
            links.all(|(number, link)| {
                link.relation.holds(link.rows.map(|row| code[row])) != (Some(number) == broken)
            })
        };
        let others = self.chain.iter().filter(|&&other| other != row);
        let repairs = others
            .flat_map(|&other| self.fitting(other, None).map(move |number| Some((other, number))));
        let mut code = self.secrets.clone();
        [None].into_iter().chain(repairs).find_map(|repair| {
            code.copy_from_slice(&self.secrets);
            if let Some((other, number)) = repair {
                code[other] = number;
            }
            numbers.iter().find_map(|&number| {
                code[row] = number;
                passes(&code).then(|| code.clone())
            })
        })
    }

    /// The true code, and for each clue and link a false one that only it rules out.
    fn codes(&self, rng: &mut Rng) -> Option<Vec<Vec<i64>>> {
        let mut codes = vec![self.secrets.clone()];
        for clue in &self.clues {
            let mut rows = clue.rows.iter();
            codes.push(rows.find_map(|&row| {
                self.impostor(row, &self.near_misses(row, clue.property, rng), None)
            })?);
        }
        for (number, link) in self.links.iter().enumerate() {
            let mut rows = link.rows.iter();
            codes.push(
                rows.find_map(|&row| self.impostor(row, &self.rivals(row, rng), Some(number)))?,
            );
        }
        Some(codes)
    }

    fn add_decoys(&mut self, rng: &mut Rng) -> Option<()> {
        let codes = self.codes(rng)?;
        self.rows = vec![Vec::new(); self.secrets.len()];
        for (row, &number) in codes.iter().flat_map(|code| code.iter().enumerate()) {
            self.offer(row, number);
        }
        for row in self.chain.clone() {
            for number in self.rivals(row, rng) {
                if self.survivors(row).count() < RIVALS && !self.has_partner(row, number) {
                    self.offer(row, number);
                }
            }
        }
        for row in 0..self.rows.len() {
            let misses: Vec<Vec<i64>> =
                self.about(row).map(|property| self.near_misses(row, property, rng)).collect();
            let in_turn = |turns| {
                let misses = &misses;
                (0..turns).flat_map(move |turn| {
                    misses.iter().filter_map(move |misses| misses.get(turn).copied())
                })
            };
            for number in in_turn(IN_A_ROW) {
                if self.rows[row].len() < IN_A_ROW {
                    self.offer(row, number);
                }
            }
        }
        let has_rivals = self.chain.iter().all(|&row| self.survivors(row).count() > 1);
        (has_rivals && self.rows.iter().all(|row| row.len() == IN_A_ROW)).then_some(())
    }

    fn offer(&mut self, row: usize, number: i64) {
        if !self.rows[row].contains(&number) {
            self.rows[row].push(number);
        }
    }

    /// The row's numbers that only a link can rule out.
    fn survivors(&self, row: usize) -> impl Iterator<Item = i64> {
        self.rows[row]
            .iter()
            .copied()
            .filter(move |&number| self.about(row).all(|property| property.holds(number)))
    }

    fn has_partner(&self, row: usize, number: i64) -> bool {
        self.links.iter().any(|link| match link.rows {
            [first, other] if first == row => {
                self.survivors(other).any(|other| link.relation.holds([number, other]))
            }
            [other, second] if second == row => {
                self.survivors(other).any(|other| link.relation.holds([other, number]))
            }
            _ => false,
        })
    }

    /// Each column reads downwards as a word of the list, so that chance spells nothing unfit.
    fn letters(&self, rng: &mut Rng) -> Option<Vec<String>> {
        let words: Vec<&[u8]> =
            words::of_length(self.rows.len()).into_iter().map(str::as_bytes).collect();
        let columns = (0..TRIES).find_map(|_| {
            let mut unused = rng.shuffled(words.iter().copied());
            let secret = unused.pop()?;
            let column = |column: usize| {
                let fixed =
                    (0..self.rows.len()).filter(|&row| self.rows[row][column] == self.secrets[row]);
                let place = unused
                    .iter()
                    .position(|word| fixed.clone().all(|row| word[row] == secret[row]))?;
                Some(unused.swap_remove(place))
            };
            (0..IN_A_ROW).map(column).collect::<Option<Vec<_>>>()
        })?;
        Some(
            (0..self.rows.len())
                .map(|row| columns.iter().map(|word| char::from(word[row])).collect())
                .collect(),
        )
    }
}

fn about_factors(settings: &Settings<Ideas>, first: bool, rng: &mut Rng) -> Option<Property> {
    let multiple = Property::Multiple { of: rng.range(3..=9) };
    let factor = Property::Factor { of: rng.pick(&[24, 30, 36, 40, 42, 48, 56, 60, 72])? };
    let common = [
        Property::CommonMultiple {
            of: rng.pick(&[[2, 3], [2, 5], [3, 4], [4, 6], [3, 5], [2, 7]])?,
        },
        Property::CommonFactor {
            of: rng.pick(&[
                [24, 36],
                [36, 54],
                [48, 72],
                [40, 60],
                [60, 90],
                [32, 48],
                [56, 84],
            ])?,
        },
    ];
    let than = 5 * rng.range(2..=8);
    let simple = rng.pick(&[
        Property::Odd,
        Property::Even,
        Property::Greater { than },
        Property::Less { than },
    ])?;
    match (first, settings.mode, settings.year) {
        (true, Ideas::Properties, ..=5) => Some(factor),
        (true, Ideas::Properties, _) => rng.pick(&common),
        (true, Ideas::Primes, _) => Some(Property::Prime),
        (true, Ideas::Squares, _) => Some(Property::Square),
        (false, Ideas::Properties | Ideas::Primes, ..=5) => {
            rng.pick(&[multiple, multiple, factor, simple])
        }
        (false, Ideas::Properties | Ideas::Primes, _) => {
            rng.pick(&[multiple, factor, common[0], common[1], simple])
        }
        (false, Ideas::Squares, _) => {
            rng.pick(&[Property::Cube, Property::Cube, multiple, factor, simple])
        }
        (_, Ideas::PlaceValue | Ideas::Remainders, _) => None,
    }
}

/// A sort of link. A factor pair's product is filled in once its numbers are chosen.
fn relation(settings: &Settings<Ideas>, rng: &mut Rng) -> Option<Relation> {
    const OF_FACTORS: [Relation; 5] = [
        Relation::FactorPair { of: 0 },
        Relation::Multiple,
        Relation::PrimeSum,
        Relation::SquareSum,
        Relation::CommonFactor,
    ];
    match settings.year {
        ..=4 => rng.pick(&OF_FACTORS[..2]),
        5 => rng.pick(&OF_FACTORS[..4]),
        _ => rng.pick(&OF_FACTORS),
    }
}

fn is_simple(property: Property) -> bool {
    matches!(
        property,
        Property::Odd | Property::Even | Property::Greater { .. } | Property::Less { .. }
    )
}

/// Whether a child might take the number to have the property, though it has not.
fn is_tempting(property: Property, number: i64) -> bool {
    match property {
        Property::Prime => number % 2 == 1 && number % 5 != 0,
        Property::Multiple { of } => number > of && (of % 2 == 1 || number % 2 == 0),
        Property::Factor { of } | Property::CommonFactor { of: [of, _] } => 2 * number < of,
        Property::CommonMultiple { of } => of.iter().any(|of| number % of == 0),
        Property::Cube => Property::Square.holds(number) || number % 3 == 0,
        _ => true,
    }
}
