//! The very pages that the PDF will get, remade on another thread whenever anything changes.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::{
    app::{
        screens::ScreenFrame,
        widgets::{Button, Icon, look, paint, rows},
        workers::Task,
    },
    engine::{Game, Progress},
    pack::PackDraft,
    phrase,
    play::Direction,
    refusal::Result,
    scene::{Ink, Palette, Pen, Scene, shaping},
    sheet::{Booklet, Pages},
};

#[derive(Default)]
pub struct Preview {
    /// What was last sent to be laid out, and the one puzzle that stood in for the pack's.
    of: Option<(Arc<PackDraft>, Option<Game>)>,
    making: Option<Task<Booklet>>,
    /// The first pupil's pages, which are shown while the rest are laid out.
    beginning: Option<Task<Booklet>>,
    booklet: Option<Result<Booklet>>,
    page: usize,
    drawn: Option<(usize, Scene)>,
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, room: Rect, frame: &ScreenFrame, only: Option<&Game>) {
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
            let drawn = booklet.page(number);
            let mut page = Scene { width: drawn.width, height: drawn.height, ..Scene::default() };
            page.shape(page.frame(), Ink::Page, Pen::new(Ink::Faint, 1.0));
            page.items.extend(drawn.items);
            page.pictures = drawn.pictures;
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
        let is_lacking = !booklet.warnings().is_empty()
            || page.texts().any(|text| !shaping::can_set(&text.text));
        let status = match &self.making {
            Some(task) => format!("Making the pages: {:.0}%", 100.0 * task.progress.share_done()),
            None if is_lacking => format!("{} of {}. A font is missing.", number + 1, last + 1),
            None => format!("Page {} of {}", number + 1, last + 1),
        };
        let controls = Rect::from_center_size(
            controls.center(),
            egui::vec2(controls.width().min(360.0), controls.height()),
        );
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

    fn keep_up(&mut self, frame: &ScreenFrame, only: Option<&Game>) {
        let draft = frame.workspace.pack.draft();
        let is_current = self.of.as_ref().is_some_and(|(shown, game)| {
            let is_same_game = match (game, only) {
                (Some(game), Some(only)) => game.is_copy_of(only),
                (game, only) => game.is_none() && only.is_none(),
            };
            Arc::ptr_eq(shown, draft) && is_same_game
        });
        if !is_current && (only.is_some() || !draft.pack.games.is_empty()) {
            let draft = draft.clone();
            let only = only.cloned();
            self.of = Some((draft.clone(), only.clone()));
            let pack = draft.clone();
            let is_large = only.is_none() && draft.pack.sheets.len() > 1 && self.page == 0;
            self.beginning = is_large.then(|| {
                frame.workers.start(async move |progress: &Progress| {
                    Booklet::beginning(&pack.pack, progress).await
                })
            });
            self.making = Some(frame.workers.start(async move |progress: &Progress| match only {
                Some(game) => {
                    Booklet::new(&draft.pack.with_only(game, progress).await?, progress).await
                }
                None => Booklet::new(&draft.pack, progress).await,
            }));
        }
        let whole = Task::take_outcome(&mut self.making).inspect(|_| self.beginning = None);
        if let Some(booklet) = whole.or_else(|| Task::take_outcome(&mut self.beginning)) {
            self.booklet = Some(booklet);
            self.drawn = None;
        }
    }
}
