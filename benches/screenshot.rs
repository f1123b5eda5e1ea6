//! From the bytes of a phone's screenshot to its board.
use criterion::{Criterion, criterion_group, criterion_main};
use image::{ImageFormat, Rgb, RgbImage};
use samegame::Random;
use samegame::Reader;
use std::io::Cursor;

const PAINTS: [[u8; 3]; 5] = [[231, 76, 60], [46, 204, 113], [52, 152, 219], [241, 196, 15], [155, 89, 182]];

/// Ten rows of ten shaded balls on a gradient, under rows of marks like text.
fn phone(x: u32, y: u32) -> Rgb<u8> {
    let from_centre = |place: u32| f64::from(place % 144) / 66.0 - 72.0 / 66.0;
    let radius = from_centre(x).hypot(from_centre(y));
    let draw = |across: u32, down: u32| Random::mix(across.into(), down.into()) as usize;
    Rgb(match y / 144 {
        5..15 if radius < 1.0 => {
            PAINTS[draw(x / 144, y / 144) % 5].map(|channel| (f64::from(channel) * (1.0 - 0.4 * radius * radius)) as u8)
        }
        0..=3 if y / 48 % 2 == 1 && draw(x / 6, y / 16).is_multiple_of(3) => [255; 3],
        _ => [20, 24, (40 + y / 40) as u8],
    })
}

fn read(criterion: &mut Criterion) {
    let picture = RgbImage::from_fn(1440, 2560, phone);
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, format).unwrap();
        criterion.bench_function(&format!("screenshot/1440x2560/{format:?}"), |bencher| {
            bencher.iter(|| assert_eq!(Reader::new().read(file.get_ref()).unwrap().boards()[0].tiles(), 100));
        });
    }
}

criterion_group!(name = benches; config = Criterion::default().sample_size(10); targets = read);
criterion_main!(benches);
