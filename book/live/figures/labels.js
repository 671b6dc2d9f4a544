// Keeps the labels on a figure's panels true, as its sliders and its clock move.

/** @import { Model } from "live/figures/model.js" */

export class Labels {
  /**
   * @param {HTMLElement} picture
   * @param {Model} model
   */
  constructor(picture, model) {
    this.model = model;
    this.elements = [...picture.querySelectorAll(".labels span")];
    /** As the book has them. */
    this.texts = this.elements.map((label) => label.textContent);
  }

  /** @param {number} seconds What the clock has added to each panel's time. */
  update(seconds) {
    const { shots } = this.model.plan;
    const comparesTimes = new Set(shots.map(({ time }) => time)).size > 1;
    for (const shot of shots) {
      const [label, text] = [this.elements[shot.index], this.texts[shot.index]];
      if (!text) continue;
      const now = `${Number((shot.time + seconds).toFixed(2))} s`;
      const timed = text.replace(/[\d.]+ s\b/, (found) =>
        parseFloat(found) === shot.time ? now : found,
      );
      const shown = seconds === 0 ? text : timed;
      if (label.textContent !== shown) label.textContent = shown;
      const isLate = comparesTimes && seconds !== 0 && timed === text;
      label.classList.toggle("outdated", isLate || this.model.hasLeftItsLabel(shot));
    }
  }
}
