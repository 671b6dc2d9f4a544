// Brings a figure's sliders and clock back after a reload.

import { NOTES, keep, parsed, recall } from "live/work/storage.js";

/** @import { LiveFigure } from "live/figures/figure.js" */

/**
 * @typedef {object} View
 * @property {Record<string, number>[]} moved The dials that the reader has moved, for each shot.
 * @property {number} seconds
 * @property {boolean} isPlaying
 */

/**
 * The reader's own scenes keep their view. The book's figures keep it only while the tab is open,
 * since their captions describe them as the book has them.
 * @param {LiveFigure} figure
 * @returns {[string, "localStorage" | "sessionStorage"]}
 */
function placeOf({ model: { key, plan } }) {
  return [
    `${NOTES}view/${key}/${plan.shots[0].file}`,
    plan.section === "own" ? "localStorage" : "sessionStorage",
  ];
}

/** @param {LiveFigure} figure */
export function saveView(figure) {
  const [[key, area], { seconds, isPlaying }] = [placeOf(figure), figure.clock];
  keep(key, JSON.stringify({ moved: figure.model.moved, seconds, isPlaying }), area);
}

/**
 * @param {LiveFigure} figure
 * @returns {View | undefined}
 */
export function savedView(figure) {
  const view = parsed(recall(...placeOf(figure)));
  const fits = Array.isArray(view?.moved) && view.moved.length === figure.model.moved.length;
  return fits && Number.isFinite(view.seconds) ? view : undefined;
}
