// Runs compute shaders with WebGPU.

import { findDevice } from "live/gpu/device.js";
import { remember } from "live/gpu/remember.js";
import { Lost, Stopped, Unsupported, tileOf } from "live/gpu/runner.js";

/** @import { Job, Kernel, Runner } from "live/gpu/runner.js" */

/** @implements {Runner} */
export class WebGpuRunner {
  /** @type {WeakMap<GPUDevice, Map<string, Promise<Kernel>>>} */
  #kernels = new WeakMap();

  /**
   * @param {string} wgsl
   * @param {Record<string, number>} constants
   */
  async compile(wgsl, constants = {}) {
    const device = await findDevice();
    if (!device) throw new Error("The browser has withdrawn WebGPU. Reload the page.");
    const kept = this.#kernels.get(device) ?? new Map();
    this.#kernels.set(device, kept);
    /** @returns {Promise<Kernel>} */
    const make = async () => {
      const pipeline = await pipelineOf(device, wgsl, constants);
      return (job) => draw(device, pipeline, job);
    };
    return remember(kept, wgsl + JSON.stringify(constants), make);
  }

  async abandon() {
    (await findDevice())?.destroy();
  }
}

/**
 * @param {GPUDevice} device
 * @param {string} code
 * @param {Record<string, number>} constants
 */
async function pipelineOf(device, code, constants) {
  // The scope keeps a reader's slips out of the console.
  device.pushErrorScope("validation");
  const module = device.createShaderModule({ code });
  const [{ messages }] = await Promise.all([module.getCompilationInfo(), device.popErrorScope()]);
  const fault = messages.find(({ type }) => type === "error");
  if (fault) throw new Unsupported(`Line ${fault.lineNum}: ${fault.message}`);

  const visibility = GPUShaderStage.COMPUTE;
  const bindings = device.createBindGroupLayout({
    entries: [
      { binding: 0, visibility, storageTexture: { format: "rgba32float" } },
      { binding: 1, visibility, buffer: {} },
      { binding: 2, visibility, buffer: {} },
      { binding: 3, visibility, buffer: { type: "read-only-storage" } },
      { binding: 4, visibility, buffer: { type: "storage" } },
    ],
  });
  const layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
  return device
    .createComputePipelineAsync({ layout, compute: { module, constants } })
    .catch((error) => {
      throw new Unsupported(error.message);
    });
}

/**
 * @param {GPUDevice} device
 * @param {GPUComputePipeline} pipeline
 * @param {Job} job
 */
async function draw(device, pipeline, { size, uniform, data = new Float32Array(4) }) {
  const { UNIFORM, STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  /** @type {(values: Float32Array | Uint32Array, use: number) => GPUBuffer} */
  const upload = (values, use) => {
    const buffer = device.createBuffer({ size: values.byteLength, usage: use | COPY_DST });
    device.queue.writeBuffer(buffer, 0, values.buffer);
    return buffer;
  };
  const [width, height] = size;
  const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size, format: "rgba32float", usage });
  const stopCode = upload(Uint32Array.of(0), STORAGE | COPY_SRC);
  const inputs = [upload(tileOf(size), UNIFORM), upload(uniform, UNIFORM), upload(data, STORAGE)];
  const resources = [texture.createView(), ...[...inputs, stopCode].map((buffer) => ({ buffer }))];
  const entries = resources.map((resource, binding) => ({ binding, resource }));
  const bytesPerRow = 256 * Math.ceil(width / 16);
  const end = bytesPerRow * height;
  const buffer = device.createBuffer({ size: end + 4, usage: COPY_DST | MAP_READ });

  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(Math.ceil(width / 8), Math.ceil(height / 8));
  pass.end();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, size);
  encoder.copyBufferToBuffer(stopCode, 0, buffer, end, 4);
  device.queue.submit([encoder.finish()]);
  try {
    await buffer.mapAsync(GPUMapMode.READ).catch(() => Promise.reject(new Lost()));
    const [padded, pixels] = [buffer.getMappedRange(), new Float32Array(4 * width * height)];
    const [code] = new Uint32Array(padded, end, 1);
    if (code) throw new Stopped(code);
    for (let row = 0; row < height; row++) {
      pixels.set(new Float32Array(padded, row * bytesPerRow, 4 * width), 4 * width * row);
    }
    return pixels;
  } finally {
    for (const resource of [texture, buffer, stopCode, ...inputs]) resource.destroy();
  }
}
