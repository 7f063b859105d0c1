//! `results`: the desk's evidence, as CSV or as a JSON record for each go. It changes nothing.

use std::{io::Write, sync::Arc};

use pollster::FutureExt;

use serde_json::{Value, json};

use super::{Failure, say};
use crate::{
    engine::Progress,
    native::{Folder, files},
    phrase,
    play::{Answered, Help},
    refusal::{Refusal, refusal, require},
    store::{Go, Id, Player, Storage, Workspace, results},
};

pub fn run(class: Option<&str>, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let home = files::home().ok_or_else(|| refusal!("there is no folder for your files"))?;
    let (workspace, troubles) =
        Storage::read_all(Arc::new(Folder::at(&home)), &Progress::default()).block_on()?;
    for trouble in troubles {
        say(format!("warning: {trouble}"));
    }
    let wanted = class.map(|name| classes_called(&workspace, name)).transpose()?;
    let goes = workspace
        .evidence
        .in_order(|go| wanted.as_ref().is_none_or(|ids| ids.contains(&go.who.class)));
    if !as_json {
        return Ok(out.write_all(&results::csv(&workspace, &goes)?)?);
    }
    for go in goes {
        writeln!(out, "{}", record(&workspace, go))?;
    }
    Ok(())
}

/// Whatever the letter case. Two classes may share a name.
fn classes_called(workspace: &Workspace, name: &str) -> Result<Vec<Option<Id>>, Refusal> {
    let classes = || workspace.classes.iter();
    let called =
        classes().filter(|class| class.label().to_lowercase() == name.trim().to_lowercase());
    let ids = Vec::from_iter(called.map(|class| Some(class.id)));
    require!(!workspace.classes.is_empty(), "there is no class “{name}”; the desk has no classes");
    require!(
        !ids.is_empty(),
        "there is no class “{name}”; the desk has {}",
        phrase::and(classes().map(|class| format!("“{}”", class.label())))
    );
    Ok(ids)
}

fn record(workspace: &Workspace, go: &Go) -> Value {
    let class = workspace.find_class(go.who.class);
    let (pupil, name) = match &go.who.player {
        Player::Board => (None, None),
        Player::Named(name) => (None, Some(&**name)),
        Player::Pupil(id) => {
            let member =
                class.and_then(|class| class.members().iter().find(|member| member.id == *id));
            (Some(id.to_string()), member.map(|member| member.name.get().as_str()))
        }
    };
    json!({
        "class": go.who.class.map(|id| workspace.class_label(Some(id))),
        "pupil": pupil,
        "name": name,
        "when": go.when.strftime("%Y-%m-%dT%H:%M:%S").to_string(),
        "kind": go.kind,
        "code": go.code,
        "objective": go.objective,
        "on_paper": go.note.is_some(),
        "stars": go.stars,
        "hints": go.hints,
        "seconds": go.seconds,
        "skipped": go.is_skipped(),
        "answers": Value::from_iter(go.all_answers().map(answer)),
        "difficulties": Value::from_iter(go.difficulties_shown().map(|difficulty| difficulty.to_string())),
    })
}

fn answer(Answered { answer, help, .. }: &Answered) -> Value {
    json!({
        "question": answer.question,
        "entry": answer.is_known().then_some(&answer.entry),
        "right": answer.is_right(),
        "slip": super::records::slip(answer.slip()),
        "help": match help {
            Help::Unaided => None,
            Help::Hint => Some("hint"),
            Help::Answers => Some("answers"),
        },
    })
}
