//! A picture of each mode, on screen and on paper, so that no drawing changes unseen.
//!
//! They are SVG files in `tests/snapshots`, which a browser shows and a diff explains.
//! `UPDATE_SNAPSHOTS=1 cargo test snapshots` redraws them.

use std::{fs, path::Path};

use super::*;
use crate::{
    engine::View,
    scene::{Figure, Ink, Item, Palette, Scene},
};

fn svg(scene: &Scene, palette: &Palette) -> String {
    let colour = |ink| match palette.rgb(ink) {
        Some([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
        None => "none".into(),
    };
    let mut lines = vec![format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}' font-family='Andika'>",
        round(scene.width),
        round(scene.height)
    )];
    lines.push(format!("<rect width='100%' height='100%' fill='{}'/>", colour(Ink::Page)));
    for item in &scene.items {
        lines.push(match item {
            Item::Shape { figure, fill, pen } => format!(
                "<{} fill='{}' stroke='{}' stroke-width='{}'{}/>",
                shape(figure),
                colour(*fill),
                colour(pen.ink),
                round(pen.width),
                if pen.dashed { " stroke-dasharray='9 6'" } else { "" }
            ),
            Item::Text(line) => format!(
                "<text x='{}' y='{}' font-size='{}' fill='{}'{}>{}</text>",
                round(line.bounds().x),
                round(line.baseline()),
                round(line.style.size),
                colour(line.style.ink),
                if line.style.bold { " font-weight='bold'" } else { "" },
                line.text.replace('&', "&amp;").replace('<', "&lt;")
            ),
        });
    }
    lines.join("\n") + "\n</svg>\n"
}

/// To whole units, leaning off the halves, where machines' last digits could disagree.
fn round(length: f32) -> i32 {
    (length + 0.013).round() as i32
}

fn shape(figure: &Figure) -> String {
    let listed = |points: &[crate::scene::Point]| {
        let each = points.iter().map(|point| format!("{},{}", round(point.x), round(point.y)));
        crate::phrase::joined(each, " ")
    };
    match figure {
        Figure::Rect(rect, radius) => {
            let [x, y, width, height, radius] =
                [rect.x, rect.y, rect.width, rect.height, *radius].map(round);
            format!("rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}'")
        }
        Figure::Circle(centre, radius) => {
            let [x, y, radius] = [centre.x, centre.y, *radius].map(round);
            format!("circle cx='{x}' cy='{y}' r='{radius}'")
        }
        Figure::Polygon(points) => format!("polygon points='{}'", listed(points)),
        Figure::Line(points) => format!("polyline points='{}'", listed(points)),
    }
}

pub fn matches_its_snapshot(name: &str, scene: &Scene, palette: &Palette) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.svg"));
    let drawn = svg(scene, palette);
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&path, &drawn).unwrap();
    }
    let kept = fs::read_to_string(&path).unwrap_or_default().replace('\r', "");
    assert!(
        kept == drawn,
        "{name} is drawn differently; redraw it with UPDATE_SNAPSHOTS=1, and look"
    );
}

#[test]
fn each_mode_is_drawn_as_it_was() {
    for (kind, mode) in
        kinds().flat_map(|kind| kind.info.modes.iter().map(move |mode| (kind, mode)))
    {
        // Its seed is pinned, so only a change to the drawing shows here.
        let request = Request { mode: Some(mode.id.into()), ..Request::default() };
        let game = generate(&Recipe::exact(kind, &request).unwrap().simplest(), 1);
        let name = format!("{}-{}", kind.info.id, mode.id);
        let mut session = Session::new(game.clone());
        for step in game.steps().into_iter().take(1) {
            session.editor.write(step.edits, crate::board::Source::Pupil);
        }
        session.hint();
        let screen = session.show(Checking::Rules).0;
        let paper = game.surface.draw(&View::of(&game.surface.start()).within(drawing::SPACES[2]));
        matches_its_snapshot(&format!("{name}-screen"), &screen, &Palette::LIGHT);
        matches_its_snapshot(&format!("{name}-paper"), &paper, &Palette::PRINT);
    }
}
