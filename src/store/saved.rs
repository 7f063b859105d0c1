//! Saved boards and packs, in RON. Each holds the puzzles themselves, so it opens without a generator.

use std::path::Path;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Class, MOST_PUPILS, Pack, Print, code, files};
use crate::{
    engine::{Game, MOST_PUZZLES, Reading},
    laws::Effort,
    play::{History, Session},
    puzzles,
    refusal::{Result, refusal, require},
};

const FORMAT: u32 = 1;

/// What a teacher saves and opens.
#[derive(Clone)]
pub enum Document {
    Board(Box<Session>),
    Pack(Box<Pack>),
}

#[derive(Serialize, Deserialize)]
enum Saved {
    Board(SavedBoard),
    Pack(SavedPack),
}

impl Document {
    pub const EXTENSION: &str = "ron";

    pub fn open(path: &Path) -> Result<Self> {
        Self::from_text(&files::read_text(path)?).map_err(|refusal| refusal.within(path.display()))
    }

    pub fn from_text(text: &str) -> Result<Self> {
        Ok(match from_ron(text)? {
            Saved::Board(board) => Self::Board(Box::new(board.session()?)),
            Saved::Pack(pack) => Self::Pack(Box::new(pack.pack()?)),
        })
    }

    pub fn to_text(&self) -> Result<String> {
        to_ron(&match self {
            Self::Board(session) => Saved::Board(SavedBoard::of(session)),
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
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(5).escape_strings(false);
    ron::ser::to_string_pretty(&Versioned { format: FORMAT, holds }, style)
        .map_err(|error| refusal!("{error}"))
}

pub fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let read = ron::from_str::<Versioned<T>>(text);
    let format = read
        .as_ref()
        .map(|file| file.format)
        .or_else(|_| ron::from_str(text).map(|Version { format }| format));
    if let Some(format) = format.ok().filter(|&format| format != FORMAT) {
        require!(format > FORMAT, "it is damaged: there is no format {format}");
        return Err(refusal!(
            "it was saved by a newer Brickwork (format {format}); update Brickwork to open it"
        ));
    }
    read.map(|file| file.holds)
        .map_err(|error| refusal!("it is damaged, or is not a Brickwork save (at {error})"))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
        let origin = self.code.as_deref().map(code::origin).transpose()?;
        let game = Game { origin: origin.filter(|origin| origin.recipe.kind == game.kind), ..game };
        // A puzzle that was changed by hand is the teacher's own, and the code no longer names it.
        Ok(if code::of(&game) == self.code { game } else { Game { origin: None, ..game } })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBoard {
    puzzle: SavedPuzzle,
    history: History,
    seconds: u32,
}

impl SavedBoard {
    pub fn of(session: &Session) -> Self {
        Self {
            puzzle: SavedPuzzle::of(&session.game),
            history: session.editor.history().clone(),
            seconds: session.seconds,
        }
    }

    pub fn session(self) -> Result<Session> {
        Session::restored(self.puzzle.game(&mut Effort::full())?, self.history, self.seconds)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPack {
    puzzles: Vec<SavedPuzzle>,
    print: Print,
    class: Class,
}

impl SavedPack {
    pub fn of(pack: &Pack) -> Self {
        Self {
            puzzles: pack.games.iter().map(SavedPuzzle::of).collect(),
            print: pack.print.clone(),
            class: pack.class.clone(),
        }
    }

    pub fn pack(self) -> Result<Pack> {
        require!(self.puzzles.len() <= MOST_PUZZLES, "a pack holds at most {MOST_PUZZLES} puzzles");
        require!(
            self.class.pupils.len() <= MOST_PUPILS,
            "a class has at most {MOST_PUPILS} pupils"
        );
        require!((1..=6).contains(&self.print.per_page), "per_page must be 1 to 6");
        let effort = &mut Effort::full();
        let games = (1..).zip(&self.puzzles).map(|(number, puzzle)| {
            puzzle.game(effort).map_err(|refusal| refusal.within(format!("puzzle {number}")))
        });
        Ok(Pack { games: games.collect::<Result<_>>()?, print: self.print, class: self.class })
    }
}
