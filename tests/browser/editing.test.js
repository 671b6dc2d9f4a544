// Editing one of the book's figures.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, noisebook } from "./command.js";
import { SHADE, downloaded, earlierVersions, paste, press, textIn } from "./editors.js";
import { openFigure, pixels } from "./figures.js";
import { withPage } from "./harness.js";

/** @import { Locator } from "playwright-core" */

/**
 * Waits until the top left pixel has this colour.
 * @param {Locator} figure
 * @param {number[]} colour
 */
async function shows(figure, colour) {
  await figure
    .locator("canvas")
    .evaluate(async (/** @type {HTMLCanvasElement} */ canvas, colour) => {
      const corner = () => `${canvas.getContext("2d")?.getImageData(0, 0, 1, 1).data}`;
      for (const end = Date.now() + 60_000; corner() !== `${colour}`;) {
        if (Date.now() > end) throw new Error(`it shows ${corner()}, and not ${colour}`);
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    }, colour);
}

/**
 * What `noisebook render` says of a scene, after the word "error".
 * @param {string} text
 */
function refusal(text) {
  writeFileSync(join(folder, "scene.wesl"), text);
  try {
    noisebook("render scene.wesl --size 8 -o scene.png");
  } catch (error) {
    return /** @type {{ stderr: string }} */ (error).stderr.replace("error: ", "").trim();
  }
  assert.fail(`the command draws ${text}`);
}

for (const kind of /** @type {const} */ (["webgpu", "webgl"])) {
  test(`with ${kind}, an edit changes the picture, has sliders, and survives a reload`, () =>
    withPage(kind, async (page) => {
      const figure = await openFigure(page, "04-value-noise", "islands");
      await press(figure, "Edit");
      // The reader's own `fill` must not take the place of the one that `paint` calls.
      await paste(
        figure,
        `import noisebook::noise::fractal::fbm_2d as f;
        /* override hidden: f32 = 1.0; // 0 to 2 */
          override blue = 0.6; // 0 to 1
        fn fill() -> vec3f { return vec3f(0.2, 0.4, blue); }
        ${SHADE} return vec4f(paint(vec3f(f(frag, 1u, 1u, 2.0, 0.5)), fill(), -1.0), 1.0); }`,
      );
      await shows(figure, [51, 102, 153, 255]);
      assert.deepEqual(await figure.locator(".dial code").allInnerTexts(), ["blue"]);
      await figure.getByRole("slider", { name: "blue" }).fill("1");
      await shows(figure, [51, 102, 255, 255]);
      await page.reload();
      await shows(figure, [51, 102, 255, 255]);
    }));

  test(`with ${kind}, a fault is reported as the command reports it, even off the screen`, () =>
    withPage(kind, async (page) => {
      const figure = await openFigure(page, "04-value-noise", "islands");
      await press(figure, "Edit");
      await figure.locator(".ace_editor").waitFor();
      await page.evaluate("scrollTo(0, document.body.scrollHeight)");
      const endless = `${SHADE}\n    var sum = 0.0;\n    for (var k = 0; k < 4;) { sum += frag.x; }\n    return vec4f(sum);\n}`;
      for (const text of [
        `${SHADE}\n    return gray(0.2);\n}`,
        `${SHADE}\n    return vec4f();`,
        "",
        "fn shade(frag: vec2f) -> vec3f { return vec3f(); }",
        `import noisebook::common::paint::gray as f;\n${SHADE} return f(0.5); }`,
        `${SHADE} return vec4f(fwidth(frag.x)); }`,
        endless,
      ]) {
        await paste(figure, text);
        const said = figure.locator(".problems", { hasText: refusal(text).split("\n")[0] });
        assert.equal((await said.textContent())?.replace("error: ", ""), refusal(text));
      }
      // The endless loop is stored now, and must not freeze the next visit.
      await page.reload();
      await figure.getByText("this loop never ends").waitFor();
      await paste(figure, `  override k: f32;\n${SHADE} return vec4f(k); }`);
      await figure.getByText(/k has no default.*scene.wesl:1:12/s).waitFor();
      await paste(figure, endless.replace("4;)", "400; k++)").replace("frag.x", "0.01"));
      await shows(figure, [255, 255, 255, 255]);
    }));
}

test("Reset with the editor closed, and then a reload, keeps the edit as an earlier version", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "04-value-noise", "islands");
    await press(figure, "Edit");
    const [original, edit] = [await textIn(figure), `${SHADE} return grey(0.2); }`];
    await paste(figure, edit);
    await press(figure, "Edit");
    await press(figure, "Reset");
    assert.notDeepEqual([...(await pixels(figure)).subarray(0, 3)], [51, 51, 51]);

    await openFigure(page, "04-value-noise", "islands");
    await press(figure, "Edit");
    assert.equal(await textIn(figure), original);
    assert.deepEqual(await earlierVersions(figure), [edit]);
    await shows(figure, [51, 51, 51, 255]);
  }));

test("after a reload, the panel that was edited opens, with its own error", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "16-fire", "tongues");
    await figure.getByLabel("Panel").selectOption({ index: 1 });
    await press(figure, "Edit");
    await paste(figure, `${SHADE}\n    return gray(0.2);\n}`);
    await page.reload();
    assert.equal(await figure.locator(".ace_error").innerText(), "2");
    assert.match(await textIn(figure), /gray/);

    await figure.getByLabel("Panel").selectOption({ index: 0 });
    await figure.getByText(/^In the panel .*gray/s).waitFor();
    await figure.locator(".ace_error").waitFor({ state: "detached" });
  }));

test("an error stays while the scene is downloaded, and goes at Reset even off the screen", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "04-value-noise", "islands");
    await press(figure, "Edit");
    await paste(figure, "fn shade(");
    const error = figure.getByText("unexpected end of file");
    await error.waitFor();
    assert.equal(readFileSync(await downloaded(page, figure, "Download"), "utf8"), "fn shade(");
    assert(await error.isVisible());
    await page.evaluate("scrollTo(0, document.body.scrollHeight)");
    await figure.getByRole("button", { name: "Reset" }).dispatchEvent("click");
    await error.waitFor({ state: "detached" });
  }));

test("the code of an exercise's target is shown only to a reader who agrees", () =>
  withPage("webgl", async (page) => {
    const figure = await openFigure(page, "02-sine-hash", "maze");
    for (const agrees of [false, true]) {
      const asked = page.waitForEvent("dialog").then(async (dialog) => {
        await (agrees ? dialog.accept() : dialog.dismiss());
        return dialog.message();
      });
      await press(figure, "Edit");
      assert.match(await asked, /solution to an exercise/);
      await figure.locator("button[aria-expanded]:not([aria-busy])").waitFor();
      assert.equal(await figure.locator(".ace_editor").count(), Number(agrees));
    }
  }));
