//! Points, rectangles and the figures that a scene is made of. y runs down.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn pt(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The point at a distance from the origin, `turns` of a full turn clockwise from straight up.
    pub fn polar(distance: f32, turns: f32) -> Self {
        let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
        pt(sin, -cos) * distance
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The same direction, one unit long.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// Turned a quarter turn clockwise.
    pub fn turned(self) -> Self {
        pt(-self.y, self.x)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        pt(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        pt(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, scale: f32) -> Self {
        pt(self.x * scale, self.y * scale)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The least rectangle that holds the points.
    pub fn enclosing(points: impl IntoIterator<Item = Point>) -> Self {
        let mut least = pt(f32::MAX, f32::MAX);
        let mut most = pt(f32::MIN, f32::MIN);
        for point in points {
            least = pt(least.x.min(point.x), least.y.min(point.y));
            most = pt(most.x.max(point.x), most.y.max(point.y));
        }
        Self::new(least.x, least.y, most.x - least.x, most.y - least.y)
    }

    /// The point so far across and so far down, each from 0 to 1.
    pub fn at(self, across: f32, down: f32) -> Point {
        pt(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Smaller by `margin` on every side; larger if that is negative.
    pub fn shrunk(self, margin: f32) -> Self {
        Self::around(self.centre(), self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    pub fn shifted(self, by: Point) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub fn union(self, other: Self) -> Self {
        Self::enclosing([
            self.at(0.0, 0.0),
            self.at(1.0, 1.0),
            other.at(0.0, 0.0),
            other.at(1.0, 1.0),
        ])
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..=self.right()).contains(&point.x) && (self.y..=self.bottom()).contains(&point.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn rounded(self, radius: f32) -> Figure {
        Figure::Rect(self, radius.min(self.width.min(self.height) / 2.0))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// With its corners' radius.
    Rect(Rect, f32),
    Circle(Point, f32),
    /// Closed. It must be convex to be filled or tapped.
    Polygon(Vec<Point>),
    /// Open, and never filled.
    Line(Vec<Point>),
}

impl From<Rect> for Figure {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect, 0.0)
    }
}

impl Figure {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect, _) => *rect,
            Self::Circle(centre, radius) => Rect::around(*centre, radius * 2.0, radius * 2.0),
            Self::Polygon(points) | Self::Line(points) => Rect::enclosing(points.iter().copied()),
        }
    }

    pub fn contains(&self, point: Point) -> bool {
        match self {
            Self::Rect(rect, _) => rect.contains(point),
            Self::Circle(centre, radius) => (point - *centre).length() <= *radius,
            Self::Polygon(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let mut sides = edges.map(|(&from, &to)| (to - from).turned().dot(point - from));
                sides.clone().all(|side| side >= 0.0) || sides.all(|side| side <= 0.0)
            }
            Self::Line(_) => false,
        }
    }

    /// Scaled about the origin, then moved by `offset`.
    pub fn moved(self, offset: Point, scale: f32) -> Self {
        let moved = |point: Point| offset + point * scale;
        match self {
            Self::Rect(rect, radius) => Self::Rect(
                Rect::around(moved(rect.centre()), rect.width * scale, rect.height * scale),
                radius * scale,
            ),
            Self::Circle(centre, radius) => Self::Circle(moved(centre), radius * scale),
            Self::Polygon(points) => Self::Polygon(points.into_iter().map(moved).collect()),
            Self::Line(points) => Self::Line(points.into_iter().map(moved).collect()),
        }
    }

    /// Points along the edge, close enough together to be dashed.
    pub fn outline(&self) -> Vec<Point> {
        let arc = |centre: Point, radius, quarter: u8| {
            (0..=6u8).map(move |step| {
                centre + Point::polar(radius, f32::from(quarter * 6 + step) / 24.0)
            })
        };
        let mut points: Vec<Point> = match *self {
            Self::Line(ref points) => return points.clone(),
            Self::Polygon(ref points) => points.clone(),
            Self::Circle(centre, radius) => {
                (0..4).flat_map(|quarter| arc(centre, radius, quarter)).collect()
            }
            Self::Rect(rect, radius) => (0..)
                .zip([(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)])
                .flat_map(|(quarter, (across, down))| {
                    arc(rect.shrunk(radius).at(across, down), radius, quarter)
                })
                .collect(),
        };
        points.extend(points.first().copied());
        points.dedup_by(|next, last| (*next - *last).length() < 0.01);
        points
    }
}
