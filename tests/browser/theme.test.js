// Contrast is worked out from each page's computed styles, by WCAG 2's formula.

import assert from "node:assert/strict";
import { test } from "node:test";
import { VALUE_NOISE, check, start } from "./editors.js";
import { open } from "./figures.js";
import { bookPage, withPage } from "./harness.js";

/** @import { Page } from "playwright-core" */

/** Between them they have a diagram, controls, an editor, a verdict, tables, search results and code in each language. */
const FILES = [
  "00-introduction.html?search=hash",
  "05-gradient-noise.html?highlight=corner",
  "04-value-noise.html#value-noise",
  "19-in-games.html",
  "presets.html",
  "three.html",
];

/** Runs in the page. The colour of each kind of text, and of what is behind it, from 0 to 255. */
function textColours() {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  for (const change of document.getAnimations()) change.finish();
  /** @type {(colour: string) => number[]} */
  const parse = (colour) => [...(colour.match(/[\d.]+/g) ?? []).map(Number), 1].slice(0, 4);
  /** @type {(top: number[], under: number[]) => number[]} */
  const over = (top, under) => top.map((part, n) => part + (1 - top[3]) * under[n]);
  /** @type {(colour: string) => number[]} */
  const premultiplied = (colour) =>
    parse(colour).map((part, n, all) => (n < 3 ? part * all[3] : part));
  /** @type {(paint: number[], element: Element | null) => number[]} */
  const seen = (paint, element) => {
    if (!element) return over(paint, [255, 255, 255, 1]).slice(0, 3).map(Math.round);
    const { backgroundColor, opacity } = getComputedStyle(element);
    const layer = over(paint, premultiplied(backgroundColor));
    return seen(
      layer.map((part) => part * Number(opacity)),
      element.parentElement,
    );
  };

  const found = new Map();
  for (const element of document.querySelectorAll("body *")) {
    // An icon counts as text.
    const hasText =
      element.matches(".fa-svg svg") ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!hasText || !isShown) continue;
    const ink = seen(premultiplied(getComputedStyle(element).color), element);
    const paper = seen([0, 0, 0, 0], element);
    const name = `${element.parentElement?.localName} > ${element.localName}.${element.classList}`;
    found.set(`${ink} ${paper}`, { name, ink, paper });
  }
  return /** @type {{ name: string, ink: number[], paper: number[] }[]} */ ([...found.values()]);
}

/** @param {number[][]} colours */
function contrast(...colours) {
  const luminances = colours.map((colour) => {
    const [red, green, blue] = colour
      .map((byte) => byte / 255)
      .map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

/**
 * Each kind of text that is under 4.5:1 on the screen, or is not black on white in print.
 * @param {Page} page
 * @param {string} theme
 */
async function faults(page, theme) {
  const onScreen = await page.evaluate(textColours);
  await page.emulateMedia({ media: "print" });
  const inPrint = await page.evaluate(textColours);
  await page.emulateMedia({ media: "screen" });
  assert(onScreen.length > 3 && inPrint.length > 0);
  return [
    ...onScreen.filter(({ ink, paper }) => contrast(ink, paper) < 4.5),
    ...inPrint
      .filter(({ ink, paper }) => `${ink} ${paper}` !== "0,0,0 255,255,255")
      .map((text) => ({ ...text, name: `${text.name}, in print,` })),
  ].map(({ name, ink, paper }) => {
    return `${theme}: ${name} is ${ink} on ${paper}, ${contrast(ink, paper).toFixed(1)}:1`;
  });
}

for (const file of FILES) {
  test(`in every theme, ${file} has a contrast of 4.5:1, and prints black on white`, () =>
    withPage("webgl", async (page) => {
      await open(page, file);
      if (file.includes("search")) await page.locator("#mdbook-searchresults .lesson").waitFor();
      if (file.includes("#"))
        await check(await start(page, "value-noise"), `// Wrong.\n${VALUE_NOISE}@`);
      await page.locator("#mdbook-theme-toggle").click();
      const themes = await page.getByRole("menuitem").all();
      assert(themes.length >= 5);
      const found = [];
      for (const theme of themes) {
        await theme.click();
        found.push(...(await faults(page, await theme.innerText())));
      }
      assert.deepEqual(found, []);
    }));
}

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`without JavaScript, a ${colorScheme} page has that contrast and that print too`, () =>
    withPage(
      "webgl",
      async (page) => {
        await page.goto(bookPage("05-gradient-noise.html"));
        assert.deepEqual(await faults(page, colorScheme), []);
      },
      { colorScheme, javaScriptEnabled: false },
    ));
}
