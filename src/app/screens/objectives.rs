//! Starting from the lesson: finding an objective, and choosing a puzzle or a sheet on it.

use std::collections::BTreeSet;

use egui::{Key, Ui, vec2};

use super::{Place, ScreenFrame, back_button};
use crate::{
    app::{
        action::Action,
        input::keys,
        widgets::{
            Button, Icon, controls,
            gallery::{self, Pictures},
            look::{GAP, TARGET},
            rows,
        },
    },
    curriculum::{Strand, YEARS},
    engine::{Level, Recipe},
    objectives::{self, OBJECTIVES, Objective},
    pack::{Change, Choice, Levels, Order},
};

const SIDE_WIDTH: f32 = 350.0;
const TILE: egui::Vec2 = vec2(350.0, 64.0);
const CARD: egui::Vec2 = vec2(200.0, 210.0);
const MOST_LETTERS: usize = 80;

#[derive(Default)]
pub struct Objectives {
    search: String,
    /// `None` for them all.
    strand: Option<Strand>,
    opened: Option<(&'static Objective, Level)>,
}

impl Objectives {
    pub fn close(&mut self) {
        self.opened = None;
    }

    /// Changes the year as it is tapped, and returns the puzzle that was tapped.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: &mut ScreenFrame,
        year: &mut u8,
        pictures: &mut Pictures,
    ) -> Option<Choice> {
        if let Some((objective, level)) = self.opened {
            let room = rows::readable(frame.body);
            return rows::column(ui, room, objective.id, |ui| {
                self.show_one(ui, frame, objective, level, pictures)
            });
        }
        let (side, main) = rows::panes(frame.body, SIDE_WIDTH);
        rows::column(ui, side, "finding", |ui| {
            rows::card(ui, "", |ui| self.show_finding(ui, year))
        });
        // Each list has its own place to scroll from.
        let list = format!("{year} {:?} {}", self.strand, self.search);
        rows::column(ui, main, &list, |ui| {
            if self.is_searching() { self.show_found(ui, *year) } else { self.show_year(ui, *year) }
        })
    }

    fn is_searching(&self) -> bool {
        !self.search.trim().is_empty()
    }

    fn open(&mut self, objective: &'static Objective) {
        self.opened = Some((objective, objective.usual_level()));
    }

    fn show_finding(&mut self, ui: &mut Ui, year: &mut u8) {
        let search =
            controls::text(ui, "Search", &mut self.search, "Try borrowing, bus stop or 8x");
        self.search = self.search.chars().take(MOST_LETTERS).collect();
        if search.lost_focus()
            && keys::pressed(ui.ctx(), &[Key::Enter])
            && self.is_searching()
            && let Some(best) = objectives::search(&self.search, Some(*year)).first()
        {
            self.open(best);
        }
        if controls::choose(ui, "Year", year, YEARS.map(|year| (year, year.to_string()))) {
            self.search.clear();
            self.strand = None;
        }
        let each = strands(*year).into_iter().map(|strand| (Some(strand), strand.name()));
        if controls::choose(ui, "Strand", &mut self.strand, [(None, "All")].into_iter().chain(each))
        {
            self.search.clear();
        }
    }

    fn show_year(&mut self, ui: &mut Ui, year: u8) -> Option<Choice> {
        let mut chosen = None;
        for strand in strands(year) {
            if self.strand.is_none_or(|only| only == strand) {
                rows::heading(ui, strand.name());
                let listed = OBJECTIVES
                    .iter()
                    .filter(|objective| objective.year == year && objective.strand == strand);
                chosen = self.show_tiles(ui, &Vec::from_iter(listed), Some(year)).or(chosen);
            }
        }
        chosen
    }

    fn show_found(&mut self, ui: &mut Ui, year: u8) -> Option<Choice> {
        let found = objectives::search(&self.search, Some(year));
        if found.is_empty() {
            rows::empty(
                ui,
                Icon::Lens,
                "No puzzle is on that",
                "Try fewer words, or tap a year to see all that it has.",
            );
        }
        self.show_tiles(ui, &found, None)
    }

    /// A tile opens its objective, and its triangle goes straight to the board.
    fn show_tiles(
        &mut self,
        ui: &mut Ui,
        listed: &[&'static Objective],
        year: Option<u8>,
    ) -> Option<Choice> {
        let mut chosen = None;
        for (&objective, tile) in listed.iter().zip(rows::tiles(ui, listed.len(), TILE)) {
            let (words, play) = tile.split_left_right_at_x(tile.right() - TARGET - GAP / 2.0);
            let under = match year {
                Some(year) if year == objective.year => objective.example.to_owned(),
                _ => format!("Year {}  ·  {}", objective.year, objective.example),
            };
            if Button::new(objective.title).under(under).left_aligned().at(ui, words) {
                self.open(objective);
            }
            if Button::picture(format!("Play: {}", objective.title), Icon::Play)
                .quiet()
                .at(ui, play)
            {
                chosen = Choice::first_for(objective);
            }
        }
        chosen
    }

    fn show_one(
        &mut self,
        ui: &mut Ui,
        frame: &mut ScreenFrame,
        objective: &'static Objective,
        mut level: Level,
        pictures: &mut Pictures,
    ) -> Option<Choice> {
        let goes_back = back_button().show(ui);
        let mut chosen = None;
        rows::card(ui, objective.title, |ui| {
            let year = objective.year;
            let strand = objective.strand.name();
            rows::note(ui, &format!("Year {year}  ·  {strand}  ·  {}", objective.example));
            controls::choose(
                ui,
                "Level",
                &mut level,
                Level::ALL.map(|level| (level, level.name())),
            );
            chosen = show_puzzles(ui, frame, objective, level, pictures);
            if Button::new("Make a sheet").icon(Icon::Page).strong().show_wide(ui) {
                frame.ask(Action::edit_pack(sheet(objective, level)));
                frame.go_to(Place::Print);
            }
        });
        self.opened = Some((objective, level)).filter(|_| !goes_back);
        let neighbours = [
            ("The step before", Vec::from_iter(objective.before())),
            ("The step after", Vec::from_iter(objective.next())),
        ];
        for (heading, listed) in neighbours.into_iter().filter(|(_, listed)| !listed.is_empty()) {
            rows::heading(ui, heading);
            chosen = self.show_tiles(ui, &listed, Some(objective.year)).or(chosen);
        }
        chosen
    }
}

fn strands(year: u8) -> BTreeSet<Strand> {
    OBJECTIVES
        .iter()
        .filter(|objective| objective.year == year)
        .map(|objective| objective.strand)
        .collect()
}

fn show_puzzles(
    ui: &mut Ui,
    frame: &ScreenFrame,
    objective: &Objective,
    level: Level,
    pictures: &mut Pictures,
) -> Option<Choice> {
    let choices = Vec::from_iter(objective.ways.iter().map(|way| Choice::of(way, level)));
    let recipes: Vec<Recipe> = choices.iter().map(Choice::recipe).collect();
    pictures.order(&recipes, frame.workers);
    rows::heading(ui, "Tap one to put it on the board");
    let tiles = rows::tiles(ui, choices.len(), CARD);
    let is_tapped = |&place: &usize| {
        gallery::card(
            ui,
            tiles[place],
            &[recipes[place].kind.info.name],
            pictures.get(&recipes[place]),
        )
    };
    // Every card is drawn, whichever is tapped.
    Vec::from_iter((0..choices.len()).filter(is_tapped))
        .first()
        .map(|&place| choices[place].clone())
}

fn sheet(objective: &Objective, level: Level) -> Change {
    let choices = objective.ways_for_a_sheet().iter().map(|way| Choice::of(way, level)).collect();
    let order = Order { choices, levels: Levels::only(level), ..Order::default() };
    Change::Order(order, Some(String::new()))
}
