//! Starting from the lesson: a year and a topic, and the puzzles that practise it.

use egui::Ui;

use super::{Frame, Place};
use crate::{
    app::{
        action::Action,
        widgets::{
            Button, Icon,
            gallery::{self, Pictures},
            rows,
        },
    },
    curriculum::{Strand, TOPICS, Topic, YEARS},
    engine::{Level, Recipe, Request},
    pack::{Change, Choice, Levels, MOST_PUZZLES, Order},
    phrase,
    puzzles::practising,
};

#[derive(Default)]
pub struct Topics {
    year: Option<u8>,
    strand: Option<Strand>,
    topic: Option<&'static str>,
}

impl Topics {
    /// Returns the puzzle that was tapped.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: &mut Frame,
        pictures: &mut Pictures,
    ) -> Option<Choice> {
        let (side, main) = frame.body.split_left_right_at_x(frame.body.left() + 350.0);
        let (year, strand) = rows::column(ui, side, "lesson", |ui| self.choose_lesson(ui, frame));
        let is_practised = |topic: &&Topic| {
            topic.strand == strand
                && practising(year, |other| other.code == topic.code).next().is_some()
        };
        let topics: Vec<&Topic> = TOPICS.iter().filter(is_practised).collect();
        self.topic.take_if(|code| topics.iter().all(|topic| topic.code != *code));
        let code = self.topic;
        let (level, levels) = match (year, code) {
            (..=2, _) => (Level::Easy, Levels::only(Level::Easy)),
            // Some topics, such as the mean, only come with a puzzle's hard steps.
            (_, Some(_)) => (Level::Standard, Levels([0, 65, 35])),
            _ => (Level::Standard, Levels::MIXED),
        };
        let found = practising(year, |topic| {
            topic.strand == strand && code.is_none_or(|code| code == topic.code)
        });
        let request = Request { level, year: Some(year), ..Request::default() };
        let choices: Vec<Choice> = found
            .map(|(kind, mode)| Choice {
                kind,
                request: Request { mode: Some(mode.id.into()), ..request.clone() },
            })
            .collect();
        let recipes: Vec<Recipe> = choices.iter().map(Choice::recipe).collect();
        pictures.order(&recipes, frame.workers);
        let mut chosen = None;
        rows::column(ui, main.with_min_x(main.left() + 16.0), "practice", |ui| {
            if topics.len() > 1 {
                let name =
                    |topic: &Topic| format!("{} ({})", phrase::capitalised(topic.name), topic.code);
                let each = topics.iter().map(|topic| (Some(topic.code), name(topic)));
                rows::choose(
                    ui,
                    strand.name(),
                    &mut self.topic,
                    [(None, "All".to_owned())].into_iter().chain(each),
                );
            }
            if Button::new("Make a mixed pack of these").icon(Icon::Page).strong().show(ui) {
                // Each kind has an instruction, and the youngest can take in only a few.
                let few: Vec<Choice> = choices
                    .iter()
                    .take(if year <= 2 { 2 } else { MOST_PUZZLES })
                    .cloned()
                    .collect();
                let order =
                    Order { count: few.len().max(6), choices: few, levels, ..Order::default() };
                frame.ask(Action::edit_pack(Change::Order(
                    order,
                    Some(format!("Year {year}: {}", strand.name())),
                )));
                frame.go_to(Place::Print);
            }
            let size = gallery::card_size(ui, (main.width() / 200.0) as usize, 190.0);
            rows::wrapped(ui, |ui| {
                for (recipe, choice) in recipes.iter().zip(&choices) {
                    let (_, rect) = ui.allocate_space(size);
                    if gallery::card(
                        ui,
                        rect,
                        &[recipe.kind.info.name, recipe.mode.name],
                        pictures.get(recipe),
                    ) {
                        chosen = Some(choice.clone());
                    }
                }
            });
        });
        chosen
    }

    fn choose_lesson(&mut self, ui: &mut Ui, frame: &Frame) -> (u8, Strand) {
        let on_board = frame
            .workspace
            .boards
            .current()
            .and_then(|session| Some(session.game.origin.as_ref()?.recipe.year));
        let mut year = self.year.or(on_board).unwrap_or(4);
        rows::choose(ui, "Year", &mut year, YEARS.map(|year| (year, year.to_string())));
        let is_taught =
            |&strand: &Strand| practising(year, |topic| topic.strand == strand).next().is_some();
        let strands: Vec<Strand> = Strand::ALL.into_iter().filter(is_taught).collect();
        let kept = self.strand.filter(|strand| strands.contains(strand));
        let mut strand = kept.or(strands.first().copied()).unwrap_or(Strand::AddSubtract);
        rows::choose(
            ui,
            "Topic",
            &mut strand,
            strands.iter().map(|&strand| (strand, strand.name())),
        );
        self.year = Some(year);
        self.strand = Some(strand);
        (year, strand)
    }
}
