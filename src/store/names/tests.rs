use std::{io::Write, path::Path};

use super::*;

fn read(text: &str) -> Result<Reading> {
    Table::of_text(text)?.read(&Answers::default())
}

fn names(reading: &Reading) -> String {
    crate::phrase::joined(reading.pupils.iter().map(|pupil| &pupil.name), " · ")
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
            Table::open(&folder.join(file)).and_then(|table| table.read(&Answers::default()));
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
        "row 7, “Average, 8”: it is not a pupil",
    ];
    assert_eq!(reading.left_out, expected);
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
        Vec::from_iter(reading.pupils.iter().map(|pupil| (pupil.group, pupil.year)))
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
        ("Name,Age\nTotal,8", "no names"),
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
    let table = workbook::read(include_bytes!("../../../tests/class-list.xlsx")).unwrap();
    let reading = table.read(&Answers::default()).unwrap();
    assert_eq!(names(&reading), "Łucja Nowak · Siôn Ellis");
    assert_eq!(Vec::from_iter(reading.pupils.iter().map(|pupil| pupil.year)), [Some(3), None]);
    assert!(reading.left_out.iter().any(|said| said.contains("the sheet “6C”")));
}

#[test]
fn a_workbook_that_is_damaged_or_unpacks_too_far_is_refused() {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    archive.start_file("xl/sharedStrings.xml", stored).unwrap();
    archive.write_all(&vec![b' '; 33 << 20]).unwrap();
    let refusal = |bytes: &[u8]| workbook::read(bytes).err().unwrap().0;
    assert!(refusal(archive.finish().unwrap().get_ref()).contains("32 MB"));
    assert!(refusal(b"Amy\nBen").contains("not an Excel workbook"));
}
