import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { downloaded, press, start } from "./editors.js";
import { difference, fixPace, openFigure, pixels, settled, still } from "./figures.js";
import { withPage } from "./harness.js";

/** @import { Page } from "playwright-core" */

/**
 * Counts each draw call, and remembers each device and context, in `globalThis.spied`.
 * @param {Page} page
 */
function spy(page) {
  return page.addInitScript(`
    globalThis.spied = { draws: 0 };
    const watch = (owner, name, note) => {
      const original = owner[name];
      owner[name] = function (...rest) { note(this); return original.apply(this, rest); };
    };
    watch(WebGL2RenderingContext.prototype, "drawArrays", (gl) => {
      spied.draws++;
      spied.lose = () => gl.getExtension("WEBGL_lose_context").loseContext();
    });
    watch(GPUDevice.prototype, "createCommandEncoder", (device) => {
      spied.draws++;
      spied.lose = () => (device.destroy(), device.lost);
    });`);
}

for (const kind of /** @type {const} */ (["webgpu", "webgl"])) {
  test(`with ${kind}, a slider works by keyboard, even after the GPU is lost, and resets`, () =>
    withPage(kind, async (page) => {
      await spy(page);
      const figure = await openFigure(page, "07-fbm", "coast");
      const slider = figure.getByRole("slider", { name: "octaves" });
      await slider.focus();
      const before = await pixels(figure);
      await page.evaluate("spied.lose()");
      await slider.press("Home");
      await slider.press("ArrowRight");
      assert.equal(await slider.inputValue(), "2");
      const after = await pixels(figure);
      assert(difference(before, after) > 0.2);
      assert.equal(after[3], 255);
      assert.match(page.url(), /07-fbm/);
      await press(figure, "Reset");
      assert.equal(difference(before, await pixels(figure)), 0);
    }));

  test(`with ${kind}, a figure plays only while it is on screen, and can be scrubbed`, () =>
    withPage(
      kind,
      async (page) => {
        await spy(page);
        const figure = await openFigure(page, "16-fire", "campfire");
        await page.waitForFunction("spied.draws > 2");
        await page.evaluate("scrollTo(0, document.body.scrollHeight)");
        /** @param {number} count */
        const drawsAfterFrames = async (count) => {
          for (let n = 0; n < count; n++) await page.evaluate("new Promise(requestAnimationFrame)");
          return page.evaluate("spied.draws");
        };
        assert.equal(await drawsAfterFrames(20), await drawsAfterFrames(20));

        await figure.getByRole("slider", { name: "Time" }).fill("1");
        const early = await pixels(figure);
        await figure.getByRole("slider", { name: "Time" }).fill("5");
        assert(difference(early, await pixels(figure)) > 0.02);
        assert(await figure.getByRole("button", { name: "Play" }).isVisible());
      },
      { reducedMotion: "no-preference" },
    ));
}

test("a slider that the panels are there to compare moves only the chosen one", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "10-cellular", "jitter");
    await figure.getByLabel("Panel").focus();
    const before = await pixels(figure);
    await figure.getByLabel("Panel").selectOption("Jitter 1");
    await figure.getByRole("slider", { name: "jitter" }).fill("0");
    const share = difference(before, await pixels(figure));
    assert(share > 0.2 && share < 1 / 3, `${share} of the three panels changed`);
    assert.deepEqual(await figure.locator(".outdated").allInnerTexts(), ["Jitter 1"]);
    await figure.getByRole("slider", { name: "jitter" }).fill("1");
    assert.equal(await figure.locator(".outdated").count(), 0);
  }));

test("nothing moves for a reader who prefers it, and print shows the still", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "16-fire", "campfire");
    assert(await figure.getByRole("button", { name: "Play" }).isVisible());
    await figure.getByRole("slider", { name: "Time" }).fill("1");
    await pixels(figure);
    await page.emulateMedia({ media: "print" });
    assert.equal(await figure.locator(":is(canvas, button):visible").count(), 0);
    assert.equal(
      await figure.locator("img").evaluate((image) => getComputedStyle(image).opacity),
      "1",
    );
  }));

test("a slider can be at the book's value, however many decimals that has", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "23-clouds", "cumulus");
    assert.equal(await figure.getByRole("slider", { name: "coverage" }).inputValue(), "0.585");
  }));

test("a film strip's labels follow the clock", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "01-canvas", "ripple");
    const labels = figure.locator(".labels span");
    const before = await labels.allInnerTexts();
    await figure.getByRole("slider", { name: "Time" }).fill("2");
    assert.deepEqual(
      await labels.allInnerTexts(),
      before.map((label) => `${parseFloat(label) + 2} s`),
    );
    await press(figure, "Reset");
    assert.deepEqual(await labels.allInnerTexts(), before);
  }));

test("the clock's slider stays under the hand when it is dragged back from a late time", () =>
  withPage("webgl", async (page) => {
    await page.clock.install();
    const figure = await openFigure(page, "16-fire", "campfire");
    await fixPace(page);
    const clock = figure.getByRole("slider", { name: "Time" });
    await press(figure, "Play");
    await settled(figure);
    await page.clock.fastForward(25_000);
    await figure.locator('[aria-label=Time][max="40"]').waitFor();
    await press(figure, "Pause");
    await clock.fill("10");
    assert.equal(await clock.getAttribute("max"), "40");
  }));

test("sliders and the clock survive a reload, and Save PNG gives the picture on screen", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "01-canvas", "ripple");
    await figure.getByRole("slider", { name: "Time" }).fill("0.3");
    const before = await pixels(figure);
    assert(difference(before, still("01-canvas", "ripple").data) > 0.1);
    await page.reload();
    assert.equal(difference(await pixels(figure), before), 0);
    const saved = PNG.sync.read(readFileSync(await downloaded(page, figure, "Save PNG")));
    assert.equal(difference(saved.data, before), 0);
  }));

test("an arrow key after a figure's or an exercise's button stays on the page", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "04-value-noise", "islands");
    await page.evaluate(() => {
      document.addEventListener("keydown", () => (document.title = "mdBook saw a key"));
    });
    await press(figure, "Reset");
    await page.keyboard.press("ArrowRight");
    await press(await start(page, "value-noise"), "Start again");
    await page.keyboard.press("ArrowLeft");
    assert.match(await page.title(), /Value noise/);

    await page
      .locator("main > p")
      .first()
      .click({ position: { x: 1, y: 1 } });
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/05-gradient-noise/);
  }));
