// Finding live figures, and reading what they have drawn.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { ROOT, bookPage } from "./harness.js";

/** @import { Locator, Page } from "playwright-core" */

/**
 * Opens one of the book's pages, and waits until it has come alive.
 * @param {Page} page
 * @param {string} file
 */
export async function open(page, file) {
  await page.goto(bookPage(file));
  await page.locator("html[data-painter]").waitFor();
}

/**
 * Opens a section, and finds the figure whose still is `name.png`.
 * @param {Page} page
 * @param {string} section
 * @param {string} name
 */
export async function openFigure(page, section, name) {
  await open(page, `${section}.html`);
  return page.locator(`figure:has(img[src$="/${name}.png"])`).first();
}

/**
 * Scrolls to a figure, and waits until it has nothing left to draw.
 * @param {Locator} figure
 */
export async function settled(figure) {
  await figure.locator(".picture").evaluate((picture) => picture.scrollIntoView());
  await figure.locator(".picture:not([aria-busy])").waitFor();
}

/**
 * The bytes of a figure's canvas, once it has settled.
 * @param {Locator} figure
 */
export async function pixels(figure) {
  await settled(figure);
  const address = await figure
    .locator("canvas")
    .evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL(), null, {
      timeout: 10_000,
    });
  return PNG.sync.read(Buffer.from(address.split(",")[1], "base64")).data;
}

/**
 * A figure's committed picture.
 * @param {string} section
 * @param {string} name
 */
export function still(section, name) {
  return PNG.sync.read(readFileSync(new URL(`book/src/figures/${section}/${name}.png`, ROOT)));
}

/**
 * The share of pixels that differ by more than 2/255, each weighted by its opacity.
 * @param {Buffer} a
 * @param {Buffer} b
 */
export function difference(a, b) {
  assert.equal(a.length, b.length);
  let count = 0;
  for (let pixel = 0; pixel < a.length; pixel += 4) {
    let most = Math.abs(a[pixel + 3] - b[pixel + 3]);
    for (let at = pixel; at < pixel + 3; at++) {
      most = Math.max(most, Math.abs(a[at] * a[pixel + 3] - b[at] * b[pixel + 3]) / 255);
    }
    if (most > 2) count++;
  }
  return count / (a.length / 4);
}
