//! Ordering a pack, and then swapping, moving and removing its puzzles.

use egui::Ui;

use super::Tab;
use crate::{
    app::{
        App,
        screens::{Screen, options::edit_request},
        widgets::{Button, Icon, look, rows},
    },
    engine::{
        Game, Kind, Level, Levels, MOST_PUZZLES, Progress, PuzzleMaker, Recipe, Request, deal,
    },
    play::Direction,
    refusal::Result,
    rng::{Rng, seed_or_fresh},
    store::Document,
};

type Choice = (&'static Kind, Request);

#[derive(Clone)]
pub struct Order {
    choices: Vec<Choice>,
    levels: Levels,
    count: usize,
    seed: String,
    /// The choice whose settings are showing.
    unfolded: Option<usize>,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            choices: Vec::new(),
            levels: Levels::only(Level::Standard),
            count: 6,
            seed: String::new(),
            unfolded: None,
        }
    }
}

impl Order {
    /// An order for more of the same.
    pub fn of(games: &[Game]) -> Self {
        let mut order = Self { count: games.len().max(1), ..Self::default() };
        let counts =
            Level::ALL.map(|level| games.iter().filter(|game| game.level() == Some(level)).count());
        order.levels = match Level::ALL
            .into_iter()
            .filter(|&level| counts[level as usize] > 0)
            .collect::<Vec<_>>()[..]
        {
            [] => order.levels,
            [level] => Levels::only(level),
            _ => Levels(counts.map(|count| (100 * count / games.len()) as u16)),
        };
        for recipe in games.iter().filter_map(|game| Some(&game.origin.as_ref()?.recipe)) {
            let choice = (
                recipe.kind,
                Request {
                    mode: Some(recipe.mode.id.into()),
                    year: Some(recipe.year),
                    ..Request::default()
                },
            );
            order.choices.extend((!order.choices.contains(&choice)).then_some(choice));
        }
        order
    }

    fn fill(&self, seed: &str, progress: &Progress) -> Result<Vec<Game>> {
        let mut maker = PuzzleMaker::new(seed);
        progress.expect(self.count);
        // Levels rise through a pack, so the same kind must not always come first.
        let is_mixed = self.levels.0.iter().filter(|&&weight| weight > 0).count() > 1;
        let first = if is_mixed { Rng::from_text(seed).below(self.choices.len()) } else { 0 };
        let make = |(choice, level): (usize, Level)| {
            let (kind, request) = &self.choices[(choice + first) % self.choices.len()];
            progress.tick().and_then(|()| {
                maker.make(&Recipe::nearest(kind, &Request { level, ..request.clone() }))
            })
        };
        deal(self.choices.len(), self.levels, self.count).map(make).collect()
    }
}

impl App {
    /// A pack that the teacher has worked on, printed or saved stays. Any other is remade to match the board.
    pub(super) fn follow_the_board(&mut self) {
        let Some(choice) = self.request_on_board() else { return };
        let (games, wanted) =
            (&self.desk.pack.games, Recipe::nearest(choice.0, &choice.1).to_string());
        let is_alike = games.iter().all(|game| {
            game.origin.as_ref().is_some_and(|origin| origin.recipe.to_string() == wanted)
        });
        self.workshop.only_board =
            self.session().is_some_and(|session| session.game.origin.is_none());
        let is_untouched =
            self.desk.preferences.pack_follows_board && self.desk.pack.print.title.is_empty();
        if games.is_empty() || is_untouched && !is_alike {
            self.order_like(choice);
        } else if self.workshop.order.choices.is_empty() {
            self.workshop.order = Order::of(games);
        }
    }

    fn order_like(&mut self, choice: Choice) {
        self.workshop.order = Order {
            levels: Levels::only(choice.1.level),
            choices: vec![choice],
            ..Order::default()
        };
        self.fill_order();
        self.desk.preferences.pack_follows_board = true;
        // The title was about the pack that is going.
        self.desk.pack.print.title.clear();
    }

    pub(in crate::app::screens) fn order_pack(
        &mut self,
        choices: Vec<Choice>,
        levels: Levels,
        title: String,
    ) {
        self.workshop.order = Order {
            count: choices.len().clamp(6, MOST_PUZZLES),
            choices,
            levels,
            ..Order::default()
        };
        (self.workshop.only_board, self.workshop.tab) = (false, Tab::Pack);
        self.fill_order();
        self.desk.pack.print.title = title;
        self.go_to(Screen::Print);
    }

    pub(in crate::app::screens) fn add_to_order(&mut self, kind: &'static Kind, request: Request) {
        let order = &mut self.workshop.order;
        order.choices.extend((order.choices.len() < MOST_PUZZLES).then_some((kind, request)));
        order.count = order.count.max(order.choices.len());
        self.fill_order();
        self.go_to(Screen::Print);
    }

    fn fill_order(&mut self) {
        self.desk.preferences.pack_follows_board = false;
        let (order, seed) = (self.workshop.order.clone(), seed_or_fresh(&self.workshop.order.seed));
        self.work(
            "Making the pack",
            move |progress| Ok((order.fill(&seed, progress)?, seed)),
            |app, (games, seed)| {
                app.remember_pack();
                (app.desk.pack.games, app.desk.pack.class.seed) = (games, seed);
            },
        );
    }

    fn remember_pack(&mut self) {
        self.workshop.replaced = Some(self.desk.pack.clone()).filter(|pack| !pack.games.is_empty());
        self.stage.place_in_pack = None;
    }

    pub(super) fn show_order(&mut self, ui: &mut Ui) {
        rows::choose(
            ui,
            "Print",
            &mut self.workshop.only_board,
            [(false, "A pack"), (true, "Just the puzzle on the board")],
        );
        if self.workshop.only_board {
            return;
        }
        let order = &mut self.workshop.order;
        let mut changed = order.show_choices(ui);
        let (add, like_board) = rows::wrapped(ui, |ui| {
            (
                Button::new("Add a kind").icon(Icon::Plus).show(ui),
                Button::new("Start again, like the board").show(ui),
            )
        });
        changed |= rows::stepper(
            ui,
            "Puzzles",
            &mut order.count,
            order.choices.len().max(1)..=MOST_PUZZLES,
            1,
        );
        changed |= order.show_levels(ui);
        changed |= rows::text(ui, "Seed", &mut order.seed, "Any text. Empty means fresh.")
            .lost_focus()
            && !order.seed.trim().is_empty();
        changed |= Button::new("Make it again").show(ui);
        if changed && !order.choices.is_empty() {
            self.fill_order();
        }
        if add {
            self.open_picker(true);
        } else if like_board && let Some(choice) = self.request_on_board() {
            self.order_like(choice);
        }
    }

    pub(super) fn show_list(&mut self, ui: &mut Ui) {
        let count = self.desk.pack.games.len();
        rows::wrapped(ui, |ui| {
            if let Some(saving) = Self::save_buttons(ui, "pack", count > 0) {
                let title = self.desk.pack.title().to_owned();
                self.desk.preferences.pack_follows_board = false;
                self.save_document(
                    saving,
                    &title,
                    Document::Pack(Box::new(self.desk.pack.clone())),
                );
            }
            if Button::new("Play through").icon(Icon::Play).enabled(count > 0).show(ui) {
                self.play_pack_from(0);
            }
            let is_new = |game: &Game| {
                let fingerprint = game.fingerprint();
                count < MOST_PUZZLES
                    && self.desk.pack.games.iter().all(|other| other.fingerprint() != fingerprint)
            };
            let on_board = self.session().map(|session| session.game.clone()).filter(is_new);
            if Button::new("Add the board's puzzle")
                .icon(Icon::Plus)
                .enabled(on_board.is_some())
                .show(ui)
            {
                self.edit_pack(|games| games.extend(on_board));
            }
            if Button::new("Undo")
                .icon(Icon::Undo)
                .enabled(self.workshop.replaced.is_some())
                .show(ui)
            {
                self.workshop.replaced.take().into_iter().for_each(|pack| self.take_pack(pack));
            }
        });
        for (place, game) in self.desk.pack.games.clone().into_iter().enumerate() {
            let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), look::TARGET));
            let level = game.level().map_or(String::new(), |level| format!(", {}", level.name()));
            rows::strip(ui, row, true, |ui| {
                rows::note(ui, &format!("{}. {}{level}", place + 1, game.kind.info.name))
            });
            rows::strip(ui, row, false, |ui| self.show_list_tools(ui, place, &game));
        }
    }

    fn show_list_tools(&mut self, ui: &mut Ui, place: usize, game: &Game) {
        let (name, count) =
            (|verb: &str| format!("{verb} puzzle {}", place + 1), self.desk.pack.games.len());
        if Button::picture(name("Remove"), Icon::Cross).enabled(count > 1).show(ui) {
            self.edit_pack(|games| drop(games.remove(place)));
        }
        if Button::picture(name("Move down"), Icon::Arrow(Direction::Down))
            .enabled(place + 1 < count)
            .show(ui)
        {
            self.edit_pack(|games| games.swap(place, place + 1));
        }
        if Button::picture(name("Move up"), Icon::Arrow(Direction::Up)).enabled(place > 0).show(ui)
        {
            self.edit_pack(|games| games.swap(place, place - 1));
        }
        if Button::new(name("Swap")).face("Swap").enabled(game.origin.is_some()).show(ui)
            && let Some(origin) = game.origin.clone()
        {
            let (mut maker, old) = (
                PuzzleMaker::new(&seed_or_fresh("")).avoiding(&self.desk.pack.games),
                game.fingerprint(),
            );
            self.work(
                "Making a puzzle",
                move |_| maker.make(&origin.recipe),
                move |app, new| {
                    app.edit_pack(|games| {
                        games
                            .iter_mut()
                            .find(|game| game.fingerprint() == old)
                            .into_iter()
                            .for_each(|game| *game = new.clone())
                    });
                },
            );
        }
    }

    fn edit_pack(&mut self, edit: impl FnOnce(&mut Vec<Game>)) {
        self.remember_pack();
        edit(&mut self.desk.pack.games);
        (self.workshop.only_board, self.workshop.order.count) = (false, self.desk.pack.games.len());
        self.desk.preferences.pack_follows_board = false;
    }
}

impl Order {
    /// True if a choice changed.
    fn show_choices(&mut self, ui: &mut Ui) -> bool {
        let (mut changed, mut removed, can_remove) = (false, None, self.choices.len() > 1);
        rows::heading(ui, "Kinds (tap one to change it)");
        for (place, (kind, request)) in self.choices.iter_mut().enumerate() {
            let recipe = Recipe::nearest(kind, request);
            let (name, is_unfolded) = (
                format!("{}: {}, Year {}", kind.info.name, recipe.mode.name, recipe.year),
                self.unfolded == Some(place),
            );
            let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), look::TARGET));
            let (wide, end) = row.split_left_right_at_x(row.right() - look::TARGET);
            if Button::new(&name)
                .selected(is_unfolded)
                .at(ui, wide.with_max_x(wide.right() - look::GAP))
            {
                self.unfolded = (!is_unfolded).then_some(place);
            }
            removed = removed.or(Button::picture(format!("Remove {name}"), Icon::Cross)
                .enabled(can_remove)
                .at(ui, end)
                .then_some(place));
            changed |= is_unfolded && ui.indent(place, |ui| edit_request(ui, kind, request)).inner;
        }
        if let Some(place) = removed {
            self.choices.remove(place);
            self.unfolded = None;
        }
        changed || removed.is_some()
    }

    /// True if the levels changed.
    fn show_levels(&mut self, ui: &mut Ui) -> bool {
        let single = Level::ALL.into_iter().find(|&level| self.levels == Levels::only(level));
        let options = Level::ALL
            .map(|level| (Some(level), level.name()))
            .into_iter()
            .chain([(None, "Mixed")]);
        if let Some(chosen) = rows::choice(ui, "Level", &single, options) {
            self.levels = chosen.map_or(Levels::MIXED, Levels::only);
            return true;
        }
        let (counts, mut changed) = (self.levels.allocate(self.count), false);
        for level in Level::ALL.into_iter().filter(|_| single.is_none()) {
            let mut weight = self.levels.0[level as usize].into();
            let is_last =
                self.levels.0.iter().map(|&weight| usize::from(weight)).sum::<usize>() == weight;
            let name = format!("{} share, which gives {}", level.name(), counts[level as usize]);
            changed |= rows::stepper(ui, &name, &mut weight, if is_last { 5 } else { 0 }..=100, 5);
            self.levels.0[level as usize] = weight as u16;
        }
        changed
    }
}
