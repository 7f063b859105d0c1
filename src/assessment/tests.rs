use pollster::FutureExt;

use jiff::{
    ToSpan,
    civil::{DateTime, date},
};
use serde_json::json;

use super::{answer_key::AnswerKey, plan::Why, *};
use crate::{
    conformance::game_of,
    engine::{Level, Progress},
    num::{Num, Op},
    objectives::Objective,
    pack::{Change, Choice, Class, Order, Pack, PackDraft, Print, Pupil},
    play::{Answered, Help},
    reason::Answer,
    sheet::{Booklet, Pages, changed_to_fit},
    store::{ClassList, Go, Id, Mark, Outcome, Player, Standing, Who, Workspace},
};

pub fn objective(id: &str) -> &'static Objective {
    Objective::with_id(id).unwrap_or_else(|| panic!("no objective is {id}"))
}

/// One class, and a clock that moves on a day whenever work is kept.
pub struct School {
    workspace: Workspace,
    class: ClassList,
    now: DateTime,
}

impl School {
    pub fn of(pupils: usize) -> Self {
        let mut class = ClassList::new("4B".into());
        for number in 1..=pupils {
            class.add(Pupil { name: format!("Child {number}"), ..Pupil::default() });
        }
        let mut workspace = Workspace::default();
        workspace.keep_class(class.clone());
        Self { workspace, class, now: date(2026, 3, 30).into() }
    }

    /// Six puzzles each, all different.
    pub fn sheets_on(&self, id: &str, seed: &str) -> Marking {
        let class = self.class.in_place_of(&Class { different: true, ..Class::default() });
        let order = Order { count: 6, ..Order::like(Choice::first_for(objective(id)).unwrap()) };
        let changed = |draft: PackDraft, change| {
            draft.changed(change, seed, &Progress::default()).block_on().unwrap()
        };
        let draft = [Change::Class(class), Change::Order(order, None)]
            .into_iter()
            .fold(PackDraft::default(), changed);
        Marking::of(Id::of(seed), &draft.pack, &self.class).unwrap().resumed(&self.workspace)
    }

    pub fn keep(&mut self, marking: &mut Marking) {
        self.now += 1.day();
        self.workspace.record(marking.changes(self.now));
    }

    pub fn map(&self) -> ClassMap {
        ClassMap::of(&self.workspace, Some(self.class.id))
    }

    pub fn plan(&self, id: &str) -> Plan {
        Plan::of(&self.map(), objective(id))
    }

    fn who(&self, pupil: usize) -> Who {
        Who { class: Some(self.class.id), player: Player::Pupil(self.class.members()[pupil].id) }
    }

    /// Each answer is such as "845 − 399 = 554".
    fn answers(&mut self, pupil: usize, id: &str, help: Help, answers: &[&str]) {
        let answered = |(place, line): (usize, &&str)| {
            let [left, sign, right, _, entry] = Vec::from_iter(line.split(' '))[..] else {
                panic!("{line}")
            };
            let op =
                [Op::Add, Op::Subtract, Op::Multiply].into_iter().find(|op| op.to_string() == sign);
            let number = |text: &str| text.parse::<Num>().unwrap();
            let answer =
                Answer::to_calculation(op.unwrap(), [number(left), number(right)], number(entry));
            Answered { place: place as u32, answer: answer.unwrap(), help }
        };
        self.now += 1.day();
        self.workspace.record(vec![Go {
            when: self.now,
            objective: Some(id.into()),
            answers: answers.iter().enumerate().map(answered).collect(),
            ..Go::empty(Id::fresh(), self.who(pupil))
        }]);
    }

    fn standing(&self, pupil: usize, id: &str) -> Standing {
        self.map().rows[pupil].standing(objective(id))
    }

    fn printed(&self, plan: &Plan) -> Pack {
        let change = plan.change(&self.class, &Print::default()).unwrap();
        changed_to_fit(&PackDraft::default(), change, "plan", &Progress::default())
            .block_on()
            .unwrap()
            .pack
    }
}

const SUBTRACTION: &str = "column-subtraction-4";
const RIGHT: [&str; 6] = [
    "5432 − 1278 = 4154",
    "6321 − 1158 = 5163",
    "7214 − 3127 = 4087",
    "8543 − 2267 = 6276",
    "4312 − 1145 = 3167",
    "9421 − 4236 = 5185",
];
const SMALLER_FROM_LARGER: [&str; 2] = ["3845 − 1399 = 2554", "4721 − 1356 = 3435"];

/// The findings on a wall of 28, 35 and 17, where 63, 52 and 115 belong.
fn findings(marks: &[(&str, &str)]) -> Vec<String> {
    let wall = game_of("pyramid", &json!({ "rows": [[null], [null, null], [28, 35, 17]] }));
    let key = AnswerKey::of(&wall).unwrap();
    let mark = |&(right, wrote): &(&str, &str)| {
        let mut slots = key.places.iter().map(|place| place.slot);
        Mark {
            slot: slots.find(|&slot| key.number_at(slot) == right.parse().ok()).unwrap(),
            wrote: wrote.into(),
        }
    };
    let judged = key.judge(&Vec::from_iter(marks.iter().map(mark)));
    let wrong = judged.answers.iter().filter(|answered| !answered.answer.is_right());
    wrong.map(|answered| answered.answer.told()).collect()
}

#[test]
fn an_error_that_is_carried_up_the_wall_counts_once() {
    let once = ["28 + 35: wrote 53, not 63."];
    assert_eq!(findings(&[("63", "53")]), once);
    assert_eq!(findings(&[("63", "53"), ("115", "105")]), once);
    assert_eq!(findings(&[("115", "105"), ("63", "53")]), once);
    assert_eq!(findings(&[("63", ""), ("115", "")]), ["28 + 35: did not get 63."]);
    assert_eq!(findings(&[("63", "53"), ("115", "95")])[1], "53 + 52: wrote 95, not 105.");
    assert_eq!(findings(&[("63", "63")]), [""; 0]);
}

#[test]
fn marking_can_be_left_resumed_and_corrected() {
    let mut school = School::of(3);
    let mut marking = school.sheets_on(SUBTRACTION, "Monday");
    let slot = marking.sheets[0].puzzles[0].key.places[0].slot;
    marking.sheets[0].mark(0, slot, "1".into());
    marking.sheets[1].set_all(Outcome::Absent);
    school.keep(&mut marking);
    let mut marking = school.sheets_on(SUBTRACTION, "Monday");
    let slip = SheetState::Marked { mistakes: 1, is_finished: true };
    let states = Vec::from_iter(marking.sheets.iter().map(MarkedSheet::state));
    assert_eq!(states, [slip, SheetState::Absent, SheetState::Unmarked]);
    assert_eq!(school.standing(1, SUBTRACTION), Standing::NotTried);
    marking.sheets[0].unmark(0, slot);
    marking.the_rest_were_right();
    school.keep(&mut marking);
    assert_eq!(school.workspace.evidence.in_order(|_| true).len(), 12);
    assert_eq!(school.map().rows[0].cells[0].mistakes().count(), 0);
    assert_eq!(school.standing(2, SUBTRACTION), Standing::Secure);
}

#[test]
fn one_slip_is_noise_and_the_same_slip_twice_needs_help_until_it_stops() {
    let mut school = School::of(1);
    school.answers(0, SUBTRACTION, Help::Unaided, &RIGHT[..3]);
    assert_eq!(school.standing(0, SUBTRACTION), Standing::Nearly);
    school.answers(0, SUBTRACTION, Help::Unaided, &RIGHT);
    school.answers(0, SUBTRACTION, Help::Unaided, &SMALLER_FROM_LARGER[..1]);
    assert_eq!(school.standing(0, SUBTRACTION), Standing::Secure);
    school.answers(0, SUBTRACTION, Help::Unaided, &SMALLER_FROM_LARGER[1..]);
    assert_eq!(school.standing(0, SUBTRACTION), Standing::NeedsHelp);
    assert_eq!(school.map().gatherings()[0].title(), "Exchange in subtraction: one child");
    school.answers(0, SUBTRACTION, Help::Unaided, &RIGHT);
    assert_eq!(school.standing(0, SUBTRACTION), Standing::Nearly);
}

#[test]
fn only_first_tries_without_help_count() {
    let mut school = School::of(2);
    school.answers(0, SUBTRACTION, Help::Hint, &RIGHT);
    assert_eq!(school.standing(0, SUBTRACTION), Standing::NotTried);
    school.answers(1, SUBTRACTION, Help::Unaided, &["5432 − 1278 = 4155", RIGHT[0]]);
    assert_eq!(school.map().rows[1].cells[0].tries.len(), 1);
}

#[test]
fn errors_in_4_times_7_and_12_times_7_are_one_tables_pattern() {
    let mut school = School::of(1);
    school.answers(0, "times-4", Help::Unaided, &["4 × 7 = 21", "4 × 3 = 12"]);
    school.answers(0, "times-12", Help::Unaided, &["12 × 7 = 77", "12 × 3 = 36"]);
    let titles = Vec::from_iter(school.map().gatherings().iter().map(Gathering::title));
    assert_eq!(titles, ["The 7 times table: one child"]);
}

#[test]
fn the_teachers_word_stands_until_more_is_known_or_it_is_taken_back() {
    let mut school = School::of(1);
    school.answers(0, SUBTRACTION, Help::Unaided, &SMALLER_FROM_LARGER);
    let overrule = |school: &mut School, standing| {
        school.workspace.overrule(school.who(0), objective(SUBTRACTION), standing);
        school.standing(0, SUBTRACTION)
    };
    assert_eq!(overrule(&mut school, Some(Standing::Secure)), Standing::Secure);
    assert!(school.map().gatherings().is_empty());
    assert_eq!(overrule(&mut school, None), Standing::NeedsHelp);
    overrule(&mut school, Some(Standing::NeedsHelp));
    school.now = crate::store::now();
    (0..4).for_each(|_| school.answers(0, SUBTRACTION, Help::Unaided, &RIGHT));
    assert_eq!(school.standing(0, SUBTRACTION), Standing::Secure);
}

/// One child needs help, one is secure, nothing is known of one, and one works at Year 2.
fn mixed_class() -> School {
    let mut school = School::of(3);
    school.class.add(Pupil { name: "Child 4".into(), year: Some(2), ..Pupil::default() });
    school.workspace.keep_class(school.class.clone());
    school.answers(0, SUBTRACTION, Help::Unaided, &SMALLER_FROM_LARGER);
    school.answers(1, SUBTRACTION, Help::Unaided, &RIGHT);
    school
}

#[test]
fn the_plan_is_easier_for_those_who_need_help_and_onward_for_the_secure() {
    let plan = mixed_class().plan(SUBTRACTION);
    let [help, secure, unknown, younger] =
        [0, 1, 2, 3].map(|child| plan.groups[plan.children[child].group]);
    assert_eq!((help.objective.id, help.level), ("column-subtraction-3", Level::Easy));
    assert!(secure.why == Why::Onward && objective(SUBTRACTION).leads_to(secure.objective));
    assert_eq!(unknown.objective.id, SUBTRACTION);
    assert!(younger.objective.year <= 2 && younger.objective.leads_to(objective(SUBTRACTION)));
    assert!(!plan.suits(3, plan.children[2].group));
}

#[test]
fn planned_sheets_are_one_side_each_and_show_no_level_or_year() {
    let school = mixed_class();
    let mut plan = school.plan(SUBTRACTION);
    let booklet = Booklet::new(&school.printed(&plan), &Progress::default()).block_on().unwrap();
    let words = |page| {
        crate::phrase::joined(booklet.page(page).texts().map(|line| line.text.to_string()), " ")
    };
    assert_eq!(booklet.page_count(), 5);
    for page in 0..4 {
        let words = words(page);
        assert!(
            words.contains(&format!("Child {}", page + 1)) && words.contains("Example"),
            "{words}"
        );
        assert!(
            ["Year", "Easy", "Standard", "Challenge"].iter().all(|word| !words.contains(word)),
            "{words}"
        );
    }
    assert!(words(0).contains("3,845"), "{}", words(0));
    plan.children[1].is_printed = false;
    assert_eq!(school.printed(&plan).sheets.len(), 3);
}

#[test]
fn a_child_who_has_done_the_challenge_is_not_set_it_again() {
    let aim = objective("across-zero-4");
    let mut school = School::of(1);
    (0..3).for_each(|_| school.answers(0, aim.id, Help::Unaided, &RIGHT));
    let next = |school: &School| {
        let plan = Plan::of(&ClassMap::of(&school.workspace, Some(school.class.id)), aim);
        let group = plan.groups[plan.children[0].group];
        (group.objective.id, group.why)
    };
    assert!(next(&school) == (aim.id, Why::Deeper));
    let way = &aim.ways[0];
    let recipe = crate::engine::Recipe::nearest(way.kind, &way.request(Level::Challenge));
    let game = recipe.generate(&mut crate::rng::Rng::from_number(1)).unwrap();
    let earlier = school.workspace.evidence.all().next().unwrap().clone();
    let code = crate::store::code::of(&game).map(Into::into);
    school.workspace.record(vec![Go {
        id: Id::fresh(),
        code,
        when: school.now + 1.day(),
        ..earlier
    }]);
    assert!(next(&school) == ("columns-4", Why::Onward));
}

#[test]
fn a_report_says_what_is_secure_what_changed_this_term_and_what_is_next() {
    let mut school = School::of(2);
    school.answers(0, SUBTRACTION, Help::Unaided, &SMALLER_FROM_LARGER);
    (0..3).for_each(|_| school.answers(0, SUBTRACTION, Help::Unaided, &RIGHT));
    let report = Report::of(
        &school.workspace,
        Some(school.class.id),
        Some(&school.who(0)),
        date(2026, 5, 1),
    );
    let [child] = &report.children[..] else { panic!("it is not on one child") };
    assert_eq!(child.changed[0].1, [Standing::NeedsHelp, Standing::Secure]);
    assert!(
        child.secure == [objective(SUBTRACTION)]
            && child.next.is_some_and(|next| next.objective.id != SUBTRACTION)
    );
}

#[test]
fn every_patterns_steps_are_objectives() {
    use pattern::Pattern::*;
    let counts = [
        (Carrying, 4),
        (Exchange, 4),
        (AcrossZero, 2),
        (Denominators, 2),
        (CommonDenominator, 2),
        (LiningUp, 1),
        (CarryingInProducts, 2),
        (Placeholder, 2),
        (ZeroInQuotient, 2),
    ];
    for (pattern, count) in counts.into_iter().chain((2..=12).map(|table| (Table(table), 1))) {
        assert_eq!(pattern.steps().len(), count, "{pattern}");
    }
}

#[test]
fn two_slips_early_on_a_sheet_need_help_and_the_first_is_the_worked_example() {
    let mut school = School::of(1);
    let right =
        Vec::from_iter((1..=24).map(|more| format!("{} − 199 = {}", 300 + more, 101 + more)));
    let mut sheet = vec!["845 − 399 = 554", "554 − 278 = 324"];
    sheet.extend(right.iter().map(String::as_str));
    school.answers(0, SUBTRACTION, Help::Unaided, &sheet);
    let pack = school.printed(&school.plan(SUBTRACTION));
    let example = pack.class.pupils[0].assignment.clone().unwrap().example.unwrap();
    assert!(example.starts_with("845"), "{example}");
}
