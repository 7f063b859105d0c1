//! A small picture from a file, such as a school's logo.

use std::{fmt, io::Cursor, sync::Arc};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, Rgb, RgbImage};
use serde::{Deserialize, Serialize};
use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, options::DecoderOptions},
};

use crate::refusal::{Refusal, Result, refusal};

const LONGEST_SIDE_READ: u32 = 6000;
/// Enough for 300 dots an inch in a heading.
const LARGEST_KEPT: (u32, u32) = (480, 200);

/// A save holds it as a PNG, in hexadecimal.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Picture(Arc<RgbImage>);

impl Picture {
    /// From a PNG or a JPEG. Whatever is transparent becomes white, like the paper.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let format =
            image::guess_format(bytes).map_err(|_| refusal!("it is not a PNG or a JPEG"))?;
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut limits = Limits::default();
        limits.max_image_width = Some(LONGEST_SIDE_READ);
        limits.max_image_height = Some(LONGEST_SIDE_READ);
        reader.limits(limits);
        let upright = reader.into_decoder().and_then(|mut decoder| {
            let orientation = decoder.orientation()?;
            let mut read = DynamicImage::from_decoder(decoder)?;
            read.apply_orientation(orientation);
            Ok(read)
        });
        let read = upright.map_err(|error| {
            refusal!("it is not a sound PNG or JPEG of at most {LONGEST_SIDE_READ} pixels a side ({error})")
        })?;
        if format == ImageFormat::Jpeg {
            // `image` paints whatever is missing grey, and says nothing.
            let strictly = DecoderOptions::default().set_strict_mode(true);
            let whole = JpegDecoder::new_with_options(ZCursor::new(bytes), strictly).decode();
            whole.map_err(|error| {
                refusal!("part of the picture is missing or damaged; save it again ({error})")
            })?;
        }
        let read = read.into_rgba8();
        let on_white = RgbImage::from_fn(read.width(), read.height(), |x, y| {
            let [red, green, blue, opacity] = read.get_pixel(x, y).0.map(u32::from);
            Rgb([red, green, blue].map(|level| (255 - (255 - level) * opacity / 255) as u8))
        });
        let width = read.width() as f32;
        let height = read.height() as f32;
        let scale = (LARGEST_KEPT.0 as f32 / width).min(LARGEST_KEPT.1 as f32 / height);
        if scale >= 1.0 {
            return Ok(Self(Arc::new(on_white)));
        }
        let [width, height] = [width, height].map(|side| ((side * scale) as u32).max(1));
        Ok(Self(Arc::new(image::imageops::thumbnail(&on_white, width, height))))
    }

    pub fn size(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
    }

    /// Red, green and blue for each pixel, row by row.
    pub fn pixels(&self) -> &[u8] {
        self.0.as_raw()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Picture({:?})", self.size())
    }
}

impl From<Picture> for String {
    fn from(picture: Picture) -> Self {
        let mut png = Cursor::new(Vec::new());
        picture.0.write_to(&mut png, ImageFormat::Png).expect("writing to memory cannot fail");
        hex::encode(png.into_inner())
    }
}

impl TryFrom<String> for Picture {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self> {
        Self::read(&hex::decode(text).map_err(|error| refusal!("its picture is damaged: {error}"))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_clear_logo_is_made_small_and_white_and_is_saved_whole() {
        let mut png = Cursor::new(Vec::new());
        image::RgbaImage::new(600, 400).write_to(&mut png, ImageFormat::Png).unwrap();
        let picture = Picture::read(png.get_ref()).unwrap();
        assert!(picture.size() == [300, 200] && picture.pixels().iter().all(|&level| level == 255));
        assert_eq!(Picture::try_from(String::from(picture.clone())), Ok(picture));
        assert!(Picture::read(b"Amy").unwrap_err().0.contains("not a PNG or a JPEG"));
    }

    /// 64 by 32 pixels, and busy enough that most of the file is picture.
    fn photograph() -> Vec<u8> {
        let mut jpeg = Cursor::new(Vec::new());
        let busy = RgbImage::from_fn(64, 32, |x, y| {
            Rgb([(x * y * 37) as u8, (x * 91) as u8, (y * 53) as u8])
        });
        busy.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
        jpeg.into_inner()
    }

    #[test]
    fn a_photograph_is_turned_as_its_camera_was_held() {
        let turned_right = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let jpeg = photograph();
        assert_eq!(Picture::read(&jpeg).unwrap().size(), [64, 32]);
        let held_upright = [&jpeg[..2], turned_right, &jpeg[2..]].concat();
        assert_eq!(Picture::read(&held_upright).unwrap().size(), [32, 64]);
    }

    #[test]
    fn a_photograph_that_is_cut_short_is_refused() {
        let jpeg = photograph();
        for tenths in 1..10 {
            assert!(Picture::read(&jpeg[..jpeg.len() * tenths / 10]).is_err(), "{tenths}");
        }
    }
}
