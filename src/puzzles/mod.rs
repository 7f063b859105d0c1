//! The kinds of puzzle: a folder for each family, and a line here for each kind.

mod alphametic;
mod bank;
mod bridges;
mod chain;
mod clues;
mod latin;
mod maze;
mod partition;
mod pyramid;
mod shading;
mod times_grid;

use crate::{
    engine::Kind,
    phrase,
    refusal::{Result, refusal},
};

pub static KINDS: &[Kind] = &[
    Kind::of::<pyramid::Pyramid>(),
    Kind::of::<shading::Sumplete>(),
    Kind::of::<maze::PropertyMaze>(),
    Kind::of::<latin::Towers>(),
    Kind::of::<partition::FractionMatch>(),
    Kind::of::<shading::Takuzu>(),
    Kind::of::<chain::FactorChain>(),
    Kind::of::<latin::Sudoku>(),
    Kind::of::<latin::Killer>(),
    Kind::of::<latin::Cages>(),
    Kind::of::<bridges::Bridges>(),
    Kind::of::<clues::Treasure>(),
    Kind::of::<bank::Honeycomb>(),
    Kind::of::<bank::Dominoes>(),
    Kind::of::<shading::Mines>(),
    Kind::of::<alphametic::Alphametic>(),
    Kind::of::<partition::RegionSums>(),
    Kind::of::<bank::EquationLoop>(),
    Kind::of::<partition::Rectangles>(),
    Kind::of::<clues::Chart>(),
    Kind::of::<shading::Symmetry>(),
    Kind::of::<shading::Battleships>(),
    Kind::of::<times_grid::TimesGrid>(),
    Kind::of::<clues::Codebreaker>(),
    Kind::of::<maze::AnswerMaze>(),
    Kind::of::<chain::DominoChain>(),
    Kind::of::<pyramid::WrongBrick>(),
    Kind::open_ended::<pyramid::BlankPyramid>(),
    Kind::open_ended::<pyramid::ExploreWall>(),
];

pub fn find(id: &str) -> Result<&'static Kind> {
    KINDS.iter().find(|kind| kind.info.id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        refusal!(
            "there is no kind “{id}”; choose {}",
            phrase::or(KINDS.iter().map(|kind| kind.info.id))
        )
    })
}
