//! Tomorrow's sheet for each child, as a few groups that the teacher can change.

use super::{
    ClassMap, MapCell, MapRow, Try,
    pattern::{Need, Pattern},
};
use crate::{
    engine::Level,
    objectives::{OBJECTIVES, Objective},
    pack::{Answers, Assignment, Change, Choice, Class, Order, Print, Pupil, PupilGroup},
    store::{ClassList, Standing, code},
};

/// More would give the children with the smallest puzzles the most to do, and mark them out.
const MOST_ON_A_PAGE: usize = 4;

pub struct Plan {
    /// What the class as a whole is on.
    pub aim: &'static Objective,
    /// Those who need help first. Some may be empty, as places to move a child to.
    pub groups: Vec<Group>,
    /// In the order of the class.
    pub children: Vec<Child>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Group {
    pub objective: &'static Objective,
    pub level: Level,
    pub why: Why,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Why {
    /// With the pattern, if the mistakes have one.
    Help(Option<Pattern>),
    /// The class's objective is above the child's year.
    Earlier,
    Same,
    Onward,
    Deeper,
}

pub struct Child {
    pub name: String,
    pub group: usize,
    pub is_printed: bool,
    pupil: Pupil,
    /// A question that they got wrong, which is their worked example in a group for help.
    example: Option<String>,
}

impl Plan {
    pub fn of(map: &ClassMap, aim: &'static Objective) -> Self {
        let own = Vec::from_iter(map.pupils().map(|row| (row, Learner::of(row, aim).next(aim))));
        let usual = [
            Group {
                objective: step_before(aim, |_| true),
                level: Level::Easy,
                why: Why::Help(None),
            },
            Group { objective: aim, level: aim.usual_level(), why: Why::Same },
            Group::after(aim, aim.year, |_| true),
        ];
        let mut groups: Vec<Group> = Vec::new();
        for group in own.iter().map(|&(_, (group, _))| group).chain(usual) {
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
        groups.sort_by_key(|group| group.why.rank());
        let child = |(row, (group, mistake)): (&MapRow, (Group, Option<&Try>))| {
            let group = groups.iter().position(|other| *other == group)?;
            let mistake = mistake.or_else(|| first_of_the_latest(row.cell(aim)?.mistakes()));
            Some(Child {
                name: row.name.clone(),
                group,
                is_printed: true,
                pupil: row.pupil.clone()?,
                example: mistake.map(|tried| tried.answer.question.to_string()),
            })
        };
        let children = own.into_iter().filter_map(child).collect();
        Self { aim, groups, children }
    }

    /// Whether a group is within a child's own year.
    pub fn suits(&self, child: usize, group: usize) -> bool {
        self.groups[group].objective.year
            <= self.children[child].pupil.year.unwrap_or(self.aim.year)
    }

    /// What makes the pack. Every sheet has an example and room to work, so that they look alike.
    /// `None` if nobody is to have one.
    pub fn change(&self, list: &ClassList, print: &Print) -> Option<Change> {
        let pupil = |child: &Child| {
            let Group { objective, level, why } = self.groups[child.group];
            let example = child.example.clone().filter(|_| matches!(why, Why::Help(_)));
            let assignment = Assignment { objective: objective.id.into(), level, example };
            Pupil { assignment: Some(assignment), ..child.pupil.clone() }
        };
        let pupils =
            Vec::from_iter(self.children.iter().filter(|child| child.is_printed).map(pupil));
        pupils.first()?;
        let planned = Class { pupils, different: true, list: Some(list.id.0), ..Class::default() };
        let class = list.in_place_of(&planned);
        let print = Print {
            title: String::new(),
            class: class.list_name.clone(),
            objective: None,
            example: true,
            working_space: true,
            instruction: true,
            sides: print.sides.or(Some(1)),
            per_page: print.per_page.min(MOST_ON_A_PAGE),
            answers: Answers::Marking,
            ..print.clone()
        };
        Some(Change::Plan(class, print, Order::like(Choice::first_for(self.aim)?)))
    }
}

impl Group {
    /// The next step within a year, or else the same one with harder reasoning.
    fn after(objective: &'static Objective, year: u8, is_new: impl Fn(&Objective) -> bool) -> Self {
        let steps = objective.next().filter(|next| next.year <= year);
        match steps.min_by_key(|next| (!is_new(next), next.strand != objective.strand)) {
            Some(next) => Self { objective: next, level: next.usual_level(), why: Why::Onward },
            None => Self { objective, level: Level::Challenge, why: Why::Deeper },
        }
    }

    pub fn name(&self) -> String {
        format!("{} ({})", self.objective.title, self.level.name())
    }

    /// As a parent is told it.
    pub fn next_step(&self) -> String {
        let how = match self.why {
            Why::Help(_) => "Practice with help",
            Why::Earlier | Why::Same => "More practice",
            Why::Onward => "A new step",
            Why::Deeper => "Harder puzzles on the same step",
        };
        format!("{how}: {}, such as {}", self.objective.title, self.objective.example)
    }

    pub fn reason(&self) -> String {
        match self.why {
            Why::Help(Some(pattern)) => {
                format!("{pattern} keeps going wrong. Easier, with their own calculation worked.")
            }
            Why::Help(None) => "Finding it hard. Easier, with their own calculation worked.".into(),
            Why::Earlier => "Working at an earlier year. A step on the way.".into(),
            Why::Same => "Nearly there, or nothing is known yet.".into(),
            Why::Onward => "Secure. On to the next step.".into(),
            Why::Deeper => "Secure. The same step, with harder reasoning.".into(),
        }
    }
}

impl Why {
    fn rank(self) -> usize {
        match self {
            Self::Help(Some(_)) => 0,
            Self::Help(None) => 1,
            Self::Earlier => 2,
            Self::Same => 3,
            Self::Onward => 4,
            Self::Deeper => 5,
        }
    }
}

/// A child, and the year that nothing of theirs may go above.
pub(super) struct Learner<'a> {
    row: &'a MapRow,
    year: u8,
}

impl<'a> Learner<'a> {
    pub(super) fn of(row: &'a MapRow, aim: &Objective) -> Self {
        Self { row, year: row.pupil.as_ref().and_then(|pupil| pupil.year).unwrap_or(aim.year) }
    }

    /// Their group, and the mistake to work for them.
    pub(super) fn next(&self, aim: &'static Objective) -> (Group, Option<&'a Try>) {
        let start = aim.on_the_way(self.year);
        let bears_on_it = |need: &&Need| {
            let is_related = |tried: &Try| {
                tried.objective.strand == start.strand || tried.objective.leads_to(start)
            };
            need.mistakes.iter().any(is_related)
        };
        if let Some(need) = self.row.needs.iter().find(bears_on_it) {
            return self.help_with(need);
        }
        let is_new = self.row.standing(start) == Standing::NotTried;
        let mut before = start.before().filter_map(|step| self.row.cell(step));
        if is_new && let Some(cell) = before.find(|cell| cell.standing == Standing::NeedsHelp) {
            return self.help_on(cell);
        }
        let set = self.row.pupil.as_ref().and_then(|pupil| pupil.group);
        let level = set.filter(|&set| set != PupilGroup::Core).map(PupilGroup::level);
        let why = if start == aim { Why::Same } else { Why::Earlier };
        let mut group =
            Group { objective: start, level: level.unwrap_or(start.usual_level()), why };
        while group.why != Why::Deeper && self.is_secure(group.objective) {
            group = Group::after(group.objective, self.year, |next| !self.is_secure(next));
        }
        if group.why == Why::Deeper {
            group = self.past_the_hardest(group.objective).unwrap_or(group);
        }
        match self.row.cell(group.objective) {
            Some(cell) if cell.standing == Standing::NeedsHelp => self.help_on(cell),
            _ => (group, None),
        }
    }

    /// Once its Challenge has been done, whatever comes next in teaching order.
    fn past_the_hardest(&self, objective: &Objective) -> Option<Group> {
        let latest = self.row.cell(objective)?.tries.first()?;
        level_of(latest).filter(|&level| level == Level::Challenge)?;
        let mut later = OBJECTIVES.iter().skip(objective.rank() + 1);
        let next = later.find(|next| next.year <= self.year && !self.is_secure(next))?;
        Some(Group { objective: next, level: next.usual_level(), why: Why::Onward })
    }

    fn is_secure(&self, objective: &Objective) -> bool {
        self.row.standing(objective) == Standing::Secure
    }

    fn help_on(&self, cell: &'a MapCell) -> (Group, Option<&'a Try>) {
        if let Some(need) = &cell.need {
            return self.help_with(need);
        }
        let step = step_before(cell.objective, |step| !self.is_secure(step));
        (self.easy(step, None), first_of_the_latest(cell.mistakes()))
    }

    fn help_with(&self, need: &'a Need) -> (Group, Option<&'a Try>) {
        let mistake = &need.mistakes[0];
        let failed = mistake.objective;
        let mut steps = need.pattern.steps();
        steps.retain(|step| step.year <= failed.year);
        let own = steps.iter().position(|&step| step == failed);
        let below = own.unwrap_or(steps.iter().filter(|step| step.year < failed.year).count());
        // A step that has been mastered since is not set again.
        let mut upwards = steps.iter().copied().skip(below.saturating_sub(1));
        let step = upwards.find(|step| !self.is_secure(step)).unwrap_or_else(|| {
            let is_easy = level_of(mistake) == Some(Level::Easy) && steps.is_empty();
            step_before(failed, |step| is_easy && !self.is_secure(step))
        });
        (self.easy(step, Some(need.pattern)), first_of_the_latest(&need.mistakes))
    }

    fn easy(&self, step: &'static Objective, pattern: Option<Pattern>) -> Group {
        Group { objective: step.on_the_way(self.year), level: Level::Easy, why: Why::Help(pattern) }
    }
}

/// Or the objective itself, if no step before it will do.
fn step_before(
    objective: &'static Objective,
    will_do: impl Fn(&Objective) -> bool,
) -> &'static Objective {
    let steps = objective.before().filter(|step| will_do(step));
    steps.min_by_key(|step| step.strand != objective.strand).unwrap_or(objective)
}

/// The first mistake of the latest puzzle, since later ones may be worked from its wrong number.
fn first_of_the_latest<'a>(mistakes: impl IntoIterator<Item = &'a Try>) -> Option<&'a Try> {
    let mut mistakes = mistakes.into_iter().peekable();
    let latest = *mistakes.peek()?;
    mistakes.take_while(|tried| (&tried.code, tried.when) == (&latest.code, latest.when)).last()
}

fn level_of(tried: &Try) -> Option<Level> {
    Some(code::origin(tried.code.as_ref()?).ok()?.recipe.level)
}
