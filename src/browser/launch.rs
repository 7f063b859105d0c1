//! What the page calls to start the app, and the requests of egui's that eframe leaves undone here.

use std::{cell::RefCell, sync::Arc};

use egui::{Context, Event, FullOutput, TouchDeviceId, TouchPhase, ViewportCommand};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::{Browser, outcome_of, page, reader};
use crate::{
    app::{App, Opening},
    store::{hand_in, link::Link},
};

thread_local! {
    static CONTEXT: RefCell<Option<Context>> = const { RefCell::new(None) };
    /// From the page, for the next frame.
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

/// Whether the page must open the pupils' desk, and not the teacher's.
#[wasm_bindgen(js_name = isForAPupil)]
pub fn is_for_a_pupil(fragment: &str) -> bool {
    !fragment.is_empty() && !hand_in::is_in(&format!("#{fragment}"))
}

/// The codes that a link opens, for a page that wants to check one. It throws if it is damaged.
#[wasm_bindgen(js_name = codesIn)]
pub fn codes_in(fragment: &str) -> Result<String, JsError> {
    Ok(Link::read(fragment)?.fragment())
}

/// `is_resumed` after a reload, and `after_a_fault` if that came of a panic.
#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    fragment: String,
    is_resumed: bool,
    after_a_fault: bool,
) -> Result<(), JsValue> {
    // eframe's own hook calls this one.
    std::panic::set_hook(Box::new(|panic| page::report_fault(&panic.to_string())));
    let opening = match Opening::link(&fragment, is_resumed) {
        Some(link) if link.is_for_a_pupil() => Some(link),
        _ if after_a_fault => Some(Opening::AfterAFault),
        opening => opening,
    };
    let create = |context: &eframe::CreationContext| {
        let ctx = &context.egui_ctx;
        CONTEXT.set(Some(ctx.clone()));
        let app = App::new(ctx, Arc::new(Browser), opening);
        ctx.add_plugin(Requests);
        Ok(Box::new(Tab(app)) as Box<dyn eframe::App>)
    };
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    eframe::WebRunner::new().start(canvas, options, Box::new(create)).await
}

/// Has a frame drawn, since something has changed outside the app.
#[wasm_bindgen]
pub fn wake() {
    with_context(Context::request_repaint);
}

/// A finger or a pen, in the page's pixels.
#[wasm_bindgen]
pub fn touch(id: u32, phase: usize, x: f32, y: f32) {
    let phases = [TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::Cancel];
    let Some(&phase) = phases.get(phase) else { return };
    with_context(|ctx| {
        let pos = egui::pos2(x, y) / ctx.zoom_factor();
        send(Event::Touch { device_id: TouchDeviceId(0), id: id.into(), phase, pos, force: None });
    });
}

pub(super) fn with_context(act: impl FnOnce(&Context)) {
    CONTEXT.with_borrow(|ctx| ctx.as_ref().map(act));
}

pub(super) fn send(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push(event));
    wake();
}

struct Tab(App);

impl eframe::App for Tab {
    fn ui(&mut self, ui: &mut egui::Ui, window: &mut eframe::Frame) {
        self.0.ui(ui, window);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        input.events.extend(EVENTS.take());
        self.0.raw_input_hook(ctx, input);
    }
}

struct Requests;

impl egui::Plugin for Requests {
    fn debug_name(&self) -> &'static str {
        "browser requests"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if let Some(tree) = &output.platform_output.accesskit_update {
            reader::describe(tree, ctx.zoom_factor());
        }
        for viewport in output.viewport_output.values_mut() {
            viewport.commands.retain(|command| {
                match command {
                    ViewportCommand::Fullscreen(_) => page::toggle_full_screen(),
                    ViewportCommand::RequestPaste => wasm_bindgen_futures::spawn_local(paste()),
                    _ => return true,
                }
                false
            });
        }
    }
}

/// A browser that refuses gives nothing, and the screen says that nothing was found.
async fn paste() {
    let text = outcome_of(page::clipboard_text()).await.ok().and_then(|text| text.as_string());
    send(Event::Paste(text.unwrap_or_default()));
}
