//! The chart with its title, its empty labels and the bank that they are laid from.

use super::{super::list, Chart};
use crate::{
    board::{Board, Part, Slot},
    engine::{Surface, Tap, View, gestures},
    scene::{Pen, Rect, Scene, Style, props, pt},
    text::{Text, text},
};

const TITLE: Style = Style::GIVEN.sized(54.0);
/// The least that a name may shrink to on its label.
const NAME: Style = Style::GIVEN.sized(44.0);
const LABEL_HEIGHT: f32 = 100.0;

impl Surface for Chart {
    fn start(&self) -> Board {
        Board::blank(self.size())
    }

    fn picks(&self, _slot: Slot) -> usize {
        self.size()
    }

    fn instruction(&self) -> Text {
        let noun = self.noun();
        text!("The labels have fallen off! Use the clues to give each {noun} its label.", noun)
    }

    fn gesture(&self) -> &'static str {
        "Drag a label to its place, or tap one and then the other."
    }

    fn tap(&self, board: &Board, held: Option<Part>, part: Part) -> Tap {
        gestures::lay_card(board, held, part, &Vec::from_iter(0..self.size()))
    }

    fn draw(&self, view: &View) -> Scene {
        let names = &self.data.names;
        let board = view.board;
        let widest = names.iter().map(|name| NAME.width(name)).fold(120.0, f32::max);
        let label = pt(widest + 16.0, LABEL_HEIGHT);
        let plan = self.plan(label, view.space.paper);
        let width = plan.size.x.max(TITLE.width(&self.data.title) + 8.0);
        let bank = Rect::new(4.0, plan.size.y + 20.0, width - 8.0, 0.0);
        let cards = props::tray(bank, names.len(), label.x, 84.0);
        let picture = pt(width, cards.last().map_or(plan.size.y, |card| card.bottom() + 6.0));
        let sentences: Vec<Text> = self.clues.iter().map(|clue| self.sentence(clue)).collect();
        let (mut scene, corner) = list::scene(view.space, picture, &sentences, |clue| {
            self.is_spent(board, &self.clues[clue])
        });
        let plan = plan.shifted(corner);
        scene.text(corner + pt(width / 2.0, 36.0), &self.data.title, TITLE);
        self.draw_plot(&mut scene, &plan, view.space.paper);
        for (series, place) in plan.labels.iter().enumerate() {
            let name = board.pick(series).map(|name| &*names[name]);
            let said =
                format!("label of {}, {}", self.series_name(series), name.unwrap_or("empty"));
            scene.tile(Part::Slot(series), place.rounded(14.0), view.fill(series), Pen::EDGE, said);
            if let Some(name) = name {
                scene.maths_in(place.shrunk(7.0), name, view.style(series).sized(54.0));
            }
        }
        for (name, place) in cards.into_iter().enumerate() {
            let is_laid = board.slot_of(name).is_some();
            props::card(&mut scene, name, place.shifted(corner), &names[name], is_laid);
        }
        scene
    }
}
