// Divides a heavy scene into work that is short enough for the page to stay responsive.

/** @import { Part } from "live/gpu/view.js" */

/** The milliseconds that a moving figure may spend on a frame. */
const FRAME_TIME = 40;

/** A band of a sharp picture may take this many times as long. */
const BAND_FRAMES = 3;

/** A moving scene keeps at least this fraction of its pixels. */
const LEAST_SHARE = 1 / 64;

/** Learns how many of one panel's pixels can be drawn in its share of a frame. */
export class Pace {
  /** What a draw takes however small it is, in milliseconds. Some browsers are slow to report. */
  #overhead = 0;
  #pixels = 0;

  /**
   * @param {[number, number]} size
   * @param {number} panels How many panels share each frame.
   */
  constructor(size, panels) {
    this.size = size;
    this.all = size[0] * size[1];
    this.budget = FRAME_TIME / panels;
  }

  get isHeavy() {
    return this.#pixels < this.all;
  }

  /**
   * Times larger and larger trials, so that even the first real draw is short.
   * @param {(part: Part) => Promise<number>} time Draws without showing, and returns milliseconds.
   */
  async measure(time) {
    // The driver may still be compiling during the first.
    await time(this.#reduced(this.all));
    this.#overhead = await time(this.#reduced(this.all));
    for (let share = LEAST_SHARE; share < 1; share *= 4) {
      const part = this.#reduced(Math.sqrt(1 / share));
      this.#pixels = this.#affordable(part, await time(part));
      if (this.#pixels < 4 * share * this.all || this.#pixels >= 4 * this.all) return;
    }
  }

  /** The whole panel, with as many pixels as there is time for. */
  quick() {
    // Steps of a half keep the resolution from changing in every frame.
    return this.#reduced(Math.max(1, Math.ceil(2 * Math.sqrt(this.all / this.#pixels)) / 2));
  }

  /**
   * Takes note of how long a `quick` part took. One slow frame counts for only half.
   * @param {Part} part
   * @param {number} milliseconds
   */
  learn(part, milliseconds) {
    this.#pixels = Math.sqrt(this.#pixels * this.#affordable(part, milliseconds));
  }

  /**
   * The whole panel at its full resolution, in bands from the top.
   * @returns {Part[]}
   */
  bands() {
    const [width, height] = this.size;
    const rows = Math.ceil((BAND_FRAMES * this.#pixels) / width);
    return Array.from({ length: Math.ceil(height / rows) }, (_, band) => {
      const own = Math.min(rows, height - band * rows);
      return { area: [0, band * rows, width, own], size: [width, own] };
    });
  }

  /**
   * @param {Part} part
   * @param {number} milliseconds
   */
  #affordable({ size: [width, height] }, milliseconds) {
    const pixels = (width * height * this.budget) / Math.max(milliseconds - this.#overhead, 0.5);
    return Math.min(Math.max(pixels, LEAST_SHARE * this.all), 4 * this.all);
  }

  /**
   * The whole panel, with its width and its height divided by `factor`.
   * @param {number} factor
   * @returns {Part}
   */
  #reduced(factor) {
    const [width, height] = this.size.map((side) => Math.ceil(side / factor));
    return { area: [0, 0, ...this.size], size: [width, height] };
  }
}
