// A short set in a second browser, from `file://` and with WebGL 2 alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { SHADE, VALUE_NOISE } from "./editors.js";
import { difference, still } from "./figures.js";
import { withFirefox } from "./firefox.js";
import { bookPage } from "./harness.js";

/** @import { ElementHandle, Page } from "puppeteer-core" */

/**
 * Opens a section, and finds the figure whose still is `name.png`.
 * @param {Page} page
 * @param {string} section
 * @param {string} name
 */
async function openFigure(page, section, name) {
  await page.goto(bookPage(`${section}.html`));
  await page.waitForSelector("html[data-painter]");
  assert.equal(await page.$eval("html", (html) => html.dataset.painter), "webgl");
  return find(page, `figure:has(img[src$="/${name}.png"])`);
}

/**
 * @param {Page | ElementHandle} parent
 * @param {string} selector
 */
async function find(parent, selector) {
  const found = await parent.waitForSelector(selector);
  assert(found);
  return found;
}

/**
 * The bytes of a figure's canvas, once it has nothing left to draw.
 * @param {ElementHandle} figure
 */
async function pixels(figure) {
  await figure.scrollIntoView();
  await find(figure, ".picture:not([aria-busy]) canvas");
  const address = await figure.$eval("canvas", (canvas) => canvas.toDataURL());
  return PNG.sync.read(Buffer.from(address.split(",")[1], "base64")).data;
}

test("in Firefox, a slider changes a figure, and Reset draws its still again", () =>
  withFirefox(async (page) => {
    const [section, name] = ["09-domain-warp", "polished"];
    const figure = await openFigure(page, section, name);
    const { data } = still(section, name);

    await (await find(figure, "input[type=range]:not([aria-label=Time])")).press("End");
    assert(difference(await pixels(figure), data) > 0.5);

    await (await find(figure, "button::-p-text(Reset)")).click();
    const share = difference(await pixels(figure), data);
    assert(share <= 0.005, `${100 * share}% differs`);
  }));

/**
 * Types over all of an editor's text.
 * @param {Page} page
 * @param {ElementHandle} place
 * @param {string} text
 */
async function type(page, place, text) {
  await (
    await find(place, ".ace_editor")
  ).evaluate((/** @type {any} */ { env }) => {
    env.editor.focus();
    env.editor.selectAll();
  });
  await page.keyboard.type(text);
}

test("in Firefox, an edit is drawn, and survives a reload", () =>
  withFirefox(async (page) => {
    let figure = await openFigure(page, "04-value-noise", "islands");
    await (await find(figure, "button::-p-text(Edit)")).click();
    await type(page, figure, `${SHADE} loop { if frag.x < 0.0 { break; } } return grey(0.2); }`);
    await find(figure, "::-p-text(this loop never ends)");
    await type(page, figure, `${SHADE} return grey(0.2); }`);

    figure = await openFigure(page, "04-value-noise", "islands");
    assert.deepEqual([...(await pixels(figure)).subarray(0, 4)], [51, 51, 51, 255]);
  }));

test("in Firefox, an exercise names a mistake, and passes the solution", () =>
  withFirefox(async (page) => {
    await openFigure(page, "04-value-noise", "islands");
    const exercise = await find(page, "[data-exercise=value-noise]");
    await (await find(exercise, "button")).click();
    for (const [answer, words] of [
      [VALUE_NOISE.replace("mix(c, d, u.x)", "mix(d, c, u.x)"), "The upper corners are swapped"],
      [VALUE_NOISE, "Right."],
    ]) {
      await type(page, exercise, answer.replace(/^ +/gm, ""));
      await (await find(exercise, "button::-p-text(Check)")).click();
      await find(exercise, `.verdict ::-p-text(${words})`);
    }
  }));
