//! The one way that pixels come back from the GPU.

use crate::{Error, Job, Kernel, Rect};

/// The side of the texture that a picture passes through, a block at a time. It bounds the GPU's
/// memory and the length of a submission, and is within every device's limits.
pub const BLOCK_SIDE: u32 = 1024;

/// Each tile has a uniform of its own, so small tiles make for small blocks.
const TILES_PER_BLOCK_SIDE: u32 = 64;

/// The shader's stop code comes back in the same buffer as the pixels, after them.
const CODE_BYTES: u64 = 4;

impl Kernel {
    /// Draws the job's picture and returns its channels, pixel by pixel, from the top row down.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`] if the shader stops itself, [`Error::Lost`] if the device is lost, or
    /// [`Error::Failed`] if the picture does not fit in memory or the device refuses the work.
    /// In a browser, [`Error::CannotWait`].
    pub fn draw<Uniform: AsRef<[u8]>>(&self, job: &Job<Uniform>) -> Result<Vec<f32>, Error> {
        self.draw_part(job, Rect::whole(job.size))
    }

    /// The same, for `part` of the picture alone.
    ///
    /// # Errors
    ///
    /// As for [`draw`](Self::draw).
    pub fn draw_part<Uniform: AsRef<[u8]>>(
        &self,
        job: &Job<Uniform>,
        part: Rect,
    ) -> Result<Vec<f32>, Error> {
        let channels = self.channels as usize;
        let [width, height] = part.size.map(|length| length as usize);
        let mut picture =
            bytemuck::allocation::try_zeroed_vec((width * channels).saturating_mul(height))
                .map_err(|()| format!("{width}×{height} pixels do not fit in memory"))
                .map_err(Error::failed("return the picture"))?;
        self.draw_into(job, part, &mut picture)?;
        Ok(picture)
    }

    /// The same, into a slice of the part's size.
    ///
    /// # Errors
    ///
    /// As for [`draw`](Self::draw).
    ///
    /// # Panics
    ///
    /// If the slice has any other length.
    pub fn draw_into<Uniform: AsRef<[u8]>>(
        &self,
        job: &Job<Uniform>,
        part: Rect,
        picture: &mut [f32],
    ) -> Result<(), Error> {
        let (channels, width) = (self.channels as usize, part.size[0] as usize);
        assert_eq!(
            picture.len(),
            width * part.size[1] as usize * channels,
            "the slice must fit the part"
        );
        if picture.is_empty() {
            return Ok(());
        }

        let _lock = self.gpu.lock();
        let side = job.tile_side.max(1).saturating_mul(TILES_PER_BLOCK_SIDE).min(BLOCK_SIDE);
        let texture = self.texture(part.size.map(|length| length.min(side)))?;
        // A copy out of a texture must start each row on a multiple of 256 bytes.
        let row_bytes = (texture.width() * (channels * size_of::<f32>()) as u32)
            .next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.gpu.attempt("make a buffer", || {
            self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: u64::from(row_bytes * texture.height()) + CODE_BYTES,
                usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
                mapped_at_creation: false,
            })
        })?;

        for block in part.split([side; 2]) {
            self.dispatch(job, block, &texture)?;
            let bytes = self.fetch(&texture, &buffer, row_bytes)?;
            match bytemuck::pod_read_unaligned(&bytes[bytes.len() - CODE_BYTES as usize..]) {
                0 => {}
                code => return Err(Error::Stopped(code)),
            }
            let [left, top] = [0, 1].map(|axis| (block.corner[axis] - part.corner[axis]) as usize);
            let [columns, rows] = block.size.map(|n| n as usize);
            for (row, padded) in bytes.chunks(row_bytes as usize).take(rows).enumerate() {
                let start = ((top + row) * width + left) * channels;
                let target: &mut [u8] =
                    bytemuck::cast_slice_mut(&mut picture[start..][..columns * channels]);
                target.copy_from_slice(&padded[..target.len()]);
            }
            drop(bytes);
            buffer.unmap();
        }
        Ok(())
    }

    /// Copies `texture` into `buffer`, and waits until the CPU may read it.
    fn fetch(
        &self,
        texture: &wgpu::Texture,
        buffer: &wgpu::Buffer,
        row_bytes: u32,
    ) -> Result<wgpu::BufferView, Error> {
        const ACTION: &str = "read the picture back";
        let (sender, mapped) = std::sync::mpsc::channel();
        self.gpu.attempt(ACTION, || {
            let layout = wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(row_bytes),
                ..Default::default()
            };
            let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
            encoder.copy_texture_to_buffer(
                texture.as_image_copy(),
                wgpu::TexelCopyBufferInfo { buffer, layout },
                texture.size(),
            );
            let end = buffer.size() - CODE_BYTES;
            encoder.copy_buffer_to_buffer(self.stop_code(), 0, buffer, end, CODE_BYTES);
            self.gpu.queue.submit([encoder.finish()]);
            buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
        })?;
        self.gpu.wait()?;
        // Another thread's wait may be the one that runs the callback.
        mapped.recv().ok().and_then(Result::ok).ok_or(Error::Lost)?;
        buffer.get_mapped_range(..).map_err(Error::failed(ACTION))
    }
}
