//! Puzzle codes: a recipe and a seed, short enough to write on a board. `docs/formats.md` has the layout.

use crate::{
    curriculum::Skill,
    engine::{Edition, Game, Level, Mode, Origin, Recipe, Request, SEED_BITS},
    puzzles::KINDS,
    refusal::{Result, refusal, require},
};

/// Crockford's base 32, which has no I, L, O or U.
pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const LONGEST: usize = 40;
const LEAST_CONTENT_BITS: usize = 6;
const CHECK_BITS: usize = 10;

/// `None` for a teacher's own puzzle.
pub fn of(game: &Game) -> Option<String> {
    let Origin { recipe, seed } = game.origin.as_ref()?;
    let info = recipe.kind.info;
    let mut bits = Writer::default();
    bits.fixed(info.number.into(), 6);
    let edition = recipe.earliest_edition();
    bits.open(edition as u64);
    bits.fixed(info.modes.iter().position(|mode| mode.id == recipe.mode.id)? as u64, 4);
    bits.fixed(recipe.level as u64, 2);
    bits.fixed(recipe.year.into(), 3);
    for skill in skills_in(edition, recipe.mode) {
        bits.round(recipe.skills.get(skill));
    }
    let in_edition = info.settings.iter().take_while(|setting| setting.since <= edition).count();
    for &value in &recipe.values[..in_edition] {
        bits.round(value.into());
    }
    bits.fixed((*seed).into(), SEED_BITS as usize);
    bits.fixed(
        game.fingerprint(),
        (bits.0.len() + LEAST_CONTENT_BITS).next_multiple_of(5) - bits.0.len(),
    );
    bits.fixed(check(&bits.0), CHECK_BITS);
    let letters: Vec<char> = bits
        .0
        .chunks(5)
        .map(|bits| char::from(ALPHABET.as_bytes()[number(bits) as usize]))
        .collect();
    let groups = letters.chunks(letters.len().div_ceil(letters.len().div_ceil(5)));
    Some(groups.map(String::from_iter).collect::<Vec<_>>().join("-"))
}

/// The very puzzle that a code names.
pub fn open(text: &str) -> Result<Game> {
    let Origin { recipe, seed } = origin(text)?;
    let is_same = |game: &Game| of(game).is_some_and(|code| bits_of(&code) == bits_of(text));
    recipe
        .rebuild(seed)
        .filter(is_same)
        .ok_or_else(|| refusal!("that code names no puzzle; check it against the worksheet"))
}

/// What a code says, without making its puzzle.
pub fn origin(text: &str) -> Result<Origin> {
    let bits = bits_of(text)?;
    let mistyped =
        || refusal!("that code is mistyped; check each letter and digit against the worksheet");
    let (body, sum) = bits.split_at(bits.len().checked_sub(CHECK_BITS).ok_or_else(mistyped)?);
    if check(body) != number(sum) {
        return Err(mistyped());
    }
    let newer = || refusal!("that code is mistyped, or comes from a newer Brickwork");
    read(&mut Reader(body)).ok_or_else(newer)
}

/// The recipe is checked against its own edition, which is all that keeps a forged code from
/// asking a builder for the impossible.
fn read(bits: &mut Reader) -> Option<Origin> {
    let number = bits.fixed(6)?;
    let kind = KINDS.iter().find(|kind| u64::from(kind.info.number) == number)?;
    let edition = *Edition::ALL.get(usize::try_from(bits.open()?).ok()?)?;
    let mode = kind.info.modes.get(bits.fixed(4)? as usize)?;
    let level = *Level::ALL.get(bits.fixed(2)? as usize)?;
    let year = Some(bits.fixed(3)? as u8);
    let mut request = Request { mode: Some(mode.id.into()), level, year, ..Request::default() };
    for skill in skills_in(edition, mode) {
        request.values.insert(skill.key().into(), bits.round()?);
    }
    for setting in kind.info.settings.iter().take_while(|setting| setting.since <= edition) {
        let value = bits.round()?;
        // Each setting's choices rest on the earlier ones, so those must be sound first.
        if setting.choices_for(&Recipe::unchecked(edition, kind, &request).ok()?).is_some() {
            request.values.insert(setting.key.into(), value);
        }
    }
    let recipe = Recipe::exact_in(edition, kind, &request).ok()?;
    Some(Origin { recipe, seed: bits.fixed(SEED_BITS as usize)? as u32 })
}

/// The skills that a code holds a number for.
fn skills_in(edition: Edition, mode: &Mode) -> Vec<Skill> {
    let is_held = |&skill: &Skill| Edition::of_skill(skill) <= edition && mode.keeps(skill);
    Skill::ALL.into_iter().filter(is_held).collect()
}

fn bits_of(text: &str) -> Result<Vec<bool>> {
    require!(text.chars().count() <= 2 * LONGEST, "that is too long to be a code");
    let mut bits = Writer::default();
    for typed in text.chars().filter(|typed| !typed.is_whitespace() && !"-‐‑–—".contains(*typed))
    {
        let meant = match typed.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        bits.fixed(
            ALPHABET.find(meant).ok_or_else(|| refusal!("a code never has “{typed}” in it"))?
                as u64,
            5,
        );
    }
    Ok(bits.0)
}

/// CRC-10, which catches every wrong character and every swap of two neighbours.
fn check(bits: &[bool]) -> u64 {
    bits.iter().fold(0x3FF, |sum, &bit| {
        (sum << 1 & 0x3FF) ^ if (sum >> 9 == 1) == bit { 0 } else { 0x233 }
    })
}

fn number(bits: &[bool]) -> u64 {
    bits.iter().fold(0, |number, &bit| number << 1 | u64::from(bit))
}

#[derive(Default)]
struct Writer(Vec<bool>);

impl Writer {
    fn fixed(&mut self, value: u64, width: usize) {
        self.0.extend((0..width).rev().map(|place| value >> place & 1 == 1));
    }

    /// Settings are mostly round numbers, so their zeros are counted and not written.
    fn round(&mut self, value: u64) {
        let zeros = (1..=9)
            .take_while(|&zeros| value > 0 && value.is_multiple_of(10u64.pow(zeros)))
            .last()
            .unwrap_or(0);
        self.open(value / 10u64.pow(zeros));
        self.open(zeros.into());
    }

    /// Elias gamma: any size, and short when small.
    fn open(&mut self, value: u64) {
        let width = (value + 1).ilog2() as usize;
        self.fixed(0, width);
        self.fixed(value + 1, width + 1);
    }
}

struct Reader<'a>(&'a [bool]);

impl Reader<'_> {
    fn fixed(&mut self, width: usize) -> Option<u64> {
        self.0.split_off(..width).map(number)
    }

    fn round(&mut self) -> Option<u64> {
        let digits = self.open()?;
        let zeros = self.open()?;
        digits.checked_mul(10u64.checked_pow(zeros.try_into().ok()?)?)
    }

    fn open(&mut self) -> Option<u64> {
        let width = self.0.iter().position(|&bit| bit).filter(|&width| width <= 32)?;
        self.fixed(width)?;
        Some(self.fixed(width + 1)? - 1)
    }
}
