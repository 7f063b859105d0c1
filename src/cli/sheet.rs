//! `sheet`: a pack or a class set as a PDF.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use pollster::FutureExt;

use clap::{Args, value_parser};

use super::{
    Failure, class_list,
    recipe::{LevelArg, RecipeArgs, way_named},
    records, say,
};
use crate::{
    engine::{Kind, Level, Progress, Request},
    native::files::{self, Staged},
    objectives::{Objective, Way},
    pack::{
        Answers, Change, Choice, Class, Levels, MOST_PUPILS, MOST_PUZZLES, MOST_SIDES, Naming,
        Order, Pack, PackDraft, PaperSize, Print, Pupil,
    },
    pdf, phrase, puzzles,
    refusal::{Result, require},
    rng::seed_or_fresh,
    sheet::{self, Booklet, Pages},
    store::{Document, SavedPack, Sort, link},
};

/// The flags that choose puzzles and pupils, which a saved pack has already.
const MAKING: [&str; 18] = [
    "aim",
    "kinds",
    "level",
    "year",
    "seed",
    "settings",
    "edition",
    "count",
    "sides",
    "name_column",
    "names_class",
    "names_sheet",
    "keep_row",
    "mix",
    "pupils",
    "names",
    "different",
    "groups",
];

#[derive(Args)]
pub struct SheetArgs {
    /// Each is KIND, or KIND:MODE
    #[arg(value_name = "KIND[,KIND...]", required_unless_present_any = ["from", "aim"])]
    kinds: Option<String>,
    /// Print a saved pack, in place of the kinds
    #[arg(long, value_name = "FILE.ron", conflicts_with_all = MAKING)]
    from: Option<PathBuf>,
    /// Also save the pack, with every pupil's puzzles
    #[arg(long, value_name = "FILE.ron")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    #[command(flatten)]
    recipe: RecipeArgs,
    /// Puzzles for each pupil
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u16).range(1..=MOST_PUZZLES as i64))]
    count: u16,
    /// As many puzzles as fit this many sides for each pupil
    #[arg(long, conflicts_with = "count", value_parser = value_parser!(u8).range(1..=i64::from(MOST_SIDES)))]
    sides: Option<u8>,
    /// The weights of easy, standard and challenge [default with --level mixed: 25/50/25]
    #[arg(long, value_name = "E/S/C")]
    mix: Option<Levels>,
    /// Make a numbered copy for each of this many pupils
    #[arg(long, value_parser = value_parser!(u16).range(1..=MOST_PUPILS as i64), conflicts_with = "names")]
    pupils: Option<u16>,
    /// Make a copy for each name in a text, CSV or .xlsx file
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    #[command(flatten)]
    doubts: class_list::Doubts,
    /// Give each pupil different puzzles
    #[arg(long)]
    different: bool,
    /// Take each pupil's level from a Group column of support, core or stretch, and their year from a Working at column
    #[arg(long, requires = "names", conflicts_with_all = ["level", "mix"])]
    groups: bool,
    #[command(flatten)]
    page: PageArgs,
}

/// Each is left as the pack has it unless it is given.
#[derive(Args)]
struct PageArgs {
    /// At most this many puzzles a page [default: 6]
    #[arg(long, value_parser = value_parser!(u8).range(1..=6))]
    per_page: Option<u8>,
    /// Where the answers go [default: end]
    #[arg(long, ignore_case = true)]
    answers: Option<Answers>,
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
    /// [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<PaperSize>,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "TEXT")]
    class: Option<String>,
    /// The learning objective; "" for none [default: the one that every puzzle is on]
    #[arg(long, value_name = "TEXT")]
    objective: Option<String>,
    /// A PNG or JPEG for the heading
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,
    /// Put squared paper under the puzzles
    #[arg(long)]
    working_space: bool,
    /// The address of the browser version; each pupil's sheet then has a QR code
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

pub fn run(
    arguments: &SheetArgs,
    as_json: bool,
    out: &mut impl Write,
) -> std::result::Result<(), Failure> {
    let progress = Progress::default();
    let mut pack = match &arguments.from {
        Some(path) => Document::open_pack(&files::bring(path)?)?,
        None => arguments.pack(&progress)?,
    };
    arguments.page.apply(&mut pack.print)?;
    let booklet = Booklet::new(&pack, &progress).block_on()?;
    let printed = pdf::print(&booklet, false, &progress).block_on()?;
    let path = file_named(&arguments.out, "pdf");
    let staged = Staged::new(&path, &printed.bytes)?;
    match &arguments.save {
        Some(save) => save_with_sheet(&pack, &file_named(save, Document::EXTENSION), staged)?,
        None => staged.put_in_place()?,
    }
    for warning in pack.warnings(Naming::ByName).into_iter().chain(printed.warnings) {
        say(format!("warning: {warning}"));
    }
    say(format!("wrote {} to {}", phrase::counted(booklet.page_count(), "page"), path.display()));
    if as_json {
        for pupil in 0..pack.sheets.len().max(1) {
            let name = pack
                .class
                .pupils
                .get(pupil)
                .map(|pupil| pupil.name.as_str())
                .filter(|name| !name.is_empty());
            for game in pack.sheets.get(pupil).map_or(&pack.games[..], |sheet| sheet) {
                records::game(game, Some((pupil, name)), true, out)?;
            }
        }
    }
    Ok(())
}

/// Writes both files or neither, and replaces nothing but a pack.
fn save_with_sheet(pack: &Pack, path: &Path, sheet: Staged) -> Result<()> {
    let earlier =
        path.is_file().then(|| files::bring_as(path, Sort::Save)?.own_text()).transpose()?;
    let is_replaceable = |text: &String| text.is_empty() || SavedPack::from_text(text).is_ok();
    require!(
        earlier.as_ref().is_none_or(is_replaceable),
        "{} holds something other than a pack, so it is left as it is; give --save another name",
        path.display()
    );
    // The pack comes first: a sheet whose answers were not kept would be the worse loss.
    files::write(path, SavedPack::of(pack).to_text()?.as_bytes())?;
    if let Err(refusal) = sheet.put_in_place() {
        match earlier {
            Some(text) => files::write(path, text.as_bytes())?,
            None => files::remove(path)?,
        }
        return Err(refusal);
    }
    say(format!("saved the pack as {}", path.display()));
    Ok(())
}

/// Whether its kind has this setting, or its mode keeps this skill.
fn takes(choice: &Choice, key: &str) -> bool {
    let info = choice.kind.info;
    let asked = choice.request.mode.as_deref();
    let mode =
        info.modes.iter().find(|mode| asked.is_none_or(|id| mode.id.eq_ignore_ascii_case(id)));
    info.settings.iter().any(|setting| setting.key == key)
        || mode.is_some_and(|mode| mode.kept_skills().any(|skill| skill.key() == key))
}

/// A folder is left as it is, to be refused by name.
fn file_named(path: &Path, extension: &str) -> PathBuf {
    if path.is_dir() { path.to_owned() } else { files::with_extension(path, extension) }
}

impl PageArgs {
    fn apply(&self, print: &mut Print) -> Result<()> {
        if let Some(path) = &self.logo {
            print.logo = Some(files::bring_as(path, Sort::Picture)?.picture()?);
        }
        print.objective = self.objective.clone().or(print.objective.take());
        if let Some(title) = &self.title {
            print.title.clone_from(title);
        }
        if let Some(class) = &self.class {
            print.class.clone_from(class);
        }
        if let Some(site) = &self.site {
            print.site = Some(link::site(site).map_err(|refusal| refusal.within("--site"))?);
            print.qr_code = true;
        }
        print.per_page = self.per_page.map_or(print.per_page, usize::from);
        print.answers = self.answers.unwrap_or(print.answers);
        print.paper = self.paper.unwrap_or(print.paper);
        print.example |= self.example;
        print.steps |= self.steps;
        print.fresh_leaf |= self.two_sided;
        print.levels &= !self.hide_levels;
        print.working_space |= self.working_space;
        Ok(())
    }
}

impl SheetArgs {
    fn pack(&self, progress: &Progress) -> Result<Pack> {
        let order = Order {
            choices: self.choices()?,
            levels: self.levels()?,
            count: self.count.into(),
            seed: self.recipe.seed.clone(),
            // Kinds that nobody named give way to the sides.
            exact: self.kinds.is_some() || self.sides.is_none(),
        };
        let seed = seed_or_fresh("");
        let mut print = Print { sides: self.sides, ..Print::default() };
        if self.sides.is_some() {
            self.page.apply(&mut print)?;
        }
        let for_class = PackDraft::default()
            .changed(Change::For(self.class()?, print), &seed, progress)
            .block_on()?;
        Ok(sheet::changed_to_fit(&for_class, Change::Order(order, None), &seed, progress)
            .block_on()?
            .pack)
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
    fn choices(&self) -> Result<Vec<Choice>> {
        let asked = self.recipe.request(Level::Standard)?;
        let mut choices = match self.recipe.objective()? {
            Some(objective) => self.choices_for(objective)?,
            None => self.named_choices(&asked)?,
        };
        for key in asked.values.keys() {
            if choices.iter().any(|choice| takes(choice, key)) {
                for choice in choices.iter_mut().filter(|choice| !takes(choice, key)) {
                    choice.request.values.remove(key);
                }
            }
        }
        Ok(choices)
    }

    fn choices_for(&self, objective: &Objective) -> Result<Vec<Choice>> {
        let ways: Vec<&Way> = match &self.kinds {
            Some(names) => {
                names.split(',').map(|name| way_named(objective, name)).collect::<Result<_>>()?
            }
            None => objective.ways_for_a_sheet().iter().take(self.count.into()).collect(),
        };
        ways.into_iter()
            .map(|way| self.recipe.choice_for(objective, way, Level::Standard))
            .collect()
    }

    fn named_choices(&self, asked: &Request) -> Result<Vec<Choice>> {
        let named = self.kinds.as_deref().unwrap_or_default().split(',').map(|name| {
            match name.split_once(':') {
                Some((id, mode)) => Ok((puzzles::find(id)?, Some(mode.trim().to_owned()))),
                None => Ok((puzzles::find(name)?, None)),
            }
        });
        let named = named.collect::<Result<Vec<_>>>()?;
        let has_mode = |kind: &Kind, id: &str| {
            kind.info.modes.iter().any(|mode| mode.id.eq_ignore_ascii_case(id))
        };
        let mut choices = Vec::new();
        for (kind, own_mode) in named.clone() {
            let shared = asked.mode.clone().filter(|id| {
                has_mode(kind, id) || !named.iter().any(|(other, _)| has_mode(other, id))
            });
            choices.push(Choice {
                kind,
                request: Request { mode: own_mode.or(shared), ..asked.clone() },
            });
        }
        Ok(choices)
    }

    fn class(&self) -> Result<Class> {
        let pupils = match &self.names {
            Some(path) => class_list::read(path, &self.doubts, self.groups)?,
            None => vec![Pupil::default(); self.pupils.unwrap_or(0).into()],
        };
        require!(!self.different || !pupils.is_empty(), "--different needs --pupils or --names");
        Ok(Class { pupils, different: self.different, grouped: self.groups, ..Class::default() })
    }
}
