//! Zooming a grid whose cells are too small for a finger, and sliding it about.

use egui::{Id, Rect, TouchPhase, Ui, Vec2};

use super::{look::TARGET, paint};
use crate::{app::input::Contact, board::Part, scene::Scene};

/// Cells that fall this little short of a target are not worth it.
const CLOSE_ENOUGH: f32 = 0.96;

#[derive(Clone, Default)]
pub struct Zoom {
    pub is_on: bool,
    /// How far the board's centre is from the room's.
    shift: Vec2,
    finger_at: Option<egui::Pos2>,
    /// The part that was last brought into view, and the room that it was brought into.
    followed: Option<(Part, Rect)>,
}

/// How many times larger the board must be for its usual tile to be a target, if it is too small.
pub fn needed(scene: &Scene, room: Rect) -> Option<f32> {
    let sides = scene
        .tiles()
        .map(|tile| tile.figure.bounds())
        .map(|bounds| bounds.width.min(bounds.height));
    let mut sides = Vec::from_iter(sides);
    sides.sort_by(f32::total_cmp);
    let side = sides.get(sides.len() / 2)? * paint::fit(scene, room).1;
    (side < TARGET * CLOSE_ENOUGH).then(|| TARGET / side)
}

impl Zoom {
    pub fn load(ui: &Ui, id: Id) -> Self {
        ui.data(|data| data.get_temp(id)).unwrap_or_default()
    }

    pub fn store(self, ui: &Ui, id: Id) {
        ui.data_mut(|data| data.insert_temp(id, self));
    }

    /// Where the whole board lies, of which `room` shows a part. It follows a finger and the cursor.
    pub fn place(
        &mut self,
        scene: &Scene,
        room: Rect,
        times: f32,
        cursor: Option<Part>,
        contacts: &[Contact],
    ) -> Rect {
        let scale = paint::fit(scene, room).1 * times;
        let size = Vec2::new(scene.width, scene.height) * scale;
        for contact in contacts {
            match (contact.phase, self.finger_at) {
                (TouchPhase::Start, _) => {
                    self.finger_at = Some(contact.pos).filter(|&at| room.contains(at))
                }
                (TouchPhase::Move, Some(before)) => {
                    self.shift += contact.pos - before;
                    self.finger_at = Some(contact.pos);
                }
                _ => self.finger_at = None,
            }
        }
        let followed = cursor.map(|part| (part, room));
        if std::mem::replace(&mut self.followed, followed) != followed
            && let Some(tile) = scene.regions.iter().find(|tile| Some(tile.part) == cursor)
        {
            let corner = room.center() + self.shift - size / 2.0;
            let rect = (paint::to_rect(tile.figure.bounds()) * scale).translate(corner.to_vec2());
            let rect = rect.expand2(
                ((room.size() - rect.size()) / 2.0).clamp(Vec2::ZERO, Vec2::splat(TARGET)),
            );
            self.shift +=
                (room.min - rect.min).max(Vec2::ZERO) + (room.max - rect.max).min(Vec2::ZERO);
        }
        let overhang = ((size - room.size()) / 2.0).max(Vec2::ZERO);
        self.shift = self.shift.clamp(-overhang, overhang);
        Rect::from_center_size(room.center() + self.shift, size)
    }
}
