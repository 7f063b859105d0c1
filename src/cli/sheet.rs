//! `sheet`: a pack or a class set as a PDF.

use std::{io::Write, path::PathBuf};

use clap::{Args, value_parser};

use super::{
    Failure,
    recipe::{LevelArg, RecipeArgs},
    records, say,
};
use crate::{
    engine::{Kind, Level, Levels, MOST_PUZZLES, Progress, PuzzleMaker, Recipe, Request, deal},
    pdf, phrase, puzzles,
    refusal::{Result, require},
    rng::seed_or_fresh,
    sheet::Booklet,
    store::{Answers, Class, MOST_PUPILS, Pack, PaperSize, Print, Pupil, files, names},
};

#[derive(Args)]
pub struct SheetArgs {
    /// Each is KIND, or KIND:MODE
    #[arg(value_name = "KIND[,KIND...]")]
    kinds: String,
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    #[command(flatten)]
    recipe: RecipeArgs,
    /// Puzzles for each pupil
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u16).range(1..=MOST_PUZZLES as i64))]
    count: u16,
    /// The weights of easy, standard and challenge [default with --level mixed: 25/50/25]
    #[arg(long, value_name = "E/S/C")]
    mix: Option<Levels>,
    /// Make a numbered copy for each of this many pupils
    #[arg(long, value_parser = value_parser!(u16).range(1..=MOST_PUPILS as i64), conflicts_with = "names")]
    pupils: Option<u16>,
    /// Make a copy for each name in a text or CSV file
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Give each pupil different puzzles
    #[arg(long)]
    different: bool,
    /// Take each pupil's level from a Group column of support, core or stretch
    #[arg(long, requires = "names", conflicts_with_all = ["level", "mix"])]
    groups: bool,
    /// At most this many puzzles a page
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u8).range(1..=6))]
    per_page: u8,
    #[arg(long, default_value = "end", ignore_case = true)]
    answers: Answers,
    /// List each puzzle's steps in the answers
    #[arg(long)]
    steps: bool,
    /// Start with a worked example
    #[arg(long)]
    example: bool,
    /// Start each pupil on a fresh leaf, for two-sided printing
    #[arg(long)]
    two_sided: bool,
    /// Leave the levels off the pages
    #[arg(long)]
    hide_levels: bool,
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperSize,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "TEXT")]
    class: Option<String>,
}

pub fn run(
    arguments: &SheetArgs,
    as_json: bool,
    out: &mut impl Write,
) -> std::result::Result<(), Failure> {
    let progress = Progress::default();
    let booklet = Booklet::new(&arguments.pack()?, &progress)?;
    let printed = pdf::print(&booklet, &progress)?;
    let path = if arguments.out.is_dir() {
        arguments.out.clone()
    } else {
        files::with_extension(&arguments.out, "pdf")
    };
    files::write(&path, &printed.bytes)?;
    printed.warning.into_iter().for_each(|warning| say(format!("warning: {warning}")));
    say(format!("wrote {} to {}", phrase::counted(booklet.page_count(), "page"), path.display()));
    for (pupil, handout) in booklet.handouts.iter().enumerate().filter(|_| as_json) {
        handout.games.iter().try_for_each(|game| records::game(game, Some(pupil), true, out))?;
    }
    Ok(())
}

impl SheetArgs {
    fn pack(&self) -> Result<Pack> {
        let (requests, class) = (self.requests()?, self.class()?);
        let count = usize::from(self.count);
        require!(
            requests.len() <= count,
            "{} kinds do not fit in {}; raise --count",
            requests.len(),
            phrase::counted(count, "puzzle")
        );
        let mut maker = PuzzleMaker::new(&class.seed);
        let make = |(choice, level): (usize, Level)| {
            let (kind, request) = &requests[choice];
            maker.make(&Recipe::exact(kind, &Request { level, ..request.clone() })?)
        };
        let games = deal(requests.len(), self.levels()?, count).map(make).collect::<Result<_>>()?;
        let print = Print {
            title: self.title.clone().unwrap_or_default(),
            class: self.class.clone().unwrap_or_default(),
            example: self.example,
            levels: !self.hide_levels,
            per_page: self.per_page.into(),
            answers: self.answers,
            steps: self.steps,
            paper: self.paper,
            fresh_leaf: self.two_sided,
            ..Print::default()
        };
        Ok(Pack { games, print, class })
    }

    fn levels(&self) -> Result<Levels> {
        match (self.recipe.level, self.mix) {
            (Some(LevelArg::Mixed), None) => Ok(Levels::MIXED),
            (Some(LevelArg::Mixed) | None, Some(mix)) => Ok(mix),
            (_, mix) => {
                require!(mix.is_none(), "--mix goes with --level mixed, not with one level");
                self.recipe.one_level().map(Levels::only)
            }
        }
    }

    /// Each setting goes to the kinds that have it. One that none has goes to all, to be refused.
    fn requests(&self) -> Result<Vec<(&'static Kind, Request)>> {
        let asked = self.recipe.request(Level::Standard)?;
        let named = self.kinds.split(',').map(|name| match name.split_once(':') {
            Some((id, mode)) => Ok((puzzles::find(id)?, Some(mode.trim().to_owned()))),
            None => Ok((puzzles::find(name)?, None)),
        });
        let named = named.collect::<Result<Vec<_>>>()?;
        let goes_to = |kind: &Kind, has: &dyn Fn(&Kind) -> bool| {
            has(kind) || !named.iter().any(|(kind, _)| has(kind))
        };
        let request = |(kind, mode): &(&'static Kind, Option<String>)| {
            let mut request = asked.clone();
            request.values.retain(|key, _| {
                goes_to(kind, &|kind| kind.info.settings.iter().any(|setting| setting.key == key))
            });
            request.mode.take_if(|id| {
                !goes_to(kind, &|kind| {
                    kind.info.modes.iter().any(|mode| mode.id.eq_ignore_ascii_case(id))
                })
            });
            (*kind, Request { mode: mode.clone().or(request.mode), ..request })
        };
        Ok(named.iter().map(request).collect())
    }

    fn class(&self) -> Result<Class> {
        let pupils = match &self.names {
            Some(path) => names::read(&files::read_text(path)?)
                .map_err(|refusal| refusal.within(path.display()))?,
            None => vec![Pupil::default(); self.pupils.unwrap_or(0).into()],
        };
        require!(!self.different || !pupils.is_empty(), "--different needs --pupils or --names");
        for pupil in &pupils {
            require!(
                !self.groups || pupil.group.is_some(),
                "{} has no group; add a Group column of support, core or stretch",
                pupil.name
            );
        }
        Ok(Class {
            pupils,
            different: self.different,
            grouped: self.groups,
            seed: seed_or_fresh(&self.recipe.seed),
        })
    }
}
