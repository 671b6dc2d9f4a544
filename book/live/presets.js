// The presets page: a seed for each picture, and its shaders to read and copy.

import { load } from "live/data.js";
import { button, downloadPng, element, notice, taskButton } from "live/dom.js";
import { latest } from "live/latest.js";

/** @import { Scene } from "live/data.js" */
/** @import { Painter } from "live/gpu/view.js" */

/** @typedef {{ scene: Scene, shaders: Record<string, string> }} Preset */

const LAST_SEED = 2 ** 32 - 1;

/**
 * @param {HTMLElement} holder Made by xtask/src/book/presets.rs.
 * @param {Painter} [painter]
 */
export function preset(holder, painter) {
  /** @type {() => Promise<Preset>} */
  const data = () => load(`presets/${holder.dataset.preset}`);
  holder.append(shaders(data));
  if (painter) holder.querySelector(".tiles")?.after(seedControls(holder, data, painter));
}

/**
 * @param {HTMLElement} holder
 * @param {() => Promise<Preset>} data
 * @param {Painter} painter
 */
function seedControls(holder, data, painter) {
  const still = /** @type {HTMLImageElement} */ (holder.querySelector("img"));
  const command = /** @type {HTMLElement} */ (holder.querySelector("pre code"));
  const side = Number(still.getAttribute("width"));
  const corners = holder.querySelectorAll("img").length > 1 ? [0, side] : [0];
  const width = corners.length * side;
  const canvas = element("canvas", { width, height: width, ariaHidden: "true" });
  const problem = notice();
  const range = { min: "0", max: `${LAST_SEED}`, value: "0", required: true };
  const input = element("input", { type: "number", ...range });
  let seed = 0;

  const draw = async () => {
    const { scene } = await data();
    // An f32 cannot hold every seed, so it goes in halves.
    const numbers = [seed >>> 16, seed & 0xffff];
    await painter.paint({ scene, values: {}, numbers, size: [side, side], time: 0 }, (tile) => {
      for (const x of corners)
        for (const y of corners) canvas.getContext("2d")?.drawImage(tile, x, y);
      still.before(canvas);
    });
  };
  const redraw = latest(holder, problem, draw);
  const change = () => {
    if (!input.validity.valid) {
      problem.textContent = `A seed is a whole number from 0 to ${LAST_SEED}.`;
      return;
    }
    seed = input.valueAsNumber >>> 0;
    command.textContent = `${command.textContent}`.replace(/--seed \d+/, `--seed ${seed}`);
    redraw();
  };
  input.oninput = change;
  const next = button("Next seed", () => {
    input.valueAsNumber = (seed + 1) >>> 0;
    change();
  });
  const label = element("label", {}, "Seed ", input);
  const save = taskButton("Save PNG", problem, async () => {
    await draw();
    await downloadPng(`${holder.dataset.preset}-${seed}`, canvas);
  });
  const bar = element("div", { className: "bar" }, label, next, save);
  return element("div", { className: "controls" }, bar, problem);
}

/**
 * A button for each language, which shows its shader and copies it.
 * @param {() => Promise<Preset>} data
 */
function shaders(data) {
  const text = element("textarea", { readOnly: true, hidden: true, wrap: "off", rows: 12 });
  const status = element("span", { role: "status" });
  const buttons = ["WGSL", "GLSL", "HLSL", "Godot"].map((language) =>
    taskButton(`Copy ${language}`, status, async () => {
      const value = (await data()).shaders[language];
      Object.assign(text, { value, hidden: false, ariaLabel: language, scrollTop: 0 });
      try {
        await navigator.clipboard.writeText(value);
        status.textContent = `${language} copied.`;
      } catch {
        text.select();
        status.textContent = "The browser refused, so copy the text below.";
      }
    }),
  );
  const bar = element("div", { className: "bar" }, ...buttons, status);
  return element("div", { className: "controls" }, bar, text);
}
