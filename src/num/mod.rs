//! Exact numbers, and the form they are written in.

mod calculation;
mod convert;
mod expression;
pub mod names;
pub mod properties;
mod written;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

pub use calculation::Calculation;
pub use convert::common_denominator;
pub use expression::{Expression, Precedence, Term};

/// A value without a form. Use the `checked_` operations on anything a user gave.
pub type Exact = Ratio<i64>;

/// The largest numerator or denominator that is read from a user.
pub const LARGEST: i64 = 1_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// With at least this many places. A whole number is a decimal with none.
    Decimal(u8),
    /// Over this denominator where that is possible, otherwise in lowest terms.
    Fraction(u32),
    /// As `Fraction`, with the wholes written in front.
    Mixed(u32),
    Percent,
    Money,
}

impl Form {
    pub const WHOLE: Self = Self::Decimal(0);
    pub const LOWEST_TERMS: Self = Self::Fraction(1);

    pub fn is_fraction(self) -> bool {
        matches!(self, Self::Fraction(_) | Self::Mixed(_))
    }
}

/// A number as it stands on the page. Equality is by value: 2/4 equals 0.5.
#[derive(Clone, Copy, Debug)]
pub struct Num {
    pub value: Exact,
    pub form: Form,
}

impl Num {
    pub fn new(value: Exact, form: Form) -> Self {
        Self { value, form }
    }

    pub fn whole(value: i64) -> Self {
        Self::new(Exact::from_integer(value), Form::WHOLE)
    }

    /// Written just so, unreduced. The denominator must not be 0.
    pub fn fraction(numerator: i64, denominator: u32) -> Self {
        Self::new(Exact::new(numerator, denominator.into()), Form::Fraction(denominator))
    }

    pub fn written_as(self, form: Form) -> Self {
        Self { form, ..self }
    }

    pub fn as_whole(self) -> Option<i64> {
        self.value.is_integer().then(|| self.value.to_integer())
    }

    pub fn is_negative(self) -> bool {
        *self.value.numer() < 0
    }

    /// For drawing to scale.
    pub fn roughly(self) -> f32 {
        *self.value.numer() as f32 / *self.value.denom() as f32
    }

    /// Whether it is small enough to be typed, and read back from a save.
    pub fn is_writable(self) -> bool {
        self.to_string().parse() == Ok(self)
    }

    /// Numerator and denominator as they are written: (2, 4) for 2/4, (7, 4) for 1 3/4.
    pub fn terms(self) -> (i64, i64) {
        let (top, bottom) = self.value.into_raw();
        let (Form::Fraction(wanted) | Form::Mixed(wanted)) = self.form else {
            return (top, bottom);
        };
        let wanted = i64::from(wanted);
        match top.checked_mul(wanted / bottom) {
            Some(top) if wanted > 0 && wanted % bottom == 0 => (top, wanted),
            _ => (top, bottom),
        }
    }
}

impl From<i64> for Num {
    fn from(value: i64) -> Self {
        Self::whole(value)
    }
}

/// For counts and picks, which are far below the limit.
impl From<usize> for Num {
    fn from(value: usize) -> Self {
        Self::whole(i64::try_from(value).unwrap_or(i64::MAX))
    }
}

impl PartialEq for Num {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Num {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Op {
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-")]
    Subtract,
    #[serde(rename = "*")]
    Multiply,
    #[serde(rename = "/")]
    Divide,
}

impl Op {
    /// `None` on overflow or division by zero.
    pub fn apply(self, left: Exact, right: Exact) -> Option<Exact> {
        match self {
            Self::Add => left.checked_add(&right),
            Self::Subtract => left.checked_sub(&right),
            Self::Multiply => left.checked_mul(&right),
            Self::Divide => left.checked_div(&right),
        }
    }

    /// Adding or taking away.
    pub fn is_adding(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub fn inverse(self) -> Self {
        match self {
            Self::Add => Self::Subtract,
            Self::Subtract => Self::Add,
            Self::Multiply => Self::Divide,
            Self::Divide => Self::Multiply,
        }
    }

    /// The sign that a child reads.
    pub fn symbol(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '−',
            Self::Multiply => '×',
            Self::Divide => '÷',
        }
    }
}

impl std::fmt::Display for Op {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Write::write_char(out, self.symbol())
    }
}
