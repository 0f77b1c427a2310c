//! IDX files, sound and damaged.

use std::{fs, io::Write, path::Path};

use flate2::{Compression, write::GzEncoder};
use gradloom::prelude::*;

use crate::support::devices::assert_fails;

fn idx(sizes: &[u32], elements: &[u8]) -> Vec<u8> {
    let header = [0, 0, 8, sizes.len() as u8]
        .into_iter()
        .chain(sizes.iter().flat_map(|size| size.to_be_bytes()));
    header.chain(elements.iter().copied()).collect()
}

fn of_type(code: u8, mut file: Vec<u8>) -> Vec<u8> {
    file[2] = code;
    file
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

const IMAGES: &str = "train-images-idx3-ubyte";
const LABELS: &str = "train-labels-idx1-ubyte";

fn images() -> Vec<u8> {
    idx(&[3, 1, 2], &[0, 255, 51, 102, 255, 0])
}

fn read(files: &[(&str, Vec<u8>)]) -> gradloom::Result<Idx> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    Idx::train(folder.path())
}

#[test]
fn idx_files_read_alike_however_they_were_saved() {
    let (plain, labels, gzipped) = (images(), idx(&[3], &[7, 0, 2]), format!("{IMAGES}.gz"));
    let forms = [
        (IMAGES, plain.clone()),
        (&gzipped, gzip(&plain)),
        (&gzipped, plain.clone()),
        (IMAGES, gzip(&plain)),
        ("train-images.idx3-ubyte", plain),
    ];
    for form in forms {
        let data = read(&[form, (LABELS, labels.clone())]).unwrap();
        let (x, y) = data.batch(&[1, 0]).unwrap();
        assert_eq!((data.len(), data.classes(), x.shape()), (3, 8, &[2, 1, 1, 2][..]));
        assert_eq!((x.to_vec::<f32>(), y.to_vec::<i64>()), (vec![0.2, 0.4, 0.0, 1.0], vec![0, 7]));
    }
}

#[test]
fn idx_files_of_every_type_keep_their_values() {
    type Encode = fn(i8) -> Vec<u8>;
    let types: [(u8, &str, Encode); 5] = [
        (0x09, "byte", |n| n.to_be_bytes().into()),
        (0x0b, "short", |n| i16::from(n).to_be_bytes().into()),
        (0x0c, "int", |n| i32::from(n).to_be_bytes().into()),
        (0x0d, "float", |n| f32::from(n).to_be_bytes().into()),
        (0x0e, "double", |n| f64::from(n).to_be_bytes().into()),
    ];
    for (code, ending, encode) in types {
        let file = |sizes: &[u32], numbers: &[i8]| {
            of_type(code, idx(sizes, &Vec::from_iter(numbers.iter().copied().flat_map(encode))))
        };
        let images = (&*IMAGES.replace("ubyte", ending), file(&[2, 1, 2], &[1, -2, 3, 127]));
        let data = read(&[images, (LABELS, gzip(&file(&[2], &[-100, 9])))]).unwrap();
        let (x, y) = data.batch(&[1, 0]).unwrap();
        assert_eq!(
            (x.to_vec::<f32>(), y.to_vec::<i64>()),
            (vec![3.0, 127.0, 1.0, -2.0], vec![9, -100])
        );
        assert_eq!(data.classes(), 10);
    }
    for label in [0.5, f32::NAN] {
        let labels = of_type(0x0d, idx(&[1], &label.to_be_bytes()));
        assert_fails(Idx::from_bytes(&idx(&[1, 1, 1], &[0]), &labels), &["the labels", "no class"]);
    }
}

#[test]
fn a_bad_idx_file_is_named_with_the_cause() {
    let labels = || (LABELS, idx(&[3], &[7, 0, 2]));
    assert_fails(Idx::train(Path::new("nowhere")), &["nowhere", IMAGES, "no such folder"]);
    assert_fails(read(&[(IMAGES, images())]), &[LABELS, "is missing"]);
    assert_fails(
        read(&[(IMAGES, images()), (LABELS, idx(&[2], &[7, 0]))]),
        &[LABELS, "2 labels", IMAGES, "3 images"],
    );
    let mut corrupt = gzip(&images());
    let checksum = corrupt.len() - 8;
    corrupt[checksum] ^= 0xff;
    for (contents, cause) in [
        (labels().1, "does not hold images"),
        (b"<html>404</html>".to_vec(), "not an IDX file"),
        ([images(), vec![0]].concat(), "more than the 6 bytes"),
        (idx(&[u32::MAX; 3], &[]), "past the limit"),
        (idx(&[0, 2, 2], &[]), "holds no images"),
        (of_type(0x0d, images()), "need 24 bytes of images, but it has 6"),
        (of_type(0x0a, images()), "not an IDX file"),
        (corrupt, "damaged"),
    ] {
        assert_fails(read(&[(IMAGES, contents), labels()]), &[IMAGES, cause]);
    }
    for whole in [images(), gzip(&images())] {
        for length in 0..whole.len() {
            assert_fails(
                read(&[(IMAGES, whole[..length].to_vec()), labels()]),
                &[IMAGES, "cut off"],
            );
        }
    }
    let [wide, tall] = [images(), idx(&[3, 2, 1], &[0; 6])]
        .map(|images| read(&[(IMAGES, images), labels()]).unwrap());
    assert_fails(tall.check_matches(&wide), &[IMAGES, "[2, 1]", "[1, 2]"]);
}
