//! Who the pack is for: names or numbers, the same puzzles or different ones, and groups.

use egui::{TextEdit, Ui};

use super::Tab;
use crate::{
    app::{
        App,
        widgets::{Button, rows},
    },
    phrase,
    rng::seed_or_fresh,
    store::{Class, MOST_PUPILS, Pupil, PupilGroup, names},
};

/// The box that names are pasted into.
#[derive(Default)]
pub struct Names {
    text: String,
    trouble: Option<String>,
}

impl Names {
    pub fn of(class: &Class) -> Self {
        let names =
            class.pupils.iter().filter(|pupil| !pupil.name.is_empty()).map(|pupil| &pupil.name);
        Self { text: phrase::joined(names, "\n"), trouble: None }
    }
}

impl App {
    pub(in crate::app) fn take_class_list(&mut self, pupils: Vec<Pupil>) {
        self.desk.pack.class.pupils = pupils;
        self.workshop.tab = Tab::Class;
        self.open_workshop();
    }

    pub(super) fn show_class(&mut self, ui: &mut Ui) {
        if rows::wrapped(ui, |ui| Button::new("Read names from a file…").show(ui)) {
            self.choose_class_list();
        }
        let (class, names) = (&mut self.desk.pack.class, &mut self.workshop.names);
        class.seed = seed_or_fresh(&class.seed);
        paste_names(ui, class, names);
        let mut count = class.pupils.len();
        if names.text.trim().is_empty()
            && rows::stepper(ui, "Or number the copies", &mut count, 0..=MOST_PUPILS, 1)
        {
            class.pupils.resize_with(count, Pupil::default);
        }
        if class.pupils.is_empty() {
            return rows::note(ui, "With no pupils, there is one copy for the photocopier.");
        }
        let pupils = format!("For {}", phrase::counted(class.pupils.len(), "pupil"));
        rows::choose(
            ui,
            &pupils,
            &mut class.different,
            [(false, "The same puzzles"), (true, "Different puzzles")],
        );
        rows::wrapped(ui, |ui| {
            rows::switch(ui, "A fresh leaf each (two-sided)", &mut self.desk.pack.print.fresh_leaf);
            rows::switch(ui, "Groups", &mut class.grouped);
        });
        for (number, pupil) in (1..).zip(&mut class.pupils).filter(|_| class.grouped) {
            let groups = PupilGroup::ALL.map(|group| (group, group.name()));
            pupil.group = rows::choice(
                ui,
                format!("{number}. {}", pupil.name).trim_end(),
                &pupil.group.unwrap_or_default(),
                groups,
            )
            .or(pupil.group);
        }
    }
}

fn paste_names(ui: &mut Ui, class: &mut Class, names: &mut Names) {
    let label = rows::heading(ui, "Or paste names, one a line");
    let edit = TextEdit::multiline(&mut names.text)
        .desired_width(f32::INFINITY)
        .desired_rows(3)
        .margin(8.0);
    let edited = egui::ScrollArea::vertical()
        .id_salt("names")
        .max_height(130.0)
        .show(ui, |ui| ui.add(edit).labelled_by(label.id).changed());
    if edited.inner {
        let read =
            if names.text.trim().is_empty() { Ok(Vec::new()) } else { names::read(&names.text) };
        names.trouble = read
            .as_ref()
            .err()
            .map(|refusal| phrase::capitalised(&format!("{refusal}. The class is unchanged.")));
        if let Ok(mut pupils) = read {
            // Mending one name must not undo everyone's group.
            for pupil in &mut pupils {
                pupil.group = pupil
                    .group
                    .or_else(|| class.pupils.iter().find(|known| known.name == pupil.name)?.group);
            }
            class.pupils = pupils;
        }
    }
    names.trouble.iter().for_each(|trouble| drop(rows::heading(ui, trouble)));
}
