// Whether a figure that plays by itself stays worth looking at.

import { difference, sample, sampleOfStill, some, still, strideFor } from "./figures.js";

/** @import { Locator } from "playwright-core" */
/** @import { Plan } from "live/data.js" */

/**
 * A single panel with a clock must play by itself, and stay worth looking at. Nothing may have
 * touched the figure yet. Returns a line for each fault.
 * @param {Locator} figure
 * @param {Plan} plan
 */
export async function poorPlay(figure, plan) {
  const hasClock = (await figure.getByLabel("Time", { exact: true }).count()) > 0;
  if (!hasClock || (await figure.locator(".labels span").count()) > 1) return [];
  if (!(await movesUntouched(figure, strideFor(plan, 3000)))) return ["it does not play by itself"];
  const strides = [500, 5000].map((samples) => strideFor(plan, samples));
  const original = sampleOfStill(still(plan.section, plan.name), plan.shots[0].area, strides[1]);
  const least = contrast(original) / 2;
  const faults = [];
  for (const start of [3, 10, 30, 100, 300]) {
    if (!(await some(strides, (stride) => isLively(figure, stride, start, least))))
      faults.push(`it is flat or frozen at ${start} s`);
  }
  const [late] = await sample(figure, { stride: strides[1], set: { Time: 300 } });
  if (smoothness(late) < smoothness(original) / 2) faults.push("it is white noise at 300 s");
  return faults;
}

/**
 * Scrolls to a figure, and returns whether its first frame is soon followed by a different one.
 * @param {Locator} figure
 * @param {number} stride
 */
function movesUntouched(figure, stride) {
  return figure.locator(".picture").evaluate(async (picture, stride) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
    const shown = () => picture.querySelector("canvas")?.toDataURL();
    document.documentElement.dataset.stride = `${stride}`;
    picture.scrollIntoView({ block: "center" });
    while (picture.ariaBusy) await pause();
    const [first, deadline] = [shown(), performance.now() + 20_000];
    do await pause();
    while (shown() === first && performance.now() < deadline);
    return shown() !== first;
  }, stride);
}

/**
 * Whether in the seconds after `start` the figure moves, and has some contrast. It may rest or fade
 * for a moment.
 * @param {Locator} figure
 * @param {number} stride
 * @param {number} start
 * @param {number} least The least contrast that will do.
 */
function isLively(figure, stride, start, least) {
  /** @type {Uint8Array[]} */
  const frames = [];
  return some([0, 1.3, 3.1], async (later) => {
    frames.push(...(await sample(figure, { stride, set: { Time: start + later } })));
    const moves = frames.some((frame) => difference(frame, frames[0]) > 0);
    return moves && frames.some((frame) => contrast(frame) >= least);
  });
}

/**
 * The standard deviation of the brightness.
 * @param {Uint8Array} rgba
 */
function contrast(rgba) {
  return Math.sqrt(covariance(rgba, 0));
}

/**
 * How alike neighbouring samples are: 1 in a smooth picture, and 0 in white noise.
 * @param {Uint8Array} rgba
 */
function smoothness(rgba) {
  return covariance(rgba, 1) / covariance(rgba, 0);
}

/**
 * The covariance of each sample's brightness with that of the one `lag` places after it.
 * @param {Uint8Array} rgba
 * @param {number} lag
 */
function covariance(rgba, lag) {
  const levels = Array.from({ length: rgba.length / 4 }, (_, n) => {
    const [red, green, blue, alpha] = rgba.subarray(4 * n);
    return (red + green + blue) * alpha;
  });
  /** @type {(values: number[]) => number} */
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const centre = mean(levels);
  return mean(levels.slice(lag).map((level, n) => (level - centre) * (levels[n] - centre)));
}
