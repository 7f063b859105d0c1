//! Puzzles that other people made, read in place from `../shared/outside`.

use super::*;

/// Kinds whose solution is a list in no particular order.
const UNORDERED: [&str; 3] = ["bridges", "rectangles", "battleships"];

/// The kinds that have a file there, and how many of its puzzles hints must explain.
const EXPLAINED: [(&str, usize); 9] = [
    ("takuzu", 24),
    ("bridges", 24),
    ("rectangles", 24),
    ("killer", 23),
    ("sudoku", 21),
    ("towers", 20),
    ("cages", 18),
    ("alphametic", 2),
    ("battleships", 0),
];

#[test]
#[cfg_attr(not(has_shared_data), ignore = "there is no ../shared/outside")]
fn solve_agrees_with_every_outside_puzzle() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/outside");

    for id in kinds().map(|kind| kind.info.id) {
        let Some(&(_, least)) = EXPLAINED.iter().find(|(kind, _)| *kind == id) else { continue };
        let lines = std::fs::read_to_string(folder.join(format!("{id}.jsonl"))).unwrap();
        let ordered = |mut solution: Value| {
            if UNORDERED.contains(&id)
                && let Some(items) = solution.as_array_mut()
            {
                items.sort_by_key(Value::to_string);
            }
            solution
        };
        let mut unique = 0;
        let mut with_steps = 0;
        for (number, line) in (1..).zip(lines.lines()) {
            let record: Value = serde_json::from_str(line).unwrap();
            let (solutions, solution) = match read(id, &record["puzzle"]) {
                Outcome::None => (Value::from(0), Value::Null),
                Outcome::Many => ("many".into(), Value::Null),
                Outcome::One { solution, explained } => {
                    unique += 1;
                    with_steps += usize::from(explained);
                    (1.into(), solution)
                }
            };
            assert_eq!(
                (solutions, ordered(solution)),
                (record["solutions"].clone(), ordered(record["solution"].clone())),
                "{id}, line {number}"
            );
        }
        println!("{id}: the techniques explain {with_steps} of {unique}");
        assert!(unique > 0 && with_steps >= least);
    }
}
