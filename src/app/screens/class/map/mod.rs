//! The class map: the children who need the same help, and everybody by objective.

mod detail;
mod grid;

use std::collections::BTreeSet;

use egui::{Rect, Ui, vec2};

use crate::{
    app::{
        action::{Action, Saving},
        screens::ScreenFrame,
        widgets::{
            Button, Icon, Toolbar,
            look::{BODY, GAP, MARGIN, NARROW, SMALL, TARGET},
            paint, rows,
        },
    },
    assessment::{ClassMap, Gathering, RULE},
    objectives::Objective,
    scene::Ink,
    store::{Doomed, Id, Who, Workspace},
};

const MOST_GATHERINGS: usize = 3;
const RULE_HEIGHT: f32 = 40.0;

/// The chosen class's map, which is worked out again when the evidence or the class changes.
#[derive(Default)]
pub struct KnownClass {
    pub map: ClassMap,
    gatherings: Vec<Gathering>,
    /// The class, how it stood, and the revision of the evidence.
    worked_out_for: Option<(Option<Id>, Option<u64>, u64)>,
    /// Every class that has goes, since one may have lost its file.
    with_goes: BTreeSet<Option<Id>>,
}

#[derive(Default)]
pub struct MapScreen {
    opened: Option<Opened>,
    /// How many later objectives have been paged past.
    skipped: usize,
}

#[derive(Clone)]
enum Opened {
    Cell(Who, &'static Objective),
    Child(Who),
    /// Every gathering, or the one on this topic.
    Gatherings(Option<String>),
}

impl KnownClass {
    /// True if it has changed.
    pub fn refresh(&mut self, workspace: &Workspace) -> bool {
        let class = workspace.preferences.class;
        let list = workspace.find_class(class).map(|list| list.fingerprint());
        let wanted = Some((class, list, workspace.evidence.revision()));
        if self.worked_out_for == wanted {
            return false;
        }
        self.worked_out_for = wanted;
        self.map = ClassMap::of(workspace, class);
        self.gatherings = self.map.gatherings();
        self.with_goes = workspace.evidence.all().map(|go| go.who.class).collect();
        true
    }

    /// Those that have goes but no file.
    pub fn lost_classes(&self, workspace: &Workspace) -> impl Iterator<Item = Id> {
        self.with_goes
            .iter()
            .flatten()
            .copied()
            .filter(|&id| workspace.find_class(Some(id)).is_none())
    }

    /// What can be offered while the class may be watching. True if the map is asked for.
    pub fn show_hidden(&self, ui: &mut Ui, frame: &mut ScreenFrame) -> bool {
        let class = frame.workspace.preferences.class;
        if !self.with_goes.contains(&class) {
            let advice = "It fills as you mark sheets, and as children play in pupil mode.";
            rows::empty(ui, Icon::Grid, "Nothing is known yet", advice);
            return false;
        }
        let is_asked_for = super::show_curtain(ui, "Show the class map");
        ui.add_space(TARGET);
        rows::card(ui, "", |ui| {
            let mut bar = Toolbar::default();
            bar.lead(
                Button::new("Save as a spreadsheet").icon(Icon::Save),
                Action::SaveResults(Saving::Directly),
            );
            bar.trail(
                Button::new("Start afresh").icon(Icon::Bin),
                Action::OfferToErase(Doomed::Results(class)),
            );
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), TARGET));
            frame.actions.extend(bar.show(ui, room));
        });
        is_asked_for
    }
}

impl MapScreen {
    /// Back to the whole map. False if it was showing already.
    pub fn close_the_detail(&mut self) -> bool {
        self.opened.take().is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, known: &KnownClass) {
        if let Some(opened) = self.opened.clone() {
            self.opened = detail::show(ui, frame, known, opened);
            return;
        }
        let (top, rest) = frame.body.split_top_bottom_at_y(frame.body.top() + TARGET + MARGIN);
        let (grid, foot) = rest.split_top_bottom_at_y(rest.bottom() - RULE_HEIGHT);
        self.opened = show_gatherings(ui, top, known);
        let tapped =
            grid::show(ui, grid.with_min_y(grid.top() + GAP), &known.map, &mut self.skipped);
        self.opened = self.opened.take().or(tapped);
        let report = Button::new("Print a report on the class").face("Report").icon(Icon::Page);
        let (words, button) = foot.split_left_right_at_x(foot.right() - report.width());
        let (key, rule) = words.split_left_right_at_x(words.left() + grid::KEY_WIDTH);
        grid::show_key(ui, key);
        if frame.body.width() >= NARROW {
            paint::note(ui, rule.with_max_x(rule.right() - GAP), RULE, SMALL);
        }
        let button = Rect::from_center_size(button.center(), vec2(button.width(), TARGET));
        if report.enabled(known.map.pupils().next().is_some()).quiet().at(ui, button) {
            frame.ask(Action::Report(None, Saving::Directly));
        }
    }
}

fn show_gatherings(ui: &Ui, room: Rect, known: &KnownClass) -> Option<Opened> {
    let all = &known.gatherings;
    if all.is_empty() {
        let said = if known.map.objectives.is_empty() {
            "None of their results is on an objective yet. Tap a name to see what there is."
        } else {
            "No child has a slip that keeps coming back."
        };
        paint::words(ui, room, said, BODY);
        return None;
    }
    let first = all.iter().take(MOST_GATHERINGS).map(|gathering| {
        let button = Button::new(gathering.title()).icon(Icon::People).filled(Ink::FocusFill);
        (button, Some(gathering.topic.clone()))
    });
    let more = all.len().checked_sub(MOST_GATHERINGS).filter(|&more| more > 0);
    let more = more.map(|more| Button::new(format!("{more} more")));
    let end = room.right() - more.as_ref().map_or(-GAP, Button::width);
    let step = (end - room.left()) / MOST_GATHERINGS.min(all.len().max(2)) as f32;
    let mut opened = None;
    for (place, (button, topic)) in first.enumerate() {
        let left = room.left() + place as f32 * step;
        if button.at(ui, room.with_min_x(left).with_max_x(left + step - GAP)) {
            opened = Some(Opened::Gatherings(topic));
        }
    }
    if more.is_some_and(|more| more.at(ui, room.with_min_x(end))) {
        opened = Some(Opened::Gatherings(None));
    }
    opened
}
