//! Starting from the lesson: a year and a topic, and the puzzles that practise it.

use egui::{Rect, Ui};

use super::gallery;
use crate::{
    app::{
        App,
        widgets::{Button, Icon, rows},
    },
    curriculum::{Strand, TOPICS, Topic, YEARS},
    engine::{Level, Levels, Recipe, Request},
    phrase,
    puzzles::practising,
};

impl App {
    pub(super) fn show_topics(&mut self, ui: &mut Ui, bar: Rect, body: Rect) {
        let (side, main) = body.split_left_right_at_x(body.left() + 350.0);
        let on_board =
            self.session().and_then(|session| Some(session.game.origin.as_ref()?.recipe.year));
        let mut year = self.picker.year.or(on_board).unwrap_or(4);
        let (picker, mut strand) = (&mut self.picker, Strand::AddSubtract);
        rows::column(ui, side, "lesson", |ui| {
            rows::choose(ui, "Year", &mut year, YEARS.map(|year| (year, year.to_string())));
            let strands: Vec<Strand> = Strand::ALL
                .into_iter()
                .filter(|&strand| {
                    practising(year, move |topic| topic.strand == strand).next().is_some()
                })
                .collect();
            strand = picker
                .strand
                .filter(|strand| strands.contains(strand))
                .or(strands.first().copied())
                .unwrap_or(strand);
            rows::choose(
                ui,
                "Topic",
                &mut strand,
                strands.iter().map(|&strand| (strand, strand.name())),
            );
        });
        (picker.year, picker.strand) = (Some(year), Some(strand));
        let is_practised = |topic: &&Topic| {
            topic.strand == strand
                && practising(year, |other| other.code == topic.code).next().is_some()
        };
        let topics: Vec<&Topic> = TOPICS.iter().filter(is_practised).collect();
        picker.topic.take_if(|code| topics.iter().all(|topic| topic.code != *code));
        let code = picker.topic;
        let found = practising(year, |topic| {
            topic.strand == strand && code.is_none_or(|code| code == topic.code)
        });
        let (level, levels) = match (year, code) {
            (..=2, _) => (Level::Easy, Levels::only(Level::Easy)),
            // Some topics, such as the mean, only come with a puzzle's hard steps.
            (_, Some(_)) => (Level::Standard, Levels([0, 65, 35])),
            _ => (Level::Standard, Levels::MIXED),
        };
        let requests: Vec<_> = found
            .map(|(kind, mode)| {
                (
                    kind,
                    Request {
                        mode: Some(mode.id.into()),
                        level,
                        year: Some(year),
                        ..Request::default()
                    },
                )
            })
            .collect();
        let recipes: Vec<Recipe> =
            requests.iter().map(|(kind, request)| Recipe::nearest(kind, request)).collect();
        self.order_pictures(&recipes);
        rows::column(ui, main.with_min_x(main.left() + 16.0), "practice", |ui| {
            if topics.len() > 1 {
                let each = topics.iter().map(|topic| {
                    (
                        Some(topic.code),
                        format!("{} ({})", phrase::capitalised(topic.name), topic.code),
                    )
                });
                rows::choose(
                    ui,
                    strand.name(),
                    &mut self.picker.topic,
                    [(None, "All".to_owned())].into_iter().chain(each),
                );
            }
            if Button::new("Make a mixed pack of these").icon(Icon::Page).strong().show(ui) {
                // Each kind has an instruction, and the youngest can take in only a few.
                let few = requests.iter().take(if year <= 2 { 2 } else { requests.len() });
                self.order_pack(
                    few.cloned().collect(),
                    levels,
                    format!("Year {year}: {}", strand.name()),
                );
            }
            let size = gallery::card_size(ui, (main.width() / 200.0) as usize, 190.0);
            rows::wrapped(ui, |ui| {
                for (recipe, (kind, request)) in recipes.iter().zip(&requests) {
                    let (_, rect) = ui.allocate_space(size);
                    if gallery::card(
                        ui,
                        rect,
                        &[kind.info.name, recipe.mode.name],
                        self.picker.pictures.get(recipe),
                    ) {
                        self.pick(kind, request.clone());
                    }
                }
            });
        });
        self.picker_bar(ui, bar);
    }
}
