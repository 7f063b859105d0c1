//! What to teach next: who is stuck on what, and a board or a sheet on just that.

use std::collections::BTreeSet;

use egui::{Rect, Ui};

use crate::{
    app::{
        action::{Action, Saving},
        screens::Frame,
        widgets::{
            Button, Icon, Toolbar,
            look::{GAP, TARGET},
            rows,
        },
    },
    curriculum::Strand,
    objectives::{OBJECTIVES, Objective},
    pack::{Change, Choice, Order},
    phrase,
    play::Difficulty,
    store::{
        Doomed, Id, Lesson, Player, Workspace,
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
    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame, room: Rect) {
        let workspace = frame.workspace;
        let class = workspace.preferences.class;
        let wanted = Some((class, workspace.evidence.revision()));
        if self.worked_out_for != wanted {
            self.worked_out_for = wanted;
            self.summary = Summary::of(workspace, class);
            self.with_goes = workspace.evidence.all().filter_map(|go| go.who.class).collect();
        }
        let mut room = room;
        if !self.summary.totals.is_empty() {
            let mut bar = Toolbar::default();
            bar.lead(
                Button::new("Save as a spreadsheet").icon(Icon::Save),
                Action::SaveResults(Saving::Directly),
            );
            bar.trail(
                Button::new("Start afresh").icon(Icon::Bin),
                Action::OfferToErase(Doomed::Results(class)),
            );
            frame.actions.extend(bar.show(ui, room.with_max_y(room.top() + TARGET)));
            room.min.y += TARGET + GAP;
        }
        rows::column(ui, room, "needs", |ui| {
            if self.summary.stuck.is_empty() {
                let advice = "Those made at the board, in a demonstration, in a race or in pupil mode will be listed here.";
                rows::empty(ui, Icon::Bulb, "No slips yet", advice);
            }
            for stuck in &self.summary.stuck {
                show_stuck(ui, frame, stuck);
            }
            if !self.summary.totals.is_empty() {
                rows::card(ui, "Each pupil", |ui| show_pupils(ui, frame, &self.summary));
            }
        });
    }

    /// Those that have goes but no file.
    pub fn lost_classes(&self, workspace: &Workspace) -> impl Iterator<Item = Id> {
        self.with_goes.iter().copied().filter(|&id| workspace.find_class(Some(id)).is_none())
    }
}

fn show_stuck(ui: &mut Ui, frame: &mut Frame, stuck: &Stuck) {
    let name = stuck.difficulty.to_string();
    let mut pupils = Vec::from_iter(&stuck.pupils);
    pupils.sort_by_key(|(_, times)| std::cmp::Reverse(**times));
    let named = pupils.iter().take(MOST_NAMED);
    let mut named = Vec::from_iter(named.map(|&(pupil, &times)| {
        format!("{}: {}", frame.workspace.name_of(pupil), phrase::times(times))
    }));
    named.extend(
        (pupils.len() > MOST_NAMED).then(|| format!("and {} more", pupils.len() - MOST_NAMED)),
    );
    let button = |what: &str, icon| {
        Button::new(format!("{what} on {name}")).face(format!("{what} on this")).icon(icon)
    };
    let pressed = rows::card(
        ui,
        &format!("{}: {}", phrase::capitalised(&name), phrase::times(stuck.times)),
        |ui| {
            rows::names(ui, &named, false);
            rows::wrapped(ui, |ui| {
                [button("A board", Icon::Play).show(ui), button("A sheet", Icon::Page).show(ui)]
            })
        },
    );
    match (pressed, pressed.contains(&true).then(|| practice(stuck)).flatten()) {
        ([true, _], Some(choice)) => frame.ask(Action::NextPuzzle(choice)),
        (_, Some(choice)) => {
            frame.ask(Action::edit_pack(Change::Order(Order::like(choice), Some(String::new()))));
            frame.ask(Action::OpenPrint);
        }
        (_, None) => {}
    }
}

/// The first puzzle of the objective that it comes under, in the year nearest to where it was met.
pub fn practice(stuck: &Stuck) -> Option<Choice> {
    let is_one_of = |objective: &Objective, starts: &[&str]| {
        starts.iter().any(|start| objective.id.starts_with(start))
    };
    let is_about = |objective: &&Objective| match stuck.difficulty {
        Difficulty::Exchange(_) => is_one_of(objective, &["subtract-2-", "column-subtraction-"]),
        Difficulty::Carrying(_) => is_one_of(objective, &["add-2-", "column-addition-"]),
        Difficulty::Adding => is_one_of(objective, &["add-to-", "add-2-", "column-addition-"]),
        Difficulty::Subtracting => is_one_of(objective, &["subtract-", "column-subtraction-"]),
        Difficulty::Operation => {
            is_one_of(objective, &["missing-numbers-", "inverse-", "columns-"])
        }
        Difficulty::Table(table) => objective.id == format!("times-{table}"),
        Difficulty::LargerProducts => {
            is_one_of(objective, &["multiply-2-by-", "short-mul", "long-mul"])
        }
        Difficulty::Fractions => {
            objective.strand == Strand::Fractions && is_one_of(objective, &["add-"])
        }
        Difficulty::Decimals => objective.id == "add-decimals",
        Difficulty::Topic(strand) => objective.strand == strand,
    };
    let year = stuck.year.unwrap_or(Lesson::default().year);
    Choice::first_for(
        OBJECTIVES.iter().filter(is_about).min_by_key(|objective| objective.year.abs_diff(year))?,
    )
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
