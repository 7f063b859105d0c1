use super::*;

#[test]
fn numbers_and_names_stay_apart_from_the_words_round_them() {
    let whole = 17;
    let part = Num::fraction(3, 4);
    let it = naming("this brick", [Part::Slot(2)]);
    let text = text!("{whole} is {part} and {it}{none}.", whole, part, it, none = None::<u8>);
    assert_eq!(text, "17 is 3/4 and this brick.");
    assert_eq!(Vec::from_iter(text.numbers()), [Num::whole(17), part]);
    let named: Vec<_> = text.runs().iter().filter(|run| !run.parts.is_empty()).collect();
    let brick = Run { content: Content::Words("this brick".into()), parts: vec![Part::Slot(2)] };
    assert_eq!(named, [&brick]);
}

#[test]
fn a_users_date_is_not_a_fraction() {
    assert!(!Text::of("Homework for 3/4").has_fraction());
    assert!(Text::of(Num::fraction(3, 4)).has_fraction());
    assert!(!Text::of(Num::fraction(4, 1)).has_fraction());
}

#[test]
fn lists_read_as_english() {
    assert_eq!(and([1, 2, 3]), "1, 2 and 3");
    assert_eq!(or(["a"]).sentence(), "A.");
    assert_eq!(joined([-1, 2], " + "), "−1 + 2");
}
