//! The chart that blocks or counters lie on. Ten ones are just as long as a ten.

use super::{Chart, HALF, Material};
use crate::{
    models::{CROSSED_OUT, HEIGHT, Picture, STAGE, WIDTH, canvas, column::Layout},
    scene::{Figure, Ink, Pen, Rect, Scene, Style, props, pt},
    text::Text,
};

const HEADING: f32 = 56.0;
/// The side of a one, where tens stand the whole height of the chart and where they stand in halves.
const LARGE_CUBE: f32 = 30.0;
const SMALL_CUBE: f32 = 14.0;
/// The columns' share of the width, from the ones up, when there are blocks in three.
const BLOCK_SHARES: [f32; 3] = [0.2, 0.39, 0.41];
const LARGEST_COUNTER: f32 = 64.0;
const WRITTEN_SCALE: f32 = 0.655;
const GHOST: Pen = Pen::new(Ink::Line, 2.0).dashed();

impl Picture for Chart {
    fn draw(&self) -> Scene {
        let (mut scene, room) = match &self.written {
            Some(written) => self.with_columns(written),
            None => (canvas(&self.calculation, self.is_answered), STAGE),
        };
        for column in 0..self.places.width {
            self.draw_column(&mut scene, room, column);
        }
        if self.places.decimals > 0 {
            let ones = self.column_room(room, self.places.decimals);
            scene.fill(Figure::Circle(pt(ones.right(), room.y + HEADING), 11.0), Ink::Given);
        }
        for (column, tokens) in self.columns.iter().enumerate() {
            for token in tokens {
                let place = self.place(room, column, token.spot);
                scene.mover(&token.identity, |scene| self.draw_piece(scene, place, column));
                if token.is_crossed {
                    let reach = place.shrunk(-5.0);
                    scene.line(reach.at(0.0, 1.0), reach.at(1.0, 0.0), CROSSED_OUT);
                }
            }
        }
        self.draw_swap(&mut scene, room);
        scene
    }
}

impl Chart {
    /// Returns the room that is left for the chart.
    fn with_columns(&self, written: &Layout) -> (Scene, Rect) {
        let mut scene = Scene::new(WIDTH, HEIGHT);
        let lit = self.lit.map(|column| (column, Ink::FocusFill));
        let columns = Layout { lit, ..written.clone() }.draw();
        let left = WIDTH - columns.width * WRITTEN_SCALE;
        let top = (HEIGHT - columns.height * WRITTEN_SCALE) / 2.0;
        scene.place(columns, pt(left, top), WRITTEN_SCALE);
        (scene, Rect::new(4.0, 4.0, left - 8.0, HEIGHT - 8.0))
    }

    fn has_hundred_flats(&self) -> bool {
        self.material == Material::Blocks && self.places.width == 3
    }

    /// How many there ever are behind the first.
    fn most_flats(&self) -> f32 {
        let hundreds = self.calculation.numbers().map(|number| number.value.to_integer() / 100);
        (hundreds.max().unwrap_or(0) - 1) as f32
    }

    fn column_room(&self, room: Rect, column: usize) -> Rect {
        let share = |column: usize| {
            if self.has_hundred_flats() {
                BLOCK_SHARES[column]
            } else {
                1.0 / self.places.width as f32
            }
        };
        let from_the_right: f32 = (0..=column).map(share).sum();
        Rect {
            x: room.right() - from_the_right * room.width,
            width: share(column) * room.width,
            ..room
        }
    }

    fn draw_column(&self, scene: &mut Scene, room: Rect, column: usize) {
        let whole = self.column_room(room, column);
        let head = Rect { height: HEADING, ..whole };
        scene.shape(whole, Ink::Cell, Pen::EDGE);
        scene.shape(
            head,
            if self.lit == Some(column) { Ink::FocusFill } else { Ink::Tile },
            Pen::EDGE,
        );
        let name = match self.material {
            Material::Blocks => Text::of(self.places.plural(column)).capitalised(),
            Material::Counters => self.places.label(column),
        };
        scene.maths_in(head.shrunk(6.0), name, Style::new(40.0, Ink::Given).bold());
    }

    /// Where a piece lies.
    fn place(&self, room: Rect, column: usize, spot: usize) -> Rect {
        let whole = self.column_room(room, column);
        let body =
            Rect { y: whole.y + HEADING, height: whole.height - HEADING, ..whole }.shrunk(8.0);
        let is_lower = spot >= HALF;
        let spot_in_half = spot % HALF;
        let height = body.height / 2.0 - 10.0;
        let half =
            Rect { y: if is_lower { body.bottom() - height } else { body.y }, height, ..body };
        let along = (spot_in_half as f32 + 0.5) / HALF as f32;
        let cube =
            if self.has_hundred_flats() { SMALL_CUBE } else { LARGE_CUBE.min(body.width / 12.0) };
        match (self.material, column) {
            (Material::Counters, _) => {
                in_ten_frame(half, spot_in_half, LARGEST_COUNTER).shrunk(2.5)
            }
            (Material::Blocks, 0) => {
                Rect::around(in_ten_frame(half, spot_in_half, cube + 10.0).centre(), cube, cube)
            }
            (Material::Blocks, 1) if self.has_hundred_flats() => {
                Rect::around(half.at(along, 0.5), cube, 10.0 * cube)
            }
            // There are under ten in all, so the second number's stand at the far end.
            (Material::Blocks, 1) => Rect::around(
                body.at(if is_lower { 1.0 - along } else { along }, 0.5),
                cube,
                10.0 * cube,
            ),
            // Flats are fanned out, as they would be on a table.
            (Material::Blocks, _) => {
                let side = 10.0 * cube;
                let spare = pt(half.width - side, half.height - side);
                Rect::new(half.x, half.y, side, side)
                    .shifted(spare * (spot_in_half as f32 / self.most_flats().max(3.0)))
            }
        }
    }

    fn outline(&self, place: Rect) -> Figure {
        match self.material {
            Material::Counters => Figure::Circle(place.centre(), place.width / 2.0),
            Material::Blocks => place.into(),
        }
    }

    fn draw_piece(&self, scene: &mut Scene, place: Rect, column: usize) {
        let fill = Ink::Tint(props::group_colour(column + 3 - self.places.decimals));
        scene.shape(self.outline(place), fill, Pen::new(Ink::Line, 2.5));
        let seam = Pen::new(Ink::Line, 1.2);
        for along in (1..10u8)
            .map(|line| f32::from(line) / 10.0)
            .filter(|_| self.material == Material::Blocks)
        {
            if column >= 1 {
                scene.line(place.at(0.0, along), place.at(1.0, along), seam);
            }
            if column >= 2 {
                scene.line(place.at(along, 0.0), place.at(along, 1.0), seam);
            }
        }
    }

    /// The outlines of what was given up, and an arrow to what it became.
    fn draw_swap(&self, scene: &mut Scene, room: Rect) {
        let Some(swap) = &self.swap else { return };
        let places = |(column, spots): &(usize, Vec<usize>)| {
            Vec::from_iter(spots.iter().map(|&spot| self.place(room, *column, spot)))
        };
        for place in places(&swap.from) {
            scene.stroke(self.outline(place), GHOST);
        }
        let around = |end| places(end).into_iter().reduce(Rect::union).map(|all| all.shrunk(-5.0));
        let (Some(from), Some(to)) = (around(&swap.from), around(&swap.to)) else { return };
        let pen = Pen::new(Ink::Premise, 5.0);
        scene.stroke(to.rounded(8.0), pen);
        let far_side = if from.x < to.x { 1.0 } else { 0.0 };
        props::arrow(scene, from.at(far_side, 0.5), to.at(1.0 - far_side, 0.5), pen);
    }
}

/// A square of a ten frame, which lies or stands as gives it the most room.
fn in_ten_frame(room: Rect, spot: usize, largest: f32) -> Rect {
    let lying = (room.width / 5.0).min(room.height / 2.0);
    let standing = (room.width / 2.0).min(room.height / 5.0);
    let along_five = (spot % 5) as f32 - 2.0;
    let which_five = (spot / 5) as f32 - 0.5;
    let (side, offset) = if lying >= standing {
        (lying, pt(along_five, which_five))
    } else {
        (standing, pt(which_five, along_five))
    };
    let side = side.min(largest);
    Rect::around(room.centre() + offset * side, side, side)
}
