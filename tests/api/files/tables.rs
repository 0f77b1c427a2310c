//! CSV files as people save them. `python.rs` has the Parquet files that pyarrow writes.

use gradloom::{
    Result,
    data::{Csv, Table},
    prelude::*,
};

use crate::support::devices::assert_fails;

const CLEAN: &str = "size,price,kind\n1.5,10,flat\n-2e1,,\"house, large\"\n3,30,flat\n";

fn read(csv: Csv, bytes: impl AsRef<[u8]>) -> Result<Table> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.csv"), bytes).unwrap();
    csv.read(folder.path().join("a.csv"))
}

fn contents(table: Table) -> Result<String> {
    let (numbers, classes) =
        (table.columns(["size", "price"], DType::F32)?, table.classes("kind")?);
    let labels = table.labels("kind", &classes)?.to_vec::<i64>();
    Ok(format!("{:?} {:?} {classes:?} {labels:?}", table.names(), numbers.to_vec::<f32>()))
}

#[test]
fn every_way_to_save_a_table_gives_the_same() {
    let expected = r#"["size", "price", "kind"] [1.5, 10.0, -20.0, NaN, 3.0, 30.0] ["flat", "house, large"] [0, 1, 0]"#;
    let with =
        |delimiter: &str| CLEAN.replace(',', delimiter).replace(&format!("{delimiter} "), ", ");
    let utf16 =
        format!("\u{feff}{}", with("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let plain = [
        CLEAN.to_owned(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.trim_end().into(),
        with(";"),
        format!("sep=|\n{}", with("|")),
        format!("\n,,\n{}", CLEAN.replace('\n', ",\n,,,\n\n")),
        CLEAN
            .replace("size,price", " size , price")
            .replace(",10,", ", 10 , ")
            .replace(",,", ",N/A,"),
    ];
    for bytes in plain.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(
            read(Csv::new(), &bytes).and_then(contents).unwrap(),
            expected,
            "{}",
            bytes.escape_ascii()
        );
    }
    let german = format!("Houses\n\n{}", with(";").replace('.', ","));
    assert_eq!(
        read(Csv::new().skip_lines(1).decimal_comma(true), german).and_then(contents).unwrap(),
        expected
    );
    let bare = read(Csv::new().without_header(), "1,TRUE\n9007199254740993,false").unwrap();
    assert_eq!(
        bare.columns(["0", "1"], DType::I64).unwrap().to_vec::<i64>(),
        [1, 1, 9007199254740993, 0]
    );
}

#[test]
fn what_is_ambiguous_or_broken_is_an_error_that_names_the_line() {
    let fails = |bytes: &[u8], parts: &[&str]| {
        assert_fails(read(Csv::new(), bytes).and_then(contents), parts)
    };
    fails(
        b"size;price;kind\n\n1;2,5;a",
        &["a.csv", "line 3, column `price`", "\"2,5\"", "decimal_comma"],
    );
    fails(b"size,price,kind\n1,$2,a", &["line 2", "\"$2\" is not a number"]);
    fails(b"size,price,kind\n1,2,\"a\nb\"\n1,2,3,4", &["line 4 has 4 fields"]);
    fails(b"size,price,kind\n1,2", &["line 2 has 2 fields"]);
    fails(b"size,price,kind\n1,2,\"a\n3,4,b\n", &["line 2 opens a quote"]);
    fails(b"size,price,kind\n1,2,caf\xe9", &["not UTF-8 at line 2"]);
    fails(b"size,price,kind\n1,2,", &["the value is missing"]);
    fails(b"size,price,size\n1,2,3", &["several columns named `size`"]);
    fails(b"Houses,,\nsize,price,kind\n1,2,a", &["no column `size`", "skip_lines"]);
    fails(b"PK\x03\x04\0\0", &["Excel workbook"]);
    fails(b"\n", &["is empty"]);
    let table = read(Csv::new(), CLEAN).unwrap();
    assert_fails(table.column("size", DType::I64), &["\"1.5\" is not a whole number"]);
    assert_fails(table.column("price", DType::U8), &["line 3", "missing"]);
    assert_fails(table.labels("kind", &["flat"]), &["line 3", "none of the 1 classes"]);
    assert_fails(read(Csv::new(), "a\n256").unwrap().column("a", DType::U8), &["is not within u8"]);
}
