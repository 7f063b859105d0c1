//! Doing what the screens ask. None of it loses a board or a pack.

use pollster::FutureExt;

use super::{
    App, FileSource,
    action::{Action, Presser},
    dialog::Dialog,
    screens::Place,
};
use crate::{
    engine::{Game, Progress},
    pack::{Answers, Cause, Change, Choice, PuzzleMaker},
    play::{Press, Session},
    rng::{Rng, seed_or_fresh},
    sheet,
    store::{Document, Id, KeptBoard, PICTURE_EXTENSIONS, Seat, hand_in, names},
};

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        let Some(action) = self.unless_it_needs_a_warning(action) else { return };
        let workspace = &mut self.workspace;
        match action {
            Action::GoTo(place) => self.go_to(place),
            Action::Pick { by_topic } => {
                workspace.preferences.lesson.by_topic = by_topic;
                if self.screens.place() != Place::PackPicker {
                    self.go_to(Place::Picker);
                }
            }
            Action::OfferPupilMode => self.offer_pupil_mode(),
            Action::StartPupilMode => self.start_pupil_mode(),
            Action::ToggleFullScreen => {
                let is_full = self.ctx.input(|input| input.viewport().fullscreen.unwrap_or(false));
                self.ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(!is_full));
            }
            Action::SetPreferences(preferences) => workspace.preferences = preferences,

            Action::Ask(dialog) => self.ask(*dialog),

            Action::Press(presser, press) => self.press(presser, press),
            Action::BeginTurn(place) => workspace.begin_turn(place),
            Action::MoveOn => {
                let moment = self.moment();
                self.workspace.move_on(moment);
            }
            Action::EndTurn => workspace.end_turn(),
            Action::Jot(jottings) => {
                if let Some(session) = workspace.boards.current_mut() {
                    session.jottings = jottings;
                }
            }
            Action::Speak(words) => {
                let is_repeat = self.speech.take().is_some() && words == self.spoken;
                if !is_repeat {
                    self.spoken.clone_from(&words);
                    let platform = self.platform.clone();
                    let say = async move |progress: &Progress| platform.say(&words, progress).await;
                    self.speech = Some(self.workers.start(say));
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
            Action::PlayPackFrom(place) => {
                if let Some(game) = workspace.pack.pack().games.get(place).cloned() {
                    self.put_on_board(Session::new(game));
                    self.screens.board.play_through(&self.workspace, place);
                }
            }
            Action::Learn(choice) => {
                let recipe = choice.recipe().simplest();
                let make = async move |_: &_| PuzzleMaker::for_examples().make_one(&recipe);
                self.work("Making an example", make, |app, game| app.screens.teach(game, choice));
            }
            Action::TypeIn(kind) => {
                self.screens.editor.turn_to(kind);
                self.go_to(Place::Editor);
            }
            Action::KeepForm(layout, history) => drop(workspace.forms.insert(layout, history)),

            Action::OpenPrint => self.open_print(),
            Action::EditPack(change) => self.edit_pack(*change, Cause::Press),
            Action::TypeInPack(change, text_box) => {
                self.edit_pack(*change, Cause::Typing(text_box))
            }
            Action::UndoPack => workspace.pack.undo(),
            Action::RedoPack => workspace.pack.redo(),
            Action::OpenPrinted(id) => self.open_printed(id),
            Action::OpenPack(pack, deleted) => self.open_pack(*pack, deleted),

            Action::PrintFor(id) => self.print_for(id),
            Action::OpenPrintFor(id) => {
                self.open_print();
                self.actions.push_front(Action::PrintFor(id));
            }
            Action::KeepClass(class) => {
                self.screens.classes.finish_reading();
                workspace.preferences.class = Some(class.id);
                workspace.keep_class(class);
            }
            Action::Mark(id) => self.open_marking(id),
            Action::Record(goes) => workspace.record(goes),
            Action::Overrule(who, objective, standing) => {
                workspace.overrule(who, objective, standing)
            }
            Action::WorkOut(problem, year) => {
                self.go_to(Place::WorkItOut);
                self.screens.work_it_out.start_on(*problem, year, &self.workspace);
            }
            Action::Report(who, saving) => self.save_report(who, saving),
            Action::OfferToErase(doomed) => self.offer_to_erase(doomed),
            Action::Erase(doomed) => self.erase(&doomed),
            Action::UndoErasing => self.undo_erasing(),

            Action::Export(export) => self.export(export),
            Action::SavePack(saving) => self.save_pack(saving),
            Action::SaveBoard(saving) => self.save_board(saving),
            Action::SaveResults(saving) => self.save_results(saving),
            Action::SaveBackup(saving) => self.save_backup(saving),
            Action::MergeBackup(backup, deleted) => self.merge_backup(backup, deleted),
            Action::ChooseSave => self.open_file(FileSource::Chosen(&[Document::EXTENSION])),
            Action::ChooseList => self.open_file(FileSource::Chosen(&names::EXTENSIONS)),
            Action::ChooseLogo => self.open_file(FileSource::Chosen(&PICTURE_EXTENSIONS)),
            Action::OpenFile(source) => self.open_file(source),
            Action::KeepNames(action) => {
                self.safekeeping.may_keep_names = true;
                self.perform(*action);
            }

            Action::ShowLink { is_for_the_pack } => {
                self.go_to(Place::Tablets);
                self.screens.tablets.is_for_the_pack = is_for_the_pack;
            }
            Action::BeginLink(link, start) => workspace.begin_link(&link, start),
            Action::FinishLink(link) => {
                workspace.finish_link(&link);
                self.screens.link.finish();
            }
            Action::TurnToPuzzle(place) => workspace.turn_to_puzzle(place),
            Action::TakeHandIns(text) => self.take_hand_ins(hand_in::in_text(&text)),
            Action::Share(link) => self.platform.share(&link),
        }
    }

    fn offer_pupil_mode(&mut self) {
        let workspace = &self.workspace;
        let who = workspace
            .find_class(workspace.preferences.class)
            .map_or("Children take turns to".into(), |class| {
                format!("Each child in {} taps their name to", class.label())
            });
        let dialog = Dialog::new("Start pupil mode?", "Cancel")
            .noting(format!("{who} play the puzzles that are in Print, with nothing else in reach."))
            .noting("To leave it, hold Grown-ups for three seconds, or press Ctrl+Shift+G. It keeps children on task, and is not security.");
        self.ask(dialog.offering("Start pupil mode", Action::StartPupilMode));
    }

    /// The chosen class plays, so its results are the ones that the teacher then finds.
    fn start_pupil_mode(&mut self) {
        let dealt_to = self.workspace.pack.pack().class.list.map(Id);
        self.open_print();
        self.go_to(Place::Pupil);
        match self.workspace.find_class(self.workspace.preferences.class).map(|class| class.id) {
            Some(chosen) if dealt_to != Some(chosen) => {
                self.actions.push_front(Action::PrintFor(chosen))
            }
            _ => self.workspace.preferences.class = dealt_to,
        }
    }

    fn press(&mut self, presser: Presser, press: Press) {
        let moment = self.moment();
        let aids = &mut self.workspace.preferences.aids;
        match press {
            Press::ShowAid(name, true) => drop(aids.insert(name.into())),
            Press::ShowAid(name, false) => drop(aids.remove(name)),
            _ => {}
        }
        match presser {
            Presser::Class => drop(self.workspace.press(Seat::Board, press, moment)),
            Presser::Pupil => drop(self.workspace.press(Seat::Pupil, press, moment)),
            Presser::Team(team) => {
                let Some(round) = self.screens.race.round_mut() else { return };
                let Some(session) = round.board_to_play(team) else { return };
                let events = self.workspace.press(Seat::Team(session), press, moment);
                round.note(team, &events);
            }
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
        let recipe = choice.recipe();
        let mut rng = self.rng.clone();
        self.workspace.preferences.requests.insert(choice.kind.info.id.into(), choice.request);
        let make = async move |_: &_| Ok((recipe.generate(&mut rng)?, rng));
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
        let is_own =
            self.workspace.boards.current().is_some_and(|session| session.game.origin.is_none());
        self.screens.print.print_only_the_board(is_own);
        if let Some(choice) = self.workspace.choice_on_board()
            && self.workspace.pack.draft().should_follow(&choice)
        {
            self.edit_pack(Change::FollowBoard(choice), Cause::Press);
        }
    }

    /// A class's first sheet is one side, with a marking sheet. After that it is as it was left.
    fn print_for(&mut self, id: Id) {
        let Some(list) = self.workspace.find_class(Some(id)) else { return };
        let pack = self.workspace.pack.pack();
        let class = list.in_place_of(&pack.class);
        let mut print = pack.print.clone();
        print.class.clone_from(&class.list_name);
        if pack.class.pupils.is_empty() {
            print.sides = print.sides.or(Some(1));
            print.answers = Answers::Marking;
        }
        self.workspace.preferences.class = Some(id);
        self.edit_pack(Change::For(class, print), Cause::Press);
    }

    /// Wherever the pack is in use, it is kept in line with its class.
    pub(super) fn follow_class(&mut self) {
        if self.job.is_running() || !matches!(self.screens.place(), Place::Print | Place::Pupil) {
            return;
        }
        match self.workspace.change_to_follow_class() {
            Some(Change::For(class, print)) if self.followed.as_ref() != Some(&class) => {
                self.followed = Some(class.clone());
                self.edit_pack(Change::For(class, print), Cause::ItsClass);
            }
            Some(_) => {}
            None => self.followed = None,
        }
    }

    pub(super) fn edit_pack(&mut self, change: Change, cause: Cause) {
        let base = self.workspace.pack.draft().clone();
        // Typing must land at once. The pack is fitted to its sides when the box is left.
        let is_instant = matches!(cause, Cause::Typing(_));
        let seed = seed_or_fresh("");
        let work = async move |progress: &Progress| {
            let changed = if is_instant {
                base.changed(change, &seed, progress).await
            } else {
                sheet::changed_to_fit(&base, change, &seed, progress).await
            };
            Ok((changed?, base))
        };
        let commit = move |app: &mut Self, (next, base)| {
            if let Err(refusal) = app.workspace.pack.commit(&base, next, cause) {
                app.notices.trouble(&refusal);
            }
        };
        if !is_instant {
            self.work("Making the pack", work, commit);
        } else if let Ok(done) = work(&Progress::default()).block_on() {
            commit(self, done);
        }
    }

    fn open_printed(&mut self, id: Id) {
        if let Some(earlier) = self.earlier_pack(id) {
            self.work("Opening", async |_: &_| earlier.read(), Self::offer_pack);
        }
    }
}
