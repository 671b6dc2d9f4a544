// The scene page: starting points, links and downloads.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { folder, noisebook } from "./command.js";
import { SHADE, downloaded, earlierVersions, paste, press, read, textIn } from "./editors.js";
import { difference, fixPace, open, openFigure, pixels, settled } from "./figures.js";
import { withPage } from "./harness.js";

/** @import { Locator, Page } from "playwright-core" */

/** @param {Page | Locator} place */
async function linkFrom(place) {
  await press(place, "Get a link");
  return place.locator("[aria-label='Link to this scene']:not([hidden])").inputValue();
}

/**
 * @param {Page} page
 * @param {string} link
 */
async function follow(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
  await page.locator("#scene pre").waitFor();
}

test("every starting point opens and draws, under a title that is no path", () =>
  withPage("webgl", async (page) => {
    await open(page, "scene.html");
    await fixPace(page, 99);
    const menu = page.getByLabel("Start from");
    const options = await menu
      .locator("optgroup option")
      .evaluateAll((/** @type {HTMLOptionElement[]} */ all) =>
        all.map(({ value, text }) => ({ value, text })),
      );
    assert(options.some(({ text }) => text === "warp-wood (an exercise's solution)"));
    for (const { value, text } of options) {
      assert.doesNotMatch(text, /\//);
      await menu.selectOption(value);
      await page.locator("#scene .picture:not([aria-busy])").waitFor();
      assert.equal((await page.locator("#scene .problems").allTextContents()).join(""), "", value);
      assert.equal(await page.locator("#scene canvas").count(), 1, value);
      assert.equal(await textIn(page), read(`${value.replace("/", "/shaders/")}.wesl`), value);
    }

    await menu.selectOption("09-domain-warp/../exercises/warp-wood/solution");
    await open(page, "scene.html");
    assert.equal(await textIn(page), read("09-domain-warp/exercises/warp-wood/solution.wesl"));
  }));

test("a shared scene is text until it is run, and the reader's edit of it is listed", () =>
  withPage("webgl", async (page) => {
    const source = `// <img src=x> é & 50%\n${SHADE} return grey(0.2); }`;
    const figure = page.locator("figure");
    await open(page, "scene.html");
    await paste(page, source);
    const link = await linkFrom(page);
    await paste(page, "// Mine.");
    assert(!(await page.getByLabel("Link to this scene").isVisible()));

    await follow(page, link);
    assert.equal(await page.locator("#scene pre").innerText(), source);
    assert.equal(await page.locator("#scene :is(canvas, img)").count(), 0);
    await press(page, "Run this scene");
    assert.deepEqual([...(await pixels(figure)).subarray(0, 4)], [51, 51, 51, 255]);
    const edit = source.replace("0.2", "0.6");
    await paste(page, edit);
    await page.reload();
    assert.equal(await textIn(page), edit);

    await open(page, "scene.html#draft=shared/1");
    await page.getByText("stored in another browser").waitFor();
    await open(page, "scene.html");
    assert.equal(await textIn(page), "// Mine.");
    await page.getByRole("link", { name: "A scene from a link: <img src=x> é" }).click();
    await page.getByText("0.6", { exact: true }).waitFor();

    // What is shown is what runs, and the edit can still be brought back.
    await follow(page, link);
    await press(page, "Run this scene");
    assert.deepEqual([...(await pixels(figure)).subarray(0, 4)], [51, 51, 51, 255]);
    assert.deepEqual(await earlierVersions(page), [edit]);
  }));

test("a link, a download, a PNG and a reload are the picture on screen", () =>
  withPage("webgl", async (page) => {
    const figure = page.locator("figure");
    await open(page, "scene.html");
    await paste(
      page,
      `override rings = 3; // 1 to 9\n${SHADE} return grey(fract(f32(rings) * length(centred(frag)) + time)); }`,
    );
    await figure.getByRole("slider", { name: "rings" }).waitFor();
    const [first, old] = [await pixels(figure), await linkFrom(page)];
    await figure.getByRole("slider", { name: "rings" }).fill("5");
    await figure.getByRole("slider", { name: "Time" }).fill("1.25");
    assert(!(await page.getByLabel("Link to this scene").isVisible()));
    const shown = await pixels(figure);
    assert(difference(first, shown) > 0.9);

    await downloaded(page, page, "Download");
    noisebook("render scene.wesl --size 1200x600 -o rendered.png");
    for (const path of [join(folder, "rendered.png"), await downloaded(page, page, "Save PNG")]) {
      assert(difference(PNG.sync.read(readFileSync(path)).data, shown) <= 0.005, path);
    }
    const link = await linkFrom(page);
    assert.notEqual(link, old);
    await open(page, "scene.html");
    assert.equal(difference(await pixels(figure), shown), 0);
    await follow(page, link);
    await press(page, "Run this scene");
    assert.equal(difference(await pixels(figure), shown), 0);
  }));

// Its scene imports from a file beside it, which the download must hold, and the figure sets its dials.
test("one panel of a figure can be downloaded, or sent as a link", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "17-sunset", "wisps");
    await figure.getByLabel("Panel").selectOption({ index: 1 });
    await press(figure, "Edit");
    await settled(figure);
    const { shots } = JSON.parse(
      (await figure.locator(".picture").getAttribute("data-live")) ?? "",
    );
    const [left, top, width, height] = shots[1].area;
    const panel = new PNG({ width, height });
    PNG.bitblt(
      PNG.sync.read(readFileSync(await downloaded(page, figure, "Save PNG"))),
      panel,
      left,
      top,
      width,
      height,
    );

    await downloaded(page, figure, "Download");
    noisebook(`render wisps.wesl --size ${width}x${height} -o wisps.png`);
    assert(
      difference(PNG.sync.read(readFileSync(join(folder, "wisps.png"))).data, panel.data) <= 0.005,
    );
    await follow(page, await linkFrom(figure));
    await press(page, "Run this scene");
    assert(difference(await pixels(page.locator("figure")), panel.data) <= 0.005);
  }));
