// What a page loads, and what happens when it cannot.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { SHADE, VALUE_NOISE, check, paste, press } from "./editors.js";
import { fixPace, open, openFigure, pixels } from "./figures.js";
import { BOOK, withPage } from "./harness.js";

test("the WebAssembly is at most 1.5 MB gzipped", () => {
  const { length } = gzipSync(readFileSync(new URL("live/wasm.js", BOOK)));
  assert(length > 100_000 && length <= 1_500_000, `it has ${length} bytes`);
});

for (const kind of /** @type {const} */ (["webgpu", "webgl"])) {
  test(`with ${kind}, sliders and animation load neither WebAssembly nor the editor`, () =>
    withPage(kind, async (page) => {
      const figure = await openFigure(page, "16-fire", "campfire");
      await fixPace(page);
      for (const slider of await figure.getByRole("slider").all()) await slider.press("End");
      await press(figure, "Play");
      await pixels(figure);
      const scripts = await page
        .locator("script[src*='live/']")
        .evaluateAll((all) => all.map((it) => it.getAttribute("src")?.split("/").at(-1)));
      assert.deepEqual(scripts, ["start.js", `16-fire.${kind}.js`]);
    }));
}

/** While `offline` matches a script's address, the script fails to load. */
const NETWORK = `
  globalThis.offline = /webgl|cell/;
  const { append } = Element.prototype;
  Element.prototype.append = function (...children) {
    const [script] = children;
    if (script?.src && offline?.test(script.src)) setTimeout(() => script.dispatchEvent(new Event("error")));
    else append.apply(this, children);
  };`;

test("whatever failed to load can be tried again", () =>
  withPage("webgl", async (page) => {
    await page.addInitScript(NETWORK);
    await open(page, "04-value-noise.html");
    const figure = page.locator('figure:has(img[src$="/islands.png"])').first();
    const [diagram, exercise] = ["[data-explore]", "[data-exercise=value-noise]"].map((it) =>
      page.locator(it),
    );
    /** @type {[import("playwright-core").Locator, string, string, string][]} */
    const steps = [
      [figure, "Try again", "webgl", "[aria-expanded]"],
      [diagram, "Try again", "cell", "table"],
      [figure, "Edit", "editor", ".ace_editor"],
      [exercise, "Do it here", "exercise-|wasm", ".ace_editor"],
    ];
    for (const [place, button, script, result] of steps) {
      await page.evaluate(`offline = /${script}/`);
      await press(place, button);
      await place.locator("button[aria-busy]").waitFor({ state: "detached" });
      await place.getByText("did not load").waitFor();
      await page.evaluate("offline = /wasm/");
      await press(place, button);
      await place.locator(result).waitFor();
    }
    assert.equal(await check(exercise, VALUE_NOISE), "");
    await exercise.getByText("did not load").waitFor();
    await paste(figure, `${SHADE} return grey(0.2); }`);
    await figure.getByText("did not load").waitFor();
    await page.evaluate("offline = undefined");
    await press(figure, "Try again");
    await figure.getByText("did not load").waitFor({ state: "detached" });
    assert.equal(await check(exercise), "Right.");
  }));
