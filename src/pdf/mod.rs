//! Scenes to PDF, with real text in an embedded subset of the font.

mod fonts;
mod paint;

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use crate::{engine::Progress, phrase, refusal::Result, scene::Picture, sheet::Pages};
use fonts::Fonts;

pub struct Printed {
    pub bytes: Vec<u8>,
    /// What could not be printed as it was asked for.
    pub warnings: Vec<String>,
}

/// With `asks_to_print`, a viewer that honours it opens its print dialog at once.
pub async fn print(
    booklet: &impl Pages,
    asks_to_print: bool,
    progress: &Progress,
) -> Result<Printed> {
    let mut pdf = Pdf::new();
    let mut fonts = Fonts::default();
    let mut next = Ref::new(1);
    let [catalog, tree, resources, info] = [(); 4].map(|()| next.bump());
    let mut pages = Vec::new();
    progress.expect(booklet.page_count());
    for number in 0..booklet.page_count() {
        progress.tick().await?;
        let scene = booklet.page(number);
        let page = next.bump();
        let contents = next.bump();
        pdf.stream(contents, &deflate(&paint::page(&scene, &mut fonts)))
            .filter(Filter::FlateDecode);
        let mut writer = pdf.page(page);
        writer
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, scene.width, scene.height))
            .contents(contents);
        writer.pair(Name(b"Resources"), resources);
        writer.finish();
        pages.push(page);
    }
    let embedded = fonts.embed(&mut pdf, &mut next)?;
    let logo = booklet.print().logo.as_ref().map(|logo| embed_picture(&mut pdf, next.bump(), logo));
    let mut shared = pdf.indirect(resources).dict();
    shared.insert(Name(b"Font")).dict().pairs(embedded);
    shared.insert(Name(b"XObject")).dict().pairs(logo.map(|logo| (paint::LOGO, logo)));
    shared.finish();
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    let mut root = pdf.catalog(catalog);
    root.pages(tree).lang(TextStr("en-GB"));
    let duplex: &[u8] = if booklet.print().fresh_leaf { b"DuplexFlipLongEdge" } else { b"Simplex" };
    root.insert(Name(b"ViewerPreferences"))
        .dict()
        .pair(Name(b"PrintScaling"), Name(b"None"))
        .pair(Name(b"Duplex"), Name(duplex));
    if asks_to_print {
        root.insert(Name(b"OpenAction"))
            .dict()
            .pair(Name(b"S"), Name(b"Named"))
            .pair(Name(b"N"), Name(b"Print"));
    }
    root.finish();
    pdf.document_info(info).title(TextStr(booklet.title())).creator(TextStr("Brickwork"));
    let missing = fonts.missing.iter().map(|&character| {
        format!("“{}” (U+{:04X})", character.escape_debug(), u32::from(character))
    });
    let mut warnings = booklet.warnings().to_vec();
    if !fonts.missing.is_empty() {
        warnings.push(format!(
            "no font here has {}, so a box is printed instead",
            phrase::and(missing)
        ));
    }
    Ok(Printed { bytes: pdf.finish(), warnings })
}

fn embed_picture(pdf: &mut Pdf, id: Ref, picture: &Picture) -> Ref {
    let ([width, height], packed) = (picture.size(), deflate(picture.pixels()));
    let mut image = pdf.image_xobject(id, &packed);
    image.filter(Filter::FlateDecode);
    image
        .width(width as i32)
        .height(height as i32)
        .bits_per_component(8)
        .color_space()
        .device_rgb();
    id
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 3)
}
