use serde_json::{Value, json};

use super::*;
use crate::{
    board::Source,
    conformance::{Outcome, game_of, games, played, read, refusal_of, short_cuts, techniques_used},
    engine::{Level, Rules, Surface},
    laws::{Count, Effort},
    play::{Checking, Input, Tone},
};

/// Islands at the corners of a square, in reading order.
fn square([first, second, third, fourth]: [usize; 4]) -> Value {
    let islands = [[0, 0, first], [0, 2, second], [2, 0, third], [2, 2, fourth]];
    json!({"width": 3, "height": 3, "islands": islands})
}

fn joining(pairs: &[[Island; 2]]) -> Vec<Input> {
    pairs.iter().flatten().map(|&island| Input::Tap(Part::Spot(island))).collect()
}

#[test]
fn no_challenge_has_a_short_cut() {
    let [in_edition_0, today] = short_cuts::<Bridges>();
    assert!(in_edition_0 > 0);
    assert_eq!(today, 0);
}

#[test]
fn each_level_uses_the_techniques_it_claims() {
    let [easy, standard, challenge] =
        Level::ALL.map(|level| games("bridges", "classic", level, &[("size", 7)], 30));
    assert_eq!(techniques_used(&easy), ["needs-them-all", "only-neighbour"]);
    assert!(techniques_used(&standard).contains(&"at-least-one"));
    for game in standard {
        assert_eq!(game.steps().iter().filter(|step| step.technique.hard).count(), 1);
    }
    for game in challenge {
        assert!(techniques_used(&[game]).contains(&"cut-off"));
    }
}

#[test]
fn only_one_group_counts_as_a_solution() {
    let ring = json!([[0, 0, 0, 2, 1], [2, 0, 2, 2, 1], [0, 0, 2, 0, 1], [0, 2, 2, 2, 1]]);
    assert_eq!(read("bridges", &square([2; 4])), Outcome::explained(ring));
    assert_eq!(read("bridges", &square([1; 4])), Outcome::None);
    assert_eq!(read("bridges", &square([3; 4])), Outcome::Many);
    assert_eq!(read("bridges", &square([2, 2, 2, 3])), Outcome::None);
}

#[test]
fn islands_in_touching_cells_may_be_joined() {
    let pair = json!({"width": 2, "height": 1, "islands": [[0, 1, 2], [0, 0, 2]]});
    assert_eq!(read("bridges", &pair), Outcome::explained(json!([[0, 0, 0, 1, 2]])));
}

#[test]
fn the_counter_agrees_with_trying_every_board() {
    let mut rng = Rng::from_number(1);
    let mut seen = [0; 3];
    for game in games("bridges", "classic", Level::Standard, &[("size", 5)], 40) {
        let mut data: Data = serde_json::from_value(game.surface.json()).unwrap();
        for _ in 0..2 {
            let island = rng.below(data.islands.len());
            data.islands[island][2] = (data.islands[island][2] + 1).min(8);
        }
        let puzzle = Bridges::new(data).unwrap();
        let solves = |&way: &usize| {
            let bridges = |gap: Gap| way / 3_usize.pow(gap as u32) % 3;
            let has_its_number = |island| {
                puzzle.map.gaps_at(island).map(bridges).sum::<usize>() == puzzle.number(island)
            };
            puzzle.map.islands().all(has_its_number) && {
                let mut board = puzzle.start();
                let edits: Vec<Edit> =
                    puzzle.map.gaps().flat_map(|gap| build_up_to(gap, bridges(gap))).collect();
                board.apply(&edits, Source::Pupil);
                puzzle.breaches(&board).is_empty()
            }
        };
        let tried = (0..3_usize.pow(puzzle.map.gaps().len() as u32)).filter(solves).take(2).count();
        let counted = match puzzle.count(&mut Effort::full()).unwrap() {
            Count::None => 0,
            Count::One(_) => 1,
            Count::Many(..) => 2,
        };
        assert_eq!(counted, tried);
        seen[counted] += 1;
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

#[test]
fn taps_on_islands_or_on_gaps_solve_it() {
    let game = game_of("bridges", &square([2; 4]));
    assert!(played(&game, joining(&[[0, 1], [3, 1], [2, 3], [2, 0]])).0.is_finished());
    // Four taps on a gap go round to one bridge again.
    assert!(
        played(&game, [0, 0, 0, 0, 1, 2, 3].map(|gap| Input::Tap(gap_part(gap)))).0.is_finished()
    );
}

#[test]
fn one_bridge_where_two_belong_is_no_mistake() {
    let (session, _) = played(&game_of("bridges", &square([4; 4])), joining(&[[0, 1]]));
    assert_eq!(session.show(Checking::Answers).1.tone, Tone::Plain);
}

#[test]
fn a_hint_rubs_out_only_the_bridge_too_many() {
    let (mut session, _) = played(&game_of("bridges", &square([2; 4])), joining(&[[0, 1], [0, 1]]));
    session.hint();
    session.hint();
    assert_eq!(bridges_in(session.editor.board(), 0), 1);
}

#[test]
fn each_broken_rule_is_explained() {
    let game = game_of("bridges", &square([2; 4]));
    let said = |pairs| played(&game, joining(pairs)).1;
    assert!(said(&[[0, 1], [0, 1]]).contains("cut off"));
    assert_eq!(said(&[[0, 1], [0, 2], [0, 1]]), "This island needs 2 bridges, but it has 3.");
    assert!(said(&[[0, 3]]).contains("straight"));
    let islands = [[0, 2, 1], [2, 0, 1], [2, 4, 2], [4, 2, 2], [4, 4, 2]];
    let crossing = Bridges::new(Data { width: 5, height: 5, islands: islands.into() }).unwrap();
    let mut board = crossing.start();
    for [from, to] in [[0, 3], [1, 2]] {
        let tap = crossing.tap(&board, Some(Part::Spot(from)), Part::Spot(to));
        board.apply(&tap.edits, Source::Pupil);
    }
    assert_eq!(crossing.breaches(&board)[0].text, "Bridges cannot cross.");
}

#[test]
fn bad_data_is_refused_by_name() {
    let refusal = |width: usize, islands| {
        refusal_of("bridges", &json!({"width": width, "height": 3, "islands": islands}))
    };
    assert!(refusal(41, json!([])).contains("1 to 40"));
    assert!(refusal(3, json!([])).contains("2 to 400 islands"));
    assert!(refusal(3, json!([[0, 0, 1], [0, 3, 1]])).contains("outside"));
    assert!(refusal(3, json!([[0, 0, 1], [0, 0, 1]])).contains("two islands at [0, 0]"));
    assert!(refusal(3, json!([[0, 0, 1], [0, 2, 9]])).contains("1 to 8"));
}

#[test]
fn a_drag_builds_in_each_gap_that_it_crosses() {
    let puzzle = Bridges::new(serde_json::from_value(square([2; 4])).unwrap()).unwrap();
    let gaps = [[0, 1], [1, 3]].map(|[from, to]| puzzle.map.gap_between(from, to).unwrap());
    let [top, right] = gaps.map(gap_part);
    let built = |path: &[Part]| {
        let mut board = puzzle.start();
        board.apply(&puzzle.drag(&board, path).edits, Source::Pupil);
        gaps.map(|gap| bridges_in(&board, gap))
    };
    assert_eq!(built(&[Part::Spot(0), top, Part::Spot(1), right, Part::Spot(3)]), [1, 1]);
    assert_eq!(built(&[Part::Spot(0), top]), [1, 0]);
    assert_eq!(built(&[Part::Spot(0), top, Part::Spot(1), right]), [1, 0]);
    let slanting = puzzle.drag(&puzzle.start(), &[Part::Spot(0), Part::Spot(3)]);
    assert!(slanting.edits.is_empty() && slanting.note.is_some());
}
