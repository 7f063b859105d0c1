//! Counting the solutions of linear equations in unknowns that are not negative.
//!
//! Gauss–Jordan elimination, kept in whole numbers so that nothing is rounded, finds a
//! contradiction or leaves some unknowns free. Being free does not yet mean many solutions, since a
//! + b = 0 has only one. So the count looks at the shape that the solutions make.
//!
//! No weight that is given is negative, so an unknown in any equation has a largest value. Apart
//! from the unknowns in none, the solutions then fill a bounded shape with flat sides, and every
//! one lies between its corners: no corner means no solution, one means one, and two mean a whole
//! line of them. Whole solutions are found by search, with the corners to say how far each unknown
//! can range.

use num_integer::Integer;
use num_rational::Ratio;

use crate::{
    laws::{Count, Effort},
    refusal::{Refusal, Result, refusal},
};

pub type Wide = Ratio<i128>;

/// The weight of each unknown, and last the total that they make.
pub type Equation = Vec<i128>;

/// Solutions in any numbers. Two stand for the whole line between them.
pub fn any_solutions(
    unknowns: usize,
    equations: &[Equation],
    effort: &mut Effort,
) -> Result<Count<Vec<Wide>>> {
    let mut found = Count::None;
    let Some(system) = System::of(unknowns, equations, effort)? else { return Ok(found) };
    // An unknown that is in no equation can be anything, so it makes a second solution of any one.
    let loose = (0..unknowns).find(|&unknown| system.ignores(unknown));
    for corner in system.corners(effort)? {
        if let Some(loose) = loose {
            let mut further = corner.clone();
            further[loose] += 1;
            found.add(further);
        }
        found.add(corner);
    }
    Ok(found)
}

pub fn whole_solutions(
    unknowns: usize,
    equations: &[Equation],
    effort: &mut Effort,
) -> Result<Count<Vec<Wide>>> {
    let mut found = Count::None;
    if let Some(system) = System::of(unknowns, equations, effort)? {
        system.search(&mut found, effort)?;
    }
    Ok(found)
}

pub fn too_large() -> Refusal {
    refusal!("the numbers in this pyramid grow too large to work with")
}

/// Equations of which each has an unknown of its own, its pivot, that no other mentions.
#[derive(Clone)]
struct System {
    unknowns: usize,
    rows: Vec<(usize, Equation)>,
}

impl System {
    /// `None` if the equations contradict each other.
    fn of(unknowns: usize, equations: &[Equation], effort: &mut Effort) -> Result<Option<Self>> {
        let mut system = Self { unknowns, rows: Vec::new() };
        for equation in equations {
            let Some(tighter) = system.with(equation.clone(), effort)? else { return Ok(None) };
            system = tighter;
        }
        Ok(Some(system))
    }

    /// Adds an equation. If the pivots so far leave none of its unknowns, it either says nothing
    /// new or contradicts the rest. Otherwise the first that is left becomes its pivot.
    fn with(mut self, mut equation: Equation, effort: &mut Effort) -> Result<Option<Self>> {
        effort.spend((self.rows.len() + 1) * equation.len() * 8)?;
        for (pivot, row) in &self.rows {
            eliminate(&mut equation, row, *pivot)?;
        }
        let Some(pivot) = (0..self.unknowns).find(|&unknown| equation[unknown] != 0) else {
            return Ok((equation[self.unknowns] == 0).then_some(self));
        };
        for (_, row) in &mut self.rows {
            eliminate(row, &equation, pivot)?;
        }
        self.rows.push((pivot, equation));
        Ok(Some(self))
    }

    fn fixing(&self, unknown: usize, value: i128, effort: &mut Effort) -> Result<Option<Self>> {
        let mut equation = vec![0; self.unknowns + 1];
        equation[unknown] = 1;
        equation[self.unknowns] = value;
        self.clone().with(equation, effort)
    }

    fn ignores(&self, unknown: usize) -> bool {
        self.rows.iter().all(|(_, row)| row[unknown] == 0)
    }

    /// The corners of the space of solutions: where enough unknowns are 0 to settle the rest.
    fn corners(&self, effort: &mut Effort) -> Result<Vec<Vec<Wide>>> {
        let mut corners = Vec::new();
        self.add_corners(0, &mut corners, effort)?;
        Ok(corners)
    }

    /// Sets unknowns to 0 in rising order, from `first`, so that each set of them is tried once.
    /// Skipping more of them than there are rows would leave too few to settle the rest.
    fn add_corners(
        &self,
        first: usize,
        corners: &mut Vec<Vec<Wide>>,
        effort: &mut Effort,
    ) -> Result<()> {
        if self.rows.len() == self.unknowns {
            let mut point = vec![Wide::ZERO; self.unknowns];
            for (pivot, row) in &self.rows {
                point[*pivot] = Wide::new(row[self.unknowns], row[*pivot]);
            }
            if point.iter().all(|value| *value.numer() >= 0) && !corners.contains(&point) {
                corners.push(point);
            }
            return Ok(());
        }
        for unknown in first..=self.rows.len() {
            if let Some(tighter) = self.fixing(unknown, 0, effort)?
                && tighter.rows.len() > self.rows.len()
            {
                tighter.add_corners(unknown + 1, corners, effort)?;
            }
        }
        Ok(())
    }

    /// Tries each whole value that the corners allow one free unknown, and then the next.
    fn search(&self, found: &mut Count<Vec<Wide>>, effort: &mut Effort) -> Result<()> {
        // 2a + 4b = 7 has no whole solution. Once a row is down to its pivot, this is also the
        // test that the pivot is whole.
        let can_be_whole =
            |row: &Equation| row[self.unknowns] % common_factor(&row[..self.unknowns]) == 0;
        if !self.rows.iter().all(|(_, row)| can_be_whole(row)) {
            return Ok(());
        }
        let corners = self.corners(effort)?;
        let is_free = |unknown: &usize| self.rows.iter().all(|(pivot, _)| pivot != unknown);
        let Some(free) = (0..self.unknowns).find(is_free) else {
            for solution in corners {
                found.add(solution);
            }
            return Ok(());
        };
        let values = corners.iter().map(|corner| corner[free]);
        let Some((least, most)) = values.clone().min().zip(values.max()) else { return Ok(()) };
        // Any two values will do for an unknown that is in no equation.
        let (least, most) = if self.ignores(free) {
            (1, 2)
        } else {
            (least.ceil().to_integer(), most.to_integer())
        };
        // Starting a little way in, since a brick of 0 is a poor one to offer a teacher.
        let middle = least + (most - least) / self.unknowns as i128;
        for value in (middle.max(least)..=most).chain((least..middle).rev()) {
            if found.is_many() {
                break;
            }
            if let Some(tighter) = self.fixing(free, value, effort)? {
                tighter.search(found, effort)?;
            }
        }
        Ok(())
    }
}

/// Takes enough of `row` from `equation` to leave the pivot out of it.
fn eliminate(equation: &mut Equation, row: &Equation, pivot: usize) -> Result<()> {
    let keep = row[pivot];
    let take = equation[pivot];
    if take == 0 {
        return Ok(());
    }
    for (weight, other) in equation.iter_mut().zip(row) {
        let terms = weight.checked_mul(keep).zip(other.checked_mul(take));
        *weight = terms.and_then(|(kept, taken)| kept.checked_sub(taken)).ok_or_else(too_large)?;
    }
    // Cancelling keeps the weights from growing with every step.
    let common = common_factor(equation).max(1);
    for weight in equation {
        *weight /= common;
    }
    Ok(())
}

fn common_factor(weights: &[i128]) -> i128 {
    weights.iter().fold(0, |common, weight| weight.gcd(&common))
}
