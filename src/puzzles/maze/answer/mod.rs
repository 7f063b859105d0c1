//! Answer Maze: each junction asks a question, and the right answer is the way on.

#[cfg(test)]
mod attacks;
mod build;
mod deduce;
mod draw;
mod edition_0;
mod edition_1;
mod fairness;
mod map;
mod plan;
mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::plan::FloorPlan;
use crate::{
    board::{Board, Grid, Slot},
    curriculum::{
        Focus, Skill,
        questions::{Focused, Question, Subject, Working, check_skills},
    },
    engine::Rules,
    engine::{Category, Edition, KindInfo, Mode, Modes, Puzzle, Retired, Setting, Settings, modes},
    laws::{Count, Effort},
    num::Num,
    refusal::{Result, refusal, require},
    rng::Rng,
    text::{Text, text},
};

const TRIES_FOR_AN_EXIT: usize = 20;

const LONGEST_SIDE: usize = 12;
const LONGEST_EXIT: usize = 6;

pub struct AnswerMaze {
    data: Data,
    plan: FloorPlan,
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
    /// One for each path, in the order of `down` and then `across`. Those on the route spell a word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    letters: Option<String>,
    /// Who waits at each way out, along the top and then along the bottom.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exits: Option<Vec<String>>,
}

modes! {
    pub enum Questions {
        Operations => Mode::new("operations", "Calculations")
            .years(1..=6, 4)
            .topics(&["Y1 add and subtract"])
            .skills(&[Skill::Tables, Skill::Within, Skill::Exchange])
            .focusing(Focused::has_questions),
        Fractions => Mode::new("fractions-of", "Fractions of amounts")
            .years(2..=6, 4)
            .topics(&["Y2 fractions", "3F1b", "4F10a"]),
        Percent => Mode::new("percent", "Percentages of amounts")
            .years(5..=6, 6)
            .topics(&["5F12", "6R2"]),
        Units => Mode::new("units", "Units").years(4..=6, 5).topics(&["4M5", "5M5", "6M5"]),
        AddSubtract => Mode::new("add-subtract", "Add and subtract")
            .years(2..=6, 4)
            .topics(&["Y2 add and subtract", "3C2", "4C2", "5C2", "6C4"])
            .skills(&[Skill::Within, Skill::Exchange]),
        MultiplyDivide => Mode::new("multiply-divide", "Multiply and divide")
            .years(2..=6, 4)
            .topics(&["Y2 tables", "3C6", "4C6a", "5C7a", "6C7a"])
            .skills(&[Skill::Tables]),
        Order => Mode::new("order", "Order of operations")
            .years(6..=6, 6)
            .topics(&["6C9"])
            .since(Edition::One),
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
            Self::Order => Subject::Order,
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
        settings: &[
            Setting::size("Questions on the route", build::sizes).replacing(&[edition_0::SIZES])
        ],
        techniques: &[&deduce::WORK_IT_OUT, &deduce::INVERSE, &deduce::TWO_STEP],
        layouts: &[],
    };

    const RETIRED: &'static [Retired<Self>] = &[
        Retired {
            replaced_in: Edition::One,
            replaced_for: |_| true,
            build: |settings, rng| Self::new(edition_0::data(settings, rng)?).ok(),
        },
        Retired {
            replaced_in: Edition::Two,
            replaced_for: |_| true,
            build: |settings, rng| Self::new(edition_1::data(settings, rng)?).ok(),
        },
    ];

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
        let plan = FloorPlan { grid, start: grid.checked_cell([0, data.start])? };
        let paths = [data.down.concat(), data.across.concat()].concat();
        require!(
            paths[plan.start].is_none(),
            "the way in, above column {}, must be null in “down”",
            data.start
        );
        if let Some(letters) = &data.letters {
            let is_fit = |(letter, path): (u8, &Option<Num>)| {
                letter.is_ascii_uppercase() || letter == b'.' && path.is_none()
            };
            require!(
                letters.len() == paths.len() && letters.bytes().zip(&paths).all(is_fit),
                "“letters” must have {} capitals, one for each path; a wall may have a full stop",
                paths.len()
            );
        }
        if let Some(exits) = &data.exits {
            let count = plan.exits().count();
            let is_word = |exit: &String| {
                (1..=LONGEST_EXIT).contains(&exit.len())
                    && exit.bytes().all(|letter| letter.is_ascii_alphabetic())
            };
            require!(
                exits.len() == count && exits.iter().all(is_word) && data.letters.is_none(),
                "“exits” must have {count} words of up to {LONGEST_EXIT} letters, and cannot go with “letters”"
            );
        }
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
        let exit = build::any_exit(rng);
        (0..TRIES_FOR_AN_EXIT).find_map(|_| {
            let maze = Self::new(build::data(settings, exit, rng)?).ok()?;
            let Ok(Count::One(solution)) = maze.count(&mut Effort::full()) else { return None };
            maze.hides_its_route(&solution).then_some(maze)
        })
    }

    fn is_fit(&self, settings: &Self::Settings, solution: &Board) -> bool {
        settings.skills.focus != Some(Focus::ScaledSums) || self.hides_its_answers(solution)
    }

    /// Where nothing can be worked backwards, a level has its share of awkward numbers.
    fn sets_own_level(settings: &Self::Settings) -> bool {
        settings.skills.focus.is_some_and(|focus| !Focused::works_backwards(focus, settings.year))
    }

    fn check(settings: &Self::Settings) -> Result<()> {
        check_skills(&settings.skills)
    }
}

impl AnswerMaze {
    fn answer_at(&self, junction: usize) -> Num {
        self.questions[junction].1.answer
    }

    /// A path's number, with the unit that all the answers are in.
    fn label(&self, number: Num) -> Text {
        text!("{number}{unit}", number, unit = self.questions[0].0.unit())
    }

    /// The name of this way out.
    fn exit(&self, path: Slot) -> Option<&str> {
        let place = self.plan.exits().position(|(exit, _)| exit == path)?;
        Some(&self.data.exits.as_ref()?[place])
    }

    fn letter(&self, path: Slot) -> Option<char> {
        self.data.letters.as_ref()?.chars().nth(path)
    }

    /// What the trail has spelt so far.
    fn word(&self, board: &Board) -> String {
        self.plan.trail(board).into_iter().filter_map(|(_, way)| self.letter(way?.path)).collect()
    }
}
