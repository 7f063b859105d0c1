//! A class by objective, and the children who need the same help.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use jiff::civil::DateTime;

use super::{
    MapCell, Try,
    pattern::{Need, needs},
};
use crate::{
    objectives::Objective,
    pack::Pupil,
    phrase,
    store::{Go, Id, Player, Standing, Who, Workspace},
};

/// A child's patterns are looked for across so many of their latest objectives.
const LATEST_OBJECTIVES: usize = 6;

#[derive(Default)]
pub struct ClassMap {
    /// The pupils in their order, and then anyone else who has goes.
    pub rows: Vec<MapRow>,
    /// The latest first.
    pub objectives: Vec<&'static Objective>,
}

pub struct MapRow {
    pub who: Who,
    pub name: String,
    /// `None` for the board, and for a name that is no pupil's.
    pub pupil: Option<Pupil>,
    /// The latest first.
    pub cells: Vec<MapCell>,
    pub(super) needs: Vec<Need>,
}

/// Something that one child needs help with.
pub struct Trouble {
    pub topic: String,
    pub mistakes: Vec<Try>,
    practice: &'static Objective,
}

/// Children who could be taught together.
pub struct Gathering {
    pub topic: String,
    /// What to put on the board for them.
    pub practice: &'static Objective,
    /// Their rows, each with its wrong answers.
    pub children: Vec<(usize, Vec<Try>)>,
}

impl ClassMap {
    pub fn of(workspace: &Workspace, class: Option<Id>) -> Self {
        Self::before(workspace, class, DateTime::MAX)
    }

    /// As it was then.
    pub fn before(workspace: &Workspace, class: Option<Id>, end: DateTime) -> Self {
        let mut goes: BTreeMap<&Player, Vec<&Go>> = BTreeMap::new();
        for go in workspace.evidence.all().filter(|go| go.who.class == class && go.when < end) {
            goes.entry(&go.who.player).or_default().push(go);
        }
        let pupils = workspace.find_class(class).map(|list| list.pupils()).unwrap_or_default();
        let mut rows = Vec::new();
        for (place, pupil) in pupils.iter().enumerate() {
            let player = Player::Pupil(Id(pupil.id.unwrap_or_default()));
            let own = goes.remove(&player).unwrap_or_default();
            let name = Pupil::told_apart(&pupils, place);
            rows.push(MapRow::of(Who { class, player }, name, Some(pupil.clone()), own));
        }
        for (player, own) in goes {
            let who = Who { class, player: player.clone() };
            rows.push(MapRow::of(who.clone(), workspace.name_of(&who), None, own));
        }
        let mut cells = Vec::from_iter(rows.iter().flat_map(|row| &row.cells));
        cells.sort_by_key(|cell| Reverse(cell.last_used()));
        let mut objectives: Vec<&'static Objective> = Vec::new();
        for cell in cells {
            if !objectives.contains(&cell.objective) {
                objectives.push(cell.objective);
            }
        }
        Self { rows, objectives }
    }

    pub fn pupils(&self) -> impl Iterator<Item = &MapRow> {
        self.rows.iter().filter(|row| row.pupil.is_some())
    }

    /// The latest that half of those who have done anything have tried, or else the latest of all.
    pub fn class_objective(&self) -> Option<&'static Objective> {
        let active = self.pupils().filter(|row| !row.cells.is_empty()).count();
        let is_shared = |objective: &&&'static Objective| {
            2 * self.pupils().filter(|row| row.cell(objective).is_some()).count() >= active.max(1)
        };
        self.objectives.iter().find(is_shared).or(self.objectives.first()).copied()
    }

    /// The largest first.
    pub fn gatherings(&self) -> Vec<Gathering> {
        let mut all: Vec<Gathering> = Vec::new();
        for (place, row) in self.rows.iter().enumerate().filter(|(_, row)| row.pupil.is_some()) {
            for Trouble { topic, practice, mistakes } in row.troubles() {
                match all.iter_mut().find(|gathering| gathering.topic == topic) {
                    Some(gathering) => gathering.children.push((place, mistakes)),
                    None => {
                        all.push(Gathering { topic, practice, children: vec![(place, mistakes)] })
                    }
                }
            }
        }
        all.sort_by_key(|gathering| Reverse(gathering.children.len()));
        all
    }
}

impl MapRow {
    fn of(who: Who, name: String, pupil: Option<Pupil>, mut goes: Vec<&Go>) -> Self {
        goes.sort_by_cached_key(|go| Reverse((go.when, go.place_on_its_sheet(), go.id)));
        let mut cells: Vec<MapCell> = Vec::new();
        let mut places = HashMap::new();
        for go in goes {
            let Some(id) = &go.objective else { continue };
            let place = places.entry(id).or_insert_with(|| {
                cells.push(MapCell::on(Objective::with_id(id)?));
                Some(cells.len() - 1)
            });
            if let Some(place) = *place {
                cells[place].take(go);
            }
        }
        cells.retain(|cell| cell.last_used().is_some());
        cells.iter_mut().for_each(MapCell::settle);
        let mut lately =
            Vec::from_iter(cells.iter().take(LATEST_OBJECTIVES).flat_map(MapCell::counted));
        lately.sort_by_key(|tried| Reverse(tried.when));
        let needs = needs(&lately);
        Self { who, name, pupil, cells, needs }
    }

    pub fn cell(&self, objective: &Objective) -> Option<&MapCell> {
        self.cells.iter().find(|cell| std::ptr::eq(cell.objective, objective))
    }

    pub fn standing(&self, objective: &Objective) -> Standing {
        self.cell(objective).map_or(Standing::NotTried, |cell| cell.standing)
    }

    /// Their patterns, and any late objective that is going badly for no one reason.
    pub fn troubles(&self) -> Vec<Trouble> {
        let patterns = self.needs.iter().map(|Need { pattern, mistakes }| {
            let failed = mistakes[0].objective;
            let practice = pattern.steps().into_iter().rfind(|step| step.year <= failed.year);
            Trouble {
                topic: pattern.to_string(),
                practice: practice.unwrap_or(failed),
                mistakes: mistakes.clone(),
            }
        });
        let is_explained = |cell: &MapCell| {
            let mut mistakes = self.needs.iter().flat_map(|need| &need.mistakes);
            cell.need.is_some() && !cell.is_overruled
                || mistakes.any(|tried| tried.objective == cell.objective)
        };
        let rest = self.cells.iter().take(LATEST_OBJECTIVES);
        let rest = rest.filter(|cell| cell.standing == Standing::NeedsHelp && !is_explained(cell));
        let rest = rest.map(|cell| Trouble {
            topic: cell.objective.title.into(),
            practice: cell.objective,
            mistakes: cell.mistakes().cloned().collect(),
        });
        patterns.chain(rest).collect()
    }
}

impl Gathering {
    /// "Exchange across a zero: four children"
    pub fn title(&self) -> String {
        format!("{}: {}", self.topic, phrase::children(self.children.len()))
    }
}
