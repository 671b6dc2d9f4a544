// A link to a scene. It holds the picture that was on screen, after a `#` that no server is sent.

import { addressOf } from "live/data.js";

/** @import { View } from "live/figures/memory.js" */

/**
 * @typedef {object} Link
 * @property {string} source
 * @property {string} from The starting point, whose files it may import.
 * @property {[number, number]} [size]
 * @property {View} [view] A link from the first release has none, and its imports may be wrong.
 */

const MOST_PIXELS = 2048;

/** @param {Required<Link>} link */
export function addressOfLink({ from, source, size, view }) {
  const fields = new URLSearchParams({ from, size: size.join("x"), time: `${view.seconds}` });
  if (view.isPlaying) fields.set("play", "");
  for (const [name, value] of Object.entries(view.moved[0]))
    fields.append("set", `${name}:${value}`);
  fields.set("source", source);
  return addressOf(`scene.html#${fields}`);
}

/**
 * @param {URLSearchParams} fields
 * @returns {Link | undefined}
 */
export function linkIn(fields) {
  const [source, from] = [fields.get("source"), fields.get("from") ?? ""];
  if (source === null) return undefined;
  if (!fields.has("time")) return { source, from };
  const settings = fields.getAll("set").map((setting) => setting.split(":"));
  const values = settings
    .map(([name, value]) => [name, Number(value)])
    .filter(([, it]) => Number.isFinite(it));
  const time = Number(fields.get("time"));
  const seconds = Number.isFinite(time) ? Math.max(time, 0) : 0;
  const view = { moved: [Object.fromEntries(values)], seconds, isPlaying: fields.has("play") };
  return { source, from, size: sizeOf(fields.get("size")?.split("x").map(Number)), view };
}

/**
 * @param {unknown} sides
 * @returns {[number, number] | undefined}
 */
export function sizeOf(sides) {
  const isSide = (/** @type {number} */ side) =>
    Number.isInteger(side) && side > 0 && side <= MOST_PIXELS;
  return Array.isArray(sides) && sides.length === 2 && sides.every(isSide)
    ? [sides[0], sides[1]]
    : undefined;
}
