//! Answer Maze: each junction asks a question, and the right answer is the way on.

mod build;
mod deduce;
mod draw;
mod map;
mod plan;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::plan::Plan;
use crate::{
    board::Grid,
    curriculum::questions::{Question, Subject, Working},
    engine::{Category, KindInfo, Mode, Modes, Puzzle, Setting, Settings, modes},
    num::Num,
    refusal::{Result, refusal, require},
    rng::Rng,
};

const LONGEST_SIDE: usize = 12;

pub struct AnswerMaze {
    data: Data,
    plan: Plan,
    /// For each junction.
    questions: Vec<(Question, Working)>,
    /// For each path, its number, or `None` for a wall.
    paths: Vec<Option<Num>>,
}

#[derive(Serialize, Deserialize)]
pub struct Data {
    questions: Vec<Vec<Question>>,
    /// The paths between the junctions of each row.
    across: Vec<Vec<Option<Num>>>,
    /// The paths above each row, and then those below the last.
    down: Vec<Vec<Option<Num>>>,
    /// The column of the top row where the maze begins.
    start: usize,
}

modes! {
    pub enum Questions {
        Operations => Mode::new("operations", "Calculations")
            .years(1..=6, 4)
            .topics(&["Y1 add and subtract"]),
        Fractions => Mode::new("fractions-of", "Fractions of amounts")
            .years(2..=6, 4)
            .topics(&["Y2 fractions", "4F10a"]),
        Percent => Mode::new("percent", "Percentages of amounts")
            .years(5..=6, 6)
            .topics(&["5F12", "6R2"]),
        Units => Mode::new("units", "Units").years(4..=6, 5).topics(&["4M5", "5M5", "6M5"]),
        AddSubtract => Mode::new("add-subtract", "Add and subtract")
            .years(2..=6, 4)
            .topics(&["Y2 add and subtract", "3C2", "4C2", "5C2"]),
        MultiplyDivide => Mode::new("multiply-divide", "Multiply and divide")
            .years(2..=6, 4)
            .topics(&["Y2 tables", "3C6", "4C6a"]),
    }
}

impl Questions {
    fn subject(self) -> Subject {
        match self {
            Self::Operations => Subject::FOUR_OPERATIONS,
            Self::Fractions => Subject::Fractions,
            Self::Percent => Subject::Percent,
            Self::Units => Subject::Units,
            Self::AddSubtract => Subject::ADD_SUBTRACT,
            Self::MultiplyDivide => Subject::MULTIPLY_DIVIDE,
        }
    }
}

impl Puzzle for AnswerMaze {
    const INFO: &'static KindInfo = &KindInfo {
        id: "answer-maze",
        name: "Answer Maze",
        number: 24,
        category: Category::Numbers,
        modes: Questions::INFO,
        settings: &[Setting::size("Questions on the route", build::sizes)],
        techniques: &[&deduce::WORK_IT_OUT, &deduce::INVERSE, &deduce::TWO_STEP],
        layouts: &[],
    };

    type Data = Data;
    type Settings = Settings<Questions>;

    fn new(data: Data) -> Result<Self> {
        let grid = Grid::of_rows(&data.questions, LONGEST_SIDE)?;
        for (name, paths, rows, cols) in [
            ("across", &data.across, grid.rows, grid.cols - 1),
            ("down", &data.down, grid.rows + 1, grid.cols),
        ] {
            let fits = paths.len() == rows && paths.iter().all(|row| row.len() == cols);
            require!(fits, "“{name}” must have {rows} rows of {cols} to fit the questions");
        }
        let plan = Plan { grid, start: grid.checked_cell([0, data.start])? };
        let paths = [data.down.concat(), data.across.concat()].concat();
        require!(
            paths[plan.start].is_none(),
            "the way in, above column {}, must be null in “down”",
            data.start
        );
        let worked = |question: Question| match question.working() {
            Some(working) if !matches!(question, Question::Measure(_)) => Ok((question, working)),
            _ => Err(refusal!("“{question}” asks nothing; write it like 2 km = ? m")),
        };
        let questions = data.questions.concat().into_iter().map(worked).collect::<Result<_>>()?;
        Ok(Self { data, plan, questions, paths })
    }

    fn data(&self) -> &Data {
        &self.data
    }

    fn build(settings: &Self::Settings, rng: &mut Rng) -> Option<Self> {
        Self::new(build::data(settings, rng)?).ok()
    }
}

impl AnswerMaze {
    fn answer_at(&self, junction: usize) -> Num {
        self.questions[junction].1.answer
    }
}
