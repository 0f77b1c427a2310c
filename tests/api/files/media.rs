//! Images, their folders and augmentations, and sound.

use std::fs;

use gradloom::{
    Interpolation,
    data::{ImageFolder, Transforms, audio, image},
    ops::InterpolateOptions,
    prelude::*,
};

use crate::support::devices::{assert_close, assert_fails, noise, on};

/// An image whose numbers a byte holds exactly.
fn picture(height: usize, width: usize) -> Tensor {
    (noise(&[3, height, width], 1).abs() * 255).round() / 255
}

#[test]
fn an_image_survives_each_format_and_damage_is_an_error() {
    let (folder, original) = (tempfile::tempdir().unwrap(), picture(40, 50));
    for name in ["a.png", "a.bmp", "a.tiff", "a.ppm", "a.webp"] {
        image::save(&original, folder.path().join(name)).unwrap();
        assert_close(&image::load(folder.path().join(name)).unwrap(), &original, 1e-6);
    }
    image::save(&original, folder.path().join("a.jpg")).unwrap();
    let jpeg = fs::read(folder.path().join("a.jpg")).unwrap();
    assert_fails(image::from_bytes(&jpeg[..jpeg.len() - 100]), &["the image"]);
    assert_fails(image::from_bytes(b"<html>"), &["it is a web page"]);
    assert_fails(image::from_bytes(b"P6 60000 60000 255 "), &["limit"]);

    // An Exif segment that says to turn it a quarter with the clock.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let turned = image::from_bytes(&[&jpeg[..2], exif, &jpeg[2..], b"a trailer"].concat()).unwrap();
    assert_eq!(turned, image::from_bytes(&jpeg).unwrap().rot90(-1, [1, 2]));
}

#[test]
fn a_folder_gives_sorted_classes_among_stray_files() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    };
    image::save(&picture(6, 8), at("dog/deep/1.PNG")).unwrap();
    image::save(&picture(8, 6).i(..1), at("cat/1.png")).unwrap();
    fs::rename(at("cat/1.png"), at("cat/1.jpg")).unwrap();
    for stray in [".DS_Store", "cat/._1.jpg", "cat/Thumbs.db", "__MACOSX/cat/1.jpg"] {
        fs::write(at(stray), "stray").unwrap();
    }
    let images = ImageFolder::open(folder.path()).unwrap();
    assert_eq!(
        (images.classes(), images.skipped()),
        (&["cat", "dog"].map(String::from)[..], &[at("cat/Thumbs.db")][..])
    );
    assert_fails(images.batch(&[0, 1]), &["1.PNG", "resize or crop"]);
    let (batch, labels) =
        images.transform(Transforms::new().center_crop(6)).batch(&[1, 0]).unwrap();
    assert_close(&batch.i(0), &picture(6, 8).i((.., .., 1..7)), 1e-6);
    assert_close(&batch.i(1), &picture(8, 6).i((0, 1..7)).expand([3, 6, 6]), 1e-6);
    assert_eq!(labels.to_vec::<i64>(), [1, 0]);

    fs::write(at("bird/notes.txt"), "").unwrap();
    assert_fails(ImageFolder::open(folder.path()), &["bird", "a class with no images"]);
    fs::write(at("bird/1.HEIC"), "").unwrap();
    assert_fails(ImageFolder::open(folder.path()), &["1.HEIC", "convert it"]);
    assert_fails(ImageFolder::open(at("dog/deep")), &["one subfolder for each class"]);
}

#[test]
fn transforms_do_what_the_ops_do() {
    on("cpu", |_| {
        manual_seed(0);
        let (x, new) = (picture(12, 18), Transforms::new);
        let of = |transforms: Transforms| transforms.apply(&x).unwrap();
        let smooth = InterpolateOptions::new().mode(Interpolation::Bilinear).antialias(true);
        assert_close(
            &of(new().resize(8)),
            &x.unsqueeze(0).interpolate_with(Some([8, 12].into()), smooth).i(0),
            1e-5,
        );
        assert_eq!(of(new().random_horizontal_flip(1.0).random_vertical_flip(0.0)), x.flip(2));
        assert_eq!(of(new().center_crop([15, 18])), x.pad([0, 0, 1, 2]));
        assert_close(
            &of(new().normalize([0.0, 0.5, 1.0], 2.0)),
            &((&x - Tensor::arange(3).reshape([3, 1, 1]) / 2) / 2),
            1e-6,
        );
        let grey = Tensor::new([0.299f32, 0.587, 0.114]).tensordot(&x, 1).unsqueeze(0);
        assert_close(&of(new().grayscale()), &grey, 1e-6);
        assert_close(&of(new().color_jitter(0.0, 0.0, 0.0, 0.5)).amax(0), &x.amax(0), 1e-6);
        assert_close(
            &of(new().color_jitter(1e-7, 1e-7, 1e-7, 1e-7).random_rotation(1e-3)),
            &x,
            1e-5,
        );
        let erased = of(new().normalize(-1.0, 1.0).random_erasing(1.0)).eq(0).sum(..).item::<i64>();
        assert!((3..250).contains(&erased), "{erased}");

        // Each image of a batch gets a crop of its own, and every place turns up.
        let crops = new().random_crop([12, 18], 1).apply(&x.expand([100, 3, 12, 18])).unwrap();
        let places =
            x.pad([1; 4]).unfold(1, 12, 1).unfold(2, 18, 1).permute([1, 2, 0, 3, 4]).flatten(0, 1);
        let matches = crops.unsqueeze(1).eq(&places).all([2, 3, 4]);
        assert!((matches.any(0).all(..) & matches.any(1).all(..)).item::<bool>());
        let bytes = (&x * 255).cast(DType::U8).i(..1);
        assert_eq!(
            new().random_resized_crop(5, [0.08, 1.0]).apply(&bytes).unwrap().shape(),
            [1, 5, 5]
        );
        assert_fails(new().apply(&(&x * 255)), &["from 0 to 1"]);
        assert_fails(new().random_crop(20, 0).apply(&x), &["too small"]);
    });
}

/// A WAV file of one channel, with a chunk of odd length before its samples.
fn wav(format: u16, bits: u16, samples: &[u8], claimed: Option<u32>) -> Vec<u8> {
    let (rate, bytes) = (8000u32, bits / 8);
    let fields = [
        &format.to_le_bytes()[..],
        &[1, 0],
        &rate.to_le_bytes(),
        &(rate * u32::from(bytes)).to_le_bytes(),
        &bytes.to_le_bytes(),
        &bits.to_le_bytes(),
        &[0, 0],
    ];
    let len = claimed.unwrap_or(samples.len() as u32);
    let chunks = [
        b"WAVEfmt \x12\0\0\0",
        &fields.concat()[..],
        b"bext\x01\0\0\0x\0data",
        &len.to_le_bytes(),
        samples,
    ];
    [b"RIFF", &len.saturating_add(48).to_le_bytes()[..], &chunks.concat()].concat()
}

#[test]
fn sound_is_read_in_every_usual_encoding() {
    let shorts = [0, 0x40, 0, 0x80];
    let files = [
        wav(1, 8, &[192, 0], None),
        wav(1, 16, &shorts, None),
        wav(1, 16, &shorts, Some(u32::MAX)),
        wav(1, 16, &shorts, Some(0x7fff_f000)),
        wav(1, 24, &[0, 0, 0x40, 0, 0, 0x80], None),
        wav(3, 32, &[0.5f32, -1.0].map(f32::to_le_bytes).concat(), None),
        wav(3, 64, &[0.5f64, -1.0].map(f64::to_le_bytes).concat(), None),
    ];
    for file in files {
        assert_eq!(audio::from_bytes(&file).unwrap(), (Tensor::new([[0.5f32, -1.0]]), 8000));
    }
    assert_fails(
        audio::from_bytes(&wav(1, 16, &shorts, Some(40))),
        &["cut off", "of its 20 samples"],
    );
    assert_fails(audio::from_bytes(b"ID3 and so on"), &["an MP3 file"]);

    let (folder, stereo) = (tempfile::tempdir().unwrap(), noise(&[2, 3000], 1) * 1.1);
    let path = folder.path().join("a.wav");
    audio::save(&stereo, 44_100, &path).unwrap();
    assert_fails(audio::save(&stereo.log(), 44_100, &path), &["NaN"]);
    let (read, rate) = audio::load(&path).unwrap();
    assert_close(&read, &stereo.clamp(-1, 1), 4e-5);
    assert_eq!(rate, 44_100);
}
