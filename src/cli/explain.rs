//! `explain`: Work it out, in sentences.

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::{Failure, records};
use crate::reason::Problem;

#[derive(Args)]
pub struct ExplainArgs {
    /// Such as "4,003 - 1278", "2844 ÷ 36", "3/4 + 1/8" or "35% of 860"
    #[arg(allow_hyphen_values = true)]
    calculation: String,
    /// Typed with no quotes, it arrives in pieces.
    #[arg(hide = true)]
    rest: Vec<String>,
    /// The school year, which chooses the methods. Left out, the numbers decide
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    year: Option<u8>,
    /// A child's answer, to be judged
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
}

pub fn run(arguments: &ExplainArgs, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let year = arguments.year;
    let problem =
        Problem::read(&format!("{} {}", arguments.calculation, arguments.rest.join(" ")), year)?;
    let models = problem.models(year)?.all;
    let judgement =
        arguments.answer.as_ref().map(|typed| problem.judge(typed, year)).transpose()?;
    if as_json {
        let result = match problem.with_remainder() {
            Some([groups, over]) => json!(format!("{groups} r {over}")),
            None => json!(problem.value()),
        };
        let mut record = json!({ "result": result, "value": problem.value(), "models": records::models(&models) });
        if let Some(judgement) = judgement {
            record["right"] = judgement.is_right.into();
            record["slip"] = records::slip(judgement.slip);
        }
        return Ok(writeln!(out, "{record}")?);
    }
    writeln!(out, "{} = {}", problem.question(), problem.answer())?;
    if let Some(judgement) = judgement {
        writeln!(out, "{}", judgement.words)?;
    }
    for model in models {
        writeln!(out, "\n{}", model.method.name())?;
        for (number, frame) in (1..).zip(&model.frames) {
            writeln!(out, "  {number}. {}", frame.sentence)?;
        }
    }
    Ok(())
}
