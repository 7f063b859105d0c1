//! Telling a screen reader where a board's cursor is.
//!
//! A tile never takes egui's own focus, which would also take the arrows, Tab and Space from the board.

use egui::{Context, FullOutput, Id, Plugin};

#[derive(Default)]
struct CursorFocus(Option<Id>);

/// For this frame only.
pub fn report(ctx: &Context, tile: Id) {
    ctx.with_plugin(|focus: &mut CursorFocus| focus.0 = Some(tile));
}

pub fn install(ctx: &Context) {
    ctx.add_plugin(CursorFocus::default());
}

impl Plugin for CursorFocus {
    fn debug_name(&self) -> &'static str {
        "cursor focus"
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        if let Some(tile) = self.0.take().map(|tile| tile.accesskit_id())
            && let Some(update) = &mut output.platform_output.accesskit_update
            && update.focus == egui::accesskit_root_id().accesskit_id()
            && update.nodes.iter().any(|(id, _)| *id == tile)
        {
            update.focus = tile;
        }
    }
}
