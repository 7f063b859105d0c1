//! A link that opens puzzles for a pupil. `docs/formats.md` has the layout.
//!
//! All of it follows the `#`, which a browser never sends to a server.

use percent_encoding::percent_decode_str;

use super::code;
use crate::{
    engine::Game,
    pack::{MOST_PUZZLES, Ticket},
    refusal::{Result, refusal, require},
    rng::fingerprint,
};

const SHEET: &str = "s=";
const CHECK_BITS: u32 = 12;
const SHEET_DIGITS: usize = (Ticket::BITS + CHECK_BITS) as usize / 4;
const LONGEST: usize = 10_000;
const LONGEST_SITE: usize = 200;

#[derive(Clone)]
pub struct Link {
    /// Each has a code.
    pub games: Vec<Game>,
    pub ticket: Option<Ticket>,
}

impl Link {
    /// For those of the puzzles that have codes. `None` if none has.
    pub fn to(games: &[Game], ticket: Option<Ticket>) -> Option<Self> {
        let games = Vec::from_iter(games.iter().filter(|game| game.origin.is_some()).cloned());
        (!games.is_empty()).then_some(Self { games, ticket })
    }

    /// From what follows the `#`. Whatever a later release has added after an `&` is passed over.
    pub fn read(fragment: &str) -> Result<Self> {
        require!(fragment.len() <= LONGEST, "it is far too long");
        let fragment = percent_decode_str(fragment).decode_utf8_lossy();
        // A link at the end of a sentence brings its stop along.
        let mut parts = fragment.trim_end_matches(['.', ',', ')', ' ']).split('&');
        let codes = Vec::from_iter(parts.next().unwrap_or_default().split(','));
        require!(codes.len() <= MOST_PUZZLES, "it has more than {MOST_PUZZLES} puzzles");
        let open = |(number, text)| {
            code::open(text).map_err(|_| {
                refusal!(
                    "the code of puzzle {number} is cut short, changed, or from a newer Brickwork"
                )
            })
        };
        let games = (1..).zip(codes).map(open).collect::<Result<_>>()?;
        let mut link = Self { games, ticket: None };
        if let Some(sheet) = parts.find_map(|part| part.strip_prefix(SHEET)) {
            let number = u64::from_str_radix(sheet, 16).ok();
            link.ticket = number.map(|number| Ticket(number >> CHECK_BITS));
            let is_whole = link.sheet().is_some_and(|own| own.eq_ignore_ascii_case(sheet));
            require!(is_whole, "a part of it is missing or changed");
        }
        Ok(link)
    }

    pub fn fragment(&self) -> String {
        match self.sheet() {
            Some(sheet) => format!("{}&{SHEET}{sheet}", self.codes()),
            None => self.codes(),
        }
    }

    pub fn at(&self, site: &str) -> String {
        format!("{site}#{}", self.fragment())
    }

    fn codes(&self) -> String {
        Vec::from_iter(self.games.iter().filter_map(bare_code)).join(",")
    }

    /// The ticket, and a check on it and on the codes.
    fn sheet(&self) -> Option<String> {
        let Ticket(ticket) = self.ticket?;
        let hash = fingerprint(self.codes().bytes().chain(ticket.to_le_bytes()));
        let number = ticket << CHECK_BITS | hash >> (u64::BITS - CHECK_BITS);
        Some(format!("{number:0SHEET_DIGITS$X}"))
    }
}

pub(super) fn bare_code(game: &Game) -> Option<String> {
    Some(code::of(game)?.replace('-', ""))
}

/// The address of the browser version, as it was typed or pasted.
pub fn site(typed: &str) -> Result<String> {
    let address = typed.trim().split('#').next().unwrap_or_default();
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
    let scheme = scheme.to_ascii_lowercase();
    let host = rest.split(['/', '?']).next().unwrap_or_default();
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    let is_in_a_name = |mark: char| mark.is_alphanumeric() || ".-".contains(mark);
    let has_a_host = !name.is_empty() && name.chars().all(is_in_a_name);
    let is_whole = !rest.contains(|mark: char| mark.is_whitespace() || mark.is_control());
    require!(
        ["http", "https"].contains(&scheme.as_str()) && has_a_host && is_whole,
        "that is not a web address, such as https://school.example/brickwork/"
    );
    require!(rest.len() <= LONGEST_SITE, "an address has at most {LONGEST_SITE} characters");
    Ok(format!("{scheme}://{rest}{}", if rest == host { "/" } else { "" }))
}
