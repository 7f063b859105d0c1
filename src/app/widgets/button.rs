//! The one button: large, named for a screen reader, with a word, an icon or both.

use egui::{Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::{
    Icon,
    look::{self, TARGET},
    paint,
};
use crate::scene::{Ink, Scene, Style, pt};

const ICON_SIDE: f32 = 21.0;
const PADDING: f32 = 12.0;

#[derive(Clone)]
pub struct Button {
    name: String,
    face: String,
    under: String,
    fill: Ink,
    icon: Option<Icon>,
    size: f32,
    strong: bool,
    selected: Option<bool>,
    enabled: bool,
    sense: Sense,
}

impl Button {
    pub fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        Self {
            face: name.clone(),
            under: String::new(),
            fill: Ink::Cell,
            name,
            icon: None,
            size: 18.0,
            strong: false,
            selected: None,
            enabled: true,
            sense: Sense::click(),
        }
    }

    /// Shows only the icon.
    pub fn picture(name: impl Into<String>, icon: Icon) -> Self {
        Self::new(name).face("").icon(icon)
    }

    /// What is written on it, where that is shorter than its name.
    pub fn face(self, face: impl Into<String>) -> Self {
        Self { face: face.into(), ..self }
    }

    /// A second, smaller line.
    pub fn under(self, under: impl Into<String>) -> Self {
        Self { under: under.into(), ..self }
    }

    pub fn filled(self, fill: Ink) -> Self {
        Self { fill, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// The thing to press next.
    pub fn strong(self) -> Self {
        Self { strong: true, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Leaves Tab, Space and the arrows to the board.
    pub fn unfocusable(self) -> Self {
        Self { sense: Sense::CLICK, ..self }
    }

    pub fn width(&self) -> f32 {
        (self.content_width() + 2.0 * PADDING).max(TARGET)
    }

    /// True when it is pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let (id, rect) = ui.allocate_space(vec2(self.width().min(ui.max_rect().width()), TARGET));
        self.interact(ui, id, rect)
    }

    pub fn at(self, ui: &Ui, rect: Rect) -> bool {
        let id = ui.scope_id().with((&self.name, rect.min.x as i32, rect.min.y as i32));
        self.interact(ui, id, rect)
    }

    fn style(&self, ink: Ink) -> Style {
        Style::new(self.size, ink).bold().left()
    }

    fn icon_width(&self) -> f32 {
        self.icon.map_or(0.0, |_| {
            ICON_SIDE * (self.size / 18.0).min(1.3) + if self.face.is_empty() { 0.0 } else { 8.0 }
        })
    }

    fn content_width(&self) -> f32 {
        self.icon_width() + self.style(Ink::Given).width(&self.face)
    }

    fn interact(self, ui: &Ui, id: egui::Id, rect: Rect) -> bool {
        let response =
            ui.interact(rect, id, if self.enabled { self.sense } else { Sense::hover() });
        response.widget_info(|| match self.selected {
            Some(selected) => {
                WidgetInfo::selected(Role::Button, self.enabled, selected, &self.name)
            }
            None => WidgetInfo::labeled(Role::Button, self.enabled, &self.name),
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let (fill, text) = match self.selected {
            _ if !self.enabled => (Ink::Page, Ink::Muted),
            Some(true) => (Ink::Premise, Ink::Reverse),
            _ if self.strong => (Ink::Strong(0), Ink::Reverse),
            _ if response.hovered() => (Ink::FocusFill, Ink::Given),
            _ => (self.fill, Ink::Given),
        };
        let (ink, painter) = (|ink| look::ink(ui.ctx(), ink), ui.painter());
        let sunk = response.is_pointer_button_down_on();
        let face = Rect::from_min_max(rect.min, rect.max - vec2(0.0, 3.0))
            .translate(vec2(0.0, if sunk { 3.0 } else { 0.0 }));
        painter.rect_filled(Rect::from_min_max(face.min, rect.max), 12.0, ink(Ink::Faint));
        let edge = if response.has_focus() {
            Stroke::new(4.0, ink(Ink::Entry))
        } else {
            Stroke::new(1.5, ink(if self.enabled { Ink::Line } else { Ink::Faint }))
        };
        painter.rect(face, 12.0, ink(fill), edge, StrokeKind::Inside);

        let mut face = face;
        if !self.under.is_empty() {
            let (mut words, at) = (Scene::default(), pt(face.center().x, face.bottom() - 15.0));
            words.text(at, &self.under, Style::new(15.0, text));
            paint::items(painter, &words, pt(0.0, 0.0), 1.0, look::palette(ui.ctx()));
            face.max.y -= 20.0;
        }
        // A tall key has room for two lines, which are larger than one that is squeezed.
        let is_tall = face.height() > 4.0 * self.size && self.content_width() > face.width() - 10.0;
        if is_tall {
            let mut words = Scene::default();
            let style = Style::new(self.size, text).bold();
            let height = words.paragraph(pt(4.0, 0.0), face.width() - 8.0, &self.face, style);
            paint::items(
                painter,
                &words,
                pt(face.left(), face.center().y - height / 2.0),
                1.0,
                look::palette(ui.ctx()),
            );
            return response.clicked();
        }
        let margins = (face.width() / 7.0).clamp(10.0, 2.0 * PADDING);
        let shrink = ((face.width() - margins) / self.content_width()).min(1.0);
        let left = face.center().x - self.content_width() * shrink / 2.0;
        if let Some(icon) = self.icon {
            let side = ICON_SIDE * (self.size / 18.0).min(1.3) * shrink;
            icon.paint(
                painter,
                Rect::from_center_size(pos2(left + side / 2.0, face.center().y), vec2(side, side)),
                Stroke::new(2.4, ink(text)),
            );
        }
        let mut words = Scene::default();
        words.text(pt(self.icon_width(), 0.0), &self.face, self.style(text));
        paint::items(painter, &words, pt(left, face.center().y), shrink, look::palette(ui.ctx()));
        response.clicked()
    }
}
