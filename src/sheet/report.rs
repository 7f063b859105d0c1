//! The dated pages for a parents' evening or the head: one for the class, and one for each child.

use super::{
    Pages,
    frame::{BODY, Heading, PageFrame, RULE, SMALL, write},
    steps,
};
use crate::{
    assessment::{ChildReport, RULE as STANDING_RULE, Report},
    objectives::Objective,
    pack::Print,
    phrase,
    scene::{Rect, Scene, Style, pt, shaping},
    store::Standing,
};

const COUNT_WIDTH: f32 = 46.0;
const INDENT: f32 = 12.0;
/// A child's page must stay one page in July.
const MOST_LISTED: usize = 10;

pub struct ReportPages {
    frame: PageFrame,
    /// Each with whose it is.
    pages: Vec<(Heading, Vec<Scene>)>,
    warnings: Vec<String>,
}

impl ReportPages {
    /// `print` gives the paper and the logo.
    pub fn new(report: &Report, print: &Print) -> Self {
        let print = Print { class: report.class.clone(), fresh_leaf: false, ..print.clone() };
        let frame = PageFrame::titled("Maths report", print);
        let date = report.date.strftime("%-d %B %Y");
        let term = report.term_began.strftime("%-d %B");
        let mut all = Self { frame, pages: Vec::new(), warnings: Vec::new() };
        if !report.objectives.is_empty() || report.children.len() > 1 {
            all.add(format!("The whole class, {date}"), |width| class_blocks(report, width));
        }
        for (number, child) in (1..).zip(&report.children) {
            let mut name = child.name.as_str();
            if !shaping::can_set(name) {
                all.warnings.push(format!("no font here can print name {number}; write it in"));
                name = "________________";
            }
            all.add(format!("{name}, {date}"), |width| {
                child_blocks(child, &term.to_string(), width)
            });
        }
        all
    }

    fn add(&mut self, whose: String, blocks: impl FnOnce(f32) -> Vec<Scene>) {
        let heading = Heading::Report(whose);
        let body = self.frame.page(&heading, None).1;
        let pages = steps::paginate(blocks(body.width), body);
        self.pages.extend(pages.into_iter().map(|blocks| (heading.clone(), blocks)));
    }
}

impl Pages for ReportPages {
    fn title(&self) -> &str {
        &self.frame.title
    }

    fn print(&self) -> &Print {
        &self.frame.print
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }

    fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// With no page numbers, since each goes to another home.
    fn page(&self, number: usize) -> Scene {
        let (heading, blocks) = &self.pages[number];
        let (mut scene, body) = self.frame.page(heading, None);
        steps::draw(&mut scene, body, blocks);
        scene
    }
}

fn child_blocks(child: &ChildReport, term_began: &str, width: f32) -> Vec<Scene> {
    let with_example =
        |objective: &Objective| format!("{}, such as {}", objective.title, objective.example);
    let secure = child.secure.iter().rev().map(|objective| with_example(objective));
    if child.next.is_none() && child.changed.is_empty() {
        return vec![paragraph(
            "None of this child's work has been marked in Brickwork yet.",
            BODY,
            width,
        )];
    }
    let changed = child.changed.iter().rev().map(|&(objective, [then, now])| {
        let before = match then {
            Standing::NotTried => "Begun this term".to_owned(),
            then => format!("Last term: {}", in_words(then)),
        };
        format!("{}. {before}. Now: {}.", objective.title, in_words(now))
    });
    let troubles = child.troubles.iter().map(|trouble| match trouble.mistakes.last() {
        Some(tried) => format!("Needs help with: {}. {}", trouble.topic, tried.answer.told()),
        None => format!("Needs help with: {}.", trouble.topic),
    });
    let next = troubles.chain(child.next.map(|next| next.next_step()));
    let sections = [
        (
            "What is secure".to_owned(),
            Vec::from_iter(secure),
            "Nothing has been shown to be secure yet.",
        ),
        (
            format!("What has changed since {term_began}"),
            changed.collect(),
            "Nothing new this term.",
        ),
        ("What is next".to_owned(), next.collect(), "The class's next objective."),
    ];
    let mut blocks = Vec::new();
    for (title, lines, if_none) in sections {
        blocks.push(ruled_heading(&title, width));
        blocks.extend(lines.is_empty().then(|| paragraph(if_none, BODY, width)));
        blocks.extend(lines.iter().take(MOST_LISTED).map(|line| bullet(line, width)));
        let more = lines.len().saturating_sub(MOST_LISTED);
        blocks.extend(
            (more > 0)
                .then(|| bullet(&format!("and {}", phrase::counted(more, "earlier step")), width)),
        );
    }
    blocks.push(footnote(width));
    blocks
}

fn in_words(standing: Standing) -> &'static str {
    match standing {
        Standing::Secure => "secure",
        Standing::Nearly => "nearly secure",
        Standing::NeedsHelp => "needs help",
        Standing::NotTried => "not yet known",
    }
}

fn class_blocks(report: &Report, width: f32) -> Vec<Scene> {
    let row = |title: &str, counts: [String; 5], style: Style, count_style: Style| {
        let mut row = Scene::new(width, 0.0);
        let left = width - counts.len() as f32 * COUNT_WIDTH;
        row.height = write(&mut row, Rect::new(0.0, 0.0, left - INDENT, 0.0), title, style).y;
        for (place, count) in counts.iter().enumerate() {
            let column = Rect::new(left + place as f32 * COUNT_WIDTH, 0.0, COUNT_WIDTH - 4.0, 0.0);
            row.height = row.height.max(write(&mut row, column, count, count_style).y);
        }
        row.height += 2.0;
        row.line(pt(0.0, row.height), pt(width, row.height), RULE);
        row
    };
    let [secure, nearly, help, not_tried] =
        Standing::ALL.map(|standing| standing.name().to_owned());
    let names = [secure, nearly, help, not_tried, "Secure last term".to_owned()];
    let mut blocks = vec![row("How many children", names, BODY.bold(), SMALL.bold())];
    for tally in &report.objectives {
        let [secure, nearly, help, not_tried] = tally.children;
        let counts = [secure, nearly, help, not_tried, tally.secure_before_term];
        blocks.push(row(tally.objective.title, counts.map(|count| count.to_string()), BODY, BODY));
    }
    if !report.gatherings.is_empty() {
        blocks.push(ruled_heading("What to teach next", width));
        blocks.extend(report.gatherings.iter().take(MOST_LISTED).map(|title| bullet(title, width)));
    }
    blocks.push(footnote(width));
    blocks
}

fn paragraph(words: &str, style: Style, width: f32) -> Scene {
    let mut block = Scene::new(width, 0.0);
    block.height = write(&mut block, Rect::new(0.0, 0.0, width, 0.0), words, style).y;
    block
}

fn ruled_heading(title: &str, width: f32) -> Scene {
    let mut block = Scene::new(width, 0.0);
    let foot =
        write(&mut block, Rect::new(0.0, 10.0, width, 0.0), title, BODY.bold().sized(14.0)).y;
    block.line(pt(0.0, foot), pt(width, foot), RULE);
    block.height = foot + 2.0;
    block
}

fn bullet(words: &str, width: f32) -> Scene {
    let mut block = paragraph("•", BODY, width);
    block.height = write(&mut block, Rect::new(INDENT, 0.0, width - INDENT, 0.0), words, BODY).y;
    block
}

fn footnote(width: f32) -> Scene {
    let words = format!(
        "This comes only from Brickwork's puzzles. {STANDING_RULE} The teacher may overrule that."
    );
    let mut block = Scene::new(width, 0.0);
    block.height = write(&mut block, Rect::new(0.0, 12.0, width, 0.0), &words, SMALL).y;
    block
}
