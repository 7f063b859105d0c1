//! Ordering a pack: its kinds, how many puzzles, and their levels.

use egui::Ui;

use crate::{
    app::{
        action::Action,
        screens::{Place, ScreenFrame, options::edit_choice},
        widgets::{Button, Icon, controls, look},
    },
    engine::Level,
    pack::{Change, Class, Levels, MOST_PUPILS, MOST_PUZZLES, Order, Pupil},
};

#[derive(Default)]
pub struct OrderPanel {
    /// The choice whose settings are showing.
    unfolded: Option<usize>,
    /// A seed that is still being typed.
    seed: Option<String>,
}

impl OrderPanel {
    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let before = &frame.workspace.pack.draft().order;
        let mut order = before.clone();
        self.show_choices(ui, &mut order);
        if Button::new("Add a kind").icon(Icon::Plus).quiet().left_aligned().show_wide(ui) {
            frame.go_to(Place::PackPicker);
        }
        controls::stepper(ui, "Puzzles", &mut order.count, 1..=MOST_PUZZLES, 1);
        show_levels(ui, &mut order);
        if order.count != before.count && order.choices.len() == before.choices.len() {
            frame.ask(Action::edit_pack(Change::Count(order)));
        } else if order != *before {
            frame.ask(Action::edit_pack(Change::Order(order, None)));
        }
    }

    pub fn show_more(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let order = &frame.workspace.pack.draft().order;
        let class = &frame.workspace.pack.pack().class;
        let mut copies = if class.list.is_some() { 0 } else { class.pupils.len() };
        if controls::stepper(ui, "Numbered copies", &mut copies, 0..=MOST_PUPILS, 1) {
            let pupils = vec![Pupil::default(); copies];
            frame.ask(Action::edit_pack(Change::Class(Class {
                pupils,
                list: None,
                grouped: false,
                ..class.clone()
            })));
        }
        let mut seed = self.seed.take().unwrap_or_else(|| order.seed.clone());
        if controls::text(ui, "Seed", &mut seed, "The same words give the same puzzles.")
            .has_focus()
        {
            self.seed = Some(seed);
        } else if seed != order.seed {
            frame.ask(Action::edit_pack(Change::Order(Order { seed, ..order.clone() }, None)));
        }
    }

    fn show_choices(&mut self, ui: &mut Ui, order: &mut Order) {
        let mut removed = None;
        let can_remove = order.choices.len() > 1;
        for (place, choice) in order.choices.iter_mut().enumerate() {
            let recipe = choice.recipe();
            let name = format!(
                "{}: {}, Year {}",
                choice.kind.info.name,
                recipe.subject_name(),
                recipe.year
            );
            let is_unfolded = self.unfolded == Some(place);
            let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), look::TARGET));
            let (wide, end) = row.split_left_right_at_x(row.right() - look::TARGET);
            if Button::new(&name)
                .left_aligned()
                .selected(is_unfolded)
                .at(ui, wide.with_max_x(wide.right() - look::GAP))
            {
                self.unfolded = if is_unfolded { None } else { Some(place) };
            }
            if Button::picture(format!("Remove {name}"), Icon::Cross)
                .quiet()
                .enabled(can_remove)
                .at(ui, end)
            {
                removed = Some(place);
            }
            if is_unfolded {
                ui.push_id(place, |ui| edit_choice(ui, choice));
            }
        }
        if let Some(place) = removed {
            order.choices.remove(place);
            self.unfolded = None;
        }
    }
}

fn show_levels(ui: &mut Ui, order: &mut Order) {
    let single = Level::ALL.into_iter().find(|&level| order.levels == Levels::only(level));
    let options =
        Level::ALL.map(|level| (Some(level), level.name())).into_iter().chain([(None, "Mixed")]);
    if let Some(chosen) = controls::choice(ui, "Level", &single, options) {
        order.levels = chosen.map_or(Levels::MIXED, Levels::only);
    } else if single.is_none() {
        let counts = order.levels.allocate(order.count);
        let total: usize = order.levels.0.iter().map(|&weight| usize::from(weight)).sum();
        for level in Level::ALL {
            let mut weight = level.of(order.levels.0).into();
            let least = if weight == total { 5 } else { 0 };
            let name = format!("{} share, which gives {}", level.name(), level.of(counts));
            controls::stepper(ui, &name, &mut weight, least..=100, 5);
            order.levels.0[level as usize] = weight as u16;
        }
    }
}
