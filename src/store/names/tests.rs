use std::{io::Write, path::Path};

use super::{workbook::Workbook, *};

fn read(text: &str) -> Result<Reading> {
    Table::of_text(text)?.read(&Answers::default())
}

fn names(reading: &Reading) -> String {
    crate::phrase::joined(reading.pupils().iter().map(|pupil| &pupil.name), " · ")
}

#[test]
fn every_usual_layout_gives_the_same_names() {
    for text in [
        "Łucja Nowak\nSiôn Ellis",
        "\u{feff}Łucja Nowak\r\n\r\n  Sio\u{302}n  Ellis \r\n",
        "Łucja Nowak\rSiôn Ellis\r",
        "Class 4B\nMrs Oak\n\nŁucja Nowak,\nSiôn Ellis,\n,\n",
        "NAME\n\"Łucja Nowak\"\nSiôn Ellis",
        "Register, autumn\nUPN;Surname;Forename\n1;Nowak;Łucja\n;;\n2;Ellis;Siôn",
        "sep=,\nfirst_name,Class,Last Name\nŁucja,4B,Nowak\nSiôn,4B,Ellis",
        "Pupils\nAge\tPupil\n8\tŁucja Nowak\n9\tSiôn Ellis\n",
        "Pupils;;\nSurname;Known as;Forename\nNowak;;Łucja\nEllis;Siôn;John\nTotal: 2;;",
        "Name,Mr Oak\n\nPupil,Age\nŁucja Nowak,8\nSiôn Ellis,9",
        "Surname,Name\nNowak,Łucja Nowak\nEllis,Siôn",
        "Year 4\n1) Łucja Nowak\n2) Siôn Ellis",
        "1\tŁucja Nowak\n2\tSiôn Ellis",
        "Student,Forename,Surname\nA1,Łucja,Nowak\nStudent,Forename,Surname\nA2,Siôn,Ellis",
        "Name,Age,,Name,Age\nŁucja Nowak,8,,Siôn Ellis,9",
    ] {
        assert_eq!(names(&read(text).unwrap()), "Łucja Nowak · Siôn Ellis", "{text}");
    }
    assert_eq!(names(&read("Child, Jo\nEllis, Siôn").unwrap()), "Child, Jo · Ellis, Siôn");
    assert_eq!(names(&read("Name\nNowak, Łucja").unwrap()), "Nowak, Łucja");
    assert_eq!(names(&read("Forename,Surname\nThomas,Thomas").unwrap()), "Thomas Thomas");
}

#[test]
fn the_lists_that_were_misread_give_their_right_pupils() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/class-lists");
    let Ok(readme) = std::fs::read_to_string(folder.join("README.md")) else {
        return eprintln!("skipped: {} is missing", folder.display());
    };
    let rows: Vec<_> =
        readme.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` | ")).collect();
    assert!(!rows.is_empty());
    for (file, right) in rows {
        let reading =
            open_list(&folder.join(file)).and_then(|table| table.read(&Answers::default()));
        match file {
            "side-by-side.csv" => assert_eq!(names(&reading.unwrap()), "Amy · Ben · Chloe · Dev"),
            "stray-quote.txt" => assert!(reading.unwrap_err().0.contains("row 2 has a quote mark")),
            _ => assert_eq!(names(&reading.unwrap()), right.trim_end_matches(" |"), "{file}"),
        }
    }
}

#[test]
fn each_row_that_is_left_out_is_named() {
    let reading = read("Class 4B\r\n\r\nName,Age\r\nAmy,8\r\n\r\n,9\r\nAverage,8").unwrap();
    let expected = [
        "row 1, “Class 4B”: it is above the list",
        "row 6, “9”: it has no name",
        "row 7, “Average”: it sums up the others",
    ];
    assert_eq!(reading.left_out(), expected);
}

#[test]
fn columns_that_are_in_doubt_give_no_pupils_until_they_are_named() {
    for (text, columns) in [
        ("Nowak,Łucja,4B", ["2", "1"]),
        ("Enw,Cyfenw\nŁucja,Nowak", ["enw", "Cyfenw"]),
        ("Forename,Surname,Forename,Surname\nŁucja,Nowak,Ewa,Nowak", ["1", "2"]),
    ] {
        assert!(read(text).unwrap().name_columns.is_empty(), "{text}");
        let table = Table::of_text(text).unwrap();
        let answers = table.answers_naming(&columns.map(String::from)).unwrap();
        assert_eq!(names(&table.read(&answers).unwrap()), "Łucja Nowak");
    }
}

#[test]
fn an_unknown_group_or_year_is_asked_about() {
    let table =
        Table::of_text("Name,Group,Working at\nA,STRETCH,Y3\nB,Suport,year 2\nC,,7").unwrap();
    let needs = |reading: &Reading| {
        Vec::from_iter(reading.pupils().iter().map(|pupil| (pupil.group, pupil.year)))
    };
    let reading = table.read(&Answers::default()).unwrap();
    assert_eq!(
        needs(&reading),
        [(Some(PupilGroup::Stretch), Some(3)), (None, Some(2)), (None, None)]
    );
    assert!(reading.unknown_groups == ["suport"] && reading.unknown_years == ["7"]);
    let answers = Answers {
        groups: [("suport".into(), Some(PupilGroup::Support))].into(),
        ..Answers::default()
    };
    assert_eq!(needs(&table.read(&answers).unwrap())[1].0, Some(PupilGroup::Support));
}

#[test]
fn what_is_unclear_or_too_much_gets_a_message() {
    for (text, said) in [
        ("Name\n", "no names"),
        ("Name,Age\n", "no names"),
        ("<html><table><tr><td>Amy", "Save As"),
        ("Name,Age\nJones, Amy,8", "more columns"),
        ("\"Amy\nBen\"\nCara", "stray quote"),
        ("Name,Note\nAmy,\"left\nBen,", "never closed"),
        (&"A\n".repeat(201), "200"),
        (&"A\n".repeat(5000), "1000 rows"),
    ] {
        assert!(read(text).unwrap_err().0.contains(said), "{text}");
    }
}

/// openpyxl saved it, with a merged title, a date, a hidden sheet and a second class.
#[test]
fn a_workbook_is_read_from_its_first_sheet() {
    let table = Workbook::of(include_bytes!("../../../tests/class-list.xlsx").into())
        .and_then(Workbook::likeliest_sheet)
        .unwrap();
    let reading = table.read(&Answers::default()).unwrap();
    assert_eq!(names(&reading), "Łucja Nowak · Siôn Ellis");
    assert_eq!(Vec::from_iter(reading.pupils().iter().map(|pupil| pupil.year)), [Some(3), None]);
    assert!(reading.left_out().iter().any(|said| said.contains("the sheet “6C”")));
    assert_eq!(table.sheet_named("6c").unwrap().sheets().map(|(_, own)| own), Some(1));
}

#[test]
fn a_workbook_that_is_damaged_or_unpacks_too_far_is_refused() {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    archive.start_file("xl/sharedStrings.xml", stored).unwrap();
    archive.write_all(&vec![b' '; 33 << 20]).unwrap();
    let refusal = |bytes: &[u8]| Workbook::of(bytes.into()).err().unwrap().0;
    assert!(refusal(archive.finish().unwrap().get_ref()).contains("32 MB"));
    assert!(refusal(b"Amy\nBen").contains("not an Excel workbook"));
}

#[test]
fn the_further_lists_give_their_right_pupils_or_ask() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/class-lists/more");
    if !folder.is_dir() {
        return eprintln!("skipped: {} is missing", folder.display());
    }
    let open = |file: &str| open_list(&folder.join(file));
    let read = |file: &str| open(file).unwrap().read(&Answers::default()).unwrap();
    for (file, right) in [
        ("errors.xlsx", "Amy Jones · Ben Smith"),
        ("name-and-preferred.csv", "Ben Smith · Amy Jones · Seun Ade"),
        ("role.csv", "Ada Quill · Bo Tarn"),
        ("boys-girls.txt", "Ben Smith · Tom Lee · Amy Jones · Mia Khan"),
        ("group-no-head.txt", "Amy Jones · Ben Smith · Mia Khan"),
        ("excel-1252-curly.csv", "Amy Jones · Ben O’Neil"),
    ] {
        assert_eq!(names(&read(file)), right, "{file}");
    }
    for (file, count) in
        [("filtered-4B.xlsx", 30), ("cover-sheet.xlsx", 5), ("report-footer.csv", 5)]
    {
        assert_eq!(read(file).pupils().len(), count, "{file}");
    }
    assert_eq!(read("filtered-4B.xlsx").left_out(), ["90 hidden rows"]);
    let groups = read("group-no-head.txt").pupils().into_iter().map(|pupil| pupil.group);
    assert_eq!(Vec::from_iter(groups), PupilGroup::ALL.map(Some));
    for file in ["merged-name.xlsx", "parent-name.csv"] {
        assert!(read(file).name_columns.is_empty(), "{file}");
    }
    for file in ["two-classes.csv", "two-blocks-extra-col.csv"] {
        let reading = read(file);
        assert!(reading.classes == ["4A", "4B"] && reading.entries.is_empty(), "{file}");
    }
    for (file, said) in
        [("html-as.xls", "Save As"), ("shared-long.xlsx", "more text than Excel allows")]
    {
        assert!(open(file).err().unwrap().0.contains(said), "{file}");
    }
}

#[test]
fn a_row_that_is_unlike_its_neighbours_has_no_tick_until_it_is_given_one() {
    let class = "Amy Jones\nBen Okafor\nCara Singh\nDev Patel\nEwa Nowak";
    let in_columns = class.replace('\n', ",F,8\n") + ",F,8";
    for (text, odd) in [
        (format!("{class}\nPage 1 of 2"), "Page 1 of 2"),
        (format!("{class}\nMrs Oak"), "Mrs Oak"),
        (format!("{class}\noffice@school"), "office@school"),
        (format!("{class}\nPlease return this to the office"), "Please return this to the office"),
        (format!("{class}\n\nGenerated by Arbor"), "Generated by Arbor"),
        (format!("Owls\n{class}"), "Owls"),
        (format!("Name,Sex,Age\n{in_columns}\nOak Primary"), "Oak Primary"),
        (
            format!("Name,Status\n{},Current\nFin Bell,Left", class.replace('\n', ",Current\n")),
            "Fin Bell",
        ),
    ] {
        let table = Table::of_text(&text).unwrap();
        let reading = table.read(&Answers::default()).unwrap();
        assert_eq!(names(&reading), class.replace('\n', " · "), "{text}");
        assert!(reading.left_out()[0].contains(odd), "{text}");
        let doubted = reading.entries.iter().filter(|entry| !entry.is_ticked).map(|entry| entry.id);
        let answers = Answers { turned: doubted.collect(), ..Answers::default() };
        assert!(names(&table.read(&answers).unwrap()).contains(odd), "{text}");
    }
}

#[test]
fn names_that_are_only_unusual_are_pupils() {
    for text in [
        "Amy Jones\nSuharto\nBen Okafor\nAnna van der Berg\n李明\nMaría José de la Cruz Ruiz",
        "Amy Jones\nBen Okafor\nCara Singh\nDev Patel\nEwa Nowak\n\nMary Jane O'Neil-Ross",
        "Amy B\nAmy K\nBen\nCara\nDev",
        "Amy\n\nBen Okafor\n\nCara Singh\n\nDev Patel",
        "Name,Score\nAmy,7\nBen,\nCara,9",
        "Name\nPupil 1\nPupil 2\nPupil 3",
    ] {
        assert_eq!(read(text).unwrap().left_out(), [""; 0], "{text}");
    }
}

#[test]
fn a_second_class_is_asked_about() {
    for (text, classes) in [
        ("Name,Class\nAmy,4A\nBen,4a\nMia,4B", ["4A", "4B"]),
        ("Class 4A\nAmy\nBen\n\nClass 4B\nMrs Oak\nMia", ["Class 4A", "Class 4B"]),
        ("4A\nName,Age\nAmy,8\nBen,8\n4B\nName,Age\nMia,8", ["4A", "4B"]),
        ("Name\nAmy\nBen\n\nName,Age\nMia,8", ["From row 1", "From row 5"]),
    ] {
        let table = Table::of_text(text).unwrap();
        let with = |classes| table.read(&Answers { classes, ..Answers::default() }).unwrap();
        assert!(with(None).classes == classes && with(None).pupils().is_empty(), "{text}");
        assert_eq!(names(&with(Some(Classes::Only(classes[1].into())))), "Mia");
        assert_eq!(names(&with(Some(Classes::AllAsOne))), "Amy · Ben · Mia");
        let each = with(Some(Classes::EachItsOwn)).pupils_by_class();
        assert_eq!(Vec::from_iter(each.iter().map(|(_, pupils)| pupils.len())), [2, 1]);
    }
}

#[test]
fn a_preferred_name_takes_the_first_names_place() {
    for (full, preferred, right) in [
        ("Benjamin van Dijk", "Ben", "Ben van Dijk"),
        ("Smith, Benjamin", "Ben", "Smith, Ben"),
        ("SMITH Benjamin", "Ben", "SMITH Ben"),
        ("John Paul Smith", "Paul", "Paul Smith"),
        ("Benjamin Smith", "Ben Smith", "Ben Smith"),
    ] {
        assert_eq!(names(&read(&format!("Name;Known as\n{full};{preferred}")).unwrap()), right);
    }
}

#[test]
fn a_list_opens_in_the_encodings_that_excel_saves() {
    let text = "Name\r\nHélène\r\nSiôn O’Neil\r\n";
    let utf_16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    for bytes in [text.into(), encoding_rs::WINDOWS_1252.encode(text).0.to_vec(), utf_16.collect()]
    {
        let file = tempfile::NamedTempFile::with_suffix(".csv").unwrap();
        std::fs::write(&file, bytes).unwrap();
        let reading = open_list(file.path()).unwrap().read(&Answers::default()).unwrap();
        assert_eq!(names(&reading), "Hélène · Siôn O’Neil");
    }
}

fn open_list(path: &std::path::Path) -> Result<Table> {
    Table::open(&crate::native::files::bring_as(path, crate::store::Sort::List)?)
}
