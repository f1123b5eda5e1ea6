//! From the bytes of a PNG or JPEG to pixels, within the limits on a picture.
use super::error::{ReadError, ReadErrorKind};
use super::reason::Reason;
use crate::picture::PictureError;

/// The largest picture file that is read.
pub const MAX_PICTURE_BYTES: u64 = 64 << 20;

const JPEG_MARK: &[u8] = b"\xff\xd8\xff";

pub fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG\r\n\x1a\n") || bytes.starts_with(JPEG_MARK)
}

/// Refuses a kind of picture that is not read, which would otherwise be taken for bad text.
#[cfg(feature = "pictures")]
pub(super) fn refuse_other_pictures(bytes: &[u8]) -> Result<(), ReadError> {
    // A board in letters may start as a bitmap does, with `BM`, but it holds no zero byte.
    let Some(format) = image::guess_format(bytes).ok().filter(|_| bytes.contains(&0)) else { return Ok(()) };
    Err(ReadError::new(format!("{} pictures are not read; save it as PNG or JPEG", format.to_mime_type())))
}

impl From<PictureError> for ReadError {
    fn from(error: PictureError) -> ReadError {
        let kind = match error {
            PictureError::TooLarge { .. } | PictureError::TooManyCells { .. } => ReadErrorKind::TooLarge,
            PictureError::Size { .. } | PictureError::GameSize { .. } | PictureError::Colours { .. } => {
                ReadErrorKind::Mismatch
            }
            _ => ReadErrorKind::Malformed,
        };
        ReadError::new(&error).of_kind(kind).because(Reason::Picture(error))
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
    if bytes.starts_with(JPEG_MARK) && !has_end_marker(bytes) {
        return Err(ReadError::new("the picture's file is cut short").of_kind(ReadErrorKind::Mismatch));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width(), image.height());
    let bytes = if image.color() == ColorType::Rgb8 { image.into_bytes() } else { image.into_rgba8().into_raw() };
    Ok((width, height, bytes))
}

/// Whether a JPEG's own scans are followed by their end. A thumbnail before them has one too, and anything may follow.
#[cfg(feature = "pictures")]
fn has_end_marker(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &jpeg[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

#[cfg(not(feature = "pictures"))]
pub(super) fn decode(_: &[u8]) -> Result<(u32, u32, Vec<u8>), ReadError> {
    Err(PictureError::NoDecoder.into())
}
