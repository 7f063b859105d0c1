//! The laws of Bridges: the numbers, no crossing, and one group.

use std::collections::BTreeSet;

use super::{
    BUILT, Bridges, MOST_IN_A_GAP, UNBUILT, bridges_in, gap_of, gap_part, map::Map, pictured,
};
use crate::{
    board::{Bits, Board, Part, Slot, Value},
    engine::{PicturedRule, Rules},
    laws::{Breach, Count, Effort, Law, Laws, Total},
    refusal::Result,
    text::{counted, text},
};

impl Rules for Bridges {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let map = &self.map;
        let is_built = |gap| bridges_in(board, gap) > 0;
        let mut breaches = Vec::new();
        for gap in map.gaps().filter(|&gap| is_built(gap)) {
            for &other in &map.crossings[gap] {
                if other > gap && is_built(other) {
                    breaches.push(Breach::new([gap, other].map(gap_part), "Bridges cannot cross."));
                }
            }
        }
        for island in map.islands() {
            let has = self.bridges_at(board, island);
            let number = self.number(island);
            if has > number {
                let needs = counted(number, "bridge");
                let text = text!("This island needs {needs}, but it has {has}.", needs, has);
                let bridges = map.gaps_at(island).filter(|&gap| is_built(gap)).map(gap_part);
                breaches.push(Breach::new(bridges.chain([Part::Spot(island)]), text));
            }
        }
        let groups = map.groups(is_built);
        for first in map.islands().filter(|&island| groups[island] == island) {
            let members = map.islands().filter(|&island| groups[island] == first);
            if members.clone().all(|island| self.bridges_at(board, island) == self.number(island))
                && members.clone().count() < groups.len()
            {
                let text =
                    "These islands have all their bridges, but they are cut off from the rest.";
                let gaps = members.clone().flat_map(|island| map.gaps_at(island));
                let built: BTreeSet<_> = gaps.filter(|&gap| is_built(gap)).collect();
                let bridges = built.into_iter().map(gap_part);
                breaches.push(Breach::new(bridges.chain(members.map(Part::Spot)), text));
            }
        }
        breaches
    }

    /// The laws have one slot for each gap, whose pick is its number of bridges.
    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let is_met = |&island: &usize| self.bridges_at(board, island) == self.number(island);
        let parts = |island| {
            let built = self.map.gaps_at(island).filter(|&gap| bridges_in(board, gap) > 0);
            built.map(gap_part).chain([Part::Spot(island)]).collect()
        };
        self.map.islands().filter(is_met).map(parts).collect()
    }

    fn pictured_rule(&self) -> Option<PicturedRule> {
        Some(pictured::bridges())
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        let map = &self.map;
        let mut laws = Laws::new(vec![Bits::below(MOST_IN_A_GAP + 1); map.gaps().len()]);
        for island in map.islands() {
            let number = self.number(island) as i64;
            laws.add(
                (),
                Total::new(map.gaps_at(island).collect(), number, |_, bridges| bridges as i64),
            );
        }
        for gap in map.gaps() {
            for &other in map.crossings[gap].iter().filter(|&&other| other > gap) {
                laws.add((), NotBoth([gap, other]));
            }
        }
        laws.add((), OneGroup { map, gaps: map.gaps().collect() });
        Ok(laws.count(&Board::blank(map.gaps().len()), effort)?.map(|counts| {
            let pick = |gap, bridge| if counts.pick(gap) >= Some(bridge) { BUILT } else { UNBUILT };
            Board::of_picks(map.gaps().flat_map(|gap| [pick(gap, 1), pick(gap, 2)]))
        }))
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let built = self.map.gaps().filter(|&gap| bridges_in(solution, gap) > 0);
        built
            .map(|gap| {
                let [from, to] = self.map.ends[gap].map(|island| self.data.islands[island]);
                serde_json::json!([from[0], from[1], to[0], to[1], bridges_in(solution, gap)])
            })
            .collect()
    }

    fn unmarked(&self, _slot: Slot) -> Option<Value> {
        Some(Value::Pick(UNBUILT))
    }

    fn parts_of(&self, _board: &Board, slot: Slot) -> Vec<Part> {
        vec![gap_part(gap_of(slot))]
    }
}

const NO_BRIDGE: Bits = Bits::of_mask(1);

/// Of two gaps that cross, one stays empty.
struct NotBoth([Slot; 2]);

impl Law for NotBoth {
    fn slots(&self) -> &[Slot] {
        &self.0
    }

    fn narrow(&self, open: &mut [Bits]) -> bool {
        let [one, other] = self.0;
        for (built, crossed) in [(one, other), (other, one)] {
            if !open[built].contains(0) {
                open[crossed] &= NO_BRIDGE;
            }
        }
        open[one].contains(0) || open[other].contains(0)
    }
}

/// The gaps that may yet hold a bridge join all the islands.
struct OneGroup<'a> {
    map: &'a Map,
    gaps: Vec<Slot>,
}

impl Law for OneGroup<'_> {
    fn slots(&self) -> &[Slot] {
        &self.gaps
    }

    fn narrow(&self, open: &mut [Bits]) -> bool {
        self.map.groups(|gap| open[gap] != NO_BRIDGE).iter().all(|&first| first == 0)
    }

    fn cost(&self, _open: &[Bits]) -> usize {
        2 * self.gaps.len() + 2
    }
}
