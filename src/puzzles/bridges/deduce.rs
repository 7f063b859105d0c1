//! The techniques of Bridges. Every step builds a bridge, so none needs a pencil mark.

use super::{
    Bridges, MOST_IN_A_GAP, build_up_to, explain,
    map::{Gap, Island},
    survey::Survey,
};
use crate::{
    board::Board,
    engine::Reasoning,
    reason::{Deduction, Flow, Found, NO_MORE, Technique, Words},
};

pub const ONLY_NEIGHBOUR: Technique = Technique::plain("only-neighbour");
pub const NEEDS_THEM_ALL: Technique = Technique::plain("needs-them-all");
pub const AT_LEAST_ONE: Technique = Technique::hard("at-least-one");
pub const CUT_OFF: Technique = Technique::hard("cut-off");
pub const TECHNIQUES: &[&Technique] = &[&ONLY_NEIGHBOUR, &NEEDS_THEM_ALL, &AT_LEAST_ONE, &CUT_OFF];

#[derive(Clone, Copy)]
pub enum Why {
    OnlyNeighbour(Island, Gap),
    NeedsThemAll(Island),
    /// There is room for just one bridge more than the island needs.
    OneToSpare(Island),
    /// Every way to finish the island without this gap would cut a group off.
    WouldCutOff(Island, Gap),
    /// The island's group has no other gap that leads out of it.
    OnlyWayOut(Island, Gap),
}

impl Why {
    fn technique(self) -> &'static Technique {
        match self {
            Self::OnlyNeighbour(..) => &ONLY_NEIGHBOUR,
            Self::NeedsThemAll(_) => &NEEDS_THEM_ALL,
            Self::OneToSpare(_) => &AT_LEAST_ONE,
            Self::WouldCutOff(..) | Self::OnlyWayOut(..) => &CUT_OFF,
        }
    }

    /// The gaps that the step builds in, and how many bridges it adds to each.
    fn bridges(self, survey: &Survey) -> impl Iterator<Item = (Gap, usize)> {
        let (Self::OnlyNeighbour(island, _)
        | Self::NeedsThemAll(island)
        | Self::OneToSpare(island)
        | Self::WouldCutOff(island, _)
        | Self::OnlyWayOut(island, _)) = self;
        survey.open_gaps(island).filter_map(move |gap| match self {
            Self::OnlyNeighbour(..) | Self::NeedsThemAll(_) => Some((gap, survey.room[gap])),
            Self::OneToSpare(_) => (survey.room[gap] == MOST_IN_A_GAP).then_some((gap, 1)),
            Self::WouldCutOff(_, needed) | Self::OnlyWayOut(_, needed) => {
                (gap == needed).then_some((gap, 1))
            }
        })
    }
}

/// Takes the first step on offer until there is none. Returns the techniques that it used.
pub fn follow(survey: &mut Survey) -> Vec<&'static Technique> {
    let mut techniques = Vec::with_capacity(survey.needs.len());
    let mut bridges = Vec::new();
    loop {
        let first = steps(survey, &mut |why| {
            techniques.push(why.technique());
            bridges.extend(why.bridges(survey));
            Flow::Break(())
        });
        if first.is_continue() {
            return techniques;
        }
        for (gap, more) in bridges.drain(..) {
            survey.build(gap, more);
        }
    }
}

fn steps(survey: &Survey, found: &mut impl FnMut(Why) -> Flow) -> Flow {
    if survey.unfinished().next().is_none() {
        return NO_MORE;
    }
    no_room_to_spare(survey, found)?;
    one_to_spare(survey, found)?;
    let groups = Groups::of(survey);
    would_cut_off(survey, &groups, found)?;
    only_way_out(survey, &groups, found)
}

impl Reasoning for Bridges {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let survey = Survey::of(self, board);
        steps(&survey, &mut |why| {
            let edits = |(gap, more)| build_up_to(gap, survey.built[gap] + more);
            let edits = why.bridges(&survey).flat_map(edits).collect();
            found(Deduction { technique: why.technique(), edits, why })
        })
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        explain::words(self, &Survey::of(self, board), deduction.why)
    }
}

/// An island with just enough room round it uses all of that room. Those with one way to go are
/// easier to see, so they come first.
fn no_room_to_spare(survey: &Survey, found: &mut impl FnMut(Why) -> Flow) -> Flow {
    for has_one_way in [true, false] {
        for island in
            survey.unfinished().filter(|&island| survey.room_at[island] == survey.needs[island])
        {
            let gaps = survey.open_gaps(island);
            if (gaps.clone().count() == 1) != has_one_way {
                continue;
            }
            found(match gaps.clone().next() {
                Some(gap) if has_one_way => Why::OnlyNeighbour(island, gap),
                _ => Why::NeedsThemAll(island),
            })?;
        }
    }
    NO_MORE
}

/// With room for only one bridge to spare, no gap with room for two can be left out.
fn one_to_spare(survey: &Survey, found: &mut impl FnMut(Why) -> Flow) -> Flow {
    for island in
        survey.unfinished().filter(|&island| survey.room_at[island] == survey.needs[island] + 1)
    {
        if survey.open_gaps(island).any(|gap| survey.room[gap] == MOST_IN_A_GAP) {
            found(Why::OneToSpare(island))?;
        }
    }
    NO_MORE
}

/// The groups of joined islands, each known by its first island.
struct Groups {
    of: Vec<Island>,
    sizes: Vec<usize>,
    needs: Vec<usize>,
}

impl Groups {
    fn of(survey: &Survey) -> Self {
        let of = survey.groups();
        let mut sizes = vec![0; of.len()];
        let mut needs = vec![0; of.len()];
        for (island, &group) in of.iter().enumerate() {
            sizes[group] += 1;
            needs[group] += survey.needs[island];
        }
        Self { of, sizes, needs }
    }

    /// Whether joining these islands with so many bridges leaves them no way to reach the rest.
    /// Each bridge meets a need at both its ends, so that is when it uses up all that their groups
    /// need, and some island lies outside them.
    fn are_cut_off(&self, islands: &[Island], bridges: usize) -> bool {
        let is_first = |&place: &usize| {
            islands[..place].iter().all(|&other| self.of[other] != self.of[islands[place]])
        };
        let groups = (0..islands.len()).filter(is_first).map(|place| self.of[islands[place]]);
        groups.clone().map(|group| self.needs[group]).sum::<usize>() == 2 * bridges
            && groups.map(|group| self.sizes[group]).sum::<usize>() < self.of.len()
    }
}

/// An island must use a gap if finishing it in any other way would cut a group off.
fn would_cut_off(survey: &Survey, groups: &Groups, found: &mut impl FnMut(Why) -> Flow) -> Flow {
    let mut neighbours = Vec::new();
    let mut joined = Vec::new();
    for island in survey.unfinished() {
        joined.clear();
        joined.push(island);
        let needs = survey.needs[island];
        for gap in survey.open_gaps(island) {
            // With too little room elsewhere, counting alone shows that the gap is needed.
            if survey.room_at[island] - survey.room[gap] < needs {
                continue;
            }
            let others = survey.open_gaps(island).filter(|&other| other != gap);
            neighbours.clear();
            neighbours.extend(others.map(|gap| (survey.map.across(gap, island), survey.room[gap])));
            let is_cut_off = |joined: &[Island]| groups.are_cut_off(joined, needs);
            if every_way(&neighbours, needs, &mut joined, &is_cut_off) {
                found(Why::WouldCutOff(island, gap))?;
            }
        }
    }
    NO_MORE
}

/// Whether `holds` is true of the islands joined by every way to share bridges among neighbours,
/// each of which comes with its room.
fn every_way(
    neighbours: &[(Island, usize)],
    bridges: usize,
    joined: &mut Vec<Island>,
    holds: &impl Fn(&[Island]) -> bool,
) -> bool {
    let [(neighbour, room), rest @ ..] = neighbours else { return bridges > 0 || holds(joined) };
    joined.push(*neighbour);
    let with_it =
        (1..=bridges.min(*room)).all(|here| every_way(rest, bridges - here, joined, holds));
    joined.pop();
    with_it && every_way(rest, bridges, joined, holds)
}

/// A group with one gap that leads out of it must use that gap.
fn only_way_out(survey: &Survey, groups: &Groups, found: &mut impl FnMut(Why) -> Flow) -> Flow {
    let exits = survey.unfinished().flat_map(|island| {
        let leads_out =
            move |&gap: &Gap| groups.of[survey.map.across(gap, island)] != groups.of[island];
        survey.open_gaps(island).filter(leads_out).map(move |gap| (island, gap))
    });
    let exits: Vec<(Island, Gap)> = exits.collect();
    let mut counts = vec![0; groups.of.len()];
    for &(island, _) in &exits {
        counts[groups.of[island]] += 1;
    }
    for (island, gap) in exits {
        if counts[groups.of[island]] == 1 && groups.sizes[groups.of[island]] > 1 {
            found(Why::OnlyWayOut(island, gap))?;
        }
    }
    NO_MORE
}
