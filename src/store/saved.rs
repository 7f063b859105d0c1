//! Saved boards and packs, in RON. Each holds its puzzles, so it opens without a generator.

use std::{collections::HashMap, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Brought, Sort, code};
use crate::{
    engine::{Game, Reading},
    laws::Effort,
    pack::{Class, MOST_SIDES, Pack, Print, Pupil, limit},
    play::{History, Jottings, Session, Sitting},
    puzzles,
    refusal::{Result, refusal, require},
};

pub const FORMAT: u32 = 3;
/// How many levels of a file get lines of their own, unless its reader needs otherwise.
pub const USUAL_DEPTH: usize = 5;
/// What each puzzle of a pack adds to the work that may go on counting: far more than any needs.
const EFFORT_EACH: usize = 500_000;

/// What a teacher saves and opens.
#[derive(Clone)]
pub enum Document {
    Board(Box<Session>),
    Pack(Box<Pack>),
}

#[derive(Serialize, Deserialize)]
enum Saved<P> {
    Board(Box<SavedBoard>),
    Pack(P),
}

impl Document {
    pub const EXTENSION: &str = "ron";

    pub fn open(file: &Brought) -> Result<Self> {
        Self::from_text(&file.own_text()?).map_err(|refusal| refusal.within(&file.name))
    }

    pub fn open_pack(file: &Brought) -> Result<Pack> {
        require!(file.sort != Sort::Backup, "{} is a backup, not a pack", file.name);
        match Self::open(file)? {
            Self::Pack(pack) => Ok(*pack),
            Self::Board(_) => Err(refusal!("{} is a saved board, not a pack", file.name)),
        }
    }

    pub fn from_text(text: &str) -> Result<Self> {
        Ok(match from_ron::<Saved<SavedPack>>(text)? {
            Saved::Board(board) => Self::Board(Box::new(board.session()?)),
            Saved::Pack(pack) => Self::Pack(Box::new(pack.pack()?)),
        })
    }

    pub fn to_text(&self) -> Result<String> {
        to_ron(&match self {
            Self::Board(session) => Saved::Board(Box::new(SavedBoard::of(session))),
            Self::Pack(pack) => Saved::Pack(SavedPack::of(pack)),
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    format: u32,
    holds: T,
}

pub fn to_ron<T: Serialize>(holds: &T) -> Result<String> {
    to_ron_within(holds, USUAL_DEPTH, Sort::Save.most_megabytes())
}

/// Refuses what would be too large to read back.
pub fn to_ron_within<T: Serialize>(holds: &T, depth: usize, megabytes: u64) -> Result<String> {
    let style =
        ron::ser::PrettyConfig::new().new_line("\n").depth_limit(depth).escape_strings(false);
    let text = ron::ser::to_string_pretty(&Versioned { format: FORMAT, holds }, style)
        .map_err(|error| refusal!("{error}"))?;
    require!(
        text.len() as u64 <= megabytes << 20,
        "it is too large to save; the limit is {megabytes} MB"
    );
    Ok(text)
}

/// Reads any format up to today's. A field that an older format lacks has a default.
pub fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T> {
    let check = |format: u32| {
        require!(format != 0, "it is damaged: there is no format 0");
        require!(
            format <= FORMAT,
            "it was saved by a newer Brickwork (format {format}); update Brickwork to open it"
        );
        Ok(())
    };
    format_of(text).map_or(Ok(()), check)?;
    let file = ron::from_str::<Versioned<T>>(text).map_err(|error| match &error.code {
        ron::Error::Message(cause) if cause.contains(limit::AT_MOST) => refusal!("{cause}"),
        _ => refusal!("it is damaged, or is not a Brickwork save (at {error})"),
    })?;
    check(file.format).map(|()| file.holds)
}

/// Every release writes it first, so it can be had whatever follows.
pub fn format_of(text: &str) -> Option<u32> {
    let after = ["(", "format", ":"]
        .iter()
        .try_fold(text, |rest, word| rest.trim_start().strip_prefix(word))?;
    after.split_once(',')?.0.trim().parse().ok()
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPuzzle {
    kind: String,
    code: Option<String>,
    /// The JSON that the command line reads and writes.
    puzzle: String,
}

impl SavedPuzzle {
    fn of(game: &Game) -> Self {
        Self {
            kind: game.kind.info.id.into(),
            code: code::of(game),
            puzzle: game.surface.json().to_string(),
        }
    }

    fn game(&self, effort: &mut Effort) -> Result<Game> {
        let json = serde_json::from_str(&self.puzzle)
            .map_err(|error| refusal!("its puzzle is damaged: {error}"))?;
        let Reading::Playable(game) = puzzles::find(&self.kind)?.read(&json, effort)? else {
            return Err(refusal!("its puzzle is damaged: it does not have exactly one solution"));
        };
        // A code may be unknown here, or the puzzle changed by hand. It is then the teacher's own.
        let origin = self.code.as_deref().and_then(|code| code::origin(code).ok());
        let mut game =
            Game { origin: origin.filter(|origin| origin.recipe.kind == game.kind), ..game };
        if code::of(&game) != self.code {
            game.origin = None;
        }
        // It keeps the level that it was printed with.
        if let (Some(origin), Some(proof)) = (&game.origin, &mut game.proof) {
            proof.level = Some(origin.recipe.level);
        }
        Ok(game)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBoard {
    puzzle: SavedPuzzle,
    history: History,
    seconds: u32,
    #[serde(default, skip_serializing_if = "Jottings::is_empty")]
    jottings: Jottings,
    #[serde(default)]
    sitting: Option<Sitting>,
}

impl SavedBoard {
    pub fn of(session: &Session) -> Self {
        Self {
            puzzle: SavedPuzzle::of(&session.game),
            history: session.editor.history().clone(),
            seconds: session.seconds,
            jottings: session.jottings.clone(),
            sitting: Some(session.sitting.clone()),
        }
    }

    pub fn session(self) -> Result<Session> {
        let game = self.puzzle.game(&mut Effort::full())?;
        let mut session = Session::restored(game, self.history, self.sitting)?;
        session.seconds = self.seconds;
        session.jottings = self.jottings;
        Ok(session)
    }
}

/// A pack as it is written. It can be copied, and its names changed, without proving its puzzles.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPack {
    #[serde(deserialize_with = "limit::puzzles")]
    puzzles: Vec<SavedPuzzle>,
    pub print: Print,
    pub class: Class,
    /// Format 2 named the edition that would make further puzzles.
    #[serde(default, skip_serializing, rename = "edition")]
    _edition: u8,
    /// The puzzles that only some pupils have.
    #[serde(default, deserialize_with = "limit::class_set")]
    own: Vec<SavedPuzzle>,
    /// For each pupil, places in `puzzles` followed by `own`. Format 1 had only the class's seed.
    #[serde(default)]
    sheets: Option<Sheets>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
struct Sheets(#[serde(deserialize_with = "limit::pupils")] Vec<Places>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Places(#[serde(deserialize_with = "limit::puzzles")] Vec<usize>);

impl SavedPack {
    pub fn of(pack: &Pack) -> Self {
        let address = |game: &Game| Arc::as_ptr(&game.surface).cast::<()>();
        let mut places: HashMap<_, usize> = pack.games.iter().map(address).zip(0..).collect();
        let mut own = Vec::new();
        let mut place_of = |game: &Game| {
            *places.entry(address(game)).or_insert_with(|| {
                own.push(SavedPuzzle::of(game));
                pack.games.len() + own.len() - 1
            })
        };
        let sheets = pack
            .sheets
            .iter()
            .map(|sheet| Places(sheet.iter().map(&mut place_of).collect()))
            .collect();
        Self {
            puzzles: pack.games.iter().map(SavedPuzzle::of).collect(),
            print: pack.print.clone(),
            class: pack.class.clone(),
            _edition: 0,
            own,
            sheets: Some(Sheets(sheets)),
        }
    }

    pub fn from_text(text: &str) -> Result<Self> {
        match from_ron(text)? {
            Saved::Pack(pack) => Ok(pack),
            Saved::Board(_) => Err(refusal!("it is a saved board, not a pack")),
        }
    }

    pub fn to_text(&self) -> Result<String> {
        to_ron(&Saved::Pack(self))
    }

    /// Leaves only the id of each of these pupils. False if that changes nothing.
    pub fn blank_out(&mut self, is_erased: impl Fn(&Pupil) -> bool) -> bool {
        let before = self.class.clone();
        for pupil in self.class.pupils.iter_mut().filter(|pupil| is_erased(pupil)) {
            *pupil = Pupil { id: pupil.id, ..Pupil::default() };
        }
        self.class != before
    }

    pub fn pack(self) -> Result<Pack> {
        let count = self.puzzles.len();
        require!(
            self.own.len() <= count * self.class.pupils.len(),
            "it has more puzzles than pupils to give them to"
        );
        require!((1..=6).contains(&self.print.per_page), "per_page must be 1 to 6");
        require!(
            self.print.sides.is_none_or(|sides| (1..=MOST_SIDES).contains(&sides)),
            "sides must be 1 to {MOST_SIDES}"
        );
        let mut effort = Effort::full().plus(EFFORT_EACH * self.own.len());
        let mut games = Vec::new();
        for (number, puzzle) in (1..).zip(self.puzzles.iter().chain(&self.own)) {
            games.push(
                puzzle
                    .game(&mut effort)
                    .map_err(|refusal| refusal.within(format!("puzzle {number}")))?,
            );
        }
        let pack = Pack {
            games: games[..count].to_vec(),
            tickets: Default::default(),
            print: self.print,
            class: self.class,
            sheets: Vec::new(),
        };
        match self.sheets {
            Some(Sheets(places)) => Ok(Pack { sheets: sheets(&pack, &places, &games)?, ..pack }),
            None => Ok(super::format_1_sheets::dealt(pack)),
        }
    }
}

fn sheets(pack: &Pack, places: &[Places], games: &[Game]) -> Result<Vec<Arc<[Game]>>> {
    require!(places.len() == pack.class.pupils.len(), "it does not have a sheet for each pupil");
    let mut sheets: Vec<Arc<[Game]>> = Vec::new();
    for (pupil, Places(own)) in places.iter().enumerate() {
        let is_sound = (pack.games.len().min(1)..=pack.games.len()).contains(&own.len())
            && own.iter().all(|&place| place < games.len());
        require!(is_sound, "the sheet of pupil {} is damaged", pupil + 1);
        sheets.push(match places[..pupil].iter().position(|other| other.0 == *own) {
            Some(earlier) => sheets[earlier].clone(),
            None => own.iter().map(|&place| games[place].clone()).collect(),
        });
    }
    Ok(sheets)
}
