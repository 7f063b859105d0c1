//! What the commands print about kinds and puzzles.

use std::io::Write;

use serde_json::{Value, json};

use super::Failure;
use crate::{
    curriculum::{Focus, Skill},
    engine::{Game, Mode},
    models::{Model, Models},
    num::Calculation,
    phrase,
    puzzles::KINDS,
    reason::{Step, slips::Slip},
    store::code,
};

pub fn kinds(as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let kinds = KINDS.iter().filter(|kind| !kind.is_activity()).map(|kind| kind.info);
    if as_json {
        let mode = |mode: &Mode| {
            json!({
                "id": mode.id,
                "name": mode.name,
                "years": [mode.years.start(), mode.years.end()],
                "topics": mode.topics,
                "skills": Value::from_iter(mode.kept_skills().map(Skill::key)),
            "focuses": Value::from_iter(mode.focuses().map(Focus::id)),
            })
        };
        let kinds = kinds.map(|info| {
            let techniques = info
                .techniques
                .iter()
                .map(|technique| json!({ "id": technique.id, "hard": technique.hard }));
            let modes = Value::from_iter(info.modes.iter().map(mode));
            let techniques = Value::from_iter(techniques);
            json!({ "id": info.id, "name": info.name, "modes": modes, "techniques": techniques })
        });
        return Ok(writeln!(out, "{}", Value::from_iter(kinds))?);
    }
    for info in kinds {
        let keys: String =
            info.settings.iter().map(|setting| format!(", {}", setting.key)).collect();
        writeln!(out, "{}: {} (--set mode{keys})", info.id, info.name)?;
        for mode in info.modes {
            writeln!(
                out,
                "  {:<16}years {}-{}  {}{}",
                mode.id,
                mode.years.start(),
                mode.years.end(),
                mode.topics.join(", "),
                String::from_iter(
                    mode.kept_skills().map(|skill| format!("; --set {}", skill.key()))
                )
            )?;
            if mode.keeps(Skill::Focus) {
                writeln!(
                    out,
                    "    focus: {}",
                    phrase::joined(mode.focuses().map(Focus::id), ", ")
                )?;
            }
        }
    }
    Ok(())
}

pub fn game(
    game: &Game,
    pupil: Option<(usize, Option<&str>)>,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let code = code::of(game).unwrap_or_default();
    if !as_json {
        return Ok(writeln!(out, "{code}")?);
    }
    let recipe = game.origin.as_ref().map(|origin| &origin.recipe);
    let mut record = json!({
        "kind": game.kind.info.id,
        "mode": recipe.map(|recipe| recipe.mode.id),
        "level": game.level(),
        "year": recipe.map(|recipe| recipe.year),
        "code": code,
        "puzzle": game.surface.json(),
        "solution": solution(game),
        "steps": steps(game, game.year()),
    });
    if let Some((pupil, name)) = pupil {
        record["name"] = name.into();
        record["pupil"] = pupil.into();
    }
    Ok(writeln!(out, "{record}")?)
}

pub fn solution(game: &Game) -> Value {
    game.proof.as_ref().map_or(Value::Null, |proof| proof.rules.answer(&proof.solution))
}

pub fn steps(game: &Game, year: Option<u8>) -> Value {
    let calculation =
        |one: &Calculation| json!({ "operands": one.operands, "op": one.op, "result": one.result });
    let step = |step: &Step| {
        json!({
            "technique": step.technique.id,
            "text": step.words.reason.to_string(),
            "nudge": step.words.nudge.to_string(),
            "calculations": Value::from_iter(step.words.calculations.iter().map(calculation)),
            "models": models(&Models::joined(Models::of_step(&step.words.ideas(), year))),
        })
    };
    game.steps().iter().map(step).collect()
}

pub fn models(all: &[Model]) -> Value {
    let model = |model: &Model| {
        let frames = Value::from_iter(model.frames.iter().map(|frame| frame.sentence.to_string()));
        json!({ "id": model.method.id(), "frames": frames })
    };
    all.iter().map(model).collect()
}

pub fn slip(slip: Option<Slip>) -> Value {
    slip.map(|slip| json!({ "id": slip.id(), "text": slip.question() })).into()
}
