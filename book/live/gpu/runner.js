// A runner does in a page what crates/gpu does natively: it runs a compute shader, and reads it back.

/**
 * @typedef {object} Job
 * @property {number[]} size Width and height.
 * @property {Float32Array<ArrayBuffer>} uniform The shader's own, at binding 2.
 * @property {Float32Array<ArrayBuffer>} [data] For the shader to read, at binding 3.
 *
 * @typedef {(job: Job) => Promise<Float32Array>} Kernel Gives RGBA, from the top row down.
 *
 * @typedef {object} Runner
 * @property {(wgsl: string, constants?: Record<string, number>) => Promise<Kernel>} compile
 * @property {() => unknown} abandon A shader cannot be cancelled, but its device can be given up.
 */

/** A pixel has spent its budget of loop passes. */
export class Stopped extends Error {
  /** @param {number} code Which loop. */
  constructor(code) {
    super("a loop was stopped");
    this.code = code;
  }
}

export class Lost extends Error {
  message = "the GPU was reset";
}

/** A shader that the linker accepts, and the browser does not. */
export class Unsupported extends Error {
  /** @param {string} why */
  constructor(why) {
    super(`This browser's own compiler refuses it, though the command line may not.\n${why}`);
  }
}

/**
 * The uniform at binding 1. The whole picture is one tile; see shaders/common/tile.wesl.
 * @param {number[]} size
 */
export function tileOf(size) {
  return Uint32Array.of(...size, 0, 0, 0, 0, ...size);
}

/**
 * Clamps each channel to 0..1, and rounds it to eight bits.
 * @param {Float32Array} channels
 * @param {number[]} size
 */
export function imageOf(channels, [width, height]) {
  const image = new ImageData(width, height);
  const { data } = image;
  for (let at = 0; at < channels.length; at++) data[at] = 255 * channels[at];
  return image;
}
