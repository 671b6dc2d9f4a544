// Shows a grade: its words, its pictures, and after a pass, the explanation and the way on.

import { button, downloadPng, element, report } from "live/dom.js";
import { exerciseLink, nextExercise } from "live/work/answer.js";

/** @import { Panel } from "live/exercises/grading.js" */
/** @import { Grade } from "live/wasm.js" */

const HEADINGS = { right: "Right.", wrong: "Not yet.", error: "It could not be checked." };

/** The space between the pictures of a saved sheet, in pixels. */
const GAP = 8;

/**
 * The verdict and its reason, in the command line's words.
 * @param {Grade} grade
 */
export function wordsOf({ verdict, reason }) {
  const paragraphs = reason
    .split("\n\n")
    .filter(Boolean)
    .map((text) => {
      if (text.startsWith("error: "))
        return element("div", { className: "report" }, ...report(text));
      const parts = text
        .split("`")
        .map((part, index) => (index % 2 ? element("code", {}, part) : part));
      return element("p", {}, ...parts);
    });
  return [element("strong", {}, HEADINGS[verdict]), ...paragraphs];
}

/** @param {string} id */
export async function afterPass(id) {
  const explanation =
    document.querySelector(`[data-explains="${id}"]`)?.cloneNode(true).childNodes ?? [];
  const next = await nextExercise(id).catch(() => undefined);
  return [...explanation, ...(next ? [element("p", {}, "Next: ", exerciseLink(next))] : [])];
}

/**
 * @param {string} id
 * @param {Panel[]} panels
 */
export function picturesOf(id, panels) {
  if (panels.length === 0) return [];
  const cells = panels.map(({ label, image }) => {
    const { width, height } = image;
    const canvas = element("canvas", { width, height, role: "img", ariaLabel: label });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return element("div", {}, canvas, label);
  });
  const grid = element("div", { className: "panels" }, ...cells);
  grid.style.setProperty("--columns", `${Math.max(2, panels[0].columns)}`);
  const save = button("Save PNG", () => downloadPng(id, sheetOf(panels)));
  return [grid, element("div", { className: "bar" }, save)];
}

/** @param {Panel[]} panels */
function sheetOf(panels) {
  const [{ columns, image }] = panels;
  const [across, down] = [image.width + GAP, image.height + GAP];
  const [width, height] = [columns * across - GAP, (panels.length / columns) * down - GAP];
  const sheet = element("canvas", { width, height });
  for (const [index, { image }] of panels.entries()) {
    sheet
      .getContext("2d")
      ?.putImageData(image, (index % columns) * across, Math.floor(index / columns) * down);
  }
  return sheet;
}
