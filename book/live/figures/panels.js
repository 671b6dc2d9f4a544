// Paints a figure's panels on its canvas, each at the resolution that there is time for.

import { paintEdit } from "live/gpu/edits.js";
import { Pace } from "live/figures/pace.js";

/** @import { Scene, Shot } from "live/data.js" */
/** @import { Model } from "live/figures/model.js" */
/** @import { Frame, Painter, Part, Show } from "live/gpu/view.js" */

export class Panels {
  /** @type {Map<Shot, { scene: Scene, pace: Pace }>} */
  #paces = new Map();

  /**
   * @param {Model} model
   * @param {Painter} painter
   * @param {HTMLCanvasElement} canvas It stays clear over computed panels.
   * @param {() => void} attach Lays the canvas over the still, when there is first something on it.
   */
  constructor(model, painter, canvas, attach) {
    this.model = model;
    this.painter = painter;
    this.canvas = canvas;
    this.attach = attach;
  }

  /**
   * Draws each panel, and notes in its source how that went.
   * @param {number} seconds
   */
  async drawQuickly(seconds) {
    const { plan, sources } = this.model;
    /** @type {Shot[]} */
    const blurred = [];
    /** @type {Map<string, Error>} */
    const errors = new Map();
    for (const shot of plan.shots) {
      if (errors.has(shot.file)) continue;
      await this.#drawQuickly(shot, seconds)
        .catch((error) => {
          // The GPU may have been lost, so try a new one; but not with an edit that may have hung it.
          if (!sources[shot.file].isBuilt || sources[shot.file].draft.text !== undefined)
            throw error;
          return this.#drawQuickly(shot, seconds);
        })
        .then(
          (isSharp) => isSharp || blurred.push(shot),
          (error) => errors.set(shot.file, error),
        );
    }
    for (const [file, source] of Object.entries(sources)) source.error = errors.get(file);
    return { isDrawn: errors.size === 0, blurred };
  }

  /**
   * Draws these panels again at their full resolution. Returns false after an error.
   * @param {Shot[]} shots
   * @param {number} seconds
   * @param {() => boolean} shouldStop Is asked before each band.
   */
  async sharpen(shots, seconds, shouldStop) {
    for (const shot of shots) {
      const { scene, pace } = this.#paces.get(shot) ?? {};
      for (const part of pace?.bands() ?? []) {
        if (!scene || shouldStop()) return true;
        try {
          await this.#paint(shot, { ...this.#frame(shot, scene, seconds), part });
        } catch (error) {
          this.model.sources[shot.file].error = /** @type {Error} */ (error);
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Returns whether there was time for all of the panel's pixels.
   * @param {Shot} shot
   * @param {number} seconds
   */
  async #drawQuickly(shot, seconds) {
    const scene = await this.model.link(shot);
    const frame = this.#frame(shot, scene, seconds);
    let known = this.#paces.get(shot);
    if (known?.scene !== scene) {
      known = { scene, pace: new Pace(frame.size, this.model.plan.shots.length) };
      await known.pace.measure((part) => this.#draw({ ...frame, part }, () => {}));
      this.#paces.set(shot, known);
    }
    const [isSharp, part] = [!known.pace.isHeavy, known.pace.quick()];
    known.pace.learn(part, await this.#paint(shot, { ...frame, part }));
    return isSharp;
  }

  /**
   * @param {Shot} shot
   * @param {Scene} scene
   * @param {number} seconds
   * @returns {Frame}
   */
  #frame(shot, scene, seconds) {
    const [, , ...size] = shot.area;
    return { scene, values: this.model.values(shot), size, time: shot.time + seconds };
  }

  /**
   * @param {Shot} shot
   * @param {Frame & { part: Part }} frame
   */
  #paint(shot, frame) {
    const [left, top, width, height] = frame.part.area;
    const [{ canvas }, x, y] = [this, shot.area[0] + left, shot.area[1] + top];
    return this.#draw(frame, (image) => {
      if (!canvas.isConnected) {
        [canvas.width, canvas.height] = this.model.plan.size;
        this.attach();
      }
      const context = canvas.getContext("2d");
      context?.clearRect(x, y, width, height);
      context?.drawImage(image, x, y, width, height);
    });
  }

  /**
   * @param {Frame} frame
   * @param {Show} show
   */
  #draw(frame, show) {
    const { painter } = this;
    return frame.scene.explain
      ? paintEdit(painter.runner, frame, show)
      : painter.paint(frame, show);
  }
}
