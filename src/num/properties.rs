//! Primes, factors and powers of whole numbers.

/// The least factor above 1, if it is not the number itself: 3 for 51, `None` for 1 or a prime.
pub fn least_factor(number: i64) -> Option<i64> {
    (2..=number.max(0).isqrt()).find(|factor| number % factor == 0)
}

pub fn divides(factor: i64, number: i64) -> bool {
    number.checked_rem(factor) == Some(0)
}

pub fn is_prime(number: i64) -> bool {
    number > 1 && least_factor(number).is_none()
}

/// In rising order, 1 and the number included.
pub fn factors(number: i64) -> Vec<i64> {
    let small: Vec<i64> =
        (1..=number.max(0).isqrt()).filter(|factor| number % factor == 0).collect();
    let large = small.iter().rev().map(|factor| number / factor);
    let mut all: Vec<i64> = small.iter().copied().chain(large).collect();
    all.dedup();
    all
}

/// In rising order, with repeats: 12 gives 2, 2, 3.
pub fn prime_factors(mut number: i64) -> Vec<i64> {
    let mut primes = Vec::new();
    while number > 1 {
        let prime = least_factor(number).unwrap_or(number);
        primes.push(prime);
        number /= prime;
    }
    primes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_25_primes_to_100() {
        assert_eq!((-5..=100).filter(|&number| is_prime(number)).count(), 25);
    }

    #[test]
    fn factors_come_once_each_and_in_order() {
        assert_eq!(factors(36), [1, 2, 3, 4, 6, 9, 12, 18, 36]);
        assert_eq!(prime_factors(12), [2, 2, 3]);
    }
}
