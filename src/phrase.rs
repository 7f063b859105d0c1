//! Small pieces of English that sentences are built from.

use std::fmt::Display;

/// "1, 2 and 3"
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " and ")
}

/// "1, 2 or 3"
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " or ")
}

/// "1 + 2 + 3"
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(between)
}

/// "1 gem", "2 gems"
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "one child", "four children", "13 children"
pub fn children(count: usize) -> String {
    const WORDS: &str = "no one two three four five six seven eight nine ten";
    let number = WORDS.split(' ').nth(count).map_or(count.to_string(), String::from);
    format!("{number} {}", if count == 1 { "child" } else { "children" })
}

/// "2:05"
pub fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "once", "twice", "3 times"
pub fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => counted(count, "time"),
    }
}

/// With a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| first.to_uppercase().chain(letters).collect())
}

/// With a capital letter and a full stop.
pub fn sentence(text: impl Display) -> String {
    capitalised(&format!("{text}."))
}

/// With a true minus sign: "−3".
pub fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

fn list<T: Display>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{}{last_joint}{last}", items.join(", ")) }
}
