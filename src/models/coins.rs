//! Coins, the largest first with a running total, and change counted up into the hand.

use super::{Film, Frame, LABEL, Picture, STAGE, WORKED, captioned, or_unknown};
use crate::{
    num::{Calculation, Exact, Form, Num, Op},
    scene::{Identity, Rect, Scene, coin, pt},
    text::{self, Text, text},
};

/// With more, their values would be too small to read.
const MOST_COINS: usize = 7;
const LARGEST_SIDE: f32 = 190.0;
/// In pence, as they are handed over.
const TENDERED: [i64; 6] = [20, 50, 100, 200, 500, 1000];
const ALL_COINS: [i64; 8] = [1, 2, 5, 10, 20, 50, 100, 200];

#[derive(Clone)]
struct Row {
    /// Each coin's key and value, from the left.
    coins: Vec<(usize, i64)>,
    shown: usize,
    heading: Option<Text>,
    /// Under each coin that has been counted.
    totals: Vec<Text>,
    caption: Text,
}

/// "35p", or from a pound "£1.35".
pub fn amount(pence: i64) -> Text {
    match (pence / 100, pence % 100) {
        (0, _) => text!("{pence}p", pence),
        (pounds, 0) => text!("£{pounds}", pounds),
        _ => Text::of(Num::new(Exact::new(pence, 100), Form::Money)),
    }
}

pub fn total(pence: &[i64]) -> Option<Vec<Frame>> {
    if pence.len() > MOST_COINS {
        return None;
    }
    let all = amount(pence.iter().sum());
    let caption = |is_known| text!("Total: {total}", total = or_unknown(&all, is_known));
    let coins = Vec::from_iter(pence.iter().copied().enumerate());
    let row = Row {
        heading: None,
        shown: coins.len(),
        coins,
        totals: Vec::new(),
        caption: caption(false),
    };
    let mut film = Film::opening(row, text!("How much do these coins make?"));
    film.picture.coins.sort_by_key(|&(_, value)| std::cmp::Reverse(value));
    let mut so_far = 0;
    for (_, value) in film.picture.coins.clone() {
        so_far += value;
        film.picture.totals.push(amount(so_far));
        film.take(if so_far == value {
            text!("Start with the coin that is worth the most: {coin}.", coin = amount(value))
        } else {
            text!(
                "Count on {coin} to make {so_far}.",
                coin = amount(value),
                so_far = amount(so_far)
            )
        });
    }
    film.picture.caption = caption(true);
    Some(film.ending(text!("So they make {all}.", all)))
}

/// The price in pence and the coins of its change, if a coin or a note has been handed over.
fn coins_of_change(sum: &Calculation) -> Option<(i64, Vec<i64>)> {
    let in_pence = |number: Num| {
        Num::new(number.value * 100, Form::WHOLE).as_whole().filter(|_| number.form == Form::Money)
    };
    let (Op::Subtract, &[paid, price]) = (sum.op, &sum.operands[..]) else { return None };
    let paid = in_pence(paid).filter(|paid| TENDERED.contains(paid))?;
    let price = in_pence(price)?;
    let mut coins = Vec::new();
    let mut left = paid - price;
    // The small coins come first, since they reach the round amounts.
    for coin in ALL_COINS.into_iter().rev() {
        while left >= coin {
            coins.insert(0, coin);
            left -= coin;
        }
    }
    (1..=MOST_COINS).contains(&coins.len()).then_some((price, coins))
}

pub fn is_change(sum: &Calculation) -> bool {
    coins_of_change(sum).is_some()
}

pub fn change(sum: &Calculation) -> Option<Vec<Frame>> {
    let (mut so_far, coins) = coins_of_change(sum)?;
    let due: i64 = coins.iter().sum();
    let question = text!("{paid} − {price}", paid = amount(so_far + due), price = amount(so_far));
    let caption =
        |is_known| text!("{question} = {due}", question, due = or_unknown(amount(due), is_known));
    let row = Row {
        coins: coins.iter().copied().enumerate().collect(),
        shown: 0,
        heading: Some(text!("It costs {price}", price = amount(so_far))),
        totals: Vec::new(),
        caption: caption(false),
    };
    let opening = text!(
        "What is {question}? Count the change up from {price}.",
        question,
        price = amount(so_far)
    );
    let mut film = Film::opening(row, opening);
    for &coin in &coins {
        so_far += coin;
        film.picture.shown += 1;
        film.picture.totals.push(amount(so_far));
        film.take(text!(
            "{coin} more makes {so_far}.",
            coin = amount(coin),
            so_far = amount(so_far)
        ));
    }
    film.picture.caption = caption(true);
    let given = text::and(coins.iter().rev().map(|&coin| amount(coin)));
    Some(film.ending(text!("You gave {given}, so the change is {due}.", given, due = amount(due))))
}

impl Picture for Row {
    fn draw(&self) -> Scene {
        let mut scene = captioned(self.caption.clone());
        scene.maths(pt(STAGE.centre().x, 46.0), &self.heading, LABEL);
        let side = (STAGE.width / self.coins.len() as f32).min(LARGEST_SIDE);
        let x = |place: usize| {
            STAGE.centre().x + (place as f32 - (self.coins.len() - 1) as f32 / 2.0) * side
        };
        for (place, &(key, value)) in self.coins[..self.shown].iter().enumerate() {
            let square = Rect::around(pt(x(place), 196.0), side, side);
            scene.mover(&Identity::new(key), |scene| coin::draw_in(scene, square, value));
        }
        for (place, total) in self.totals.iter().enumerate() {
            scene.maths_in(Rect::around(pt(x(place), 340.0), side - 12.0, 70.0), total, WORKED);
        }
        scene
    }
}
