// Doing an exercise in the page. all-answers.test.js tests the grader itself.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import {
  SHADE,
  VALUE_NOISE,
  check,
  downloaded,
  earlierVersions,
  paste,
  press,
  start,
  startValueNoise,
  textIn,
} from "./editors.js";
import { open } from "./figures.js";
import { withPage } from "./harness.js";

/** @import { Locator, Page } from "playwright-core" */
/** @import { Kind } from "./harness.js" */

/**
 * @param {Kind} kind
 * @param {(exercise: Locator, page: Page) => Promise<void>} use
 */
const withValueNoise = (kind, use) =>
  withPage(kind, async (page) => use(await startValueNoise(page), page));

test("the editor colours and indents, and Tab can leave it", () =>
  withValueNoise("webgl", async (exercise, page) => {
    await paste(exercise, "");
    await exercise.locator(".ace_editor").click();
    await page.keyboard.type("fn f() {\nif true {\nreturn;\n}\n}");
    assert.equal(await textIn(exercise), "fn f() {\n    if true {\n        return;\n    }\n}");
    const colour = (/** @type {string} */ selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((word) => getComputedStyle(word).color);
    assert.equal(await colour(".ace_editor .hljs-keyword"), await colour(".listing .hljs-keyword"));
    assert.notEqual(await colour(".ace_editor .hljs-keyword"), await colour(".ace_editor"));

    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(":focus").innerText(), "Check");
  }));

test("a mistake gets its pictures, which can be saved, and an error marks its line", () =>
  withValueNoise("webgl", async (exercise, page) => {
    await check(exercise, VALUE_NOISE.replace("mix(c, d, u.x)", "mix(d, c, u.x)"));
    assert.match(await exercise.locator(".panels").innerText(), /Yours\s+Target\s+Difference/);
    const { width, data } = PNG.sync.read(
      readFileSync(await downloaded(page, exercise, "Save PNG")),
    );
    assert(width === 3 * 256 + 16 && data.includes(Buffer.from([255, 0, 204, 255])));

    await check(exercise, VALUE_NOISE.replace("hash(i);", "hash(j);"));
    assert.equal(await exercise.locator(".ace_error").innerText(), "7");
  }));

test("missing imports fail as on the command line, and one press adds them", () =>
  withValueNoise("webgl", async (exercise) => {
    assert.match(await check(exercise, VALUE_NOISE.replace(/^import.*\n+/, "")), /^Not yet/);
    await press(exercise, "Add the imports");
    await exercise.getByText("Right.", { exact: true }).waitFor();
    assert.equal(await textIn(exercise), VALUE_NOISE);
  }));

test("a pass is shown in place, with the explanation and the next exercise, and is remembered", () =>
  withValueNoise("webgl", async (exercise, page) => {
    const done = exercise.getByText("✓ Done");
    assert(!(await done.isVisible()));
    assert.equal(await check(exercise, VALUE_NOISE), "Right.");
    const [verdict, whole] = [
      await exercise.locator(".verdict").boundingBox(),
      await exercise.boundingBox(),
    ];
    assert(verdict?.x === whole?.x && verdict?.width === whole?.width);
    const after = await exercise.locator(".extras").innerText();
    assert.match(after, /^floor finds the right cell.*Next: The view from a train/s);

    await open(page, "04-value-noise.html");
    assert(await done.isVisible());
    assert.match(
      await page.locator('#mdbook-sidebar a[href="04-value-noise.html"] .tick').innerText(),
      /^1\/\d$/,
    );
  }));

test("Start again, and then a reload, loses neither the answer that passed nor a later one", () =>
  withValueNoise("webgl", async (exercise, page) => {
    const starter = await textIn(exercise);
    await check(exercise, VALUE_NOISE);
    await paste(exercise, `${VALUE_NOISE}// More.`);
    await press(exercise, "Start again");
    await startValueNoise(page);
    assert.equal(await textIn(exercise), starter);
    assert(!(await exercise.getByText("✓ Done").isVisible()));
    assert.deepEqual(await earlierVersions(exercise), [VALUE_NOISE, `${VALUE_NOISE}// More.`]);
  }));

test("typing in an older tab does not lose what a newer one stored", () =>
  withValueNoise("webgl", async (older, page) => {
    const newer = await startValueNoise(await page.context().newPage());
    await paste(newer, "// From the newer tab.");
    await older.getByText("// From the newer tab.").waitFor();

    // A tab that was asleep has heard of no change.
    await paste(older, "// A");
    await page.evaluate(() => (localStorage["noisebook/1/exercise/value-noise/answer"] = "// B"));
    await paste(older, "// AC");
    assert.deepEqual(await earlierVersions(older), ["// From the newer tab.", "// B"]);
  }));

test("text that cannot be stored stays in the editor, and the reader is told", () =>
  withValueNoise("webgl", async (exercise, page) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await paste(exercise, "// Mine.");
    await exercise.getByText("will not keep your text").waitFor();
    const [asked] = await Promise.all([
      page.waitForEvent("dialog").then((it) => it.dismiss().then(() => it)),
      press(exercise, "Start again"),
    ]);
    assert.match(asked.message(), /cannot keep a copy/);
    assert.equal(await textIn(exercise), "// Mine.");
  }));

test("an answer that changes while it is checked gets no verdict", () =>
  withValueNoise("webgl", async (exercise, page) => {
    await page.evaluate(() => {
      const { prototype } = WebGL2RenderingContext;
      const { drawArrays } = prototype;
      prototype.drawArrays = function (...rest) {
        prototype.drawArrays = drawArrays;
        /** @type {any} */ (document.querySelector(".ace_editor")).env.editor.insert("broken");
        drawArrays.apply(this, rest);
      };
    });
    assert.match(await check(exercise, VALUE_NOISE), /^You changed the answer/);
    assert(!(await exercise.getByText("✓ Done").isVisible()));
  }));

test("a wrong picture is shown beside a right one", () =>
  withPage("webgl", async (page) => {
    await open(page, "03-integer-hash.html");
    const television = await start(page, "television");
    assert.match(await check(television, `${SHADE} return vec4f(1.0); }`), /Measured: .*; yours /s);
    const greys = await television
      .locator(".panels canvas")
      .evaluateAll((/** @type {HTMLCanvasElement[]} */ canvases) =>
        canvases.map(
          (canvas) => new Set(canvas.getContext("2d")?.getImageData(0, 0, 64, 64).data).size,
        ),
      );
    assert(greys[0] === 1 && Number(greys.at(-1)) > 100, `${greys}`);
  }));

/** For each kind of browser: a call that every drawing makes, a way to lose the GPU there, and a wait. */
const SPIES = {
  webgpu: {
    draws: "GPUDevice.prototype.createCommandEncoder",
    loses: "this.destroy()",
    waits: "GPUBuffer.prototype.mapAsync",
    forever: "new Promise(() => {})",
  },
  webgl: {
    draws: "WebGL2RenderingContext.prototype.drawArrays",
    loses: "this.getExtension('WEBGL_lose_context').loseContext()",
    waits: "WebGL2RenderingContext.prototype.getSyncParameter",
    forever: "this.isContextLost() ? null : this.UNSIGNALED",
  },
};

for (const kind of /** @type {const} */ (["webgpu", "webgl"])) {
  const { draws, loses, waits, forever } = SPIES[kind];

  test(`with ${kind}, a GPU that is lost during a check is replaced for the next`, () =>
    withValueNoise(kind, async (exercise, page) => {
      await page.evaluate(`{
        const original = ${draws};
        ${draws} = function (...rest) { ${draws} = original; ${loses}; return original.apply(this, rest); };
      }`);
      assert.match(await check(exercise, VALUE_NOISE), /^Not yet.*The GPU was reset/s);
      assert.equal(await check(exercise), "Right.");
    }));

  test(`with ${kind}, an answer is given up on after 8 seconds, and the next is checked`, () =>
    withValueNoise(kind, async (exercise, page) => {
      // A shader that really took so long would hold the software GPU for the other tests.
      await page.clock.install();
      for (const [index, expected] of [/^Not yet/, /^Right.*that pass stands/s].entries()) {
        await page.clock.pauseAt(Date.now() + 600_000 * (index + 1));
        await page.evaluate(`globalThis.original = ${waits};
          globalThis.reached = new Promise((resolve) => (${waits} = function () { resolve(); return ${forever}; })); 0`);
        const verdict = check(exercise, VALUE_NOISE);
        await page.evaluate("reached");
        await page.clock.fastForward(7900);
        assert.equal(await exercise.locator(".verdict").innerText(), "Checking…");
        await page.clock.fastForward(200);
        assert.match(await verdict, expected);
        assert.match(await verdict, /stopped after 8 seconds/);
        await page.evaluate(`${waits} = original; 0`);
        await page.clock.resume();
        assert.equal(await check(exercise), "Right.");
      }
    }));
}

test("with no GPU at all, the page says how to check locally", () =>
  withPage("neither", async (page) => {
    await open(page, "04-value-noise.html");
    assert.equal(await page.locator("[data-exercise] *").count(), 0);
    assert.match(
      await page.locator("main").innerText(),
      /on your own machine.*cargo xtask exercise check value-noise\b/s,
    );
  }));
