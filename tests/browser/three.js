// The example in the book's Three.js appendix, as a reader would have it, and bakes to compare with.

import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder, noisebook } from "./command.js";
import { ROOT } from "./harness.js";

cpSync(new URL("book/three", ROOT), folder, { recursive: true });
for (const name of ["floats.js", "drawn-maps.js", "ktx2-cube.js"]) {
  cpSync(new URL(name, import.meta.url), join(folder, name));
}
symlinkSync(new URL("node_modules", ROOT), join(folder, "node_modules"), "junction");

const appendix = readFileSync(new URL("book/src/three.md", ROOT), "utf8");
const commandsToRun = Array.from(appendix.matchAll(/^noisebook (.*)$/gm), ([, line]) => line);

/** Runs the appendix's commands in `folder`, unless they have run already. */
export function followAppendix() {
  for (const line of commandsToRun.splice(0)) noisebook(line);
}

/**
 * Opens the appendix's example.
 * @param {import("playwright-core").Page} page
 */
export async function openExample(page) {
  followAppendix();
  await open(page, "index.html");
}

/**
 * Opens a page that has the example's import map, and runs nothing.
 * @param {import("playwright-core").Page} page
 */
export async function openFolder(page) {
  const example = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(join(folder, "empty.html"), example.replace(/<script type="module".*/, ""));
  await open(page, "empty.html");
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} file
 */
async function open(page, file) {
  await page.route("http://127.0.0.1/**", (route) =>
    route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }),
  );
  await page.goto(`http://127.0.0.1/${file}`);
}

/**
 * A recipe's values from the top row down, by way of a `.npy`.
 * @param {string} recipe
 * @param {number} width
 */
export function bake(recipe, width, height = width) {
  noisebook(`bake --cpu ${recipe} --size ${width}x${height} -o baked.npy`);
  const floats = readFileSync(join(folder, "baked.npy")).subarray(-4 * width * height);
  return Array.from({ length: width * height }, (_, index) => floats.readFloatLE(4 * index));
}

/**
 * The largest difference between one channel of `drawn` and `expected`.
 * @param {ArrayLike<number>} drawn
 * @param {number} channel
 * @param {number[]} expected
 */
export function gap(drawn, channel, expected) {
  return expected.reduce(
    (most, value, n) => Math.max(most, Math.abs(drawn[4 * n + channel] - value)),
    0,
  );
}
