//! The window. Each frame, one screen is shown and says what it wants done, and that is done.

mod action;
mod dialog;
pub mod faults;
mod files;
mod headless;
mod input;
mod job;
mod notices;
mod opening;
mod perform;
mod platform;
mod printing;
mod records;
mod safekeeping;
mod saver;
mod screens;
mod tablets;
#[cfg(test)]
mod tests;
mod widgets;
mod workers;

use std::{collections::VecDeque, sync::Arc};

use egui::{Context, Event, Key, Pos2, Ui};

use action::Action;
pub use action::Saving;
use dialog::{Dialog, Reply};
pub use headless::Headless;
use job::Job;
pub use opening::Opening;
pub use platform::{Delivered, FileSource, Later, Lettering, Outgoing, Platform, Viewing, Work};
use saver::{Saver, SaverNews};
use screens::{Place, Rooms, Screens};
use widgets::{Keyboard, look};
use workers::{Task, Workers};

use crate::{
    engine::Progress,
    pack::Class,
    play::Moment,
    refusal::{Result, refusal},
    rng::{Rng, seed_or_fresh},
    scene::Ink,
    store::{Shelf, Storage, Workspace},
};

pub struct App {
    ctx: Context,
    workspace: Workspace,
    platform: Arc<dyn Platform>,
    shelf: Option<Arc<dyn Shelf>>,
    screens: Screens,
    input: input::InputQueue,
    keyboard: Keyboard,
    /// They wait their turn behind the job, so a slow one can never undo a later one.
    actions: VecDeque<Action>,
    dialog: Option<Dialog>,
    last_tap: Pos2,
    /// What stands for the puzzle that is showing, and since when it has been.
    on_show: (u64, f64),
    /// The class that the pack was last asked to follow, so that a failure is not tried for ever.
    followed: Option<Class>,
    job: Job,
    workers: Workers,
    speech: Option<Task<()>>,
    /// The words that were last read aloud.
    spoken: String,
    /// Where the seed's run of puzzles has got to.
    rng: Rng,
    notices: notices::Notices,
    saver: Option<Saver>,
    safekeeping: safekeeping::Safekeeping,
    /// The tests set this to see a panic caught.
    #[cfg(test)]
    sabotaged: bool,
}

impl App {
    pub fn new(ctx: &Context, platform: Arc<dyn Platform>, opening: Option<Opening>) -> Self {
        look::install(ctx, platform.clone());
        platform.clear_print_copies();
        let mut troubles = Vec::new();
        let shelf = platform.shelf();
        let (saver, workspace) = match shelf.clone() {
            Some(shelf) => {
                let (mut storage, workspace) = Storage::open(shelf);
                troubles = storage.take_troubles();
                (Some(Saver::new(storage, ctx.clone(), platform.clone())), workspace)
            }
            None => (None, Workspace::default()),
        };
        look::wear(ctx, workspace.preferences.theme);
        let mut app = Self {
            ctx: ctx.clone(),
            workspace,
            platform: platform.clone(),
            shelf,
            screens: Screens::default(),
            input: input::InputQueue::default(),
            keyboard: Keyboard::default(),
            actions: VecDeque::new(),
            dialog: None,
            last_tap: Pos2::ZERO,
            on_show: (0, 0.0),
            followed: None,
            job: Job::default(),
            workers: Workers::new(ctx.clone(), platform),
            speech: None,
            spoken: String::new(),
            rng: Rng::from_text(&seed_or_fresh("")),
            notices: notices::Notices::default(),
            saver,
            safekeeping: safekeeping::Safekeeping::default(),
            #[cfg(test)]
            sabotaged: false,
        };
        app.start_on(opening);
        for trouble in &troubles {
            app.notices.trouble(trouble);
        }
        app.save();
        app.look_for_news();
        app
    }

    /// One frame. A panic in it costs nothing, since the desk was saved after the frame before.
    fn frame(&mut self, ui: &mut Ui) {
        if let Err(refusal) = faults::catch(&*self.platform.clone(), || self.show(ui)) {
            self.notices.trouble(&refusal!("{refusal}; choose a puzzle to carry on"));
            self.screens.recover();
            self.workspace.turn = None;
            ui.ctx().request_repaint_after_secs(0.2);
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        #[cfg(test)]
        assert!(!std::mem::take(&mut self.sabotaged), "sabotaged");
        let ctx = self.ctx.clone();
        let fits = look::fit_window(&ctx);
        if !fits && ctx.cumulative_pass_nr() == 0 {
            // Its letters would all be drawn again, so the first frame starts over instead.
            ctx.request_discard("the scale has changed");
            return;
        }
        // A child at a slow tablet would wait for sizes that their few puzzles never use.
        if fits && self.screens.place() != Place::Link {
            widgets::glyphs::prepare(&ctx);
        }
        look::wear(&ctx, self.workspace.preferences.theme);
        self.hear_from_saver();
        self.watch_over_the_desk();
        if let Some(Err(refusal)) = Task::take_outcome(&mut self.speech) {
            self.notices.trouble(&refusal);
        }
        let has_finished = self.finish_job();
        self.job.show(&ctx);
        self.take_window_input();
        let mut contacts = self.input.take_contacts();
        if self.show_dialog() {
            contacts.clear();
        }
        ui.painter().rect_filled(ctx.content_rect(), 0.0, look::ink(&ctx, Ink::Page));
        self.note_what_is_showing();
        let mut rooms = Rooms::of(ctx.content_rect(), self.screens.place());
        self.actions.extend(self.notices.show(ui, &mut rooms.body, self.screens.place()));
        self.actions.extend(self.screens.show(
            ui,
            &rooms,
            &self.workspace,
            (&self.workers, &*self.platform),
            &contacts,
        ));
        // Speech ends with the card that it is reading.
        self.speech.take_if(|_| !widgets::is_card_showing(&ctx, &self.spoken));
        self.input.type_next(self.keyboard.show(&ctx));
        look::add_system_fonts(&ctx);

        let mut has_changed = has_finished;
        while !self.job.is_running()
            && !self.must_wait_for_the_goes()
            && let Some(action) = self.actions.pop_front()
        {
            // A second on the timer is not worth a write. The next move or closing saves it.
            has_changed |= !matches!(action, Action::AddSeconds(_));
            self.perform(action);
            ctx.request_repaint();
        }
        self.follow_class();
        self.follow_site();
        if has_changed {
            self.save();
        }
        // A screen may have changed its own state after drawing it.
        let is_press =
            |event: &Event| !matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_));
        if ctx.input(|input| input.events.iter().any(is_press)) {
            ctx.request_repaint();
        }
    }

    /// A hand-in may extend a go that is still being read.
    fn must_wait_for_the_goes(&self) -> bool {
        let must_wait = matches!(self.actions.front(), Some(Action::TakeHandIns(_)))
            && self.saver.as_ref().is_some_and(Saver::is_reading);
        if must_wait {
            self.ctx.request_repaint();
        }
        must_wait
    }

    /// What means the same on every screen.
    fn take_window_input(&mut self) {
        let input = self.ctx.input(|input| input.raw.clone());
        if !self.screens.place().is_for_pupils() {
            let dropped = input.dropped_files.iter().cloned().map(FileSource::Dropped);
            self.actions.extend(dropped.map(Action::OpenFile));
            self.take_paste();
        }
        for event in &input.events {
            if let Event::PointerButton { pos, .. } = event {
                self.last_tap = *pos;
            }
        }
        if input::keys::pressed(&self.ctx, &[Key::F11]) {
            self.actions.push_back(Action::ToggleFullScreen);
        }
        if input.events.contains(&Event::WindowFocused(true)) {
            self.look_for_news();
        }
    }

    fn ask(&mut self, dialog: Dialog) {
        // Or a second Enter would press the same button again.
        self.ctx
            .memory_mut(|memory| memory.focused().map(|focused| memory.surrender_focus(focused)));
        self.dialog = Some(dialog.away_from(self.last_tap, &self.ctx));
        self.ctx.request_repaint();
    }

    /// True if one was showing.
    fn show_dialog(&mut self) -> bool {
        let Some(dialog) = &mut self.dialog else { return false };
        if let Some(reply) = dialog.show(&self.ctx) {
            self.dialog = None;
            self.ctx.request_repaint();
            if let Reply::Chose(action) = reply {
                self.actions.push_back(action);
            }
        }
        true
    }

    /// A go's time runs from when its puzzle comes into view.
    fn note_what_is_showing(&mut self) {
        let showing = self.screens.puzzle_on_show(&self.workspace);
        if showing != self.on_show.0 {
            self.on_show = (showing, self.ctx.input(|input| input.time));
        }
    }

    fn moment(&self) -> Moment {
        Moment { now: self.ctx.input(|input| input.time), shown_since: self.on_show.1 }
    }

    /// Starts work that the teacher waits for, and can cancel. A refusal becomes a notice.
    fn work<T: Send + 'static>(
        &mut self,
        label: &'static str,
        work: impl AsyncFnOnce(&Progress) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let task = self.workers.start(async move |progress: &Progress| {
            let done = work(progress).await?;
            Ok(Box::new(|app: &mut Self| then(app, done)) as job::Finish)
        });
        self.job = Job::new(label, task, self.ctx.input(|input| input.time));
    }

    /// True if the job ended.
    fn finish_job(&mut self) -> bool {
        match self.job.take_outcome() {
            Some(Ok(finish)) => finish(self),
            Some(Err(refusal)) => self.notices.trouble(&refusal),
            None => return false,
        }
        true
    }

    fn go_to(&mut self, place: Place) {
        self.notices.leave_screen();
        self.followed = None;
        self.workspace.turn = None;
        if [place, self.screens.place()].contains(&Place::Pupil) {
            self.workspace.note_pupil_mode(place == Place::Pupil);
        }
        let quit_keys = if place.is_for_pupils() {
            Vec::new()
        } else {
            egui::Options::default().quit_shortcuts
        };
        self.ctx.options_mut(|options| options.quit_shortcuts = quit_keys);
        self.ctx.memory_mut(egui::Memory::stop_text_input);
        if matches!(place, Place::Saves | Place::Print) || place.is_in_class() {
            self.look_for_news();
        }
        self.screens.go_to(place);
    }

    fn save(&self) {
        if let Some(saver) = &self.saver {
            saver.save(&self.workspace);
        }
    }

    fn look_for_news(&self) {
        if let Some(saver) = &self.saver {
            saver.look_for_news();
        }
    }

    fn hear_from_saver(&mut self) {
        let mut has_news = false;
        for report in self.saver.as_ref().map(Saver::reports).unwrap_or_default() {
            match report {
                SaverNews::Failing(failure) => self.safekeeping.failure = failure,
                SaverNews::News(news) => {
                    news.into_iter().for_each(|news| self.workspace.hear(news));
                    has_news = true;
                }
                SaverNews::Trouble(refusal) => {
                    self.notices.trouble(&refusal);
                    has_news = true;
                }
            }
        }
        if has_news {
            self.save();
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _window: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        input.max_texture_side =
            input.max_texture_side.map(|side| side.min(widgets::glyphs::TEXTURE_SIDE));
        let now = input.time.unwrap_or_else(|| ctx.input(|input| input.time));
        self.input.pace(&mut input.events, now, self.job.gate());
        if !self.input.is_empty() {
            ctx.request_repaint();
        }
    }
}

/// The timer's last seconds are the only change that no input has saved.
impl Drop for App {
    fn drop(&mut self) {
        self.save();
        self.platform.clear_print_copies();
    }
}
