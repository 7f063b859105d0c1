//! The clues as laws, and the slips that explain a landmark in the wrong place.

use super::{super::list, Clue, Spot, Treasure, slot};
use crate::{
    board::{Bits, Board, Part, Slot},
    engine::{Rules, Surface},
    laws::{Breach, Count, Different, Effort, Holds, Law, Laws, Total},
    reason::{
        Answer, Claim,
        slips::{Slip, agreed},
    },
    refusal::Result,
    text::{self, Text, text},
};

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Clue(usize),
    Apart([usize; 2]),
    /// The pair on this landmark's card is where it stands.
    Written(usize),
}

/// Two landmarks, each an x slot and a y slot, stand on different points.
struct Apart(Vec<Slot>);

impl Law for Apart {
    fn slots(&self) -> &[Slot] {
        &self.0
    }

    fn narrow(&self, open: &mut [Bits]) -> bool {
        for (shared, other) in [(0, 1), (1, 0)] {
            let [one, two] = [self.0[shared], self.0[2 + shared]];
            let is_shared = open[one].single().is_some() && open[one] == open[two];
            if is_shared && !Different(vec![self.0[other], self.0[2 + other]]).narrow(open) {
                return false;
            }
        }
        true
    }
}

impl Rules for Treasure {
    fn breaches(&self, board: &Board) -> Vec<Breach> {
        let mut broken = self.laws().broken(board);
        broken.dedup();
        let mut breaches = Vec::new();
        for rule in broken {
            let (landmarks, clue, text) = match rule {
                Rule::Clue(number) => {
                    let text = text!("The map does not match {clue}.", clue = list::clue(number));
                    (self.clues[number].landmarks(), Some(Part::Clue(number)), text)
                }
                Rule::Written(landmark) => {
                    let name = self.name(landmark);
                    let text = text!("The pair on the card is not where {name} stands.", name);
                    let boxes = self.boxes(landmark).into_iter().flatten().map(Part::Slot);
                    breaches.push(Breach::new(boxes.chain(self.parts(board, landmark)), text));
                    continue;
                }
                Rule::Apart(pair) => {
                    let both = text::and(pair.map(|landmark| self.name(landmark))).capitalised();
                    (pair.into(), None, text!("{both} cannot stand on the same point.", both))
                }
            };
            if landmarks.iter().all(|&landmark| self.spot_of(board, landmark).is_some()) {
                let parts = landmarks.into_iter().flat_map(|landmark| self.parts(board, landmark));
                breaches.push(Breach::new(parts.chain(clue), text));
            }
        }
        breaches
    }

    fn met(&self, board: &Board) -> Vec<Vec<Part>> {
        let broken = self.laws().broken(board);
        let clues = self.clues.iter().enumerate().filter_map(|(number, &clue)| {
            let is_met = self.has_placed_all(board, clue) && !broken.contains(&Rule::Clue(number));
            let parts = clue.landmarks().into_iter().flat_map(|one| self.parts(board, one));
            is_met.then(|| parts.chain([Part::Clue(number)]).collect())
        });
        let pairs = self.landmarks().filter_map(|landmark| {
            let written = [self.written(board, landmark, 0)?, self.written(board, landmark, 1)?];
            let boxes = self.boxes(landmark)?.map(Part::Slot).into_iter();
            let is_met = self.spot_of(board, landmark)? == written;
            is_met.then(|| boxes.chain(self.parts(board, landmark)).collect())
        });
        clues.chain(pairs).collect()
    }

    fn count(&self, effort: &mut Effort) -> Result<Count<Board>> {
        self.laws().count(&self.start(), effort)
    }

    fn answer(&self, solution: &Board) -> serde_json::Value {
        let places = self.data.landmarks.iter().enumerate();
        places
            .map(|(landmark, name)| {
                (name.clone(), serde_json::json!(self.spot_of(solution, landmark)))
            })
            .collect()
    }

    /// A landmark answers each clue that it is the last of, and a written pair where it stands.
    fn claims(&self, board: &Board, slot: Slot) -> Vec<Claim> {
        let landmark = slot / 2 % self.landmarks().len();
        if self.is_box(slot) {
            return Vec::from_iter(self.written_claim(board, landmark));
        }
        let claim = |&clue: &Clue| {
            let slots = clue
                .landmarks()
                .into_iter()
                .flat_map(|one| [0, 1].map(|axis| super::slot(one, axis)));
            Some(self.answer_to(board, clue)?.given_by(slots))
        };
        self.clues
            .iter()
            .filter(|clue| clue.landmarks().contains(&landmark))
            .filter_map(claim)
            .collect()
    }

    fn question(&self, board: &Board, slot: Slot) -> Option<Text> {
        let landmark = slot / 2 % self.landmarks().len();
        if self.is_box(slot) {
            let axis = slot % 2;
            let spot = self.spot_of(board, landmark)?;
            let written = self.written(board, landmark, axis)?;
            return match (written == spot[1 - axis], written == -spot[axis]) {
                (true, false) => Some(Text::of(Slip::CoordinatesSwapped.question())),
                (false, true) => Some(Text::of("Which side of the axis is it on?")),
                _ => None,
            };
        }
        let about = self.clues.iter().filter(|clue| clue.landmarks().contains(&landmark));
        agreed(about.filter_map(|&clue| self.slip(board, clue, landmark))).map(Text::of)
    }

    fn question_about(&self, board: &Board, slot: Slot, breach: &Breach) -> Option<Text> {
        if self.is_box(slot) {
            return self.question(board, slot);
        }
        let clue = *self.clues.get(list::cited(breach)?)?;
        self.slip(board, clue, slot / 2).map(Text::of)
    }

    fn parts_of(&self, board: &Board, slot: Slot) -> Vec<Part> {
        if self.is_box(slot) { vec![Part::Slot(slot)] } else { self.parts(board, slot / 2) }
    }
}

impl Treasure {
    fn laws(&self) -> Laws<'static, Rule> {
        let mut laws = Laws::new(self.slots().map(|slot| Bits::below(self.picks(slot))).collect());
        let slots = |landmarks: &[usize]| {
            landmarks.iter().flat_map(|&one| [slot(one, 0), slot(one, 1)]).collect()
        };
        for (number, &clue) in self.clues.iter().enumerate() {
            for axis in 0..2 {
                let Some((signs, total)) = equation(clue, axis) else { continue };
                let landmarks = clue.landmarks();
                let least = self.least(axis);
                let terms = landmarks.iter().map(|&landmark| slot(landmark, axis)).collect();
                let worth = move |slot: Slot, pick: usize| {
                    let sign =
                        landmarks.iter().zip(signs).find(|&(&landmark, _)| landmark == slot / 2);
                    sign.map_or(0, |(_, sign)| sign * (least + pick as i64))
                };
                laws.add(Rule::Clue(number), Total::new(terms, total, worth));
            }
            if let Clue::Corners(corners) = clue {
                laws.add(Rule::Clue(number), Holds::new(slots(&corners[..3]), is_right_angle));
            }
        }
        for pair in self.landmarks().flat_map(|one| (0..one).map(move |other| [other, one])) {
            laws.add(Rule::Apart(pair), Apart(slots(&pair)));
        }
        for landmark in self.landmarks() {
            for (axis, written) in self.boxes(landmark).into_iter().flatten().enumerate() {
                let is_same = |picks: &[usize]| picks[0] == picks[1];
                laws.add(
                    Rule::Written(landmark),
                    Holds::new(vec![slot(landmark, axis), written], is_same),
                );
            }
        }
        laws
    }

    fn written_claim(&self, board: &Board, landmark: usize) -> Option<Claim> {
        let written = [self.written(board, landmark, 0)?, self.written(board, landmark, 1)?];
        let answer = Answer::to_pair("writing the point", written, self.spot_of(board, landmark)?);
        Some(answer.given_by(self.boxes(landmark)?))
    }

    /// `None` until all the clue's landmarks are placed, and for a clue that only lines two up.
    fn answer_to(&self, board: &Board, clue: Clue) -> Option<Answer> {
        let spot = |landmark| self.spot_of(board, landmark);
        Some(match clue {
            Clue::At { what, spot: asked } => Answer::to_pair("the point", spot(what)?, asked),
            Clue::Move { what, from, by } => {
                let to = spot(what)?;
                let from = spot(from)?;
                Answer::to_pair("a move of", [to[0] - from[0], to[1] - from[1]], by)
            }
            Clue::Mirror { what, of, axis, line } => {
                let mut reflected = spot(of)?;
                reflected[axis] = 2 * line - reflected[axis];
                Answer::to_pair("a reflection to", spot(what)?, reflected)
            }
            Clue::Corners(corners) => {
                let [first, second, third] =
                    [spot(corners[0])?, spot(corners[1])?, spot(corners[2])?];
                let last = [0, 1].map(|axis| first[axis] - second[axis] + third[axis]);
                Answer::to_pair("a last corner at", spot(corners[3])?, last)
            }
            Clue::Same { .. } => return None,
        })
    }

    fn slip(&self, board: &Board, clue: Clue, landmark: usize) -> Option<&'static str> {
        let spot = |landmark| self.spot_of(board, landmark);
        let between = |[x, y]: Spot, [to_x, to_y]: Spot| [to_x - x, to_y - y];
        let (made, asked @ [x, y]) = match clue {
            Clue::At { what, spot: asked } => (spot(what)?, asked),
            Clue::Move { what, from, by } => (between(spot(from)?, spot(what)?), by),
            _ => return None,
        };
        let one_way_wrong = made == [-x, y] || made == [x, -y];
        if made == asked {
            None
        } else {
            match clue {
                Clue::At { .. } if made == [y, x] => Some(Slip::CoordinatesSwapped.question()),
                Clue::At { .. } if one_way_wrong || made == [-x, -y] => {
                    Some("Did you look at the minus signs?")
                }
                Clue::At { .. } => None,
                _ if made == [y, x] => {
                    Some("Are x and y the right way round? Left and right go across.")
                }
                Clue::Move { from, .. } if made == [-x, -y] && from == landmark => {
                    Some("Which landmark does the clue start from? You may need to work backwards.")
                }
                _ if one_way_wrong || made == [-x, -y] => {
                    Some("Which way does the clue say to go?")
                }
                _ => None,
            }
        }
    }
}

/// Along one axis, the coordinates of the clue's landmarks, with these signs, make this total.
fn equation(clue: Clue, along: usize) -> Option<(&'static [i64], i64)> {
    match clue {
        Clue::At { spot, .. } => Some((&[1], spot[along])),
        Clue::Move { by, .. } => Some((&[1, -1], by[along])),
        Clue::Mirror { axis, line, .. } if axis == along => Some((&[1, 1], 2 * line)),
        Clue::Same { axis, .. } if axis != along => None,
        Clue::Mirror { .. } | Clue::Same { .. } => Some((&[1, -1], 0)),
        Clue::Corners(_) => Some((&[1, -1, 1, -1], 0)),
    }
}

/// At the middle one of three points, each an x and a y.
fn is_right_angle(picks: &[usize]) -> bool {
    let arm = |end: usize, axis: usize| picks[2 * end + axis] as i64 - picks[2 + axis] as i64;
    arm(0, 0) * arm(2, 0) + arm(0, 1) * arm(2, 1) == 0
}
