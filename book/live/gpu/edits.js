// Draws a reader's scene. It goes through a runner, since a loop in it may have to be stopped.

import { Stopped, imageOf } from "live/gpu/runner.js";
import { constantsOf, viewOf } from "live/gpu/view.js";

/** @import { Runner } from "live/gpu/runner.js" */
/** @import { Frame, Show } from "live/gpu/view.js" */

const canvas = document.createElement("canvas");

/**
 * As a painter's `paint`.
 * @param {Runner} runner
 * @param {Frame} frame
 * @param {Show} show
 */
export async function paintEdit(runner, frame, show) {
  const kernel = await runner.compile(frame.scene.wgsl, constantsOf(frame));
  const started = performance.now();
  const { canvasSize: size, view: uniform } = viewOf(frame, "top", []);
  const pixels = await kernel({ size, uniform }).catch((error) => {
    throw error instanceof Stopped ? new Error(frame.scene.explain?.(error.code)) : error;
  });
  [canvas.width, canvas.height] = size;
  canvas.getContext("2d")?.putImageData(imageOf(pixels, size), 0, 0);
  show(canvas);
  return performance.now() - started;
}
