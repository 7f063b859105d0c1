//! The command line: a thin second door to the same library.

mod class_list;
mod explain;
mod objectives;
mod recipe;
mod records;
mod results;
mod sheet;
mod solve;

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{
    native,
    refusal::Refusal,
    rng::{Rng, seed_or_fresh},
    store::code,
};
use recipe::RecipeArgs;

/// Maths puzzles for primary schools. With no command, it opens the window.
#[derive(Parser)]
#[command(name = "brickwork", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window on a saved board, a saved pack, a backup, a puzzle code or a link
    Open {
        #[arg(value_name = "FILE|CODE|LINK", required = true)]
        what: Vec<PathBuf>,
    },
    /// List the kinds of puzzle and their modes
    Kinds,
    /// List the objectives that have puzzles, or search them
    Objectives(objectives::ObjectivesArgs),
    /// Make puzzles, and print a code or a record for each
    Generate {
        #[arg(required_unless_present = "aim")]
        kind: Option<String>,
        #[command(flatten)]
        recipe: RecipeArgs,
        /// How many
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
        count: u32,
    },
    /// Make the puzzles that codes name
    Show {
        #[arg(value_name = "CODE", required = true)]
        codes: Vec<String>,
    },
    /// Count and explain the solutions of puzzles, given as one JSON record a line
    Solve {
        #[arg(value_name = "FILE|-")]
        file: PathBuf,
    },
    /// Show how a calculation is done, and judge an answer to it
    Explain(explain::ExplainArgs),
    /// Write a worksheet as a PDF
    Sheet(Box<sheet::SheetArgs>),
    /// Print every go that the desk holds, as CSV
    Results {
        /// Only this class's
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
    },
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the output could not be written: {0}")]
    Output(#[from] io::Error),
}

pub fn run() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let mut out = BufWriter::new(io::stdout());
    let outcome = perform(command, json, &mut out);
    let flushed = out.flush();
    match outcome.and(flushed.map_err(Failure::from)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wanted, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            say(failure);
            ExitCode::FAILURE
        }
    }
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
fn say(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "brickwork: {message}");
}

fn perform(command: Option<Command>, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        None => native::run(&[])?,
        Some(Command::Open { what }) => native::run(&what)?,
        Some(Command::Kinds) => records::kinds(json, out)?,
        Some(Command::Objectives(arguments)) => objectives::run(&arguments, json, out)?,
        Some(Command::Generate { kind, recipe, count }) => {
            let mut rng = Rng::from_text(&seed_or_fresh(&recipe.seed));
            let recipe = recipe.one_recipe(kind.as_deref())?;
            (0..count)
                .try_for_each(|_| records::game(&recipe.generate(&mut rng)?, None, json, out))?;
        }
        Some(Command::Show { codes }) => {
            // A code typed with spaces and no quotes arrives in pieces.
            let games = code::open(&codes.concat()).map(|game| vec![game]).or_else(|_| {
                codes
                    .iter()
                    .map(|text| code::open(text).map_err(|refusal| refusal.within(text)))
                    .collect::<Result<Vec<_>, _>>()
            })?;
            games.iter().try_for_each(|game| records::game(game, None, json, out))?;
        }
        Some(Command::Solve { file }) => solve::run(&file, json, out)?,
        Some(Command::Explain(arguments)) => explain::run(&arguments, json, out)?,
        Some(Command::Sheet(arguments)) => sheet::run(&arguments, json, out)?,
        Some(Command::Results { class }) => results::run(class.as_deref(), json, out)?,
    }
    Ok(())
}
