//! One class's pupils. A tap on a pupil opens their name, their group and the year that they work at.

use egui::{Rect, Ui, vec2};

use crate::{
    app::{
        action::Action,
        screens::ScreenFrame,
        widgets::{
            Button, Icon, Toolbar, controls,
            look::{GAP, TARGET},
            rows,
        },
    },
    curriculum::YEARS,
    pack::{Pupil, PupilGroup},
    scene::Ink,
    sheet::MOST_LETTERS,
    store::{ClassList, Doomed, Id, Member, Player, Stamped, Who, names},
};

const TILE: egui::Vec2 = vec2(150.0, 62.0);
const EDITOR_HEIGHT: f32 = 212.0;

#[derive(Default)]
pub struct Pupils {
    editing: Option<Id>,
    is_renaming_class: bool,
    /// The class may be watching, so groups and years show only when the teacher asks.
    shows_groups: bool,
}

enum Tool {
    AddNames,
    Groups,
    Rename,
    Delete,
}

impl Pupils {
    /// True if names are to be added.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: &mut ScreenFrame,
        room: Rect,
        before: &ClassList,
    ) -> bool {
        let mut class = before.clone();
        let (tools, mut tiles) = room.split_top_bottom_at_y(room.top() + TARGET + GAP);
        if let Some(member) = self.editing.and_then(|id| class.member_mut(id)) {
            let (above, editor) = tiles.split_top_bottom_at_y(tiles.bottom() - EDITOR_HEIGHT);
            tiles = above.with_max_y(above.bottom() - GAP);
            rows::column(ui, editor, "pupil", |ui| {
                rows::card(ui, "", |ui| self.edit(ui, frame, before.id, member))
            });
        }
        rows::column(ui, tiles, "pupils", |ui| {
            if self.is_renaming_class {
                edit_name(ui, "The class's name", &mut class.name, MOST_LETTERS);
            }
            self.show_tiles(ui, &class);
        });
        if class != *before {
            frame.ask(Action::KeepClass(class));
        }
        let mut bar = Toolbar::default();
        bar.lead(Button::new("Add names").icon(Icon::Plus), Tool::AddNames);
        bar.lead(
            Button::new("Show groups").icon(Icon::Eye).selected(self.shows_groups),
            Tool::Groups,
        );
        bar.trail(
            Button::new("Rename the class")
                .face("Rename")
                .icon(Icon::Pencil)
                .selected(self.is_renaming_class),
            Tool::Rename,
        );
        bar.trail(Button::new("Delete the class").face("Delete").icon(Icon::Bin), Tool::Delete);
        let tool = bar.show(ui, tools.with_max_y(tools.top() + TARGET));
        match tool {
            Some(Tool::Groups) => self.shows_groups ^= true,
            Some(Tool::Rename) => self.is_renaming_class ^= true,
            Some(Tool::Delete) => frame.ask(Action::OfferToErase(Doomed::Class(before.id))),
            Some(Tool::AddNames) | None => {}
        }
        matches!(tool, Some(Tool::AddNames))
    }

    fn show_tiles(&mut self, ui: &mut Ui, class: &ClassList) {
        let pupils = class.pupils();
        let tiles = rows::tiles(ui, pupils.len(), TILE);
        for (place, (pupil, member)) in pupils.iter().zip(class.members()).enumerate() {
            let name = Pupil::told_apart(&pupils, place);
            let button = if self.shows_groups {
                let group = pupil.group.unwrap_or_default();
                let needs = pupil
                    .year
                    .map_or(group.name().into(), |year| format!("{}, Year {year}", group.name()));
                let is_usual = group == PupilGroup::Core && pupil.year.is_none();
                Button::new(format!("{name}, {needs}"))
                    .face(name)
                    .under(needs)
                    .filled(if is_usual { Ink::Cell } else { Ink::Tint(group as usize) })
            } else {
                Button::new(name)
            };
            let is_open = self.editing == Some(member.id);
            if button.selected(is_open).at(ui, tiles[place]) {
                self.editing = (!is_open).then_some(member.id);
            }
        }
    }

    fn edit(&mut self, ui: &mut Ui, frame: &mut ScreenFrame, class: Id, member: &mut Member) {
        ui.columns(2, |halves| {
            edit_name(&mut halves[0], "The pupil's name", &mut member.name, names::LONGEST_NAME);
            let groups = PupilGroup::ALL.map(|group| (group, group.name()));
            if let Some(group) = controls::choice(
                &mut halves[1],
                "Group",
                &member.group.get().unwrap_or_default(),
                groups,
            ) {
                member.group.set(Some(group));
            }
        });
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 2.0 * TARGET - GAP));
        let (years, tools) = row.split_left_right_at_x(row.right() - 2.0 * (TARGET + GAP));
        let options = [(None, "Same".to_owned())]
            .into_iter()
            .chain(YEARS.map(|year| (Some(year), year.to_string())));
        let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(years));
        if let Some(year) =
            controls::choice(&mut inside, "Works at year", member.year.get(), options)
        {
            member.year.set(year);
        }
        let mut bar = Toolbar::default();
        bar.trail(Button::picture("Delete this pupil", Icon::Bin), Some(member.id));
        bar.trail(Button::picture("Done", Icon::Tick), None);
        match bar.show(ui, tools.with_min_y(tools.bottom() - TARGET - GAP)) {
            Some(Some(pupil)) => frame.ask(Action::OfferToErase(Doomed::Person(Who {
                class: Some(class),
                player: Player::Pupil(pupil),
            }))),
            Some(None) => self.editing = None,
            None => {}
        }
    }
}

fn edit_name(ui: &mut Ui, label: &str, name: &mut Stamped<String>, longest: usize) {
    let mut typed = name.get().clone();
    if controls::text(ui, label, &mut typed, "").changed() {
        name.set(typed.chars().filter(|letter| !letter.is_control()).take(longest).collect());
    }
}
