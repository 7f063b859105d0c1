//! Telling a screen reader what is on the canvas, which eframe does not do in a browser.

use std::collections::HashMap;

use egui::{
    Event,
    accesskit::{Action, ActionRequest, Node, NodeId, Role, TreeId, TreeUpdate},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{launch, page};

#[derive(Serialize)]
struct Part<'a> {
    id: String,
    name: &'a str,
    is_button: bool,
    is_text_box: bool,
    is_disabled: bool,
    is_live: bool,
    /// Left, top, width and height, in the page's pixels.
    room: [f64; 4],
}

/// It costs time in every frame, so it waits to be asked for.
#[wasm_bindgen(js_name = startDescribing)]
pub fn start_describing() {
    launch::with_context(egui::Context::enable_accesskit);
    launch::wake();
}

#[wasm_bindgen]
pub fn press(id: &str, is_text_box: bool) {
    let Ok(id) = id.parse() else { return };
    launch::send(Event::AccessKitActionRequest(ActionRequest {
        action: if is_text_box { Action::Focus } else { Action::Click },
        target_tree: TreeId::ROOT,
        target_node: NodeId(id),
        data: None,
    }));
}

pub fn describe(tree: &TreeUpdate, zoom: f32) {
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut parts = Vec::new();
    let mut waiting = vec![egui::accesskit_root_id().accesskit_id()];
    while let Some(id) = waiting.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        let label = node.labelled_by().first().and_then(|label| nodes.get(label)).unwrap_or(node);
        if let (Some(name), Some(room)) = (label.label().or(label.value()), node.bounds()) {
            parts.push(Part {
                id: id.0.to_string(),
                name,
                is_button: node.role() == Role::Button,
                is_text_box: matches!(node.role(), Role::TextInput | Role::MultilineTextInput),
                is_disabled: node.is_disabled(),
                is_live: node.live().is_some(),
                room: [room.x0, room.y0, room.width(), room.height()]
                    .map(|length| length * f64::from(zoom)),
            });
        }
        // A label's children are only its own lines again.
        if node.role() != Role::Label {
            waiting.extend(node.children().iter().rev());
        }
    }
    page::describe(&serde_json::to_string(&parts).unwrap_or_default());
}
