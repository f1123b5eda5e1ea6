//! From the bytes of a PNG or JPEG to pixels, within the limits on a picture.
use super::error::{ReadError, ReadErrorKind};
use crate::picture::PictureError;

/// The largest picture file that is read.
#[cfg(feature = "pictures")]
pub const MAX_PICTURE_BYTES: u64 = 64 << 20;

pub fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG\r\n\x1a\n") || bytes.starts_with(b"\xff\xd8\xff")
}

/// Refuses a kind of picture that is not read, which would otherwise be taken for bad text.
pub(super) fn refuse_other_pictures(bytes: &[u8]) -> Result<(), ReadError> {
    let marks: [(usize, &[u8], &str); 5] = [
        (0, b"GIF8", "GIF"),
        (8, b"WEBPVP8", "WebP"),
        (4, b"ftyphei", "HEIC"),
        (4, b"ftypavif", "AVIF"),
        (0, b"II*\0", "TIFF"),
    ];
    match marks.iter().find(|(at, mark, _)| bytes.get(*at..).is_some_and(|rest| rest.starts_with(mark))) {
        Some((.., kind)) => Err(ReadError::new(format!("{kind} pictures are not read; save it as PNG or JPEG"))),
        None => Ok(()),
    }
}

impl From<PictureError> for ReadError {
    fn from(error: PictureError) -> ReadError {
        let kind = match error {
            PictureError::TooLarge { .. } | PictureError::TooManyCells { .. } => ReadErrorKind::TooLarge,
            PictureError::Size { .. } | PictureError::Colours { .. } => ReadErrorKind::Mismatch,
            _ => ReadErrorKind::Malformed,
        };
        ReadError::new(error).of_kind(kind)
    }
}

/// The width, the height, and the pixels as RGB or RGBA.
#[cfg(feature = "pictures")]
pub(super) fn decode(bytes: &[u8]) -> Result<(u32, u32, Vec<u8>), ReadError> {
    use image::{ColorType, DynamicImage, ImageDecoder, ImageReader};

    if bytes.len() as u64 > MAX_PICTURE_BYTES {
        let cause = format!("the picture is larger than the limit of {} MiB", MAX_PICTURE_BYTES >> 20);
        return Err(ReadError::new(cause).of_kind(ReadErrorKind::TooLarge));
    }
    let damaged = |error: image::ImageError| ReadError::new(format!("the picture cannot be decoded: {error}"));
    let reader = ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format().map_err(ReadError::new)?;
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    crate::picture::admit_size(width, height)?;
    // The decoder would paint what is missing grey, and the lowest rows would be lost in silence.
    let last = |mark: [u8; 2]| bytes.windows(2).rposition(|pair| pair == mark);
    let (last_scan, end) = (last([0xff, 0xda]), last([0xff, 0xd9]));
    if bytes.starts_with(b"\xff\xd8") && end < last_scan {
        return Err(ReadError::new("the picture's file is cut short").of_kind(ReadErrorKind::Mismatch));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width(), image.height());
    let bytes = if image.color() == ColorType::Rgb8 { image.into_bytes() } else { image.into_rgba8().into_raw() };
    Ok((width, height, bytes))
}

#[cfg(not(feature = "pictures"))]
pub(super) fn decode(_: &[u8]) -> Result<(u32, u32, Vec<u8>), ReadError> {
    Err(ReadError::new("this is a picture, and the library was built without its feature `pictures`"))
}
