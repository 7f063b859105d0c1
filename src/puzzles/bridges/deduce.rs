//! The techniques of Bridges. Every step builds a bridge, so none needs a pencil mark.

use super::{
    Bridges, MOST_IN_A_GAP, bridges_in, build_up_to, explain,
    map::{Gap, Island, Map},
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

/// What can be seen on a board.
pub struct Survey<'a> {
    pub map: &'a Map,
    /// The bridges in each gap.
    pub built: Vec<usize>,
    /// How many more each island needs.
    pub needs: Vec<usize>,
    /// How many more each gap can take.
    pub room: Vec<usize>,
}

impl<'a> Survey<'a> {
    pub fn of(puzzle: &'a Bridges, board: &Board) -> Self {
        let map = &puzzle.map;
        let built: Vec<usize> = map.gaps().map(|gap| bridges_in(board, gap)).collect();
        let need = |island| {
            puzzle.number(island).saturating_sub(map.gaps_at(island).map(|gap| built[gap]).sum())
        };
        let needs: Vec<usize> = map.islands().map(need).collect();
        let room = |gap: Gap| {
            let is_blocked = map.crossings[gap].iter().any(|&other| built[other] > 0);
            let [one, other] = map.ends[gap].map(|island| needs[island]);
            if is_blocked { 0 } else { (MOST_IN_A_GAP - built[gap]).min(one).min(other) }
        };
        Self { map, room: map.gaps().map(room).collect(), built, needs }
    }

    pub fn open_gaps(&self, island: Island) -> impl Iterator<Item = Gap> + Clone {
        self.map.gaps_at(island).filter(|&gap| self.room[gap] > 0)
    }

    pub fn room_at(&self, island: Island) -> usize {
        self.map.gaps_at(island).map(|gap| self.room[gap]).sum()
    }

    pub fn groups(&self) -> Vec<Island> {
        self.map.groups(|gap| self.built[gap] > 0)
    }

    fn unfinished(&self) -> impl Iterator<Item = Island> {
        self.map.islands().filter(|&island| self.needs[island] > 0)
    }

    fn step(
        &self,
        technique: &'static Technique,
        why: Why,
        more: impl IntoIterator<Item = (Gap, usize)>,
    ) -> Deduction<Why> {
        let edits = more
            .into_iter()
            .flat_map(|(gap, more)| build_up_to(gap, self.built[gap] + more))
            .collect();
        Deduction { technique, edits, why }
    }
}

impl Reasoning for Bridges {
    type Why = Why;

    fn deduce(&self, board: &Board, found: Found<Why>) -> Flow {
        let survey = Survey::of(self, board);
        no_room_to_spare(&survey, found)?;
        one_to_spare(&survey, found)?;
        let groups = Groups::of(&survey);
        would_cut_off(&survey, &groups, found)?;
        only_way_out(&survey, &groups, found)
    }

    fn explain(&self, board: &Board, deduction: &Deduction<Why>) -> Words {
        explain::words(self, &Survey::of(self, board), deduction.why)
    }
}

/// An island with just enough room round it uses all of that room. Those with one way to go are
/// easier to see, so they come first.
fn no_room_to_spare(survey: &Survey, found: Found<Why>) -> Flow {
    for has_one_way in [true, false] {
        for island in
            survey.unfinished().filter(|&island| survey.room_at(island) == survey.needs[island])
        {
            let gaps = survey.open_gaps(island);
            if (gaps.clone().count() == 1) != has_one_way {
                continue;
            }
            let (technique, why) = match gaps.clone().next() {
                Some(gap) if has_one_way => (&ONLY_NEIGHBOUR, Why::OnlyNeighbour(island, gap)),
                _ => (&NEEDS_THEM_ALL, Why::NeedsThemAll(island)),
            };
            found(survey.step(technique, why, gaps.map(|gap| (gap, survey.room[gap]))))?;
        }
    }
    NO_MORE
}

/// With room for only one bridge to spare, no gap with room for two can be left out.
fn one_to_spare(survey: &Survey, found: Found<Why>) -> Flow {
    for island in
        survey.unfinished().filter(|&island| survey.room_at(island) == survey.needs[island] + 1)
    {
        let wide = survey.open_gaps(island).filter(|&gap| survey.room[gap] == MOST_IN_A_GAP);
        if wide.clone().next().is_some() {
            found(survey.step(&AT_LEAST_ONE, Why::OneToSpare(island), wide.map(|gap| (gap, 1))))?;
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
        let (mut sizes, mut needs) = (vec![0; of.len()], vec![0; of.len()]);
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
fn would_cut_off(survey: &Survey, groups: &Groups, found: Found<Why>) -> Flow {
    for island in survey.unfinished() {
        let needs = survey.needs[island];
        for gap in survey.open_gaps(island) {
            // With too little room elsewhere, counting alone shows that the gap is needed.
            if survey.room_at(island) - survey.room[gap] < needs {
                continue;
            }
            let others = survey.open_gaps(island).filter(|&other| other != gap);
            let neighbours: Vec<_> =
                others.map(|gap| (survey.map.across(gap, island), survey.room[gap])).collect();
            let is_cut_off = |joined: &[Island]| groups.are_cut_off(joined, needs);
            if every_way(&neighbours, needs, &mut vec![island], &is_cut_off) {
                found(survey.step(&CUT_OFF, Why::WouldCutOff(island, gap), [(gap, 1)]))?;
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
fn only_way_out(survey: &Survey, groups: &Groups, found: Found<Why>) -> Flow {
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
            found(survey.step(&CUT_OFF, Why::OnlyWayOut(island, gap), [(gap, 1)]))?;
        }
    }
    NO_MORE
}
