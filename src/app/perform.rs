//! Doing what the screens ask. None of it loses a board or a pack.

use super::{App, action::Action, screens::Place, voice};
use crate::{
    engine::Game,
    pack::{Answers, Change, Choice, Class, PuzzleMaker},
    play::Session,
    rng::{Rng, seed_or_fresh},
    sheet,
    store::{ClassList, Id, KeptBoard, Outcome, Storage},
};

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        let workspace = &mut self.workspace;
        match action {
            Action::GoTo(place) => self.go_to(place),
            Action::StartPupilMode => {
                self.open_print();
                self.go_to(Place::Pupil);
            }
            Action::ToggleFullScreen => {
                let is_full = self.ctx.input(|input| input.viewport().fullscreen.unwrap_or(false));
                self.ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(!is_full));
            }
            Action::SetPreferences(preferences) => workspace.preferences = preferences,

            Action::Press(press) => {
                if let Some(session) = workspace.boards.current_mut() {
                    let was_finished = session.is_finished();
                    session.sitting.note_time(self.ctx.input(|input| input.time));
                    session.press(press, &workspace.preferences.methods);
                    if let Some(outcome) = Outcome::of(session, "").filter(|_| !was_finished) {
                        workspace.note_outcome(workspace.preferences.class, outcome);
                    }
                }
            }
            Action::Jot(jottings) => {
                if let Some(session) = workspace.boards.current_mut() {
                    session.jottings = jottings;
                }
            }
            Action::Speak(words) => {
                let is_repeat = self.speech.take().is_some() && words == self.spoken;
                if !is_repeat {
                    self.spoken.clone_from(&words);
                    self.speech =
                        Some(self.workers.start(move |progress| voice::say(&words, progress)));
                }
            }
            Action::AddSeconds(seconds) => {
                if let Some(session) = workspace.boards.current_mut() {
                    session.seconds = session.seconds.saturating_add(seconds);
                }
            }
            Action::NextPuzzle(choice) => self.next_puzzle(choice),
            Action::FirstPuzzle(choice, seed) => self.first_puzzle(choice, &seed),
            Action::TurnTo(choice) => self.turn_to(choice),
            Action::EarlierPuzzle => workspace.boards.show_earlier(),
            Action::ShowBoard(id) => self.show_board(id),
            Action::Play(game) => self.put_on_board(Session::new(*game)),
            Action::Demonstrate(game) => {
                let from = self.screens.place();
                self.put_on_board(Session::new(*game));
                self.screens.board.demonstrate(&self.workspace, from);
            }
            Action::Note(class, outcome) => workspace.note_outcome(class, outcome),
            Action::ClearResults(class) => {
                workspace.results.retain(|results| results.class != class)
            }
            Action::PlayPackFrom(place) => {
                if let Some(game) = workspace.pack.pack().games.get(place).cloned() {
                    self.put_on_board(Session::new(game));
                    self.screens.board.play_through(&self.workspace, place);
                }
            }
            Action::Learn(choice) => {
                let recipe = choice.recipe().simplest();
                let make = move |_: &_| PuzzleMaker::for_examples().make_one(&recipe);
                self.work("Making an example", make, |app, game| app.screens.teach(game, choice));
            }
            Action::TypeIn(kind) => {
                self.screens.editor.turn_to(kind);
                self.go_to(Place::Editor);
            }
            Action::KeepForm(layout, history) => drop(workspace.forms.insert(layout, history)),

            Action::OpenPrint => self.open_print(),
            Action::EditPack(change) => self.edit_pack(*change, None),
            Action::TypeInPack(change, text_box) => self.edit_pack(*change, Some(text_box)),
            Action::UndoPack => workspace.pack.undo(),
            Action::RedoPack => workspace.pack.redo(),
            Action::OpenPrinted(id) => self.open_printed(id),
            Action::ForgetPrinted(id) => workspace.printed.retain(|printed| printed.id != id),

            Action::PrintFor(id) => self.print_for(id),
            Action::KeepClass(class) => self.keep_class(class),
            Action::DeleteClass(id) => workspace.delete_class(id),

            Action::Export(export) => self.export(&export),
            Action::SavePack(saving) => self.save_pack(saving),
            Action::SaveBoard(saving) => self.save_board(saving),
            Action::SaveResults(saving) => self.save_results(saving),
            Action::ChooseSave => self.choose_save(),
            Action::ChooseClassList => self.choose_class_list(),
            Action::ChooseLogo => self.choose_logo(),
            Action::OpenFile(path) => self.open_file(path),
        }
    }

    pub(super) fn put_on_board(&mut self, session: Session) {
        self.workspace.boards.bring(session);
        self.return_to_board();
    }

    fn show_board(&mut self, id: Id) {
        self.workspace.boards.show(id);
        self.return_to_board();
    }

    /// Options shows the board beside its settings, so it stays.
    fn return_to_board(&mut self) {
        if self.screens.place() != Place::Options {
            self.go_to(Place::Board);
        }
    }

    fn next_puzzle(&mut self, choice: Choice) {
        let (recipe, mut rng) = (choice.recipe(), self.rng.clone());
        self.workspace.preferences.requests.insert(choice.kind.info.id.into(), choice.request);
        let make = move |_: &_| Ok((recipe.generate(&mut rng)?, rng));
        self.work("Making a puzzle", make, |app, (game, rng): (Game, Rng)| {
            app.rng = rng;
            app.put_on_board(Session::new(game));
        });
    }

    fn first_puzzle(&mut self, choice: Choice, seed: &str) {
        self.rng = Rng::from_text(&seed_or_fresh(seed));
        self.next_puzzle(choice);
    }

    fn turn_to(&mut self, choice: Choice) {
        let wanted = choice.recipe();
        let is_waiting = |kept: &&KeptBoard| {
            let Some(origin) = &kept.session.game.origin else { return false };
            origin.recipe.is_same_lesson(&wanted)
                && !kept.session.is_untouched()
                && !kept.session.is_finished()
        };
        match self.workspace.boards.all().iter().rfind(is_waiting).map(|kept| kept.id) {
            Some(id) => {
                self.workspace
                    .preferences
                    .requests
                    .insert(choice.kind.info.id.into(), choice.request);
                self.show_board(id);
            }
            None => {
                let seed = self.screens.options.seed().to_owned();
                self.first_puzzle(choice, &seed);
            }
        }
    }

    /// A pack that was worked on, printed or saved stays. Any other is remade to match the board.
    fn open_print(&mut self) {
        self.go_to(Place::Print);
        if std::mem::take(&mut self.is_packs_class_stale)
            && let Some(list) = self.workspace.pack.pack().class.list
        {
            self.actions.push_front(Action::PrintFor(Id(list)));
        }
        let is_own =
            self.workspace.boards.current().is_some_and(|session| session.game.origin.is_none());
        self.screens.print.print_only_the_board(is_own);
        if let Some(choice) = self.workspace.choice_on_board()
            && self.workspace.pack.draft().should_follow(&choice)
        {
            self.edit_pack(Change::FollowBoard(choice), None);
        }
    }

    /// A class's first sheet is one side, with a marking sheet. After that it is as it was left.
    fn print_for(&mut self, id: Id) {
        let Some(list) = self.workspace.find_class(Some(id)) else { return };
        let pack = self.workspace.pack.pack();
        let (class, mut print) = (list.in_place_of(&pack.class), pack.print.clone());
        print.class = list.name.trim().to_owned();
        if pack.class.pupils.is_empty() {
            (print.sides, print.answers) = (print.sides.or(Some(1)), Answers::Marking);
        }
        self.workspace.preferences.class = Some(id);
        self.edit_pack(Change::For(class, print), None);
    }

    fn keep_class(&mut self, class: ClassList) {
        self.is_packs_class_stale |= self.workspace.pack.pack().class.list == Some(class.id.0);
        self.workspace.edit_class(class);
    }

    pub(super) fn edit_pack(&mut self, mut change: Change, typed_in: Option<&'static str>) {
        let base = self.workspace.pack.draft().clone();
        if let Change::Open(pack) = &mut change {
            pack.class = Class {
                list: self.workspace.keep_class_of(pack).map(|id| id.0),
                ..pack.class.clone()
            };
            self.screens.print.show_list();
        }
        // Typing must land at once. The pack is fitted to its sides when the box is left.
        let is_instant = typed_in.is_some();
        let seed = seed_or_fresh("");
        let work = move |progress: &_| {
            let changed = if is_instant {
                base.changed(change, &seed, progress)
            } else {
                sheet::changed_to_fit(&base, change, &seed, progress)
            };
            Ok((changed?, base))
        };
        let commit = move |app: &mut Self, (next, base)| {
            if let Err(refusal) = app.workspace.pack.commit(&base, next, typed_in) {
                app.notices.trouble(&refusal);
            }
        };
        if !is_instant {
            self.work("Making the pack", work, commit);
        } else if let Ok(done) = work(&Default::default()) {
            commit(self, done);
        }
    }

    fn open_printed(&mut self, id: Id) {
        let Some(printed) = self.workspace.find_printed(id).cloned() else { return };
        let home = self.places.home.clone();
        let read = move |_: &_| Storage::printed_pack(home.as_deref(), &printed);
        self.work("Opening", read, |app, pack| app.edit_pack(Change::Open(Box::new(pack)), None));
    }
}
