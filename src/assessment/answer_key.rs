//! One printed puzzle as a marker sees it: the places that can be wrong, and what each wrong one shows.

use crate::{
    board::{Board, Edit, Part, Slot, Source, Value},
    engine::{Game, Keypad, Proof},
    num::{Calculation, Num},
    objectives::Objective,
    play::{Answered, Help, read_entry},
    reason::{Answer, Claim, Step},
    store::Mark,
};

pub struct AnswerKey {
    pub game: Game,
    pub objective: Option<&'static Objective>,
    /// In the order that they are worked out.
    pub places: Vec<AnswerPlace>,
    proof: Proof,
}

/// What one step writes.
pub struct AnswerPlace {
    pub slot: Slot,
    pub parts: Vec<Part>,
    edits: Vec<Edit>,
    /// Where its question is printed.
    asked_at: Vec<Part>,
    /// The right answers that it gives.
    claims: Vec<Claim>,
    /// What a child who has it wrong has got wrong.
    pub question: Option<Answer>,
}

/// What a mark comes to.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// With no answer where the place is pure logic.
    Wrong(Option<Answer>),
    /// It comes of an earlier mistake, so it is not counted.
    Carried,
    /// What was typed is the answer.
    Right,
}

#[derive(Default)]
pub struct Judged {
    pub answers: Vec<Answered>,
    /// By the slot of each mark.
    pub findings: Vec<(Slot, Finding)>,
}

/// The child's page, as far as the marks tell it.
struct ChildsPage {
    /// Only what rests on no mistake.
    sound: Board,
    /// Also the wrong entries that were typed in.
    written: Board,
    /// Each right number that they wrote as another, and that other.
    replaced: Vec<[Num; 2]>,
}

impl ChildsPage {
    /// Whether it is what comes of doing the place's calculation with a wrong number of their own.
    fn explains(&self, place: &AnswerPlace, typed: Num) -> bool {
        let Some(sum) = place.question.as_ref().and_then(Answer::lone_calculation) else {
            return false;
        };
        let &[left, right] = &sum.operands[..] else { return false };
        let versions = |number: Num| {
            let own = self.replaced.iter().filter(move |[right, _]| *right == number);
            own.map(|&[_, wrote]| wrote).chain([number])
        };
        versions(left).any(|left| {
            let mut worked =
                versions(right).filter_map(|right| Calculation::worked(left, sum.op, right));
            worked.any(|worked| worked.result == typed)
        })
    }
}

impl AnswerKey {
    /// `None` for an activity, which has no answers.
    pub fn of(game: &Game) -> Option<Self> {
        let proof = game.proof.clone()?;
        let mut board = game.surface.start();
        let mut places = Vec::new();
        for step in game.steps() {
            for edits in entries_of(&step) {
                board.apply(&edits, Source::Pupil);
                places.push(AnswerPlace::of(&step, edits, &proof, &board));
            }
        }
        // The first cell of a cage answers nothing until the last is in.
        let claims = Vec::from_iter(places.iter().flat_map(|place| place.claims.clone()));
        for place in &mut places {
            let shared = claims.iter().find(|claim| claim.entries.contains(&place.slot));
            let claim = place.claims.first().or(shared);
            place.question = claim.map(|claim| claim.answer.clone()).or(place.question.take());
        }
        Some(Self { objective: Objective::practised_by(game), game: game.clone(), places, proof })
    }

    /// The slot that a tap on this part marks: a place of the answer, or a wrong turning.
    pub fn slot_at(&self, part: Part) -> Option<Slot> {
        let place_with = |parts: fn(&AnswerPlace) -> &[Part]| {
            self.places.iter().find(|place| parts(place).contains(&part)).map(|place| place.slot)
        };
        let turning = || match part {
            Part::Slot(slot) => self.wrong_turning(slot).map(|_| slot),
            _ => None,
        };
        place_with(|place| &place.parts)
            .or_else(turning)
            .or_else(|| place_with(|place| &place.asked_at))
    }

    pub fn parts_of(&self, slot: Slot) -> Vec<Part> {
        self.place(slot).map_or_else(|| vec![Part::Slot(slot)], |place| place.parts.clone())
    }

    /// The right answer, if what the child wrote in its stead can be typed.
    pub fn number_at(&self, slot: Slot) -> Option<Num> {
        let place = self.place(slot)?;
        match (&place.edits[..], self.game.surface.keypad()) {
            (&[Edit { value: Some(Value::Number(number)), .. }], _) => Some(number),
            (&[Edit { value: Some(Value::Pick(pick)), .. }], Keypad::Choices { labels, .. }) => {
                labels.get(pick)?.parse().ok()
            }
            _ if self.proof.rules.asks_questions() => place.question.as_ref()?.entry.parse().ok(),
            _ => None,
        }
    }

    /// Every place that is not marked was right, unless it rests on one that is.
    pub fn judge(&self, marks: &[Mark]) -> Judged {
        let start = self.game.surface.start();
        let mut page = ChildsPage { sound: start.clone(), written: start, replaced: Vec::new() };
        let mut judged = Judged::default();
        let turnings = marks.iter().filter(|mark| self.place(mark.slot).is_none());
        let turnings = Vec::from_iter(
            turnings.filter_map(|mark| Some((mark.slot, self.wrong_turning(mark.slot)?))),
        );
        for (number, place) in self.places.iter().enumerate() {
            let mut has_turned_off = false;
            for (slot, (_, answer)) in turnings.iter().filter(|(_, (at, _))| *at == number) {
                judged.note(*slot, Finding::Wrong(Some(answer.clone())));
                has_turned_off = self.proof.rules.asks_questions();
            }
            // A bridge is written again when it is doubled, and is still one mistake.
            let is_first = self.places[..number].iter().all(|earlier| earlier.slot != place.slot);
            let mark = marks.iter().find(|mark| is_first && mark.slot == place.slot);
            match mark.map(|mark| self.finding(place, mark, &mut page, &mut judged)) {
                Some(Finding::Right) => {
                    judged.note(place.slot, Finding::Right);
                    self.take_as_right(place, &mut page, &mut judged);
                }
                Some(_) if has_turned_off => judged.note(place.slot, Finding::Carried),
                Some(finding) => judged.note(place.slot, finding),
                None if has_turned_off => {}
                None => self.take_as_right(place, &mut page, &mut judged),
            }
        }
        judged
    }

    fn place(&self, slot: Slot) -> Option<&AnswerPlace> {
        self.places.iter().find(|place| place.slot == slot)
    }

    fn take_as_right(&self, place: &AnswerPlace, page: &mut ChildsPage, judged: &mut Judged) {
        page.written.apply(&place.edits, Source::Pupil);
        if let Some(claims) = self.sound_claims(place, &page.sound) {
            page.sound.apply(&place.edits, Source::Pupil);
            for claim in claims {
                judged.add(Answered::of(claim, Help::Unaided));
            }
        }
    }

    /// Those of its answers that rest on no mistake. `None` if all do.
    fn sound_claims(&self, place: &AnswerPlace, sound: &Board) -> Option<Vec<Claim>> {
        let mut board = sound.clone();
        board.apply(&place.edits, Source::Pupil);
        let mut claims = claims_of(&self.proof, &board, &place.edits);
        claims.retain(|claim| place.claims.contains(claim));
        (!claims.is_empty() || place.claims.is_empty()).then_some(claims)
    }

    fn finding(
        &self,
        place: &AnswerPlace,
        mark: &Mark,
        page: &mut ChildsPage,
        judged: &mut Judged,
    ) -> Finding {
        let right = self.number_at(place.slot);
        let typed = read_entry(&mark.wrote).ok().filter(|_| right.is_some());
        if typed.is_some() && typed == right {
            return Finding::Right;
        }
        let instead = |entry| place.question.as_ref().map(|answer| answer.instead(entry));
        if let Some(edit) = typed.and_then(|typed| self.edit_for(place, typed)) {
            let is_explained = typed.is_some_and(|typed| page.explains(place, typed));
            page.replaced.extend(right.zip(typed).map(<[Num; 2]>::from));
            page.written.apply(&[edit], Source::Pupil);
            let claims = self.proof.rules.claims(&page.written, edit.slot);
            if let Some(wrong) = claims.iter().find(|claim| !claim.answer.is_right()) {
                // In a times-table grid, a product is judged by its true headings.
                if is_explained {
                    return Finding::Carried;
                }
                return Finding::Wrong(Some(wrong.answer.clone()));
            }
            // It is right by the child's own numbers. With none wrong, it just fits no other line.
            if !claims.is_empty() && judged.has_a_mistake() {
                for claim in claims {
                    judged.add(Answered::of(claim, Help::Unaided));
                }
                return Finding::Carried;
            }
        } else if typed.is_some() && self.proof.rules.asks_questions() {
            return Finding::Wrong(instead(typed));
        }
        match self.sound_claims(place, &page.sound) {
            Some(_) => Finding::Wrong(instead(None)),
            None => Finding::Carried,
        }
    }

    fn edit_for(&self, place: &AnswerPlace, typed: Num) -> Option<Edit> {
        if self.game.surface.picks(place.slot) == 0 {
            return Some(Edit::number(place.slot, typed));
        }
        let Keypad::Choices { labels, .. } = self.game.surface.keypad() else { return None };
        let pick = labels.iter().position(|label| label.parse() == Ok(typed))?;
        (pick < self.game.surface.picks(place.slot)).then(|| Edit::pick(place.slot, pick))
    }

    /// The first place at which a child could go this way, and the wrong answer that it would give.
    fn wrong_turning(&self, slot: Slot) -> Option<(usize, Answer)> {
        let mut board = self.game.surface.start();
        board.slots().contains(&slot).then_some(())?;
        for (number, place) in self.places.iter().enumerate() {
            let edits = self.game.surface.tap(&board, None, Part::Slot(slot)).edits;
            let mut tried = board.clone();
            tried.apply(&edits, Source::Pupil);
            let mut claims = claims_of(&self.proof, &tried, &edits).into_iter();
            if let Some(wrong) = claims.find(|claim| !claim.answer.is_right()) {
                return Some((number, wrong.answer));
            }
            board.apply(&place.edits, Source::Pupil);
        }
        None
    }
}

impl AnswerPlace {
    /// `board` has the edits on it.
    fn of(step: &Step, edits: Vec<Edit>, proof: &Proof, board: &Board) -> Self {
        let last = step.words.calculations.last();
        let parts = edits.iter().flat_map(|edit| proof.rules.parts_of(board, edit.slot));
        let mut parts = Vec::from_iter(parts);
        parts.sort_unstable();
        parts.dedup();
        Self {
            slot: edits[0].slot,
            parts,
            asked_at: step.words.focus.clone(),
            claims: claims_of(proof, board, &edits),
            question: last
                .and_then(|sum| Answer::to_calculation(sum.op, sum.operands.clone(), sum.result)),
            edits,
        }
    }
}

impl Judged {
    pub fn finding(&self, slot: Slot) -> Option<&Finding> {
        self.findings.iter().find(|(marked, _)| *marked == slot).map(|(_, finding)| finding)
    }

    /// One that is carried on counts once.
    pub fn mistakes(&self) -> usize {
        self.findings.iter().filter(|(_, finding)| matches!(finding, Finding::Wrong(_))).count()
    }

    fn has_a_mistake(&self) -> bool {
        self.mistakes() > 0
    }

    fn note(&mut self, slot: Slot, finding: Finding) {
        if let Finding::Wrong(Some(answer)) = &finding {
            self.add(Answered { place: slot as u32, answer: answer.clone(), help: Help::Unaided });
        }
        self.findings.push((slot, finding));
    }

    fn add(&mut self, answered: Answered) {
        if !self.answers.iter().any(|kept| kept.repeats(&answered)) {
            self.answers.push(answered);
        }
    }
}

/// Each number that is written is a place by itself. Anything else is one place for the step.
fn entries_of(step: &Step) -> Vec<Vec<Edit>> {
    let written = step.edits.iter().copied().filter(|edit| edit.value.is_some());
    let (numbers, picks): (Vec<Edit>, Vec<Edit>) =
        written.partition(|edit| matches!(edit.value, Some(Value::Number(_))));
    let picks = Some(picks).filter(|picks| !picks.is_empty());
    picks.into_iter().chain(numbers.into_iter().map(|edit| vec![edit])).collect()
}

fn claims_of(proof: &Proof, board: &Board, edits: &[Edit]) -> Vec<Claim> {
    let mut claims = Vec::new();
    for claim in edits.iter().flat_map(|edit| proof.rules.claims(board, edit.slot)) {
        if !claims.contains(&claim) {
            claims.push(claim);
        }
    }
    claims
}
