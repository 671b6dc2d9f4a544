// The longest file. Its name puts it first, so that the others run beside it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deadControls, unlikeStill } from "./figure-faults.js";
import { fixPace, open } from "./figures.js";
import { PAGES, bookPage, withPage } from "./harness.js";
import { poorPlay } from "./play.js";

/** @import { Locator, Page } from "playwright-core" */
/** @import { Plan } from "live/data.js" */

test("without JavaScript, every page shows its stills and no controls", () =>
  withPage(
    "webgl",
    async (page) => {
      for (const file of PAGES) {
        await page.goto(bookPage(file));
        const broken = await page
          .locator("main img")
          .evaluateAll((/** @type {HTMLImageElement[]} */ images) =>
            images.filter((image) => !image.naturalWidth).map((image) => image.src),
          );
        assert.deepEqual(broken, [], file);
        assert.equal(
          await page.locator("main :is(canvas, button, input):visible").count(),
          0,
          file,
        );
      }
    },
    { javaScriptEnabled: false },
  ));

// With WebGL a dial is a uniform, so the GPU takes its sine, not the compiler. SwiftShader's is 3e-5
// out, which shifts the hairlines in this figure's last panel by up to 4/255. WebGPU must still match.
const DEPENDENT_ON_WEBGL = "07-fbm/lattices";

/** So low a window shows one figure at a time, and none when the page opens. */
const viewport = { width: 320, height: 100 };

/**
 * Opens a page, and asserts that `check` finds no fault in any of its live figures.
 * @param {Page} page
 * @param {string} file
 * @param {string} painter
 * @param {(figure: Locator, plan: Plan & { adapterDependent: boolean }) => Promise<string[]>} check
 */
async function checkFigures(page, file, painter, check) {
  await open(page, file);
  const pictures = await page.locator("figure .picture[data-live]").all();
  if (pictures.length === 0) return;
  assert.equal(await page.locator("html").getAttribute("data-painter"), painter);
  await fixPace(page);
  const faults = [];
  for (const picture of pictures) {
    const plan = JSON.parse((await picture.getAttribute("data-live")) ?? "");
    // Another section's figure is drawn on its own page.
    if (file !== `${plan.section}.html`) continue;
    const found = await check(picture.locator(".."), plan).catch((error) => [`${error}`]);
    faults.push(...found.map((fault) => `${plan.name}: ${fault}`));
  }
  assert.deepEqual(faults, []);
}

for (const file of PAGES) {
  test(`with webgpu, ${file} loads cleanly and its figures match their stills`, () =>
    withPage(
      "webgpu",
      (page) =>
        checkFigures(page, file, "webgpu", async (figure, plan) => {
          const unlike = await unlikeStill(figure, plan);
          return plan.adapterDependent ? [] : unlike;
        }),
      { viewport },
    ));

  // Here a slider is a uniform, so moving it compiles nothing.
  test(`with webgl, ${file} loads cleanly and its figures match their stills, play and respond`, () =>
    withPage(
      "webgl",
      (page) =>
        checkFigures(page, file, "webgl", async (figure, plan) => {
          const dull = await poorPlay(figure, plan);
          const unlike = await unlikeStill(figure, plan);
          const mayDiffer =
            plan.adapterDependent || `${plan.section}/${plan.name}` === DEPENDENT_ON_WEBGL;
          return [...dull, ...(mayDiffer ? [] : unlike), ...(await deadControls(figure, plan))];
        }),
      { viewport, reducedMotion: "no-preference" },
    ));
}

test("with neither WebGPU nor WebGL, the stills stay and there are no controls", () =>
  withPage("neither", async (page) => {
    await open(page, "16-fire.html");
    assert.equal(await page.locator("main :is(canvas, .controls)").count(), 0);
    await open(page, "scene.html");
    assert.match(
      await page.locator("#scene").innerText(),
      /needs JavaScript and a browser with WebGL 2 or WebGPU/,
    );
  }));
