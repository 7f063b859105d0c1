//! The kinds of puzzle: a folder for each family, and a line here for each kind.

mod pyramid;

use crate::{
    curriculum::Topic,
    engine::{Kind, Mode},
    phrase,
    refusal::{Result, refusal},
};

pub static KINDS: &[Kind] = &[
    Kind::of::<pyramid::Pyramid>(),
    Kind::of::<pyramid::WrongBrick>(),
    Kind::open_ended::<pyramid::BlankPyramid>(),
    Kind::open_ended::<pyramid::ExploreWall>(),
];

pub fn find(id: &str) -> Result<&'static Kind> {
    KINDS.iter().find(|kind| kind.about.id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        refusal!("there is no kind “{id}”; choose {}", phrase::or(KINDS.iter().map(|kind| kind.about.id)))
    })
}

/// The modes that practise, in this year, a topic that is wanted.
pub fn practising(
    year: u8,
    is_wanted: impl Fn(&Topic) -> bool,
) -> impl Iterator<Item = (&'static Kind, &'static Mode)> {
    let modes = KINDS.iter().flat_map(|kind| kind.about.modes.iter().map(move |mode| (kind, mode)));
    modes.filter(move |(_, mode)| mode.topics_in(year).any(&is_wanted))
}
