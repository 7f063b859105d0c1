//! The very pages that the PDF will get, remade on another thread whenever anything changes.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::{
    app::{
        screens::Frame,
        widgets::{Button, Icon, look, paint, rows},
        workers::Task,
    },
    engine::Game,
    pack::Draft,
    phrase,
    play::Direction,
    refusal::Result,
    scene::{Ink, Palette, Pen, Scene, font},
    sheet::Booklet,
};

#[derive(Default)]
pub struct Preview {
    /// What was last sent to be laid out, and the one puzzle that stood in for the pack's.
    of: Option<(Arc<Draft>, Option<Game>)>,
    making: Option<Task<Booklet>>,
    booklet: Option<Result<Booklet>>,
    page: usize,
    drawn: Option<(usize, Scene)>,
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, room: Rect, frame: &Frame, only: Option<&Game>) {
        self.keep_up(frame, only);
        let (paper, controls) = room.split_top_bottom_at_y(room.bottom() - look::TARGET);

        let booklet = match &self.booklet {
            Some(Ok(booklet)) => booklet,
            Some(Err(refusal)) => {
                return rows::column(ui, paper.shrink(24.0), "refusal", |ui| {
                    rows::title(ui, &phrase::sentence(refusal))
                });
            }
            None => return,
        };
        let last = booklet.page_count() - 1;
        let number = self.page.min(last);
        self.drawn.take_if(|(drawn, _)| *drawn != number);
        let (_, page) = self.drawn.get_or_insert_with(|| {
            let (drawn, mut page) = (booklet.page(number), Scene::default());
            (page.width, page.height) = (drawn.width, drawn.height);
            page.shape(page.frame(), Ink::Page, Pen::new(Ink::Faint, 1.0));
            page.items.extend(drawn.items);
            (number, page)
        });
        let paper = paper.with_max_y(paper.bottom() - look::GAP);
        let (corner, scale) = paint::fit(page, paper);
        paint::items(ui.painter(), page, corner, scale, &Palette::PRINT);
        paint::describe(
            ui,
            paper,
            "preview",
            &format!("Preview: {}", phrase::joined(page.texts().map(|text| &text.text), " ")),
        );
        let lacking = page
            .texts()
            .flat_map(|text| text.text.chars())
            .find(|&character| font::face(false).glyph(character).is_none());
        let status = match (&self.making, lacking) {
            (Some(task), _) => {
                format!("Making the pages: {:.0}%", 100.0 * task.progress.share_done())
            }
            (None, Some(character)) => format!("The font lacks U+{:04X}", u32::from(character)),
            (None, None) => format!("Page {} of {}", number + 1, last + 1),
        };
        let controls =
            Rect::from_center_size(controls.center(), egui::vec2(360.0, controls.height()));
        let turn = |ui: &mut Ui, name: &str, direction, enabled| {
            Button::picture(name, Icon::Arrow(direction)).enabled(enabled).show(ui)
        };
        let back = rows::strip(ui, controls, true, |ui| {
            turn(ui, "Page before", Direction::Left, number > 0)
        });
        let on = rows::strip(ui, controls, false, |ui| {
            turn(ui, "Next page", Direction::Right, number < last)
        });
        ui.put(controls.shrink2(egui::vec2(look::TARGET, 0.0)), egui::Label::new(status));
        self.page = number + usize::from(on) - usize::from(back);
        if self.making.is_some() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
    }

    fn keep_up(&mut self, frame: &Frame, only: Option<&Game>) {
        let draft = frame.workspace.pack.draft();
        let is_current = self.of.as_ref().is_some_and(|(shown, game)| {
            let is_same_game = match (game, only) {
                (Some(game), Some(only)) => game.is_copy_of(only),
                (game, only) => game.is_none() && only.is_none(),
            };
            Arc::ptr_eq(shown, draft) && is_same_game
        });
        if !is_current && (only.is_some() || !draft.pack.games.is_empty()) {
            let (draft, only) = (draft.clone(), only.cloned());
            self.of = Some((draft.clone(), only.clone()));
            self.making = Some(frame.workers.start(move |progress| match only {
                Some(game) => Booklet::new(&draft.pack.with_games(vec![game], progress)?, progress),
                None => Booklet::new(&draft.pack, progress),
            }));
        }
        if let Some(booklet) = Task::take_outcome(&mut self.making) {
            self.booklet = Some(booklet);
            self.drawn = None;
        }
    }
}
