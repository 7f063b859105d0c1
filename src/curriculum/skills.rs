//! Skills: narrowing a puzzle's calculations to today's objective. Each is defined once, here.

use super::{Focus, largest_number, tables};
use crate::{
    num::{Calculation, Num, Op},
    phrase,
    refusal::{Result, refusal, require},
};

const LEAST_WITHIN: u32 = 10;
const MOST_WITHIN: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Tables,
    Within,
    Exchange,
    Rules,
    Focus,
}

/// What a recipe asks for. The default asks for nothing, and leaves a mode as it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skills {
    /// Every × and ÷ is a fact of these tables, up to 12 times.
    pub tables: Option<Tables>,
    /// No number on the finished board is larger.
    pub within: Option<u32>,
    pub exchange: Option<Exchange>,
    /// `None` for both ways.
    pub rules: Option<WallRules>,
    /// One small step, and nothing else.
    pub focus: Option<Focus>,
}

/// Some of the tables from 2 to 12, as bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tables(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exchange {
    /// No calculation carries or exchanges.
    None,
    /// At least two in three do.
    Most,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallRules {
    /// The bottom row is given.
    Add,
    /// Only working down.
    Subtract,
}

impl Tables {
    /// `None` unless there are some, all from 2 to 12.
    pub fn of(tables: impl IntoIterator<Item = i64>) -> Option<Self> {
        let mut bits = 0;
        for table in tables {
            bits |= 1 << u16::try_from(table).ok().filter(|table| (2..=12).contains(table))?;
        }
        (bits != 0).then_some(Self(bits))
    }

    pub fn list(self) -> Vec<i64> {
        (2..=12).filter(|&table| self.has(table)).collect()
    }

    pub fn has(self, table: i64) -> bool {
        (2..=12).contains(&table) && self.0 >> table & 1 == 1
    }

    /// Whether these two factors make one of its facts.
    pub fn has_fact(self, one: i64, other: i64) -> bool {
        let is_fact = |table: i64, times: i64| self.has(table) && (1..=12).contains(&times);
        is_fact(one, other) || is_fact(other, one)
    }

    /// Whether it multiplies or divides by one of its facts.
    pub fn has_calculation(self, calculation: &Calculation) -> bool {
        let wholes =
            factors(calculation).and_then(|[one, other]| one.as_whole().zip(other.as_whole()));
        wholes.is_some_and(|(one, other)| self.has_fact(one, other))
    }

    /// One table is its own number, which keeps its codes short.
    pub fn number(self) -> u64 {
        match self.list()[..] {
            [only] => only as u64,
            _ => 12 + u64::from(self.0 >> 2),
        }
    }

    pub fn from_number(number: u64) -> Option<Self> {
        let tables = match number {
            ..=12 => Self::of([number as i64])?,
            _ => Self(u16::try_from(number - 12).ok().filter(|&bits| bits < 1 << 11)? << 2),
        };
        (tables.number() == number).then_some(tables)
    }
}

/// Requests and codes hold a skill as a number, in which 0 asks for nothing.
impl Skill {
    /// In the order that codes hold them.
    pub const ALL: [Self; 5] =
        [Self::Tables, Self::Within, Self::Exchange, Self::Rules, Self::Focus];

    /// As in `--set KEY=VALUE`.
    pub fn key(self) -> &'static str {
        ["tables", "within", "exchange", "rules", "focus"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Times tables", "Numbers", "Carrying and exchange", "Working", "Just"][self as usize]
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.key() == key)
    }

    /// The words for each number, from 0, of a skill that has only a few.
    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Exchange => &["any", "none", "most"],
            Self::Rules => &["both", "add", "subtract"],
            Self::Tables | Self::Within | Self::Focus => &[],
        }
    }

    pub fn parse(self, text: &str) -> Result<u64> {
        let text = text.trim().to_lowercase();
        let number = match self {
            Self::Tables => {
                let each = text.split([',', ';', ' ']).filter(|table| !table.is_empty());
                let tables: Option<Vec<i64>> = each.map(|table| table.parse().ok()).collect();
                tables.and_then(Tables::of).map(Tables::number)
            }
            Self::Within => text
                .parse::<Num>()
                .ok()
                .and_then(Num::as_whole)
                .and_then(|most| most.try_into().ok())
                .filter(|&most| most > 0),
            Self::Exchange | Self::Rules => {
                self.words().iter().position(|word| *word == text).map(|place| place as u64)
            }
            Self::Focus => {
                Focus::ALL.iter().find(|focus| focus.id() == text).map(|focus| focus.number())
            }
        };
        number.ok_or_else(|| self.refusal())
    }

    fn refusal(self) -> crate::refusal::Refusal {
        match self {
            Self::Tables => refusal!("tables must be from 2 to 12, like tables=8 or tables=3,4,8"),
            Self::Focus => {
                refusal!("focus must be one that `brickwork kinds` lists, like focus=across-zero")
            }
            Self::Within => refusal!("within must be {LEAST_WITHIN} to {MOST_WITHIN}"),
            Self::Exchange | Self::Rules => {
                refusal!("{} must be {}", self.key(), phrase::or(self.words()))
            }
        }
    }

    /// As it is typed.
    pub fn write(self, number: u64) -> String {
        match (self, Tables::from_number(number)) {
            (Self::Tables, Some(tables)) => phrase::joined(tables.list(), ","),
            (Self::Focus, _) => Focus::from_number(number).map_or("", Focus::id).into(),
            _ => self
                .words()
                .get(number as usize)
                .map_or_else(|| number.to_string(), ToString::to_string),
        }
    }

    /// As it is on a button.
    pub fn label(self, number: u64) -> String {
        match (self, number) {
            (Self::Rules, _) => {
                ["Up and down", "Only adding", "Only subtracting"][number.min(2) as usize].into()
            }
            (_, 0) => "Any".into(),
            (Self::Tables, _) => self.write(number),
            (Self::Focus, _) => Focus::from_number(number).map_or("", Focus::name).into(),
            (Self::Within, _) => format!("To {}", Num::whole(number as i64).shown()),
            (Self::Exchange, 1) => "No exchange".into(),
            (Self::Exchange, _) => "With exchange".into(),
        }
    }

    /// What the window offers a year, besides 0.
    pub fn offered(self, year: u8) -> Vec<u64> {
        match self {
            Self::Tables if year == 1 => Vec::new(),
            Self::Tables => tables(year).iter().map(|&table| table as u64).collect(),
            Self::Within => {
                let limits = [10, 20, 100, 1000, 10_000, 100_000].into_iter();
                let limits: Vec<u64> =
                    limits.filter(|&limit| limit <= largest_number(year) as u64 + 1).collect();
                limits[limits.len().saturating_sub(3)..].to_vec()
            }
            // Year 1 has no columns to exchange between.
            Self::Exchange if year == 1 => Vec::new(),
            Self::Exchange | Self::Rules => vec![1, 2],
            Self::Focus => {
                let of_year = Focus::ALL.iter().filter(|focus| focus.years().contains(&year));
                of_year.map(|focus| focus.number()).collect()
            }
        }
    }
}

impl Skills {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    pub fn get(&self, skill: Skill) -> u64 {
        match skill {
            Skill::Tables => self.tables.map_or(0, Tables::number),
            Skill::Within => self.within.map_or(0, u64::from),
            Skill::Exchange => self.exchange.map_or(0, |exchange| exchange as u64 + 1),
            Skill::Rules => self.rules.map_or(0, |rules| rules as u64 + 1),
            Skill::Focus => self.focus.map_or(0, Focus::number),
        }
    }

    pub fn set(&mut self, skill: Skill, number: u64) -> Result<()> {
        let place = (number as usize).wrapping_sub(1);
        match skill {
            Skill::Tables => self.tables = Tables::from_number(number),
            Skill::Within => {
                self.within = u32::try_from(number)
                    .ok()
                    .filter(|most| (LEAST_WITHIN..=MOST_WITHIN).contains(most))
            }
            Skill::Exchange => self.exchange = [Exchange::None, Exchange::Most].get(place).copied(),
            Skill::Rules => self.rules = [WallRules::Add, WallRules::Subtract].get(place).copied(),
            Skill::Focus => self.focus = Focus::from_number(number),
        }
        require!(self.get(skill) == number, "{}", skill.refusal());
        Ok(())
    }

    /// Those that ask for something.
    pub fn chosen(&self) -> impl Iterator<Item = (Skill, u64)> {
        Skill::ALL
            .into_iter()
            .map(|skill| (skill, self.get(skill)))
            .filter(|&(_, number)| number != 0)
    }

    /// A focus sets the numbers itself. Only the tables of a focus on table facts can be chosen too.
    pub fn check_focus(&self) -> Result<()> {
        let Some(focus) = self.focus else { return Ok(()) };
        let takes_tables = matches!(focus, Focus::Multiply | Focus::Divide);
        let may_join = |skill| skill == Skill::Focus || skill == Skill::Tables && takes_tables;
        match self.chosen().find(|&(skill, _)| !may_join(skill)) {
            Some((skill, _)) => Err(refusal!(
                "focus={} sets its own numbers; leave out {}",
                focus.id(),
                skill.key()
            )),
            None => Ok(()),
        }
    }

    /// Whether a walkthrough with these calculations keeps them all. A focus is judged by its objective.
    pub fn are_kept_by(&self, calculations: &[Calculation]) -> bool {
        let pairs: Vec<Calculation> = calculations.iter().flat_map(Calculation::in_pairs).collect();
        let (sums, products): (Vec<_>, Vec<_>) =
            pairs.iter().partition(|pair| matches!(pair.op, Op::Add | Op::Subtract));
        let exchanging = sums.iter().filter(|sum| exchanges(sum)).count();
        let is_within = |most: u32| {
            pairs
                .iter()
                .flat_map(Calculation::numbers)
                .all(|number| number.value <= i64::from(most).into())
        };
        self.tables.is_none_or(|tables| {
            !products.is_empty() && products.iter().all(|product| tables.has_calculation(product))
        }) && self.within.is_none_or(is_within)
            && match self.exchange {
                None => true,
                Some(Exchange::None) => exchanging == 0,
                Some(Exchange::Most) => exchanging > 0 && 3 * exchanging >= 2 * sums.len(),
            }
            && match self.rules {
                None => true,
                Some(WallRules::Add) => {
                    pairs.iter().all(|pair| matches!(pair.op, Op::Add | Op::Multiply))
                }
                Some(WallRules::Subtract) => {
                    pairs.iter().all(|pair| matches!(pair.op, Op::Subtract | Op::Divide))
                }
            }
    }
}

/// The two numbers that a multiplication multiplies, or that a division undoes.
pub fn factors(calculation: &Calculation) -> Option<[Num; 2]> {
    match (calculation.op, &calculation.operands[..]) {
        (Op::Multiply, &[one, other]) => Some([one, other]),
        (Op::Divide, &[_, by]) => Some([by, calculation.result]),
        _ => None,
    }
}

/// The tables that a fact is in, the harder first. Empty if it is no table fact.
pub fn tables_of(calculation: &Calculation) -> Vec<i64> {
    const HARDEST_FIRST: [i64; 11] = [7, 8, 12, 9, 6, 11, 4, 3, 5, 2, 10];
    let table = |factor: Num| factor.as_whole().filter(|factor| (1..=12).contains(factor));
    let both = factors(calculation).and_then(|[one, other]| Some([table(one)?, table(other)?]));
    HARDEST_FIRST
        .into_iter()
        .filter(|table| both.is_some_and(|both| both.contains(table)))
        .collect()
}

/// Whether a subtraction has to exchange from a column that holds a zero.
pub fn exchanges_across_a_zero(calculation: &Calculation) -> bool {
    match (calculation.op, calculation.wholes()) {
        (Op::Subtract, Some([whole, taken])) if (1..whole).contains(&taken) => {
            let mut places = (1..=whole.ilog10()).map(|power| 10_i64.pow(power));
            places.any(|place| whole % place < taken % place && whole / place % 10 == 0)
        }
        _ => false,
    }
}

/// Whether an addition of two numbers carries, or a subtraction exchanges, in any column.
pub fn exchanges(calculation: &Calculation) -> bool {
    let parts = match (calculation.op, &calculation.operands[..]) {
        (Op::Add, &[one, other]) => [one, other],
        // A subtraction exchanges just where the addition that undoes it carries.
        (Op::Subtract, &[_, taken]) => [taken, calculation.result],
        _ => return false,
    };
    let Some(scale) = parts.iter().filter_map(|part| part.place_value()).max() else {
        return false;
    };
    let [mut one, mut other] = parts.map(|part| (part.value * i64::from(scale)).to_integer());
    while one > 0 && other > 0 {
        if one % 10 + other % 10 >= 10 {
            return true;
        }
        one /= 10;
        other /= 10;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keeps(skill: Skill, value: &str, sums: &[(&str, Op, &str)]) -> bool {
        let mut skills = Skills::default();
        skills.set(skill, skill.parse(value).unwrap()).unwrap();
        let work = |&(left, op, right): &(&str, Op, &str)| {
            Calculation::worked(left.parse().unwrap(), op, right.parse().unwrap()).unwrap()
        };
        skills.are_kept_by(&Vec::from_iter(sums.iter().map(work)))
    }

    #[test]
    fn a_skill_is_read_as_it_is_typed_and_written_back() {
        for (skill, typed, written) in [
            (Skill::Tables, "8, 3 4", "3,4,8"),
            (Skill::Tables, "12", "12"),
            (Skill::Within, "1,000", "1000"),
            (Skill::Rules, "ADD", "add"),
        ] {
            assert_eq!(skill.write(skill.parse(typed).unwrap()), written);
        }
        for (skill, typed) in [
            (Skill::Tables, "1"),
            (Skill::Tables, "3,13"),
            (Skill::Tables, ""),
            (Skill::Within, "0"),
            (Skill::Exchange, "some"),
        ] {
            assert!(skill.parse(typed).unwrap_err().0.contains("must be"), "{typed}");
        }
    }

    #[test]
    fn a_walkthrough_is_held_to_its_skills() {
        assert!(keeps(Skill::Tables, "8", &[("7", Op::Multiply, "8"), ("96", Op::Divide, "12")]));
        assert!(
            !keeps(Skill::Tables, "8", &[("13", Op::Multiply, "8")])
                && !keeps(Skill::Tables, "8", &[("6", Op::Multiply, "4")])
        );
        assert!(keeps(
            Skill::Exchange,
            "none",
            &[("58", Op::Subtract, "23"), ("£1.20", Op::Add, "£0.45")]
        ));
        assert!(
            !keeps(Skill::Exchange, "none", &[("50", Op::Subtract, "23")])
                && !keeps(Skill::Exchange, "none", &[("0.7", Op::Add, "0.35")])
        );
        let carries = ("27", Op::Add, "15");
        let plain = ("21", Op::Add, "15");
        assert!(
            keeps(Skill::Exchange, "most", &[carries, carries, plain])
                && !keeps(Skill::Exchange, "most", &[carries, plain])
        );
        assert!(
            !keeps(Skill::Within, "20", &[plain]) && !keeps(Skill::Rules, "subtract", &[plain])
        );
    }
}
