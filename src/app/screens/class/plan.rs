//! The next sheet: a few groups, each with its reason, where a child can be moved or left out.

use egui::{Ui, vec2};

use crate::{
    app::{
        action::Action,
        screens::ScreenFrame,
        widgets::{Button, Icon, controls, look::TARGET, rows},
    },
    assessment::{ClassMap, Plan},
    objectives::{self, OBJECTIVES, Objective},
    pack::Change,
    phrase,
    scene::Ink,
    store::Workspace,
};

const TILE: egui::Vec2 = vec2(132.0, TARGET);
const MOST_FOUND: usize = 8;

#[derive(Default)]
pub struct PlanScreen {
    plan: Option<Plan>,
    /// The class's objective, if the teacher has chosen it.
    chosen_aim: Option<&'static Objective>,
    /// What is typed, while that is being chosen.
    search: Option<String>,
    /// The child who is being moved.
    moving: Option<usize>,
}

impl PlanScreen {
    /// What is known has changed, so the plan must be made again.
    pub fn outdate(&mut self) {
        self.plan = None;
        self.moving = None;
    }

    /// What puts the plan into Print. `None` if nobody is to have a sheet.
    pub fn action(&self, workspace: &Workspace) -> Option<Action> {
        self.change(workspace).map(Action::edit_pack)
    }

    pub fn is_in_print(&self, workspace: &Workspace) -> bool {
        let dealt_to = &workspace.pack.pack().class.pupils;
        matches!(self.change(workspace), Some(Change::Plan(class, ..)) if class.pupils == *dealt_to)
    }

    fn change(&self, workspace: &Workspace) -> Option<Change> {
        let class = workspace.find_class(workspace.preferences.class)?;
        self.plan.as_ref()?.change(class, &workspace.pack.pack().print)
    }

    pub fn has_sheets(&self) -> bool {
        self.plan.iter().flat_map(|plan| &plan.children).any(|child| child.is_printed)
    }

    /// The class's objective, which anybody may see.
    pub fn show_aim(&mut self, ui: &mut Ui, frame: &ScreenFrame, map: &ClassMap) {
        let usual = || map.class_objective().unwrap_or_else(|| lessons_objective(frame.workspace));
        let aim = self
            .plan
            .get_or_insert_with(|| Plan::of(map, self.chosen_aim.unwrap_or_else(usual)))
            .aim;
        let button = Button::new("Change the class's objective")
            .face(format!("The class is on: {}", aim.title))
            .under("Tap to change");
        if button.left_aligned().selected(self.search.is_some()).show_wide(ui) {
            self.search = self.search.is_none().then(String::new);
        }
        let Some(search) = &mut self.search else { return };
        if let Some(chosen) = rows::card(ui, "", |ui| choose_objective(ui, search, aim)) {
            *self = Self { chosen_aim: Some(chosen), ..Self::default() };
        }
    }

    pub fn show_groups(&mut self, ui: &mut Ui) {
        let Some(plan) = &mut self.plan else { return };
        for group in 0..plan.groups.len() {
            if plan.children.iter().any(|child| child.group == group) {
                ui.push_id(group, |ui| {
                    rows::card(ui, "", |ui| show_group(ui, plan, group, &mut self.moving))
                });
            }
        }
    }
}

/// With nothing known, what is on the board, or else the year's first.
fn lessons_objective(workspace: &Workspace) -> &'static Objective {
    let on_the_board = workspace
        .boards
        .current()
        .and_then(|session| Objective::of(&session.game.origin.as_ref()?.recipe));
    let year = workspace.preferences.lesson.year;
    let first = OBJECTIVES.iter().find(|objective| objective.year == year);
    on_the_board.or(first).unwrap_or(&OBJECTIVES[0])
}

fn choose_objective(
    ui: &mut Ui,
    search: &mut String,
    aim: &'static Objective,
) -> Option<&'static Objective> {
    controls::text(ui, "Search for an objective", search, "Such as borrowing, or 8x");
    let found = if search.trim().is_empty() {
        aim.next().chain(aim.before()).collect()
    } else {
        objectives::search(search, Some(aim.year))
    };
    if found.is_empty() && !search.trim().is_empty() {
        rows::note(ui, "No objective has those words.");
    }
    let mut chosen = None;
    for objective in found.into_iter().take(MOST_FOUND) {
        let button = Button::new(objective.title).under(format!("Year {}", objective.year));
        if button.left_aligned().quiet().show_wide(ui) {
            chosen = Some(objective);
        }
    }
    chosen
}

fn show_group(ui: &mut Ui, plan: &mut Plan, group: usize, moving: &mut Option<usize>) {
    let members = Vec::from_iter(
        (0..plan.children.len()).filter(|&child| plan.children[child].group == group),
    );
    let mut is_printed = members.iter().any(|&child| plan.children[child].is_printed);
    let heading = format!("{}: {}", plan.groups[group].name(), phrase::children(members.len()));
    if controls::switch(ui, &heading, &mut is_printed) {
        members.iter().for_each(|&child| plan.children[child].is_printed = is_printed);
    }
    rows::note(ui, &plan.groups[group].reason());
    for (tile, &place) in rows::tiles(ui, members.len(), TILE).into_iter().zip(&members) {
        let child = &plan.children[place];
        let button = if child.is_printed {
            Button::new(&child.name).filled(Ink::Tile)
        } else {
            Button::new(format!("{}, left out", child.name))
                .face(&child.name)
                .icon(Icon::Minus)
                .filled(Ink::Page)
        };
        if button.selected(*moving == Some(place)).at(ui, tile) {
            *moving = (*moving != Some(place)).then_some(place);
        }
    }
    if let Some(child) = moving.filter(|child| members.contains(child))
        && show_moves(ui, plan, child)
    {
        *moving = None;
    }
}

/// True when one has been chosen.
fn show_moves(ui: &mut Ui, plan: &mut Plan, child: usize) -> bool {
    let own = plan.children[child].group;
    let mut is_done =
        controls::switch(ui, "Give this child a sheet", &mut plan.children[child].is_printed);
    for group in Vec::from_iter(
        (0..plan.groups.len()).filter(|&group| group != own && plan.suits(child, group)),
    ) {
        let button = Button::new(format!("Move to {}", plan.groups[group].name()));
        if button.under(plan.groups[group].reason()).left_aligned().quiet().show_wide(ui) {
            plan.children[child].group = group;
            is_done = true;
        }
    }
    is_done
}
