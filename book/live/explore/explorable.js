// A worked example that the reader can change. Its sliders hold its state; the diagram moves them.

import { CellPainter } from "live/explore/cell.js";
import { load } from "live/data.js";
import { CORNERS, Diagram } from "live/explore/diagram.js";
import { dialControl } from "live/dials.js";
import { button, downloadPng, element, notice } from "live/dom.js";
import { latest } from "live/latest.js";

/** @import { Cell } from "live/explore/cell.js" */
/** @import { Painter } from "live/gpu/view.js" */

/** Each step of the interpolation, its name and its working. */
const INTERPOLATION = [
  ["ux", "u.x", "quintic(x)"],
  ["uy", "u.y", "quintic(y)"],
  ["lower", "Lower edge", "mix(a, b, u.x)"],
  ["upper", "Upper edge", "mix(c, d, u.x)"],
  ["result", "Result", "mix(lower, upper, u.y)"],
];

/** A gradient's places and an offset's add up to a value's, so a dot product needs no rounding. */
const PLACES = { gradient: 3, offset: 2, value: 5 };

const CAPTIONS = {
  heights: "Drag the point, and change the corners' heights. Black is 0 and white is 1.",
  degrees:
    "Drag the point, and rotate a gradient by its tip or its slider, in degrees. Orange is above 0 and blue is below.",
};

/**
 * @param {HTMLElement} holder Its `data-explore` is JSON: a `point`, and `heights` or `degrees`.
 * @param {Painter} painter
 */
export async function explorable(holder, painter) {
  /** @type {{ point: number[], heights?: number[], degrees?: number[] }} */
  const { point, heights = [], degrees } = JSON.parse(holder.dataset.explore ?? "");
  const gpu = new CellPainter(painter, await load("cell"));
  const [x, y] = point;
  const [a, b, c, d] = degrees ?? heights;
  /** @type {Record<string, number>} */
  const state = { x, y, c, d, a, b };
  const example = Object.entries(state);

  const dials = example.map(([name, value], index) => {
    const range = degrees && index >= 2 ? { type: "i32", high: 360 } : { type: "f32", high: 1 };
    return dialControl({ name, value, low: 0, ...range }, value, (value) => {
      state[name] = value;
      diagram.show(cell());
      redraw();
    });
  });
  /** @type {(name: string, value: number) => void} */
  const set = (name, value) => {
    const slider = dials[Object.keys(state).indexOf(name)].control;
    Object.assign(slider ?? {}, { value });
    slider?.dispatchEvent(new Event("input"));
  };
  const diagram = new Diagram(([x, y]) => (set("x", x), set("y", y)), degrees && set);
  /** @returns {Cell} */
  const cell = () => ({
    point: [state.x, state.y],
    corners: CORNERS.map(([name]) => (degrees ? direction(state[name]) : [state[name], 0])),
    hasGradients: Boolean(degrees),
  });

  const table = element("table");
  const problem = notice();
  const redraw = latest(holder, problem, async () => {
    const shown = cell();
    await gpu.draw(shown, diagram.canvas);
    table.replaceChildren(...rows(shown, await gpu.steps(shown)));
  });
  const reset = button("Back to the example", () => example.forEach((dial) => set(...dial)));
  const save = button("Save PNG", () => downloadPng("cell", diagram.canvas));
  const caption = `${CAPTIONS[degrees ? "degrees" : "heights"]} Your GPU works out each value, with the functions listed below. The table rounds it to five decimal places.`;

  diagram.show(cell());
  table.append(...rows(cell(), {}));
  holder.ariaBusy = "true";
  holder.append(
    element(
      "figure",
      { className: "explorable" },
      diagram.element,
      table,
      element(
        "div",
        { className: "controls" },
        element("div", { className: "dials" }, ...dials),
        element("div", { className: "bar" }, reset, save),
        problem,
      ),
      element("figcaption", {}, element("p", {}, caption)),
    ),
  );
  new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) redraw();
  }).observe(holder);
}

/**
 * A gradient, rounded as the table prints it, so that the reader can work out the same dot product.
 * @param {number} degrees
 */
function direction(degrees) {
  const parts = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
  return parts.map((part) => Number(part.toFixed(PLACES.gradient)));
}

/**
 * @param {Cell} cell
 * @param {Record<string, number>} steps
 */
function rows({ point, corners, hasGradients }, steps) {
  /** @type {(parts: number[], places: number) => string} */
  const vector = (parts, places) => `(${parts.map((part) => decimal(part, places)).join(", ")})`;
  const dots = CORNERS.map(([name, corner], index) => {
    const offset = point.map((at, axis) => at - corner[axis]);
    const factors = [vector(corners[index], PLACES.gradient), vector(offset, PLACES.offset)];
    return [name, name, factors.join(" · ")];
  });
  return [...(hasGradients ? dots : []), ...INTERPOLATION].map(([step, name, working]) =>
    element(
      "tr",
      { className: step },
      element("th", { scope: "row" }, name),
      element("td", {}, working),
      element("td", {}, step in steps ? decimal(steps[step], PLACES.value) : ""),
    ),
  );
}

/**
 * A number as the book prints it. Rounding first drops the sign of a tiny negative one.
 * @param {number} value
 * @param {number} places
 */
function decimal(value, places) {
  return Number(value.toFixed(places)).toFixed(places).replace("-", "−");
}
