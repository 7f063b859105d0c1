//! Following each finger, and the mouse, across a board.

use egui::{Id, Pos2, Shape, TouchPhase, Ui};

use super::{look, pen::Placed};
use crate::{
    app::input::{Contact, WOBBLE},
    board::Part,
    scene::{Ink, Scene, pt},
};

/// A finger that moves quickly is looked for this often along its way, in points.
const STRIDE: f32 = 6.0;
/// A part is crossed only this far inside it, so that cutting its corner does not count.
const MARGIN: f32 = 0.12;
const MOST_POINTS: usize = 4000;

#[derive(Clone)]
struct DragTrail {
    finger: Option<u64>,
    points: Vec<Pos2>,
}

/// Returns the parts that a drag crossed, when it ends.
pub fn follow(ui: &Ui, scene: &Scene, board: &Placed, contacts: &[Contact]) -> Option<Vec<Part>> {
    let id = Id::unique(("drags", board.room.left() as i32));
    let mut trails: Vec<DragTrail> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut path = None;
    for contact in contacts {
        let own = trails
            .iter()
            .position(|trail| trail.finger == contact.id)
            .map(|place| trails.remove(place));
        match (contact.phase, own) {
            (TouchPhase::Start, _) if board.room.contains(contact.pos) => {
                trails.push(DragTrail { finger: contact.id, points: vec![contact.pos] });
            }
            (TouchPhase::Move, Some(mut trail)) if trail.points.len() < MOST_POINTS => {
                trail.points.push(contact.pos);
                trails.push(trail);
            }
            (TouchPhase::End, Some(mut trail)) => {
                trail.points.push(contact.pos);
                path = trail.is_a_drag().then(|| trail.parts(scene, board)).or(path);
            }
            _ => {}
        }
    }
    let colour = look::ink(ui.ctx(), Ink::Focus).gamma_multiply(0.6);
    for trail in trails.iter().filter(|trail| trail.is_a_drag()) {
        ui.painter().add(Shape::line(trail.points.clone(), (9.0, colour)));
        ui.painter().circle_filled(trail.points[trail.points.len() - 1], 16.0, colour);
    }
    ui.data_mut(|data| data.insert_temp(id, trails));
    path
}

impl DragTrail {
    fn is_a_drag(&self) -> bool {
        self.points.iter().any(|point| point.distance(self.points[0]) > WOBBLE)
    }

    fn parts(&self, scene: &Scene, board: &Placed) -> Vec<Part> {
        let in_scene = |at: Pos2| (pt(at.x, at.y) - board.corner) * (1.0 / board.scale);
        let well_inside = |at: Pos2| {
            let region = scene.tiles().rev().find(|region| region.figure.contains(in_scene(at)))?;
            let bounds = region.figure.bounds();
            bounds
                .shrunk(MARGIN * bounds.width.min(bounds.height))
                .contains(in_scene(at))
                .then_some(region.part)
        };
        let along = self.points.windows(2).flat_map(|pair| {
            let strides = (pair[0].distance(pair[1]) / STRIDE).ceil().min(500.0) as usize;
            (0..strides).map(move |stride| pair[0].lerp(pair[1], stride as f32 / strides as f32))
        });
        let [first, last] =
            [0, self.points.len() - 1].map(|end| scene.tile_at(in_scene(self.points[end])));
        let mut parts: Vec<Part> =
            first.into_iter().chain(along.filter_map(well_inside)).chain(last).collect();
        parts.dedup();
        parts
    }
}
