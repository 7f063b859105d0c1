//! The sets of different numbers that make each total, which are what a Killer cage can hold.

use std::sync::OnceLock;

use super::gaps::MOST_GAPS;
use crate::{board::Bits, puzzles::latin::square::LARGEST_SIZE};

/// The sets, by how many numbers they have and then by their total.
type SetsBySum = Vec<Vec<Vec<Bits>>>;

/// The picks of each set of `count` different numbers, none above `size`, that makes `total`.
pub fn sets(size: usize, count: usize, total: i64) -> &'static [Bits] {
    static TABLES: [OnceLock<SetsBySum>; LARGEST_SIZE + 1] = [const { OnceLock::new() }; _];
    let table = TABLES[size].get_or_init(|| table(size));
    let sets = usize::try_from(total).ok().and_then(|total| table.get(count)?.get(total));
    sets.map_or(&[], Vec::as_slice)
}

fn table(size: usize) -> SetsBySum {
    let mut table = vec![vec![Vec::new(); size * (size + 1) / 2 + 1]; size + 1];
    for set in (0..1 << size).map(Bits::of_mask) {
        table[set.count()][set.iter().map(|pick| pick + 1).sum::<usize>()].push(set);
    }
    table
}

/// What each gap can be when they share out a set, one number each. `None` if they cannot.
///
/// They can unless some group of gaps has fewer numbers than gaps. A group that has just enough
/// keeps its numbers from the other gaps.
pub fn shared_out(set: Bits, choices: &[Bits]) -> Option<[Bits; MOST_GAPS]> {
    let mut left = [Bits::NONE; MOST_GAPS];
    for (left, &picks) in left.iter_mut().zip(choices) {
        *left = picks & set;
    }
    let gaps = Bits::below(choices.len());
    if gaps.iter().all(|gap| left[gap] == set) {
        return Some(left);
    }
    // The whole group comes first, since it is the likeliest to fall short.
    for group in (1..=gaps.0).rev().map(Bits::of_mask) {
        let numbers = group.iter().fold(Bits::NONE, |numbers, gap| numbers | left[gap]);
        if numbers.count().checked_sub(group.count())? == 0 {
            for other in (gaps - group).iter() {
                left[other] -= numbers;
            }
        }
    }
    Some(left)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_in_three_is_one_three_four_or_one_two_five() {
        assert_eq!(sets(9, 3, 8), [Bits::of_mask(0b01101), Bits::of_mask(0b10011)]);
        assert_eq!(sets(4, 3, 8), [Bits::of_mask(0b1101)]);
        assert!(
            [(3, -1), (3, 46), (10, 45)]
                .iter()
                .all(|&(count, total)| sets(9, count, total).is_empty())
        );
    }

    #[test]
    fn sharing_out_agrees_with_trying_every_order() {
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        for packed in 0..1 << 9 {
            let choices = [0, 3, 6].map(|shift| Bits::of_mask(packed >> shift & 0b111));
            let fits = |order: &&[usize; 3]| (0..3).all(|gap| choices[gap].contains(order[gap]));
            let fitting = orders.iter().filter(fits);
            let left = |gap| fitting.clone().filter_map(|order| order.get(gap).copied()).collect();
            let wanted = fitting.clone().next().map(|_| std::array::from_fn(left));
            assert_eq!(shared_out(Bits::of_mask(0b111), &choices), wanted, "{choices:?}");
        }
    }
}
