// Asks the GPU about one cell of noise, by way of cell.wesl.

import { element } from "live/dom.js";

/** @import { Scene } from "live/data.js" */
/** @import { Painter } from "live/gpu/view.js" */

/**
 * @typedef {object} Cell
 * @property {number[]} point
 * @property {number[][]} corners At a, b, c and d: a gradient, or a height and 0.
 * @property {boolean} hasGradients
 */

/** The rows of `steps` in cell.wesl. The first only echoes the point. */
const STEPS = ["x", "a", "b", "c", "d", "ux", "uy", "lower", "upper", "result"];
const BITS = 32;

export class CellPainter {
  /**
   * @param {Painter} painter
   * @param {Scene} scene
   */
  constructor(painter, scene) {
    this.painter = painter;
    this.scene = scene;
  }

  /**
   * @param {Cell} cell
   * @param {HTMLCanvasElement} canvas
   */
  async draw({ point, corners, hasGradients }, canvas, wantsSteps = false) {
    const { scene } = this;
    const request = [...point, Number(hasGradients), Number(wantsSteps)];
    const numbers = [...request, ...corners.flatMap((corner) => [...corner, 0, 0])];
    await this.painter.paint(
      {
        scene,
        values: {},
        numbers,
        size: [canvas.width, canvas.height],
        time: 0,
      },
      (image) => canvas.getContext("2d")?.drawImage(image, 0, 0),
    );
  }

  /**
   * The number at each step. Each bit comes as a black or white pixel, which both painters can
   * draw, and which survives the slight noise that some browsers add to a canvas for privacy.
   * @param {Cell} cell
   * @returns {Promise<Record<string, number>>}
   */
  async steps(cell) {
    const canvas = element("canvas", { width: BITS, height: STEPS.length });
    await this.draw(cell, canvas, true);
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, BITS, STEPS.length).data ?? [];
    const words = new Uint32Array(STEPS.length);
    for (let bit = 0; bit < BITS * STEPS.length; bit++) {
      const row = Math.floor(bit / BITS);
      words[row] = 2 * words[row] + Number(pixels[4 * bit] > 127);
    }
    const numbers = new Float32Array(words.buffer);
    if (numbers[0] !== Math.fround(cell.point[0]))
      throw new Error("this browser does not let the page read what the GPU drew");
    return Object.fromEntries(STEPS.map((name, row) => [name, numbers[row]]));
  }
}
