//! Reading a calculation, and an answer to it, as people type them.

use super::Problem;
use crate::{
    num::{Calculation, Expression, Form, Num, Op, Term},
    refusal::{Result, refusal, require},
};

const MOST_CHARACTERS: usize = 120;
const MOST_NUMBERS: usize = 6;
/// The end of the primary curriculum's numbers.
const LARGEST: i64 = 10_000_000;
const MOST_PLACES: u32 = 1000;
const LARGEST_DENOMINATOR: i64 = 1000;
const EXAMPLES: &str = "try one like 4,003 − 1,278, 3/4 + 1/8 or 35% of 860";

impl Problem {
    /// The year settles whether 45 ÷ 10 has a remainder or a decimal.
    pub fn read(typed: &str, year: Option<u8>) -> Result<Self> {
        require!(
            typed.chars().count() <= MOST_CHARACTERS,
            "a calculation has at most {MOST_CHARACTERS} characters"
        );
        let text = in_plain_signs(typed);
        require!(!text.is_empty(), "type a calculation; {EXAMPLES}");
        if let Some((sum, result)) = text.split_once('=') {
            return Self::missing_number(sum, result, year);
        }
        if let Some((part, amount)) = text.split_once("of") {
            return Self::part_of(number(part)?, number(amount)?);
        }
        let terms = terms(&text)?;
        let signs = Vec::from_iter(
            terms
                .iter()
                .filter_map(|term| if let Term::Sign(op) = term { Some(*op) } else { None }),
        );
        let numbers = Vec::from_iter(
            terms
                .iter()
                .filter_map(|term| if let Term::Number(one) = term { Some(*one) } else { None }),
        );
        require!(numbers.len() <= MOST_NUMBERS, "a calculation has at most {MOST_NUMBERS} numbers");
        let &op = signs
            .first()
            .ok_or_else(|| refusal!("“{}” has nothing to work out; {EXAMPLES}", typed.trim()))?;
        let line = Expression(terms);
        if line == Expression::chain(op, &numbers) && (numbers.len() == 2 || op == Op::Add) {
            let problem = Self::calculating(op, numbers, year)?;
            return Ok(if text.contains('p') && !text.contains('.') {
                problem.kept_in_pence(year)
            } else {
                problem
            });
        }
        Self::in_order(line)
    }

    /// "? + 4 = 9" is the calculation that finds the gap.
    fn missing_number(sum: &str, result: &str, year: Option<u8>) -> Result<Self> {
        let gaps = ['?', '_', '□'];
        let (before, after) = sum.split_once(gaps).ok_or_else(|| {
            refusal!("type the calculation alone, with nothing after an equals sign")
        })?;
        let result = number(result)?;
        match terms(&format!("{before}0{}", after.trim_start_matches(gaps)))?[..] {
            [_, Term::Sign(op), Term::Number(known)] if before.trim().is_empty() => {
                Self::calculating(op.inverse(), vec![result, known], year)
            }
            [Term::Number(known), Term::Sign(op @ (Op::Add | Op::Multiply)), _] => {
                Self::calculating(op.inverse(), vec![result, known], year)
            }
            [Term::Number(known), Term::Sign(op), _] => {
                Self::calculating(op, vec![known, result], year)
            }
            _ => Err(refusal!("a missing number goes in one calculation, as in ? + 4 = 9")),
        }
    }

    pub(super) fn part_of(part: Num, amount: Num) -> Result<Self> {
        require!(
            part.as_whole().is_none() || part.form != Form::WHOLE,
            "“of” comes after a fraction or a percentage, as in 3/4 of 48"
        );
        require!(
            !part.is_negative() && !amount.is_negative(),
            "a part of an amount cannot be below zero"
        );
        require!(amount.form != Form::Percent, "the amount comes after “of”, as in 35% of 860");
        let product = Calculation::worked(amount, Op::Multiply, part.written_as(Form::WHOLE));
        let result = product.ok_or_else(|| refusal!("the answer is too large"))?.result;
        let is_shared_exactly = result.stacked().is_none()
            && (part.stacked().is_none()
                || result.as_whole().is_some()
                || !amount.is_written_whole());
        let is_improper =
            part.form.is_fraction() && part.value > 1.into() && amount.is_written_whole();
        if is_improper
            || amount.stacked().is_some()
            || !is_shared_exactly && amount.is_written_whole()
        {
            return Self::calculating(
                Op::Multiply,
                vec![
                    part.written_as(if part.form.is_fraction() {
                        part.form
                    } else {
                        Form::LOWEST_TERMS
                    }),
                    amount,
                ],
                None,
            );
        }
        Ok(Self::PartOf { part, amount, result: comes_out(result)? })
    }

    pub(super) fn calculating(op: Op, mut numbers: Vec<Num>, year: Option<u8>) -> Result<Self> {
        let count = |form| numbers.iter().filter(|number| number.form == form).count();
        let amounts = count(Form::Money);
        let percentages = count(Form::Percent);
        match (op, &numbers[..]) {
            (Op::Multiply, _) if amounts == 2 => {
                return Err(refusal!("money is multiplied by a plain number, and not by money"));
            }
            (Op::Multiply, &[part, amount] | &[amount, part]) if means_part_of(part, amount) => {
                return Self::part_of(part, amount);
            }
            (Op::Divide, &[number, by]) => {
                require!(by != Num::whole(0), "nothing can be divided by zero");
                require!(
                    by.form != Form::Money || number.form == Form::Money,
                    "only money can be divided by money"
                );
            }
            _ => {}
        }
        require!(
            percentages == 0 || percentages == numbers.len() && op.is_adding(),
            "a percentage is of something; find that first, as in 35% of 860"
        );
        for number in numbers.iter_mut().filter(|_| amounts > 0 && op.is_adding()) {
            *number = comes_out(number.written_as(Form::Money))?;
        }
        let pairs = Calculation::chain(op, numbers.clone(), 0i64).in_pairs();
        let mut result =
            pairs.get(numbers.len() - 2).ok_or_else(|| refusal!("the answer is too large"))?.result;
        let calculation = Calculation::chain(op, numbers, result);
        if let (Op::Divide, Some([number, by]), None) =
            (op, calculation.wholes(), result.as_whole())
        {
            let moves_digits = [10, 100, 1000].contains(&by) && year.is_none_or(|year| year >= 4);
            if !moves_digits
                && by > 0
                && (number > by || number > 0 && year.is_some_and(|year| year <= 3))
            {
                return Ok(Self::Remainder { number, by });
            }
            if result.place_value().is_none_or(|scale| scale > MOST_PLACES) {
                result = result.written_as(Form::LOWEST_TERMS);
            }
        }
        Ok(Self::Calculation(Calculation { result: comes_out(result)?, ..calculation }))
    }

    pub(super) fn in_order(line: Expression) -> Result<Self> {
        let reductions = line.reductions().filter(|all| !all.is_empty()).ok_or_else(|| {
            refusal!("that cannot be worked out; look for a missing number, sign or bracket, or a division by zero")
        })?;
        let results = reductions.iter().map(|reduction| comes_out(reduction.calculation.result));
        let result = results.collect::<Result<Vec<Num>>>()?[reductions.len() - 1];
        Ok(Self::Order { line, result })
    }
}

/// Whether multiplying is best shown as finding that part. 2/5 × 140 has too many lots to draw.
fn means_part_of(part: Num, amount: Num) -> bool {
    let is_fraction = part.stacked().is_some();
    let is_proper = is_fraction && !part.is_negative() && part.value < 1.into();
    let shares_out = amount.is_written_whole()
        && amount.as_whole().is_some_and(|whole| whole > 12 && whole % part.terms().1 == 0);
    part.form == Form::Percent
        || is_fraction && amount.form == Form::Money
        || is_proper && shares_out
}

/// Refuses a decimal that never ends, and money that is not whole pence.
fn comes_out(number: Num) -> Result<Num> {
    let scale = number.place_value();
    if number.form == Form::Money {
        require!(scale == Some(100), "that does not come out in whole pennies");
    }
    require!(
        number.form.is_fraction() || scale.is_some(),
        "that does not come out exactly, as a decimal"
    );
    require!(
        number.value.numer().abs() / number.value.denom() < 10 * LARGEST,
        "the answer is too large to show"
    );
    Ok(number)
}

/// In lower case with single spaces, and with the signs that words, powers and one-character fractions stand for.
fn in_plain_signs(typed: &str) -> String {
    const SPELLINGS: [(&str, &str); 13] = [
        ("½", " 1/2"),
        ("¼", " 1/4"),
        ("¾", " 3/4"),
        ("⅓", " 1/3"),
        ("⅔", " 2/3"),
        ("half", "1/2"),
        ("a quarter", "1/4"),
        ("quarter", "1/4"),
        ("double", "2 ×"),
        ("²", "^2"),
        ("³", "^3"),
        (" squared", "^2"),
        (" cubed", "^3"),
    ];
    let mut text =
        SPELLINGS.iter().fold(typed.to_lowercase(), |text, (word, sign)| text.replace(word, sign));
    for (power, times) in [("^2", 2), ("^3", 3)] {
        while let Some((before, after)) = text.split_once(power) {
            let rest = before.trim_end_matches(|mark: char| mark.is_ascii_digit() || mark == '.');
            let product = vec![&before[rest.len()..]; times].join(" × ");
            let is_alone =
                rest.trim().is_empty() && !after.contains(|mark: char| mark.is_ascii_digit());
            text = if is_alone {
                format!("{product}{after}")
            } else {
                format!("{rest}({product}){after}")
            };
        }
    }
    let asked = text.trim_end_matches(|end: char| end.is_whitespace() || "=?".contains(end));
    Vec::from_iter(asked.split_whitespace()).join(" ")
}

fn sign(mark: char) -> Option<Op> {
    match mark {
        '+' => Some(Op::Add),
        '-' | '−' | '–' | '—' => Some(Op::Subtract),
        'x' | '*' | '×' => Some(Op::Multiply),
        '÷' => Some(Op::Divide),
        _ => None,
    }
}

fn terms(text: &str) -> Result<Vec<Term>> {
    // A slash divides when it has a space beside it, or when nothing else does anything.
    let mut text = text.replace(" /", "÷").replace("/ ", "÷");
    if !text.chars().skip(1).any(|mark| sign(mark).is_some()) && !text.contains(' ') {
        require!(
            text.matches('/').count() < 2,
            "it is not clear which / divides; type ÷, or put spaces round it"
        );
        text = text.replace('/', "÷");
    }
    let mut terms = Vec::new();
    let mut digits = String::new();
    for mark in text.chars().map(Some).chain([None]) {
        let is_negative = digits.trim().is_empty() && terms.last() != Some(&Term::Close);
        let term = match (mark, mark.and_then(sign)) {
            (None, _) => None,
            (Some('('), _) => Some(Term::Open),
            (Some(')'), _) => Some(Term::Close),
            (_, Some(Op::Subtract)) if is_negative => {
                digits.push('-');
                continue;
            }
            (_, Some(op)) => Some(Term::Sign(op)),
            (Some(mark), None) => {
                digits.push(mark);
                continue;
            }
        };
        if !digits.trim().is_empty() {
            terms.push(Term::Number(number(&digits)?));
        }
        digits.clear();
        // Brackets round one number, as in 5 + (−3), change nothing.
        if let (Some(Term::Close), &[.., Term::Open, alone @ Term::Number(_)]) = (term, &terms[..])
        {
            terms.truncate(terms.len() - 2);
            terms.push(alone);
        } else {
            terms.extend(term);
        }
    }
    Ok(terms)
}

/// With spaces or commas between its thousands.
fn any_number(text: &str) -> Result<Num> {
    let text = text.trim();
    text.parse().or_else(|refusal| text.replace(' ', ",").parse().map_err(|_| refusal))
}

fn number(text: &str) -> Result<Num> {
    let number = any_number(text)?;
    require!(
        number.value.numer().abs() / number.value.denom() <= LARGEST,
        "{} is too large; numbers go up to ten million",
        number.shown()
    );
    let is_short = match number.stacked() {
        Some(_) => number.terms().1 <= LARGEST_DENOMINATOR,
        None => number.place_value().is_some_and(|scale| scale <= MOST_PLACES),
    };
    require!(
        is_short,
        "{} has parts that are too small; they go down to thousandths",
        number.shown()
    );
    Ok(number)
}

/// A number, and any remainder after it: "3 r 2".
pub fn entry(typed: &str) -> Result<(Num, Option<i64>)> {
    let typed = typed.to_lowercase().replace("remainder", "r").replace("rem", "r");
    let Some((groups, over)) = typed
        .split_once('r')
        .filter(|_| typed.trim().starts_with(|first: char| first.is_ascii_digit()))
    else {
        return Ok((any_number(&typed)?, None));
    };
    let over = any_number(over)
        .ok()
        .and_then(Num::as_whole)
        .ok_or_else(|| refusal!("write a remainder like 3 r 2"))?;
    Ok((any_number(groups)?, Some(over)))
}
