// The page "Your work", and its archive.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { folder, noisebook, xtask } from "./command.js";
import {
  SECTIONS,
  SHADE,
  VALUE_NOISE,
  check,
  downloaded,
  earlierVersions,
  paste,
  press,
  read,
  start,
  startValueNoise,
  textIn,
} from "./editors.js";
import { open, openFigure } from "./figures.js";
import { ROOT, withPage } from "./harness.js";

/** @import { Page } from "playwright-core" */

const EDIT = `${SHADE} return grey(0.2); }`;

/**
 * @param {Page} page
 * @param {Parameters<import("playwright-core").FileChooser["setFiles"]>[0]} file
 */
async function loadArchive(page, file) {
  await open(page, "work.html");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Load an archive"),
  ]);
  await chooser.setFiles(file);
  return page.locator("#work [role=status]:not(:empty)").innerText();
}

test("finished sections are ticked, the next exercise is named, and persistence is asked for", () =>
  withPage("webgl", async (page) => {
    await page.addInitScript("navigator.storage.persist = async () => sessionStorage.asked = true");
    await open(page, "01-canvas.html");
    assert.equal(await page.evaluate("sessionStorage.asked"), undefined);
    const ids = readdirSync(new URL("01-canvas/exercises", SECTIONS));
    for (const id of ids)
      await check(await start(page, id), read(`01-canvas/exercises/${id}/solution.wesl`));
    assert.equal(await page.evaluate("sessionStorage.asked"), "true");

    await open(page, "work.html");
    await page.locator("#mdbook-sidebar .tick").waitFor();
    assert.deepEqual(await page.locator("#mdbook-sidebar a:has(.tick)").allTextContents(), [
      "1. The canvas✓",
    ]);
    assert.equal(await page.locator("#work [aria-label=Done]").count(), ids.length);
    await page
      .locator("#work p", { hasText: `${ids.length} of ` })
      .getByRole("link")
      .click();
    await page.waitForURL(/02-sine-hash\.html#sine-/);
  }));

test("the archive holds everything: the command line marks it, and another browser loads it", async () => {
  let archive = "";
  await withPage("webgl", async (page) => {
    const exercise = await startValueNoise(page);
    await paste(exercise, "// A first try, which was then replaced.");
    await check(exercise, VALUE_NOISE);
    await paste(await start(page, "value-by-hand"), "const MIDDLE = 0.0;\nconst ON_EDGE = 0.0;");
    const figure = await openFigure(page, "04-value-noise", "islands");
    await press(figure, "Edit");
    await paste(figure, EDIT);
    await open(page, "work.html");
    archive = await downloaded(page, page, "Download all");
  });

  const grades = xtask(["exercise", "check", "--all", "--json", "--dir", archive]);
  const marked = grades
    .filter(({ verdict }) => `${verdict}` !== "missing")
    .map(({ id, verdict }) => `${id} ${verdict}`);
  assert.deepEqual(marked.sort(), ["value-by-hand wrong", "value-noise right"]);
  execFileSync("unzip", ["-q", archive], { cwd: folder });
  noisebook("render scenes/04-value-noise_islands_islands.wesl --size 8 -o islands.png");

  await withPage("webgl", async (page) => {
    await paste(await startValueNoise(page), "// Typed in the second browser.");
    assert.equal(await loadArchive(page, archive), "Loaded. Answers: 2. Scenes: 1.");
    await page.getByRole("link", { name: "The figure islands, in section 4" }).click();
    assert.equal(await textIn(page.locator("figure:has(:target)")), EDIT);
    const exercise = await start(page, "value-noise");
    assert(await exercise.getByText("✓ Done").isVisible());
    const versions = [
      "// A first try, which was then replaced.",
      "// Typed in the second browser.",
    ];
    assert.deepEqual(await earlierVersions(exercise), versions);
  });
});

test("the command line's own folder loads when it is packed, and any other file is refused", () =>
  withPage("webgl", async (page) => {
    const [archive, cwd] = [
      join(folder, "answers.zip"),
      fileURLToPath(new URL("xtask/tests/stored", ROOT)),
    ];
    execFileSync("zip", ["-qr", archive, "answers"], { cwd });
    assert.equal(await loadArchive(page, archive), "Loaded. Answers: 2. Scenes: 0.");
    assert.equal(await page.locator("#work [aria-label=Done]").count(), 1);

    const other = { name: "notes.zip", mimeType: "application/zip", buffer: Buffer.from("Hello") };
    assert.match(await loadArchive(page, other), /^Cannot load notes.zip: it is not a ZIP file/);
  }));
