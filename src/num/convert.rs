//! Writing several numbers over one denominator.

use num_integer::Integer;

use super::Num;

/// The least denominator over which all the values are whole, unless it passes `u32`.
pub fn common_denominator(numbers: impl IntoIterator<Item = Num>) -> Option<u32> {
    numbers.into_iter().try_fold(1u32, |common, number| {
        let denominator = u32::try_from(*number.value.denom()).ok()?;
        (common / common.gcd(&denominator)).checked_mul(denominator)
    })
}
