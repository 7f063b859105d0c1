//! Starting from the lesson: a year, a topic and a skill, and the puzzles that practise them.

use egui::Ui;

use super::{Frame, Place, options::choose_skill};
use crate::{
    app::{
        action::Action,
        widgets::{
            Button, Icon, controls,
            gallery::{self, Pictures},
            rows,
        },
    },
    curriculum::{Skill, Strand, TOPICS, Topic, YEARS, skills::Tables},
    engine::{Level, Recipe, Request},
    pack::{Change, Choice, Levels, MOST_PUZZLES, Order},
    phrase,
    puzzles::practising,
    store::Lesson,
};

/// Changes the lesson as it is tapped, and returns the puzzle that was tapped.
pub fn show(
    ui: &mut Ui,
    frame: &mut Frame,
    lesson: &mut Lesson,
    pictures: &mut Pictures,
) -> Option<Choice> {
    let (side, main) = rows::panes(frame.body, 340.0);
    rows::column(ui, side, "lesson", |ui| rows::card(ui, "", |ui| choose_topic(ui, lesson)));
    let mut chosen = None;
    rows::column(ui, main, "practice", |ui| {
        narrow(ui, lesson);
        let choices = choices(lesson);
        let recipes: Vec<Recipe> = choices.iter().map(Choice::recipe).collect();
        pictures.order(&recipes, frame.workers);
        ui.add_space(4.0);
        let tiles = rows::tiles(ui, choices.len(), egui::vec2(170.0, 170.0));
        for ((recipe, choice), rect) in recipes.iter().zip(&choices).zip(tiles) {
            if gallery::card(
                ui,
                rect,
                &[recipe.kind.info.name, recipe.mode.name],
                pictures.get(recipe),
            ) {
                chosen = Some(choice.clone());
            }
        }
        if Button::new("Make a mixed pack of these")
            .icon(Icon::Page)
            .enabled(!choices.is_empty())
            .show_wide(ui)
        {
            frame.ask(Action::edit_pack(mixed_pack(lesson, choices)));
            frame.go_to(Place::Print);
        }
    });
    chosen
}

fn choose_topic(ui: &mut Ui, lesson: &mut Lesson) {
    let before = (lesson.year, lesson.strand);
    controls::choose(ui, "Year", &mut lesson.year, YEARS.map(|year| (year, year.to_string())));
    let is_taught =
        |&strand: &Strand| practising(lesson.year, |topic| topic.strand == strand).next().is_some();
    let strands: Vec<Strand> = Strand::ALL.into_iter().filter(is_taught).collect();
    if !strands.contains(&lesson.strand) {
        lesson.strand = Strand::AddSubtract;
    }
    controls::choose(
        ui,
        "Topic",
        &mut lesson.strand,
        strands.iter().map(|&strand| (strand, strand.name())),
    );
    if before != (lesson.year, lesson.strand) {
        lesson.topic = None;
        lesson.skills.clear();
    }
}

/// By skill where the topic has any, and by the curriculum's own headings.
fn narrow(ui: &mut Ui, lesson: &mut Lesson) {
    let skills: &[Skill] = match lesson.strand {
        Strand::Tables => &[Skill::Tables],
        Strand::AddSubtract => &[Skill::Exchange, Skill::Within],
        Strand::Decimals => &[Skill::Exchange],
        _ => &[],
    };
    for &skill in skills {
        let current = lesson.skills.get(skill.key()).copied().unwrap_or(0);
        let aimed = |number| {
            let mut aimed = lesson.clone();
            aimed.skills.insert(skill.key().into(), number);
            aimed
        };
        if let Some(number) = choose_skill(ui, skill, lesson.year, current, |number| {
            !choices(&aimed(number)).is_empty()
        }) {
            *lesson = aimed(number);
        }
    }
    let is_practised = |topic: &&Topic| {
        topic.strand == lesson.strand
            && practising(lesson.year, |other| other.code == topic.code).next().is_some()
    };
    let topics: Vec<&Topic> = TOPICS.iter().filter(is_practised).collect();
    if topics.len() > 1 {
        let name = |topic: &Topic| {
            let name = phrase::capitalised(topic.name);
            if topic.code.starts_with('Y') { name } else { format!("{name} ({})", topic.code) }
        };
        let each = topics.iter().map(|topic| (Some(topic.code.to_owned()), name(topic)));
        if controls::choose(
            ui,
            lesson.strand.name(),
            &mut lesson.topic,
            [(None, "All".to_owned())].into_iter().chain(each),
        ) && choices(lesson).is_empty()
        {
            lesson.skills.clear();
        }
    }
}

/// The modes that practise the lesson and can keep its skills.
pub fn choices(lesson: &Lesson) -> Vec<Choice> {
    let level = if lesson.year <= 2 { Level::Easy } else { Level::Standard };
    let request = Request {
        level,
        year: Some(lesson.year),
        values: lesson.skills.clone(),
        ..Request::default()
    };
    let is_wanted = |topic: &Topic| {
        topic.strand == lesson.strand && lesson.topic.as_ref().is_none_or(|code| code == topic.code)
    };
    let mut choices = Vec::new();
    for (kind, mode) in practising(lesson.year, is_wanted) {
        let mut choice =
            Choice { kind, request: Request { mode: Some(mode.id.into()), ..request.clone() } };
        let kept = choice.recipe().skills;
        if request.skills().all(|(skill, number)| kept.get(skill) == number) {
            // Year 3's lesson is its own three tables, and not Year 2's as well.
            if lesson.strand == Strand::Tables && lesson.year == 3 && kept.tables.is_none() {
                choice.request = choice
                    .request
                    .aimed_at(Skill::Tables, Tables::of([3, 4, 8]).map_or(0, Tables::number));
            }
            choices.push(choice);
        }
    }
    choices
}

fn mixed_pack(lesson: &Lesson, mut choices: Vec<Choice>) -> Change {
    // Each kind has an instruction, and the youngest can take in only a few.
    choices.truncate(if lesson.year <= 2 { 2 } else { MOST_PUZZLES });
    let levels = match (lesson.year, &lesson.topic) {
        (..=2, _) => Levels::only(Level::Easy),
        // Some topics, such as the mean, only come with a puzzle's hard steps.
        (_, Some(_)) => Levels([0, 65, 35]),
        _ => Levels::MIXED,
    };
    let order = Order { count: choices.len().max(6), choices, levels, ..Order::default() };
    Change::Order(order, Some(format!("Year {}: {}", lesson.year, lesson.strand.name())))
}
