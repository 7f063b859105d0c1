//! "Fit one side": a change to a pack, after which each pupil has as many puzzles as their sides hold.

use std::{collections::HashMap, sync::Arc};

use super::Booklet;
use crate::{
    engine::{Game, Progress},
    pack::{Change, Class, Levels, MOST_PUZZLES, Order, Pack, PackDraft},
    phrase,
    refusal::{Result, require},
};

/// As [`PackDraft::changed`]. The teacher's own choice of puzzles is kept as far as there is room.
pub async fn changed_to_fit(
    draft: &PackDraft,
    change: Change,
    fresh_seed: &str,
    progress: &Progress,
) -> Result<PackDraft> {
    let is_fresh = matches!(change, Change::Order(..) | Change::FollowBoard(_) | Change::Plan(..));
    let is_rearranged = matches!(change, Change::Replace(_) | Change::Exchange(..));
    // The count is about to be found, and must not be what refuses the order.
    let fewest = |order: Order| Order { count: order.choices.len(), ..order };
    let change = match change {
        Change::Open(..) => return draft.changed(change, fresh_seed, progress).await,
        Change::Order(order, title) if draft.pack.print.sides.is_some() => {
            Change::Order(fewest(order), title)
        }
        Change::Plan(class, print, order) if print.sides.is_some() => {
            Change::Plan(class, print, fewest(order))
        }
        change => change,
    };
    let next = draft.changed(change, fresh_seed, progress).await?;
    let PackDraft { pack, order, .. } = &next;
    let can_be_remade =
        !pack.games.is_empty() && pack.games.iter().all(|game| game.origin.is_some());
    let Some(sides) = pack.print.sides.filter(|_| can_be_remade) else {
        return Ok(PackDraft { pack: uncut(pack, progress).await?, ..next });
    };
    let fitter = Fitter { pack, sides: sides.into(), progress };
    let games = match is_rearranged {
        true => pack.games.clone(),
        false if is_fresh => fitter.fullest(order).await?,
        false => fitter.keeping_its_own(order, fitter.fullest(order).await?),
    };
    let pack = fitter.cut(pack.with_games(games, progress).await?).await?;
    let order = Order { count: pack.games.len(), ..order.clone() };
    Ok(PackDraft { pack, order, ..next })
}

/// With every pupil's sheet at its full length again.
async fn uncut(pack: &Pack, progress: &Progress) -> Result<Pack> {
    if pack.sheets.iter().all(|sheet| sheet.len() == pack.games.len()) {
        return Ok(pack.clone());
    }
    pack.with_games(pack.games.clone(), progress).await
}

struct Fitter<'a> {
    pack: &'a Pack,
    sides: usize,
    progress: &'a Progress,
}

impl Fitter<'_> {
    /// The most puzzles that any pupil has room for. A kind that crowds the rest off is left out.
    async fn fullest(&self, order: &Order) -> Result<Vec<Game>> {
        let games = self.most_of(order).await?;
        if games.len() >= order.choices.len() {
            return Ok(games);
        }
        require!(
            !order.exact,
            "{} will not hold one puzzle of each kind; raise --sides, or choose a smaller size",
            phrase::counted(self.sides, "side")
        );
        let mut fewer = order.clone();
        fewer.choices.remove(games.len());
        Box::pin(self.fullest(&fewer)).await
    }

    /// Never none.
    async fn most_of(&self, order: &Order) -> Result<Vec<Game>> {
        // One pupil of each sort is far quicker to deal to than the class.
        let mut sorts = Vec::new();
        let pupils = self.pack.class.pupils.iter().enumerate().filter(|&(place, _)| {
            let needs = self.pack.needs_of(place);
            let is_new = !sorts.contains(&needs);
            sorts.push(needs);
            is_new
        });
        let pupils = pupils.map(|(_, pupil)| pupil.clone()).collect();
        let class = Class { pupils, different: false, ..self.pack.class.clone() };
        let sample = Pack { class, print: self.pack.print.clone(), ..Pack::default() };
        let mut count = (self.sides * self.pack.print.per_page).min(MOST_PUZZLES);
        loop {
            let whole = Order { count: count.max(order.choices.len()), ..order.clone() };
            let mut games = whole.fill(&self.pack.class.seed, self.progress).await?;
            games.truncate(count);
            let tried = sample.with_games(games, self.progress).await?;
            let fitting = Booklet::fitting(&tried, self.sides, self.progress).await?;
            let most = fitting.into_iter().max().unwrap_or(0).max(1);
            if most >= count {
                return Ok(tried.games);
            }
            count = most;
        }
    }

    /// A mix of levels is shared out afresh for each count. Otherwise only the end changes.
    fn keeping_its_own(&self, order: &Order, fresh: Vec<Game>) -> Vec<Game> {
        let own = &self.pack.games;
        let kinds = |games: &[Game]| Vec::from_iter(games.iter().map(|game| game.kind.info.id));
        let has_new_kind = kinds(&fresh).iter().any(|kind| !kinds(own).contains(kind));
        let is_one_level = own[0].level().is_none_or(|level| order.levels == Levels::only(level));
        if has_new_kind || !is_one_level && own.len() != fresh.len() {
            return fresh;
        }
        let is_wanted = |game: &&Game| fresh.iter().any(|other| other.kind == game.kind);
        let is_new =
            |game: &&Game| own.iter().all(|other| other.fingerprint() != game.fingerprint());
        let more = fresh.iter().skip(own.len()).chain(&fresh).filter(is_new);
        let mut games: Vec<Game> = own.iter().filter(is_wanted).cloned().collect();
        for game in more {
            if games.iter().all(|other| !other.is_copy_of(game)) {
                games.push(game.clone());
            }
        }
        games.truncate(fresh.len());
        games
    }

    /// Each sheet as far as its sides hold.
    async fn cut(&self, mut pack: Pack) -> Result<Pack> {
        // A shorter sheet may gain a heading, so this goes on until nothing more is cut.
        loop {
            let total = |pack: &Pack| {
                pack.games.len() + pack.sheets.iter().map(|sheet| sheet.len()).sum::<usize>()
            };
            let before = total(&pack);
            let fitting = Booklet::fitting(&pack, self.sides, self.progress).await?;
            let mut least = HashMap::new();
            for (sheet, &count) in pack.sheets.iter().zip(&fitting) {
                let least = least.entry(sheet.as_ptr()).or_insert(count);
                *least = count.min(*least).max(1);
            }
            let mut shorter: HashMap<_, Arc<[Game]>> = HashMap::new();
            let cut = |sheet: &Arc<[Game]>| {
                let shared = shorter.entry(sheet.as_ptr());
                shared.or_insert_with(|| sheet[..least[&sheet.as_ptr()]].into()).clone()
            };
            pack.sheets = pack.sheets.iter().map(cut).collect();
            let longest = pack.sheets.iter().map(|sheet| sheet.len()).max();
            pack.games.truncate(longest.or(fitting.first().copied()).unwrap_or(0).max(1));
            if total(&pack) == before {
                return Ok(pack);
            }
        }
    }
}
