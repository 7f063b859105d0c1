//! The word that the route spells, and the letters that hide it.

use super::{build::Route, plan::Plan};
use crate::rng::Rng;

/// Codes depend on this list and its order.
const WORDS: &str = "\
    BEAR BIRD BOAT DEER DOOR HAND LAMB LAMP LION MOON NEST POND RAIN ROAD ROSE SAND SEAL SNOW \
    STAR TENT TREE WAVE WIND WOOD \
    APPLE BREAD EARTH HEART HORSE LEMON MELON OTTER PANDA PAINT PIANO PLANT RIVER ROBIN ROBOT \
    SHEEP SHELL SMILE SNAIL STONE STORM TRAIN WATER WHALE \
    ANIMAL BANANA BEETLE DESERT DINNER ISLAND LADDER LETTER LIZARD MEADOW MIRROR PARROT PILLOW \
    PIRATE PLANET POTATO RABBIT SILVER SPIDER STREAM TOMATO WINDOW WINTER WIZARD \
    AIRPORT BALLOON BLOSSOM DIAMOND DOLPHIN EMERALD HAMSTER HARVEST HOLIDAY LANTERN LEOPARD \
    LIBRARY LOBSTER MERMAID MONSTER PANTHER PATTERN PRESENT RAINBOW SEASIDE SNOWMAN SPARROW \
    TADPOLE WEATHER \
    ALPHABET ANTELOPE BIRTHDAY BLIZZARD ELEPHANT ENVELOPE HOSPITAL INVENTOR LADYBIRD \
    LEMONADE MARATHON PAINTBOX PLAYTIME RAINDROP REINDEER SEASHELL SNOWBALL SNOWDROP STARSHIP \
    TOMORROW TORTOISE TREETOPS WINDMILL WOODLAND";

pub fn of_length(length: usize) -> Vec<&'static str> {
    WORDS.split(' ').filter(|word| word.len() == length).collect()
}

pub fn is_vowel(letter: char) -> bool {
    "AEIOU".contains(letter)
}

/// A letter for each path. At a junction of the route the ways on are all vowels or all
/// consonants, and as common as the word's own, so the spelling hardly points the way.
pub fn letters(plan: Plan, route: &Route, rng: &mut Rng) -> Option<String> {
    let word = rng.pick(&of_length(route.len()))?;
    let stock: Vec<char> = WORDS.chars().filter(char::is_ascii_uppercase).collect();
    let mut letters = vec![None; plan.paths()];
    letters[plan.start] = Some('.');
    for (&(junction, right), letter) in route.iter().zip(word.chars()) {
        letters[right.path] = Some(letter);
        let mut others = stock.clone();
        others.retain(|&other| other != letter && is_vowel(other) == is_vowel(letter));
        for way in plan.ways(junction) {
            letters[way.path] = letters[way.path].or_else(|| rng.pick(&others));
        }
    }
    letters.into_iter().map(|letter| letter.or_else(|| rng.pick(&stock))).collect()
}
