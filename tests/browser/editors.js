// Using the book's editors as a reader does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folder } from "./command.js";
import { open } from "./figures.js";
import { ROOT } from "./harness.js";

/** @import { Locator, Page } from "playwright-core" */

export const SECTIONS = new URL("crates/sections/", ROOT);

/** @param {string} path From `crates/sections`. */
export const read = (path) => readFileSync(new URL(path, SECTIONS), "utf8");

export const VALUE_NOISE = read("04-value-noise/exercises/value-noise/solution.wesl");
export const SHADE = "fn shade(frag: vec2f) -> vec4f {";

/**
 * @param {Page | Locator} place
 * @param {string} name
 */
export const press = (place, name) => place.getByRole("button", { name, exact: true }).click();

/**
 * Selects all of an editor's text, and pastes `text` over it.
 * @param {Page | Locator} place
 * @param {string} text
 */
export function paste(place, text) {
  return place.locator(".ace_editor").evaluate((/** @type {any} */ { env }, text) => {
    env.editor.selectAll();
    if (text) env.editor.onPaste(text);
    else env.editor.remove();
  }, text);
}

/**
 * @param {Page | Locator} place
 * @returns {Promise<string>}
 */
export function textIn(place) {
  return place
    .locator(".ace_editor")
    .evaluate((/** @type {any} */ { env }) => env.editor.getValue());
}

/**
 * Presses a button, and returns the path of the file that it downloads.
 * @param {Page} page
 * @param {Page | Locator} place
 * @param {string} name
 */
export async function downloaded(page, place, name) {
  const [offer] = await Promise.all([page.waitForEvent("download"), press(place, name)]);
  const path = join(folder, offer.suggestedFilename());
  await offer.saveAs(path);
  return path;
}

/**
 * Opens an exercise's editor, on a page that is open.
 * @param {Page} page
 * @param {string} id
 */
export async function start(page, id) {
  const exercise = page.locator(`[data-exercise="${id}"]`);
  await exercise.locator("button").first().dispatchEvent("click");
  await exercise.locator(".ace_editor").waitFor({ state: "attached" });
  return exercise;
}

/** @param {Page} page */
export async function startValueNoise(page) {
  await open(page, "04-value-noise.html");
  return start(page, "value-noise");
}

/**
 * Checks `answer`, or else what the editor holds. Returns the verdict and its reason, with a blank
 * line between paragraphs and with backticks round code, as the command line prints them.
 * @param {Locator} exercise
 * @param {string} [answer]
 */
export async function check(exercise, answer) {
  if (answer !== undefined) await paste(exercise, answer);
  return exercise.evaluate(async (exercise) => {
    const button = /** @type {HTMLElement} */ (exercise.querySelector(".bar button"));
    await button.onclick?.(new PointerEvent("click"));
    /** @type {(node: Node) => string} */
    const text = (node) => {
      const inside = node instanceof Text ? node.data : [...node.childNodes].map(text).join("");
      return node.nodeName === "CODE" ? `\`${inside}\`` : inside;
    };
    return [...(exercise.querySelector(".verdict")?.childNodes ?? [])].map(text).join("\n\n");
  });
}

/**
 * Brings back each of an editor's earlier versions in turn, and returns their texts.
 * @param {Page | Locator} place
 */
export async function earlierVersions(place) {
  const menu = place.getByLabel("Earlier versions");
  const texts = [];
  // Each choice puts the present text first, so the last choice is always a new one.
  const count = (await menu.locator("option").count()) - 1;
  while (texts.length < count) {
    await menu.selectOption({ index: (await menu.locator("option").count()) - 1 });
    texts.push(await textIn(place));
  }
  return texts;
}
