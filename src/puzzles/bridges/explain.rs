//! The steps of Bridges in words.

use super::{
    Bridges, MOST_IN_A_GAP,
    deduce::Why,
    gap_part,
    map::{Gap, Island},
    survey::Survey,
};
use crate::{
    board::Part,
    num::{Calculation, Op},
    reason::Words,
    text::{self, Text, counted, naming, text},
};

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
        let need = self.need();
        let way = self.way(gap);
        let fact = if self.survey.map.gaps_at(self.island).count() == 1 && self.has() == 0 {
            text!("{this} has only one neighbour", this = self.this()).capitalised()
        } else {
            text!("{need}, and only one way has room", need)
        };
        let bridges = counted(self.needs(), "bridge");
        let go = if self.needs() == 1 { "goes" } else { "go" };
        let to = self.name("the", self.survey.map.across(gap, self.island));
        self.about_its_need(
            text!("{need}. Which ways can it build?", need),
            text!("{fact}. So {bridges} {go} {way}, to {to}.", fact, bridges, go, way, to),
        )
    }

    fn needs_them_all(&self) -> Words {
        let need = self.need();
        let rooms = self.rooms();
        self.about_its_need(
            text!("{need}. How many is there room for, each way?", need),
            text!("{need}. {fit}, so build {rooms}.", need, fit = only_fit(self.needs()), rooms),
        )
        .working(self.adding_rooms(None))
    }

    fn one_to_spare(&self) -> Words {
        let need = self.need();
        let needs = self.needs();
        let nudge = text!("{need}. Could it get enough if it missed out one way?", need);
        let gaps = self.survey.open_gaps(self.island);
        let wide: Vec<Gap> = gaps.filter(|&gap| self.survey.room[gap] == MOST_IN_A_GAP).collect();
        if let [gap] = wide[..] {
            let reason = text!(
                "{need}. {fit} going {others}, so at least 1 goes {way}.",
                need,
                fit = only_fit(needs - 1),
                others = text::and(self.open_gaps(Some(gap)).map(|other| self.way(other))),
                way = self.way(gap)
            );
            return self
                .about_its_need(nudge, reason)
                .working(self.adding_rooms(Some(gap)))
                .working([Calculation::new(needs, Op::Subtract, needs - 1, 1_usize)]);
        }
        let ways = match wide.len() {
            4 => naming("1 each way", wide.iter().map(|&gap| gap_part(gap))),
            _ => text::and(wide.iter().map(|&gap| self.so_many(1, gap))),
        };
        let fit = only_fit(needs + 1);
        let reason = text!("{need}. {fit}, so build at least {ways}.", need, fit, ways);
        self.about_its_need(nudge, reason)
            .working(self.adding_rooms(None))
            .working([Calculation::new(needs + 1, Op::Subtract, needs, 1_usize)])
    }

    fn would_cut_off(&self, gap: Gap) -> Words {
        let map = self.survey.map;
        let groups = self.survey.groups();
        let others = self.open_gaps(Some(gap));
        let ends = others.clone().map(|other| map.across(other, self.island)).chain([self.island]);
        let is_at_risk = |&island: &Island| ends.clone().any(|end| groups[end] == groups[island]);
        let at_risk = map.islands().filter(is_at_risk).map(Part::Spot);
        let ways = text::or(others.map(|other| self.way(other)));
        let builds = text!("{this} only built {ways}", this = self.this(), ways);
        let group = naming("a group", at_risk.clone());
        let way = self.way(gap);
        Words::new(
            text!("All the islands must join up. What would happen if {builds}?", builds),
            text!(
                "If {builds}, {group} would be cut off. So a bridge goes {way}.",
                builds,
                group,
                way
            ),
        )
        .resting_on(at_risk)
        .looking_at([Part::Spot(self.island)])
    }

    fn only_way_out(&self, gap: Gap) -> Words {
        let map = self.survey.map;
        let groups = self.survey.groups();
        let members = map.islands().filter(|&island| groups[island] == groups[self.island]);
        let members: Vec<Part> = members.map(Part::Spot).collect();
        let these = naming(text!("These {count} islands", count = members.len()), members.clone());
        let way = self.way(gap);
        let from = self.this();
        Words::new(
            text!("{these} must join the rest. How many ways out do they have?", these),
            text!(
                "{these} must join the rest. Their only way out is {way} from {from}, \
                 so build there.",
                these,
                way,
                from
            ),
        )
        .resting_on(members.clone())
        .looking_at(members)
    }

    fn needs(&self) -> usize {
        self.survey.needs[self.island]
    }

    fn has(&self) -> usize {
        self.puzzle.number(self.island) - self.needs()
    }

    fn open_gaps(&self, except: Option<Gap>) -> impl Iterator<Item = Gap> + Clone {
        self.survey.open_gaps(self.island).filter(move |&gap| Some(gap) != except)
    }

    /// "the 3"
    fn name(&self, article: &str, island: Island) -> Text {
        let number = self.puzzle.number(island);
        naming(text!("{article} {number}", article, number), [Part::Spot(island)])
    }

    fn this(&self) -> Text {
        self.name("this", self.island)
    }

    /// "up"
    fn way(&self, gap: Gap) -> Text {
        naming(self.survey.map.direction(self.island, gap), [gap_part(gap)])
    }

    /// "2 up"
    fn so_many(&self, count: usize, gap: Gap) -> Text {
        text!("{count} {way}", count, way = self.way(gap))
    }

    /// "This 3 needs 2 more bridges"
    fn need(&self) -> Text {
        let bridges = counted(self.needs(), if self.has() > 0 { "more bridge" } else { "bridge" });
        text!("{this} needs {bridges}", this = self.this(), bridges).capitalised()
    }

    /// "2 up and 1 left"
    fn rooms(&self) -> Text {
        text::and(self.open_gaps(None).map(|gap| self.so_many(self.survey.room[gap], gap)))
    }

    /// `None` if there is nothing to add.
    fn adding_rooms(&self, except: Option<Gap>) -> Option<Calculation> {
        let rooms: Vec<usize> = self.open_gaps(except).map(|gap| self.survey.room[gap]).collect();
        let total: usize = rooms.iter().sum();
        (rooms.len() > 1).then(|| Calculation::chain(Op::Add, rooms, total))
    }

    /// A step that starts by finding what the island needs. It lights the island, and each way the
    /// neighbour or else the bridge that stands in front of it.
    fn about_its_need(&self, nudge: Text, reason: Text) -> Words {
        let mut words = Words::new(nudge, reason);
        if self.has() > 0 {
            let number = self.puzzle.number(self.island);
            words =
                words.working([Calculation::new(number, Op::Subtract, self.has(), self.needs())]);
        }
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

/// "Only 3 fit"
fn only_fit(count: usize) -> Text {
    text!("Only {count} {fit}", count, fit = if count == 1 { "fits" } else { "fit" })
}
