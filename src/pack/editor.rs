//! Changing a pack: each change applies whole or not at all, and can be undone.

use std::sync::Arc;

use super::{Choice, Class, MOST_PUZZLES, Order, Pack, Print, PuzzleMaker, maker::Sheet};
use crate::{
    engine::{Game, Progress, Recipe},
    refusal::{Result, refusal, require},
};

const MOST_UNDOS: usize = 100;

/// All that one change can alter.
#[derive(Clone, Default)]
pub struct Draft {
    pub pack: Pack,
    pub order: Order,
    /// The teacher has not worked on the pack, so it may be remade to match the board.
    pub follows_board: bool,
}

#[derive(Clone)]
pub enum Change {
    /// New puzzles, and a new title if there is one.
    Order(Order, Option<String>),
    /// As many puzzles as the order says, whatever the sides.
    Count(Order),
    FollowBoard(Choice),
    /// Another puzzle like the one in this place.
    Replace(usize),
    Exchange(usize, usize),
    Remove(usize),
    Add(Box<Game>),
    Print(Print),
    Class(Class),
    /// A class, and pages to suit it.
    For(Class, Print),
    /// A pack with no class of its own is dealt to the class that is here.
    Open(Box<Pack>),
}

impl Draft {
    pub fn of(pack: Pack) -> Self {
        Self { order: Order::of(&pack.games), pack, follows_board: false }
    }

    /// `fresh_seed` makes any puzzles that have no seed of their own.
    pub fn changed(&self, change: Change, fresh_seed: &str, progress: &Progress) -> Result<Self> {
        let mut next = self.clone();
        let games = &mut next.pack.games;
        let last = games.len().checked_sub(1);
        let check = |place: usize| {
            require!(Some(place) <= last, "the pack has no puzzle {}", place + 1);
            Ok(place)
        };
        match change {
            Change::Order(order, title) => return self.ordered(order, title, fresh_seed, progress),
            Change::Count(order) => {
                next.pack.print.sides = None;
                return next.ordered(order, None, fresh_seed, progress);
            }
            Change::FollowBoard(choice) => {
                // The title was about the pack that is going.
                let next =
                    self.ordered(Order::like(choice), Some(String::new()), fresh_seed, progress)?;
                return Ok(Self { follows_board: true, ..next });
            }
            Change::Print(print) => {
                next.follows_board &= print.title.is_empty();
                next.pack.print = print;
                return Ok(next);
            }
            Change::Class(class) => {
                next.pack = Pack { class, ..next.pack }.dealt(&self.pack, progress)?;
                return Ok(next);
            }
            Change::For(class, print) => {
                next.pack = Pack { class, print, ..next.pack }.dealt(&self.pack, progress)?;
                return Ok(next);
            }
            Change::Open(pack) if pack.class.pupils.is_empty() => {
                let class = Class { seed: pack.class.seed.clone(), ..self.pack.class.clone() };
                return Ok(Self::of(Pack { class, ..*pack }.dealt(&self.pack, progress)?));
            }
            Change::Open(pack) => return Ok(Self::of(*pack)),
            Change::Replace(place) => {
                games[place] = self.another_like(&games[check(place)?], fresh_seed)?
            }
            Change::Exchange(one, other) => games.swap(check(one)?, check(other)?),
            Change::Remove(place) => drop(games.remove(check(place)?)),
            Change::Add(game) => {
                require!(games.len() < MOST_PUZZLES, "a pack holds at most {MOST_PUZZLES} puzzles");
                games.push(*game);
            }
        }
        next.order.count = games.len().max(1);
        if games.len() != self.pack.games.len() {
            next.pack.print.sides = None;
        }
        Ok(Self {
            pack: next.pack.dealt(&self.pack, progress)?,
            order: next.order,
            follows_board: false,
        })
    }

    /// Whether the teacher has put anything into it.
    pub fn is_worth_keeping(&self) -> bool {
        !self.pack.games.is_empty() && (!self.follows_board || !self.pack.class.pupils.is_empty())
    }

    /// Whether opening Print should remake the pack to be like the board.
    pub fn should_follow(&self, board: &Choice) -> bool {
        let wanted = board.recipe().to_string();
        let is_alike = |game: &Game| {
            game.origin.as_ref().is_some_and(|origin| origin.recipe.to_string() == wanted)
        };
        self.pack.games.is_empty() || self.follows_board && !self.pack.games.iter().all(is_alike)
    }

    fn ordered(
        &self,
        order: Order,
        title: Option<String>,
        fresh_seed: &str,
        progress: &Progress,
    ) -> Result<Self> {
        let mut pack = self.pack.clone();
        pack.class.seed =
            if order.seed.trim().is_empty() { fresh_seed } else { &order.seed }.to_owned();
        pack.games = order.fill(&pack.class.seed, progress)?;
        pack.edition = order.edition;
        if !self.pack.games.is_empty() && pack.objective_differs(&self.pack) {
            pack.print.objective = None;
        }
        if let Some(title) = title {
            pack.print.title = title;
        }
        Ok(Self { pack: pack.dealt(&self.pack, progress)?, order, follows_board: false })
    }

    fn another_like(&self, game: &Game, seed: &str) -> Result<Game> {
        let origin = game
            .origin
            .as_ref()
            .ok_or_else(|| refusal!("your own puzzle has no others like it"))?;
        let edition = self.pack.edition.max(origin.recipe.earliest_edition());
        let everyones = self.pack.different_sheets().into_iter().flatten();
        PuzzleMaker::new(seed)
            .avoiding(self.pack.games.iter().chain(everyones))
            .make(&Recipe { edition, ..origin.recipe.clone() }, &mut Sheet::of(&self.pack.games))
    }
}

/// A draft and its history. A change is worked out from [`Self::draft`], on any thread, and then
/// committed.
#[derive(Clone, Default)]
pub struct PackEditor {
    current: Arc<Draft>,
    undos: Vec<Arc<Draft>>,
    redos: Vec<Arc<Draft>>,
    /// The text box that the last change was typed in. A run of typing is undone as one.
    typing_in: Option<&'static str>,
}

impl PackEditor {
    pub fn draft(&self) -> &Arc<Draft> {
        &self.current
    }

    pub fn pack(&self) -> &Pack {
        &self.current.pack
    }

    /// Refuses a change that was worked out from any draft but the present one, since it would
    /// wipe out whatever has been done since.
    pub fn commit(
        &mut self,
        base: &Arc<Draft>,
        next: Draft,
        typed_in: Option<&'static str>,
    ) -> Result<()> {
        require!(Arc::ptr_eq(base, &self.current), "the pack has changed since; try that again");
        if typed_in.is_some() && typed_in == self.typing_in {
            self.current = Arc::new(next);
        } else {
            self.adopt(Arc::new(next));
            self.typing_in = typed_in;
        }
        Ok(())
    }

    /// Takes a draft from elsewhere, as one change.
    pub fn adopt(&mut self, draft: Arc<Draft>) {
        let replaced = std::mem::replace(&mut self.current, draft);
        if !replaced.pack.games.is_empty() {
            self.undos.push(replaced);
        }
        if self.undos.len() > MOST_UNDOS {
            self.undos.remove(0);
        }
        self.redos.clear();
        self.typing_in = None;
    }

    /// Takes a class out of the pack and out of every undo.
    pub fn forget_class(&mut self, list: u64) {
        for draft in self.undos.iter_mut().chain(&mut self.redos).chain([&mut self.current]) {
            if draft.pack.class.list == Some(list) {
                let pack = &mut Arc::make_mut(draft).pack;
                (pack.class, pack.sheets, pack.print.class) = Default::default();
            }
        }
    }

    pub fn note_class_list(&mut self, list: u64) {
        Arc::make_mut(&mut self.current).pack.class.list = Some(list);
    }

    /// A pack that has been printed or saved stays when the board changes.
    pub fn stop_following(&mut self) {
        if self.current.follows_board {
            Arc::make_mut(&mut self.current).follows_board = false;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(draft) = self.undos.pop() {
            self.redos.push(std::mem::replace(&mut self.current, draft));
            self.typing_in = None;
        }
    }

    pub fn redo(&mut self) {
        if let Some(draft) = self.redos.pop() {
            self.undos.push(std::mem::replace(&mut self.current, draft));
            self.typing_in = None;
        }
    }
}
