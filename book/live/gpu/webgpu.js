// Draws the book's own scenes with WebGPU, from WGSL that was linked at build time.

import { findDevice } from "live/gpu/device.js";
import { remember } from "live/gpu/remember.js";
import { VIEW_FLOATS, constantsOf, viewOf } from "live/gpu/view.js";
import { WebGpuRunner } from "live/gpu/webgpu-runner.js";

/** @import { Frame, Painter, Show } from "live/gpu/view.js" */

/** @implements {Painter} */
export class WebGpuPainter {
  name = /** @type {const} */ ("webgpu");
  runner = new WebGpuRunner();
  #canvas = new OffscreenCanvas(1, 1);
  #context = /** @type {GPUCanvasContext} */ (this.#canvas.getContext("webgpu"));
  #format = navigator.gpu.getPreferredCanvasFormat();
  /** @type {{ device: GPUDevice, buffer: GPUBuffer, kept: Map<string, Promise<any>> } | undefined} */
  #state;

  /**
   * @param {Frame} frame
   * @param {Show} show
   */
  async paint(frame, show) {
    const { device, buffer, kept } = await this.#ready();
    const pipeline = await this.#pipeline(device, kept, frame);
    const started = performance.now();
    const { canvasSize, view } = viewOf(frame, "top", frame.numbers ?? []);
    [this.#canvas.width, this.#canvas.height] = canvasSize;
    device.queue.writeBuffer(buffer, 0, view);

    const encoder = device.createCommandEncoder();
    const target = this.#context.getCurrentTexture().createView();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: target, loadOp: "clear", storeOp: "store" }],
    });
    const entries = [{ binding: 2, resource: { buffer } }];
    pass.setPipeline(pipeline);
    pass.setBindGroup(
      0,
      device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }),
    );
    pass.draw(3);
    pass.end();
    device.queue.submit([encoder.finish()]);
    show(this.#canvas);
    // Frames must not pile up behind a slow GPU.
    await device.queue.onSubmittedWorkDone();
    return performance.now() - started;
  }

  async #ready() {
    const device = await findDevice();
    if (!device) throw new Error("the browser has withdrawn WebGPU; reload the page");
    if (this.#state?.device !== device) {
      this.#context.configure({ device, format: this.#format, alphaMode: "premultiplied" });
      const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
      this.#state = {
        device,
        buffer: device.createBuffer({ size: 4 * VIEW_FLOATS, usage }),
        kept: new Map(),
      };
    }
    return this.#state;
  }

  /**
   * @param {GPUDevice} device
   * @param {Map<string, Promise<any>>} kept
   * @param {Frame} frame
   * @returns {Promise<GPURenderPipeline>}
   */
  #pipeline(device, kept, frame) {
    const [code, constants] = [frame.scene.wgsl, constantsOf(frame)];
    return remember(kept, code + JSON.stringify(constants), async () => {
      const module = await remember(kept, code, async () => device.createShaderModule({ code }));
      return device.createRenderPipelineAsync({
        layout: "auto",
        vertex: { module, entryPoint: "page_vertex" },
        fragment: {
          module,
          entryPoint: "page_fragment",
          constants,
          targets: [{ format: this.#format }],
        },
      });
    });
  }
}
