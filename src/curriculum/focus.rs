//! The small steps that a mode can be narrowed to, as `--set focus=ID`.

use std::ops::RangeInclusive;

macro_rules! focuses {
    ($($variant:ident => $id:literal, $name:literal, $years:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Focus {
            $($variant),+
        }

        impl Focus {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn id(self) -> &'static str {
                [$($id),+][self as usize]
            }

            /// As it is on a button.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            /// Where there are several, the year sets its numbers. They are never narrowed.
            pub fn years(self) -> RangeInclusive<u8> {
                [$($years),+][self as usize].clone()
            }
        }
    };
}

// Codes hold a focus by its place, so a new one goes last.
focuses! {
    BondsTo10 => "bonds-to-10", "Bonds to 10", 1..=2;
    BondsTo20 => "bonds-to-20", "Bonds to 20", 1..=2;
    BondsInTens => "bonds-in-tens", "Bonds to 100, in tens", 2..=2;
    BondsTo100 => "bonds-to-100", "Bonds to 100", 3..=4;
    AddTo20 => "add-to-20", "Only adding", 1..=1;
    SubtractTo20 => "subtract-to-20", "Only subtracting", 1..=1;
    BridgeTen => "bridge-ten", "Across 10", 1..=3;
    Ones => "ones", "Only ones", 2..=2;
    Tens => "tens", "Only tens", 2..=2;
    TwoDigits => "2-digits", "Two 2-digit numbers", 2..=3;
    AddTwoDigits => "add-2-digits", "Add 2 digits", 2..=3;
    SubtractTwoDigits => "subtract-2-digits", "Subtract 2 digits", 2..=3;
    OnePlace => "one-place", "Ones, tens or hundreds", 3..=3;
    AddInColumns => "column-addition", "Column addition", 3..=6;
    SubtractInColumns => "column-subtraction", "Column subtraction", 3..=6;
    AcrossZero => "across-zero", "Across a zero", 3..=5;
    ScaledSums => "scaled-sums", "Scaled + and − facts", 3..=5;
    Multiply => "multiply", "Only multiplying", 2..=4;
    Divide => "divide", "Only dividing", 2..=4;
    ScaledProducts => "scaled-products", "Scaled × and ÷ facts", 3..=5;
    TimesTen => "times-10", "× and ÷ by 10 and 100", 4..=4;
    TwoByOne => "2-by-1", "2 digits × 1", 3..=4;
    ThreeByOne => "3-by-1", "3 digits × 1", 4..=5;
    FourByOne => "4-by-1", "4 digits × 1", 5..=6;
    TwoByTwo => "2-by-2", "2 digits × 2", 5..=6;
    ThreeByTwo => "3-by-2", "3 digits × 2", 5..=6;
    FourByTwo => "4-by-2", "4 digits × 2", 5..=6;
    DivideTwoDigits => "divide-2-by-1", "2 digits ÷ 1", 3..=4;
    DivideThreeDigits => "divide-3-by-1", "3 digits ÷ 1", 4..=5;
    DivideFourDigits => "divide-4-by-1", "4 digits ÷ 1", 5..=6;
    LongDivision => "long-division", "Long division", 6..=6;
    MultiplyDecimals => "multiply-decimals", "Multiply decimals", 6..=6;
    DivideDecimals => "divide-decimals", "Divide decimals", 6..=6;
    CountInOnes => "count-in-ones", "Count in ones", 1..=1;
    Counting => "counting", "Count in steps", 1..=4;
    MoreOrLess => "more-or-less", "More and less", 1..=5;
    NumberWords => "number-words", "Number words", 1..=2;
    Partition => "partition", "Place value", 1..=4;
    DecimalParts => "decimal-parts", "Decimal place value", 4..=5;
    ManyOfAPlace => "many-of-a-place", "34 tens", 3..=5;
    DigitValue => "digit-value", "A digit's value", 5..=6;
    Doubles => "doubles", "Doubles and halves", 1..=1;
    HalvesAndQuarters => "halves-and-quarters", "Halves and quarters", 1..=1;
    Difference => "difference", "How many more?", 2..=4;
    Change => "change", "Change", 2..=3;
    Measures => "measures", "Add and subtract measures", 3..=3;
    Remainders => "remainders", "Division with a remainder", 5..=6;
    RelatedFacts => "related-facts", "Related facts", 6..=6;
    Mean => "mean", "The mean", 6..=6;
    UnitFractions => "unit-fractions", "Unit fractions", 3..=3;
    NonUnitFractions => "non-unit-fractions", "Non-unit fractions", 3..=3;
    Tenths => "tenths", "Tenths", 3..=3;
    MixedSums => "mixed-sums", "Add mixed numbers", 4..=4;
    Improper => "improper", "Mixed and improper", 4..=5;
    AsDecimals => "as-decimals", "Fractions as decimals", 5..=5;
    Simplify => "simplify", "Simplify", 6..=6;
    FractionByWhole => "fraction-by-whole", "Fraction × whole", 5..=6;
    MultiplyFractions => "multiply-fractions", "Multiply fractions", 6..=6;
    DivideFractions => "divide-fractions", "Divide fractions", 6..=6;
    OddAndEven => "odd-and-even", "Odd and even", 1..=2;
    Signs => "signs", "< and >", 2..=2;
    BetweenTens => "between-tens", "Between tens", 2..=3;
    CompareWholes => "compare-wholes", "Whole numbers", 3..=6;
    CompareDecimals => "compare-decimals", "Thousandths", 5..=6;
    CompareMixed => "compare-mixed", "Mixed numbers", 4..=5;
    NearestTenth => "nearest-tenth", "Nearest tenth", 5..=6;
    NearestWhole => "nearest-whole", "Nearest whole", 4..=6;
    Nearest10 => "nearest-10", "Nearest 10", 4..=6;
    Nearest100 => "nearest-100", "Nearest 100", 4..=6;
    Nearest1000 => "nearest-1000", "Nearest 1,000", 4..=6;
    Nearest10000 => "nearest-10000", "Nearest 10,000", 5..=6;
    Nearest100000 => "nearest-100000", "Nearest 100,000", 5..=6;
    NearestMillion => "nearest-million", "Nearest million", 6..=6;
    Minutes => "minutes", "To the minute", 3..=3;
    Durations => "durations", "Durations", 3..=4;
}

impl Focus {
    /// From 1, since 0 asks for no focus.
    pub fn number(self) -> u64 {
        self as u64 + 1
    }

    pub fn from_number(number: u64) -> Option<Self> {
        Self::ALL.iter().copied().find(|focus| focus.number() == number)
    }
}
