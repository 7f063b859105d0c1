//! Words that a puzzle may spell, all fit for children.
//!
//! Generators pick from these by place, so a change here changes printed puzzles.

const THREE: &str = "ant ape bag bat bed bee bud bus cab cap cat cod cow cub cup day den dog ear eel egg elf elk emu \
    fan fig fin fox fun gem hat hay hen hop hug hut ice ink jam jar jet joy key kit leg lid log map mat mop mud mug \
    net oak oar owl pan paw pea pen pet pie pin pup red rug run sea sky sun tap tea ten top toy van web win yak zip zoo";
const FOUR: &str = "ball barn bear bell bike bird boat book cake camp coat coin crab crow deer dove drum duck farm \
    fern fish frog game gift goat gold hare hero hill jump king kite lake lamb lamp leaf lion mint mole moon nest \
    newt park pear play plum pond pony rain ring road rope rose ruby sail sand seal seed snow song star swan swim \
    toad tuna wave wind wing wolf wren year";
const FIVE: &str = "acorn apple beach berry brave bread camel chalk cloud coral crown dance dream eagle earth field \
    fruit giant globe grape happy heart honey horse jelly jewel koala lemon light lucky magic mango medal melon mouse \
    music ocean otter panda peach pearl piano pizza plant prize queen river robin robot shark sheep shell smile snail \
    storm tiger train whale zebra";
const SIX: &str = "anchor badger banana basket beetle bridge bubble button candle carrot castle cherry circus dragon \
    flower forest friend garden golden guitar island jungle kitten ladder lizard meadow monkey orange parrot pencil \
    pirate planet puffin puzzle rabbit rocket silver spider spring summer turtle violin voyage walrus winter wizard";
const SEVEN: &str = "balloon biscuit blanket captain cheetah chicken compass crystal cupcake diamond dolphin emerald \
    explore feather giraffe hamster harbour holiday journey kingdom lantern leopard library lobster mermaid monster \
    mystery octopus pancake peacock penguin popcorn pumpkin pyramid rainbow seaside sparrow thunder unicorn volcano";

/// In lower case and alphabetical order. There are words of three to seven letters.
pub fn of_length(letters: usize) -> Vec<&'static str> {
    let list = letters
        .checked_sub(3)
        .and_then(|place| [THREE, FOUR, FIVE, SIX, SEVEN].get(place).copied());
    list.unwrap_or_default().split_whitespace().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_holds_different_words_of_its_own_length() {
        for letters in 3..=7 {
            let words = of_length(letters);
            assert!(words.len() >= 40 && words.is_sorted_by(|one, next| one < next), "{words:?}");
            for word in words {
                assert!(
                    word.len() == letters && word.bytes().all(|letter| letter.is_ascii_lowercase()),
                    "{word}"
                );
            }
        }
    }
}
