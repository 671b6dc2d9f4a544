import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, bookPage, withPage } from "./harness.js";

/** Runs in the page. The start of each formula and listing that is wider than its place. */
async function overflows() {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  // Reading a size starts to load the formulas' font.
  const edge = document.querySelector("main")?.getBoundingClientRect().right ?? 0;
  await document.fonts.ready;
  return [...document.querySelectorAll("main :is(math, .listing code)")]
    .filter(
      (it) => it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > edge + 1,
    )
    .map((it) => `${it.localName}: ${it.textContent?.slice(0, 50)}`);
}

for (const file of PAGES) {
  test(`at 360 pixels, ${file} has no formula or listing that overflows`, () =>
    withPage(
      "neither",
      async (page) => {
        await page.goto(bookPage(file));
        assert.deepEqual(await page.evaluate(overflows), []);
      },
      { viewport: { width: 360, height: 740 } },
    ));
}
