//! Marking: the packs that were printed, the pupils of one in print order, and then each sheet.

mod sheet;

use std::collections::{BTreeMap, BTreeSet};

use egui::{Key, Ui, vec2};

use crate::{
    app::{
        action::Action,
        input::keys,
        screens::{Place, ScreenFrame, back_button},
        widgets::{Button, Icon, Toolbar, rows},
    },
    assessment::{Marking, SheetState},
    phrase,
    play::Direction,
    scene::Ink,
    store::{self, ClassList, Go, Id, Outcome, PrintedPack, Says, Who, Workspace},
};
use sheet::SheetView;

const TILE: egui::Vec2 = vec2(150.0, 62.0);
const THE_REST: &str = "The rest were all right";

#[derive(Default)]
pub struct MarkScreen {
    marking: Option<Marking>,
    /// The sheet that is open. With none, everybody is shown.
    sheet: Option<(usize, SheetView)>,
    /// Those that were last marked right all at once, until a sheet is opened.
    the_rest: Vec<usize>,
    /// How many sheets of each pack are marked or handed in, and the revision of the evidence that says so.
    progress: Option<(u64, BTreeMap<Id, usize>)>,
}

enum Tool {
    Close,
    Everyone,
    Turn(usize),
    TheRest,
    UndoTheRest,
    GoTo(Place),
}

impl MarkScreen {
    pub fn open(&mut self, marking: Marking) {
        *self = Self { marking: Some(marking), ..Self::default() };
    }

    pub fn is_open(&self) -> bool {
        self.marking.is_some()
    }

    pub fn show_packs(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, class: &ClassList) {
        let workspace = frame.workspace;
        let from_tablets = Button::new("Take in work from tablets").icon(Icon::QrCode);
        if from_tablets.show(ui) {
            frame.go_to(Place::HandIns);
        }
        let revision = workspace.evidence.revision();
        self.progress.take_if(|(found_at, _)| *found_at != revision);
        let (_, progress) =
            self.progress.get_or_insert_with(|| (revision, progress(workspace, class)));
        let is_theirs = |line: &&PrintedPack| line.list == Some(class.id) || line.pupils == 0;
        let packs =
            Vec::from_iter(workspace.printed.iter().rev().map(|line| &**line).filter(is_theirs));
        if packs.is_empty() {
            let advice = "Print a sheet for this class, and it will wait here to be marked.";
            return rows::empty(ui, Icon::Tick, "Nothing to mark yet", advice);
        }
        for line in packs {
            let everyone = if line.pupils == 0 { class.members().len() } else { line.named.len() };
            let said = match progress.get(&line.id) {
                None => "not marked".to_owned(),
                Some(&done) if done >= everyone => "all marked".to_owned(),
                Some(done) => format!("{done} of {everyone} marked"),
            };
            let when = line.when.strftime("%a %-d %b, %H:%M");
            let button = Button::new(format!("Mark {}, {when}", line.subject()))
                .face(line.subject())
                .under(format!("{when}  ·  {said}"));
            if button.left_aligned().show_wide(ui) {
                frame.ask(Action::Mark(line.id));
            }
        }
    }

    pub fn show_open(&mut self, ui: &mut Ui, frame: &mut ScreenFrame) {
        let Some(marking) = &mut self.marking else { return };
        let count = marking.sheets.len();
        let place = self.sheet.as_ref().map(|(place, _)| *place);
        let next = marking.next_unmarked(None);
        let mut tool = bar(marking, place, !self.the_rest.is_empty()).show(ui, frame.bar);
        match &mut self.sheet {
            Some((place, view)) => {
                if view.show(ui, frame, &mut marking.sheets[*place]) {
                    let next = marking.next_unmarked(Some(*place)).filter(|next| next > place);
                    tool = Some(next.map_or(Tool::Everyone, Tool::Turn));
                }
                let pressed = |key| keys::pressed(ui.ctx(), &[key]);
                tool = tool
                    .or(pressed(Key::PageDown).then(|| Tool::Turn((*place + 1).min(count - 1))))
                    .or(pressed(Key::PageUp).then(|| Tool::Turn(place.saturating_sub(1))))
                    .or(pressed(Key::Escape).then_some(Tool::Everyone));
            }
            None => {
                let tapped =
                    rows::column(ui, frame.body, "sheets", |ui| show_everyone(ui, marking));
                let by_key = keys::pressed(ui.ctx(), &[Key::Enter]).then(|| next.unwrap_or(0));
                tool = tool.or(tapped.or(by_key).map(Tool::Turn)).or(keys::pressed(
                    ui.ctx(),
                    &[Key::Escape],
                )
                .then_some(Tool::Close));
            }
        }
        if keys::shortcut(ui.ctx(), Key::D) && next.is_some() {
            tool = Some(Tool::TheRest);
        }
        if keys::shortcut(ui.ctx(), Key::Z) {
            tool = Some(Tool::UndoTheRest).filter(|_| !self.the_rest.is_empty());
        }
        match tool {
            Some(Tool::TheRest) => self.the_rest = marking.the_rest_were_right(),
            Some(Tool::UndoTheRest) => {
                marking.set_sheets(&std::mem::take(&mut self.the_rest), Outcome::Unmarked);
            }
            Some(Tool::Turn(_)) => self.the_rest.clear(),
            _ => {}
        }
        let changes = marking.changes(store::now());
        if !changes.is_empty() {
            frame.ask(Action::Record(changes));
        }
        match tool {
            Some(Tool::Close) => self.marking = None,
            Some(Tool::Everyone | Tool::TheRest | Tool::UndoTheRest) => self.sheet = None,
            Some(Tool::Turn(place)) => self.sheet = Some((place, SheetView::default())),
            Some(Tool::GoTo(place)) => frame.go_to(place),
            None => {}
        }
    }
}

fn progress(workspace: &Workspace, class: &ClassList) -> BTreeMap<Id, usize> {
    fn marked(go: &Go) -> Option<(Id, &Who)> {
        if let Some(pack) = go.from_pack {
            return Some((pack, &go.who));
        }
        let &Says::Marked { pack, outcome, .. } = go.says()? else { return None };
        (outcome != Outcome::Unmarked).then_some((pack, &go.who))
    }
    let goes = workspace.evidence.all().filter(|go| go.who.class == Some(class.id));
    let mut counts = BTreeMap::new();
    for (pack, _) in BTreeSet::from_iter(goes.filter_map(marked)) {
        *counts.entry(pack).or_default() += 1;
    }
    counts
}

fn bar(marking: &Marking, place: Option<usize>, can_undo: bool) -> Toolbar<Tool> {
    let mut bar = Toolbar::default();
    let count = marking.sheets.len();
    let next = marking.next_unmarked(None);
    let the_rest = Button::new(THE_REST).icon(Icon::Tick).enabled(next.is_some()).unfocusable();
    match (place, next) {
        (Some(place), _) => {
            let arrow = |name, way| Button::picture(name, Icon::Arrow(way)).unfocusable();
            bar.lead(Button::new("Everyone").icon(Icon::People).unfocusable(), Tool::Everyone);
            // It keeps clear of where Start marking was, so a double tap cannot reach it.
            bar.lead(the_rest, Tool::TheRest);
            bar.trail(
                arrow("The sheet before", Direction::Left).enabled(place > 0),
                Tool::Turn(place.saturating_sub(1)),
            );
            bar.trail(
                arrow("The sheet after", Direction::Right).enabled(place + 1 < count),
                Tool::Turn(place + 1),
            );
            bar.title(format!("{}  ·  {} of {count}", marking.sheets[place].name, place + 1));
        }
        (None, Some(next)) => {
            bar.lead(back_button(), Tool::Close);
            bar.title(&marking.title);
            bar.trail(the_rest, Tool::TheRest);
            let start = Button::new(if next == 0 { "Start marking" } else { "Carry on" });
            bar.trail(start.icon(Icon::Pencil).strong().unfocusable(), Tool::Turn(next));
        }
        (None, None) => {
            bar.lead(back_button(), Tool::Close);
            bar.title("All marked");
            if can_undo {
                let undo = Button::new("Unmark the rest").face("Undo").icon(Icon::Undo);
                bar.lead(undo, Tool::UndoTheRest);
            }
            bar.trail(Button::new("Class map").icon(Icon::Grid), Tool::GoTo(Place::Map));
            bar.trail(Button::new("Next sheet").icon(Icon::Bulb).strong(), Tool::GoTo(Place::Plan));
        }
    }
    bar
}

/// Returns the sheet that was tapped.
fn show_everyone(ui: &mut Ui, marking: &Marking) -> Option<usize> {
    rows::note(ui, "In the order that they were printed. Tap a name to mark that child's sheet.");
    let tiles = rows::tiles(ui, marking.sheets.len(), TILE);
    let mut tapped = None;
    for (place, sheet) in marking.sheets.iter().enumerate() {
        let state = sheet.state();
        let fill = match state {
            SheetState::Unmarked => Ink::Cell,
            SheetState::Absent | SheetState::OnScreen => Ink::Page,
            SheetState::Marked { mistakes: 0, is_finished: true } => Ink::GoodFill,
            SheetState::Marked { .. } => Ink::FocusFill,
        };
        let said = told(state);
        let button = Button::new(format!("{}: {said}", sheet.name)).face(&sheet.name).under(said);
        if button.filled(fill).unfocusable().at(ui, tiles[place]) {
            tapped = Some(place);
        }
    }
    tapped
}

fn told(state: SheetState) -> String {
    match state {
        SheetState::Unmarked => "to mark".into(),
        SheetState::OnScreen => "on a screen".into(),
        SheetState::Absent => "absent".into(),
        SheetState::Marked { mistakes: 0, is_finished: true } => "all right".into(),
        SheetState::Marked { mistakes: 0, is_finished: false } => "not finished".into(),
        SheetState::Marked { mistakes, is_finished: true } => phrase::counted(mistakes, "slip"),
        SheetState::Marked { mistakes, is_finished: false } => {
            format!("{}, not finished", phrase::counted(mistakes, "slip"))
        }
    }
}
