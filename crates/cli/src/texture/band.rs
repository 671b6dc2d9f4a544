//! A texture is made a band of rows at a time, so that any size fits in memory.

use anyhow::Result;
use noisebook::{Grid, Recipe};
use noisebook_gpu::Rect;

use super::globe::Globe;
use super::plane::Plane;
use super::{Layout, Texture};

const BAND_PIXELS: usize = 1 << 21;

/// On an adapter or on the CPU.
pub type Baker = fn(&Recipe, Grid) -> Result<Vec<f32>, noisebook::Error>;

/// Some rows of pixels, across one row of slices.
pub struct Band {
    grid_row: u32,
    pub top: u32,
    pub rows: u32,
}

impl Texture {
    /// The file's bands, from the top down.
    pub fn bands(&self) -> impl Iterator<Item = Band> {
        self.layout.bands(BAND_PIXELS)
    }
}

impl Layout {
    /// Bands of about this many pixels, from the top down.
    pub fn bands(&self, pixels: usize) -> impl Iterator<Item = Band> {
        let rows = (pixels / self.file_size()[0]) as u32;
        (0..self.grid[1]).flat_map(move |grid_row| {
            let of_slice = Rect::whole(self.size).bands(rows);
            of_slice.map(move |band| Band { grid_row, top: band.corner[1], rows: band.size[1] })
        })
    }
}

impl Band {
    /// Bakes and paints it.
    pub fn pixels(&self, Texture { layout, paint, .. }: &Texture, bake: Baker) -> Result<Vec<f32>> {
        let rows = self.rows;
        let top = if layout.is_flipped { layout.size[1] - self.top - rows } else { self.top };
        self.side_by_side(layout, paint.channels, |slice| match layout.sphere {
            Some(sphere) => paint.pixels(&Globe { layout, sphere, face: slice, top, rows }),
            None => paint.pixels(&Plane { layout, slice, top, rows, bake }),
        })
    }

    /// Lays out this band's rows of each slice, which `painted` gives.
    pub fn side_by_side(
        &self,
        layout: &Layout,
        channels: usize,
        mut painted: impl FnMut(u32) -> Result<Vec<f32>>,
    ) -> Result<Vec<f32>> {
        let (columns, slices) = (layout.grid[0], layout.depth.unwrap_or(1));
        let first = self.grid_row * columns;
        if columns == 1 && first < slices {
            return painted(first);
        }
        let slice_row = layout.size[0] as usize * channels;
        let file_row = slice_row * columns as usize;
        // Cells past the last slice stay black.
        let mut pixels = vec![0.0; file_row * self.rows as usize];
        for (column, slice) in (first..slices).take(columns as usize).enumerate() {
            for (room, row) in pixels.chunks_mut(file_row).zip(painted(slice)?.chunks(slice_row)) {
                room[column * slice_row..][..slice_row].copy_from_slice(row);
            }
        }
        Ok(pixels)
    }
}
