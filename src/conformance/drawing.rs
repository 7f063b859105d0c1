//! Drawing: inside the frame, named for a screen reader, and large enough on paper.

use pollster::FutureExt;

use super::*;
use crate::{
    engine::{Progress, View},
    pack::{Pack, PaperSize, Print},
    scene::{Ink, Item, Palette, Rect, Scene, Space, font, pt},
    sheet::{Booklet, MILLIMETRE, Pages},
};

/// A whiteboard, half of one, a column of a page, a whole page, and an upright phone.
pub const SPACES: [Space; 5] = [
    Space::BOARD,
    Space { size: pt(490.0, 480.0), paper: false },
    Space { size: pt(900.0, 2100.0), paper: true },
    Space { size: pt(1860.0, 2100.0), paper: true },
    Space { size: pt(374.0, 430.0), paper: false },
];

fn stays_inside(scene: &Scene, room: Rect) {
    for item in &scene.items {
        let bounds = item.bounds();
        assert!(
            [bounds.at(0.0, 0.0), bounds.at(1.0, 1.0)]
                .iter()
                .all(|&corner| room.shrunk(-0.1).contains(corner)),
            "{item:?} is outside {room:?}"
        );
    }
}

pub fn has_glyphs(text: &str) {
    assert!(
        text.chars().all(|character| font::face(false).glyph(character).is_some()),
        "the font lacks some of {text:?}"
    );
}

pub fn no_text_collides(scene: &Scene) {
    let texts: Vec<_> = scene
        .texts()
        .filter(|text| !text.text.trim().is_empty())
        .map(|text| (text, text.bounds().shrunk(text.style.size * 0.05)))
        .collect();
    for (place, (text, one)) in texts.iter().enumerate() {
        has_glyphs(&text.text);
        let mut neighbours = text.text.as_bytes().windows(3);
        let is_flat = |three: &[u8]| matches!(three, [b'0'..=b'9', b'/', b'0'..=b'9']);
        assert!(!neighbours.any(is_flat), "{text:?} has a fraction that is not stacked");
        for (other_text, other) in &texts[..place] {
            assert!(!one.overlaps(*other), "{text:?} collides with {other_text:?}");
        }
    }
}

pub fn is_sound(scene: &Scene) {
    stays_inside(scene, scene.frame());
    assert!(scene.regions.iter().all(|region| !region.label.trim().is_empty()));
}

pub fn reads_cleanly(scene: &Scene) {
    is_sound(scene);
    no_text_collides(scene);
}

pub fn keeps_the_paper_rules(page: &Scene) {
    stays_inside(page, page.frame().shrunk(10.0 * MILLIMETRE));
    for text in page.texts() {
        assert!(
            text.style.size >= if text.style.small { 8.99 } else { 11.99 },
            "{text:?} is too small"
        );
    }
}

pub fn fits_everywhere(game: &Game) {
    let start = game.surface.start();
    let solved = game.solved().unwrap_or_else(|| game.surface.start());
    for space in SPACES {
        let paper = space.paper;
        let views = [
            View::of(&start),
            View { aid: !paper, ..View::of(&start) },
            View { aid: !paper, finished: true, ..View::of(&solved) },
        ];
        let scenes = views.map(|view| game.surface.draw(&view.within(space)));
        for scene in &scenes {
            is_sound(scene);
            no_text_collides(scene);
            assert_eq!(scene.frame(), scenes[0].frame(), "the scene changes size");
        }
        let labels: BTreeSet<&String> = scenes[0].tiles().map(|tile| &tile.label).collect();
        let parts: BTreeSet<_> = scenes[0].tiles().map(|tile| tile.part).collect();
        assert!(
            paper || !parts.is_empty() && labels.len() >= parts.len(),
            "each part needs a name of its own"
        );
    }
    for paper in [PaperSize::A4, PaperSize::Letter] {
        let pack = Pack {
            games: vec![game.clone()],
            print: Print { paper, ..Print::default() },
            ..Pack::default()
        };
        Booklet::new(&pack, &Progress::default()).block_on().unwrap();
    }
}

#[test]
fn a_worksheet_with_its_example_and_steps_keeps_the_paper_rules() {
    for games in SAMPLES
        .chunks(9)
        .filter(|games| recipe_of(&games[0]).year == recipe_of(&games[0]).mode.usual_year)
    {
        checking(&games[0], |_| {
            let pack = Pack {
                games: games.to_vec(),
                print: Print { example: true, steps: true, ..Print::default() },
                ..Pack::default()
            };
            let booklet = Booklet::new(&pack, &Progress::default()).block_on().unwrap();
            for number in 0..booklet.page_count() {
                keeps_the_paper_rules(&booklet.page(number));
            }
        });
    }
}

#[test]
fn nothing_on_a_right_board_is_outlined_in_a_colour_like_that_of_a_mistake() {
    /// Between two colours, as points whose red, green and blue run from 0 to 255.
    const LEAST_DISTANCE: i32 = 60;
    let is_like_a_mistake = |ink| {
        [Palette::LIGHT, Palette::DARK, Palette::HIGH_CONTRAST].iter().any(|palette| {
            palette.rgb(ink).zip(palette.rgb(Ink::Mistake)).is_some_and(|(colour, mistake)| {
                let gaps = colour.into_iter().zip(mistake).map(|(one, other)| one.abs_diff(other));
                gaps.map(|gap| i32::from(gap).pow(2)).sum::<i32>() < LEAST_DISTANCE.pow(2)
            })
        })
    };
    for_each_sample(|game| {
        let board = game.solved().unwrap_or_else(|| game.surface.start());
        for finished in [false, true] {
            for item in game.surface.draw(&View { finished, ..View::of(&board) }).items {
                if let Item::Shape { pen, .. } = item {
                    assert!(!is_like_a_mistake(pen.ink), "{item:?} looks like a mistake");
                }
            }
        }
    });
}
