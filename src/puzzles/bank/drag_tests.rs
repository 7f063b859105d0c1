//! Every card of a bank can be dragged into a place, on to another, and back.

use crate::{
    board::{
        Board,
        Part::{self, Card, Slot},
        Source,
    },
    conformance::game_of,
};
use serde_json::{Value, json};

fn after(kind: &str, puzzle: &Value, drags: &[[Part; 2]]) -> Board {
    let surface = game_of(kind, puzzle).surface;
    let mut board = surface.start();
    for path in drags {
        board.apply(&surface.drag(&board, path).edits, Source::Pupil);
    }
    board
}

#[test]
fn a_card_is_laid_moved_and_taken_back() {
    let lines = json!([{"cells": [0, 1], "total": 12}, {"cells": [0, 2], "total": 9}]);
    let places = json!([[[0, 0], [0, 1]], [[1, 0], [1, 1]]]);
    for (kind, puzzle) in [
        ("honeycomb", json!({"cells": [null, null, null], "bank": [4, 5, 7], "lines": lines})),
        ("equation-loop", json!({"circles": [6, 8, 11], "cards": ["+2", "+3", "-5"]})),
        (
            "dominoes",
            json!({"places": places, "dominoes": [[1, 2], [3, 6]], "rows": [3, 9], "cols": [4, 8]}),
        ),
    ] {
        let after = |drags: &[[Part; 2]]| after(kind, &puzzle, drags);
        let lay = [Card(1), Slot(0)];
        assert!(!after(&[lay]).is_blank(0), "{kind}");
        assert_eq!(after(&[lay, [Slot(0), Slot(2)]]), after(&[[Card(1), Slot(2)]]), "{kind}");
        assert_eq!(after(&[lay, [Slot(0), Card(0)]]), after(&[]), "{kind}");
    }
}
