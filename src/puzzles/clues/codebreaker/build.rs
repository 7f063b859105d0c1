//! Making a code: the clues first, then the secrets, then the decoys.
//!
//! For each clue and link, the rows get the numbers of a false code that only it rules out, so none
//! is spare. The rest of each row is near misses, the most tempting first.

use super::{
    Clue, Data, Ideas, Link, Property, Relation,
    ideas::{self, is_simple, is_tempting},
};
use crate::{
    curriculum::words,
    engine::{Choices, Level, Recipe, Settings},
    rng::Rng,
};

const TRIES: usize = 40;
const IN_A_ROW: usize = 6;
/// How many numbers of a linked row should be left for its link to choose between.
const RIVALS: usize = 3;

struct Code {
    /// For each row, the numbers that it may hold.
    pools: Vec<Vec<i64>>,
    /// The rows that links join, each to the next.
    chain: Vec<usize>,
    clues: Vec<Clue>,
    links: Vec<Link>,
    secrets: Vec<i64>,
    /// Where each secret should stand in its sorted row, so that its size tells nothing.
    columns: Vec<usize>,
    rows: Vec<Vec<i64>>,
}

pub fn sizes(recipe: &Recipe) -> Option<Choices> {
    // Two-digit numbers have too few links between them for a Challenge of any other size.
    if recipe.year == 2 && recipe.level == Level::Challenge {
        return Some(Choices::of([5], 5));
    }
    Some(Choices::of(recipe.level.of([3, 4, 4])..=6, recipe.level.of([3, 4, 5])))
}

pub fn data(settings: &Settings<Ideas>, rng: &mut Rng) -> Option<Data> {
    let size = settings.size;
    let count = if size <= 4 { 3 } else { 4 };
    let links = settings.level.of([0, 1, if size >= 6 { 3 } else { 2 }]);
    let mut chain = rng.shuffled(0..count);
    chain.truncate(if links == 0 { 0 } else { links + 1 });
    let pools = ideas::pools(settings, rng);
    let mut code = Code {
        pools: (0..count).map(|row| pools[usize::from(chain.contains(&row))].clone()).collect(),
        chain,
        clues: Vec::new(),
        links: Vec::new(),
        secrets: Vec::new(),
        columns: Vec::new(),
        rows: Vec::new(),
    };
    let is_about_factors = !matches!(settings.mode, Ideas::PlaceValue | Ideas::Remainders);
    for clues_left in (1..=size - links).rev() {
        // Two digits or two remainders seldom leave room for a third clue on one row.
        let wanted: i64 = (0..count).map(|row| code.wanted(row)).sum();
        code.add_clue(settings, is_about_factors || wanted > clues_left as i64, rng)?;
    }
    if (0..count).any(|row| code.wanted(row) > 0) {
        return None;
    }
    (0..TRIES).find_map(|_| code.choose_secrets(settings, rng))?;
    code.columns = (0..count).map(|_| rng.below(IN_A_ROW)).collect();
    code.add_decoys(rng)?;
    for row in &mut code.rows {
        row.sort_unstable();
    }
    // Factors and primes crowd among the small numbers, which leaves too few decoys below them.
    let is_large = |row: usize| code.rows[row][IN_A_ROW - 2..].contains(&code.secrets[row]);
    if is_about_factors && !(0..count).any(is_large) {
        return None;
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
        self.roomy_side_first(row, numbers)
    }

    /// The numbers that fit all the row's clues.
    fn rivals(&self, row: usize, rng: &mut Rng) -> Vec<i64> {
        self.roomy_side_first(row, rng.shuffled(self.fitting(row, None)))
    }

    /// A secret that is meant for one end of its row needs its decoys towards the other.
    fn roomy_side_first(&self, row: usize, mut numbers: Vec<i64>) -> Vec<i64> {
        match self.columns[row] {
            0 | 1 => numbers.sort_by_key(|&number| number < self.secrets[row]),
            4 | 5 => numbers.sort_by_key(|&number| number > self.secrets[row]),
            _ => {}
        }
        numbers
    }

    fn add_clue(
        &mut self,
        settings: &Settings<Ideas>,
        may_share: bool,
        rng: &mut Rng,
    ) -> Option<()> {
        let mut rows = rng.shuffled(0..self.pools.len());
        rows.sort_by_key(|&row| -self.wanted(row));
        rows.truncate(if may_share && self.wanted(rows[1]) > 0 { 2 } else { 1 });
        rows.sort_unstable();
        for _ in 0..TRIES {
            let first = self.clues.is_empty();
            let pool = &self.pools[rows[0]];
            let Some(property) = ideas::property(settings, first, pool, rng) else { continue };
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
            let known = pair[0];
            let next = pair[1];
            let sort = ideas::relation(settings, rng)?;
            let secret = self.secrets[known];
            let linking = |partner: i64| {
                let (relation, is_fair) = match sort {
                    Relation::FactorPair { .. } => {
                        (Relation::FactorPair { of: secret * partner }, secret * partner <= 100)
                    }
                    Relation::SameRemainder { by } => (sort, secret % by > 0),
                    _ => (sort, true),
                };
                let rows = match relation {
                    Relation::Multiple | Relation::More { .. } if secret > partner => [known, next],
                    Relation::Multiple | Relation::More { .. } => [next, known],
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
            self.surround(row, self.columns[row], in_turn(self.pools[row].len()));
            for number in in_turn(IN_A_ROW) {
                if self.rows[row].len() < IN_A_ROW {
                    self.offer(row, number);
                }
            }
        }
        let has_rivals = self.chain.iter().all(|&row| self.survivors(row).count() > 1);
        (has_rivals && self.rows.iter().all(|row| row.len() == IN_A_ROW)).then_some(())
    }

    /// Takes those decoys that bring the secret to this column.
    fn surround(&mut self, row: usize, column: usize, decoys: impl Iterator<Item = i64>) {
        let secret = self.secrets[row];
        for decoy in decoys {
            let room = if decoy < secret { column } else { IN_A_ROW - 1 - column };
            let is_on_its_side = |number: &&i64| secret.cmp(number) == secret.cmp(&decoy);
            let numbers = &self.rows[row];
            if numbers.len() < IN_A_ROW && numbers.iter().filter(is_on_its_side).count() < room {
                self.offer(row, decoy);
            }
        }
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
