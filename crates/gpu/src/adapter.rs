//! Chooses an adapter, and opens the process's device on it.

use std::sync::OnceLock;

use pollster::block_on;
use wgpu::{Backend, DeviceType, Features};

use crate::device::describe;
use crate::{Error, Gpu};

static SHARED: OnceLock<Result<Gpu, Error>> = OnceLock::new();

impl Gpu {
    /// The process's device: a real GPU if there is one, else a software adapter.
    ///
    /// `WGPU_BACKEND` (`vulkan`, `metal`, `dx12`, `gl`) and `WGPU_ADAPTER_NAME` (part of a name)
    /// narrow the choice.
    ///
    /// # Errors
    ///
    /// [`Error::NoAdapter`] if no adapter matches, or [`Error::Failed`] if the best one does not open.
    /// Every later call returns the same error.
    pub fn shared() -> Result<&'static Self, Error> {
        SHARED.get_or_init(|| Self::open(Features::empty())).as_ref().map_err(Error::clone)
    }

    /// Opens the process's device so that each shader passes through `rewrite` before it compiles.
    /// Tests use this to imitate other adapters. The result may use `f64`, if the adapter has it.
    ///
    /// # Errors
    ///
    /// As for [`shared`](Self::shared), or if that device is already open.
    pub fn share_with_rewrite(rewrite: fn(&str) -> String) -> Result<(), Error> {
        let mut gpu = Self::open(Features::SHADER_F64)?;
        gpu.rewrite = Some(rewrite);
        SHARED.set(Ok(gpu)).map_err(|_| Error::failed("be opened")("it is already open"))
    }

    /// Why the process's device could not be opened, if that has been tried.
    pub fn failure() -> Option<&'static Error> {
        SHARED.get()?.as_ref().err()
    }

    /// Whether the user has narrowed the choice, with either of those settings.
    pub fn is_asked_for() -> bool {
        !filter_in_force().is_empty()
    }

    /// Describes each adapter that [`shared`](Self::shared) could open, with its choice first.
    ///
    /// # Errors
    ///
    /// [`Error::NoAdapter`] if there is none.
    pub fn adapters() -> Result<Vec<String>, Error> {
        Ok(candidates()?.iter().map(|adapter| describe(&adapter.get_info())).collect())
    }

    /// With those of the `wanted` features that the adapter has.
    fn open(wanted: Features) -> Result<Self, Error> {
        let adapter = candidates()?.swap_remove(0);
        let request = wgpu::DeviceDescriptor {
            required_features: wanted & adapter.features(),
            required_limits: adapter.limits(),
            ..Default::default()
        };
        let (device, queue) =
            block_on(adapter.request_device(&request)).map_err(Error::failed("be opened"))?;
        Ok(Self::new(&device, &queue))
    }
}

/// The adapters that will do, best first. There is at least one.
fn candidates() -> Result<Vec<wgpu::Adapter>, Error> {
    let mut settings = wgpu::InstanceDescriptor::new_without_display_handle();
    // A debug build would otherwise load the driver's slow validation layers.
    settings.flags = wgpu::InstanceFlags::empty();
    let instance = wgpu::Instance::new(settings.with_env());
    let wanted = std::env::var("WGPU_ADAPTER_NAME").unwrap_or_default().to_lowercase();
    let mut adapters = block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    adapters.retain(|adapter| {
        let flags = adapter.get_downlevel_capabilities().flags;
        flags.contains(wgpu::DownlevelFlags::COMPUTE_SHADERS)
            && adapter.get_info().name.to_lowercase().contains(&wanted)
    });
    adapters
        .sort_by_key(|adapter| rank(adapter.get_info().device_type, adapter.get_info().backend));
    if adapters.is_empty() {
        Err(Error::NoAdapter { filter: filter_in_force() })
    } else {
        Ok(adapters)
    }
}

/// Lower is better. DX12 follows Vulkan because its old compiler can take seconds on one shader.
fn rank(kind: DeviceType, backend: Backend) -> (u8, u8) {
    let kind = match kind {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::VirtualGpu | DeviceType::Other => 2,
        DeviceType::Cpu => 3,
    };
    let backend = match backend {
        Backend::Vulkan | Backend::Metal => 0,
        Backend::Dx12 => 1,
        _ => 2,
    };
    (kind, backend)
}

fn filter_in_force() -> String {
    ["WGPU_BACKEND", "WGPU_ADAPTER_NAME"]
        .iter()
        .filter_map(|name| {
            Some(format!(
                ", with {name}={}",
                std::env::var(name).ok().filter(|value| !value.is_empty())?
            ))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_real_gpu_beats_software() {
        // GL reports most cards as `Other`.
        assert!(rank(DeviceType::Other, Backend::Gl) < rank(DeviceType::Cpu, Backend::Vulkan));
    }

    #[test]
    fn vulkan_beats_dx12_on_one_card() {
        let card = DeviceType::DiscreteGpu;
        assert!(rank(card, Backend::Vulkan) < rank(card, Backend::Dx12));
    }
}
