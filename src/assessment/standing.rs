//! How one child stands on one objective.

use jiff::civil::DateTime;
use smol_str::SmolStr;

use super::pattern::{Need, needs};
use crate::{
    objectives::Objective,
    phrase,
    play::{Answered, Help},
    reason::Answer,
    store::{Go, Standing},
};

pub const RULE: &str = "It goes by the latest first tries without help. Secure: 9 in 10 right. \
    Needs help: a third wrong, or the same slip twice.";
/// The latest are their last day's, and at least so many.
const USUAL_TRIES: usize = 20;
const MOST_TRIES: usize = 120;
/// Fewer cannot make a child secure, or outweigh the teacher's word.
const LEAST_TRIES: usize = 6;
/// Fewer say nothing either way.
const LEAST_TO_JUDGE: usize = 3;
/// Fewer are not yet "a third wrong".
const LEAST_WRONG: usize = 3;

/// A first try at a question, made without help.
#[derive(Clone)]
pub struct Try {
    pub answer: Answer,
    pub when: DateTime,
    pub objective: &'static Objective,
    pub code: Option<SmolStr>,
    pub is_on_paper: bool,
}

pub struct MapCell {
    pub objective: &'static Objective,
    pub standing: Standing,
    /// The latest first.
    pub tries: Vec<Try>,
    /// Whether the standing is the teacher's word.
    pub is_overruled: bool,
    pub(super) need: Option<Need>,
    /// The teacher's word, and when it was given.
    word: Option<(Standing, DateTime)>,
}

impl MapCell {
    pub(super) fn on(objective: &'static Objective) -> Self {
        Self {
            objective,
            standing: Standing::NotTried,
            tries: Vec::new(),
            is_overruled: false,
            need: None,
            word: None,
        }
    }

    /// Goes must come the latest first.
    pub(super) fn take(&mut self, go: &Go) {
        if let Some(standing) = go.overruling() {
            self.word = self.word.or(Some((standing, go.when)));
        }
        let is_the_last_day =
            self.tries.first().is_none_or(|last| last.when.date() == go.when.date());
        let most = if is_the_last_day { MOST_TRIES } else { USUAL_TRIES };
        let room = most.saturating_sub(self.tries.len());
        if room == 0 {
            return;
        }
        let objective = self.objective;
        let tried = |answered: &Answered| Try {
            answer: answered.answer.clone(),
            when: go.when,
            objective,
            code: go.code.clone(),
            is_on_paper: go.note.is_some(),
        };
        self.tries.extend(first_tries(go).into_iter().rev().take(room).map(tried));
    }

    /// Once it has taken every go.
    pub(super) fn settle(&mut self) {
        let counted = Vec::from_iter(self.counted());
        let wrong = counted.iter().filter(|tried| !tried.answer.is_right()).count();
        let since_the_word =
            self.word.map(|(_, when)| self.tries.iter().filter(|tried| tried.when > when).count());
        let need = needs(&counted).into_iter().next();
        let by_the_rule = if need.is_none() && counted.len() < LEAST_TO_JUDGE {
            Standing::NotTried
        } else if need.is_some() || wrong >= LEAST_WRONG && 3 * wrong >= counted.len() {
            Standing::NeedsHelp
        } else if counted.len() >= LEAST_TRIES && 10 * wrong <= counted.len() {
            Standing::Secure
        } else {
            Standing::Nearly
        };
        let word = self.word.filter(|_| since_the_word < Some(LEAST_TRIES));
        self.standing = word.map_or(by_the_rule, |(standing, _)| standing);
        self.is_overruled = word.is_some();
        self.need = need;
    }

    /// Mistakes from before the teacher said otherwise no longer count.
    pub(super) fn counted(&self) -> impl Iterator<Item = &Try> {
        let since = self.word.filter(|&(standing, _)| standing != Standing::NeedsHelp);
        self.tries.iter().filter(move |tried| since.is_none_or(|(_, when)| tried.when > when))
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Try> {
        self.tries.iter().filter(|tried| !tried.answer.is_right())
    }

    pub(super) fn last_used(&self) -> Option<DateTime> {
        self.tries.first().map(|tried| tried.when).max(self.word.map(|(_, when)| when))
    }

    /// Why it stands so.
    pub fn reason(&self) -> String {
        let count = self.tries.len();
        let wrong = self.mistakes().count();
        let mut said = match count {
            0 => "No first tries without help.".to_owned(),
            _ => format!("{} right out of the last {count}.", count - wrong),
        };
        if let Some(Need { pattern, mistakes }) = &self.need {
            said += &format!(" {pattern}: wrong {} lately.", phrase::times(mistakes.len()));
        }
        if (1..LEAST_TRIES).contains(&count) && self.need.is_none() {
            said += " That is too few to be sure.";
        }
        if self.is_overruled {
            said += &format!(" Your word stands until {LEAST_TRIES} more answers come in.");
        }
        said
    }
}

/// After a mistake or a hint, an answer in the same place or to the same question is no first try.
fn first_tries(go: &Go) -> Vec<&Answered> {
    let mut firsts = Vec::with_capacity(go.answers.len());
    let mut spoilt: Vec<&Answered> = Vec::new();
    for answered in go.all_answers() {
        let is_again = |earlier: &&Answered| {
            earlier.place == answered.place || earlier.answer.question == answered.answer.question
        };
        let is_unaided = answered.help == Help::Unaided;
        if is_unaided && !spoilt.iter().any(is_again) {
            firsts.push(answered);
        }
        if !is_unaided || !answered.answer.is_right() {
            spoilt.push(answered);
        }
    }
    firsts
}
