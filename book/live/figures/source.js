// One scene of a figure: the book's own, or the reader's edit of it, linked.

import { once } from "live/data.js";
import { linkerOf } from "live/figures/origin.js";
import { Draft } from "live/work/draft.js";

/** @import { Scene } from "live/data.js" */
/** @import { Origin } from "live/figures/origin.js" */

export class Source {
  /** The last scene that linked. */
  scene;
  /** @type {Error | undefined} Why it could not be linked or drawn the last time. */
  error;
  /** @type {string | undefined} The text that `scene` was linked from. */
  #linked;
  #built;

  /**
   * @param {string} key
   * @param {Scene | undefined} built The book's own scene, if the build has linked it.
   * @param {() => Promise<Origin>} origin
   */
  constructor(key, built, origin) {
    this.draft = new Draft(key);
    this.scene = this.#built = built;
    this.origin = once(origin);
    this.linker = once(async () => linkerOf(await this.origin()));
  }

  /** The text that is on show. */
  async text() {
    return this.draft.text ?? (await this.origin()).text;
  }

  /** Brings `scene` up to date, or throws the linker's report. */
  async link() {
    if (this.draft.text === undefined && this.#built) {
      this.#linked = undefined;
      return (this.scene = this.#built);
    }
    const linker = await this.linker();
    this.draft.upgrade((text) => linker.upgrade(text));
    const text = await this.text();
    if (this.scene && text === this.#linked) return this.scene;
    const edit = linker.link(text);
    this.#linked = text;
    const explain = (/** @type {number} */ code) => edit.explain(code);
    return (this.scene = {
      wgsl: edit.wgsl(),
      dials: edit.dials(),
      animated: edit.animated(),
      explain,
    });
  }

  /** Whether `scene` is not an edit. */
  get isBuilt() {
    return this.scene === this.#built;
  }
}
