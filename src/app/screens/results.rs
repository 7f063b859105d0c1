//! What to teach next: who is stuck on what, and a board or a sheet on just that.

use std::collections::BTreeSet;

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
    store::{
        Doomed, Id, Lesson, Player, Preferences,
        results::{Stuck, Summary, Totals},
    },
};

const MOST_NAMED: usize = 12;

#[derive(Default)]
pub struct TeachNext {
    /// The class and the revision of the evidence that the rest was worked out for.
    worked_out_for: Option<(Option<Id>, u64)>,
    summary: Summary,
    /// Every class that has goes, since one may have lost its file.
    with_goes: BTreeSet<Id>,
}

impl TeachNext {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let workspace = frame.workspace;
        let class = workspace.preferences.class;
        let wanted = Some((class, workspace.evidence.revision()));
        if self.worked_out_for != wanted {
            self.worked_out_for = wanted;
            self.summary = Summary::of(workspace, class);
            self.with_goes = workspace.evidence.all().filter_map(|go| go.who.class).collect();
        }
        let (needs, pupils) = frame.body.split_left_right_at_fraction(0.6);
        rows::column(ui, needs, "needs", |ui| {
            self.show_classes(ui, frame);
            if self.summary.stuck.is_empty() {
                rows::note(
                    ui,
                    "No slips yet. Those made at the board, in a demonstration, in a race or in pupil mode will be listed here.",
                );
            }
            for stuck in &self.summary.stuck {
                show_stuck(ui, frame, stuck);
            }
        });
        rows::column(ui, pupils.with_min_x(pupils.left() + 20.0), "pupils", |ui| {
            show_pupils(ui, frame, &self.summary)
        });
        rows::strip(ui, frame.bar, false, |ui| {
            if !self.summary.totals.is_empty() {
                show_tools(ui, frame);
            }
            frame.put_back_button(ui);
        });
        frame.title_over_board(ui, "What to teach next");
    }

    fn show_classes(&self, ui: &mut Ui, frame: &mut Frame) {
        let workspace = frame.workspace;
        let lost =
            self.with_goes.iter().copied().filter(|&id| workspace.find_class(Some(id)).is_none());
        let ids =
            workspace.classes.iter().map(|class| class.id).chain(lost).map(Some).chain([None]);
        let classes = ids.map(|id| (id, workspace.class_label(id)));
        if let Some(class) =
            rows::choice(ui, "At the board now", &workspace.preferences.class, classes)
        {
            frame.ask(Action::SetPreferences(Preferences {
                class,
                ..workspace.preferences.clone()
            }));
        }
    }
}

fn show_tools(ui: &mut Ui, frame: &mut Frame) {
    for (name, saving) in [("Save as CSV…", Saving::WithDialog), ("Quick save", Saving::Directly)]
    {
        if Button::new(name).show(ui) {
            frame.ask(Action::SaveResults(saving));
        }
    }
    if Button::new("Start afresh").show(ui) {
        frame.ask(Action::OfferToErase(Doomed::Results(frame.workspace.preferences.class)));
    }
}

fn show_stuck(ui: &mut Ui, frame: &mut Frame, stuck: &Stuck) {
    let name = stuck.difficulty.to_string();
    ui.separator();
    rows::title(ui, &format!("{}: {}", phrase::capitalised(&name), phrase::times(stuck.times)));
    let mut pupils = Vec::from_iter(&stuck.pupils);
    pupils.sort_by_key(|(_, times)| std::cmp::Reverse(**times));
    let named = pupils.iter().take(MOST_NAMED);
    let named = named.map(|&(pupil, &times)| {
        format!("{} ({})", frame.workspace.name_of(pupil), phrase::times(times))
    });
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

fn show_pupils(ui: &mut Ui, frame: &mut Frame, summary: &Summary) {
    let named =
        summary.totals.iter().map(|(who, totals)| (frame.workspace.name_of(who), who, totals));
    let mut named = Vec::from_iter(named);
    named.sort_by_key(|(name, who, _)| (who.player != Player::Board, name.to_lowercase()));
    for (name, who, totals) in named {
        rows::name(ui, &name);
        rows::note(ui, &told(totals));
        // Nothing else lists such a name, so this is where it is erased.
        if matches!(who.player, Player::Named(_)) && who.class.is_some() {
            rows::note(
                ui,
                "These came from an older version, and fit no single pupil of the class.",
            );
            if Button::new(format!("Delete the results of {name}")).face("Delete them").show(ui) {
                frame.ask(Action::OfferToErase(Doomed::Person(who.clone())));
            }
        }
    }
}

fn told(totals: &Totals) -> String {
    let mut said = format!(
        "Solved {} of {}, with {} and {}, in {}.",
        totals.solved,
        totals.goes,
        phrase::counted(totals.stars, "star"),
        phrase::counted(totals.hints, "hint"),
        phrase::counted(totals.seconds.div_ceil(60), "minute"),
    );
    if totals.skipped > 0 {
        said += &format!(" Skipped {}.", totals.skipped);
    }
    if totals.answers > 0 {
        said +=
            &format!(" {} of {} right.", totals.right, phrase::counted(totals.answers, "answer"));
    }
    said
}
