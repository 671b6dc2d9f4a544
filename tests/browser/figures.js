// Finding live figures, and reading what they have drawn.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { ROOT, bookPage } from "./harness.js";

/** @import { Locator, Page } from "playwright-core" */
/** @import { Plan } from "live/data.js" */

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
 * @param {Uint8Array} a
 * @param {Uint8Array} b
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

/**
 * Makes the page's figures draw only a sample of their pixels, with no timing trials and no
 * sharpening: one pixel in `stride`, across and down. Call it after `open`.
 * @param {Page} page
 * @param {number} [stride] An odd number, so that each sample falls on the centre of a pixel.
 */
export function fixPace(page, stride = 15) {
  return page.evaluate(async (stride) => {
    const { Pace } = await import("live/figures/pace.js");
    const { dataset } = document.documentElement;
    dataset.stride = `${stride}`;
    Object.defineProperty(Pace.prototype, "isHeavy", { get: () => false });
    Object.assign(Pace.prototype, { async measure() {}, learn() {} });
    Pace.prototype.quick = function () {
      const stride = Number(dataset.stride);
      const [across, down] = this.size.map((side) => Math.floor(side / stride));
      return { area: [0, 0, across * stride, down * stride], size: [across, down] };
    };
    // Smoothing would mix a little of each sample's neighbours into it.
    const { prototype } = CanvasRenderingContext2D;
    prototype.drawImage = new Proxy(prototype.drawImage, {
      apply(draw, context, parameters) {
        context.imageSmoothingEnabled = false;
        return Reflect.apply(draw, context, parameters);
      },
    });
  }, stride);
}

/**
 * @typedef {object} View How finely to draw a figure, and what to do to it after Reset.
 * @property {number} stride As in `fixPace`.
 * @property {number} [panel] A choice in the "Panel" menu.
 * @property {Record<string, number>} [set] A value for some sliders or switches, by name.
 */

/**
 * Draws a figure, in a page whose pace is fixed. Returns each panel's samples, as RGBA.
 * It is all one call into the page, because the tests make thousands.
 * @param {Locator} figure
 * @param {View} view
 */
export function sample(figure, view) {
  return figure.evaluate(async (figure, { stride, panel, set = {} }) => {
    /** @type {(selector: string) => any[]} */
    const all = (selector) => [...figure.querySelectorAll(selector)];
    /** @type {(control: Element, change: object) => void} */
    const operate = (control, change) => {
      Object.assign(control, change);
      for (const type of ["input", "change"])
        control.dispatchEvent(new Event(type, { bubbles: true }));
    };
    document.documentElement.dataset.stride = `${stride}`;
    const reset = all("button").find((button) => button.textContent === "Reset");
    reset.click();
    if (panel !== undefined) operate(all("select")[0], { selectedIndex: panel });
    for (const [name, value] of Object.entries(set)) {
      const [input] = all(`input[aria-label="${name}"]`);
      // The clock's slider is too short for a late time.
      if (name === "Time") input.max = Math.max(value, input.max);
      operate(input, input.type === "checkbox" ? { checked: value !== 0 } : { value });
    }

    const [picture] = all(".picture");
    picture.scrollIntoView({ block: "center" });
    while (picture.ariaBusy) await new Promise(requestAnimationFrame);
    const problems = all(".problems")[0].textContent;
    if (problems) throw new Error(problems);

    /** @type {Plan} */
    const { shots } = JSON.parse(picture.dataset.live);
    const [canvas] = all(".picture canvas");
    return shots.map(({ area: [left, top, ...size] }) => {
      const [across, down] = size.map((side) => Math.floor(side / stride));
      const small = Object.assign(document.createElement("canvas"), {
        width: across,
        height: down,
      });
      const context = /** @type {CanvasRenderingContext2D} */ (small.getContext("2d"));
      context.drawImage(canvas, left, top, across * stride, down * stride, 0, 0, across, down);
      return new Uint8Array(context.getImageData(0, 0, across, down).data.buffer);
    });
  }, view);
}

/**
 * The pixels of a still that `sample` draws for one panel.
 * @param {PNG} still
 * @param {number[]} area
 * @param {number} stride
 */
export function sampleOfStill(still, [left, top, width, height], stride) {
  const [samples, middle] = [/** @type {Buffer[]} */ ([]), (stride - 1) / 2];
  for (let y = middle; y + middle < height; y += stride) {
    for (let x = middle; x + middle < width; x += stride) {
      const at = 4 * ((top + y) * still.width + left + x);
      samples.push(still.data.subarray(at, at + 4));
    }
  }
  return Buffer.concat(samples);
}

/**
 * The largest odd stride that leaves at least this many samples in the figure.
 * @param {Plan} plan
 * @param {number} samples
 */
export function strideFor({ shots }, samples) {
  const pixels = shots.reduce((sum, { area: [, , width, height] }) => sum + width * height, 0);
  return Math.max(1, 2 * Math.floor((Math.sqrt(pixels / samples) - 1) / 2) + 1);
}

/**
 * Whether any item passes. They are tried in order, until one does.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Promise<boolean>} passes
 */
export async function some(items, passes) {
  for (const item of items) if (await passes(item)) return true;
  return false;
}
