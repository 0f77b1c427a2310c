//! IDX files, sound and damaged.

use std::{fs, io::Write, path::Path};

use flate2::{Compression, write::GzEncoder};
use gradloom::prelude::*;

use crate::devices::assert_fails;

fn idx(sizes: &[u32], elements: &[u8]) -> Vec<u8> {
    let header = [0, 0, 8, sizes.len() as u8]
        .into_iter()
        .chain(sizes.iter().flat_map(|size| size.to_be_bytes()));
    header.chain(elements.iter().copied()).collect()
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
        ([&[0, 0, 0x0d], &images()[3..]].concat(), "only unsigned bytes"),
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
