//! The very pages that the PDF will get, remade on another thread whenever anything changes.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::{
    app::{
        App,
        widgets::{Button, Icon, look, paint, rows},
    },
    engine::Progress,
    phrase,
    play::Direction,
    refusal::Result,
    scene::{Ink, Palette, Pen, Scene, font},
    sheet::Booklet,
    store::Pack,
};

#[derive(Default)]
pub struct Preview {
    /// What was last sent to be laid out.
    of: Option<Pack>,
    making: Option<Arc<Progress>>,
    booklet: Option<Result<Booklet>>,
    page: usize,
    drawn: Option<(usize, Scene)>,
}

impl App {
    pub(super) fn show_preview(&mut self, ui: &mut Ui, room: Rect) {
        let pack = self.to_print();
        if !self.workshop.preview.of.as_ref().is_some_and(|shown| shown.is_same_as(&pack)) {
            self.remake_preview(pack);
        }
        let (paper, controls) = room.split_top_bottom_at_y(room.bottom() - look::TARGET);
        let preview = &mut self.workshop.preview;
        let booklet = match &preview.booklet {
            Some(Ok(booklet)) => booklet,
            Some(Err(refusal)) => {
                return rows::column(ui, paper.shrink(24.0), "refusal", |ui| {
                    rows::title(ui, &phrase::sentence(refusal))
                });
            }
            None => return,
        };
        let last = booklet.page_count() - 1;
        let number = preview.page.min(last);
        preview.drawn.take_if(|(drawn, _)| *drawn != number);
        let (_, page) = preview.drawn.get_or_insert_with(|| {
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
        let status = match (&preview.making, lacking) {
            (Some(progress), _) => {
                format!("Making the pages: {:.0}%", 100.0 * progress.share_done())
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
        preview.page = number + usize::from(on) - usize::from(back);
        if preview.making.is_some() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
    }

    fn remake_preview(&mut self, pack: Pack) {
        self.workshop.preview.making.take().inspect(|progress| progress.cancel());
        self.workshop.preview.of = Some(pack.clone());

        let making = self.work_quietly(
            move |progress| Booklet::new(&pack, progress),
            |app, booklet| {
                let preview = &mut app.workshop.preview;
                (preview.booklet, preview.drawn, preview.making) = (Some(booklet), None, None);
            },
        );
        self.workshop.preview.making = Some(making);
    }
}
