use anyhow::Result;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, Rgba, RgbaImage, imageops};
use noisebook_gpu::scene::to_8_bits;

/// A picture as the GPU returned it.
#[derive(Clone, Debug)]
pub struct Image {
    /// Width and height.
    pub size: [u32; 2],
    /// Red, green, blue and alpha as display values, from the top row down.
    pub pixels: Vec<[f32; 4]>,
}

impl Image {
    /// Clamps each channel to 0..1 and rounds it to eight bits.
    pub(crate) fn to_bytes(&self) -> RgbaImage {
        let bytes = self.pixels.as_flattened().iter().copied().map(to_8_bits);
        RgbaImage::from_raw(self.size[0], self.size[1], bytes.collect())
            .expect("the pixels fill the size")
    }
}

/// Pictures of one size, in rows of `columns`, with white between them.
pub(crate) fn contact_sheet(pictures: &[Image], columns: u32) -> RgbaImage {
    const GAP: u32 = 8;
    let [across, down] = pictures[0].size.map(|length| length + GAP);
    let rows = (pictures.len() as u32).div_ceil(columns);
    let mut sheet =
        RgbaImage::from_pixel(columns * across - GAP, rows * down - GAP, Rgba([255; 4]));
    for (picture, index) in pictures.iter().zip(0..) {
        let (left, top) = (index % columns * across, index / columns * down);
        imageops::replace(&mut sheet, &picture.to_bytes(), left.into(), top.into());
    }
    sheet
}

/// A PNG file with no more channels than the picture needs.
pub(crate) fn encode(picture: &RgbaImage) -> Result<Vec<u8>> {
    let grey = picture.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]);
    let opaque = picture.pixels().all(|pixel| pixel[3] == u8::MAX);
    let full = DynamicImage::from(picture.clone());
    let least: DynamicImage = match (grey, opaque) {
        (true, true) => full.into_luma8().into(),
        (true, false) => full.into_luma_alpha8().into(),
        (false, true) => full.into_rgb8().into(),
        (false, false) => full,
    };
    let mut file = Vec::new();
    least.write_with_encoder(PngEncoder::new_with_quality(
        &mut file,
        CompressionType::Best,
        FilterType::Adaptive,
    ))?;
    Ok(file)
}
