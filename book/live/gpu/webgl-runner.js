// Runs compute shaders with WebGL 2, as fragment shaders. See crates/page/src/shaders/fragment.wgsl.

import { connect, finished, link } from "live/gpu/context.js";
import { remember } from "live/gpu/remember.js";
import { Lost, Stopped, Unsupported, tileOf } from "live/gpu/runner.js";
import { loadWasm } from "live/wasm.js";

/** @import { Job, Kernel, Runner } from "live/gpu/runner.js" */

/** The first word of a pixel that has spent its budget. The second is the loop's code. */
const STOPPED = 0x7fc0dead;

/** At first, a pixel gets 1/256 of the budget. */
const FIRST_HALVINGS = 8;

const DATA_WIDTH = 1024;

/** @implements {Runner} */
export class WebGlRunner {
  /** @type {WebGL2RenderingContext | null} */
  #gl = null;
  /** @type {Map<string, Promise<Kernel>>} */
  #kernels = new Map();

  /**
   * @param {string} wgsl
   * @param {Record<string, number>} constants
   */
  async compile(wgsl, constants = {}) {
    const { computeAsFragment } = await loadWasm();
    if (!this.#gl || this.#gl.isContextLost()) [this.#gl, this.#kernels] = [connect(), new Map()];
    const gl = this.#gl;
    if (!gl) throw new Error("The browser has withdrawn WebGL. Reload the page.");
    return remember(this.#kernels, wgsl + JSON.stringify(constants), async () => {
      try {
        return kernel(gl, await link(gl, computeAsFragment(wgsl, constants)));
      } catch (error) {
        throw gl.isContextLost()
          ? new Lost()
          : new Unsupported(/** @type {Error} */ (error).message);
      }
    });
  }

  abandon() {
    this.#gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }
}

/**
 * If every pixel ran an endless loop to the end of its budget, the page would freeze. So the picture
 * is drawn with a small budget, and only one pixel that ran out is tried with the whole of it.
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLProgram} program
 * @returns {Kernel}
 */
function kernel(gl, program) {
  let halvings = FIRST_HALVINGS;
  return async (job) => {
    const [width, height] = job.size;
    for (;;) {
      const tried = halvings;
      const words = await draw(gl, program, job, tried, [0, 0, width, height]);
      const at = words.indexOf(STOPPED) / 4;
      if (at < 0) return new Float32Array(words.buffer);
      const [first, code] = await draw(gl, program, job, 0, [
        at % width,
        Math.floor(at / width),
        1,
        1,
      ]);
      if (first === STOPPED) throw new Stopped(code);
      // A software driver may count the passes of neighbouring pixels together.
      if (tried === 0) throw new Stopped(words[4 * at + 1]);
      halvings = tried - 2;
    }
  };
}

/**
 * The words of the pixels in `area`. An integer texture needs no extension, and keeps every bit.
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLProgram} program
 * @param {Job} job
 * @param {number} halvings
 * @param {[number, number, number, number]} area
 */
async function draw(gl, program, { size, uniform, data }, halvings, area) {
  const [target, input] = [gl.createTexture(), gl.createTexture()];
  const [framebuffer, result] = [gl.createFramebuffer(), gl.createBuffer()];
  gl.bindTexture(gl.TEXTURE_2D, target);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, size[0], size[1]);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
  upload(gl, input, data ?? new Float32Array(4));
  const uniforms = Object.entries({ 1: tileOf(size), 2: uniform, 4: Uint32Array.of(halvings) });
  const buffers = uniforms.map(([binding, values]) => {
    const buffer = gl.createBuffer();
    gl.bindBufferBase(gl.UNIFORM_BUFFER, Number(binding), buffer);
    // A block is a whole number of vectors long.
    gl.bufferData(gl.UNIFORM_BUFFER, 16 * Math.ceil(values.length / 4), gl.STREAM_DRAW);
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, values);
    return buffer;
  });
  gl.useProgram(program);
  gl.viewport(...area);
  gl.drawArrays(gl.TRIANGLES, 0, 3);

  const words = new Uint32Array(4 * area[2] * area[3]);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, result);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, words.byteLength, gl.STREAM_READ);
  gl.readPixels(...area, gl.RGBA_INTEGER, gl.UNSIGNED_INT, 0);
  await finished(gl);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, result);
  gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, words);

  gl.deleteFramebuffer(framebuffer);
  for (const texture of [target, input]) gl.deleteTexture(texture);
  for (const buffer of [result, ...buffers]) gl.deleteBuffer(buffer);
  if (gl.isContextLost()) throw new Lost();
  return words;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLTexture} texture
 * @param {Float32Array} data
 */
function upload(gl, texture, data) {
  const rows = Math.ceil(data.length / 4 / DATA_WIDTH);
  const padded = new Float32Array(4 * DATA_WIDTH * rows);
  padded.set(data);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, DATA_WIDTH, rows, 0, gl.RGBA, gl.FLOAT, padded);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
}
