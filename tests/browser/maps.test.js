// KTX2 files, spheres and flow maps go through Three.js, and must agree with `noisebook sample`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { noisebook } from "./command.js";
import { withPage } from "./harness.js";
import { gap, openFolder } from "./three.js";

/** @import { Page } from "playwright-core" */

/** The most that a level is rounded by, in each depth. */
const ROUNDING = { 8: 0.501 / 255, 16: 1.01 / 4096, 32: 1e-5 };

/**
 * Bakes a file, and calls a function of `drawn-maps.js` with it.
 * @param {Page} page
 * @param {string} flags
 * @param {"read" | "globe"} name
 * @param {{ file: string, [key: string]: unknown }} job
 * @returns {Promise<number[]>}
 */
function drawn(page, flags, name, job) {
  noisebook(`bake --cpu ${flags} -o ${job.file}`);
  const call = { address: "./drawn-maps.js", name, job };
  return page.evaluate(async ({ address, name, job }) => (await import(address))[name](job), call);
}

/**
 * @param {number[]} values
 * @param {number} channel
 * @param {number[]} expected
 * @param {number} most
 */
function assertChannel(values, channel, expected, most) {
  const found = gap(values, channel, expected);
  assert(found <= most, `channel ${channel} is out by ${found}, which is over ${most}`);
}

/** @type {(point: number[], recipe?: string) => number} */
const sample = (point, recipe = "--seed 0") =>
  Number(noisebook(`sample --cpu ${recipe} --at ${point}`));

/** @type {(value: number) => number} */
const level = (value) => 0.5 + 0.5 * value;

/** @type {(vector: number[]) => number[]} */
const unit = (vector) => vector.map((part) => part / Math.hypot(...vector));

/**
 * By central differences.
 * @param {number[]} point
 * @param {number} step
 */
function gradient(point, step) {
  return point.map((_, axis) => {
    const [ahead, behind] = [step, -step].map((by) => sample(point.with(axis, point[axis] + by)));
    return (ahead - behind) / (2 * step);
  });
}

/** @param {Page} page */
async function pictures(page) {
  // The size is odd, so that a padded row would show.
  const [flags, points] = [
    "--size 5x3 --cells 2x1",
    [
      [0.2, 1 / 6],
      [1.8, 1 / 6],
      [0.6, 5 / 6],
    ],
  ];
  const job = { sampler: "2D", places: points.map(([x, y]) => [x / 2, 1 - y]) };
  const values = points.map((point) => sample(point));
  for (const bits of /** @type {const} */ ([8, 16, 32])) {
    const file = `picture${bits}.ktx2`;
    const found = await drawn(page, `${flags} --bits ${bits}`, "read", { ...job, file });
    assertChannel(found, 0, bits === 32 ? values : values.map(level), ROUNDING[bits]);
  }
}

/** @param {Page} page */
async function volumes(page) {
  const places = [
    [0.1, 1 / 6, 0.25],
    [0.7, 1 / 6, 0.75],
    [0.3, 5 / 6, 0.75],
  ];
  const points = places.map((place) => place.map((part) => 2 * part));
  const [flags, job] = ["--size 5x3x2 --cells 2x2x2 --range -1,1", { sampler: "3D", places }];
  const grey = await drawn(page, flags, "read", { ...job, file: "grey.ktx2" });
  assertChannel(
    grey,
    0,
    points.map((point) => level(sample(point))),
    ROUNDING[16],
  );

  const recipe = "--preset cloud-volume";
  const clouds = await drawn(page, `${recipe} ${flags}`, "read", { ...job, file: "clouds.ktx2" });
  [..."rgba"].forEach((name, channel) => {
    const one = `${recipe} --cells 2x2x2 --channel ${name}`;
    assertChannel(
      clouds,
      channel,
      points.map((point) => level(sample(point, one))),
      ROUNDING[8],
    );
  });
}

/** @param {Page} page */
async function cubes(page) {
  // On each face, the centre of a pixel that any flip or rotation would move.
  const places = [0, 1, 2].flatMap((axis) =>
    [1, -1].map((side) => unit([0.8, -0.4].toSpliced(axis, 0, side))),
  );
  const levels = places.map((place) => level(sample(place)));
  const flags = "--sphere cube --radius 1 --size 5 --range -1,1";
  /** @type {(more: string, file: string) => Promise<number[]>} */
  const read = (more, file) => drawn(page, flags + more, "read", { sampler: "Cube", places, file });
  assertChannel(await read("", "cube.ktx2"), 0, levels, ROUNDING[16]);
  assertChannel(await read(" --bits 8", "cube8.ktx2"), 0, levels, ROUNDING[8]);

  // The GPU decodes sRGB, and the curve more than doubles the rounding.
  const colours = await read(" --ramp black,red", "colours.ktx2");
  const light = levels.map((it) => ((it + 0.055) / 1.055) ** 2.4);
  assertChannel(colours, 0, light, 2.3 * ROUNDING[8]);
  assertChannel(colours, 2, Array(6).fill(0), 0);
  assertChannel(colours, 3, Array(6).fill(1), 0);
}

/** @param {Page} page */
async function globes(page) {
  const [side, pixels] = [
    8,
    [
      [1, 2],
      [5, 1],
      [6, 5],
      [3, 6],
    ],
  ];
  const points = pixels.map((pixel) => {
    const [x, y] = pixel.map((index) => (2 * index + 1) / side - 1);
    return [x, y, Math.sqrt(1 - x * x - y * y)];
  });
  /** @type {(flags: string, file: string, isNormalMap?: boolean) => Promise<number[]>} */
  const seen = async (flags, file, isNormalMap) => {
    const all = `--sphere equirect --radius 1 --size 256x128 --range -1,1 ${flags}`;
    const values = await drawn(page, all, "globe", { file, side, isNormalMap });
    return pixels.flatMap(([x, y]) => values.slice(4 * (y * side + x)).slice(0, 4));
  };
  const levels = points.map((point) => level(sample(point)));
  assertChannel(await seen("--bits 8", "globe.png"), 0, levels, 1 / 255);
  assertChannel(await seen("--bits 16", "globe.ktx2"), 0, levels, 1 / 255);

  // The range of 2 stands 1 cell tall, and only the slope along the surface tilts a normal.
  const normals = points.map((up) => {
    const slope = gradient(up, 0.01).map((part) => part / 2);
    const outwards = slope.reduce((sum, part, axis) => sum + part * up[axis], 0);
    return unit(up.map((part, axis) => part - (slope[axis] - outwards * part)));
  });
  const found = await seen("--map normal --height 1", "bumps.png", true);
  for (const axis of [0, 1, 2]) {
    assertChannel(
      found,
      axis,
      normals.map((normal) => level(normal[axis])),
      2 / 255,
    );
  }
}

/** @param {Page} page */
async function flows(page) {
  const points = [
    [0.3, 0.5],
    [1.5, 0.1],
    [1.1, 1.7],
  ];
  const job = { sampler: "2D", places: points.map(([x, y]) => [x / 2, 1 - y / 2]) };
  const slopes = points.map((point) => gradient(point, 0.2));
  const [right, down] = [slopes.map(([, y]) => y), slopes.map(([x]) => -x)];
  const flags = "--size 10 --cells 2";

  const raw = await drawn(page, `${flags} --pack flow,height`, "read", { ...job, file: "f.exr" });
  [right, down, points.map((point) => sample(point))].forEach((expected, channel) =>
    assertChannel(raw, channel, expected, ROUNDING[32]),
  );

  // Green points up, and the range of 2 stands 1 cell tall.
  const map = `${flags} --map flow --height 1`;
  for (const file of ["flow.png", "flow.ktx2"]) {
    const found = await drawn(page, map, "read", { ...job, file });
    assertChannel(
      found,
      0,
      right.map((speed) => level(speed / 2)),
      ROUNDING[8],
    );
    assertChannel(
      found,
      1,
      down.map((speed) => level(-speed / 2)),
      ROUNDING[8],
    );
  }
}

test("Three.js draws baked maps with the right values", (context) =>
  withPage("webgl", async (page) => {
    await openFolder(page);
    await context.test("a KTX2 picture, in each depth", () => pictures(page));
    await context.test("a KTX2 volume, in grey and in four channels", () => volumes(page));
    await context.test("a KTX2 cube map, with each face in its place", () => cubes(page));
    await context.test("an equirectangular map and its normals, on a sphere", () => globes(page));
    await context.test("a flow map, as a PNG, a KTX2 and a packed EXR", () => flows(page));
  }));
