import assert from "node:assert/strict";
import { test } from "node:test";
import { difference, openFigure, pixels, still } from "./figures.js";
import { withPage } from "./harness.js";

/** The browser draws in software here, so this scene takes far longer than a frame. */
const [SECTION, NAME] = ["23-clouds", "once"];

/** Records how many pixels each draw has, in `globalThis.drawn`. */
const SPY = `
  globalThis.drawn = [];
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (image, x, y, width, height) {
    drawn.push({ pixels: image.width * image.height, area: width * height });
    return drawImage.apply(this, arguments);
  };`;

for (const kind of /** @type {const} */ (["webgpu", "webgl"])) {
  test(`with ${kind}, a heavy scene moves with fewer pixels, and sharpens in bands when paused`, () =>
    withPage(kind, async (page) => {
      await page.addInitScript(SPY);
      const figure = await openFigure(page, SECTION, NAME);
      const { width, height, data } = still(SECTION, NAME);
      const all = width * height;
      /** @returns {Promise<{ pixels: number, area: number }[]>} */
      const draws = () => page.evaluate("drawn.splice(0)");

      await figure.getByRole("button", { name: "Play" }).dispatchEvent("click");
      await figure.evaluate((element) => element.scrollIntoView());
      await page.waitForFunction("drawn.length > 5");
      for (const { pixels, area } of await draws()) assert(area === all && pixels < all / 4);

      await figure.getByRole("slider", { name: "Time" }).fill("0");
      assert(difference(await pixels(figure), data) <= 0.005);
      const bands = (await draws()).filter(({ pixels, area }) => pixels === area);
      assert(bands.length > 2 && bands.every(({ pixels }) => pixels < all / 2));
    }));
}
