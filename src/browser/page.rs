//! What the page's own scripts do for the app. They are in `web/site`, with a comment on each.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./desk.js")]
extern "C" {
    #[wasm_bindgen(js_name = namesIn)]
    pub fn names_in(folder: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = versionOf)]
    pub fn version_of(name: &str) -> f64;
    pub fn read(name: &str) -> Option<Vec<u8>>;
    pub fn write(name: &str, bytes: Vec<u8>);
    pub fn remove(name: &str);
    pub fn failure() -> Option<String>;
    #[wasm_bindgen(js_name = askToKeep)]
    pub fn ask_to_keep() -> Promise;
}

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    pub fn breathe() -> Promise;
    pub fn rest(milliseconds: u32) -> Promise;
    pub fn now() -> f64;
    pub fn site() -> String;
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(accepted: &str) -> Promise;
    pub fn download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(link: &str);
    #[wasm_bindgen(js_name = clipboardText)]
    pub fn clipboard_text() -> Promise;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
    #[wasm_bindgen(js_name = drawWords)]
    pub fn draw_words(text: &str, font: &str, start: &[f32], size: &[u32]) -> Vec<u8>;
    #[wasm_bindgen(js_name = reportFault)]
    pub fn report_fault(message: &str);
}

#[wasm_bindgen(raw_module = "./voice.js")]
extern "C" {
    pub fn speak(words: &str) -> Promise;
    #[wasm_bindgen(js_name = isSpeaking)]
    pub fn is_speaking(reading: &JsValue) -> bool;
    pub fn hush(reading: &JsValue);
}

#[wasm_bindgen(raw_module = "./reader.js")]
extern "C" {
    pub fn describe(parts: &str);
}
