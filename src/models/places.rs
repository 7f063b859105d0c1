//! Place value: numbers as columns of digits, counted from the right.

use crate::{
    num::{Exact, Form, Num, names},
    text::{Text, text},
};

const MOST_DECIMALS: usize = 3;
/// From thousandths up.
const HEADINGS: [&str; 11] = ["th", "h", "t", "O", "T", "H", "Th", "TTh", "HTh", "M", "TM"];
/// A heading, and the name of one.
const MONEY: [[&str; 2]; 5] = [
    ["1p", "1p coin"],
    ["10p", "10p coin"],
    ["£1", "pound"],
    ["£10", "£10 note"],
    ["£100", "£100"],
];
const LARGEST_COUNT_IN_WORDS: i64 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Places {
    pub decimals: usize,
    /// How many columns there are, the decimals included.
    pub width: usize,
    is_money: bool,
}

impl Places {
    /// Columns that hold all these numbers. `None` if one is negative, is not a decimal, or is too
    /// long for the headings.
    pub fn of(numbers: impl IntoIterator<Item = Num>) -> Option<Self> {
        let numbers: Vec<Num> = numbers.into_iter().collect();
        let mut places = Self { decimals: 0, width: 1, is_money: false };
        for number in &numbers {
            if number.stacked().is_some() || number.form == Form::Percent || number.is_negative() {
                return None;
            }
            places.decimals =
                places.decimals.max(number.place_value().unwrap_or(1).ilog10() as usize);
            places.is_money |= number.form == Form::Money;
        }
        let largest = numbers.iter().map(|number| number.value.to_integer()).max()?;
        let wholes = largest.max(1).ilog10() as usize + 1;
        places.width = places.decimals + wholes;
        places.is_money &= places.decimals == 2;
        (places.decimals <= MOST_DECIMALS && wholes <= HEADINGS.len() - MOST_DECIMALS)
            .then_some(places)
    }

    /// The number in units of the last column.
    pub fn scaled(self, number: Num) -> i64 {
        (number.value * 10i64.pow(self.decimals as u32)).to_integer()
    }

    /// What so many of a column are worth.
    pub fn worth(self, count: i64, column: usize) -> Num {
        let value = Exact::new(count * 10i64.pow(column as u32), 10i64.pow(self.decimals as u32));
        Num::new(value, if self.is_money { Form::Money } else { Form::WHOLE })
    }

    pub fn digits(self, number: Num) -> Vec<i64> {
        let scaled = self.scaled(number);
        (0..self.width).map(|column| scaled / 10i64.pow(column as u32) % 10).collect()
    }

    /// With no zeros in front, and zeros to fill the decimal places.
    pub fn written(self, number: Num) -> Vec<Option<i64>> {
        let scaled = self.scaled(number);
        let is_written =
            |column: usize| column <= self.decimals || scaled >= 10i64.pow(column as u32);
        self.digits(number)
            .into_iter()
            .enumerate()
            .map(|(column, digit)| is_written(column).then_some(digit))
            .collect()
    }

    /// The number as its places, the largest first: 700, 30 and 9.
    pub fn partition(self, number: Num) -> Vec<Num> {
        let digits = self.digits(number).into_iter().enumerate().rev();
        digits
            .filter(|&(_, digit)| digit > 0)
            .map(|(column, digit)| self.worth(digit, column))
            .collect()
    }

    pub fn heading(self, column: usize) -> &'static str {
        self.names(column)[0]
    }

    /// What is written on a counter.
    pub fn label(self, column: usize) -> Text {
        match MONEY.get(column) {
            Some([coin, _]) if self.is_money => Text::of(coin),
            _ => Text::of(self.worth(1, column)),
        }
    }

    /// "tens"
    pub fn plural(self, column: usize) -> String {
        format!("{}s", self.names(column)[1])
    }

    /// "1 ten", "10 ones". Beside a coin's own digits the count is a word: "ten 1p coins".
    pub fn counted(self, count: i64, column: usize) -> Text {
        let name = self.names(column)[1];
        let ending = if count == 1 { "" } else { "s" };
        let has_digits = name.contains('1');
        if !has_digits {
            text!("{count} {name}{ending}", count, name, ending)
        } else if (0..=LARGEST_COUNT_IN_WORDS).contains(&count) {
            text!("{count} {name}{ending}", count = count_in_words(count), name, ending)
        } else {
            text!("{count} lots of {worth}", count, worth = self.label(column))
        }
    }

    /// The lowest column that has a digit other than 0.
    pub fn last_column(self, number: Num) -> Option<usize> {
        self.digits(number).iter().position(|&digit| digit > 0)
    }

    /// How many of these decimal places it is written without.
    pub fn unused_by(self, number: Num) -> usize {
        self.decimals.saturating_sub(Self::of([number]).map_or(0, |own| own.decimals))
    }

    /// As [`Self::written`], with only the decimal places that it has itself.
    pub fn unpadded(self, number: Num) -> Vec<Option<i64>> {
        let mut digits = self.written(number);
        digits[..self.unused_by(number)].fill(None);
        digits
    }

    /// 5.60 for 5.6, if it has places to fill.
    pub fn padded(self, number: Num) -> Option<Num> {
        (self.unused_by(number) > 0).then(|| number.written_as(Form::Decimal(self.decimals as u8)))
    }

    /// "Tens: …"
    pub fn in_column(self, column: usize, sentence: Text) -> Text {
        text!("{name}: {sentence}", name = self.plural(column), sentence).capitalised()
    }

    /// The exchanges that a column of `counts` needs before `taken` can go from it: for each, the
    /// column that gives one up, and the sentence for it. Across zeros there are several.
    pub fn exchanges(self, counts: &[i64], column: usize, taken: i64) -> Vec<(usize, Text)> {
        let giver = (column + 1..counts.len()).find(|&next| counts[next] > 0);
        let (Some(giver), true) = (giver, counts[column] < taken) else { return Vec::new() };
        let sentence = |from: usize| {
            let have = counts[column];
            let swap = self.swap(from);
            if from < giver {
                text!("Now exchange {swap}.", swap)
            } else if giver > column + 1 {
                let none = self.plural(column + 1);
                text!(
                    "{have} is less than {taken}, and there are no {none}. Exchange {swap}.",
                    have,
                    taken,
                    none,
                    swap
                )
            } else {
                text!("{have} is less than {taken}, so exchange {swap}.", have, taken, swap)
            }
        };
        (column + 1..=giver).rev().map(|from| (from, sentence(from))).collect()
    }

    fn swap(self, from: usize) -> Text {
        text!("{one} for {ten}", one = self.counted(1, from), ten = self.counted(10, from - 1))
    }

    fn names(self, column: usize) -> [&'static str; 2] {
        match MONEY.get(column) {
            Some(&names) if self.is_money => names,
            _ => {
                let place = (column + MOST_DECIMALS - self.decimals).min(HEADINGS.len() - 1);
                [HEADINGS[place], names::place(place as i32 - MOST_DECIMALS as i32)]
            }
        }
    }
}

/// "no", "one", "two"
pub fn count_in_words(count: i64) -> String {
    if count == 0 { "no".into() } else { names::of(count) }
}
