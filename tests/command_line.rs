//! The command line, as another program meets it. The PDF checks need `qpdf`, poppler and `zbarimg`.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};
use tempfile::tempdir;

fn command(words: &str, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_brickwork"));
    // An underscore stands for a space inside one argument.
    command.args(words.split_whitespace().map(|word| word.replace('_', " "))).current_dir(folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.env("XDG_DATA_HOME", std::path::absolute(folder).unwrap());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(words: &str, input: &str, folder: &Path) -> Output {
    let mut child = command(words, folder).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn records(words: &str, input: &str, folder: &Path) -> Vec<Value> {
    let output = run(&format!("{words} --json"), input, folder);
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn refusal(words: &str, input: &str, folder: &Path) -> String {
    let output = run(words, input, folder);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{words}: {output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// What a PDF tool prints. `None` if it is not installed, which only CI treats as a failure.
fn tool(name: &str, arguments: &[&str], folder: &Path) -> Option<String> {
    let Ok(output) = Command::new(name).args(arguments).current_dir(folder).output() else {
        assert!(std::env::var_os("CI").is_none(), "{name} is not installed");
        eprintln!("skipped: {name} is not installed");
        return None;
    };
    assert!(output.status.success(), "{name}: {output:?}");
    Some(String::from_utf8(output.stdout).unwrap())
}

fn here() -> &'static Path {
    Path::new(".")
}

#[test]
fn every_listed_mode_is_generated_shown_and_solved_alike() {
    let kinds = records("kinds", "", here()).remove(0);
    assert_eq!(kinds[0]["modes"][0]["years"], json!([1, 6]));
    for kind in kinds.as_array().unwrap() {
        for mode in kind["modes"].as_array().unwrap() {
            let words = format!(
                "generate {} --set mode={} --seed 4B",
                kind["id"].as_str().unwrap(),
                mode["id"].as_str().unwrap()
            );
            let made = records(&words, "", here()).remove(0);
            assert_eq!(
                (&made["kind"], &made["mode"], &made["level"]),
                (&kind["id"], &mode["id"], &json!("standard"))
            );
            assert_eq!(
                records(&format!("show {}", made["code"].as_str().unwrap()), "", here())[0],
                made
            );
            let solved = records("solve -", &made.to_string(), here()).remove(0);
            assert_eq!((&solved["solutions"], &solved["explained"]), (&json!(1), &json!(true)));
            assert_eq!(
                (&solved["solution"], &solved["steps"]),
                (&made["solution"], &made["steps"])
            );
        }
    }
}

#[test]
fn a_seed_repeats_and_an_empty_one_does_not() {
    let codes = |seed| run(&format!("generate pyramid --count 3 --seed={seed}"), "", here()).stdout;
    assert_eq!(codes("Friday"), codes("friday"));
    assert_ne!(codes(""), codes(""));
}

#[test]
fn solve_counts_each_line_and_refuses_a_bad_one_by_its_number() {
    let line = |rows: Value| {
        json!({ "kind": "pyramid", "puzzle": { "rows": rows }, "note": 1 }).to_string()
    };
    let input = format!(
        "\u{feff}{}\r\n\r\n{}\n",
        line(json!([[5], [9, null]])),
        line(json!([[5], [null, null]]))
    );
    let counts: Vec<Value> = records("solve -", &input, here())
        .iter()
        .map(|record| json!([record["solutions"], record["solution"]]))
        .collect();
    assert_eq!(counts, [json!([0, null]), json!(["many", null])]);
    assert!(
        refusal("solve -", &format!("{input}{}", line(json!([[5], [9]]))), here())
            .contains("line 4: row 2")
    );
    assert!(refusal("solve -", "not JSON", here()).contains("line 1"));
}

#[test]
fn bad_requests_name_the_cause_and_write_nothing() {
    let folder = tempdir().unwrap();
    for (words, said) in [
        ("generate pyramid --set rows=2", "rows must be 3 to 7"),
        ("generate pyramid --set rows=8", "rows must be 3 to 7"),
        ("generate pyramid --set largest=0", "largest must be 1 to 1000000"),
        (
            "generate pyramid --set largest=1000000000000000000000000000000",
            "largest must be 1 to 1000000",
        ),
        ("generate pyramid --set colour=red", "no setting “colour”"),
        ("generate pyramid --set mode=algebra --year 2", "year 6"),
        ("generate pyramid --year 7", "1..=6"),
        ("generate pyramid --edition 1", "--save"),
        ("sheet pyramid --edition 0 --out a.pdf", "code"),
        ("generate pyramid --level mixed", "only a sheet"),
        ("generate pyramids", "choose pyramid"),
        ("show 08639-KXMXW-9YX2", "mistyped"),
        ("open missing.ron", "missing.ron"),
        ("sheet pyramid --out a.pdf --count 41", "1..=40"),
        ("sheet pyramid --out a.pdf --pupils 201", "1..=200"),
        ("sheet pyramid --out a.pdf --mix 0/0/0", "25/50/25"),
        ("sheet pyramid --out a.pdf --different", "--pupils"),
        ("sheet pyramid --out a.pdf --count 40 --set rows=3 --set largest=1", "enough different"),
        ("sheet pyramid --out no/such/folder.pdf", "could not be written"),
    ] {
        let message = refusal(words, "", folder.path());
        assert!(message.contains(said), "{words}: {message}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_is_one_plain_message() {
    let message = refusal("", "", here());
    assert!(
        message.starts_with("brickwork: the window could not open") && message.lines().count() == 1,
        "{message}"
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command("generate pyramid --count 100000 --json", here()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_sheet_is_a_sound_pdf_whose_numbers_and_names_read_back() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("4B.csv"), "Surname,First name\nNowak,Łucja\nNguyễn,An\n")
        .unwrap();
    let words = "sheet pyramid --out week --names 4B.csv --different --level mixed --title Dosbarth_Tŷ_Siôn_(1\\2) --paper letter";
    let made = records(words, "", folder.path());
    let listed: Vec<String> = made
        .iter()
        .map(|record| format!("{}{}", record["pupil"], &record["level"].as_str().unwrap()[..1]))
        .collect();
    assert_eq!(listed.join(" "), "0e 0e 0s 0s 0s 0c 1e 1e 1s 1s 1s 1c");
    tool("qpdf", &["--check", "week.pdf"], folder.path());
    let Some(text) = tool("pdftotext", &["-layout", "week.pdf", "-"], folder.path()) else {
        return;
    };
    let pages: Vec<&str> = text.split_terminator('\u{c}').collect();
    assert_eq!(pages.len(), 4);
    for (pupil, name) in ["Łucja Nowak", "An Nguyễn"].into_iter().enumerate() {
        assert!(
            [pupil, pupil + 2].iter().all(|&page| pages[page].contains(name)
                && pages[page].contains("Dosbarth Tŷ Siôn (1\\2)"))
        );
        for record in &made[6 * pupil..][..6] {
            assert!(pages[pupil].contains(record["code"].as_str().unwrap()));
            for (field, page) in
                [(&record["puzzle"]["rows"], pupil), (&record["solution"], pupil + 2)]
            {
                let bricks = field
                    .as_array()
                    .unwrap()
                    .iter()
                    .flat_map(|row| row.as_array().unwrap())
                    .filter(|brick| !brick.is_null());
                bricks.for_each(|brick| {
                    assert!(
                        pages[page].split_whitespace().any(|word| word
                            .replace(',', "")
                            .parse()
                            .ok()
                            == brick.as_i64()),
                        "{brick}"
                    )
                });
            }
        }
    }
}

#[test]
fn a_character_that_no_font_has_is_named() {
    let folder = tempdir().unwrap();
    let output = run("sheet pyramid --out a.pdf --title A\u{378}", "", folder.path());
    assert!(
        output.status.success() && String::from_utf8(output.stderr).unwrap().contains("(U+0378)")
    );
}

#[test]
fn a_saved_class_set_prints_again_with_each_pupils_own_answers() {
    let folder = tempdir().unwrap();
    let made = records(
        "sheet pyramid,towers --pupils 3 --different --title Week_1 --save week --out a",
        "",
        folder.path(),
    );
    assert_eq!(records("sheet --from week.ron --answers only --out b", "", folder.path()), made);
    assert!(
        refusal("sheet --from week.ron --count 3 --out c", "", folder.path()).contains("--count")
    );
    let Some(text) = tool("pdftotext", &["b.pdf", "-"], folder.path()) else { return };
    assert!(text.matches("Answers: Week 1").count() >= 3 && !text.contains("Name:"));
}

#[test]
fn save_replaces_nothing_but_a_pack_and_writes_nothing_if_the_sheet_fails() {
    let folder = tempdir().unwrap();
    let board = fs::read("saves/inked-pyramid.ron").unwrap();
    fs::write(folder.path().join("board.ron"), &board).unwrap();
    let said = refusal("sheet pyramid --save board.ron --out a.pdf", "", folder.path());
    assert!(said.contains("other than a pack"), "{said}");
    refusal("sheet pyramid --save new.ron --out missing/a.pdf", "", folder.path());
    assert_eq!(fs::read(folder.path().join("board.ron")).unwrap(), board);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    for _ in 0..2 {
        records("sheet pyramid --save new.ron --out a.pdf", "", folder.path());
    }
}

/// Only Linux takes the desk's place from `XDG_DATA_HOME`.
#[cfg(target_os = "linux")]
#[test]
fn results_reads_old_and_new_goes_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("brickwork");
    assert!(records("results", "", folder.path()).is_empty() && !home.exists());
    fs::create_dir_all(home.join("desk-v3/goes")).unwrap();
    let copied =
        Command::new("cp").args(["-r", "tests/desks/format-2"]).arg(home.join("desk")).status();
    assert!(copied.unwrap().success());
    let page = r#"(format: 3, holds: [(id: 1, who: (class: None, player: Board), when: "2027-01-04T09:00:00",
        kind: "pyramid", code: None, year: None, stars: None, hints: 0, seconds: 9, turns: 1,
        answers: [(2, "845 − 399", "554", Some("446"), Unaided), (4, "9 − 4", "5", None, Hint)])])"#;
    fs::write(home.join("desk-v3/goes/0000000000000001.ron"), page).unwrap();

    let all = records("results", "", folder.path());
    let answers = &all[7]["answers"];
    assert_eq!(
        (&answers[0]["right"], &answers[0]["slip"]["id"]),
        (&json!(false), &json!("smaller-from-larger"))
    );
    assert_eq!(
        answers[1],
        json!({ "question": "9 − 4", "entry": "5", "right": true, "slip": null, "help": "hint" })
    );
    let class = records("results --class 4b", "", folder.path());
    let who = Vec::from_iter(
        class.iter().map(|go| (go["name"].as_str().unwrap(), go["pupil"].is_string())),
    );
    assert_eq!(
        who,
        [
            ("Tom Okafor", true),
            ("Zebedee Marsh", true),
            ("Amy Lee", false),
            ("Harriet Vane", false)
        ]
    );
    let csv = String::from_utf8(run("results", "", folder.path()).stdout).unwrap();
    assert!(
        csv.starts_with("When,Pupil,") && csv.ends_with(",1,1,Took 845 − 399 to be 554,,no\n"),
        "{csv}"
    );
    assert!(refusal("results --class 5A", "", folder.path()).contains("“4B” and “6C”"));
    assert_eq!(fs::read_dir(home.join("desk-v3")).unwrap().count(), 1);
}

#[test]
fn explain_gives_the_result_the_models_and_the_slip() {
    let record = &records("explain 4,003 - 1278 --year 4 --answer 2835", "", here())[0];
    assert_eq!(
        [&record["result"], &record["models"][0]["id"], &record["right"], &record["slip"]["id"]],
        [&json!(2725), &json!("column"), &json!(false), &json!("exchange-across-zero")]
    );
    let record = &records("explain 17/5", "", here())[0];
    assert_eq!(
        (&record["result"], &record["value"], record.get("right")),
        (&json!("3 r 2"), &json!("3 2/5"), None)
    );
    assert_eq!(records("explain -3+5", "", here())[0]["result"], 2);
    assert!(refusal("explain 5 ÷ 0", "", here()).contains("by zero"));
}

#[test]
fn a_step_lists_its_calculations() {
    let wall = r#"{"kind":"pyramid","puzzle":{"rows":[["£1.70"],["£0.90",null]]}}"#;
    assert_eq!(
        records("solve -", wall, here())[0]["steps"][0]["calculations"],
        json!([{ "operands": ["£1.70", "£0.90"], "op": "-", "result": "£0.80" }])
    );
}

#[test]
fn an_objective_is_found_by_a_teachers_word_and_gives_puzzles_on_just_that() {
    let all = records("objectives", "", here());
    assert!(all.is_sorted_by_key(|objective| objective["year"].as_u64()));
    let best = records("objectives borrowing --year 4", "", here()).remove(0);
    assert_eq!((&best["id"], &best["year"]), (&json!("column-subtraction-4"), &json!(4)));
    assert_eq!(best["after"][0], "column-subtraction-3");
    for puzzle in records("generate --for column-subtraction-4 --count 3 --seed a", "", here()) {
        assert_eq!(puzzle["kind"], "pyramid");
        for step in puzzle["steps"].as_array().unwrap() {
            assert_eq!(step["calculations"][0]["op"], "-");
        }
    }
    for (words, said) in [
        ("generate --for bus-stop", "did you mean short-division"),
        ("generate --for=", "`brickwork objectives` lists them"),
        ("generate --for times-7 --year 2", "is for year 4"),
        ("generate --for times-7 --set foo=1", "only size or rows"),
        ("generate pyramid --edition 1", "--save"),
    ] {
        assert!(refusal(words, "", here()).contains(said), "{words}");
    }
}

#[test]
fn each_sheets_qr_code_reads_back_at_150_dpi_as_a_link_to_its_own_puzzles() {
    let site = "https://a-primary-school.example/maths/brickwork/";
    for (pupils, more) in [(3, "--different --sides 1"), (1, "--count 40")] {
        let folder = tempdir().unwrap();
        let words = format!(
            "sheet pyramid,sudoku --pupils {pupils} {more} --answers none --site {site} --out a.pdf"
        );
        let printed = records(&words, "", folder.path());
        let link_of = |pupil: usize| {
            let own = printed.iter().filter(|record| record["pupil"] == pupil);
            let codes =
                Vec::from_iter(own.map(|record| record["code"].as_str().unwrap().replace('-', "")));
            format!("{site}#{}", codes.join(","))
        };
        for pupil in 0..pupils {
            let page = (pupil + 1).to_string();
            let drawing = ["-r", "150", "-png", "-f", &page, "-singlefile", "a.pdf", "page"];
            let read = tool("pdftoppm", &drawing, folder.path()).and_then(|_| {
                tool(
                    "zbarimg",
                    &["--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", "page.png"],
                    folder.path(),
                )
            });
            assert!(read.as_ref().is_none_or(|read| read.trim() == link_of(pupil)), "{read:?}");
        }
    }
    let folder = tempdir().unwrap();
    assert!(
        refusal("sheet pyramid --out a.pdf --site ftp://a", "", folder.path())
            .contains("not a web address")
    );
}
