//! What lies behind a cell, a name or a group of the class map: the very calculations.

use egui::{Ui, vec2};

use super::{KnownClass, Opened};
use crate::{
    app::{
        action::{Action, Saving},
        screens::ScreenFrame,
        widgets::{
            Button, Icon, controls,
            look::{BODY, GAP, MARGIN, SMALL, TARGET},
            paint, rows,
        },
    },
    assessment::{Gathering, MapCell, MapRow, Trouble, Try},
    objectives::Objective,
    pack::Choice,
    phrase,
    play::Direction,
    store::{Doomed, Player, Standing, Who, results::Totals},
};

/// Returns what is to be open next.
pub fn show(
    ui: &mut Ui,
    frame: &mut ScreenFrame,
    known: &KnownClass,
    opened: Opened,
) -> Option<Opened> {
    let row_of = |who: &Who| known.map.rows.iter().find(|row| row.who == *who);
    rows::column(ui, rows::readable(frame.body), "detail", |ui| {
        let back = Button::new("Back to the map").icon(Icon::Arrow(Direction::Left)).quiet();
        if back.show(ui) {
            return None;
        }
        match &opened {
            Opened::Cell(who, objective) => show_cell(ui, frame, row_of(who)?, objective),
            Opened::Child(who) => {
                if let Some(objective) = show_child(ui, frame, row_of(who)?) {
                    return Some(Opened::Cell(who.clone(), objective));
                }
            }
            Opened::Gatherings(topic) => {
                let is_wanted =
                    |one: &&Gathering| topic.as_ref().is_none_or(|topic| one.topic == *topic);
                for gathering in known.gatherings.iter().filter(is_wanted) {
                    rows::card(ui, &gathering.title(), |ui| {
                        show_gathering(ui, frame, known, gathering)
                    });
                }
            }
        }
        Some(opened)
    })
}

fn show_cell(ui: &mut Ui, frame: &mut ScreenFrame, row: &MapRow, objective: &'static Objective) {
    let cell = row.cell(objective);
    rows::card(ui, objective.title, |ui| {
        rows::name(ui, &row.name);
        rows::note(ui, &cell.map_or("Nothing is known yet.".into(), MapCell::reason));
        let overrule = |standing| Action::Overrule(row.who.clone(), objective, standing);
        let standings = Standing::ALL.map(|standing| (standing, standing.name()));
        if let Some(standing) =
            controls::choice(ui, "Standing", &row.standing(objective), standings)
        {
            frame.ask(overrule(Some(standing)));
        }
        if cell.is_some_and(|cell| cell.is_overruled) && Button::new("Go by the answers").show(ui) {
            frame.ask(overrule(None));
        }
    });
    let (right, wrong): (Vec<&Try>, Vec<&Try>) =
        cell.iter().flat_map(|cell| &cell.tries).partition(|tried| tried.answer.is_right());
    if !wrong.is_empty() {
        rows::card(ui, "Wrong", |ui| {
            wrong.into_iter().for_each(|tried| show_mistake(ui, frame, tried))
        });
    }
    if !right.is_empty() {
        let told = Vec::from_iter(right.into_iter().map(|tried| tried.answer.asked()));
        rows::card(ui, "Right", |ui| rows::names(ui, &told));
    }
}

/// Returns the objective that was tapped.
fn show_child(ui: &mut Ui, frame: &mut ScreenFrame, row: &MapRow) -> Option<&'static Objective> {
    rows::card(ui, "", |ui| {
        rows::name(ui, &row.name);
        rows::note(ui, &Totals::of(frame.workspace, &row.who).to_string());
        if row.pupil.is_some() && Button::new("Print a report").icon(Icon::Page).show(ui) {
            frame.ask(Action::Report(Some(row.who.clone()), Saving::Directly));
        }
        // Nothing else lists such a name, so this is where it is erased.
        if matches!(row.who.player, Player::Named(_)) && row.who.class.is_some() {
            rows::note(
                ui,
                "These came from an older version, and fit no single pupil of the class.",
            );
            if Button::new(format!("Delete the results of {}", row.name))
                .face("Delete them")
                .show(ui)
            {
                frame.ask(Action::OfferToErase(Doomed::Person(row.who.clone())));
            }
        }
    });
    for Trouble { topic, mistakes, .. } in row.troubles() {
        rows::card(ui, &topic, |ui| {
            mistakes.iter().for_each(|tried| show_mistake(ui, frame, tried))
        });
    }
    let mut tapped = None;
    for MapCell { objective, standing, .. } in &row.cells {
        let button = Button::new(format!("{}: {}", objective.title, standing.name()));
        if button.face(objective.title).under(standing.name()).left_aligned().show_wide(ui) {
            tapped = Some(*objective);
        }
    }
    tapped
}

fn show_gathering(ui: &mut Ui, frame: &mut ScreenFrame, known: &KnownClass, gathering: &Gathering) {
    let button = Button::new(format!("A board on {}", gathering.topic)).face("A board on this");
    if button.icon(Icon::Play).show(ui) {
        frame.actions.extend(Choice::first_for(gathering.practice).map(Action::NextPuzzle));
    }
    for (row, mistakes) in &gathering.children {
        rows::name(ui, &known.map.rows[*row].name);
        for tried in mistakes.iter().take(2) {
            show_mistake(ui, frame, tried);
        }
    }
}

fn show_mistake(
    ui: &mut Ui,
    frame: &mut ScreenFrame,
    Try { answer, when, objective, is_on_paper, .. }: &Try,
) {
    let (id, room) = ui.allocate_space(vec2(ui.available_width(), TARGET + MARGIN / 2.0));
    let button =
        Button::new(format!("Work out {}", answer.asked())).face("Work it out").icon(Icon::Equals);
    let (words, end) = room.split_left_right_at_x(room.right() - button.width());
    let (first, second) = words.with_max_x(words.right() - GAP).split_top_bottom_at_fraction(0.55);
    let slip = answer.slip().map(|slip| slip.name());
    let place = if *is_on_paper { "on paper" } else { "on screen" };
    let facts = slip.into_iter().chain([format!("{} {place}", when.strftime("%-d %b"))]);
    let facts = phrase::joined(facts, "  ·  ");
    paint::line(ui, first, &answer.told(), BODY);
    paint::note(ui, second, &facts, SMALL);
    paint::describe(ui, first, id, &answer.told());
    if let Some(problem) = answer.problem(Some(objective.year))
        && button.at(ui, end.shrink2(vec2(0.0, MARGIN / 4.0)))
    {
        frame.ask(Action::WorkOut(Box::new(problem), objective.year));
    }
}
