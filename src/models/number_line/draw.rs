//! Drawing a line with its stops and jumps. Labels that would collide take turns on two levels.

use crate::{
    models::{LABEL, Picture, SMALLEST, STAGE, WORKED, captioned, fits},
    scene::{Figure, Ink, Pen, Rect, Scene, Style, props, pt},
    text::{Piece, Text},
};

pub const LEVEL: f32 = 260.0;
pub const LINE: Pen = Pen::new(Ink::Line, 5.0);
const JUMP: Pen = Pen::new(Ink::Premise, 5.0);
const JUMP_LABEL: Style = LABEL.sized(50.0).inked(Ink::Hinted);
const BETWEEN_LABELS: f32 = 12.0;
const SECOND_LEVEL: f32 = 52.0;
const LARGEST_STAGGERED: f32 = 42.0;
const WIDEST_LABEL: f32 = 240.0;

#[derive(Clone)]
pub struct Jump {
    pub label: Text,
    pub lands_on: Text,
    /// Only which are the longer matters, unless the line has ticks.
    pub size: f32,
}

/// Every whole number from the first to the last is marked, and the jumps begin at `start`.
#[derive(Clone, Copy)]
pub struct Ticks {
    pub first: i64,
    pub last: i64,
    pub start: i64,
}

#[derive(Clone, Default)]
pub struct NumberLine {
    pub caption: Text,
    pub start: Text,
    pub jumps: Vec<Jump>,
    pub made: usize,
    pub is_backwards: bool,
    /// What stands at the far end until it is reached.
    pub goal: Option<Text>,
    pub is_to_scale: bool,
    /// With them it is always to scale.
    pub ticks: Option<Ticks>,
    /// A pictogram's picture stands over each jump, or half of one over a short last jump.
    pub is_pictured: bool,
}

impl Ticks {
    fn x(self, number: f32) -> f32 {
        40.0 + 820.0 * (number - self.first as f32) / (self.last - self.first) as f32
    }
}

impl NumberLine {
    /// Whether its labels can be read.
    pub fn has_room(&self) -> bool {
        let room = 2.0 * least_gap(&self.stops()) - BETWEEN_LABELS;
        let mut labels = self.stop_labels().chain(self.jumps.iter().map(|jump| &jump.label));
        !self.jumps.is_empty()
            && labels
                .all(|label| fits(label, room.min(WIDEST_LABEL * SMALLEST / LARGEST_STAGGERED)))
    }

    fn stop_labels(&self) -> impl Iterator<Item = &Text> + Clone {
        [&self.start].into_iter().chain(self.jumps.iter().map(|jump| &jump.lands_on))
    }

    /// Where the start and each landing lie along the line.
    fn stops(&self) -> Vec<f32> {
        // A larger jump is drawn longer, but every one needs room for its numbers.
        let length = |jump: &Jump| match self.ticks {
            Some(_) => jump.size,
            None if self.is_to_scale => jump.size,
            None => {
                3.0 + self.jumps.iter().filter(|other| other.size < jump.size).count().min(3) as f32
                    * 0.6
            }
        };
        let mut along = vec![0.0];
        for jump in &self.jumps {
            along.push(along[along.len() - 1] + length(jump));
        }
        let total = along[along.len() - 1].max(f32::EPSILON);
        let way = if self.is_backwards { -1.0 } else { 1.0 };
        let widest = self.stop_labels().map(|label| LABEL.maths_width(label)).fold(0.0, f32::max);
        let span =
            (STAGE.width - widest.min(WIDEST_LABEL) - 16.0).min(330.0 * self.jumps.len() as f32);
        let x = |along: f32| match self.ticks {
            Some(ticks) => ticks.x(ticks.start as f32 + way * along),
            None => STAGE.centre().x + way * (along / total - 0.5) * span,
        };
        along.into_iter().map(x).collect()
    }

    fn draw_stops(&self, scene: &mut Scene, stops: &[f32]) {
        let setting = Typesetting::of(self.stop_labels(), LABEL, least_gap(stops));
        for (place, (&x, label)) in stops.iter().zip(self.stop_labels()).enumerate() {
            let (label, style) = if place == 0 {
                (label, LABEL)
            } else if place <= self.made {
                (label, WORKED)
            } else {
                match &self.goal {
                    Some(goal) if place == self.jumps.len() => (goal, LABEL),
                    _ => continue,
                }
            };
            let down = setting.offset(place);
            scene.line(pt(x, LEVEL), pt(x, LEVEL + 24.0 + down), Pen::EDGE);
            scene.fill(Figure::Circle(pt(x, LEVEL), 11.0), style.ink);
            scene.maths(pt(x, LEVEL + 58.0 + down), label, style.sized(setting.size));
        }
    }

    fn draw_jumps(&self, scene: &mut Scene, stops: &[f32]) {
        let setting = Typesetting::of(
            self.jumps.iter().map(|jump| &jump.label),
            JUMP_LABEL,
            least_gap(stops),
        );
        for (place, (jump, ends)) in
            self.jumps[..self.made].iter().zip(stops.windows(2)).enumerate()
        {
            let span = ends[1] - ends[0];
            let middle = (ends[0] + ends[1]) / 2.0;
            let height =
                if setting.is_staggered { 50.0 } else { (span.abs() * 0.4).clamp(44.0, 120.0) };
            let curve = |share: f32| {
                pt(ends[0] + span * share, LEVEL - 14.0 - height * 4.0 * share * (1.0 - share))
            };
            scene.stroke(
                Figure::Line((0..=15u8).map(|step| curve(f32::from(step) / 16.0)).collect()),
                JUMP,
            );
            let towards = (curve(1.0) - curve(0.9)).unit();
            props::pointer(scene, curve(1.0) - towards * 10.0, towards, 20.0, JUMP.ink);
            let at = pt(middle, LEVEL - height - 44.0 - setting.offset(place));
            scene.maths(at, &jump.label, JUMP_LABEL.sized(setting.size));
        }
    }

    fn draw_pictures(&self, scene: &mut Scene, stops: &[f32]) {
        let radius = (least_gap(stops) * 0.42).min(30.0);
        let whole = self.jumps.iter().map(|jump| jump.size).fold(0.0, f32::max);
        for (jump, ends) in self.jumps[..self.made].iter().zip(stops.windows(2)) {
            let centre = pt((ends[0] + ends[1]) / 2.0, 38.0);
            let figure = if jump.size < whole {
                Figure::Polygon(props::arc(centre, radius, 0.5, 1.0).collect())
            } else {
                Figure::Circle(centre, radius)
            };
            scene.shape(figure, Ink::Strong(1), Pen::EDGE);
        }
    }
}

fn least_gap(stops: &[f32]) -> f32 {
    stops.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(WIDEST_LABEL, f32::min)
}

/// One size for a row of labels.
struct Typesetting {
    size: f32,
    is_staggered: bool,
}

impl Typesetting {
    fn of<'a>(labels: impl Iterator<Item = &'a Text>, style: Style, gap: f32) -> Self {
        let widest = labels.map(|label| style.maths_width(label)).fold(1.0, f32::max);
        let size_in = |room: f32| style.size * ((room - BETWEEN_LABELS) / widest).min(1.0);
        let is_staggered = size_in(gap) < SMALLEST;
        let size = if is_staggered {
            size_in(2.0 * gap).clamp(SMALLEST, LARGEST_STAGGERED)
        } else {
            size_in(gap)
        };
        Self { size, is_staggered }
    }

    fn offset(&self, place: usize) -> f32 {
        if self.is_staggered && place % 2 == 1 { SECOND_LEVEL } else { 0.0 }
    }
}

pub fn draw_axis(scene: &mut Scene) {
    scene.line(pt(STAGE.x, LEVEL), pt(STAGE.right(), LEVEL), LINE);
}

pub fn mark(scene: &mut Scene, x: f32, width: f32, label: impl Piece, style: Style) {
    scene.fill(Figure::Circle(pt(x, LEVEL), 11.0), style.ink);
    scene.maths_in(Rect::around(pt(x, LEVEL + 78.0), width, 90.0), label, style);
}

impl Picture for NumberLine {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        draw_axis(&mut scene);
        let stops = self.stops();
        match self.ticks {
            Some(ticks) => draw_ticks(&mut scene, ticks, &stops[..=self.made]),
            None => self.draw_stops(&mut scene, &stops),
        }
        self.draw_jumps(&mut scene, &stops);
        if self.is_pictured {
            self.draw_pictures(&mut scene, &stops);
        }
        scene
    }
}

/// The numbers that have been reached stand out from the rest.
fn draw_ticks(scene: &mut Scene, ticks: Ticks, reached: &[f32]) {
    let numbers = Vec::from_iter((ticks.first..=ticks.last).map(Text::of));
    let setting = Typesetting::of(numbers.iter(), LABEL.sized(46.0), ticks.x(1.0) - ticks.x(0.0));
    for (place, (number, label)) in (ticks.first..).zip(&numbers).enumerate() {
        let x = ticks.x(number as f32);
        let down = setting.offset(place);
        let reach = if number % 10 == 0 { 22.0 } else { 13.0 };
        scene.line(pt(x, LEVEL - reach), pt(x, LEVEL + reach + down), Pen::EDGE);
        let is_reached = reached.iter().any(|stop| (stop - x).abs() < 1.0);
        let style = Style { bold: is_reached, ..Style::new(setting.size, Ink::Given) };
        let at = pt(x, LEVEL + 52.0 + down);
        if is_reached {
            let plate = Rect::around(at, style.maths_width(label) + 10.0, 48.0);
            scene.fill(Figure::Circle(pt(x, LEVEL), 11.0), Ink::Entry);
            scene.shape(plate.rounded(10.0), Ink::FocusFill, Pen::new(Ink::Focus, 2.0));
        }
        scene.maths(at, label, style);
    }
}
