//! Damaged JSON: the counter notices a changed clue, and nothing that gets in can panic.

use serde_json::json;

use super::*;
use crate::engine::View;

fn pointers(value: &Value, here: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            for (place, item) in items.iter().enumerate() {
                pointers(item, format!("{here}/{place}"), all);
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                pointers(field, format!("{here}/{name}"), all);
            }
        }
        _ => {}
    }
    all.push(here);
}

fn damage(value: &mut Value, rng: &mut Rng) {
    let wild = json!([
        null,
        0,
        -1,
        1,
        64,
        65,
        100_000,
        4_294_967_295_u32,
        999_999_999_999_i64,
        i64::MAX,
        i64::MIN,
        u64::MAX,
        0.5,
        "",
        "1/4294967291",
        "é",
        []
    ]);
    match (value, rng.below(4)) {
        (Value::Array(items), 0) => drop(items.pop()),
        (Value::Array(items), 1) => items.extend(items.last().cloned()),
        (Value::Array(items), 2) => *items = items.iter().cycle().take(300).cloned().collect(),
        (Value::Number(number), 0 | 1) => {
            *number = (number.as_i64().unwrap_or(0) + rng.range(0..=1) * 2 - 1).into()
        }
        (Value::String(text), 0 | 1) => {
            *text =
                text.replacen(|digit: char| digit.is_ascii_digit(), &rng.below(10).to_string(), 1)
        }
        (value, _) => *value = wild[rng.below(17)].clone(),
    }
}

#[test]
fn damaged_puzzles_are_refused_or_counted_and_never_panic() {
    let mut rng = Rng::from_number(6);
    for kind in kinds() {
        let mut refused = 0;
        let mut noticed = 0;
        let samples: Vec<&Game> = SAMPLES.iter().filter(|game| game.kind == kind).collect();
        for _ in 0..400 {
            let mut json = rng.pick(&samples).unwrap().surface.json();
            let mut places = Vec::new();
            pointers(&json, String::new(), &mut places);
            // Half the time it is a whole field, since a grid's cells far outnumber those.
            if rng.chance(1, 2) {
                places.retain(|place| place.matches('/').count() <= 1);
            }
            damage(json.pointer_mut(&rng.pick(&places).unwrap()).unwrap(), &mut rng);
            let outcome = std::panic::catch_unwind(|| {
                let reading = kind.read(&json, &mut Effort::of(2_000_000));
                if let Ok(Reading::Playable(game)) = &reading {
                    game.surface.draw(&View {
                        aid: true,
                        ..View::of(&game.solved().unwrap_or_else(|| game.surface.start()))
                    });
                    let mut session = Session::new(game.clone());
                    for step in game.steps() {
                        session.editor.write(step.edits, crate::board::Source::Hint);
                    }
                    assert_ne!(session.show(Checking::Answers).1.tone, crate::play::Tone::Mistake);
                }
                reading.map(|reading| matches!(reading, Reading::Playable(_)))
            });
            match outcome.unwrap_or_else(|_| panic!("{} failed on {json}", kind.info.id)) {
                Err(_) => refused += 1,
                Ok(playable) => noticed += usize::from(!playable),
            }
        }
        assert!(
            refused > 0 && (noticed > 0 || kind.is_activity()),
            "{}: {refused} refused, {noticed} noticed",
            kind.info.id
        );
    }
}

#[test]
fn whole_numbers_may_be_written_as_strings() {
    let puzzle = json!({ "start": "7", "cards": ["14", 2], "rule": "divides" });
    assert_eq!(read("factor-chain", &puzzle), Outcome::explained(json!([7, 14, 2])));
    assert!(
        refusal_of("mines", &json!({ "grid": [[null]], "gems": "1/2" }))
            .contains("expected a whole number")
    );
}

#[test]
fn targets_that_disagree_have_no_solution_however_many_ways_each_line_has() {
    let puzzle =
        json!({ "grid": vec![[1; 7]; 7], "rows": vec![3; 7], "cols": [3, 3, 3, 3, 3, 3, 2] });
    assert_eq!(read("sumplete", &puzzle), Outcome::None);
}
