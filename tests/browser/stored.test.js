// A reader's answers, edits and links from the first release must open in every later one.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import {
  SHADE,
  VALUE_NOISE,
  check,
  earlierVersions,
  paste,
  press,
  start,
  textIn,
} from "./editors.js";
import { open, openFigure, pixels } from "./figures.js";
import { BOOK, ROOT, bookPage, withPage } from "./harness.js";

/** @import { Page } from "playwright-core" */

/**
 * `keys` has the SECTION/FIGURE/SCENE of each editor in that release. `sources` has the text of
 * each scene that imports more than the shared modules, whose names a Rust test holds.
 * @type {{ keys: string[], sources: Record<string, string> }}
 */
const stored = JSON.parse(readFileSync(new URL("stored/scenes.json", import.meta.url), "utf8"));

test("each key of the first release still belongs to an editor", () => {
  const pages = readdirSync(BOOK).filter((file) => /^\d.*\.html$/.test(file));
  const keys = pages.flatMap((file) => {
    const marks = readFileSync(new URL(file, BOOK), "utf8").matchAll(/data-live="([^"]*)"/g);
    return [...marks].flatMap(([, json]) => {
      /** @type {import("live/data.js").Plan} */
      const plan = JSON.parse(json.replaceAll("&quot;", '"'));
      return plan.shots.map((shot) => `${plan.section}/${plan.name}/${shot.file}`);
    });
  });
  assert.deepEqual([...new Set(stored.keys).difference(new Set(keys))], []);
});

/**
 * Stores each text as the first release did.
 * @param {Page} page
 * @param {Record<string, string>} texts
 */
async function store(page, texts) {
  await open(page, "reading.html");
  await page.evaluate((texts) => {
    for (const [key, text] of Object.entries(texts)) localStorage[`noisebook/1/${key}`] = text;
  }, texts);
}

test("each scene of the first release runs as an edit of today's scene, with or without its imports", () =>
  withPage("webgl", async (page) => {
    await open(page, "reading.html");
    const faults = await page.evaluate(async (sources) => {
      const { bookOrigin } = await import("live/figures/origin.js");
      const { Source } = await import("live/figures/source.js");
      /** @type {string[]} */
      const faults = [];
      for (const [name, whole] of Object.entries(sources)) {
        const [section, file] = name.split(/\/(.*)/);
        for (const [index, text] of [whole, whole.replace(/^import[^;]*;/gm, "")].entries()) {
          localStorage[`noisebook/1/${name}/${index}`] = text;
          const source = new Source(`${name}/${index}`, undefined, () => bookOrigin(section, file));
          await source.link().catch((error) => faults.push(`${name}: ${error.message}`));
        }
      }
      return faults;
    }, stored.sources);
    assert.deepEqual(faults, []);
  }));

test("an edit whose imports the first release ignored still draws", () =>
  withPage("webgl", async (page) => {
    const edit = `import package::nowhere::grey;\n${SHADE} return grey(0.2); }`;
    await store(page, { "scene/04-value-noise/islands/islands": edit });
    const figure = await openFigure(page, "04-value-noise", "islands");
    assert.deepEqual([...(await pixels(figure)).subarray(0, 4)], [51, 51, 51, 255]);
    assert.deepEqual(await earlierVersions(figure), [edit]);
  }));

test("a link from the first release runs, and so does an edit of one", () =>
  withPage("webgl", async (page) => {
    const source = `import package::dials::dialled_fbm;\n${SHADE} _ = dialled_fbm(frag, 0.0, true); return grey(0.2); }`;
    await store(page, { "scene/own/shared/12345/scene": stored.sources["07-fbm/aligned"] });
    await page.goto(
      `${bookPage("scene.html")}#${new URLSearchParams({ from: "07-fbm/aligned", source })}`,
    );
    await press(page, "Run this scene");
    const figure = page.locator("figure");
    assert.deepEqual([...(await pixels(figure)).subarray(0, 4)], [51, 51, 51, 255]);

    const before = await figure.elementHandle();
    await page.getByRole("link", { name: "A scene from a link" }).click();
    await before?.waitForElementState("hidden");
    for (const visit of ["first", "second"]) {
      await page.locator(".picture:not([aria-busy])").waitFor();
      assert.equal((await figure.locator(".problems").allTextContents()).join(""), "", visit);
      await page.reload();
    }
  }));

test("an answer with no imports opens unchanged, stays done, and gains them when it is checked", () =>
  withPage("webgl", async (page) => {
    const old = VALUE_NOISE.replace(/^import.*\n+/, "");
    await store(page, { "exercise/value-noise/answer": old, "exercise/value-noise/passed": old });
    await open(page, "04-value-noise.html");
    const exercise = await start(page, "value-noise");
    assert.equal(await textIn(exercise), old);
    assert(await exercise.getByText("✓ Done").isVisible());
    await paste(exercise, `${old}// Edited first.`);
    assert.equal(await check(exercise), "Right.");
    assert.equal(await textIn(exercise), `${VALUE_NOISE}// Edited first.`);
  }));

test("a stored pass stands under stricter rules, until the answer is edited", () =>
  withPage("webgl", async (page) => {
    const passed = readFileSync(
      new URL("xtask/tests/stored/old-pass/warp-wood.wesl", ROOT),
      "utf8",
    );
    await store(page, { "exercise/warp-wood/answer": passed, "exercise/warp-wood/passed": passed });
    await open(page, "09-domain-warp.html");
    const exercise = await start(page, "warp-wood");
    const done = exercise.getByText("✓ Done");
    assert.match(await check(exercise), /^Right.*that pass stands.*not with a few sines/s);
    assert(await done.isVisible());
    assert.match(await check(exercise, passed.replace("0.06", "0.05")), /^Not yet/);
    assert(!(await done.isVisible()));
    assert.match(await check(exercise, passed), /^Right/);
    assert(await done.isVisible());
  }));
