// What a figure shows now: the reader's edits and dials, laid over the book's.

import { dialsOf } from "live/dials.js";
import { wordsIn } from "live/prelude.js";
import { keep, recall } from "live/storage.js";

/** @import { Plan, Scene, Shot } from "live/data.js" */

export class Model {
  /** @type {Map<string, string>} */
  #edits = new Map();
  /** @type {Map<Shot, Map<string, number>>} */
  #changed = new Map();

  /**
   * @param {Plan} plan
   * @param {Record<string, Scene>} scenes
   * @param {boolean} isEditable
   */
  constructor(plan, scenes, isEditable) {
    this.plan = plan;
    this.scenes = scenes;
    for (const shot of isEditable ? plan.shots : []) {
      const saved = recall(this.#key(shot));
      if (saved !== undefined) this.#edits.set(shot.file, saved);
    }
  }

  /** @param {Shot} shot */
  source(shot) {
    return this.#edits.get(shot.file) ?? this.scenes[shot.file].source;
  }

  /**
   * Returns whether the edit will survive a reload.
   * @param {Shot} shot
   * @param {string} source
   */
  edit(shot, source) {
    // A default that has just been typed wins over the slider.
    const before = dialsOf(this.source(shot));
    for (const { name, value } of dialsOf(source)) {
      if (before.some((dial) => dial.name === name && dial.value === value)) continue;
      for (const changed of this.#changed.values()) changed.delete(name);
    }
    if (source === this.scenes[shot.file].source) this.#edits.delete(shot.file);
    else this.#edits.set(shot.file, source);
    return keep(this.#key(shot), this.#edits.get(shot.file));
  }

  /**
   * The value of each dial, in the order of the source.
   * @param {Shot} shot
   */
  values(shot) {
    const set = new Map([...shot.settings, ...(this.#changed.get(shot) ?? [])]);
    const dials = dialsOf(this.source(shot));
    return Object.fromEntries(dials.map(({ name, value }) => [name, set.get(name) ?? value]));
  }

  /**
   * Sets a dial: in this panel if the panels are there to compare it, or else in all of them.
   * @param {Shot} shot
   * @param {string} name
   * @param {number} value
   */
  set(shot, name, value) {
    const alike = this.plan.shots.filter(({ file }) => file === shot.file);
    const isCompared = new Set(alike.map(({ settings }) => new Map(settings).get(name))).size > 1;
    for (const panel of isCompared ? [shot] : alike) {
      this.#changed.set(panel, (this.#changed.get(panel) ?? new Map()).set(name, value));
    }
    return isCompared;
  }

  resetDials() {
    this.#changed.clear();
  }

  get isEdited() {
    return this.#edits.size > 0;
  }

  get isAnimated() {
    const readsTime = [...this.#edits.values()].some((source) => wordsIn(source).has("time"));
    return (
      readsTime ||
      this.plan.shots.some(
        ({ file, hidden }) => this.scenes[file].animated && !hidden?.includes("time"),
      )
    );
  }

  /** @param {Shot} shot */
  #key({ file }) {
    return `scene/${this.plan.section}/${this.plan.name}/${file}`;
  }
}
