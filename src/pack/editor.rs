//! Changing a pack: each change applies whole or not at all, and can be undone.

use std::sync::Arc;

use super::{Choice, Class, MOST_PUZZLES, Order, Pack, Print, PuzzleMaker, maker::Sheet};
use crate::{
    engine::{Game, Progress},
    refusal::{Result, refusal, require},
};

const MOST_UNDOS: usize = 100;

/// All that one change can alter.
#[derive(Clone, Default)]
pub struct PackDraft {
    pub pack: Pack,
    pub order: Order,
    /// The teacher has not worked on the pack, so it may be remade to match the board.
    pub follows_board: bool,
    /// For a pack that was opened: a hash of how its named class stood then. It stays as it was
    /// printed until that changes, or it is given new puzzles.
    pub opened_beside: Option<u64>,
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
    /// A class in which each pupil has an assignment, its pages, and the class's own objective.
    Plan(Class, Print, Order),
    /// Back to the same puzzles for everyone.
    DropPlan,
    /// A pack with no class of its own is dealt to the class that is here. See
    /// [`PackDraft::opened_beside`] for the number.
    Open(Box<Pack>, Option<u64>),
}

impl PackDraft {
    pub fn of(pack: Pack) -> Self {
        Self { order: Order::of(&pack.games), pack, ..Self::default() }
    }

    /// `fresh_seed` makes any puzzles that have no seed of their own.
    pub async fn changed(
        &self,
        change: Change,
        fresh_seed: &str,
        progress: &Progress,
    ) -> Result<Self> {
        let mut next = self.clone();
        let games = &mut next.pack.games;
        let last = games.len().checked_sub(1);
        let check = |place: usize| {
            require!(Some(place) <= last, "the pack has no puzzle {}", place + 1);
            Ok(place)
        };
        match change {
            Change::Order(order, title) => {
                return self.ordered(order, title, fresh_seed, progress).await;
            }
            Change::Count(order) => {
                next.pack.print.sides = None;
                return next.ordered(order, None, fresh_seed, progress).await;
            }
            Change::FollowBoard(choice) => {
                // The title was about the pack that is going.
                let next = self
                    .ordered(Order::like(choice), Some(String::new()), fresh_seed, progress)
                    .await?;
                return Ok(Self { follows_board: true, ..next });
            }
            Change::Print(print) => {
                next.follows_board &= print.title.is_empty();
                next.pack.print = print;
                return Ok(next);
            }
            Change::Class(class) => {
                next.pack = Pack { class, ..next.pack }.dealt(&self.pack, progress).await?;
                return Ok(next);
            }
            Change::For(class, print) => {
                next.opened_beside = None;
                next.pack = Pack { class, print, ..next.pack }.dealt(&self.pack, progress).await?;
                return Ok(next);
            }
            Change::Plan(class, print, order) => {
                let pack = Pack { class, print, ..Pack::default() };
                let planned = Self { pack, order: order.clone(), ..Self::default() };
                return planned.ordered(order, None, fresh_seed, progress).await;
            }
            Change::DropPlan => {
                next.pack.class.drop_plan();
                next.pack = next.pack.dealt(&self.pack, progress).await?;
                return Ok(next);
            }
            Change::Open(pack, _) if pack.class.pupils.is_empty() => {
                let mut class = Class { seed: pack.class.seed.clone(), ..self.pack.class.clone() };
                class.drop_plan();
                return Ok(Self::of(Pack { class, ..*pack }.dealt(&self.pack, progress).await?));
            }
            Change::Open(pack, opened_beside) => {
                return Ok(Self { opened_beside, ..Self::of(*pack) });
            }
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
            pack: next.pack.dealt(&self.pack, progress).await?,
            order: next.order,
            ..Self::default()
        })
    }

    /// The kinds that were ordered, and that the sides had no room for.
    pub fn left_out(&self) -> Vec<&'static str> {
        let kinds = self.order.choices.iter().map(|choice| choice.kind);
        let missing = kinds.filter(|&kind| self.pack.games.iter().all(|game| game.kind != kind));
        missing.filter(|_| self.pack.print.sides.is_some()).map(|kind| kind.info.name).collect()
    }

    /// Whether the teacher has put anything into it.
    pub fn is_worth_keeping(&self) -> bool {
        !self.pack.games.is_empty() && (!self.follows_board || !self.pack.class.pupils.is_empty())
    }

    /// Whether anything of the teacher's would be lost if only `other` were kept. A named class is
    /// kept in its own right.
    pub fn adds_to(&self, other: &Self) -> bool {
        let puzzles = |draft: &Self| Vec::from_iter(draft.pack.games.iter().map(Game::fingerprint));
        let class = &self.pack.class;
        let has_own_pupils = class.list.is_none()
            && !class.pupils.is_empty()
            && class.pupils != other.pack.class.pupils;
        self.is_worth_keeping() && (has_own_pupils || puzzles(self) != puzzles(other))
    }

    /// Whether opening Print should remake the pack to be like the board.
    pub fn should_follow(&self, board: &Choice) -> bool {
        let wanted = board.recipe().to_string();
        let is_alike = |game: &Game| {
            game.origin.as_ref().is_some_and(|origin| origin.recipe.to_string() == wanted)
        };
        self.pack.games.is_empty() || self.follows_board && !self.pack.games.iter().all(is_alike)
    }

    async fn ordered(
        &self,
        order: Order,
        title: Option<String>,
        fresh_seed: &str,
        progress: &Progress,
    ) -> Result<Self> {
        let mut pack = self.pack.clone();
        if (&order.choices, order.levels) != (&self.order.choices, self.order.levels)
            || title.is_some()
        {
            pack.class.drop_plan();
        }
        pack.class.seed =
            if order.seed.trim().is_empty() { fresh_seed } else { &order.seed }.to_owned();
        pack.games = order.fill(&pack.class.seed, progress).await?;
        if !self.pack.games.is_empty() && pack.objective_differs(&self.pack) {
            pack.print.objective = None;
        }
        if let Some(title) = title {
            pack.print.title = title;
        }
        Ok(Self { pack: pack.dealt(&self.pack, progress).await?, order, ..Self::default() })
    }

    fn another_like(&self, game: &Game, seed: &str) -> Result<Game> {
        let origin = game
            .origin
            .as_ref()
            .ok_or_else(|| refusal!("your own puzzle has no others like it"))?;
        let everyones = self.pack.different_sheets().into_iter().flatten();
        PuzzleMaker::new(seed)
            .avoiding(self.pack.games.iter().chain(everyones))
            .make(&origin.recipe, &mut Sheet::of(&self.pack.games))
    }
}

/// Why a pack changes, which decides how the change is undone.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Press,
    /// In the text box of this name.
    Typing(&'static str),
    /// It is catching up with its named class, which is no step to undo.
    ItsClass,
}

/// A draft and its history. A change is worked out from [`Self::draft`], on any thread, and then
/// committed.
#[derive(Clone, Default)]
pub struct PackEditor {
    current: Arc<PackDraft>,
    undos: Vec<Arc<PackDraft>>,
    redos: Vec<Arc<PackDraft>>,
    /// The text box that the last change was typed in. A run of typing is undone as one.
    typing_in: Option<&'static str>,
}

impl PackEditor {
    pub fn draft(&self) -> &Arc<PackDraft> {
        &self.current
    }

    pub fn pack(&self) -> &Pack {
        &self.current.pack
    }

    /// Refuses a change that was worked out from any draft but the present one, since it would
    /// wipe out whatever has been done since.
    pub fn commit(&mut self, base: &Arc<PackDraft>, next: PackDraft, cause: Cause) -> Result<()> {
        require!(Arc::ptr_eq(base, &self.current), "the pack has changed since; try that again");
        match cause {
            Cause::Press => self.adopt(Arc::new(next)),
            Cause::Typing(text_box) if self.typing_in != Some(text_box) => {
                self.adopt(Arc::new(next));
                self.typing_in = Some(text_box);
            }
            Cause::Typing(_) | Cause::ItsClass => self.current = Arc::new(next),
        }
        Ok(())
    }

    /// Takes a draft from elsewhere, as one change.
    pub fn adopt(&mut self, draft: Arc<PackDraft>) {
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

    /// Changes the pack and every undo alike, as no step of its own. `None` leaves one as it is.
    pub fn amend_all(&mut self, amended: impl Fn(&PackDraft) -> Option<PackDraft>) {
        for draft in self.undos.iter_mut().chain(&mut self.redos).chain([&mut self.current]) {
            if let Some(amended) = amended(draft) {
                *draft = Arc::new(amended);
            }
        }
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
