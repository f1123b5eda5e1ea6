//! Boards from pictures, and true colours.
use crate::folder::Folder;
use image::codecs::png::PngEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};

const BOARD: &str = "--gbyr\nr-gryb\nrbyggb\nybrbyg\ngrrygb\nbygbrr\n";

fn picture(board: &str, format: ImageFormat) -> Vec<u8> {
    let rows: Vec<&[u8]> = board.lines().map(str::as_bytes).collect();
    let pixel = |x: u32, y: u32| {
        let tile =
            rows.get((y as usize / 20).wrapping_sub(1)).and_then(|row| row.get((x as usize / 20).wrapping_sub(1)));
        Rgb(match tile.filter(|_| (x % 20).min(y % 20) > 1) {
            Some(b'r') => [0xe0, 0x20, 0x20],
            Some(b'g') => [0x20, 0xb0, 0x40],
            Some(b'b') => [0x30, 0x50, 0xf0],
            Some(b'y') => [0xf0, 0xe0, 0x10],
            Some(b'w') => [0xff; 3],
            _ => [0x10; 3],
        })
    };
    let mut file = std::io::Cursor::new(Vec::new());
    RgbImage::from_fn(160, 160, pixel).write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn with_picture(bytes: Vec<u8>) -> Folder {
    let folder = Folder::with(&[]);
    folder.write("shot.png", bytes);
    folder
}

#[test]
fn a_picture_is_solved_checked_and_drawn_in_its_own_colours() {
    let folder = with_picture(picture(BOARD, ImageFormat::Png));
    let solved =
        folder.ok("solve shot.png --rules former --playouts 100 --json").says("--size 6x6").says(" 2  r  -  g  r");
    assert_eq!(folder.ok("check shot.png --json").first("score"), solved.first("score"));
    folder.ok("show shot.png shot.out --svg game.svg");
    folder.ok("report shot.png --output page.html");
    assert!(folder.read("game.svg").contains("#20b040") && folder.read("page.html").contains("#20b040"));
}

#[test]
fn a_jpeg_is_read_whatever_its_name_and_past_the_limit_for_text() {
    let mut bytes = picture(BOARD, ImageFormat::Jpeg);
    // What follows its end may hold the mark of another scan.
    bytes.extend([0xff, 0xda]);
    bytes.resize(5 << 20, 0);
    let folder = with_picture(bytes);
    assert_eq!(folder.ok("convert shot.png --to grid").stdout, BOARD);
    assert_eq!(folder.ok("convert shot.png --crop 20,20,120,120 --size 6x6 --colours 4").stdout, BOARD);
}

#[test]
fn a_png_is_turned_as_its_orientation_says() {
    let upright = image::load_from_memory(&picture(BOARD, ImageFormat::Png)).unwrap();
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    // One tag, which asks for a quarter turn clockwise.
    encoder.set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec()).unwrap();
    upright.rotate270().write_with_encoder(encoder).unwrap();
    assert_eq!(with_picture(bytes).ok("convert shot.png --to grid").stdout, BOARD);
}

#[test]
fn a_board_in_letters_may_start_as_a_bitmap_does() {
    assert_eq!(Folder::with(&[("x.txt", "BMR\nBRR\n")]).ok("convert x.txt").stdout, "bmr\nbrr\n");
}

#[test]
fn a_doubt_is_refused_and_its_draft_cannot_be_solved_until_it_is_corrected() {
    for (board, cell) in [("rwwbyr\nrbgryb\n", "(1, 2)"), ("rggbyr\nrbwwyb\n", "(2, 3)")] {
        let board = format!("{board}rbyggb\nybrbyg\ngrrygb\nbygbrr\n");
        let folder = with_picture(picture(&board, ImageFormat::Png));
        folder.run("solve shot.png --rules former --playouts 10").exits(1).says(cell).says("--colours");
        assert!(!folder.path("shot.out").exists());
        let draft = folder.run("convert shot.png").exits(1).stdout;
        assert_eq!(draft, board.replace('w', "?"));
        folder.pipe("convert -", &draft).exits(1);
        assert_eq!(folder.ok("convert shot.png --colours 5").stdout, board);
    }
}

#[test]
fn bad_pictures_and_flags_are_refused_by_their_cause() {
    let whole = picture(BOARD, ImageFormat::Jpeg);
    let size_at = whole.windows(2).position(|mark| mark == [0xff, 0xc0]).unwrap() + 5;
    let mut huge = whole.clone();
    huge[size_at..][..4].copy_from_slice(&[0x20, 0, 0x20, 0]);
    for (bytes, flags, cause) in [
        (huge, "", "50 megapixels"),
        (picture("", ImageFormat::Png), "", "found no board"),
        (picture(BOARD, ImageFormat::Png)[..200].to_vec(), "", "cannot be decoded"),
        (whole[..whole.len() * 2 / 3].to_vec(), "", "cut short"),
        (b"RIFF\0\0\0\0WEBPVP8 ".to_vec(), "", "webp pictures are not read; save it as PNG"),
        (whole.clone(), "--crop 100,0,61,9", "not within the picture"),
        (whole.clone(), "--size 5x6", "span 6x6"),
        (whole, "--colours 5", "shows 4 colours"),
        (BOARD.into(), "--crop 0,0,9,9", "leave out --crop"),
        (BOARD.into(), "--colours 3", "has 4 colours"),
    ] {
        with_picture(bytes).run(format!("convert shot.png {flags}").trim()).exits(1).says(cause);
    }
    Folder::with(&[]).run("convert shot.png --crop 1,2,3").exits(2).says("X,Y,WIDTH,HEIGHT");
}

#[test]
fn names_emoji_and_initials_are_drawn_in_their_colours() {
    let (green, yellow, first_by_rank) = ("#3caa46", "#f0d732", "#0072b2");
    for (board, fills) in [
        ("ggy\n", [green, green, yellow]),
        ("Yellow green green\n", [yellow, green, green]),
        ("🟩🟨🟨\n", [green, yellow, yellow]),
        ("aag\n", [first_by_rank, first_by_rank, "#f0e442"]),
    ] {
        let svg = board.repeat(2).parse::<samegame::Board>().unwrap().to_svg();
        let drawn: Vec<&str> = svg.split("rx='4' fill='").skip(1).step_by(2).map(|rest| &rest[..7]).collect();
        assert_eq!(drawn, fills, "{board}");
    }
}
