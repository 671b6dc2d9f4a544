// This runs in the page, beside the Three.js appendix's example.

import * as three from "three";

const renderer = new three.WebGLRenderer();

/**
 * Draws a square that fills a float target, and returns its RGBA from the bottom row up.
 * @param {three.Material} material
 * @param {number} width
 * @param {number} height
 * @param {number[]} [band] The first row and the number of rows, if only those are wanted.
 */
export function drawSquare(material, width, height, [first, rows] = [0, height]) {
  const target = new three.WebGLRenderTarget(width, height, { type: three.FloatType });
  target.scissorTest = true;
  target.scissor.set(0, first, width, rows);
  renderer.setRenderTarget(target);
  const square = new three.Mesh(new three.PlaneGeometry(2, 2), material);
  renderer.render(square, new three.OrthographicCamera(-1, 1, 1, -1, -1, 1));
  const values = new Float32Array(4 * width * rows);
  renderer.readRenderTargetPixels(target, 0, first, width, rows, values);
  target.dispose();
  return values;
}
