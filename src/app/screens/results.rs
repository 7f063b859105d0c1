//! What to teach next: who is stuck on what, and a board or a sheet on just that.

use std::collections::BTreeMap;

use egui::Ui;

use super::{Frame, topics};
use crate::{
    app::{
        action::{Action, Saving},
        widgets::{Button, Icon, rows},
    },
    curriculum::{Skill, Strand, YEARS},
    pack::{Change, Choice, Order},
    phrase,
    play::Difficulty,
    store::{Lesson, Outcome, Preferences, Results, Stuck},
};

const MOST_NAMED: usize = 12;

#[derive(Default)]
pub struct TeachNext {
    is_clearing: bool,
}

impl TeachNext {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let workspace = frame.workspace;
        let results = workspace
            .results_of(workspace.preferences.class)
            .filter(|results| !results.outcomes.is_empty());
        let (needs, pupils) = frame.body.split_left_right_at_fraction(0.6);
        rows::column(ui, needs, "needs", |ui| {
            let classes = workspace.classes.iter().map(|class| (Some(class.id), class.label()));
            let classes = classes.chain([(None, "No class".to_owned())]);
            if let Some(class) =
                rows::choice(ui, "At the board now", &workspace.preferences.class, classes)
            {
                self.is_clearing = false;
                frame.ask(Action::SetPreferences(Preferences {
                    class,
                    ..workspace.preferences.clone()
                }));
            }
            let stuck = results.map(Results::stuck).unwrap_or_default();
            if stuck.is_empty() {
                rows::note(
                    ui,
                    "No slips yet. Those made at the board, in a race or in pupil mode will be listed here. They stay on this computer.",
                );
            }
            for stuck in &stuck {
                show_stuck(ui, frame, stuck);
            }
        });
        if let Some(results) = results {
            rows::column(ui, pupils.with_min_x(pupils.left() + 20.0), "pupils", |ui| {
                show_pupils(ui, results)
            });
            rows::strip(ui, frame.bar, false, |ui| self.show_tools(ui, frame, results));
        }
        frame.title_over_board(ui, "What to teach next");
    }

    fn show_tools(&mut self, ui: &mut Ui, frame: &mut Frame, results: &Results) {
        for (name, saving) in
            [("Save as CSV…", Saving::WithDialog), ("Quick save", Saving::Directly)]
        {
            if Button::new(name).show(ui) {
                frame.ask(Action::SaveResults(saving));
            }
        }
        if !self.is_clearing {
            self.is_clearing = Button::new("Start afresh").show(ui);
        } else if Button::new("Delete these results").strong().show(ui) {
            self.is_clearing = false;
            frame.ask(Action::ClearResults(results.class));
        }
    }
}

fn show_stuck(ui: &mut Ui, frame: &mut Frame, stuck: &Stuck) {
    let name = stuck.difficulty.to_string();
    ui.separator();
    rows::title(ui, &format!("{}: {}", phrase::capitalised(&name), phrase::times(stuck.times)));
    let mut pupils = Vec::from_iter(&stuck.pupils);
    pupils.sort_by_key(|(_, times)| std::cmp::Reverse(**times));
    let named = pupils.iter().take(MOST_NAMED);
    let named =
        named.map(|&(pupil, &times)| format!("{} ({})", Outcome::who(pupil), phrase::times(times)));
    rows::names(ui, &Vec::from_iter(named), false);
    rows::wrapped(ui, |ui| {
        let button = |what: &str, icon| {
            Button::new(format!("{what} on {name}")).face(format!("{what} on this")).icon(icon)
        };
        if button("A board", Icon::Play).show(ui)
            && let Some(choice) = practice(stuck)
        {
            frame.ask(Action::NextPuzzle(choice));
        }
        if button("A sheet", Icon::Page).show(ui)
            && let Some(choice) = practice(stuck)
        {
            frame.ask(Action::edit_pack(Change::Order(Order::like(choice), Some(String::new()))));
            frame.ask(Action::OpenPrint);
        }
    });
}

/// The first puzzle that keeps to the skill, in the year nearest to where it was met.
pub fn practice(stuck: &Stuck) -> Option<Choice> {
    let wanted = |skill: Skill, word: &str| (skill, word.to_owned());
    let (strand, skills) = match stuck.difficulty {
        Difficulty::Exchange(_) => (
            Strand::AddSubtract,
            vec![wanted(Skill::Exchange, "most"), wanted(Skill::Rules, "subtract")],
        ),
        Difficulty::Carrying(_) => (
            Strand::AddSubtract,
            vec![wanted(Skill::Exchange, "most"), wanted(Skill::Rules, "add")],
        ),
        Difficulty::Adding => (Strand::AddSubtract, vec![wanted(Skill::Rules, "add")]),
        Difficulty::Subtracting => (Strand::AddSubtract, vec![wanted(Skill::Rules, "subtract")]),
        Difficulty::Operation => (Strand::AddSubtract, Vec::new()),
        Difficulty::Table(table) => (Strand::Tables, vec![(Skill::Tables, table.to_string())]),
        Difficulty::LargerProducts => (Strand::MultiplyDivide, Vec::new()),
        Difficulty::Fractions => (Strand::Fractions, Vec::new()),
        Difficulty::Decimals => (Strand::Decimals, Vec::new()),
    };
    let skills = skills
        .into_iter()
        .filter_map(|(skill, word)| Some((skill.key().to_owned(), skill.parse(&word).ok()?)));
    let lesson = Lesson { strand, skills: skills.collect(), ..Lesson::default() };
    let mut years = Vec::from_iter(YEARS);
    years.sort_by_key(|year| year.abs_diff(stuck.year.unwrap_or(lesson.year)));
    years
        .into_iter()
        .find_map(|year| topics::choices(&Lesson { year, ..lesson.clone() }).into_iter().next())
}

fn show_pupils(ui: &mut Ui, results: &Results) {
    let mut by_pupil: BTreeMap<&str, Vec<&Outcome>> = BTreeMap::new();
    for outcome in results.outcomes.iter() {
        by_pupil.entry(&outcome.pupil).or_default().push(outcome);
    }
    for (pupil, outcomes) in by_pupil {
        let total = |count: fn(&Outcome) -> u32| {
            outcomes.iter().map(|outcome| count(outcome) as usize).sum::<usize>()
        };
        rows::name(ui, Outcome::who(pupil));
        let said = format!(
            "Solved {} of {}, with {} and {}, in {}.",
            total(|outcome| outcome.stars.is_some().into()),
            outcomes.len(),
            phrase::counted(total(|outcome| outcome.stars.unwrap_or(0).into()), "star"),
            phrase::counted(total(|outcome| outcome.hints), "hint"),
            phrase::counted(total(|outcome| outcome.seconds).div_ceil(60), "minute"),
        );
        rows::note(ui, &said);
    }
}
