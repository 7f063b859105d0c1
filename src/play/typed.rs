//! What a typed entry means. It is read whole or refused whole, and no character is dropped.

use crate::{
    engine::Keypad,
    num::Num,
    refusal::{Result, require},
};

/// In bytes.
pub const MOST_TYPED: usize = 20;
/// Takes the place of whatever would not fit, so that the rest is not mistaken for the number.
const CUT: char = '…';

pub fn push(text: &mut String, character: char) {
    if text.len() + character.len_utf8() + CUT.len_utf8() <= MOST_TYPED && !text.ends_with(CUT) {
        text.push(character);
    } else if !text.ends_with(CUT) && text.len() + CUT.len_utf8() <= MOST_TYPED {
        text.push(CUT);
    }
}

/// Any number at all, since a child on paper has no keypad.
pub fn read_any(text: &str) -> Result<Num> {
    read(text, &Keypad::None).or_else(|refusal| text.trim().parse().map_err(|_| refusal))
}

pub fn read(text: &str, keypad: &Keypad) -> Result<Num> {
    let (point, fraction) = match *keypad {
        Keypad::Number { point, fraction } => (point, fraction),
        _ => (true, true),
    };
    let text = text.trim();
    require!(!text.ends_with(CUT), "that number is too long");
    let number: Num = match text.split_once(',') {
        // Thousands come in threes, so one or two digits after a lone comma are decimals.
        Some((_, part)) if point && !text.contains('.') && part.len() < 3 => {
            text.replacen(',', ".", 1).parse()
        }
        _ if text.contains('/') => text.parse(),
        _ => text.replace("£ ", "£").replace(' ', ",").parse().or_else(|_| text.parse()),
    }?;
    require!(number.value >= 0.into(), "“{text}” cannot go here, since no answer is below zero");
    let is_allowed = match number.stacked() {
        Some(_) => fraction,
        None => point || number.as_whole().is_some(),
    };
    require!(is_allowed, "“{text}” cannot go here; use the keys that are on the screen");
    Ok(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DECIMALS: Keypad = Keypad::Number { point: true, fraction: false };

    #[test]
    fn an_entry_is_read_as_it_was_meant() {
        for (typed, keypad, meant) in [
            ("5,71", DECIMALS, "5.71"),
            ("45p", DECIMALS, "0.45"),
            ("£1,250.50", DECIMALS, "1250.5"),
            ("1,376", DECIMALS, "1376"),
            ("1 376 ", Keypad::WHOLE_NUMBERS, "1376"),
        ] {
            assert_eq!(
                read(typed, &keypad).unwrap().value,
                meant.parse::<Num>().unwrap().value,
                "{typed}"
            );
        }
    }

    #[test]
    fn any_other_is_refused_whole() {
        for typed in ["21.4", "5,71", "-3", "1/0", "1/2", "45p", "4x5", "1 2"] {
            assert!(read(typed, &Keypad::WHOLE_NUMBERS).unwrap_err().0.contains(typed), "{typed}");
        }
        let mut long = String::new();
        "0".repeat(30).chars().for_each(|digit| push(&mut long, digit));
        assert!(long.len() <= MOST_TYPED && read(&long, &DECIMALS).is_err());
    }
}
