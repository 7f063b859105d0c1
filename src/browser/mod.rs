//! The platform of the site: one thread, the browser's own storage, and files that are downloaded.

mod launch;
mod page;
mod reader;
mod shelf;

use std::{future::poll_fn, sync::Arc, task::Poll};

use egui::{Color32, ColorImage};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File};

use crate::{
    app::{Delivered, FileSource, Later, Lettering, Outgoing, Platform, Saving, Work},
    engine::Progress,
    refusal::{Refusal, Result, refusal},
    store::{Brought, Shelf, Sort},
};

/// Work gives way to the page after this many milliseconds.
const LONGEST_STRETCH: f64 = 24.0;
const GLANCE_MILLISECONDS: u32 = 40;

struct Browser;

/// The page's scripts reject with a sentence for the user.
async fn outcome_of(promise: Promise) -> Result<JsValue> {
    let message =
        |error: JsValue| Refusal(error.unchecked_into::<js_sys::Error>().message().into());
    JsFuture::from(promise).await.map_err(message)
}

async fn bytes_of(blob: &Blob) -> Result<Vec<u8>> {
    Ok(Uint8Array::new(&outcome_of(blob.array_buffer()).await?).to_vec())
}

async fn read(file: File) -> Result<Brought> {
    let name = file.name();
    let unreadable = |cause| refusal!("{name} could not be read: {cause}");
    let opening =
        file.slice_with_i32_and_i32(0, Sort::OPENING as i32).unwrap_or(file.clone().into());
    let sort = Sort::of(&name, &bytes_of(&opening).await.map_err(unreadable)?);
    sort.check_size(&name, file.size() as u64)?;
    let bytes = bytes_of(&file).await.map_err(unreadable)?;
    Ok(Brought { name, sort, bytes, path: None })
}

impl Platform for Browser {
    fn shelf(&self) -> Option<Arc<dyn Shelf>> {
        Some(Arc::new(shelf::Database))
    }

    fn run(&self, work: Work) {
        spawn_local(async {
            let mut work = work();
            loop {
                let end = page::now() + LONGEST_STRETCH;
                let stretch = poll_fn(|context| match work.as_mut().poll(context) {
                    Poll::Pending if page::now() < end => Poll::Pending,
                    step => Poll::Ready(step),
                });
                if stretch.await.is_ready() {
                    return;
                }
                let _ = outcome_of(page::breathe()).await;
            }
        });
    }

    fn has_folders(&self) -> bool {
        false
    }

    fn bring(&self, source: FileSource) -> Later<'_, Result<Option<Brought>>> {
        Box::pin(async move {
            let file = match source {
                FileSource::Chosen(extensions) => {
                    let accepted = format!(".{}", extensions.join(",."));
                    outcome_of(page::choose_file(&accepted)).await?.dyn_into().ok()
                }
                FileSource::Dropped(dropped) => dropped.web_file().cloned(),
                FileSource::Path(_) => {
                    return Err(refusal!("a browser cannot open a file by its path"));
                }
            };
            match file {
                Some(file) => read(file).await.map(Some),
                None => Ok(None),
            }
        })
    }

    fn deliver(&self, file: Outgoing, _: Saving) -> Later<'_, Result<Option<Delivered>>> {
        Box::pin(async move {
            let name = format!("{}.{}", file.name, file.extension);
            page::download(&name, file.bytes);
            Ok(Some(Delivered {
                told: format!("Downloaded as “{name}”."),
                path: None,
                trouble: None,
            }))
        })
    }

    fn say<'a>(&'a self, words: &'a str, progress: &'a Progress) -> Later<'a, Result<()>> {
        Box::pin(async {
            let reading = outcome_of(page::speak(words)).await?;
            while !progress.is_cancelled() && page::is_speaking(&reading) {
                outcome_of(page::rest(GLANCE_MILLISECONDS)).await?;
            }
            page::hush(&reading);
            Ok(())
        })
    }

    fn site(&self) -> Option<String> {
        Some(page::site())
    }

    fn ask_to_keep_the_desk(&self) -> Later<'_, bool> {
        Box::pin(async { outcome_of(page::ask_to_keep()).await.is_ok_and(|kept| kept.is_truthy()) })
    }

    fn late_failure(&self) -> Option<Refusal> {
        page::failure().map(Refusal)
    }

    fn can_share(&self) -> bool {
        page::can_share()
    }

    fn share(&self, link: &str) {
        page::share(link);
    }

    fn draw_words(&self, words: &Lettering) -> Option<ColorImage> {
        let font = format!("{} {}px sans-serif", if words.is_bold { "bold" } else { "" }, words.em);
        let size = words.image.map(|side| side as u32);
        let cover = page::draw_words(words.text, &font, &words.start, &size);
        let pixels = Vec::from_iter(cover.into_iter().map(Color32::from_white_alpha));
        (pixels.len() == words.image[0] * words.image[1])
            .then(|| ColorImage::new(words.image, pixels))
    }
}
