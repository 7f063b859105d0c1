//! Scenes to PDF, with real text in an embedded subset of the font.

mod fonts;
mod paint;

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use crate::{engine::Progress, phrase, refusal::Result, sheet::Booklet};
use fonts::Fonts;

pub struct Printed {
    pub bytes: Vec<u8>,
    /// Names the characters that the font lacks, if there are any.
    pub warning: Option<String>,
}

pub fn print(booklet: &Booklet, progress: &Progress) -> Result<Printed> {
    let (mut pdf, mut fonts, mut next) = (Pdf::new(), Fonts::default(), Ref::new(1));
    let [catalog, tree, resources, info] = [(); 4].map(|()| next.bump());
    let mut pages = Vec::new();
    progress.expect(booklet.page_count());
    for number in 0..booklet.page_count() {
        progress.tick()?;
        let (scene, page, contents) = (booklet.page(number), next.bump(), next.bump());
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
    pdf.indirect(resources).dict().insert(Name(b"Font")).dict().pairs(embedded);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.catalog(catalog).pages(tree).lang(TextStr("en-GB"));
    pdf.document_info(info).title(TextStr(booklet.title())).creator(TextStr("Brickwork"));
    let missing = fonts.missing.iter().map(|&character| {
        format!("“{}” (U+{:04X})", character.escape_debug(), u32::from(character))
    });
    let warning = (!fonts.missing.is_empty())
        .then(|| format!("the font lacks {}, so a box is printed instead", phrase::and(missing)));
    Ok(Printed { bytes: pdf.finish(), warning })
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 3)
}
