//! A hand-in's letters. `docs/formats.md` has the layout, which never changes: these types are
//! only added to, at their ends.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use jiff::{
    SignedDuration,
    civil::{DateTime, date},
};
use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};

use crate::{
    board::{Board, Edit, Slot, Value},
    engine::Game,
    pack::{MOST_PUZZLES, Ticket},
    play::{Act, Deed, Help, Session},
    refusal::{Refusal, Result, refusal, require},
    store::{self, code, link::bare_code},
};

const EDITION: u8 = 0;
/// A sheet of six takes a few hundred.
const MOST_LETTERS: usize = 50_000;
const MOST_BYTES: usize = 300_000;
const MOST_DEEDS: usize = 3000;
const CLOCK_STARTS: DateTime = date(2026, 1, 1).at(0, 0, 0, 0);
/// A tablet whose clock is further behind has lost the date.
const LONGEST_DELAY: SignedDuration = SignedDuration::from_hours(24 * 120);

#[derive(Serialize, Deserialize)]
struct Whole {
    go: u64,
    ticket: Option<u64>,
    /// Since [`CLOCK_STARTS`], by the tablet's own clock.
    minute: u32,
    /// Each code, and its deeds with the tenths of a second before each.
    puzzles: Vec<(String, Vec<(u32, Step)>)>,
}

#[derive(Serialize, Deserialize)]
enum Step {
    /// One right entry with no help, which is what most moves are.
    Right(Slot),
    Wrote(Entries),
    WroteWithAHint(Entries),
    Restored(Entries, Entries),
    Hinted,
    Skipped,
}

type Entries = Vec<(Slot, Entry)>;

#[derive(Serialize, Deserialize)]
enum Entry {
    Blank,
    Pick(usize),
    Number(String),
}

pub struct Unpacked {
    pub go: u64,
    pub ticket: Option<Ticket>,
    pub when: Option<DateTime>,
    pub puzzles: Vec<(Game, Vec<Deed>)>,
}

pub fn pack(sessions: &[Session], ticket: Option<Ticket>) -> String {
    let puzzle = |Session { game, sitting, .. }: &Session| {
        let mut earlier = 0;
        let step = |Deed { tenths, act }: &Deed| {
            let wait = tenths.saturating_sub(std::mem::replace(&mut earlier, *tenths));
            (wait, Step::of(act, solution_of(game)))
        };
        let deeds = sitting.deeds.iter().flatten().take(MOST_DEEDS);
        (bare_code(game).unwrap_or_default(), deeds.map(step).collect())
    };
    let whole = Whole {
        go: sessions.first().map_or(0, |session| session.sitting.id),
        ticket: ticket.map(|Ticket(ticket)| ticket),
        minute: store::now().duration_since(CLOCK_STARTS).as_mins().try_into().unwrap_or(0),
        puzzles: sessions.iter().map(puzzle).collect(),
    };
    // Numbers and text in memory cannot fail to be written.
    let bytes = postcard::to_allocvec(&(EDITION, whole)).unwrap_or_default();
    URL_SAFE_NO_PAD.encode(deflate::compress_to_vec_zlib(&bytes, 9))
}

pub fn unpack(letters: &str) -> Result<Unpacked> {
    let too_large = || refusal!("it is far larger than any child's work");
    require!(letters.len() <= MOST_LETTERS, "{}", too_large());
    let packed = URL_SAFE_NO_PAD.decode(letters).map_err(damaged)?;
    let bytes = match inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES) {
        Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => Err(too_large()),
        bytes => bytes.map_err(damaged),
    }?;
    let (&edition, rest) = bytes.split_first().ok_or_else(|| damaged(()))?;
    require!(edition == EDITION, "it comes from a newer Brickwork, so update this one");
    let whole: Whole = postcard::from_bytes(rest).map_err(damaged)?;
    let is_modest = whole.puzzles.len() <= MOST_PUZZLES
        && whole.puzzles.iter().all(|(_, steps)| steps.len() <= MOST_DEEDS);
    require!(is_modest, "{}", too_large());
    let when = CLOCK_STARTS.checked_add(SignedDuration::from_mins(whole.minute.into())).ok();
    Ok(Unpacked {
        go: whole.go,
        ticket: whole.ticket.map(Ticket),
        when: when.filter(|&when| store::now().duration_since(when) <= LONGEST_DELAY),
        puzzles: whole.puzzles.into_iter().map(unpack_puzzle).collect::<Result<_>>()?,
    })
}

fn unpack_puzzle((code, steps): (String, Vec<(u32, Step)>)) -> Result<(Game, Vec<Deed>)> {
    let game = code::open(&code).map_err(|_| {
        refusal!("it has a puzzle that this Brickwork does not know, so update this one")
    })?;
    let mut tenths = 0_u32;
    let mut deeds = Vec::new();
    for (wait, step) in steps {
        tenths = tenths.saturating_add(wait);
        deeds.push(Deed { tenths, act: step.act(solution_of(&game)).ok_or_else(|| damaged(()))? });
    }
    Ok((game, deeds))
}

fn damaged<Cause>(_: Cause) -> Refusal {
    refusal!("it is cut short or changed, so ask for it again")
}

fn solution_of(game: &Game) -> Option<&Board> {
    Some(&game.proof.as_ref()?.solution)
}

fn entry_of(value: Option<Value>) -> Entry {
    match value {
        None => Entry::Blank,
        Some(Value::Pick(pick)) => Entry::Pick(pick),
        Some(Value::Number(number)) => Entry::Number(number.to_string()),
    }
}

impl Step {
    fn of(act: &Act, solution: Option<&Board>) -> Self {
        let entries =
            |edits: &[Edit]| edits.iter().map(|edit| (edit.slot, entry_of(edit.value))).collect();
        // 2/4 is right for 1/2, and is still to be kept as it was written.
        let is_as_printed = |edit: &Edit, right: Option<Value>| match (edit.value, right) {
            (Some(Value::Number(own)), Some(Value::Number(right))) => {
                own.to_string() == right.to_string()
            }
            (own, right) => own == right,
        };
        match (act, solution) {
            (Act::Wrote(edits, Help::Unaided), Some(solution)) if matches!(&edits[..], [edit] if is_as_printed(edit, solution.value(edit.slot))) => {
                Self::Right(edits[0].slot)
            }
            (Act::Wrote(edits, Help::Unaided), _) => Self::Wrote(entries(edits)),
            (Act::Wrote(edits, _), _) => Self::WroteWithAHint(entries(edits)),
            (Act::Restored(own, hinted), _) => Self::Restored(entries(own), entries(hinted)),
            (Act::Hinted, _) => Self::Hinted,
            (Act::Skipped, _) => Self::Skipped,
        }
    }

    fn act(self, solution: Option<&Board>) -> Option<Act> {
        let edit = |(slot, entry)| {
            Some(match entry {
                Entry::Blank => Edit::clear(slot),
                Entry::Pick(pick) => Edit::pick(slot, pick),
                Entry::Number(text) => Edit::number(slot, text.parse().ok()?),
            })
        };
        let edits = |entries: Entries| entries.into_iter().map(edit).collect::<Option<Vec<_>>>();
        Some(match self {
            Self::Right(slot) => {
                let solution = solution.filter(|solution| solution.slots().contains(&slot))?;
                Act::Wrote(vec![Edit::set(slot, solution.value(slot))], Help::Unaided)
            }
            Self::Wrote(entries) => Act::Wrote(edits(entries)?, Help::Unaided),
            Self::WroteWithAHint(entries) => Act::Wrote(edits(entries)?, Help::Hint),
            Self::Restored(own, hinted) => Act::Restored(edits(own)?, edits(hinted)?),
            Self::Hinted => Act::Hinted,
            Self::Skipped => Act::Skipped,
        })
    }
}
