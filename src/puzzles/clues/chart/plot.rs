//! The three pictures: bars, rows of symbols and lines. Every scale starts at 0 and rises evenly.

use super::{Chart, ChartStyle};
use crate::{
    board::Part,
    scene::{Figure, Ink, Pen, Point, Rect, Scene, Style, props, pt},
    text::text,
};

const TOP: f32 = 84.0;
const SCALE: Style = Style::new(42.0, Ink::Given).small();
const SCALE_ON_SCREEN: f32 = 58.0;
const KEY: Style = Style::new(48.0, Ink::Given).left();
const PLOT_HEIGHT: f32 = 640.0;
const SYMBOL_ROOM: f32 = 92.0;
const GAP: f32 = 16.0;
const MARKERS: [&str; 5] = ["circles", "squares", "triangles", "diamonds", "crosses"];

/// Where the parts of a chart lie, below its title.
pub struct Plot {
    pub size: Point,
    /// Inside the axes, or behind the pictures.
    plot: Rect,
    /// The place for each series' label.
    pub labels: Vec<Rect>,
    /// For the numbers and words on the axes.
    scale: Style,
}

impl Plot {
    pub fn shifted(self, by: Point) -> Self {
        let labels = self.labels.iter().map(|label| label.shifted(by)).collect();
        Self { plot: self.plot.shifted(by), labels, ..self }
    }
}

pub fn marker_name(series: usize) -> String {
    let ring = if series < MARKERS.len() { "" } else { "ringed " };
    format!("{ring}{}", MARKERS[series % MARKERS.len()])
}

impl Chart {
    /// `label` is the size of a label.
    pub(super) fn plan(&self, label: Point, paper: bool) -> Plot {
        // A long scale leaves its numbers less room.
        let roomy = (PLOT_HEIGHT / self.steps() as f32).clamp(SCALE.size, SCALE_ON_SCREEN);
        let scale = if paper { SCALE } else { SCALE.sized(roomy) };
        let count = self.size() as f32;
        if self.data.style == ChartStyle::Pictogram {
            let row = label.y + GAP;
            let plot = Rect::new(
                label.x + GAP + 4.0,
                TOP,
                self.steps().max(5) as f32 * SYMBOL_ROOM + GAP,
                count * row,
            );
            let place =
                |series| Rect::new(4.0, TOP + series as f32 * row + GAP / 2.0, label.x, label.y);
            return Plot {
                size: pt(plot.right() + 4.0, plot.bottom() + 110.0),
                plot,
                labels: (0..self.size()).map(place).collect(),
                scale,
            };
        }
        let left = self.scale_width(scale) + 4.0;
        let time_room =
            self.data.times.iter().map(|time| scale.width(time) + GAP).fold(190.0, f32::max);
        let width =
            (count * (label.x + GAP)).max(self.data.times.len() as f32 * time_room).max(640.0);
        let plot = Rect::new(left, TOP + 70.0, width, PLOT_HEIGHT);
        let top = plot.bottom() + if self.data.style == ChartStyle::Line { 140.0 } else { GAP };
        let place = |series| {
            Rect::around(
                pt(across(plot, series, self.size()), top + label.y / 2.0),
                label.x,
                label.y,
            )
        };
        Plot {
            size: pt(plot.right() + 4.0, top + label.y + GAP),
            plot,
            labels: (0..self.size()).map(place).collect(),
            scale,
        }
    }

    pub(super) fn draw_plot(&self, scene: &mut Scene, plan: &Plot, paper: bool) {
        match self.data.style {
            ChartStyle::Bar => self.draw_bars(scene, plan, paper),
            ChartStyle::Pictogram => self.draw_pictures(scene, plan),
            ChartStyle::Line => self.draw_lines(scene, plan),
        }
    }

    /// How many steps of the scale hold every value.
    fn steps(&self) -> i64 {
        let largest = self.data.series.iter().flatten().copied().max().unwrap_or(0);
        ((largest + self.data.step - 1) / self.data.step).max(1)
    }

    /// The room that the numbers of the scale take, left of the plot.
    fn scale_width(&self, scale: Style) -> f32 {
        scale.maths_width(self.steps() * self.data.step) + 30.0
    }

    fn level(&self, plot: Rect, value: i64) -> f32 {
        plot.bottom() - plot.height * value as f32 / (self.steps() * self.data.step) as f32
    }

    fn draw_scale(&self, scene: &mut Scene, &Plot { plot, scale, .. }: &Plot, heading: &str) {
        scene.fill(plot, Ink::Cell);
        scene.text(
            pt(plot.x - self.scale_width(scale), plot.y - 54.0),
            heading,
            scale.left().bold(),
        );
        for value in (0..=self.steps()).map(|steps| steps * self.data.step) {
            let y = self.level(plot, value);
            scene.line(pt(plot.x - 12.0, y), pt(plot.right(), y), Pen::GRID);
            scene.maths(pt(plot.x - 22.0, y), value, scale.right());
        }
        let axes = vec![plot.at(0.0, 0.0), plot.at(0.0, 1.0), plot.at(1.0, 1.0)];
        scene.stroke(Figure::Line(axes), Pen::new(Ink::Line, 5.0));
    }

    fn draw_bars(&self, scene: &mut Scene, plan: &Plot, paper: bool) {
        self.draw_scale(scene, plan, "Votes");
        for (series, label) in plan.labels.iter().enumerate() {
            let value = self.value(series, 0);
            let top = self.level(plan.plot, value);
            let width = label.width * 0.7;
            let bar =
                Rect::new(label.centre().x - width / 2.0, top, width, plan.plot.bottom() - top);
            let said = format!("{}, {}", self.series_name(series), self.amount(value));
            // Pale on paper, so that a pupil can write the value on it.
            let fill = if paper { Ink::Tile } else { Ink::Strong(props::group_colour(series)) };
            scene.tile(Part::Slot(series), bar, fill, Pen::EDGE, said);
        }
    }

    fn draw_pictures(&self, scene: &mut Scene, &Plot { plot, scale, .. }: &Plot) {
        let step = self.data.step;
        let height = plot.height / self.size() as f32;
        for series in 0..self.size() {
            let row = Rect { y: plot.y + series as f32 * height, height, ..plot };
            let value = self.value(series, 0);
            let said = format!("{}, {}", self.series_name(series), self.amount(value));
            scene.tile(Part::Slot(series), row, Ink::Cell, Pen::GRID, said);
            for symbol in 0..(value + step - 1) / step {
                let centre =
                    row.at(0.0, 0.5) + pt(GAP / 2.0 + (symbol as f32 + 0.5) * SYMBOL_ROOM, 0.0);
                face(scene, centre, symbol == value / step);
            }
        }
        let key = pt(plot.x, plot.bottom() + 56.0);
        scene.text(key - pt(GAP, 0.0), "Key:", KEY.bold().right());
        face(scene, key + pt((GAP + SYMBOL_ROOM) / 2.0, 0.0), false);
        let worth = text!("= {votes}", votes = self.amount(step));
        scene.maths(key + pt(SYMBOL_ROOM + GAP, 0.0), worth, KEY.sized(KEY.size.max(scale.size)));
    }

    fn draw_lines(&self, scene: &mut Scene, plan: &Plot) {
        let plot = plan.plot;
        let times = &self.data.times;
        self.draw_scale(scene, plan, "Temperature (°C)");
        for (at, time) in times.iter().enumerate() {
            let x = across(plot, at, times.len());
            scene.line(pt(x, plot.y), pt(x, plot.bottom() + 12.0), Pen::GRID);
            scene.text(pt(x, plot.bottom() + 42.0), time, plan.scale);
        }
        let points = |series| {
            (0..times.len()).map(move |at| {
                pt(across(plot, at, times.len()), self.level(plot, self.value(series, at)))
            })
        };
        let key = |series: usize| plan.labels[series].at(0.5, 0.0) - pt(0.0, 32.0);
        for series in 0..self.size() {
            // Every line is the same grey on paper, so alternate ones are dashed.
            let pen = Pen {
                dashed: series % 2 == 1,
                ..Pen::new(Ink::Strong(props::group_colour(series)), 6.0)
            };
            scene.stroke(Figure::Line(points(series).collect()), pen);
            scene.line(key(series) - pt(58.0, 0.0), key(series) + pt(58.0, 0.0), pen);
        }
        for series in 0..self.size() {
            for centre in points(series).chain([key(series)]) {
                marker(scene, centre, series);
            }
        }
    }
}

/// The middle of one of `count` equal columns.
fn across(plot: Rect, column: usize, count: usize) -> f32 {
    plot.x + plot.width * (column as f32 + 0.5) / count as f32
}

/// A pictogram's symbol, or its left half.
fn face(scene: &mut Scene, centre: Point, is_half: bool) {
    const RADIUS: f32 = 38.0;
    let arc = |radius, from: f32, to: f32| {
        Vec::from_iter(
            (0..=16)
                .map(|part| centre + Point::polar(radius, from + (to - from) * part as f32 / 16.0)),
        )
    };
    let outline = if is_half {
        Figure::Polygon(arc(RADIUS, 0.5, 1.0))
    } else {
        Figure::Circle(centre, RADIUS)
    };
    scene.shape(outline, Ink::Tile, Pen::EDGE);
    scene.stroke(Figure::Line(arc(22.0, if is_half { 0.5 } else { 0.33 }, 0.67)), Pen::EDGE);
    for aside in [-13.0, 13.0].into_iter().take(if is_half { 1 } else { 2 }) {
        scene.fill(Figure::Circle(centre + pt(aside, -10.0), 5.0), Ink::Line);
    }
}

fn marker(scene: &mut Scene, centre: Point, series: usize) {
    let ink = Ink::Strong(props::group_colour(series));
    if series >= MARKERS.len() {
        scene.shape(Figure::Circle(centre, 25.0), Ink::Cell, Pen::new(ink, 3.0));
    }
    let polygon = |corners: usize, radius| {
        Figure::Polygon(
            (0..corners)
                .map(|corner| centre + Point::polar(radius, corner as f32 / corners as f32))
                .collect(),
        )
    };
    let figure = match series % MARKERS.len() {
        0 => Figure::Circle(centre, 17.0),
        1 => Rect::around(centre, 31.0, 31.0).into(),
        2 => polygon(3, 24.0),
        3 => polygon(4, 22.0),
        _ => {
            props::cross(scene, Rect::around(centre, 30.0, 30.0), Pen::new(ink, 9.0));
            return;
        }
    };
    scene.shape(figure, ink, Pen::new(Ink::Cell, 2.0));
}
