//! Hand-ins on their way to being evidence: whose each is, and what became of it.

use std::{collections::BTreeSet, sync::Arc};

use crate::{
    phrase,
    refusal::Result,
    store::{
        ClassList, Go, Id, Player, PrintedPack, Who, Workspace,
        hand_in::{FoundLink, HandIn},
    },
};

#[derive(Default)]
pub struct Tray {
    /// In the order that they came.
    pub items: Vec<TrayItem>,
}

pub struct TrayItem {
    /// Where it was in what was brought.
    pub place: String,
    /// What stood beside it, and may be a name.
    pub beside: Arc<[String]>,
    pub fate: Fate,
}

pub enum Fate {
    /// With why.
    Refused(String),
    /// With what it added.
    Kept(Who, String),
    /// It has no sheet, so the teacher must say whose it is.
    Waiting(HandIn, Option<Id>),
}

const UNKNOWN_SHEET: &str = "Its sheet was not printed from this desk, so nothing is kept. \
    Paste it into the Brickwork that printed the sheet, under Class, Mark.";
const NO_CLASS: &str = "This desk has no class, so nothing is kept. \
    Paste it into the teacher's Brickwork, under Class, Mark.";

impl Tray {
    /// Returns the goes that are to be recorded.
    pub fn add(
        &mut self,
        found: FoundLink,
        read: Result<HandIn>,
        workspace: &Workspace,
    ) -> Vec<Go> {
        let mut goes = Vec::new();
        let fate = match read {
            Err(refusal) => Fate::Refused(phrase::sentence(refusal)),
            Ok(hand_in) if hand_in.goes.is_empty() => {
                Fate::Refused("No move was made in it.".into())
            }
            Ok(hand_in) => match owner(&hand_in, workspace) {
                Some(who) => {
                    let other = other_child_named(&found.beside, &who, workspace);
                    let mut fate = keep(&hand_in, who, workspace, &mut goes);
                    if let (Fate::Kept(_, said), Some(name)) = (&mut fate, other) {
                        *said += &format!(" It was sent as {name}'s, whose own may be missing.");
                    }
                    fate
                }
                None if hand_in.ticket.is_some() => Fate::Refused(UNKNOWN_SHEET.into()),
                None if workspace.classes.is_empty() => Fate::Refused(NO_CLASS.into()),
                None => return self.hold(found, hand_in, workspace),
            },
        };
        self.items.push(TrayItem { place: found.place, beside: found.beside, fate });
        goes
    }

    /// Two hand-ins of one go are asked about once.
    fn hold(&mut self, found: FoundLink, hand_in: HandIn, workspace: &Workspace) -> Vec<Go> {
        let same_go = self.items.iter_mut().find_map(|item| match &mut item.fate {
            Fate::Waiting(earlier, _) if earlier.id == hand_in.id => {
                Some((earlier, &item.place, &item.beside))
            }
            _ => None,
        });
        match same_go {
            Some((earlier, place, beside)) => {
                earlier.goes.extend(hand_in.goes);
                let names =
                    [beside, &found.beside].map(|beside| beside.first().map(|name| words(name)));
                if matches!(&names, [Some(one), Some(other)] if one != other) {
                    let why = format!("It is the same work as {place}'s, under another name.");
                    let fate = Fate::Refused(why);
                    self.items.push(TrayItem { place: found.place, beside: found.beside, fate });
                }
            }
            None => {
                let class = workspace.find_class(workspace.preferences.class);
                let pupil = class.and_then(|class| likeliest_pupil(&found.beside, class));
                let fate = Fate::Waiting(hand_in, pupil);
                self.items.push(TrayItem { place: found.place, beside: found.beside, fate });
            }
        }
        Vec::new()
    }

    /// For those that are waiting, from the names beside them.
    pub fn match_to(&mut self, class: &ClassList) {
        for TrayItem { beside, fate, .. } in &mut self.items {
            if let Fate::Waiting(_, pupil) = fate {
                *pupil = likeliest_pupil(beside, class);
            }
        }
    }

    /// How many are waiting with a pupil chosen.
    pub fn matched(&self) -> usize {
        self.items.iter().filter(|item| matches!(item.fate, Fate::Waiting(_, Some(_)))).count()
    }

    /// Returns their goes.
    pub fn keep_the_matched(&mut self, class: Id, workspace: &Workspace) -> Vec<Go> {
        let mut goes = Vec::new();
        for TrayItem { fate, .. } in &mut self.items {
            if let Fate::Waiting(hand_in, Some(pupil)) = &*fate {
                let who = Who { class: Some(class), player: Player::Pupil(*pupil) };
                *fate = keep(hand_in, who, workspace, &mut goes);
            }
        }
        goes
    }
}

/// Whoever has the go already, or else whoever had the sheet.
fn owner(hand_in: &HandIn, workspace: &Workspace) -> Option<Who> {
    let known = hand_in.goes.iter().find_map(|go| workspace.evidence.find(go.id));
    known.map(|go| go.who.clone()).or_else(|| {
        let (line, pupil) = sheet_of(hand_in, workspace)?;
        Some(Who { class: line.list, player: Player::Pupil(pupil) })
    })
}

/// A shared tablet's clipboard may still hold the last child's link.
fn other_child_named(names: &[String], owner: &Who, workspace: &Workspace) -> Option<String> {
    let class = workspace.find_class(owner.class)?;
    let named = likeliest_pupil(names, class).filter(|&id| Player::Pupil(id) != owner.player)?;
    class.name_of(named)
}

/// The pack that its sheet was printed in, and the pupil who had it.
fn sheet_of<'a>(hand_in: &HandIn, workspace: &'a Workspace) -> Option<(&'a PrintedPack, Id)> {
    let ticket = hand_in.ticket?;
    workspace.printed.iter().find_map(|line| Some((&**line, *line.tickets.get(&ticket)?)))
}

fn keep(hand_in: &HandIn, who: Who, workspace: &Workspace, goes: &mut Vec<Go>) -> Fate {
    let from_pack = sheet_of(hand_in, workspace).map(|(line, _)| line.id);
    let own = hand_in.goes.iter().map(|go| Go { who: who.clone(), from_pack, ..go.clone() });
    let mut own = Vec::from_iter(own.filter(|go| !workspace.is_erased(go)));
    if own.is_empty() {
        return Fate::Refused(
            "Its child, or this work, was deleted here, so nothing is kept.".into(),
        );
    }
    let known = |go: &Go| workspace.evidence.find(go.id);
    let is_later = own.iter().any(|go| known(go).is_some());
    let worked_at = own.iter().filter(|go| !go.is_skipped() || go.all_answers().next().is_some());
    let begun = BTreeSet::from_iter(worked_at.map(|go| go.id)).len();
    own.retain(|go| known(go).is_none_or(|known| known.turns < go.turns));
    let said = match (own.is_empty(), is_later) {
        (true, _) => "Handed in before, with nothing new.".to_owned(),
        (false, true) => "Added to what they handed in before.".to_owned(),
        (false, false) => {
            format!("Kept: work on {begun} of {}.", phrase::counted(hand_in.puzzles, "puzzle"))
        }
    };
    goes.extend(own);
    Fate::Kept(who, said)
}

/// The one pupil whom a name fits, as a child might type it: "amy", "Amy J" or "Jones, Amy".
fn likeliest_pupil(names: &[String], class: &ClassList) -> Option<Id> {
    let pupils = Vec::from_iter(
        class.members().iter().map(|member| (member.id, words(&member.pupil().name))),
    );
    names.iter().map(|name| words(name)).filter(|typed| !typed.is_empty()).find_map(|typed| {
        let is_whole = |own: &[String]| {
            own.len() == typed.len() && typed.iter().all(|word| own.contains(word))
        };
        let is_begun = |own: &[String]| {
            let has_each = own.iter().zip(&typed).all(|(own, typed)| own.starts_with(typed));
            own.first() == typed.first() && has_each
        };
        let only = |fits: &dyn Fn(&[String]) -> bool| match Vec::from_iter(
            pupils.iter().filter(|(_, own)| fits(own)),
        )[..]
        {
            [(id, _)] => Some(*id),
            _ => None,
        };
        only(&is_whole).or_else(|| only(&is_begun))
    })
}

/// In lower case, and without accents.
fn words(name: &str) -> Vec<String> {
    use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
    let plain = String::from_iter(
        name.nfd().filter(|&mark| !is_combining_mark(mark) && !"'’".contains(mark)),
    );
    let words = plain.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}
