// The lines and handles over an explorable cell. Positions are in cells, with y upwards.

import { element } from "live/dom.js";

/** @import { Cell } from "live/explore/cell.js" */

export const CORNERS = Object.entries({ a: [0, 0], b: [1, 0], c: [0, 1], d: [1, 1] });

/** How long a gradient is drawn. */
const ARROW = 0.2;

/** @type {Record<string, number[]>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

export class Diagram {
  canvas = element("canvas", { width: 256, height: 256, ariaHidden: "true" });
  #lines = shape("svg", { viewBox: "0 -1 1 1", "aria-hidden": "true" });
  #point = element("button", { className: "point", ariaLabel: "The point. Arrow keys move it." });
  #tips = CORNERS.map(([name]) => element("span", { className: "tip", title: `Rotate ${name}` }));
  element = element("div", { className: "cell" }, this.canvas, this.#lines, this.#point);

  /**
   * @param {(point: number[]) => void} move
   * @param {(name: string, degrees: number) => void} [rotate] For a cell with gradients.
   */
  constructor(move, rotate) {
    this.point = [0, 0];
    this.#point.onkeydown = (event) => {
      const nudge = NUDGES[event.key];
      if (!nudge) return;
      // The book would turn the page.
      event.stopPropagation();
      event.preventDefault();
      move(this.point.map((at, axis) => at + nudge[axis] * (event.shiftKey ? 0.1 : 0.01)));
    };
    this.#follow(this.element, move);
    for (const [index, [name, [x, y]]] of CORNERS.entries()) {
      const label = element("i", {}, name);
      this.element.append(place(label, [x ? 1.09 : -0.09, y ? 1.09 : -0.09]));
      if (!rotate) continue;
      this.#point.before(this.#tips[index]);
      this.#follow(this.#tips[index], ([toX, toY]) =>
        rotate(name, ((Math.atan2(toY - y, toX - x) * 180) / Math.PI + 360) % 360),
      );
    }
  }

  /** @param {Cell} cell */
  show({ point, corners, hasGradients }) {
    const [x, y] = (this.point = point);
    place(this.#point, point);
    const paths = [
      ["across", "M0 0H1M0 -1H1"],
      ["up", `M${x} 0V-1`],
      ["dot", `M${x} 0h0M${x} -1h0`],
    ];
    for (const [index, [, [fromX, fromY]]] of hasGradients ? CORNERS.entries() : []) {
      const [dx, dy] = corners[index].map((part) => ARROW * part);
      place(this.#tips[index], [fromX + dx, fromY + dy]);
      const barb = (/** @type {number} */ side) =>
        `M${fromX + dx} ${-fromY - dy}l${-0.25 * dx - side * dy} ${0.25 * dy - side * dx}`;
      paths.push(
        ["offset", `M${fromX} ${-fromY}L${x} ${-y}`],
        ["gradient", `M${fromX} ${-fromY}l${dx} ${-dy}${barb(0.16)}${barb(-0.16)}`],
      );
    }
    this.#lines.replaceChildren(...paths.map(([kind, d]) => shape("path", { class: kind, d })));
  }

  /**
   * Reports where a mouse or finger is, from when it presses on `handle` until it lets go.
   * @param {HTMLElement} handle
   * @param {(point: number[]) => void} report
   */
  #follow(handle, report) {
    handle.onpointermove = ({ pointerId, clientX, clientY }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      const { left, bottom, width, height } = this.element.getBoundingClientRect();
      report([(clientX - left) / width, (bottom - clientY) / height]);
    };
    handle.onpointerdown = (event) => {
      if (event.button !== 0) return;
      event.stopPropagation();
      handle.setPointerCapture(event.pointerId);
      handle.onpointermove?.(event);
    };
    // The book would take a drag for a swipe that opens its sidebar.
    handle.addEventListener("touchstart", (event) => event.stopPropagation(), { passive: true });
  }
}

/**
 * @param {HTMLElement} mark
 * @param {number[]} point
 */
function place(mark, [x, y]) {
  Object.assign(mark.style, { left: `${100 * x}%`, top: `${100 * (1 - y)}%` });
  return mark;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
