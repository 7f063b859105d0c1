//! Puzzles that other people made, read in place from `../shared/outside`.

use super::*;

/// Kinds whose solution is a list in no particular order.
const UNORDERED: [&str; 3] = ["bridges", "rectangles", "battleships"];

#[test]
fn solve_agrees_with_every_outside_puzzle() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/outside");
    if !folder.is_dir() {
        return eprintln!("skipped: there is no {}", folder.display());
    }
    for id in kinds().map(|kind| kind.info.id) {
        let Ok(lines) = std::fs::read_to_string(folder.join(format!("{id}.jsonl"))) else {
            continue;
        };
        let ordered = |mut solution: Value| {
            solution
                .as_array_mut()
                .filter(|_| UNORDERED.contains(&id))
                .into_iter()
                .for_each(|items| items.sort_by_key(Value::to_string));
            solution
        };
        let (mut unique, mut with_steps) = (0, 0);
        for (number, line) in (1..).zip(lines.lines()) {
            let record: Value = serde_json::from_str(line).unwrap();
            let (solutions, solution) = match read(id, &record["puzzle"]) {
                Outcome::None => (Value::from(0), Value::Null),
                Outcome::Many => ("many".into(), Value::Null),
                Outcome::One { solution, explained } => {
                    (unique, with_steps) = (unique + 1, with_steps + usize::from(explained));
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
    }
}
