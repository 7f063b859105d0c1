//! Pictured rules: the youngest have one for every puzzle, in few words.

use super::*;
use crate::{curriculum::largest_number, engine::PicturedRule, num::Num};

const MOST_WORDS: usize = 12;

#[test]
fn years_1_and_2_have_a_picture_and_a_few_words() {
    for_each_sample(|game| {
        let year = recipe_of(game).year;
        if year > 2 {
            return;
        }
        let PicturedRule { words, picture } = game.pictured_rule().expect("it has none");
        let said = words.to_string();
        assert!(said.split(' ').count() <= MOST_WORDS, "{said}");
        drawing::has_glyphs(&said);
        drawing::is_sound(&picture);
        drawing::no_text_collides(&picture);
        for line in picture.texts() {
            let number = line.text.parse().ok().and_then(Num::as_whole);
            assert!(number.is_none_or(|number| number <= largest_number(year)), "{line:?}");
            assert!(year == 2 || !line.text.contains(['×', '÷']), "{line:?}");
        }
    });
}
