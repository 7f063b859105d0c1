//! The card beside a board, as a scene: the instruction, a hint, a mistake or a model.

use super::look::{GAP, MARGIN, RADIUS, TARGET, TITLE};
use crate::{
    board::Part,
    models,
    num::Calculation,
    play::{Message, Tone},
    scene::{Ink, Item, Pen, Rect, Scene, Style, pt},
    text::{self, Text, text},
};

/// A taller card has its picture under its words, however wide it is.
const TALLEST_BAND: f32 = 300.0;
/// A picture with no text is shown as large as if it had some of this size.
const WORDLESS_SIZE: f32 = 40.0;
/// Of the width of a card that has its model beside its sentence.
const SENTENCE_SHARE: f32 = 0.26;
const PADDING: f32 = 16.0;
const CORNER: f32 = 18.0;
const EDGE: f32 = 2.5;
const RULE: f32 = 1.5;
/// Beside the words, on a card that is a band.
const CAPTION_WIDTH: f32 = 215.0;
/// How many times as wide as it is tall a card must be to be a band, and to have room for its caption.
const BAND_SHAPE: f32 = 1.5;
const CAPTIONED_BAND_SHAPE: f32 = 5.5;
const LOW_SHAPE: f32 = 1.8;
const NAME: Style = Style::new(TITLE, Ink::Given).bold().left();
const DETAIL: Style = Style::new(17.0, Ink::Muted).left();
const DETAIL_PITCH: f32 = 23.0;
/// Round a picture, inside its white ground.
const PICTURE_MARGIN: f32 = 6.0;
/// A model's sentence gets two lines on a card that is short or very wide, and three on any other.
const TWO_LINES: f32 = 92.0;
const THREE_LINES: f32 = 112.0;
/// Of a band that also has a calculation or a picture.
const WORDS_SHARE: f32 = 0.56;
const CALCULATION_SIZES: [f32; 5] = [54.0, 44.0, 34.0, 24.0, 18.0];
/// How far calculations shrink to stay on one line, and words to stay on the card.
const LEAST_SHRINK: f32 = 0.72;
const SPACE: f32 = 14.0;
/// Few, since each new one must be drawn into the font's texture.
const SIZES: [f32; 7] = [54.0, 34.0, 29.0, 24.0, 21.0, 18.0, 15.0];
/// A long check ends in the calculations that settle it.
const MOST_CALCULATIONS: usize = 3;

/// What the top of the card says about the puzzle.
pub struct Caption {
    pub name: &'static str,
    pub details: Vec<String>,
}

/// Its top right corner is left free for the speaker button.
pub fn draw(width: f32, height: f32, caption: &Caption, message: &Message) -> Scene {
    let (fill, edge) = match message.tone {
        Tone::Plain => (Ink::Cell, Ink::Faint),
        Tone::Question => (Ink::FocusFill, Ink::Focus),
        Tone::Reason => (Ink::PremiseFill, Ink::Premise),
        Tone::Mistake => (Ink::MistakeFill, Ink::Mistake),
        Tone::Success => (Ink::GoodFill, Ink::Good),
    };
    let mut card = Scene::new(width, height);
    card.shape(card.frame().shrunk(RULE).rounded(CORNER), fill, Pen::new(edge, EDGE));
    let inside = card.frame().shrunk(PADDING);
    let rule = Pen::new(edge, RULE);
    if message.frame.is_some() {
        draw_sentence(&mut card, message);
        return card;
    }
    let is_wide = width > BAND_SHAPE * height && height < TALLEST_BAND;
    let band =
        Rect::new(inside.x, inside.y - GAP, inside.width - TARGET, inside.height + 2.0 * GAP);
    let room = if width > CAPTIONED_BAND_SHAPE * height {
        draw_caption(&mut card, Rect { width: CAPTION_WIDTH, ..inside }, CAPTION_WIDTH, caption);
        let divider = inside.x + CAPTION_WIDTH + MARGIN / 2.0;
        card.line(pt(divider, inside.y), pt(divider, inside.bottom()), rule);
        let taken = CAPTION_WIDTH + 2.0 * MARGIN;
        Rect { x: band.x + taken, width: band.width - taken, ..band }
    } else if is_wide {
        band
    } else {
        let mut heading = Scene::default();
        let tall = draw_caption(&mut heading, inside, inside.width - TARGET, caption);
        let foot = inside.y + tall.max(TARGET - 4.0) + 4.0;
        heading.line(pt(inside.x, foot), pt(inside.right(), foot), rule);
        let under = Rect { y: foot + MARGIN, height: inside.bottom() - foot - MARGIN, ..inside };
        // On a phone held sideways, the caption gives way to words that need its room.
        let [.., smallest] = SIZES;
        let overflows = || draw_words(under, false, message, smallest).height > under.height + GAP;
        if height < TALLEST_BAND && overflows() {
            band
        } else {
            card.place(heading, pt(0.0, 0.0), 1.0);
            under
        }
    };
    let mut words = Scene::default();
    for &size in &SIZES[usize::from(message.tone != Tone::Success)..] {
        words = draw_words(room, is_wide, message, size);
        if words.height <= room.height {
            break;
        }
    }
    // The longest rules outgrow a small phone's card even at the smallest size.
    let scale = ((room.height + GAP) / words.height.max(1.0)).clamp(LEAST_SHRINK, 1.0);
    card.place(words, room.at(0.0, 0.0), scale);
    card
}

/// Underlines the words that name parts, and colours those whose parts are lit.
pub fn mark_names(card: &mut Scene, lit: &[Part]) {
    for name in card.names.clone() {
        let foot = [0.0, 1.0].map(|across| name.bounds.at(across, 1.0));
        if name.parts == lit {
            let glow = Item::Shape {
                figure: name.bounds.shrunk(-2.0).rounded(GAP),
                fill: Ink::Tint(3),
                pen: Pen::new(Ink::Strong(3), EDGE),
            };
            card.items.insert(1, glow);
        } else {
            card.line(foot[0], foot[1], Pen::new(Ink::Strong(3), 2.0).dashed());
        }
    }
}

/// Returns its height.
fn draw_caption(card: &mut Scene, room: Rect, name_width: f32, caption: &Caption) -> f32 {
    let fitted = |style: Style, words: &str, width: f32| {
        style.sized(style.size.min(style.size * width / style.width(words)))
    };
    card.text(pt(room.x, room.y + 10.0), caption.name, fitted(NAME, caption.name, name_width));
    let mut height = 31.0;
    for detail in &caption.details {
        card.text(pt(room.x, room.y + height + 8.0), detail, fitted(DETAIL, detail, room.width));
        height += DETAIL_PITCH;
    }
    height
}

/// How wide a card must be for the back row to read its picture.
pub fn width_for(picture: &Scene) -> f32 {
    let smallest =
        picture.texts().map(|line| line.style.size).reduce(f32::min).unwrap_or(WORDLESS_SIZE);
    picture.width * models::SMALLEST_ON_SCREEN / smallest + 2.0 * (PADDING + PICTURE_MARGIN)
}

/// The room that a model's sentence leaves, on a card of this size.
pub fn model_room(card: egui::Rect) -> egui::Rect {
    let inside = card.shrink(PADDING / 2.0);
    let sentence = sentence_room(card.width(), card.height());
    if is_low(card.width(), card.height()) {
        inside.with_min_x(card.left() + sentence.right() + 4.0)
    } else {
        inside.with_min_y(inside.top() + sentence.height + 4.0)
    }
}

/// As on a phone that is held sideways. A model then stands beside its sentence.
pub fn is_low(width: f32, height: f32) -> bool {
    height < TALLEST_BAND && width > LOW_SHAPE * height
}

fn sentence_room(width: f32, height: f32) -> Rect {
    let inside = Rect::new(0.0, 0.0, width, height).shrunk(PADDING);
    let top = inside.y - 6.0;
    if is_low(width, height) {
        return Rect::new(inside.x, top, inside.width * SENTENCE_SHARE, inside.height);
    }
    let has_two_lines = width > 800.0 || height < 400.0;
    Rect::new(
        inside.x,
        top,
        inside.width - TARGET,
        if has_two_lines { TWO_LINES } else { THREE_LINES },
    )
}

fn draw_sentence(card: &mut Scene, message: &Message) {
    let words = sentence_room(card.width, card.height);
    let said = match &message.footnote {
        Some(footnote) => text!("{said} {footnote}", said = &message.text, footnote),
        None => message.text.clone(),
    };
    let styles = SIZES.map(|size| Style::new(size, Ink::Given).left());
    let [_, usual @ .., smallest] = styles;
    // In a low card's narrow column, larger words would break their sums.
    let largest = if is_low(card.width, card.height) { TITLE } else { f32::INFINITY };
    let style = usual.into_iter().find(|style| {
        style.size <= largest && style.paragraph_height(&said, words.width) <= words.height
    });
    card.paragraph(words.at(0.0, 0.0), words.width, &said, style.unwrap_or(smallest));
}

fn draw_picture(scene: &mut Scene, paper: Rect, picture: &Scene) {
    scene.fill(paper.rounded(RADIUS), Ink::Cell);
    let (corner, scale) = picture.fit(paper.shrunk(PICTURE_MARGIN), 1.25);
    scene.place(picture.clone(), corner, scale);
}

/// The calculation and the picture go beside the text on a wide card, and under it on a tall one.
fn draw_words(room: Rect, is_wide: bool, message: &Message, size: f32) -> Scene {
    let mut words = Scene::new(room.width, 0.0);
    let is_split = is_wide && (!message.calculations.is_empty() || message.picture.is_some());
    let text_width = if is_split { room.width * WORDS_SHARE } else { room.width };
    let mut down = words.paragraph(
        pt(0.0, 0.0),
        text_width,
        &message.text,
        Style::new(size, Ink::Given).left(),
    );
    let small = Style::new(size.min(TITLE), Ink::Muted).left();
    let gap = if is_wide { 2.0 } else { SPACE };
    let footnote_height = message
        .footnote
        .as_ref()
        .map_or(0.0, |note| gap + small.paragraph_height(note, text_width));
    let extras = if is_split {
        Rect::new(text_width + SPACE, 4.0, room.width - text_width - SPACE, room.height - 8.0)
    } else {
        Rect::new(0.0, down + SPACE, room.width, room.height - down - SPACE - footnote_height)
    };
    let extras_height = draw_extras(&mut words, extras, message, size);
    if !is_split && extras_height > 0.0 {
        down += SPACE + extras_height;
    }
    if let Some(footnote) = &message.footnote {
        words.paragraph(pt(0.0, down + gap), text_width, footnote, small);
    }
    words.height = (down + footnote_height).max(extras_height);
    words
}

/// Returns the height that they take, which is more than the room's if they need smaller text.
fn draw_extras(words: &mut Scene, room: Rect, message: &Message, size: f32) -> f32 {
    let calculations =
        &message.calculations[message.calculations.len().saturating_sub(MOST_CALCULATIONS)..];
    let mut down = 0.0;
    if !calculations.is_empty() && (message.picture.is_none() || room.height > 250.0) {
        let style = Style::new(size * 1.8, Ink::Entry).bold();
        let in_one_line =
            text::joined(calculations.iter().map(|one| text::joined(sides(one), " ")), ", ");
        let fits = room.width / style.maths_width(&in_one_line) >= LEAST_SHRINK;
        let lines = if fits {
            vec![in_one_line]
        } else {
            match calculations {
                [only] => sides(only),
                several => several.iter().map(Text::of).collect(),
            }
        };
        let widest = lines.iter().map(|line| style.maths_width(line)).fold(room.width, f32::max);
        let fitting = style.size * room.width / widest - 0.5;
        let size = CALCULATION_SIZES.into_iter().find(|&size| size <= fitting).unwrap_or(fitting);
        for line in lines {
            down +=
                words.paragraph(pt(room.x, room.y + down), room.width, &line, style.sized(size));
        }
    }
    if let Some(picture) = &message.picture {
        let full = picture.height * (room.width / picture.width).min(1.0) + 2.0 * PICTURE_MARGIN;
        let least = full.min(if room.x > 0.0 { 0.0 } else { size * 6.5 });
        let height = full.min(room.height - down - 1.0).max(least);
        draw_picture(words, Rect { y: room.y + down, height, ..room }, picture);
        down += height;
    }
    down
}

/// "1/2 + 1/6", "= 3/6 + 1/6", "= 4/6", "= 2/3"
fn sides(calculation: &Calculation) -> Vec<Text> {
    let mut sides = vec![models::question(calculation)];
    if let Some(common) = calculation.over_common_denominator() {
        sides.push(text!("= {question}", question = models::question(&common)));
        if !common.result.looks_like(calculation.result) {
            sides.push(text!("= {result}", result = common.result));
        }
    }
    sides.push(text!("= {result}", result = calculation.result));
    sides
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        conformance::games,
        engine::Level,
        play::{Checking, Session},
        puzzles::KINDS,
    };

    #[test]
    fn every_kinds_rule_stays_on_the_card_of_a_phone_held_sideways() {
        for kind in KINDS {
            let mode = &kind.info.modes[0];
            for year in [*mode.years.start(), *mode.years.end()] {
                let settings = [("year", year.into())];
                let game = games(kind.info.id, mode.id, Level::Standard, &settings, 1).remove(0);
                let message = Session::new(game).message(Checking::Rules);
                let caption = Caption { name: kind.info.name, details: vec!["Puzzle 1".into()] };
                let card = draw(240.0, 215.0, &caption, &message);
                let foot = card.texts().map(|line| line.bounds().bottom()).fold(0.0, f32::max);
                assert!(foot <= card.height, "{} {year}: {foot}", kind.info.id);
            }
        }
    }
}
