// What a painter is asked to draw, and the numbers that tell crates/page/src/shaders/view.wesl.

/** @import { Scene } from "live/data.js" */
/** @import { Runner } from "live/gpu/runner.js" */

/**
 * @typedef {object} Frame
 * @property {Scene} scene
 * @property {Record<string, number>} values The value of each of its dials, by name.
 * @property {number[]} [numbers] Fills `page_view.dials`, for a scene that has no overrides.
 * @property {[number, number]} size
 * @property {number} time
 * @property {Part} [part] Without one, it is all drawn at its full resolution.
 *
 * @typedef {object} Part
 * @property {[number, number, number, number]} area Left, top, width and height, in the frame's pixels.
 * @property {[number, number]} size How many pixels to draw for that area.
 *
 * @typedef {(image: CanvasImageSource) => void} Show Gets the picture while it is there.
 *
 * @typedef {object} Painter
 * @property {"webgpu" | "webgl"} name
 * @property {(frame: Frame, show: Show) => Promise<number>} paint Returns the milliseconds that drawing took.
 * @property {Runner} runner For a reader's own code.
 */

/** How many numbers `page_View` holds. */
export const VIEW_FLOATS = 72;

/**
 * The size of the canvas that a frame needs, and its `page_View`.
 * @param {Frame} frame
 * @param {"top" | "bottom"} firstRow Where the graphics API starts to count rows.
 * @param {number[]} dials
 */
export function viewOf({ size, time, part = { area: [0, 0, ...size], size } }, firstRow, dials) {
  const [left, top, width, height] = part.area;
  const [across, down] = [width / part.size[0], height / part.size[1]];
  const [y, step] = firstRow === "top" ? [size[1] - top, -down] : [size[1] - top - height, down];
  const view = new Float32Array(VIEW_FLOATS);
  view.set([...size, left, y, across, step, time, 0, ...dials]);
  return { canvasSize: part.size, view };
}

/**
 * The frame's values, as a pipeline takes them.
 * @param {Frame} frame
 */
export function constantsOf({ scene, values }) {
  return Object.fromEntries(scene.dials.map(({ name, key }) => [key, values[name]]));
}
