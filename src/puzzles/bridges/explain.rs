//! The steps of Bridges in words.

use super::{
    Bridges, MOST_IN_A_GAP,
    deduce::{Survey, Why},
    gap_part,
    map::{Gap, Island},
};
use crate::{board::Part, phrase, reason::Words};

pub fn words(puzzle: &Bridges, survey: &Survey, why: Why) -> Words {
    let about = |island| Subject { puzzle, survey, island };
    match why {
        Why::OnlyNeighbour(island, gap) => about(island).only_neighbour(gap),
        Why::NeedsThemAll(island) => about(island).needs_them_all(),
        Why::OneToSpare(island) => about(island).one_to_spare(),
        Why::WouldCutOff(island, gap) => about(island).would_cut_off(gap),
        Why::OnlyWayOut(island, gap) => about(island).only_way_out(gap),
    }
}

/// The island that a step is about.
struct Subject<'a> {
    puzzle: &'a Bridges,
    survey: &'a Survey<'a>,
    island: Island,
}

impl Subject<'_> {
    fn only_neighbour(&self, gap: Gap) -> Words {
        let (number, needs, way) = (self.number(), self.survey.needs[self.island], self.way(gap));
        let neighbour = self.puzzle.number(self.survey.map.across(gap, self.island));
        let bridges = if needs == 1 { "1 bridge goes" } else { "2 bridges go" };
        let fact = if self.survey.map.gaps_at(self.island).count() == 1 && needs == number {
            format!("This {number} has only one neighbour")
        } else {
            format!("{}, and only one way has room", self.need())
        };
        let nudge = format!("{}. Which ways can it build?", self.need());
        self.lit(Words::new(nudge, format!("{fact}. So {bridges} {way}, to the {neighbour}.")))
    }

    fn needs_them_all(&self) -> Words {
        let rooms = self.survey.open_gaps(self.island).map(|gap| self.survey.room[gap]);
        let sum = format!("{} = {}", phrase::joined(rooms, " + "), self.survey.needs[self.island]);
        let nudge = format!("{}. How many is there room for, each way?", self.need());
        let reason = format!(
            "{}, and there is only room for {}. So it needs them all.",
            self.need(),
            self.rooms(None)
        );
        self.lit(Words::new(nudge, reason).with_sum(sum))
    }

    fn one_to_spare(&self) -> Words {
        let gaps = self.survey.open_gaps(self.island);
        let wide: Vec<Gap> = gaps.filter(|&gap| self.survey.room[gap] == MOST_IN_A_GAP).collect();
        let reason = if let [gap] = wide[..] {
            let (need, rooms, way) = (self.need(), self.rooms(Some(gap)), self.way(gap));
            format!(
                "{need}, but there is room for only {rooms}. So at least 1 must go the other way, {way}."
            )
        } else {
            let ways = phrase::and(wide.iter().map(|&gap| format!("1 {}", self.way(gap))));
            let (need, rooms) = (self.need(), self.rooms(None));
            format!(
                "{need}, and has room for {rooms}. That is just one to spare, so build at least {ways}."
            )
        };
        self.lit(Words::new(
            format!("{}. Could it get enough if it missed out one way?", self.need()),
            reason,
        ))
    }

    fn would_cut_off(&self, gap: Gap) -> Words {
        let (map, groups) = (self.survey.map, self.survey.groups());
        let others = self.survey.open_gaps(self.island).filter(|&other| other != gap);
        let ends = others.clone().map(|other| map.across(other, self.island)).chain([self.island]);
        let at_risk =
            map.islands().filter(|&island| ends.clone().any(|end| groups[end] == groups[island]));
        let (number, ways, way) =
            (self.number(), phrase::or(others.map(|other| self.way(other))), self.way(gap));
        Words::new(
            format!("All the islands must join up. What would happen if this {number} only built {ways}?"),
            format!(
                "If this {number} only built {ways}, it would finish a group that is cut off from the rest. \
                 So a bridge goes {way}."
            ),
        )
        .resting_on(at_risk.map(Part::Spot))
        .looking_at([Part::Spot(self.island)])
    }

    fn only_way_out(&self, gap: Gap) -> Words {
        let (map, groups) = (self.survey.map, self.survey.groups());
        let members = map.islands().filter(|&island| groups[island] == groups[self.island]);
        let fact = format!("These {} islands must join the rest", members.clone().count());
        let (number, way) = (self.number(), self.way(gap));
        Words::new(
            format!("{fact}. How many ways out do they have?"),
            format!(
                "{fact}, and they have only one way out. So a bridge goes {way} from the {number}."
            ),
        )
        .resting_on(members.clone().map(Part::Spot))
        .looking_at(members.map(Part::Spot))
    }

    fn number(&self) -> usize {
        self.puzzle.number(self.island)
    }

    fn way(&self, gap: Gap) -> &'static str {
        self.survey.map.way(self.island, gap)
    }

    /// "This 3 needs 2 more bridges"
    fn need(&self) -> String {
        let (number, needs) = (self.number(), self.survey.needs[self.island]);
        format!(
            "This {number} needs {}",
            phrase::counted(needs, if needs < number { "more bridge" } else { "bridge" })
        )
    }

    /// "2 up and 1 left"
    fn rooms(&self, except: Option<Gap>) -> String {
        let gaps = self.survey.open_gaps(self.island).filter(|&gap| Some(gap) != except);
        phrase::and(gaps.map(|gap| format!("{} {}", self.survey.room[gap], self.way(gap))))
    }

    /// Lights the island, and each way the neighbour or else the bridge that stands in front of it.
    fn lit(&self, words: Words) -> Words {
        let map = self.survey.map;
        let sight =
            |gap: Gap| match map.crossings[gap].iter().find(|&&other| self.survey.built[other] > 0)
            {
                Some(&other) => gap_part(other),
                None => Part::Spot(map.across(gap, self.island)),
            };
        let island = [Part::Spot(self.island)];
        words.resting_on(map.gaps_at(self.island).map(sight).chain(island)).looking_at(island)
    }
}
