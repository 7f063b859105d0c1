//! Who the pack is for: names or numbers, the same puzzles or different ones, and groups.

use egui::{TextEdit, Ui};

use crate::{
    app::{
        action::Action,
        screens::Frame,
        widgets::{Button, rows},
    },
    pack::{Change, Class, MOST_PUPILS, Print, Pupil, PupilGroup},
    phrase,
    store::names,
};

#[derive(Default)]
pub struct ClassTab {
    /// What is in the box while it is being typed in, or cannot be read.
    typed: Option<String>,
    trouble: Option<String>,
}

impl ClassTab {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let pack = frame.workspace.pack.pack();
        let mut class = pack.class.clone();
        rows::wrapped(ui, |ui| {
            if Button::new("Read names from a file…").show(ui) {
                frame.ask(Action::ChooseClassList);
            }
            for list in
                frame.workspace.classes.iter().filter(|list| list.pupils != pack.class.pupils)
            {
                if Button::new(format!("Back to {}", list.label())).show(ui) {
                    class.pupils.clone_from(&list.pupils);
                }
            }
        });
        if let Some(pupils) = self.paste_names(ui, &class.pupils) {
            frame.ask(Action::TypeInPack(
                Box::new(Change::Class(Class { pupils, ..class.clone() })),
                "names",
            ));
        }
        let mut count = class.pupils.len();
        if class.pupils.iter().all(|pupil| pupil.name.is_empty()) {
            rows::stepper(ui, "Or number the copies", &mut count, 0..=MOST_PUPILS, 1);
            class.pupils.resize_with(count, Pupil::default);
        }
        if class.pupils.is_empty() {
            rows::note(ui, "With no pupils, there is one copy for the photocopier.");
        } else {
            let mut fresh_leaf = pack.print.fresh_leaf;
            show_sharing(ui, &mut class, &mut fresh_leaf);
            if fresh_leaf != pack.print.fresh_leaf {
                frame.ask(Action::edit_pack(Change::Print(Print {
                    fresh_leaf,
                    ..pack.print.clone()
                })));
            }
        }
        if class != pack.class {
            frame.ask(Action::edit_pack(Change::Class(class)));
        }
    }

    /// Returns the pupils, when the box has been changed to something that can be read.
    fn paste_names(&mut self, ui: &mut Ui, known: &[Pupil]) -> Option<Vec<Pupil>> {
        let listed = || {
            phrase::joined(
                known.iter().map(|pupil| &pupil.name).filter(|name| !name.is_empty()),
                "\n",
            )
        };
        let mut text = self.typed.take().unwrap_or_else(listed);
        let label = rows::heading(ui, "Or paste names, one a line");
        let edit =
            TextEdit::multiline(&mut text).desired_width(f32::INFINITY).desired_rows(3).margin(8.0);
        let scroll = egui::ScrollArea::vertical().id_salt("names").max_height(130.0);
        let response = scroll.show(ui, |ui| ui.add(edit).labelled_by(label.id)).inner;
        let mut pupils = None;
        if response.changed() {
            let read = if text.trim().is_empty() { Ok(Vec::new()) } else { names::read(&text) };
            self.trouble = read
                .as_ref()
                .err()
                .map(|refusal| phrase::sentence(format!("{refusal}. The class is unchanged")));
            pupils = read.ok();
        }
        if let Some(trouble) = &self.trouble {
            rows::heading(ui, trouble);
        }
        if response.has_focus() || self.trouble.is_some() {
            self.typed = Some(text);
        }
        // Mending one name must not undo everyone's group.
        for pupil in pupils.iter_mut().flatten() {
            pupil.group =
                pupil.group.or_else(|| known.iter().find(|known| known.name == pupil.name)?.group);
        }
        pupils
    }
}

fn show_sharing(ui: &mut Ui, class: &mut Class, fresh_leaf: &mut bool) {
    let pupils = format!("For {}", phrase::counted(class.pupils.len(), "pupil"));
    rows::choose(
        ui,
        &pupils,
        &mut class.different,
        [(false, "The same puzzles"), (true, "Different puzzles")],
    );
    rows::wrapped(ui, |ui| {
        rows::switch(ui, "A fresh leaf each (two-sided)", fresh_leaf);
        rows::switch(ui, "Groups", &mut class.grouped);
    });
    if !class.grouped {
        return;
    }
    for (number, pupil) in (1..).zip(&mut class.pupils) {
        let name = format!("{number}. {}", pupil.name);
        let groups = PupilGroup::ALL.map(|group| (group, group.name()));
        if let Some(group) =
            rows::choice(ui, name.trim_end(), &pupil.group.unwrap_or_default(), groups)
        {
            pupil.group = Some(group);
        }
    }
}
