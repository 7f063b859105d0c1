//! The one button: large, named for a screen reader, with a word, an icon or both.

use egui::{Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::{
    Icon,
    look::{self, BODY, GAP, MARGIN, RADIUS, SMALL, TARGET},
    paint,
};
use crate::scene::{Ink, Scene, Style, pt};

const ICON_SIDE: f32 = 21.0;
const KEY_DEPTH: f32 = 3.0;
const UNDER_HEIGHT: f32 = 20.0;
/// Words that would have to shrink more than this take a second line instead.
const LEAST_SHRINK: f32 = 0.85;

/// How much a button stands out. A screen has one that is `Main`.
#[derive(Clone, Copy, PartialEq)]
enum ButtonStyle {
    Plain,
    Main,
    /// Destroys something.
    Danger,
    /// A raised key of a keypad.
    Key,
    /// No ground of its own, in a bar or a list.
    Quiet,
}

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    Centred,
    Left,
    IconAbove,
}

#[derive(Clone)]
pub struct Button {
    name: String,
    face: String,
    under: String,
    fill: Ink,
    icon: Option<Icon>,
    size: f32,
    look: ButtonStyle,
    arrangement: Arrangement,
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
            size: BODY,
            look: ButtonStyle::Plain,
            arrangement: Arrangement::Centred,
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
        Self { look: ButtonStyle::Main, ..self }
    }

    pub fn dangerous(self) -> Self {
        Self { look: ButtonStyle::Danger, ..self }
    }

    /// A key of a keypad, unless it is the thing to press next.
    pub fn raised(self) -> Self {
        self.unless_marked(ButtonStyle::Key)
    }

    pub fn quiet(self) -> Self {
        self.unless_marked(ButtonStyle::Quiet)
    }

    fn unless_marked(self, look: ButtonStyle) -> Self {
        if self.look == ButtonStyle::Plain { Self { look, ..self } } else { self }
    }

    pub fn left_aligned(self) -> Self {
        Self { arrangement: Arrangement::Left, ..self }
    }

    pub fn icon_above(self) -> Self {
        Self { arrangement: Arrangement::IconAbove, ..self }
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
        (self.icon_width() + self.style(Ink::Given).width(&self.face) + 2.0 * MARGIN).max(TARGET)
    }

    /// Whether its icon could stand for it where room is short.
    pub fn can_lose_its_words(&self) -> bool {
        self.icon.is_some() && !self.face.is_empty()
    }

    /// The main action and the chosen tab keep their words longest.
    pub fn is_prominent(&self) -> bool {
        self.look == ButtonStyle::Main || self.selected == Some(true)
    }

    /// True when it is pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let (id, rect) = ui.allocate_space(vec2(self.width().min(ui.max_rect().width()), TARGET));
        self.interact(ui, id, rect)
    }

    /// As wide as there is room for.
    pub fn show_wide(self, ui: &mut Ui) -> bool {
        let height = if self.under.is_empty() { TARGET } else { TARGET + MARGIN };
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        self.interact(ui, id, rect)
    }

    pub fn at(self, ui: &Ui, rect: Rect) -> bool {
        let id = ui.scope_id().with((&self.name, rect.min.x as i32, rect.min.y as i32));
        self.interact(ui, id, rect)
    }

    fn style(&self, ink: Ink) -> Style {
        Style::new(self.size, ink).bold().left()
    }

    fn icon_side(&self) -> f32 {
        ICON_SIDE * (self.size / BODY).clamp(1.0, 1.3)
    }

    fn icon_width(&self) -> f32 {
        match self.icon {
            Some(_) if self.face.is_empty() => self.icon_side(),
            Some(_) => self.icon_side() + GAP,
            None => 0.0,
        }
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
        if ui.is_rect_visible(rect) {
            let (face, ink) = self.paint_ground(ui, rect, &response);
            self.paint_contents(ui, face, ink);
        }
        response.clicked()
    }

    /// Returns where the words go, and their ink.
    fn paint_ground(&self, ui: &Ui, rect: Rect, response: &Response) -> (Rect, Ink) {
        let is_down = response.is_pointer_button_down_on();
        let is_touched = self.enabled && (is_down || response.hovered());
        let (fill, edge, text) = match (self.look, self.enabled, self.selected == Some(true)) {
            (ButtonStyle::Quiet, false, _) => (Ink::Clear, Ink::Clear, Ink::Faint),
            (_, false, _) => (Ink::Page, Ink::Faint, Ink::Faint),
            (_, _, true) => (Ink::Premise, Ink::Clear, Ink::Reverse),
            (ButtonStyle::Main, ..) => (Ink::Strong(0), Ink::Clear, Ink::Reverse),
            (ButtonStyle::Danger, ..) => (Ink::MistakeFill, Ink::Mistake, Ink::Given),
            (ButtonStyle::Quiet, ..) => {
                (if is_touched { Ink::PremiseFill } else { Ink::Clear }, Ink::Clear, Ink::Given)
            }
            _ => (if is_touched { Ink::PremiseFill } else { self.fill }, Ink::Faint, Ink::Given),
        };
        let ink = |ink| look::ink(ui.ctx(), ink);
        let mut face = rect;
        if self.look == ButtonStyle::Key && self.enabled {
            face = rect
                .with_max_y(rect.bottom() - KEY_DEPTH)
                .translate(Vec2::Y * if is_down { KEY_DEPTH } else { 0.0 });
            ui.painter().rect_filled(rect.with_min_y(face.top()), RADIUS, ink(Ink::Faint));
        }
        ui.painter().rect(face, RADIUS, ink(fill), Stroke::new(1.2, ink(edge)), StrokeKind::Inside);
        if response.has_focus() {
            ui.painter().rect_stroke(
                face,
                RADIUS,
                Stroke::new(4.0, ink(Ink::Focus)),
                StrokeKind::Inside,
            );
        }
        (face, text)
    }

    fn paint_contents(&self, ui: &Ui, face: Rect, ink: Ink) {
        let margin = (face.width() / 14.0).clamp(4.0, MARGIN);
        let mut room = face.shrink2(vec2(margin, 0.0));
        let mut words = Scene::default();
        let mut icon_at = room.center();
        if !self.under.is_empty() {
            let style = Style::new(SMALL, ink);
            let style = style.sized(SMALL.min(SMALL * room.width() / style.width(&self.under)));
            let down = (room.center().y + UNDER_HEIGHT * 0.7).min(room.bottom() - SMALL * 0.8);
            match self.arrangement {
                Arrangement::Left => words.text(pt(room.left(), down), &self.under, style.left()),
                _ => words.text(pt(room.center().x, down), &self.under, style),
            }
            room.max.y = down - SMALL * 0.4;
            icon_at = room.center();
        }
        if self.arrangement == Arrangement::IconAbove {
            icon_at.y -= SMALL * 0.7;
            self.set_words(
                &mut words,
                room.with_min_y(icon_at.y + self.icon_side() / 2.0),
                0.0,
                ink,
            );
        } else if !self.face.is_empty() {
            icon_at.x =
                self.set_words(&mut words, room, self.icon_width(), ink) + self.icon_side() / 2.0;
        }
        if let Some(icon) = self.icon {
            let square = Rect::from_center_size(icon_at, Vec2::splat(self.icon_side()));
            icon.paint(ui.painter(), square, Stroke::new(2.2, look::ink(ui.ctx(), ink)));
        }
        paint::items(ui.painter(), &words, pt(0.0, 0.0), 1.0, look::palette(ui.ctx()));
    }

    /// Sets the words whole, on two lines or smaller if need be. Returns where the `indent` starts.
    fn set_words(&self, words: &mut Scene, room: Rect, indent: f32, ink: Ink) -> f32 {
        let width = room.width() - indent;
        let style = self.style(ink);
        let shrink = (width / style.width(&self.face)).min(1.0);
        let widest = |lines: &[String], style: Style| {
            lines.iter().map(|line| style.width(line)).fold(0.0, f32::max)
        };
        let line_height = |style: Style| style.size * 1.12;
        let wrapped = [self.size, BODY, SMALL, 13.0]
            .into_iter()
            .filter(|&size| size <= self.size && shrink < LEAST_SHRINK);
        let wrapped = wrapped
            .map(|size| (style.sized(size).wrap(&self.face, width), style.sized(size)))
            .find(|(lines, style)| {
                let keeps_words_whole = lines
                    .iter()
                    .flat_map(|line| line.split_whitespace())
                    .eq(self.face.split_whitespace());
                keeps_words_whole
                    && lines.len() as f32 * line_height(*style) <= room.height() - 4.0
                    && widest(lines, *style) <= width
            });
        let (lines, style) = wrapped.unwrap_or_else(|| {
            let whole = (vec![self.face.clone()], style.sized(self.size * shrink));
            let halved = halves(&self.face).filter(|_| shrink < LEAST_SHRINK).map(|lines| {
                let fitting =
                    (width / widest(&lines, style)).min(room.height() / (2.0 * line_height(style)));
                (lines, style.sized(self.size * fitting.min(1.0)))
            });
            halved.filter(|(_, style)| style.size > whole.1.size).unwrap_or(whole)
        });
        let block = widest(&lines, style);
        let is_left = self.arrangement == Arrangement::Left;
        let left = if is_left { room.left() } else { room.center().x - (indent + block) / 2.0 };
        for (row, line) in lines.iter().enumerate() {
            let down = room.center().y
                + (row as f32 - (lines.len() - 1) as f32 / 2.0) * line_height(style);
            let inset = if is_left { 0.0 } else { (block - style.width(line)) / 2.0 };
            let at = pos2(left + indent + inset, down);
            words.text(pt(at.x, at.y), line, style);
        }
        left
    }
}

/// Parted at the space that is nearest the middle.
fn halves(words: &str) -> Option<Vec<String>> {
    let spaces = words.match_indices(' ').map(|(place, _)| place);
    let middle = spaces.min_by_key(|place| place.abs_diff(words.len() / 2))?;
    Some(vec![words[..middle].into(), words[middle + 1..].into()])
}
