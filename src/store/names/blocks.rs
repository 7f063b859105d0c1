//! The lists in a table. A second row of headings, or a class's name among the pupils, starts another.

use super::{headings, table::Row};

#[derive(Default)]
pub struct Block {
    /// What its class is called, where no column says.
    pub class: String,
    /// The titles before it.
    pub above: Vec<Row>,
    pub headings: Vec<String>,
    /// The row of its headings, if they only come again as they do on a second page.
    pub repeated: Option<Row>,
    pub rows: Vec<Row>,
}

/// `best` is the place of the plainest row of headings.
pub fn under_headings(rows: &[Row], best: usize) -> Vec<Block> {
    let is_heading = |&place: &usize| headings::heads_another(&rows[place], &rows[best]);
    let starts = Vec::from_iter((0..rows.len()).filter(is_heading));
    let mut blocks: Vec<Block> = Vec::new();
    let mut above = rows[..starts[0]].to_vec();
    for (count, &start) in starts.iter().enumerate() {
        let heading = &rows[start];
        let next = starts.get(count + 1);
        let mut own = &rows[start + 1..next.copied().unwrap_or(rows.len())];
        let titles = own.iter().rev().take_while(|row| next.is_some() && row.is_a_lone_title());
        let next_titles;
        (own, next_titles) = own.split_at(own.len() - titles.count());
        if own.is_empty() {
            above.push(heading.clone());
        } else {
            let (headings, own) = stacked(&heading.cells, own);
            let mut block = Block::after(std::mem::take(&mut above), heading.number, headings, own);
            if let Some(before) = blocks.last()
                && before.headings == block.headings
                && (block.class == before.class
                    || block.above.is_empty() && rows[start - 1].number + 1 == heading.number)
            {
                block.class = before.class.clone();
                block.repeated = Some(heading.clone());
            }
            blocks.push(block);
        }
        above.extend_from_slice(next_titles);
    }
    blocks
}

/// `first` is the place of the first row that is no title.
pub fn without_headings(rows: &[Row], first: usize) -> Vec<Block> {
    let mut blocks = Vec::new();
    let (mut above, mut rest) = rows.split_at(first);
    while let Some(row) = rest.first() {
        let starts_another = |&place: &usize| {
            rest[place].names_a_class()
                && rest[place..].iter().any(|row| !row.unnumbered().is_title())
        };
        // Where most rows read like "Year 4", they are the list.
        let titles = rest.iter().filter(|row| row.names_a_class()).count();
        let end = (1..rest.len()).find(starts_another).filter(|_| 2 * titles < rest.len());
        let (own, after) = rest.split_at(end.unwrap_or(rest.len()));
        let own = own.iter().map(Row::unnumbered).collect();
        blocks.push(Block::after(above.to_vec(), row.number, Vec::new(), own));
        let titles = after.iter().take_while(|row| row.names_a_class() || row.is_a_lone_title());
        (above, rest) = after.split_at(titles.count());
    }
    blocks
}

impl Block {
    fn after(above: Vec<Row>, first_row: usize, headings: Vec<String>, rows: Vec<Row>) -> Self {
        let title = above.iter().rfind(|row| row.names_a_class());
        let class = title.map_or(format!("From row {first_row}"), Row::to_string);
        Self { class, above, headings, repeated: None, rows }
    }
}

/// Tables that stand side by side, with a blank column between, as one under the other.
fn stacked(headings: &[String], rows: &[Row]) -> (Vec<String>, Vec<Row>) {
    let sides: Vec<&[String]> = headings.split(String::is_empty).collect();
    if sides.len() == 1 || sides.iter().any(|side| *side != sides[0]) {
        return (headings.to_vec(), rows.to_vec());
    }
    let width = sides[0].len();
    let side = |side: usize| {
        rows.iter().filter_map(move |row| {
            let own = Row::of(row.number, row.cells.iter().skip(side * (width + 1)).take(width))?;
            Some(Row { is_hidden: row.is_hidden, ..own })
        })
    };
    (sides[0].to_vec(), (0..sides.len()).flat_map(side).collect())
}
