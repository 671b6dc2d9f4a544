// Play, pause and scrub.

import { button, element } from "live/dom.js";

/** The scrubber covers this many seconds, and as many again each time that they run out. */
const SPAN = 20;

export class Clock {
  seconds = 0;
  isPlaying = false;
  #end = SPAN;
  /** @type {number | undefined} */
  #lastTick;
  #toggle = button("Play", () => this.play(!this.isPlaying));
  #scrubber = element("input", { type: "range", step: "0.05", ariaLabel: "Time" });
  #readout = element("span");
  element = element("div", { className: "dial" }, this.#toggle, this.#scrubber, this.#readout);

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.#scrubber.oninput = () => {
      this.seconds = this.#scrubber.valueAsNumber;
      this.play(false);
    };
    this.set(0);
  }

  /** @param {boolean} isPlaying */
  play(isPlaying) {
    this.show(isPlaying);
    this.onChange();
  }

  /**
   * The same, but it is not the reader's doing.
   * @param {boolean} isPlaying
   */
  show(isPlaying) {
    this.isPlaying = isPlaying;
    this.#toggle.textContent = isPlaying ? "Pause" : "Play";
    this.set(this.seconds);
    this.rest();
  }

  /** @param {number} seconds */
  set(seconds) {
    this.seconds = seconds;
    // If the range shrank during a drag, the scrubber would jump from under the hand.
    this.#end = Math.max(this.#end, Math.ceil(seconds / SPAN) * SPAN);
    this.#scrubber.max = `${this.#end}`;
    this.#scrubber.valueAsNumber = seconds;
    this.#readout.textContent = `${seconds.toFixed(1)} s`;
  }

  reset() {
    [this.seconds, this.#end] = [0, SPAN];
    this.play(false);
  }

  /** Adds the time since the last tick, if it is playing. */
  tick() {
    const now = performance.now() / 1000;
    if (this.isPlaying) this.set(this.seconds + now - (this.#lastTick ?? now));
    this.#lastTick = now;
  }

  /** The time until the next tick will not count. */
  rest() {
    this.#lastTick = undefined;
  }
}
